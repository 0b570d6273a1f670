//! How to play Bourré under the rules of the table.

use crate::engine::bourre::{Penalty, PlayRule, Rules};
use crate::text::bourre::HowToPlay;
use crate::text::fr::figures::dollars;
use crate::text::fr::grammar::count_in_words;
use crate::text::guide::{Guide, Topic};
use crate::text::{French, Text, Wording};

fn tricks(rules: Rules) -> Topic {
    let ending =
        rules.hands.map(|hands| format!(" La partie dure {hands} mains, et le pot restant est partagé."));
    Topic {
        title: "Faites le plus de levées".into(),
        text: format!(
            "Le bourré, c’est cinq levées pour un pot. À chaque levée, chacun joue une carte, et la plus forte de la couleur demandée l’emporte.{}",
            ending.unwrap_or_default()
        ),
        picture: "9c +Kc 4c Ad",
        caption: "Trèfle demandé : le R♣ gagne.",
    }
}

fn trumps(text: Text, rules: Rules) -> Topic {
    Topic {
        title: "L’atout bat tout".into(),
        text: format!(
            "Chacun mise {} et reçoit cinq cartes. La dernière du donneur est retournée, et sa couleur est l’atout. Vos atouts ont un coin doré.",
            dollars(text, rules.ante)
        ),
        picture: "Ac Kc +2h",
        caption: "Atout cœur : le 2♥ gagne.",
    }
}

fn staying(text: Text, rules: Rules) -> Topic {
    let ante = dollars(text, rules.ante);
    let declaring = if rules.declare_at_once { "Tous choisissent ensemble, en secret. " } else { "" };
    let ace = if rules.ace_must_stay { ", mais le donneur qui retourne un as doit rester" } else { "" };
    let price = if rules.pay_to_stay { format!(" Rester coûte encore {ante}.") } else { String::new() };
    let bourre = match rules.penalty {
        Penalty::AnteTimesSeats => {
            format!(
                "Qui reste sans faire de levée est bourré, et verse {ante} par joueur dans le pot suivant."
            )
        }
        Penalty::MatchPot { cap } => format!(
            "Qui ne fait aucune levée est bourré, paie le pot{} et saute la mise suivante.",
            cap.map(|cap| format!(", jusqu’à {},", dollars(text, cap))).unwrap_or_default()
        ),
    };
    Topic {
        title: "Restez, ou passez".into(),
        text: format!("{declaring}Passer ne coûte que votre mise{ace}.{price} {bourre}"),
        picture: "+Kh +8h As 7c 3d",
        caption: "Deux atouts et un as : restez.",
    }
}

fn exchange(rules: Rules) -> Topic {
    Topic {
        title: format!("Changez jusqu’à {}", count_in_words(rules.max_exchange(), "une carte")),
        text: "Touchez les cartes que vous voulez changer. Gardez les atouts, les as et les rois.".into(),
        picture: "Kh 8h As +7c +3d",
        caption: "Changez les deux petites.",
    }
}

fn play(rules: Rules) -> Topic {
    let pot = if rules.ties_carry {
        "Le plus de levées prend le pot. À égalité, le pot est reporté, et les ex æquo sautent la mise suivante."
    } else {
        "Le plus de levées prend le pot, partagé en cas d’égalité."
    };
    if rules.play == PlayRule::FollowSuit {
        Topic {
            title: "Fournissez".into(),
            text: format!(
                "Jouez la couleur demandée si vous l’avez, sinon ce que vous voulez, même un atout. Qui gagne entame. {pot}"
            ),
            picture: "-Kh -8h As 5s -Jd",
            caption: "Pique demandé : jouez pique.",
        }
    } else {
        Topic {
            title: "Jouez pour gagner".into(),
            text: format!("Fournissez, sinon coupez, et montez si vous le pouvez. {pot}"),
            picture: "-Kh -8h As -5s -Jd",
            caption: "Sur le 9♠, seul l’A♠ monte.",
        }
    }
}

fn cinch() -> Topic {
    Topic {
        title: "Le coup sûr".into(),
        text: "Quand vos levées faites et vos atouts maîtres font trois, vous avez un coup sûr. Entamez de votre plus fort atout, et jouez-le dès que l’atout est permis, sauf en dernier.".into(),
        picture: "+Ah +Kh +Qh -4h -9c",
        caption: "Un coup sûr. Les trois se valent.",
    }
}

const KEYS: [(&str, &str); 13] = [
    ("D", "Donner, ou redonner"),
    ("S", "Rester"),
    ("F", "Passer"),
    ("1–5", "Choisir ou jouer une carte"),
    ("Flèches", "Parcourir vos cartes"),
    ("E", "Changer les cartes choisies"),
    ("H", "Conseil"),
    ("L", "Dernière levée"),
    ("K", "Voir la fin"),
    ("V", "Voir le résultat"),
    ("W", "Revoir la main"),
    ("B", "Recaver"),
    ("N", "Nouvelle donne"),
];

impl Wording<French> for HowToPlay {
    fn word(self, text: Text) -> Guide {
        let HowToPlay(rules) = self;
        let mut topics =
            vec![tricks(rules), trumps(text, rules), staying(text, rules), exchange(rules), play(rules)];
        topics.extend((rules.play == PlayRule::Cinch).then(cinch));
        Guide { topics, keys: &KEYS }
    }
}

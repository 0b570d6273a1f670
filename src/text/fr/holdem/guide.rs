use crate::text::guide::{Guide, Topic};
use crate::text::holdem::HowToPlay;
use crate::text::{French, Text, Wording};

fn topics() -> Vec<Topic> {
    vec![
        Topic {
            title: "Formez les cinq meilleures cartes".into(),
            text: "Vous recevez deux cartes. Cinq autres sont retournées pour tous : trois (le flop), puis une (le tournant), puis une (la rivière). Prenez-en cinq sur les sept.".into(),
            picture: "+Kh +9s Kd 9c Ks",
            caption: "Un full aux rois par les neuf.",
        },
        Topic {
            title: "Misez, ou passez".into(),
            text: "Deux joueurs posent les blindes, et chaque étape a son tour d’enchères. Sans mise, dites parole. Face à une mise, passez, suivez, ou relancez d’au moins autant. Vous pouvez faire tapis. Un conseil compare vos chances à celles qu’il faut pour suivre.".into(),
            picture: "As Ah ?? ?? ??",
            caption: "Avant le flop : une main à relancer.",
        },
        Topic {
            title: "Gagnez le pot".into(),
            text: "Restez le dernier en jeu, ou montrez la meilleure main. À tapis, vous ne gagnez que ce que vous avez couvert ; le reste fait un pot annexe. Entre mains égales, la plus forte carte libre (l’acolyte) départage.".into(),
            picture: "As Ac +Qh 9d 7h",
            caption: "Paire d’as, acolyte dame.",
        },
    ]
}

const KEYS: [(&str, &str); 15] = [
    ("D", "Donner la main suivante"),
    ("F", "Passer"),
    ("C", "Parole ou suivre"),
    ("R", "Miser ou relancer"),
    ("1–5", "Min, ½ pot, ¾ pot, Pot, Tapis"),
    ("T", "Taper un montant, puis Entrée"),
    ("S", "Aller au curseur"),
    ("Flèches", "Une grosse blinde de plus ou de moins"),
    ("X", "Parole/Passer"),
    ("H", "Conseil"),
    ("K", "Voir la fin"),
    ("W", "Revoir la main"),
    ("B", "Recaver"),
    ("U", "Compléter son tapis"),
    ("N", "Autre table"),
];

impl Wording<French> for HowToPlay {
    fn word(self, _: Text) -> Guide {
        Guide { topics: topics(), keys: &KEYS }
    }
}

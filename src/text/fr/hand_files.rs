//! Hand files, and what can be wrong with them.

use super::cards::cards;
use super::figures::chips;
use super::grammar::{all_do, count, of, plural};
use super::holdem::refusal;
use crate::engine::Chips;
use crate::records::excerpt;
use crate::records::hand_files::{AmountFault, Cause, HandError, Kind, Oddity, OtherGame, Place, Total};
use crate::text::history::FileText;
use crate::text::{French, Text, Wording};

impl Wording<French> for FileText<'_> {
    fn word(self, text: Text) -> String {
        use FileText::*;
        let file = |name: Option<&str>| name.map_or("Le texte collé".into(), excerpt);
        let all = |files: &[Option<&str>]| {
            if let [only] = files { file(*only) } else { count(files.len(), "fichier") }
        };
        match self {
            Open => "Ouvrir des mains".into(),
            PasteLabel => "Coller un historique de mains".into(),
            PastePlaceholder => "Ou collez une main d’un site de poker".into(),
            ExportHand => "Exporter en .phh".into(),
            NotExported(hands) => {
                format!("Impossible de lire, et donc d’exporter, {}.", count(hands, "main"))
            }
            ExportAll => "Exporter en .phhs".into(),
            BackToMyHands => "Retour à mes mains".into(),
            Reading { files, hands: 0 } => format!("{} : lecture…", all(files)),
            Reading { files, hands } => format!("{} : lecture… {}", all(files), hand_count(text, hands)),
            Read { files, good: 0, .. } => format!("{} : aucune main ne peut s’ouvrir.", all(files)),
            Read { files, good, bad: 0 } => format!("{} : {}.", all(files), hand_count(text, good)),
            Read { files, good, bad } => {
                format!(
                    "{} : {} à revoir, et {}.",
                    all(files),
                    hand_count(text, good),
                    count(bad, "illisible")
                )
            }
            Unread { name, error } => format!("{} ne peut pas s’ouvrir. {}", file(name), text.say(error)),
            InFile(name, error) => format!("{} : {}", file(name), text.say(error)),
            HandHeading(name) => format!("Main {}", excerpt(name.unwrap_or("1"))),
            Source(name, None) => name.map_or("Main collée".into(), excerpt),
            Source(name, hand) => {
                format!("{} · {}", text.say(HandHeading(hand)), name.map_or("collée".into(), excerpt))
            }
            HandSummary { hole, winners, board } => {
                let hole = hole.map(|hole| format!("{} · ", cards(text, hole))).unwrap_or_default();
                let result = match winners {
                    [] => "Pas de gagnant".into(),
                    [_] => all_do(text, winners, "gagne"),
                    _ => all_do(text, winners, "partage"),
                };
                format!("{hole}{result} {}", cards(text, board.iter().copied()))
            }
            Net(net) => {
                let sign = ["−", "", "+"][(net.signum() + 1) as usize];
                format!("{sign}{}", chips(text, Chips(net.unsigned_abs())))
            }
            Tag(oddities) => oddities.iter().find_map(tag).unwrap_or_default().into(),
            Oddities(oddities) => oddities.iter().map(|it| oddity(text, it)).collect::<Vec<_>>().join(" "),
            ReviewAs => "Joueur à étudier".into(),
            TheOwner => "L’auteur de l’historique".into(),
            Nobody => "Personne".into(),
            Seat => "Place".into(),
            PickASeat => "Le coach peut étudier tout joueur dont cette main donne les cartes.".into(),
            NoCardsKnown => {
                "Cette main ne donne les cartes de personne : le coach n’a rien à étudier.".into()
            }
        }
    }
}

fn tag(oddity: &Oddity) -> Option<&'static str> {
    Some(match oddity {
        Oddity::StopsEarly => "Incomplète",
        Oddity::NoHandShown => "Aucune main montrée",
        Oddity::WinningsTooLarge => "Totaux différents",
        Oddity::CardsClash => "Carte en double",
        Oddity::AnotherBoard(_) => "Deux tableaux",
        Oddity::CashOut => "Gain encaissé",
        Oddity::Rake(_) | Oddity::Cap(_) | Oddity::Bounty => return None,
    })
}

fn oddity(text: Text, oddity: &Oddity) -> String {
    match oddity {
        Oddity::StopsEarly => "L’historique s’arrête avant la fin de la main.".into(),
        Oddity::NoHandShown => "Aucune main n’est montrée : le pot n’est pas payé.".into(),
        Oddity::WinningsTooLarge => "Les gains notés dépassent le pot : il est payé selon les règles.".into(),
        Oddity::CardsClash => "Une carte est donnée deux fois : une main reste cachée.".into(),
        Oddity::Rake(rake) => format!("Le site a prélevé {}.", chips(text, *rake)),
        Oddity::AnotherBoard(board) => format!("Second tableau : {}.", cards(text, board.iter().copied())),
        Oddity::CashOut => "Un joueur a encaissé avant la fin.".into(),
        Oddity::Cap(cap) => format!("Les mises étaient plafonnées à {}.", chips(text, *cap)),
        Oddity::Bounty => "Une prime a aussi été payée.".into(),
    }
}

/// It is always one line.
impl Wording<French> for &HandError {
    fn word(self, _: Text) -> String {
        let hand = self.hand.as_ref().map(|hand| format!("main [{}] : ", excerpt(hand)));
        let at = self.at.as_ref().map(|(place, text)| match place {
            Place::Action(number) => format!("action {number} « {} » : ", excerpt(text)),
            Place::Line(number) => format!("ligne {number} « {} » : ", excerpt(text)),
        });
        format!("{}{}{}", hand.unwrap_or_default(), at.unwrap_or_default(), cause(&self.cause))
    }
}

fn other_game(game: OtherGame) -> &'static str {
    match game {
        OtherGame::Omaha => "C’est de l’Omaha",
        OtherGame::Stud => "C’est du stud à sept cartes",
        OtherGame::Razz => "C’est du Razz",
        OtherGame::Draw => "C’est du poker fermé",
        OtherGame::Badugi => "C’est du Badugi",
        OtherGame::ShortDeck => "C’est du Hold'em à 36 cartes",
        OtherGame::PotLimitHoldem => "C’est du Hold'em limité au pot",
        OtherGame::LimitHoldem => "C’est du Hold'em à limite fixe",
        OtherGame::Unknown => "C’est un autre jeu",
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::NoHands => "Le fichier ne contient aucune main".into(),
        Cause::HandTooLong => "La main dépasse 1 Mo, ce qu’aucune vraie main ne fait".into(),
        Cause::UnknownFormat(start) => format!(
            "Ce n’est pas un historique que nous savons lire : il commence par « {start} ». Nous ouvrons les textes de PokerStars et de GGPoker en anglais, les journaux de Poker Now et le PHH"
        ),
        &Cause::OtherGame(game) => {
            format!("{}, et seul le Hold'em sans limite se joue ici", other_game(game))
        }
        Cause::InvalidToml { line, text } => format!("La ligne {line} n’est pas du TOML valide : « {text} »"),
        Cause::Missing(field) => format!("Il manque « {field} »"),
        Cause::WrongKind(field, Kind::List) => format!("« {field} » doit être une liste"),
        Cause::WrongKind(field, Kind::Text) => format!("« {field} » doit être du texte"),
        Cause::WrongKind(field, Kind::ListOfText) => {
            format!("Chaque élément de « {field} » doit être du texte")
        }
        Cause::WrongKind(field, Kind::TrueOrFalse) => format!("« {field} » vaut true ou false"),
        Cause::WrongKind(field, Kind::Decimal) => {
            format!("Un montant doit être un nombre décimal, dans « {field} »")
        }
        Cause::WrongKind(field, Kind::AboveZero) => format!("« {field} » doit dépasser zéro"),
        Cause::Variant(variant) => {
            let game = OtherGame::of_variant(variant).map(|game| format!(". {}", other_game(game)));
            format!(
                "La variante est « {} », et seule « NT » (Hold'em sans limite) se joue ici{}",
                excerpt(variant),
                game.unwrap_or_default()
            )
        }
        Cause::NumberOfPlayers { players, most } => {
            format!("« starting_stacks » doit avoir de 2 à {most} joueurs, et non {players}")
        }
        Cause::ListLength { field, amounts, players } => {
            format!("« {field} » a {} pour {players} joueurs", count(*amounts, "montant"))
        }
        Cause::Amount { text, fault, field } => {
            let fault = match fault {
                AmountFault::Negative => "est négatif",
                AmountFault::NotANumber => "n’est pas un nombre",
                AmountFault::FinerThanACent => "descend sous le centime",
                AmountFault::DecimalComma => "a une virgule qui ne sépare pas des milliers",
                AmountFault::TooLarge => "est trop grand",
            };
            let field = field.map(|field| format!(", dans « {field} »")).unwrap_or_default();
            format!("Le montant « {} » {fault}{field}", excerpt(text))
        }
        Cause::UnknownMoney => "Le club ne connaît pas ce mouvement d’argent".into(),
        Cause::UnknownAction => "Ce n’est pas une action du Hold'em sans limite".into(),
        Cause::NotAPlayer(player) => format!("« {} » n’est pas un joueur", excerpt(player)),
        Cause::NotACard(card) => format!("« {} » n’est pas une carte", excerpt(card)),
        // Amounts are given as the file writes them, so that they can be found in it.
        &Cause::Refused(refused, units) => refusal(refused, &|amount| units.write(amount)),
        Cause::TooManyForTheFelt { players, seats } => {
            format!("Elle a {players} joueurs, et la table a {seats} places")
        }
        Cause::TooManyActions(most) => format!("Elle a plus de {most} actions, trop pour être montrée"),
        Cause::NoSeats => "La main ne donne pas ses joueurs et leurs tapis sous une forme lisible".into(),
        Cause::NoButton => "La main ne dit pas qui avait le bouton".into(),
        Cause::NoResult => "La main s’arrête avant son résultat".into(),
        Cause::Differs { total, by_the_site, by_the_rules, units } => {
            let what = match total {
                Total::StakedBy(name) => format!("la mise {}", of(&excerpt(name))),
                Total::WonBy(name) => format!("le gain {}", of(&excerpt(name))),
                Total::Pot => "le pot".into(),
                Total::Paid => "la somme payée, prélèvement compris,".into(),
            };
            let [site, rules] = [by_the_site, by_the_rules].map(|&amount| units.write(amount));
            format!(
                "Les totaux diffèrent : {what} est de {site} selon le site, et de {rules} selon les règles"
            )
        }
    }
}

/// A file may hold thousands.
fn hand_count(text: Text, hands: usize) -> String {
    format!("{} {}", text.formatter.number(hands as u64), plural(hands, "main"))
}

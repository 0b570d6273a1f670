use chrono::Datelike;

use super::figures::{dollars, jetons};
use super::grammar::count;
use crate::records::LeftOff;
use crate::table::{DAILY_HANDS, GameId};
use crate::text::front_room::FrontRoomText;
use crate::text::{French, SideTableText, Text, Wording};

const MONTHS: [&str; 12] = [
    "Janvier",
    "Février",
    "Mars",
    "Avril",
    "Mai",
    "Juin",
    "Juillet",
    "Août",
    "Septembre",
    "Octobre",
    "Novembre",
    "Décembre",
];
const WEEKDAYS: [&str; 7] = ["lu", "ma", "me", "je", "ve", "sa", "di"];

impl Wording<French> for FrontRoomText {
    fn word(self, text: Text) -> String {
        use FrontRoomText as T;
        match self {
            T::Welcome => "Entrez donc, cher. Votre chaise n’a pas bougé.".into(),
            T::Tables => "Les tables".into(),
            T::About(GameId::Bourre) => "Cinq levées, un pot, et gare à qui n’en fait aucune.".into(),
            T::About(GameId::War) => "Une carte chacun. La plus forte prend les deux.".into(),
            T::About(GameId::Holdem) => "Sans limite, contre les habitués du club.".into(),
            T::LeftOff(_, None) => "Une table neuve".into(),
            T::LeftOff(game, Some(left_off)) => standing(text, game, left_off),
            T::SitDown => "S’asseoir".into(),
            T::BackToTheTable => "Retour à la table".into(),
            T::Unfinished(origin) => format!("En cours : {}", text.say(SideTableText::Origin(origin))),
            T::DailyTables => "Tables du jour".into(),
            T::DailyExplained => format!("{DAILY_HANDS} mains, les mêmes cartes pour tous."),
            T::NotPlayed => "Pas jouée".into(),
            T::UnderWay { hand } => format!("À la main {hand}"),
            T::Play => "Jouer".into(),
            T::GoOn => "Reprendre".into(),
            T::SeeResult => "Résultat".into(),
            T::Calendar => "Résultats passés".into(),
            T::Month(date) => format!("{} {}", MONTHS[date.month0() as usize], date.year()),
            T::Weekday(day) => WEEKDAYS[day.num_days_from_monday() as usize].into(),
            T::EarlierMonth => "Mois précédent".into(),
            T::LaterMonth => "Mois suivant".into(),
            T::Day(date, 0) => text.formatter.date(date, true),
            T::Day(date, played) => {
                format!("{} : {}", text.formatter.date(date, true), count(played, "table jouée"))
            }
            T::Today => "Aujourd’hui".into(),
            T::Statistics => "Vos statistiques".into(),
        }
    }
}

fn standing(text: Text, game: GameId, LeftOff { hand, stack }: LeftOff) -> String {
    let hand = text.formatter.number(hand.into());
    match game {
        GameId::Bourre => format!("Main {hand} · {}", dollars(text, stack)),
        GameId::War => format!("Tour {hand}"),
        GameId::Holdem => format!("Main {hand} · {}", jetons(text, stack)),
    }
}

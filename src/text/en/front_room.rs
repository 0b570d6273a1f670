use chrono::Datelike;

use super::figures::{chips, dollars};
use super::grammar::count;
use crate::records::LeftOff;
use crate::table::{DAILY_HANDS, GameId};
use crate::text::front_room::FrontRoomText;
use crate::text::{English, SideTableText, Text, Wording};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

impl Wording<English> for FrontRoomText {
    fn word(self, text: Text) -> String {
        use FrontRoomText as T;
        match self {
            T::Welcome => "Come on in, cher. Your chair is where you left it.".into(),
            T::Tables => "The tables".into(),
            T::About(GameId::Bourre) => "Five tricks, one pot, and woe to whoever takes none.".into(),
            T::About(GameId::War) => "Flip a card. The higher one takes both.".into(),
            T::About(GameId::Holdem) => "No limit, against the club’s regulars.".into(),
            T::LeftOff(_, None) => "A fresh table".into(),
            T::LeftOff(game, Some(left_off)) => standing(text, game, left_off),
            T::SitDown => "Sit down".into(),
            T::BackToTheTable => "Back to the table".into(),
            T::Unfinished(origin) => format!("Unfinished: {}", text.say(SideTableText::Origin(origin))),
            T::DailyTables => "Daily tables".into(),
            T::DailyExplained => format!("{DAILY_HANDS} hands, with the same cards for everyone."),
            T::NotPlayed => "Not played".into(),
            T::UnderWay { hand } => format!("At hand {hand}"),
            T::Play => "Play".into(),
            T::GoOn => "Go on".into(),
            T::SeeResult => "Result".into(),
            T::Calendar => "Past results".into(),
            T::Month(date) => format!("{} {}", MONTHS[date.month0() as usize], date.year()),
            T::Weekday(day) => WEEKDAYS[day.num_days_from_monday() as usize].into(),
            T::EarlierMonth => "Earlier month".into(),
            T::LaterMonth => "Later month".into(),
            T::Day(date, 0) => text.formatter.date(date, true),
            T::Day(date, played) => {
                format!("{}: {} played", text.formatter.date(date, true), count(played, "table"))
            }
            T::Today => "Today".into(),
            T::Statistics => "Your statistics".into(),
        }
    }
}

fn standing(text: Text, game: GameId, LeftOff { hand, stack }: LeftOff) -> String {
    let hand = text.formatter.number(hand.into());
    match game {
        GameId::Bourre => format!("Hand {hand} · {}", dollars(text, stack)),
        GameId::War => format!("Round {hand}"),
        GameId::Holdem => format!("Hand {hand} · {} chips", chips(text, stack)),
    }
}

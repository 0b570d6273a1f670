//! Who sits where, and how things are said. Only the page knows which seat is the player's.

use std::cell::RefCell;

use super::characters::character;
use super::dom::keep;
use crate::engine::{Card, Chips, Level, Seat};
use crate::table::GameId;
use crate::table::phh::Units;

pub const YOU: Seat = Seat(0);

thread_local! {
    /// The players of a hand from a file, and what their chips are, while that hand is on the felt.
    static GUESTS: RefCell<Option<(Vec<String>, Units)>> = const { RefCell::new(None) };
}

/// They stay for as long as the part being drawn is in the page.
pub fn seat_guests(names: Vec<String>, units: Units) {
    struct Seated;
    impl Drop for Seated {
        fn drop(&mut self) {
            GUESTS.set(None);
        }
    }
    GUESTS.set(Some((names, units)));
    keep(Seated);
}

pub fn has_guests() -> bool {
    GUESTS.with_borrow(Option::is_some)
}

pub fn amount(chips: Chips) -> String {
    GUESTS.with_borrow(|guests| guests.as_ref().map_or(Units::Whole, |(_, units)| *units)).show(chips)
}

/// An amount for a tight place. With more whole figures than that it is rounded down, as "123k" or "1.2M".
pub fn abridged(chips: Chips, most_figures: usize) -> String {
    let exact = amount(chips);
    let figures = exact.bytes().take_while(|&byte| byte != b'.').filter(u8::is_ascii_digit).count();
    match exact.split_once(',').filter(|_| figures > most_figures) {
        Some((head, tail)) => {
            let tenths = if head.len() == 1 { format!(".{tail:.1}") } else { String::new() };
            let unit = ["k", "M", "B", "T", "Q"].get(tail.matches(',').count()).unwrap_or(&"");
            format!("{head}{tenths}{unit}")
        }
        None => exact,
    }
}

/// A win or a loss, in this game's money: "+$35", "−120".
pub fn signed(game: GameId, net: i64) -> String {
    let sign = ["−", "", "+"][(net.signum() + 1) as usize];
    format!("{sign}{}{}", if game == GameId::Bourre { "$" } else { "" }, Chips(net.unsigned_abs()))
}

pub fn ordinal(place: u8) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(usize::from(place).wrapping_sub(1)).unwrap_or(&"th"))
}

pub fn labels(cards: &[Card]) -> String {
    cards.iter().map(|card| card.label()).collect::<Vec<_>>().join(" ")
}

pub fn title(game: GameId) -> &'static str {
    match game {
        GameId::Bourre => "Bayou Bourré",
        GameId::War => "Table War",
        GameId::Holdem => "Texas Hold'em",
    }
}

pub fn short_title(game: GameId) -> &'static str {
    title(game).split_once(' ').map_or("", |(_, short)| short)
}

pub fn name(seat: Seat) -> String {
    let guest = GUESTS.with_borrow(|guests| guests.as_ref()?.0.get(seat.index()).cloned());
    guest.unwrap_or_else(|| character(seat).map_or("You", |character| character.name).into())
}

/// A name with a regular verb that agrees with it: "You take", "Big Al takes".
pub fn does(seat: Seat, verb: &str) -> String {
    format!("{} {verb}{}", name(seat), if name(seat) == "You" { "" } else { "s" })
}

/// "You", "You and Big Al", "You, Boudreaux and Big Al".
pub fn list(seats: impl IntoIterator<Item = Seat>) -> String {
    let mut names: Vec<String> = seats.into_iter().map(name).collect();
    if let Some(you) = names.iter().position(|listed| listed == "You") {
        names[..=you].rotate_right(1);
    }
    joined(&names)
}

/// "this", "this and that", "this, that and the other".
pub fn joined(items: &[String]) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "1 trick", "2 tricks".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

pub fn card_name(card: Card) -> String {
    format!("{} of {}", capitalise(card.rank().name()), card.suit().name())
}

/// Rounding never turns a slim chance into none, or a near certainty into one.
pub fn percent(share: f32) -> String {
    let rounded = (share * 100.0 + 0.5) as u32;
    format!("{}%", if share > 0.0 && share < 0.99995 { rounded.clamp(1, 99) } else { rounded })
}

/// For a dropdown.
pub fn levels() -> Vec<(String, String)> {
    Level::ALL.iter().map(|level| (level.slug().into(), capitalise(level.slug()))).collect()
}

//! Names, verbs and lists that agree.

use crate::engine::Seat;
use crate::table::{Character, Occupant};
use crate::text::{English, Name, Text, Wording};

impl Wording<English> for Name {
    fn word(self, text: Text) -> String {
        name(text, self.0)
    }
}

pub fn name(text: Text, seat: Seat) -> String {
    match text.seating.and_then(|seating| seating.roster.occupant(seat)) {
        _ if text.is_viewer(seat) => "You".into(),
        Some(&Occupant::Bot { character, .. }) => character.map_or("Computer", Character::name).into(),
        Some(Occupant::Person(person)) if person.name.is_some() => person.name.clone().unwrap_or_default(),
        Some(Occupant::Nobody) => "Empty seat".into(),
        _ => format!("Player {}", seat.index() + 1),
    }
}

/// A name for the middle of a sentence.
pub fn object(text: Text, seat: Seat) -> String {
    if text.is_viewer(seat) { "you".into() } else { name(text, seat) }
}

/// A name with a regular verb that agrees with it: "You take", "Big Al takes".
pub fn does(text: Text, seat: Seat, verb: &str) -> String {
    format!("{} {verb}{}", name(text, seat), if text.is_viewer(seat) { "" } else { "s" })
}

/// "You are", "Big Al is".
pub fn is(text: Text, seat: Seat) -> String {
    format!("{} {}", name(text, seat), if text.is_viewer(seat) { "are" } else { "is" })
}

/// The players' names as `name` gives them, with the viewer first: "You, Boudreaux and Big Al".
pub fn names(text: Text, seats: &[Seat], name: fn(Text, Seat) -> String) -> String {
    let (viewer, others): (Vec<Seat>, Vec<Seat>) = seats.iter().partition(|&&seat| text.is_viewer(seat));
    join(&viewer.into_iter().chain(others).map(|seat| name(text, seat)).collect::<Vec<_>>(), "and")
}

/// "this", "this and that", "this, that and the other".
pub fn join(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "1 trick", "2 tricks".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "one trick", "two tricks".
pub fn count_in_words(number: usize, noun: &str) -> String {
    match ["no", "one", "two", "three", "four", "five"].get(number) {
        Some(word) => format!("{word} {noun}{}", if number == 1 { "" } else { "s" }),
        None => count(number, noun),
    }
}

pub fn ordinal(place: u8) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(usize::from(place).wrapping_sub(1)).unwrap_or(&"th"))
}

pub fn capitalise(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

//! Names, verbs and lists that agree.

use super::characters::{is_woman, regular_name};
use crate::engine::Seat;
use crate::table::Occupant;
use crate::text::{French, Name, Text, Wording};

impl Wording<French> for Name {
    fn word(self, text: Text) -> String {
        name(text, self.0)
    }
}

pub fn name(text: Text, seat: Seat) -> String {
    match text.seating.and_then(|seating| seating.roster.occupant(seat)) {
        _ if text.is_viewer(seat) => "Vous".into(),
        Some(&Occupant::Bot { character, .. }) => character.map_or("Ordinateur", regular_name).into(),
        Some(Occupant::Person(person)) if person.name.is_some() => person.name.clone().unwrap_or_default(),
        Some(Occupant::Nobody) => "Place libre".into(),
        _ => format!("Joueur {}", seat.index() + 1),
    }
}

/// Whether the computer plays this seat without a character's name.
pub fn is_computer(text: Text, seat: Seat) -> bool {
    let occupant = text.seating.and_then(|seating| seating.roster.occupant(seat));
    matches!(occupant, Some(Occupant::Bot { character: None, .. }))
}

/// A name for the start of a sentence.
fn subject(text: Text, seat: Seat) -> String {
    if is_computer(text, seat) { "L’ordinateur".into() } else { name(text, seat) }
}

/// A name for the middle of a sentence.
pub fn object(text: Text, seat: Seat) -> String {
    match seat {
        _ if text.is_viewer(seat) => "vous".into(),
        _ if is_computer(text, seat) => "l’ordinateur".into(),
        _ => name(text, seat),
    }
}

/// The forms for "vous" and "ils" of a verb that is given as for "il".
fn plurals(verb: &str) -> [String; 2] {
    let irregular = match verb {
        "a" => ["avez", "ont"],
        "n’a" => ["n’avez", "n’ont"],
        "est" => ["êtes", "sont"],
        "dit" => ["dites", "disent"],
        "fait" => ["faites", "font"],
        "jette" => ["jetez", "jettent"],
        "paie" => ["payez", "paient"],
        "prend" => ["prenez", "prennent"],
        "reprend" => ["reprenez", "reprennent"],
        "se couche" => ["vous couchez", "se couchent"],
        "suit" => ["suivez", "suivent"],
        _ => return [format!("{verb}z"), format!("{verb}nt")],
    };
    irregular.map(Into::into)
}

/// The form of a verb that agrees with this player.
pub fn verb_for(text: Text, seat: Seat, verb: &str) -> String {
    let [yours, _] = plurals(verb);
    if text.is_viewer(seat) { yours } else { verb.into() }
}

/// A name with a verb that agrees with it: "Vous jouez", "Big Al joue".
pub fn does(text: Text, seat: Seat, verb: &str) -> String {
    format!("{} {}", subject(text, seat), verb_for(text, seat, verb))
}

/// The form of a verb that agrees with all these players.
pub fn verb_for_all(text: Text, seats: &[Seat], verb: &str) -> String {
    let [yours, theirs] = plurals(verb);
    match seats {
        _ if seats.iter().any(|&seat| text.is_viewer(seat)) => yours,
        [_] => verb.into(),
        _ => theirs,
    }
}

/// "Vous et Big Al restez", "Boudreaux et Big Al restent".
pub fn all_do(text: Text, seats: &[Seat], verb: &str) -> String {
    format!("{} {}", names(text, seats, subject), verb_for_all(text, seats, verb))
}

/// An adjective that agrees with a regular. A person's gender is not known, so they get `neutral`.
pub fn agreeing(text: Text, seat: Seat, masculine: &str, neutral: &str) -> String {
    match text.seating.and_then(|seating| seating.roster.character(seat)) {
        Some(character) => format!("{masculine}{}", if is_woman(character) { "e" } else { "" }),
        None => neutral.into(),
    }
}

/// The players' names as `name` gives them, with the viewer first.
pub fn names(text: Text, seats: &[Seat], name: fn(Text, Seat) -> String) -> String {
    let (viewer, others): (Vec<Seat>, Vec<Seat>) = seats.iter().partition(|&&seat| text.is_viewer(seat));
    join(&viewer.into_iter().chain(others).map(|seat| name(text, seat)).collect::<Vec<_>>(), "et")
}

/// "de Big Al", "d’Odile", "du Juge".
pub fn of(noun: &str) -> String {
    match noun.strip_prefix("Le ").or(noun.strip_prefix("le ")) {
        Some(rest) => format!("du {rest}"),
        None if noun.starts_with(|first| "aeiouéèAEIOUÉÈ".contains(first)) => format!("d’{noun}"),
        None => format!("de {noun}"),
    }
}

pub fn join(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Each word of `noun` takes an s from two on, since nought is singular in French.
pub fn plural(number: usize, noun: &str) -> String {
    let word =
        |word: &str| format!("{word}{}", if number < 2 || word.ends_with(['s', 'x']) { "" } else { "s" });
    noun.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

/// "0 levée", "1 levée", "2 levées".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {}", plural(number, noun))
}

/// "une levée", "deux levées". The noun is given with its "un" or "une".
pub fn count_in_words(number: usize, one: &str) -> String {
    let (article, noun) = one.split_once(' ').unwrap_or(("un", one));
    match number {
        0 => format!("auc{article} {noun}"),
        1 => one.into(),
        2..=5 => format!("{} {}", ["deux", "trois", "quatre", "cinq"][number - 2], plural(number, noun)),
        _ => count(number, noun),
    }
}

/// It agrees with "place", which is feminine.
pub fn ordinal(place: u8) -> String {
    format!("{place}{}", if place == 1 { "re" } else { "e" })
}

pub fn capitalise(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

//! Which message says what.
//!
//! The words are in `locales/`. The functions here choose a message and its arguments, once for every language,
//! and return that as a [`Phrase`]. A [`Text`] puts it into words.

#[macro_use]
mod phrase;

pub mod accuracy;
mod amount;
pub mod cards;
pub mod circuit;
pub mod club;
pub mod drills;
mod errors;
pub mod figures;
pub mod friends;
pub mod front_room;
mod game;
pub mod guide;
pub mod history;
pub mod library;
mod line;
pub mod messages;
pub mod night;
pub mod players;
mod render;
pub mod review;

for_each_game!([game_modules]);

pub use amount::{AmountError, read_amount, read_big_blinds, write_big_blinds};
pub use club::{Standings, Subject};
pub use figures::{Formatter, PlainFormatter};
pub use game::{CoachText, GameText};
pub use line::{Line, LineKind, Narration};
pub use phrase::Phrase;
pub use render::Catalogue;

use crate::engine::{Chips, Seat};
use crate::records::Language;
use crate::records::hand_files::Units;
use crate::table::Seating;

/// A language, with all that it needs to know about the table that it speaks of.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    /// English needs none.
    catalogue: Option<&'static Catalogue>,
    formatter: &'a dyn Formatter,
    /// The club's name, which a site may have changed.
    club: &'a str,
    seating: Option<&'a Seating>,
    units: Units,
    /// Amounts are given as multiples of this, if it is set.
    big_blind: Option<Chips>,
    is_spoken: bool,
}

impl<'a> Text<'a> {
    pub fn new(catalogue: Option<&'static Catalogue>, formatter: &'a dyn Formatter) -> Text<'a> {
        Text {
            catalogue,
            formatter,
            club: "Bayou Club",
            seating: None,
            units: Units::Whole,
            big_blind: None,
            is_spoken: false,
        }
    }

    /// English with no browser, for the command line and the tests.
    pub fn plain() -> Text<'static> {
        Text::new(None, &PlainFormatter)
    }

    /// French with no browser.
    pub fn plain_french() -> Text<'static> {
        Text::new(Some(&messages::FR), &PlainFormatter)
    }

    pub fn language(self) -> Language {
        self.catalogue.map_or(Language::English, Catalogue::language)
    }

    /// Speaks for a club with this name.
    pub fn for_club(self, club: &'a str) -> Text<'a> {
        Text { club, ..self }
    }

    /// Speaks of these players, and to their viewer.
    pub fn at_table(self, seating: &'a Seating) -> Text<'a> {
        Text { seating: Some(seating), ..self }
    }

    /// Takes each chip to be worth this unit, as a hand from a file may need.
    pub fn in_units(self, units: Units) -> Text<'a> {
        Text { units, ..self }
    }

    /// Gives amounts in big blinds of this size, or with none, in chips.
    pub fn in_big_blinds(self, big_blind: Option<Chips>) -> Text<'a> {
        Text { big_blind: big_blind.filter(|size| !size.is_zero()), ..self }
    }

    pub fn has_cents(self) -> bool {
        self.units == Units::Cents
    }

    /// Words things for a screen reader, with the cards spelt out.
    pub fn spoken(self) -> Text<'a> {
        Text { is_spoken: true, ..self }
    }

    pub fn say(self, phrase: impl Into<Phrase>) -> String {
        self.render(&phrase.into(), None)
    }

    /// Every seat that someone holds, clockwise from the viewer's.
    fn seats(self) -> Vec<Seat> {
        let Some(seating) = self.seating else { return Vec::new() };
        seating.clockwise().into_iter().filter(|&seat| !seating.roster.is_empty(seat)).collect()
    }

    fn is_viewer(self, seat: Seat) -> bool {
        self.seating.is_some_and(|seating| seating.is_viewer(seat))
    }
}

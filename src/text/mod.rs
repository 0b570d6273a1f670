//! Every word that a player sees or hears.
//!
//! The modules here declare what there is to say, as [`Phrase`]s that carry typed data. Each language has
//! a folder that words them. A phrase that a language lacks is a match arm or a method that is missing,
//! and so fails the build.

mod amount;
pub mod bourre;
mod cards;
mod characters;
pub mod circuit;
mod club;
mod en;
mod figures;
pub mod friends;
pub mod front_room;
pub mod guide;
pub mod history;
pub mod holdem;
mod lesson;
mod line;
mod moment;
pub mod night;
pub mod review;
pub mod war;

pub use amount::{AmountError, read_amount, read_big_blinds, write_big_blinds};
pub use cards::CardText;
pub use characters::Name;
pub use club::{ClubText, SettingsText, SideTableText, Standings};
pub use figures::{Figure, Formatter, PlainFormatter};
pub use lesson::LessonText;
pub use line::{Line, LineKind};
pub use moment::Moment;

use crate::engine::{Chips, Seat};
use crate::records::hand_files::Units;
use crate::table::Seating;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
}

impl Language {
    /// The locale for numbers and dates. The page puts the day first, and has a 24-hour clock.
    pub fn locale(self) -> &'static str {
        match self {
            Language::English => "en-GB",
        }
    }
}

/// Something to say. It has one method for each language.
pub trait Phrase {
    /// A `String`, unless the phrase is several lines of a log or a whole page.
    type Words;

    fn english(self, text: Text) -> Self::Words;
}

/// A language, with all that it needs to know about the table that it speaks of.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    language: Language,
    formatter: &'a dyn Formatter,
    seating: Option<&'a Seating>,
    units: Units,
    /// Amounts are given as multiples of this, if it is set.
    big_blind: Option<Chips>,
    is_spoken: bool,
}

impl<'a> Text<'a> {
    pub fn new(language: Language, formatter: &'a dyn Formatter) -> Text<'a> {
        Text { language, formatter, seating: None, units: Units::Whole, big_blind: None, is_spoken: false }
    }

    /// English with no browser, for the command line and the tests.
    pub fn plain() -> Text<'static> {
        Text::new(Language::English, &PlainFormatter)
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

    /// Words things for a screen reader, with the cards spelt out.
    pub fn spoken(self) -> Text<'a> {
        Text { is_spoken: true, ..self }
    }

    pub fn say<P: Phrase>(self, phrase: P) -> P::Words {
        match self.language {
            Language::English => phrase.english(self),
        }
    }

    fn is_viewer(self, seat: Seat) -> bool {
        self.seating.is_some_and(|seating| seating.is_viewer(seat))
    }
}

//! The fields in which a host sets up a game: at a new table, or as the next at this one.

mod bank;
mod fields;
mod game;
mod next_game;
mod schedule;

pub use bank::{BankDraft, BankFields};
pub use fields::{SetupDraft, SetupFields};
pub use game::GameForm;
pub use next_game::NextGameSheet;

use crate::engine::Chips;
use crate::text::read_amount;

/// The amount that has been typed in the field with this label, or what is wrong with it.
pub fn amount_in(typed: &str, field: String) -> Result<Chips, String> {
    read_amount(typed).map_err(|_| t!(friends::not_an_amount, field))
}

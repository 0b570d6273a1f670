//! A side table as a code, for a page whose own address would be of no use to a friend, such as a file.

use chrono::NaiveDate;

use super::{Address, AddressError, LONGEST_ADDRESS};
use crate::table::GameId;

/// The longest code comes to fewer lines than this in any mail program.
const MOST_LINES: usize = 30;

/// Why pasted text opens no table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    NotACode,
    Wrong(AddressError),
}

impl Address {
    /// A code is an address from its game onwards, such as `bourre?daily=2026-12-25`.
    pub fn to_code(&self) -> String {
        self.to_fragment().trim_start_matches("#/").into()
    }

    /// The address on this page of the side table, or the house rules, that `text` names. That may be a code or a whole link,
    /// with words around it.
    pub fn with_code(&self, text: &str, today: NaiveDate) -> Result<Address, CodeError> {
        if text.len() > LONGEST_ADDRESS {
            return Err(CodeError::Wrong(AddressError::TooLong));
        }
        let lower_case = text.to_ascii_lowercase();
        let start_of = |game: GameId| {
            ["?", "%3f"].iter().find_map(|mark| lower_case.rfind(&format!("{}{mark}", game.slug())))
        };
        let start = GameId::ALL.into_iter().filter_map(start_of).max().ok_or(CodeError::NotACode)?;
        // Mail programs break a long code over several lines, so each further word may be more of it.
        let (mut code, mut first_error) = (String::new(), None);
        for word in text[start..].split_whitespace().take(MOST_LINES) {
            code += word;
            let (read, errors) = Address::read(&code, self.game, today);
            if !self.embedding.offers(read.game) {
                let route = read.game.slug().into();
                return Err(CodeError::Wrong(AddressError::NoSuchGame { route, exists_elsewhere: true }));
            }
            if read.options.side_table.is_some() || read.options.house.is_some() {
                return Ok(Address { options: read.options, ..self.to(read.game, None) });
            }
            first_error = first_error.or(errors.into_iter().next());
        }
        Err(first_error.map_or(CodeError::NotACode, CodeError::Wrong))
    }
}

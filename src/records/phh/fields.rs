//! A hand's fields. Those that the rules do not need are ignored.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::amount::{Cents, UNKNOWN_STACK, Units};
use super::bundle::Section;
use super::error::{Cause, Kind};
use crate::engine::Seat;
use crate::engine::holdem::Setup;
use crate::records::excerpt;

/// As many as one pack can serve, with a board and its burnt cards.
const MOST_PLAYERS: usize = 22;
/// The most bytes in one hand, which is parsed in one go into many times its own size.
const LONGEST_HAND: usize = 1_000_000;

pub struct Fields {
    antes: Vec<Cents>,
    blinds: Vec<Cents>,
    min_bet: Cents,
    /// A stack is `None` where the file says `inf`.
    stacks: Vec<Option<Cents>>,
    trim_antes: bool,
    pub actions: Vec<String>,
    /// Each player's name, where the file gives one.
    pub names: Vec<Option<String>>,
}

impl Fields {
    pub fn read(section: &Section) -> Result<Fields, Cause> {
        let document = parse(section)?;
        // In a bundle, the fields are in the one table that the section's header opens.
        let named = section.name.and_then(|_| document.values().next()?.get_ref().as_table());
        let hand = named.unwrap_or(&document);
        let field = |name: &'static str| hand.get(name).map(Spanned::get_ref).ok_or(Cause::Missing(name));
        let list = |name: &'static str| -> Result<Vec<&DeValue>, Cause> {
            let items = field(name)?.as_array().ok_or(Cause::WrongKind(name, Kind::List))?;
            Ok(items.iter().map(Spanned::get_ref).collect())
        };

        let variant = field("variant")?.as_str().ok_or(Cause::WrongKind("variant", Kind::Text))?;
        if variant != "NT" {
            return Err(Cause::Variant(variant.into()));
        }
        let stack = |stack: &DeValue| match stack.as_float().map(|float| float.as_str()) {
            Some("inf" | "+inf") => Ok(None),
            _ => positive("starting_stacks", stack).map(Some),
        };
        let stacks = list("starting_stacks")?.into_iter().map(stack).collect::<Result<Vec<_>, _>>()?;
        let players = stacks.len();
        if !(2..=MOST_PLAYERS).contains(&players) {
            return Err(Cause::NumberOfPlayers { players, most: MOST_PLAYERS });
        }
        let by_player = |field: &'static str| {
            let amounts = list(field)?.into_iter().map(|value| amount(field, value));
            match amounts.collect::<Result<Vec<_>, _>>()? {
                amounts if amounts.len() == players => Ok(amounts),
                amounts => Err(Cause::ListLength { field, amounts: amounts.len(), players }),
            }
        };
        let actions = list("actions")?.into_iter().map(|action| action.as_str().map(String::from));
        let trim_antes = field("ante_trimming_status").map_or(Some(false), DeValue::as_bool);
        let names = list("players").unwrap_or_default();
        let name =
            |place: usize| Some(excerpt(names.get(place)?.as_str()?.trim())).filter(|name| !name.is_empty());
        Ok(Fields {
            actions: actions.collect::<Option<_>>().ok_or(Cause::WrongKind("actions", Kind::ListOfText))?,
            trim_antes: trim_antes.ok_or(Cause::WrongKind("ante_trimming_status", Kind::TrueOrFalse))?,
            antes: by_player("antes")?,
            blinds: by_player("blinds_or_straddles")?,
            min_bet: positive("min_bet", field("min_bet")?)?,
            names: (0..players).map(name).collect(),
            stacks,
        })
    }

    pub fn amounts(&self) -> impl Iterator<Item = Cents> {
        self.antes
            .iter()
            .chain(&self.blinds)
            .chain(self.stacks.iter().flatten())
            .copied()
            .chain([self.min_bet])
    }

    /// `p1` sits left of the button, which the last player has.
    pub fn setup(&self, units: Units) -> Setup {
        let by_seat = |amounts: &[Cents]| {
            let mut chips: Vec<_> = amounts.iter().map(|&amount| units.chips(amount)).collect();
            // Heads-up the button posts the small blind, so the lists apply reversed.
            if chips.len() == 2 {
                chips.reverse();
            }
            chips
        };
        Setup {
            stacks: self
                .stacks
                .iter()
                .map(|stack| stack.map_or(UNKNOWN_STACK, |stack| units.chips(stack)))
                .collect(),
            antes: by_seat(&self.antes),
            blinds: by_seat(&self.blinds),
            min_bet: units.chips(self.min_bet),
            button: Seat(self.stacks.len() as u8 - 1),
            trim_antes: self.trim_antes,
        }
    }
}

/// The document tree keeps each number as it was written, where serde would round it to a float.
fn parse<'a>(section: &Section<'a>) -> Result<DeTable<'a>, Cause> {
    if section.text.len() > LONGEST_HAND {
        return Err(Cause::HandTooLong);
    }
    DeTable::parse(section.text).map(Spanned::into_inner).map_err(|error| {
        let before = section.text.bytes().take(error.span().map_or(0, |span| span.start));
        let line = section.first_line + before.filter(|&byte| byte == b'\n').count();
        // The replay example's output is fixed, and does not list the tokens that the parser expected.
        let detail = error.message().split(", expected ").next().unwrap_or_default();
        Cause::InvalidToml { line, detail: detail.into() }
    })
}

fn amount(field: &'static str, value: &DeValue) -> Result<Cents, Cause> {
    match value {
        DeValue::Integer(number) if number.radix() == 10 => Cents::read(number.as_str(), Some(field)),
        DeValue::Float(number) => Cents::read(number.as_str(), Some(field)),
        _ => Err(Cause::WrongKind(field, Kind::Decimal)),
    }
}

fn positive(field: &'static str, value: &DeValue) -> Result<Cents, Cause> {
    Some(amount(field, value)?).filter(|amount| amount.0 > 0).ok_or(Cause::WrongKind(field, Kind::AboveZero))
}

//! A hand's fields. Those that the rules do not need are ignored.

use super::amount::{Cents, UNKNOWN_STACK, Units};
use super::bundle::Section;
use super::document::{self, Value};
use super::excerpt;
use crate::engine::Seat;
use crate::engine::holdem::Setup;

/// As many as one pack can serve, with a board and its burnt cards.
const MOST_PLAYERS: usize = 22;

pub struct Fields {
    antes: Vec<Cents>,
    blinds: Vec<Cents>,
    min_bet: Cents,
    /// None where the file says `inf`.
    stacks: Vec<Option<Cents>>,
    trim_antes: bool,
    pub actions: Vec<String>,
    /// One for each stack.
    pub names: Vec<String>,
}

impl Fields {
    pub fn read(section: &Section) -> Result<Fields, String> {
        const NAMES: [&str; 8] = [
            "variant",
            "antes",
            "blinds_or_straddles",
            "min_bet",
            "starting_stacks",
            "actions",
            "ante_trimming_status",
            "players",
        ];
        let values = document::read(section, &NAMES)?;
        let field = |name: &str| {
            let value =
                NAMES.iter().position(|&known| known == name).and_then(|place| values[place].as_ref());
            value.ok_or_else(|| format!("'{name}' is missing"))
        };
        let list = |name: &str| match field(name)? {
            Value::List(items) => Ok(items.as_slice()),
            _ => Err(format!("'{name}' must be a list")),
        };
        let variant = field("variant")?.text().ok_or("'variant' must be text")?;
        if variant != "NT" {
            return Err(format!(
                "The variant is '{}', and only 'NT' (no-limit Hold'em) is played",
                excerpt(variant)
            ));
        }

        let mut stacks = Vec::new();
        for stack in list("starting_stacks")? {
            let is_unknown = matches!(stack, Value::Number(number) if number == "inf" || number == "+inf");
            stacks.push(if is_unknown { None } else { Some(positive("starting_stacks", stack)?) });
        }
        if !(2..=MOST_PLAYERS).contains(&stacks.len()) {
            return Err(format!(
                "'starting_stacks' must have 2 to {MOST_PLAYERS} players, not {}",
                stacks.len()
            ));
        }
        let by_player = |name: &str| {
            let mut amounts = Vec::new();
            for value in list(name)? {
                amounts.push(amount(name, value)?);
            }
            if amounts.len() == stacks.len() {
                Ok(amounts)
            } else {
                Err(format!("'{name}' has {} amounts for {} players", amounts.len(), stacks.len()))
            }
        };
        let mut actions = Vec::new();
        for action in list("actions")? {
            actions.push(action.text().ok_or("Each of 'actions' must be text")?.into());
        }
        let &Value::Bool(trim_antes) = field("ante_trimming_status").unwrap_or(&Value::Bool(false)) else {
            return Err("'ante_trimming_status' must be true or false".into());
        };
        let name = |place: usize| {
            let given = list("players")
                .ok()
                .and_then(|names| names.get(place)?.text())
                .map(str::trim)
                .filter(|name| !name.is_empty());
            given.map_or_else(|| format!("Player {}", place + 1), excerpt)
        };
        Ok(Fields {
            antes: by_player("antes")?,
            blinds: by_player("blinds_or_straddles")?,
            min_bet: positive("min_bet", field("min_bet")?)?,
            names: (0..stacks.len()).map(name).collect(),
            trim_antes,
            actions,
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

fn amount(name: &str, value: &Value) -> Result<Cents, String> {
    let read = match value {
        Value::Number(number) => Cents::read(number),
        _ => Err("An amount must be a decimal number".into()),
    };
    read.map_err(|cause| format!("{cause}, in '{name}'"))
}

fn positive(name: &str, value: &Value) -> Result<Cents, String> {
    Some(amount(name, value)?).filter(|amount| amount.0 > 0).ok_or(format!("'{name}' must be above zero"))
}

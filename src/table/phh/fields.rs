//! A hand's fields. Those that the rules do not need are ignored.

use toml::de::{DeTable, DeValue};

use super::amount::{Cents, UNKNOWN_STACK, Units};
use super::bundle::Section;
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
        let document = DeTable::parse(section.text).map_err(|error| {
            let before = section.text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = section.first_line + before.filter(|&byte| byte == b'\n').count();
            format!("Line {line} is not valid TOML: {}", error.message().replace('\n', " "))
        })?;
        let document = document.get_ref();
        let named = section.name.and_then(|_| document.values().next()?.get_ref().as_table());
        Fields::from_table(named.unwrap_or(document))
    }

    fn from_table(table: &DeTable) -> Result<Fields, String> {
        let field =
            |name: &str| table.get(name).map(|value| value.get_ref()).ok_or(format!("'{name}' is missing"));
        let list = |name: &str| {
            let items = field(name)?.as_array().ok_or(format!("'{name}' must be a list"))?;
            Ok::<_, String>(items.iter().map(|item| item.get_ref()))
        };
        match field("variant")?.as_str().ok_or("'variant' must be text")? {
            "NT" => {}
            other => {
                return Err(format!(
                    "The variant is '{}', and only 'NT' (no-limit Hold'em) is played",
                    excerpt(other)
                ));
            }
        }

        let stack = |value: &DeValue| match value.as_float() {
            Some(float) if float.as_str().trim_start_matches('+') == "inf" => Ok(None),
            _ => positive("starting_stacks", value).map(Some),
        };
        let stacks: Vec<Option<Cents>> = list("starting_stacks")?.map(stack).collect::<Result<_, _>>()?;
        if !(2..=MOST_PLAYERS).contains(&stacks.len()) {
            return Err(format!(
                "'starting_stacks' must have 2 to {MOST_PLAYERS} players, not {}",
                stacks.len()
            ));
        }
        let by_player = |name: &str| {
            let amounts: Vec<Cents> =
                list(name)?.map(|value| amount(name, value)).collect::<Result<_, _>>()?;
            if amounts.len() == stacks.len() {
                Ok(amounts)
            } else {
                Err(format!("'{name}' has {} amounts for {} players", amounts.len(), stacks.len()))
            }
        };
        let actions = list("actions")?.map(|action| action.as_str().map(String::from));
        let trimming = field("ante_trimming_status").map_or(Some(false), DeValue::as_bool);
        let names: Vec<&DeValue> = list("players").into_iter().flatten().collect();
        let name = |place: usize| {
            let given = names
                .get(place)
                .and_then(|name| name.as_str())
                .map(str::trim)
                .filter(|name| !name.is_empty());
            given.map_or_else(|| format!("Player {}", place + 1), excerpt)
        };
        Ok(Fields {
            names: (0..stacks.len()).map(name).collect(),
            antes: by_player("antes")?,
            blinds: by_player("blinds_or_straddles")?,
            min_bet: positive("min_bet", field("min_bet")?)?,
            trim_antes: trimming.ok_or("'ante_trimming_status' must be true or false")?,
            actions: actions.collect::<Option<_>>().ok_or("Each of 'actions' must be text")?,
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

fn amount(name: &str, value: &DeValue) -> Result<Cents, String> {
    let read = match value {
        DeValue::Integer(whole) if whole.radix() == 10 => Cents::read(whole.as_str()),
        DeValue::Float(float) => Cents::read(float.as_str()),
        _ => Err("An amount must be a decimal number".into()),
    };
    read.map_err(|cause| format!("{cause}, in '{name}'"))
}

fn positive(name: &str, value: &DeValue) -> Result<Cents, String> {
    Some(amount(name, value)?).filter(|amount| amount.0 > 0).ok_or(format!("'{name}' must be above zero"))
}

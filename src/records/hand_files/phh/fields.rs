//! A hand's fields. Those that the rules do not need are ignored.

use chrono::NaiveDate;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::engine::holdem::Setup;
use crate::engine::{Card, Chips, Seat};
use crate::records::excerpt;
use crate::records::hand_files::amount::Cents;
use crate::records::hand_files::{Cause, Kind, Money, Source, UNKNOWN_STACK, Units};

/// As many as one pack can serve, with a board and its burnt cards.
const MOST_PLAYERS: usize = 22;

/// An amount, and whether it has a minus sign.
type Signed = (Cents, bool);

pub struct Fields {
    antes: Vec<Cents>,
    /// A negative blind is a newcomer's post.
    blinds: Vec<Signed>,
    min_bet: Cents,
    /// A stack is `None` where the file says `inf`.
    stacks: Vec<Option<Cents>>,
    trim_antes: bool,
    /// Our own export of a site's hand says so, since PHH would refuse some of what a site allows.
    as_recorded: bool,
    winnings: Option<Vec<Cents>>,
    /// The format has no field for a cap, a bounty or a cash-out, so our own exports add these three.
    reserves: Option<Vec<Cents>>,
    bounties: Option<Vec<Signed>>,
    pub is_paid_apart: bool,
    /// Nor has it one for the board of a second run.
    pub second_board: Option<Vec<Card>>,
    /// Its blinds are left for the rules to work out.
    pub source: Source,
    /// The player whose history this is, if the hand is our own export.
    pub owner: Option<Seat>,
    pub actions: Vec<String>,
    /// Each player's name, where the file gives one.
    pub names: Vec<Option<String>>,
}

impl Fields {
    pub fn read(text: &str, is_in_bundle: bool, first_line: usize) -> Result<Fields, Cause> {
        let document = parse(text, first_line)?;
        // In a bundle, the fields are in the one table that the section's header opens.
        let named =
            document.values().next().filter(|_| is_in_bundle).and_then(|hand| hand.get_ref().as_table());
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
        let one_each = |field: &'static str| match list(field)? {
            values if values.len() == players => Ok(values.into_iter()),
            values => Err(Cause::ListLength { field, amounts: values.len(), players }),
        };
        let by_player =
            |field| one_each(field)?.map(|value| amount(field, value)).collect::<Result<Vec<_>, _>>();
        let with_signs =
            |field| one_each(field)?.map(|value| signed(field, value)).collect::<Result<Vec<_>, _>>();
        let actions = list("actions")?.into_iter().map(|action| action.as_str().map(String::from));
        let trim_antes = field("ante_trimming_status").map_or(Some(false), DeValue::as_bool);
        let is_set = |name| field(name).is_ok_and(|value| value.as_bool() == Some(true));
        let names = list("players").unwrap_or_default();
        let name =
            |place: usize| Some(excerpt(names.get(place)?.as_str()?.trim())).filter(|name| !name.is_empty());
        let words = |name| Some(excerpt(field(name).ok()?.as_str()?.trim())).filter(|text| !text.is_empty());
        let number = |name| digits(name, field(name).ok()?).ok()?.parse::<u16>().ok();
        let date = || {
            NaiveDate::from_ymd_opt(number("year")?.into(), number("month")?.into(), number("day")?.into())
        };
        let money = match is_set("_tournament") || field("level").is_ok() {
            true => Money::TournamentChips,
            false => words("currency").and_then(|code| Money::of_code(&code)).unwrap_or_default(),
        };
        let source = Source {
            place: words("venue").or_else(|| words("event")),
            id: words("_id"),
            number: field("hand").ok().and_then(|value| digits("hand", value).ok()?.parse().ok()),
            date: date(),
            time: field("time")
                .ok()
                .and_then(DeValue::as_datetime)
                .and_then(|time| time.to_string().parse().ok()),
            is_utc: words("time_zone").is_some_and(|zone| zone == "UTC"),
            money,
            ..Source::default()
        };
        Ok(Fields {
            source,
            owner: Seat::all(players).find(|seat| number("_owner") == Some(u16::from(seat.0) + 1)),
            actions: actions.collect::<Option<_>>().ok_or(Cause::WrongKind("actions", Kind::ListOfText))?,
            trim_antes: trim_antes.ok_or(Cause::WrongKind("ante_trimming_status", Kind::TrueOrFalse))?,
            as_recorded: is_set("_as_recorded"),
            antes: by_player("antes")?,
            blinds: with_signs("blinds_or_straddles")?,
            winnings: by_player("winnings").ok(),
            reserves: by_player("_beyond_the_cap").ok(),
            bounties: with_signs("_bounties").ok(),
            is_paid_apart: is_set("_cashed_out"),
            second_board: words("_second_board")
                .and_then(|cards| super::action::cards(&[&cards]).ok()?.into_iter().collect()),
            min_bet: positive("min_bet", field("min_bet")?)?,
            names: (0..players).map(name).collect(),
            stacks,
        })
    }

    pub fn amounts(&self) -> impl Iterator<Item = Cents> {
        self.antes
            .iter()
            .chain(self.blinds.iter().chain(self.bounties.iter().flatten()).map(|(amount, _)| amount))
            .chain(self.winnings.iter().chain(&self.reserves).flatten())
            .chain(self.stacks.iter().flatten())
            .copied()
            .chain([self.min_bet])
    }

    pub fn winnings(&self, units: Units) -> Option<Vec<Chips>> {
        Some(self.winnings.as_ref()?.iter().map(|&amount| units.chips(amount)).collect())
    }

    /// Each seat's chips beyond a cap, and its bounties.
    pub fn outside_the_pot(&self, units: Units) -> (Vec<Chips>, Vec<i64>) {
        let reserve = |seat: usize| self.reserves.as_ref().map_or(Chips::ZERO, |all| units.chips(all[seat]));
        let bounty = |seat: usize| match self.bounties.as_ref().map(|all| all[seat]) {
            Some((amount, is_lost)) => units.chips(amount).0 as i64 * if is_lost { -1 } else { 1 },
            None => 0,
        };
        (0..self.stacks.len()).map(|seat| (reserve(seat), bounty(seat))).unzip()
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
        let blinds = |posted: bool| -> Vec<Cents> {
            self.blinds
                .iter()
                .map(|&(amount, is_post)| if is_post == posted { amount } else { Cents(0) })
                .collect()
        };
        Setup {
            stacks: self
                .stacks
                .iter()
                .map(|stack| stack.map_or(UNKNOWN_STACK, |stack| units.chips(stack)))
                .collect(),
            antes: by_seat(&self.antes),
            blinds: by_seat(&blinds(false)),
            posts: by_seat(&blinds(true)),
            min_bet: units.chips(self.min_bet),
            button: Seat(self.stacks.len() as u8 - 1),
            trim_antes: self.trim_antes,
            as_recorded: self.as_recorded,
        }
    }
}

/// The document tree keeps each number as it was written, where serde would round it to a float.
fn parse(text: &str, first_line: usize) -> Result<DeTable<'_>, Cause> {
    DeTable::parse(text).map(Spanned::into_inner).map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let place = before.filter(|&byte| byte == b'\n').count();
        let line = text.lines().nth(place).or(text.lines().last()).unwrap_or_default();
        Cause::InvalidToml { line: first_line + place, text: excerpt(line.trim()) }
    })
}

fn digits<'a>(field: &'static str, value: &'a DeValue) -> Result<&'a str, Cause> {
    match value {
        DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str()),
        DeValue::Float(number) => Ok(number.as_str()),
        _ => Err(Cause::WrongKind(field, Kind::Decimal)),
    }
}

fn amount(field: &'static str, value: &DeValue) -> Result<Cents, Cause> {
    Cents::read(digits(field, value)?, Some(field))
}

fn signed(field: &'static str, value: &DeValue) -> Result<Signed, Cause> {
    let digits = digits(field, value)?;
    Ok((Cents::read(digits.trim_start_matches('-'), Some(field))?, digits.starts_with('-')))
}

fn positive(field: &'static str, value: &DeValue) -> Result<Cents, Cause> {
    Some(amount(field, value)?).filter(|amount| amount.0 > 0).ok_or(Cause::WrongKind(field, Kind::AboveZero))
}

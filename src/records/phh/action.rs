//! One line of a hand's `actions`.

use super::amount::{Cents, Units};
use super::error::Cause;
use crate::engine::holdem::Action;
use crate::engine::{Card, Seat};

fn words(text: &str) -> Vec<&str> {
    text.split('#').next().unwrap_or_default().split_whitespace().collect()
}

/// The amount that this action bets, if it does and it can be read.
pub fn amount(text: &str) -> Option<Cents> {
    if let [_, "cbr", amount] = words(text)[..] { Cents::read(amount, None).ok() } else { None }
}

/// Reads one action. A line that is empty or only commentary holds none.
pub fn read(text: &str, units: Units) -> Result<Option<Action>, Cause> {
    Ok(Some(match words(text)[..] {
        [] => return Ok(None),
        ["d", "dh", player, ref dealt @ ..] => Action::DealHole(seat(player)?, cards(dealt)?),
        ["d", "db", ref dealt @ ..] => Action::DealBoard(cards(dealt)?),
        [player, "f"] => Action::Fold(seat(player)?),
        [player, "cc"] => Action::CheckOrCall(seat(player)?),
        [player, "cbr", amount] => Action::RaiseTo(seat(player)?, units.chips(Cents::read(amount, None)?)),
        [player, "sm"] => Action::Muck(seat(player)?),
        [player, "sm", "-"] => Action::Show(seat(player)?, Vec::new()),
        [player, "sm", ref shown @ ..] => Action::Show(seat(player)?, cards(shown)?),
        _ => return Err(Cause::UnknownAction),
    }))
}

fn seat(player: &str) -> Result<Seat, Cause> {
    let number = player.strip_prefix('p').and_then(|number| number.parse::<u8>().ok()?.checked_sub(1));
    number.map(Seat).ok_or_else(|| Cause::NotAPlayer(player.into()))
}

fn cards(words: &[&str]) -> Result<Vec<Option<Card>>, Cause> {
    let letters: Vec<char> = words.concat().replace("10", "T").chars().collect();
    let card = |pair: &[char]| match pair {
        ['?', '?'] => Ok(None),
        _ => String::from_iter(pair).parse().map(Some).map_err(|_| Cause::NotACard(String::from_iter(pair))),
    };
    letters.chunks(2).map(card).collect()
}

//! One line of a hand's `actions`.

use crate::engine::holdem::Action;
use crate::engine::{Card, Seat};
use crate::records::hand_files::amount::Cents;
use crate::records::hand_files::{Cause, Units};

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

pub fn seat_dealt_known_cards(action: &Action) -> Option<Seat> {
    let Action::DealHole(seat, cards) = action else { return None };
    cards.iter().all(Option::is_some).then_some(*seat)
}

/// Writes one action. `number` gives a seat's place in the file's lists, from 1.
pub fn write(action: &Action, units: Units, number: impl Fn(Seat) -> usize) -> String {
    let run_together = |cards: &[Option<Card>]| -> String {
        cards.iter().map(|card| card.map_or("??".into(), |card| card.to_string())).collect()
    };
    match action {
        Action::DealHole(seat, cards) => format!("d dh p{} {}", number(*seat), run_together(cards)),
        Action::DealBoard(cards) => format!("d db {}", run_together(cards)),
        Action::Fold(seat) => format!("p{} f", number(*seat)),
        Action::CheckOrCall(seat) => format!("p{} cc", number(*seat)),
        Action::RaiseTo(seat, amount) => format!("p{} cbr {}", number(*seat), units.write(*amount)),
        Action::Show(seat, cards) if cards.is_empty() => format!("p{} sm -", number(*seat)),
        Action::Show(seat, cards) => format!("p{} sm {}", number(*seat), run_together(cards)),
        Action::Muck(seat) => format!("p{} sm", number(*seat)),
    }
}

fn seat(player: &str) -> Result<Seat, Cause> {
    let number = player.strip_prefix('p').and_then(|number| number.parse::<u8>().ok()?.checked_sub(1));
    number.map(Seat).ok_or_else(|| Cause::NotAPlayer(player.into()))
}

pub fn cards(words: &[&str]) -> Result<Vec<Option<Card>>, Cause> {
    let letters: Vec<char> = words.concat().replace("10", "T").chars().collect();
    let card = |pair: &[char]| match pair {
        ['?', '?'] => Ok(None),
        _ => String::from_iter(pair).parse().map(Some).map_err(|_| Cause::NotACard(String::from_iter(pair))),
    };
    letters.chunks(2).map(card).collect()
}

//! A deal as a piece of an address: the format, a dot, then in base64url a checksum, the hand's key and
//! the table as it stood before the hand.

use super::json::Json;
use super::save::damaged;
use super::{GameId, Hosted, SaveError};
use crate::engine::bourre::Bourre;
use crate::engine::holdem::Holdem;
use crate::engine::{Input, Seat, Secret};

const FORMAT: u32 = 1;
/// Bytes of it. Without one, a mistyped link would quietly be some other deal.
const CHECKSUM: usize = 4;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The same bits in groups of another size, with zeros to fill the last.
fn regroup(groups: &[u8], from: usize, to: usize) -> Vec<u8> {
    let bit =
        |place: usize| groups.get(place / from).map_or(0, |group| group >> (from - 1 - place % from) & 1);
    let group = |number: usize| (number * to..).take(to).fold(0, |group, place| group << 1 | bit(place));
    (0..(groups.len() * from).div_ceil(to)).map(group).collect()
}

fn to_base64(bytes: &[u8]) -> String {
    regroup(bytes, 8, 6).into_iter().map(|digit| char::from(DIGITS[usize::from(digit)])).collect()
}

fn from_base64(text: &str) -> Option<Vec<u8>> {
    let digits: Vec<u8> = text
        .bytes()
        .map_while(|letter| DIGITS.iter().position(|&digit| digit == letter))
        .map(|digit| digit as u8)
        .collect();
    let mut bytes = regroup(&digits, 6, 8);
    bytes.truncate(digits.len() * 6 / 8);
    (to_base64(&bytes) == text).then_some(bytes)
}

pub(super) fn write(key: Secret, checkpoint: &str) -> String {
    let body = [&key.0, checkpoint.as_bytes()].concat();
    format!("{FORMAT}.{}", to_base64(&[&Secret::hash(&[&body]).0[..CHECKSUM], &body].concat()))
}

fn unpack(text: &str) -> Result<(Secret, String), SaveError> {
    let garbled = || damaged("it is cut short or mistyped");
    let (format, payload) = text.split_once('.').ok_or_else(garbled)?;
    match format.parse() {
        Ok(FORMAT) => {}
        Ok(format) if format > FORMAT => return Err(SaveError::Newer { format, ours: FORMAT }),
        _ => return Err(garbled()),
    }
    let bytes = from_base64(payload).ok_or_else(garbled)?;
    let (checksum, body) = bytes.split_at_checked(CHECKSUM).ok_or_else(garbled)?;
    let whole = body.split_first_chunk().filter(|_| Secret::hash(&[body]).0.starts_with(checksum));
    whole
        .map(|(key, checkpoint)| (Secret(*key), String::from_utf8_lossy(checkpoint).into()))
        .ok_or_else(garbled)
}

/// The hand's key, and a game that is ready to deal it.
pub(super) fn read<G: Hosted>(text: &str) -> Result<(Secret, G), SaveError> {
    let (key, checkpoint) = unpack(text)?;
    let game = G::read_checkpoint(&Json::read(&checkpoint)?)?;
    let can_deal =
        G::read_move("deal").is_some_and(|deal| game.clone().apply(&Input::Move(Seat(0), deal)).is_ok());
    if can_deal { Ok((key, game)) } else { Err(damaged("its table is not ready to deal")) }
}

pub(super) fn check(game: GameId, text: &str) -> Result<(), SaveError> {
    match game {
        GameId::Bourre => read::<Bourre>(text).map(drop),
        GameId::Holdem => read::<Holdem>(text).map(drop),
        GameId::War => Err(damaged("it belongs to another game")),
    }
}

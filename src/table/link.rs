//! A deal as a piece of an address: the format, a dot, then in base64url a checksum, the hand's key and
//! the table as it stood before the hand.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::save::damaged;
use super::{GameId, Hosted, SaveError};
use crate::engine::bourre::Bourre;
use crate::engine::holdem::Holdem;
use crate::engine::{Input, Seat, Secret};

const FORMAT: u32 = 1;
/// Bytes of it. Without one, a mistyped link would quietly be some other deal.
const CHECKSUM: usize = 4;

pub(super) fn write(key: Secret, checkpoint: &str) -> String {
    let body = [&key.0, checkpoint.as_bytes()].concat();
    format!("{FORMAT}.{}", URL_SAFE_NO_PAD.encode([&Secret::hash(&[&body]).0[..CHECKSUM], &body].concat()))
}

fn unpack(text: &str) -> Result<(Secret, String), SaveError> {
    let garbled = || damaged("it is cut short or mistyped");
    let (format, payload) = text.split_once('.').ok_or_else(garbled)?;
    match format.parse() {
        Ok(FORMAT) => {}
        Ok(format) if format > FORMAT => return Err(SaveError::Newer { format, ours: FORMAT }),
        _ => return Err(garbled()),
    }
    let bytes = URL_SAFE_NO_PAD.decode(payload).map_err(|_| garbled())?;
    let (checksum, body) = bytes.split_at_checked(CHECKSUM).ok_or_else(garbled)?;
    let whole = body.split_first_chunk().filter(|_| Secret::hash(&[body]).0.starts_with(checksum));
    whole
        .map(|(key, checkpoint)| (Secret(*key), String::from_utf8_lossy(checkpoint).into()))
        .ok_or_else(garbled)
}

/// The hand's key, and a game that is ready to deal it.
pub(super) fn read<G: Hosted>(text: &str) -> Result<(Secret, G), SaveError> {
    let (key, checkpoint) = unpack(text)?;
    let game = G::read_checkpoint(&checkpoint)?;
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

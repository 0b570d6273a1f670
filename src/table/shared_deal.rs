//! One hand as the value of a `deal` option: the format, a dot, and then in base64url a checksum, the
//! hand's key and the table as it stood before the hand.
//!
//! This is in `table`, and not in `records`, because a save holds its table's options, and a shared deal is one
//! of those.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::{Damage, Hosted, Opponents, Person, SaveError, wire};
use crate::engine::{Input, Level, Secret};

const FORMAT: u32 = 1;
/// Without a checksum, a mistyped link would quietly be some other deal.
const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedDeal {
    pub(super) key: Secret,
    /// The checkpoint stays as JSON until a table opens it, so that reading an address needs no game's code.
    checkpoint: String,
}

impl SharedDeal {
    /// The deal that `key` shuffles at this table. The Experts' notes on the player are left out.
    pub fn new<G: Hosted>(key: Secret, before: &G, level: Level) -> SharedDeal {
        let opponents = Opponents::at_level(level);
        SharedDeal { key, checkpoint: wire::write(&before.checkpoint(&opponents)) }
    }

    pub fn encode(&self) -> String {
        let body = [&self.key.0, self.checkpoint.as_bytes()].concat();
        let checksum = &Secret::hash(&[&body]).0[..CHECKSUM_BYTES];
        format!("{FORMAT}.{}", URL_SAFE_NO_PAD.encode([checksum, &body].concat()))
    }

    pub fn decode(text: &str) -> Result<SharedDeal, SaveError> {
        let (format, payload) = text.split_once('.').ok_or(Damage::MistypedLink)?;
        wire::check_format(format.parse().map_err(|_| Damage::MistypedLink)?, FORMAT)?;
        let bytes = URL_SAFE_NO_PAD.decode(payload).map_err(|_| Damage::MistypedLink)?;
        let (checksum, body) = bytes.split_at_checked(CHECKSUM_BYTES).ok_or(Damage::MistypedLink)?;
        let whole = body.split_first_chunk().filter(|_| Secret::hash(&[body]).0.starts_with(checksum));
        let (key, checkpoint) = whole.ok_or(Damage::MistypedLink)?;
        Ok(SharedDeal { key: Secret(*key), checkpoint: String::from_utf8_lossy(checkpoint).into() })
    }

    /// A game that is ready to deal this hand, and its opponents.
    pub fn open<G: Hosted>(&self) -> Result<(G, Opponents), SaveError> {
        // The checksum has held, so a checkpoint of another shape is another game's.
        let checkpoint = serde_json::from_str(&self.checkpoint).map_err(|_| Damage::OtherGame)?;
        let (game, opponents) = G::from_checkpoint(checkpoint)?;
        // Whoever opens a link plays it alone.
        let [(seat, _)] = Person::alone();
        let deals = |choice| game.clone().apply(&Input::Move(seat, choice)).is_ok();
        if G::dealing_move(&game.view(seat)).is_some_and(deals) {
            Ok((game, opponents))
        } else {
            Err(Damage::NotReadyToDeal.into())
        }
    }
}

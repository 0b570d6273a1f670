//! A hand from a table for friends, as one player saw it. It holds no key and no deck, and so no card that
//! they were not shown.
//!
//! Such a hand has no deck to be played again from, so a change to a view's fields must keep its fixture
//! opening.

use json_patch::Patch;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Replay;
use crate::table::{Damage, Frame, Hosted, SaveError, Seating, Status, Timestamp, wire};

const FORMAT: u32 = 1;
const KIND: &str = "seen";

/// Each view is stored as its difference from the one before, which makes a hand a tenth of the size.
#[derive(Serialize, Deserialize)]
struct SeenHandV1 {
    kind: String,
    format: u32,
    game: String,
    at: u64,
    number: u32,
    net: i64,
    fingerprint: Option<String>,
    seating: Value,
    steps: Vec<(Value, Patch)>,
}

pub struct SeenHand<G: Hosted> {
    pub at: Timestamp,
    pub number: u32,
    pub net: i64,
    pub seating: Seating,
    /// There is at least one.
    pub frames: Vec<Frame<G>>,
}

/// Whether a stored hand is of this kind, and not a [`Record`](super::Record).
pub fn is_seen_hand(text: &str) -> bool {
    text.starts_with(&format!(r#"{{"kind":"{KIND}""#))
}

impl<G: Hosted> SeenHand<G> {
    pub fn write(&self) -> String {
        let mut last = Value::Null;
        let step = |frame: &Frame<G>| {
            let view = json!(frame.view);
            let patch = json_patch::diff(&last, &view);
            last = view;
            (json!(frame.event), patch)
        };
        wire::write(&SeenHandV1 {
            kind: KIND.into(),
            format: FORMAT,
            game: G::ID.slug().into(),
            at: self.at.0,
            number: self.number,
            net: self.net,
            fingerprint: self.fingerprint(),
            seating: json!(self.seating),
            steps: self.frames.iter().map(step).collect(),
        })
    }

    pub fn read(text: &str) -> Result<SeenHand<G>, SaveError> {
        let stored: SeenHandV1 = wire::read_versioned(text, FORMAT)?;
        if stored.game != G::ID.slug() {
            return Err(Damage::OtherGame.into());
        }
        let (at, seating) = (Timestamp(stored.at), serde_json::from_value::<Seating>(stored.seating)?);
        let (mut view, mut frames) = (Value::Null, Vec::new());
        for (seq, (event, patch)) in (0..).zip(stored.steps) {
            let unreadable = Damage::UnreadableStep(frames.len() + 1);
            json_patch::patch(&mut view, &patch).or(Err(unreadable))?;
            let status = Status { fingerprint: stored.fingerprint.clone(), ..Status::default() };
            let (event, view) = (serde_json::from_value(event)?, serde_json::from_value(view.clone())?);
            frames.push(Frame { seq, at, event, view, status });
        }
        if !frames.last().and_then(|last: &Frame<G>| last.event.as_ref()).is_some_and(G::ends_hand) {
            return Err(Damage::UnfinishedHand.into());
        }
        Ok(SeenHand { at, number: stored.number, net: stored.net, seating, frames })
    }

    pub fn fingerprint(&self) -> Option<String> {
        self.frames.last()?.status.fingerprint.clone()
    }

    pub fn replay(self) -> Replay<G> {
        Replay { seating: self.seating, frames: self.frames, revealed: Vec::new(), hints: Vec::new() }
    }
}

//! The hands of a table that ends after a set number of them: a daily table, a night on the Circuit, or a
//! game under such house rules. They are kept beside its save, since the history gives up its oldest hands.

use serde::{Deserialize, Serialize};

use super::{Record, Scorecard, StorageError, Store, daily};
use crate::table::{Coach, FinishedHand, GameId, Hosted, Origin, Update, VenueId, wire};

const FORMAT: u32 = 1;
const SUFFIX: &str = ":night";

/// Format 1 of a night.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Night {
    format: u32,
    /// The record of each hand, in order.
    hands: Vec<String>,
    /// Whether hints were taken in hands that do not say so themselves, since an earlier release stored them.
    #[serde(default)]
    pub took_hints: bool,
    /// An earlier release marked a night as counted by storing par for each hand.
    #[serde(default)]
    pars: Vec<i64>,
    /// The scorecard in its stored form, once the night has been counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scorecard: Option<String>,
    /// The night's length and each seat's winnings, from its last hand until it has been counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uncounted: Option<(u32, Vec<i64>)>,
}

pub(super) fn key(slot: &str) -> String {
    format!("{slot}{SUFFIX}")
}

/// The slot of the table whose night has this key.
pub(super) fn slot_of(key: &str) -> Option<&str> {
    key.strip_suffix(SUFFIX)
}

impl Night {
    /// The night at the table in this slot. One that is missing or damaged has no hands.
    pub fn read(store: &dyn Store, slot: &str) -> Night {
        store.read(&key(slot)).and_then(|text| wire::read_versioned(&text, FORMAT).ok()).unwrap_or_default()
    }

    pub fn change(
        store: &mut dyn Store,
        slot: &str,
        change: impl FnOnce(&mut Night),
    ) -> Result<(), StorageError> {
        let mut night = Night { format: FORMAT, ..Night::read(store, slot) };
        change(&mut night);
        store.write(&key(slot), &wire::write(&night))
    }

    /// Keeps the night in step with its table.
    pub fn follow<G: Hosted>(
        store: &mut dyn Store,
        slot: &str,
        update: &Update<G>,
    ) -> Result<(), StorageError> {
        let latest = match update {
            Update::Frame(frame) => Some(frame),
            Update::Skipped(frames) => frames.last(),
            _ => None,
        };
        if let Some(ending) =
            latest.and_then(|frame| frame.status.length.zip(frame.status.final_winnings.clone()))
        {
            return Night::change(store, slot, |night| night.uncounted = Some(ending));
        }
        match update {
            Update::Opened { frames, .. }
                if frames.iter().all(|frame| frame.status.fingerprint.is_none()) =>
            {
                store.remove(&key(slot));
                Ok(())
            }
            Update::HandFinished(FinishedHand {
                number_in_night: Some(number),
                record: Some(record),
                ..
            }) => {
                Night::change(store, slot, |night| {
                    // A hand is finished a second time if the page closes before its table is saved.
                    night.hands.truncate(number.saturating_sub(1) as usize);
                    night.hands.push(record.clone());
                })
            }
            _ => Ok(()),
        }
    }

    /// This game's daily tables and nights on the Circuit that have ended, and were left before they were counted.
    pub fn all_uncounted(store: &dyn Store, game: GameId) -> Vec<(Origin, u32, Vec<i64>)> {
        let dailies = daily::finished_dates(store, game).into_iter().map(Origin::Daily);
        let uncounted = |origin: Origin| {
            Night::read(store, &origin.slot(game))
                .uncounted
                .map(|(length, winnings)| (origin, length, winnings))
        };
        VenueId::all().map(Origin::Venue).chain(dailies).filter_map(uncounted).collect()
    }

    /// Notes that the night's result has been stored.
    pub fn mark_counted(&mut self, scorecard: Option<&Scorecard>) {
        (self.scorecard, self.uncounted) = (scorecard.map(wire::write), None);
    }

    pub fn is_counted(&self) -> bool {
        self.scorecard.is_some() || !self.pars.is_empty()
    }

    pub fn scorecard(&self) -> Option<Scorecard> {
        serde_json::from_str(self.scorecard.as_ref()?).ok()
    }

    /// Every hand of a night of this length, unless any is missing.
    pub fn records<G: Coach>(&self, length: u32) -> Option<Vec<Record<G>>> {
        let records: Vec<Record<G>> =
            self.hands.iter().map(|text| Record::read(text).ok()).collect::<Option<_>>()?;
        records.iter().map(|record| record.end.hand_number()).eq(1..=length).then_some(records)
    }

    pub fn latest<G: Coach>(&self) -> Option<Record<G>> {
        Record::read(self.hands.last()?).ok()
    }

    /// The record of the hand at this place, as it is stored.
    pub fn hand(&self, place: usize) -> Option<&str> {
        self.hands.get(place).map(String::as_str)
    }
}

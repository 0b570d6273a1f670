//! A save's long fields seldom change, so they are stored apart, and a move does not write them again.

use std::collections::BTreeMap;
use std::mem;

use super::standings::SeasonV2;
use crate::table::friends::FriendsTable;
use crate::table::{HandId, Hosted, wire};

/// What is to be stored, all at once, before anyone is told of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// A JSON object with the rest of the save.
    pub core: String,
    /// The name and the JSON of each long field that has changed.
    pub fields: BTreeMap<String, String>,
}

impl Changes {
    /// The whole save, given the latest of every field.
    pub fn joined(&self) -> String {
        let fields: String = self.fields.iter().map(|(name, json)| format!(r#","{name}":{json}"#)).collect();
        self.core.strip_suffix('}').map_or_else(|| self.core.clone(), |start| format!("{start}{fields}}}"))
    }
}

/// Enough about each long field, as it was last stored, to tell whether it has changed.
#[derive(Default)]
pub(in crate::table::friends) struct Stored {
    /// The latest hand, and how many copies of any hand are owed.
    past_hands: Option<(Option<HandId>, usize)>,
    /// The number of the latest entry.
    log: Option<Option<u32>>,
    /// The number of the latest game, and how many totals there are.
    season: Option<(u32, usize)>,
}

impl<G: Hosted> FriendsTable<G> {
    pub fn take_changes(&mut self) -> Option<Changes> {
        mem::take(&mut self.group.is_unsaved).then(|| {
            let mut stored = mem::take(&mut self.group.stored);
            let changes = self.changes_since(&mut stored);
            self.group.stored = stored;
            changes
        })
    }

    /// All of the table.
    pub fn save(&self) -> Changes {
        self.changes_since(&mut Stored::default())
    }

    fn changes_since(&self, stored: &mut Stored) -> Changes {
        fn is_new<T: PartialEq>(stored: &mut Option<T>, now: T) -> bool {
            stored.replace(now) != *stored
        }
        let (hands, log, season) = (&self.group.past_hands, &self.group.log.entries, &self.group.season);
        let owed = (hands.last().map(|hand| hand.id.clone()), hands.iter().map(|it| it.owed_to.len()).sum());
        let fields = [
            ("past_hands", is_new(&mut stored.past_hands, owed).then(|| wire::write(hands))),
            ("log", is_new(&mut stored.log, log.back().map(|entry| entry.number)).then(|| wire::write(log))),
            (
                "season",
                is_new(&mut stored.season, (season.latest(), season.totals.len()))
                    .then(|| wire::write(&SeasonV2::from(season))),
            ),
        ];
        let fields = fields.into_iter().filter_map(|(name, json)| Some((name.into(), json?))).collect();
        Changes { core: self.core(), fields }
    }
}

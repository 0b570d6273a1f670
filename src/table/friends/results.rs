//! The end of a game.

use std::cmp::Reverse;

use super::state::Phase;
use super::{FriendsTable, Placing, Results, Shared};
use crate::engine::{Purse, Secret, Turn};
use crate::table::Occupant;

impl Results {
    /// The list is empty unless the `last` secret is to be shown.
    pub(super) fn list_secrets(earlier: &[(u32, Secret)], last: Option<Secret>) -> Vec<(u32, Secret)> {
        last.map_or_else(Vec::new, |last| [earlier, &[(u32::MAX, last)]].concat())
    }

    /// The key that shuffled this hand, if the host chose to show them.
    pub fn key_of(&self, hand: u32) -> Option<Secret> {
        self.secrets.iter().find(|&&(last, _)| hand <= last).map(|(_, secret)| secret.hand_key(hand))
    }
}

impl<G: Shared> FriendsTable<G> {
    pub(super) fn is_in_a_hand(&self) -> bool {
        self.table().is_some_and(|table| {
            !(table.inputs.is_empty()
                || table.hand_is_over
                || table.game.may_reseat()
                || table.game.turn() == Turn::Open)
        })
    }

    pub(super) fn may_call_off(&self) -> bool {
        self.table().is_some_and(|table| table.game.may_call_off())
    }

    /// Ends the game with its standings. A hand that is still being played is called off.
    pub(super) fn end(&mut self) {
        let Some(table) = self.table() else { return };
        let is_called_off = self.is_in_a_hand();
        let game = if is_called_off { &table.start.0 } else { &table.game };
        let gone = |occupant, purse: Purse| (occupant, (purse.net(), purse.net()));
        let level = self.setup.terms.bots.unwrap_or_default();
        let people = self
            .members
            .iter()
            .filter_map(|member| Some(gone(Occupant::Person(member.person.clone()), member.purse?)));
        let regulars = self
            .regulars_gone
            .iter()
            .map(|&(regular, purse)| gone(Occupant::Bot { character: Some(regular), level }, purse));
        let seated = table.roster.occupants().into_iter().zip(game.scores());
        let mut all: Vec<_> = seated
            .filter(|(occupant, _)| *occupant != Occupant::Nobody)
            .chain(people)
            .chain(regulars)
            .collect();
        all.sort_by_key(|&(_, (rank, _))| Reverse(rank));
        let placing = |(occupant, (rank, score)): &(Occupant, (i64, i64))| Placing {
            occupant: occupant.clone(),
            place: 1 + all.iter().filter(|(_, (other, _))| other > rank).count() as u8,
            score: *score,
        };
        let results = Results {
            standings: all.iter().map(placing).collect(),
            hands: game.hand_number(),
            is_called_off,
            secrets: Results::list_secrets(
                &self.earlier_secrets,
                self.setup.terms.shows_keys.then_some(table.secret),
            ),
        };
        (self.phase, self.is_unsaved) = (Phase::Ended(results), true);
        (self.is_paused, self.is_last_hand) = (false, false);
    }
}

//! The end of a game.

use std::cmp::Reverse;

use super::state::Phase;
use super::{FriendsTable, Placing, Results, Shared};
use crate::engine::Purse;
use crate::table::Occupant;

impl<G: Shared> FriendsTable<G> {
    /// Ends the game with its standings. A hand that is still being played counts for nothing.
    pub(super) fn end(&mut self) {
        let Some(table) = self.table() else { return };
        let is_in_a_hand = !table.inputs.is_empty() && !table.hand_is_over;
        let game = if is_in_a_hand { &table.start.0 } else { &table.game };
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
            secret: self.setup.terms.shows_keys.then_some(table.secret),
        };
        (self.phase, self.is_paused, self.is_unsaved) = (Phase::Ended(results), false, true);
    }
}

//! The end of a game.

use crate::table::Hosted;
use std::cmp::Reverse;

use super::state::Phase;
use super::{FriendsTable, Placing, Results};
use crate::engine::{Purse, Secret};
use crate::table::{Occupant, Score};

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

impl<G: Hosted> FriendsTable<G> {
    pub(super) fn may_call_off(&self) -> bool {
        self.table().is_some_and(|table| table.game().may_call_off())
    }

    /// Ends the game with its standings. A hand that is still being played is called off.
    pub(super) fn end(&mut self) {
        let Phase::Playing(table) = &mut self.phase else { return };
        let is_called_off = table.is_in_a_hand();
        if is_called_off {
            table.call_off_hand();
        }
        let game = table.game();
        let gone = |occupant, purse: Purse| (occupant, Score::of(purse.net()));
        let level = self.setup.terms.bots.unwrap_or_default();
        let people = self
            .members
            .iter()
            .filter_map(|member| Some(gone(Occupant::Person(member.person.clone()), member.purse?)));
        let regulars = self
            .regulars_gone
            .iter()
            .map(|&(regular, purse)| gone(Occupant::Bot { character: Some(regular), level }, purse));
        let seated = table.roster().occupants().into_iter().zip(game.scores());
        let mut all: Vec<_> = seated
            .filter(|(occupant, _)| *occupant != Occupant::Nobody)
            .chain(people)
            .chain(regulars)
            .collect();
        all.sort_by_key(|(_, score)| Reverse(score.rank));
        let placing = |(occupant, score): &(Occupant, Score)| Placing {
            occupant: occupant.clone(),
            place: 1 + all.iter().filter(|(_, other)| other.rank > score.rank).count() as u8,
            score: score.amount,
        };
        let results = Results {
            standings: all.iter().map(placing).collect(),
            hands: game.hand_number(),
            is_called_off,
            secrets: Results::list_secrets(
                &self.earlier_secrets,
                self.setup.terms.shows_keys.then_some(table.secret()),
            ),
        };
        (self.phase, self.is_unsaved) = (Phase::Ended(results), true);
        (self.is_paused, self.is_last_hand) = (false, false);
    }
}

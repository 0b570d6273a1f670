//! The standings of a game, as it goes on and at its end.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::members::Member;
use super::state::Phase;
use super::tournament::award_prizes;
use super::{FriendsTable, Happening, PastGame};
use crate::engine::{Chips, Purse, Seat, Secret};
use crate::table::{Hosted, Occupant, Score};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// Everyone who played in it, from first to last.
    pub standings: Vec<Placing>,
    pub hands: u32,
    /// Whether the host called off one more hand, whose bets went back.
    pub is_called_off: bool,
    /// What the hands' keys come from, if the host chose to show them. Each secret has the last hand that it
    /// dealt. There is only one, unless the server was restored from a backup.
    pub secrets: Vec<(u32, Secret)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub occupant: Occupant,
    pub place: u8,
    /// The result, in the game's unit.
    pub score: i64,
    /// How that came about, in a game that is played for chips.
    pub account: Option<Account>,
}

/// A player's line in the ledger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub bought: Chips,
    pub holding: Chips,
    /// What they have left the table with, had taken off their stack, or won as a prize.
    pub cashed_out: Chips,
}

impl Account {
    /// Makes a correction that was still waiting for the next hand.
    fn correct(&mut self, by: i64) {
        let (added, taken) = (Chips(by.max(0) as u64), Chips(by.min(0).unsigned_abs()).min(self.holding));
        (self.bought, self.holding) = (self.bought + added, self.holding + added - taken);
        self.cashed_out += taken;
    }

    pub fn net(self) -> i64 {
        Purse { chips: self.holding + self.cashed_out, bought: self.bought }.net()
    }
}

impl Results {
    /// The number of the hand that the host called off.
    pub fn called_off(&self) -> Option<u32> {
        self.is_called_off.then_some(self.hands + 1)
    }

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

    /// The standings of the game in progress, as of its last finished hand.
    pub(super) fn standings(&self) -> Vec<Placing> {
        let Some(table) = self.table() else { return Vec::new() };
        let (game, roster, level) =
            (table.settled_game(), table.roster(), self.setup.terms.bots.unwrap_or_default());
        let person = |member: &Member| Occupant::Person(member.person.clone());
        let seated = Seat::all(game.seats()).zip(roster.occupants()).zip(game.scores());
        let seated =
            seated.filter(|((seat, _), _)| !roster.is_empty(*seat)).map(|((seat, occupant), score)| {
                let (member, bought) = (self.member_in(roster, seat), game.purse(seat).bought);
                let cashed_out = member.map(|member| member.cashed_out).unwrap_or_default();
                let account = Account {
                    bought,
                    holding: Chips(bought.0.saturating_add_signed(score.amount)),
                    cashed_out,
                };
                let [rank, amount] = [score.rank, score.amount].map(|figure| figure + cashed_out.0 as i64);
                (member.map_or(occupant, person), Score { rank, amount }, account)
            });
        let gone = |occupant, Purse { chips, bought }, earlier: Chips| {
            let account = Account { bought, holding: Chips::ZERO, cashed_out: chips + earlier };
            (occupant, Score::of(account.net()), account)
        };
        let people =
            self.group.members.iter().filter_map(|it| Some(gone(person(it), it.purse?, it.cashed_out)));
        let regulars = (self.regulars_gone.iter()).map(|&(regular, purse)| {
            gone(Occupant::Bot { character: Some(regular), level }, purse, Chips::ZERO)
        });
        let mut all: Vec<_> = seated.chain(people).chain(regulars).collect();
        all.sort_by_key(|(_, score, _)| Reverse(score.rank));
        let placing = |(occupant, score, account): &(Occupant, Score, Account)| Placing {
            occupant: occupant.clone(),
            place: (all.iter().filter(|(_, other, _)| other.rank > score.rank).count() as u8)
                .saturating_add(1),
            score: score.amount,
            account: self.opening.starting_stack().map(|_| *account),
        };
        all.iter().map(placing).collect()
    }

    /// Ends the game with its standings. A hand that is still being played is called off.
    pub(super) fn end(&mut self) {
        let Phase::Playing(table) = &mut self.phase else { return };
        let is_called_off = table.is_in_a_hand();
        if is_called_off {
            table.call_off_hand();
        }
        let (hands, secret) =
            (table.game().hand_number(), self.setup.terms.shows_keys.then_some(table.secret()));
        let mut standings = self.standings();
        for Placing { occupant, account, .. } in &mut standings {
            let member = occupant.person_id().and_then(|id| self.group.member(id));
            account.iter_mut().zip(member).for_each(|(account, member)| account.correct(member.correction));
        }
        if self.opening.is_tournament() {
            award_prizes(self.tournament().map_or(&[100], |terms| &terms.prizes), &mut standings);
        }
        let secrets = Results::list_secrets(&self.earlier_secrets, secret);
        let (results, group) = (Results { standings, hands, is_called_off, secrets }, &mut self.group);
        group.season.add(PastGame {
            number: group.games,
            game: G::ID,
            at: Some(group.now),
            results: results.clone(),
        });
        group.note(Happening::Ended { called_off: results.called_off() });
        group.members.iter_mut().for_each(Member::start_afresh);
        (self.phase, self.is_paused, self.is_last_hand, self.blinds) =
            (Phase::Ended(results), false, false, None);
    }
}

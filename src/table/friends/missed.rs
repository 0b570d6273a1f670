//! Finished hands are kept until each player's page has said that it has them, so that being away loses none.

use crate::table::Hosted;
use serde::{Deserialize, Serialize};

use super::{FriendsTable, MissedHand, News};
use crate::engine::Seat;
use crate::table::{FinishedHand, HandId, Occupant, PersonId, Seating, Table};

/// Past this many the oldest go. A player who is away is blinded out of a Sit & Go in far fewer hands.
const MOST_KEPT: usize = 150;
/// A page is sent this many at once, and the next lot once it has kept those.
const BATCH: usize = 10;

/// A finished hand that some of its players do not have yet. It is stored as it is.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PastHandV1 {
    pub id: HandId,
    /// The table's save, as the hand ended.
    table: String,
    seats: Vec<Occupant>,
    owed_to: Vec<PersonId>,
}

impl<G: Hosted> FriendsTable<G> {
    /// Keeps the hand that has just ended, for the people at these seats.
    pub(super) fn keep_for(&mut self, finished: &[(Seat, &FinishedHand)]) {
        let Some((table, (_, hand))) = self.table().zip(finished.first()) else { return };
        // Most rounds of War add nothing to anyone's history or statistics.
        let is_owed =
            |(_, hand): &&(Seat, &FinishedHand)| hand.report.tally.iter().any(|&(_, amount)| amount != 0);
        let people = finished.iter().filter(is_owed).filter_map(|&(seat, _)| self.member_at(seat));
        let owed_to: Vec<PersonId> = people.map(|member| member.person.id).collect();
        if !owed_to.is_empty() {
            let past = PastHandV1 {
                id: hand.id.clone(),
                table: table.save(),
                seats: table.roster().occupants(),
                owed_to,
            };
            self.past_hands.push(past);
            self.past_hands.drain(..self.past_hands.len().saturating_sub(MOST_KEPT));
        }
    }

    pub(super) fn is_owed_a_hand(&self, id: PersonId) -> bool {
        self.past_hands.iter().any(|hand| hand.owed_to.contains(&id))
    }

    /// Notes that this person's page has these hands.
    pub(super) fn acknowledge(&mut self, person: PersonId, hands: &[HandId]) {
        for hand in self.past_hands.iter_mut().filter(|hand| hands.contains(&hand.id)) {
            self.is_unsaved |= hand.owed_to.contains(&person);
            hand.owed_to.retain(|&other| other != person);
        }
        self.past_hands.retain(|hand| !hand.owed_to.is_empty());
    }

    /// Sends each visitor the hands that they are owed, unless some that were sent are still unanswered.
    pub(super) fn send_missed_hands(&mut self) {
        for place in 0..self.visitors.len() {
            let visitor = &self.visitors[place];
            let Some(person) = self.member_with(visitor.token_hash).map(|member| member.person.id) else {
                continue;
            };
            let owed = || self.past_hands.iter().filter(|hand| hand.owed_to.contains(&person));
            if owed().next().is_none() || owed().any(|hand| visitor.hands_sent.contains(&hand.id)) {
                continue;
            }
            let hands: Vec<_> = owed().take(BATCH).filter_map(|hand| self.as_seen_by(hand, person)).collect();
            self.visitors[place].hands_sent = owed().take(BATCH).map(|hand| hand.id.clone()).collect();
            self.outbox.push((self.visitors[place].id, News::Missed(hands)));
        }
    }

    fn as_seen_by(&self, past: &PastHandV1, person: PersonId) -> Option<MissedHand<G>> {
        let mut table = Table::<G>::restore(&past.table, &[], self.entropy).ok()?;
        table.admit_friends(past.seats.clone(), self.setup.terms.turn_seconds, &[]);
        let seat = table.roster().seat_of(person)?;
        let (seating, frames) =
            (Seating { roster: table.roster().clone(), viewer: Some(seat) }, table.frames_so_far(seat));
        Some(MissedHand { hand: table.finished_hand(seat), seating, frames })
    }
}

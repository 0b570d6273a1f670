//! Finished hands are kept until each player's page has said that it has them, so that being away loses none.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::abridge::{abridge_run, complete_run};
use super::group::Group;
use super::{FriendsTable, game_of_save};
use crate::engine::{Seat, Secret};
use crate::table::{FinishedHand, Frame, GameId, HandId, Hosted, Occupant, PersonId, Seating, Table};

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
    pub owed_to: Vec<PersonId>,
}

/// A finished hand, as one of its players would have seen it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct MissedHand<G: Hosted> {
    pub hand: FinishedHand,
    pub seating: Seating,
    pub frames: Vec<Frame<G>>,
}

/// Hands that ended while the receiver was away, oldest first. The table may have changed games since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MissedHands {
    pub ids: Vec<HandId>,
    hands: Vec<(GameId, Value)>,
}

impl MissedHands {
    /// Those of the hands that are of this game.
    pub fn of<G: Hosted>(&self) -> impl Iterator<Item = MissedHand<G>> {
        self.hands.iter().filter(|(game, _)| *game == G::ID).filter_map(|(_, hand)| {
            let mut hand = MissedHand::<G>::deserialize(hand).ok()?;
            complete_run(&mut hand.frames, &mut None);
            Some(hand)
        })
    }
}

impl PastHandV1 {
    fn as_seen_by(&self, person: PersonId) -> Option<(GameId, Value)> {
        let game = game_of_save(&self.table).ok()?;
        Some((game, with_game!(game, G => json!(self.played_again::<G>(person)?))))
    }

    fn played_again<G: Hosted>(&self, person: PersonId) -> Option<MissedHand<G>> {
        let mut table = Table::<G>::restore(&self.table, &[], Secret::default()).ok()?;
        table.admit_friends(self.seats.clone(), &[]);
        let seat = table.roster().seat_of(person)?;
        let (seating, mut frames) =
            (Seating { roster: table.roster().clone(), viewer: Some(seat) }, table.frames_so_far(seat));
        abridge_run(&mut frames);
        Some(MissedHand { hand: table.finished_hand(seat), seating, frames })
    }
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
            let hands = &mut self.group.past_hands;
            hands.push(past);
            hands.drain(..hands.len().saturating_sub(MOST_KEPT));
        }
    }
}

impl Group {
    pub(super) fn is_owed_a_hand(&self, id: PersonId) -> bool {
        self.past_hands.iter().any(|hand| hand.owed_to.contains(&id))
    }

    /// Notes that this person's page has these hands.
    pub(super) fn acknowledge(&mut self, person: PersonId, hands: &[HandId]) {
        for hand in self.past_hands.iter_mut().filter(|hand| hands.contains(&hand.id)) {
            // A hand that is sent twice counts once, so only the last answer needs a save of its own.
            self.is_unsaved |= hand.owed_to == [person];
            hand.owed_to.retain(|&other| other != person);
        }
        self.past_hands.retain(|hand| !hand.owed_to.is_empty());
    }

    /// The hands that the visitor at this place is owed, unless some that were sent are still unanswered.
    pub(super) fn take_missed_hands(&mut self, place: usize) -> Option<MissedHands> {
        let visitor = &self.visitors[place];
        let person = self.member_with(visitor.token_hash)?.person.id;
        let owed = || self.past_hands.iter().filter(|hand| hand.owed_to.contains(&person));
        if owed().next().is_none() || owed().any(|hand| visitor.told.hands.contains(&hand.id)) {
            return None;
        }
        let ids: Vec<HandId> = owed().take(BATCH).map(|hand| hand.id.clone()).collect();
        let hands = owed().take(BATCH).filter_map(|hand| hand.as_seen_by(person)).collect();
        self.visitors[place].told.hands = ids.clone();
        Some(MissedHands { ids, hands })
    }
}

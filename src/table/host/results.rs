//! What a table reports when a hand ends.

use crate::engine::{Seat, Secret};
use crate::table::{FinishedHand, HandId, Hosted, Report, SideTable, Table, Update};

impl<G: Hosted> Table<G> {
    /// What a seat has won here. A shared deal comes with stacks from elsewhere, so only its hand counts.
    pub(super) fn winnings(&self, seat: Seat) -> i64 {
        match self.options.side_table {
            Some(SideTable::Deal(_)) => self.game.report(&self.start.0, seat).net,
            _ => self.game.purse(seat).net(),
        }
    }

    pub(super) fn finish_hand(&mut self) {
        self.hand_is_over = true;
        if self.is_retry {
            return;
        }
        let roster_before = self.roster.clone();
        self.game.take_notes(&mut self.roster);
        if G::INFO.keeps_seat_statistics {
            let tallies = Seat::all(self.game.seats()).zip(self.roster.tallies_mut());
            for (seat, tally) in tallies.filter(|&(seat, _)| self.game.was_dealt_in(seat)) {
                tally.add(&self.game.report(&self.start.0, seat).tally);
            }
        }
        for index in 0..self.clients.len() {
            let seat = self.clients[index].seat;
            let took_part =
                !self.is_with_friends() || (seat != Seat::ONLOOKER && self.game.was_dealt_in(seat));
            let finished = took_part.then(|| Update::HandFinished(self.finished_hand(seat)));
            let seating = (self.roster != roster_before).then(|| Update::Seating(self.seating_for(seat)));
            self.clients[index].outbox.extend(finished.into_iter().chain(seating));
        }
    }

    pub fn finished_hand(&self, seat: Seat) -> FinishedHand {
        FinishedHand {
            id: self.hand_id(),
            number: self.game.hand_number(),
            number_in_night: self.length().map(|_| self.game.hand_number()),
            report: self.report(seat),
            record: self.record_to_share(),
        }
    }

    /// The record of the hand just played. It shows every card, so it is kept from people who play together.
    pub(super) fn record_to_share(&self) -> Option<String> {
        let is_kept = self.is_solo() && !self.is_retry && G::INFO.keeps_hands;
        (self.hand_is_over && is_kept).then(|| self.record())
    }

    /// Reports the chips that a hand in play has cost so far, since a fresh table is about to replace it.
    pub(super) fn abandon_hand(&mut self) {
        if !self.has_hand() || self.hand_is_over {
            return;
        }
        for index in 0..self.clients.len() {
            let mut tally = self.report(self.clients[index].seat).tally;
            tally.retain(|(count, _)| count.counts_unfinished_hands());
            let id = self.hand_id();
            self.clients[index].outbox.push(Update::HandAbandoned { id, tally });
        }
    }

    fn report(&self, seat: Seat) -> Report {
        let mut report = self.game.report(&self.start.0, seat);
        if self.is_over() {
            report.score = self.winnings(seat);
            report.game_won = Some(report.score > 0);
        }
        // A shared deal's cards may be known, so it counts for nothing.
        if matches!(self.options.side_table, Some(SideTable::Deal(_))) {
            report.tally.clear();
        }
        report
    }

    /// The key is not enough: a seed deals the same hands at each fresh table, where frames are numbered on.
    fn hand_id(&self) -> HandId {
        let first_frame = self.seq.wrapping_sub(self.inputs.len() as u32);
        HandId(Secret::hash(&[&self.key().0, b"hand", &first_frame.to_le_bytes()]).to_hex()[..10].into())
    }
}

//! What a table for friends does as time passes. The game's own steps are the [`Table`]'s to schedule.

use super::{FriendsTable, Happening};
use crate::engine::Seat;
use crate::table::{Attendance, Decision, Hosted, PersonId, Presence, Step, Table, Thinking, Timestamp};

enum Chore<M> {
    Advance,
    Think(Seat),
    Reseat,
    SitOut(PersonId),
    Deal(M),
    NextPeriod,
    End,
    NewHost,
}

impl<G: Hosted> FriendsTable<G> {
    /// Does all that is due. It stops at a decision for the computer, which must be worked out and handed to
    /// [`decide`](FriendsTable::decide).
    pub fn work(&mut self, now: Timestamp) -> Option<Thinking<G>> {
        loop {
            self.pass_on_updates(now);
            match self.next_chore().filter(|(due, _)| due.0 <= now.0)?.1 {
                Chore::Think(seat) => return Some(self.table_mut()?.hand_out(seat)),
                Chore::Advance => self.table_mut()?.take_step(now),
                Chore::Deal(choice) => {
                    self.renew_secret_if_needed();
                    self.table_mut()?.deal(choice, now);
                }
                Chore::SitOut(id) => {
                    let member = self.group.member_mut(id)?;
                    (member.chose_to_sit_out, member.preferences.sits_out_at_blind) = (true, false);
                    self.group.note(Happening::SatOut(self.group.name_of(id)));
                }
                Chore::Reseat => self.reseat(),
                Chore::NextPeriod => self.start_next_period(),
                Chore::End => self.end(),
                Chore::NewHost => self.group.pass_on_hosting(),
            }
            self.group.is_unsaved = true;
        }
    }

    /// When there will next be work, unless a visitor does something first.
    pub fn next_due(&self) -> Option<Timestamp> {
        let chore = self.next_chore().map(|(due, _)| due);
        [chore, self.next_level_check(), self.group.next_claim_check()].into_iter().flatten().min()
    }

    /// Makes the computer's move, unless play has moved on or stopped meanwhile.
    pub fn decide(&mut self, decision: Decision<G>, now: Timestamp) {
        self.take_attendance(now);
        let Some((seat, is_out_of_time)) = self.table_mut().and_then(|table| table.decide(decision, now))
        else {
            return;
        };
        self.group.is_unsaved = true;
        self.pass_on_updates(now);
        if is_out_of_time {
            self.note_timeout(seat);
        }
    }

    /// Follows who is here, and tells the table.
    pub(super) fn take_attendance(&mut self, now: Timestamp) {
        let passed = now.0.saturating_sub(std::mem::replace(&mut self.group.now, now).0);
        self.group.drop_stale_claims();
        self.drop_stale_top_ups();
        self.hand_over_free_places();
        self.follow_comings_and_goings();
        self.group.find_a_host();
        self.run_level_clock(passed);
        let (group, turn) = (&self.group, self.setup.terms.turn_millis());
        let people = group.members.iter().filter(|member| self.seat_of(member).is_some()).map(|member| {
            let presence = Presence {
                is_connected: group.is_connected(member),
                sits_out: member.sits_out(),
                // The browser that has been allowed the seat does not see this hand, so nobody can play it.
                has_left: !member.wants_seat || member.heir.is_some(),
                allowance: turn.map(|turn| turn + turn.saturating_sub(member.bank_used)),
            };
            (member.person.id, presence)
        });
        let is_anyone_here = group.players().any(|member| {
            group.is_connected(member) || member.heir.is_some_and(|heir| group.visitor_with(heir).is_some())
        });
        let attendance =
            Attendance { is_running: is_anyone_here && !self.is_paused, people: people.collect() };
        if let Some(table) = self.table_mut() {
            table.set_attendance(attendance, now);
        }
    }

    fn next_chore(&self) -> Option<(Timestamp, Chore<G::Move>)> {
        if self.is_period_over() {
            return Some((self.group.now, Chore::NextPeriod));
        }
        let new_host = self.new_host_due().map(|due| (due, Chore::NewHost));
        let of_play = self.table().and_then(|table| self.next_chore_at(table));
        new_host.into_iter().chain(of_play).min_by_key(|(due, _)| due.0)
    }

    fn next_chore_at(&self, table: &Table<G>) -> Option<(Timestamp, Chore<G::Move>)> {
        if self.is_last_hand && !table.is_in_a_hand() {
            return Some((table.ready_at()?, Chore::End));
        }
        let (due, step) = table.next_step()?;
        let chore = match step {
            Step::Advance => Chore::Advance,
            Step::Think(seat) => Chore::Think(seat),
            Step::BetweenHands => self.chore_between_hands(table)?,
            Step::Over => Chore::End,
        };
        Some((due, chore))
    }

    fn chore_between_hands(&self, table: &Table<G>) -> Option<Chore<G::Move>> {
        let game = table.game();
        let deal =
            || Seat::all(game.seats()).find_map(|seat| G::dealing_move(&game.view(seat))).map(Chore::Deal);
        match game.may_reseat() {
            // A finished hand that must be cleared before seats can change is cleared for however few.
            false => deal(),
            true if self.needs_reseating() => Some(Chore::Reseat),
            true if self.is_played_out(game, table.roster()) => Some(Chore::End),
            true if table.lacks_players() || self.is_on_a_break() => None,
            true => self
                .leaving_before_the_blind(game)
                .map(|member| Chore::SitOut(member.person.id))
                .or_else(deal),
        }
    }
}

//! What a table for friends does as time passes. The game's own steps are the [`Table`]'s to schedule.

use super::state::Phase;
use super::{FriendsTable, News};
use crate::engine::Seat;
use crate::table::{Attendance, Decision, Hosted, Presence, Step, Table, Thinking, Timestamp};

/// How many milliseconds the host may be gone before the role passes on. It is longer before the game,
/// when they are likely to be in another app, sending the link.
const HOST_AWAY: u64 = 15_000;
const HOST_AWAY_INVITING: u64 = 120_000;

enum Chore<M> {
    Advance,
    Think(Seat),
    Reseat,
    Buy(Seat, M),
    Deal(M),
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
                Chore::Buy(seat, choice) => {
                    let buyer = self.member_at(seat).map(|member| member.person.id);
                    buyer
                        .and_then(|id| self.member_mut(id))
                        .into_iter()
                        .for_each(|it| it.wants_chips = false);
                    self.table_mut()?.make_move(seat, choice, now);
                }
                Chore::Deal(choice) => {
                    // A wish for chips that could not be met is not kept for a later hand.
                    if self.table()?.game().may_reseat() {
                        self.members.iter_mut().for_each(|member| member.wants_chips = false);
                    }
                    self.renew_secret_if_needed();
                    self.table_mut()?.make_move(Seat::default(), choice, now);
                }
                Chore::Reseat => self.reseat(),
                Chore::End => self.end(),
                Chore::NewHost => self.pass_on_hosting(),
            }
            self.is_unsaved = true;
        }
    }

    /// When there will next be work, unless a visitor does something first.
    pub fn next_due(&self) -> Option<Timestamp> {
        self.next_chore().map(|(due, _)| due)
    }

    /// Makes the computer's move, unless play has moved on or stopped meanwhile.
    pub fn decide(&mut self, decision: Decision<G>, now: Timestamp) {
        self.take_attendance(now);
        let Some((seat, is_out_of_time)) = self.table_mut().and_then(|table| table.decide(decision, now))
        else {
            return;
        };
        self.is_unsaved = true;
        self.pass_on_updates(now);
        if let Some(id) = self.member_at(seat).filter(|_| is_out_of_time).map(|member| member.person.id) {
            self.member_mut(id).into_iter().for_each(|member| member.timeouts += 1);
            self.tell_everyone(&News::TimedOut(seat));
        }
    }

    /// Tells the table who is here, and notes when the host goes missing.
    pub(super) fn take_attendance(&mut self, now: Timestamp) {
        let is_anyone_here = self.players().any(|member| self.is_connected(member));
        let is_host_here =
            self.players().any(|member| member.person.id == self.host && self.is_connected(member));
        self.host_missed_since =
            (is_anyone_here && !is_host_here).then(|| self.host_missed_since.unwrap_or(now));
        let people = self.members.iter().map(|member| {
            let is_connected = self.is_connected(member);
            (
                member.person.id,
                Presence { is_connected, sits_out: member.sits_out(), has_left: !member.wants_seat },
            )
        });
        let attendance =
            Attendance { is_running: is_anyone_here && !self.is_paused, people: people.collect() };
        if let Some(table) = self.table_mut() {
            table.set_attendance(attendance, now);
        }
    }

    fn next_chore(&self) -> Option<(Timestamp, Chore<G::Move>)> {
        let wait = if matches!(self.phase, Phase::Gathering) { HOST_AWAY_INVITING } else { HOST_AWAY };
        let new_host = self.host_missed_since.map(|since| (Timestamp(since.0 + wait), Chore::NewHost));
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
        if self.needs_reseating() {
            return Some(Chore::Reseat);
        }
        let mut buyers = Seat::all(game.seats()).filter(|&seat| {
            game.may_reseat()
                && (game.awaits(seat) || self.member_at(seat).is_some_and(|member| member.wants_chips))
        });
        if let Some(chore) = buyers.find_map(|seat| Some(Chore::Buy(seat, game.buying_move(seat)?))) {
            return Some(chore);
        }
        // A finished hand that must be cleared before seats can change is cleared for however few.
        let only_clears = game.buy_in().is_some() && !game.may_reseat();
        let choice = Seat::all(game.seats()).find_map(|seat| G::dealing_move(&game.view(seat)));
        choice.filter(|_| only_clears || !table.lacks_players()).map(Chore::Deal)
    }
}

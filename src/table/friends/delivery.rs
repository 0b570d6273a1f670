//! What each visitor is told.

use std::mem;

use super::abridge::abridge;
use super::group::Visitor;
use super::{Clock, Denial, FriendsTable, LevelClock, LobbyState, News, VisitorId};
use crate::engine::Seat;
use crate::table::{Hosted, Timestamp, Update};

impl<G: Hosted> FriendsTable<G> {
    /// All that visitors have yet to be told, in order.
    pub fn take_news(&mut self, now: Timestamp) -> Vec<(VisitorId, News<G>)> {
        self.pass_on_updates(now);
        let (mut lobby, clock) = (self.lobby(), self.clock());
        for place in 0..self.group.visitors.len() {
            self.tell_of_the_lobby(place, &mut lobby);
            if !self.group.visitors[place].is_outside {
                self.tell_of_the_clocks(place, &clock);
                self.tell_of_the_past(place);
            }
        }
        self.outbox.iter_mut().for_each(|(_, news)| abridge(news));
        let goodbyes = self.group.goodbyes.drain(..).map(|(id, reason)| (id, News::Goodbye(reason)));
        let denials = self.group.denials.drain(..).map(|(id, denial)| (id, News::Denied(denial)));
        goodbyes.chain(mem::take(&mut self.outbox)).chain(denials).collect()
    }

    /// `shared` is what everyone is told. This visitor's own part of it is filled in afresh.
    fn tell_of_the_lobby(&mut self, place: usize, shared: &mut LobbyState) {
        let (group, Visitor { id, token_hash, is_outside, .. }) = (&self.group, &self.group.visitors[place]);
        let mut of_the_door = LobbyState { is_locked: true, is_outside: true, ..LobbyState::default() };
        let (lobby, member) =
            (if *is_outside { &mut of_the_door } else { shared }, group.member_with(*token_hash));
        lobby.you = member.map(|member| member.person.id);
        lobby.may_chat = member.is_some_and(|member| member.has_a_place());
        lobby.preferences = member.map(|member| member.preferences).unwrap_or_default();
        lobby.no_seat = if *is_outside { Some(Denial::Locked) } else { self.why_no_seat(*token_hash) };
        lobby.claimable = group.claimable_by(*token_hash).map(|member| member.person.clone()).collect();
        (lobby.claim, lobby.claims_to_answer) =
            (group.claim_of(*token_hash), group.claims_before(*token_hash));
        if group.visitors[place].told.lobby.as_ref() != Some(lobby) {
            self.outbox.push((*id, News::LobbyState(lobby.clone())));
            self.group.visitors[place].told.lobby = Some(lobby.clone());
        }
    }

    fn tell_of_the_clocks(&mut self, place: usize, clock: &Option<Clock>) {
        let (is_tournament, now) = (self.tournament().is_some(), self.group.now.0 as i64);
        let Visitor { id, told, .. } = &mut self.group.visitors[place];
        if told.clock.as_ref() != Some(clock) {
            told.clock = Some(clock.clone());
            let as_of_now = |clock: Clock| Clock { millis_gone: clock.millis_gone + now, ..clock };
            self.outbox.push((*id, News::Clock(clock.clone().map(as_of_now))));
        }
        // A page counts the time down by itself.
        let level = is_tournament.then_some(LevelClock { millis_gone: 0, ..self.level });
        if mem::replace(&mut told.level, level) != level && is_tournament {
            self.outbox.push((*id, News::Level(self.level)));
        }
    }

    fn tell_of_the_past(&mut self, place: usize) {
        let missed = self.group.take_missed_hands(place);
        let season = &self.group.season;
        let Visitor { id, told, wants_season, .. } = &mut self.group.visitors[place];
        self.outbox.extend(missed.map(|hands| (*id, News::Missed(hands))));
        if mem::take(wants_season) && told.season.replace(season.latest()) != told.season {
            self.outbox.push((*id, News::Season(season.clone())));
        }
    }

    /// The seat whose view a visitor gets. Someone who has stood up sees their hand out.
    pub(super) fn seat_followed_by(&self, visitor: &Visitor) -> Seat {
        let member = self.group.member_with(visitor.token_hash);
        member.and_then(|member| self.seat_of(member)).unwrap_or(Seat::ONLOOKER)
    }

    /// Lets in those whom the table is no longer locked against, and tells all who are in of the setup and the
    /// log. That comes before the frames, as a rebuy comes before the hand that it is for.
    fn tell_of_the_table(&mut self) {
        for place in 0..self.group.visitors.len() {
            let is_let_in =
                !self.group.is_locked || self.group.is_expected(self.group.visitors[place].token_hash);
            let (Visitor { id, told, is_outside, .. }, log) =
                (&mut self.group.visitors[place], &self.group.log);
            *is_outside &= !is_let_in;
            if *is_outside {
                continue;
            }
            if !mem::replace(&mut told.has_setup, true) {
                self.outbox.push((*id, News::Setup(self.setup.clone())));
            }
            let first = told.log.replace(log.next_number());
            if first != told.log {
                self.outbox.push((
                    *id,
                    News::Log { entries: log.since(first.unwrap_or(0)), is_fresh: first.is_some() },
                ));
            }
        }
    }

    /// Hands each visitor what the table has told the seat that they follow.
    pub(super) fn pass_on_updates(&mut self, now: Timestamp) {
        self.take_attendance(now);
        self.tell_of_the_table();
        let Some(table) = self.table_mut() else { return };
        let seats = table.game().seats();
        let by_seat: Vec<_> = Seat::all(seats)
            .chain([Seat::ONLOOKER])
            .map(|seat| (seat, table.take_updates_at(seat)))
            .collect();
        let finished = by_seat
            .iter()
            .filter_map(|(seat, updates)| Some((*seat, updates.iter().find_map(Update::finished_hand)?)));
        self.keep_for(&finished.collect::<Vec<_>>());
        for place in 0..self.group.visitors.len() {
            let visitor = &self.group.visitors[place];
            if visitor.is_outside {
                continue;
            }
            let (id, seat) = (visitor.id, self.seat_followed_by(visitor));
            let following = Some((self.group.games, seats, seat));
            let updates: Vec<_> = match visitor.told.following == following {
                true => {
                    by_seat.iter().filter(|&&(at, _)| at == seat).flat_map(|(_, own)| own).cloned().collect()
                }
                false => self.table().map(|table| table.catch_up(seat)).into_iter().collect(),
            };
            let told = &mut self.group.visitors[place].told;
            told.following = following;
            for hand in updates.iter().filter_map(Update::finished_hand) {
                told.hands.retain(|id| self.group.past_hands.iter().any(|past| past.id == *id));
                told.hands.push(hand.id.clone());
            }
            self.outbox.extend(updates.into_iter().map(|update| (id, News::Update(update))));
        }
    }
}

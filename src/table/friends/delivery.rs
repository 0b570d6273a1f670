//! What each visitor is told.

use std::mem;

use super::abridge::abridge;
use super::state::{Phase, Visitor};
use super::{Clock, FriendsTable, LobbyState, MemberView, News, Stage, VisitorId};
use crate::engine::{Seat, Turn};
use crate::table::{Hosted, Table, Timestamp, Update};

impl<G: Hosted> FriendsTable<G> {
    /// All that visitors have yet to be told, in order.
    pub fn take_news(&mut self, now: Timestamp) -> Vec<(VisitorId, News<G>)> {
        self.pass_on_updates(now);
        self.send_missed_hands();
        let clock = self
            .table()
            .and_then(|table| Some(Clock { seats: table.seats_asked(), millis_left: table.deadline()?.0 }));
        let (clock, shared) = (clock.filter(|clock| !clock.seats.is_empty()), self.lobby());
        for place in 0..self.visitors.len() {
            let token_hash = self.visitors[place].token_hash;
            let you = self.member_with(token_hash).map(|member| member.person.id);
            let lobby = LobbyState { you, no_seat: self.why_no_seat(token_hash), ..shared.clone() };
            let visitor = &mut self.visitors[place];
            if visitor.lobby.as_ref() != Some(&lobby) {
                self.outbox.push((visitor.id, News::LobbyState(lobby.clone())));
                visitor.lobby = Some(lobby);
            }
            if visitor.clock != clock {
                visitor.clock = clock.clone();
                let from_now =
                    |clock: Clock| Clock { millis_left: clock.millis_left.saturating_sub(now.0), ..clock };
                self.outbox.push((visitor.id, News::Clock(clock.clone().map(from_now))));
            }
        }
        self.outbox.iter_mut().for_each(|(_, news)| abridge(news));
        mem::take(&mut self.outbox)
    }

    pub(super) fn tell_everyone(&mut self, news: &News<G>) {
        self.outbox.extend(self.visitors.iter().map(|visitor| (visitor.id, news.clone())));
    }

    /// The seat whose view a visitor gets. Someone who has stood up sees their hand out.
    pub(super) fn seat_followed_by(&self, visitor: &Visitor) -> Seat {
        self.member_with(visitor.token_hash).and_then(|member| self.seat_of(member)).unwrap_or(Seat::ONLOOKER)
    }

    /// Hands each visitor what the table has told the seat that they follow.
    pub(super) fn pass_on_updates(&mut self, now: Timestamp) {
        self.take_attendance(now);
        let Some(table) = self.table_mut() else { return };
        let seats = Seat::all(table.game().seats()).chain([Seat::ONLOOKER]);
        let by_seat: Vec<_> = seats.map(|seat| (seat, table.take_updates_at(seat))).collect();
        let finished = by_seat
            .iter()
            .filter_map(|(seat, updates)| Some((*seat, updates.iter().find_map(Update::finished_hand)?)));
        self.keep_for(&finished.collect::<Vec<_>>());
        for place in 0..self.visitors.len() {
            let (id, seat) = (self.visitors[place].id, self.seat_followed_by(&self.visitors[place]));
            let following = Some((self.games, seat));
            let updates: Vec<_> = match mem::replace(&mut self.visitors[place].following, following)
                == following
            {
                true => {
                    by_seat.iter().filter(|&&(at, _)| at == seat).flat_map(|(_, own)| own).cloned().collect()
                }
                false => self.table().map(|table| table.catch_up(seat)).into_iter().collect(),
            };
            for hand in updates.iter().filter_map(Update::finished_hand) {
                let sent = &mut self.visitors[place].hands_sent;
                sent.retain(|id| self.past_hands.iter().any(|past| past.id == *id));
                sent.push(hand.id.clone());
            }
            self.outbox.extend(updates.into_iter().map(|update| (id, News::Update(update))));
        }
    }

    /// The lobby, without what differs from one visitor to the next.
    fn lobby(&self) -> LobbyState {
        let is_out_of_chips = |seat: Seat| {
            self.table().map(Table::game).is_some_and(|game| {
                (game.turn() == Turn::Open || game.may_reseat() || game.sits_out(seat))
                    && game.is_short(seat, game.purse(seat))
            })
        };
        let is_kept_out = |seat: Seat| {
            let is_ready = |game: &G| {
                game.waiting_for_blind().is_some() && !game.is_out(seat) && !game.was_dealt_in(seat)
            };
            self.table().is_some_and(|table| table.is_in_a_hand() && is_ready(table.game()))
        };
        let members = self.players().map(|member| MemberView {
            person: member.person.clone(),
            seat: self.seat_of(member),
            is_away: !self.is_connected(member),
            sits_out: member.sits_out(),
            is_out_of_chips: self.seat_of(member).is_some_and(is_out_of_chips),
            wants_chips: member.wants_chips,
            waits_for_blind: self.opening.waiting_for_blind().map(|_| member.waits_for_blind),
            is_kept_out: !member.sits_out() && self.seat_of(member).is_some_and(is_kept_out),
        });
        LobbyState {
            stage: match &self.phase {
                Phase::Gathering => Stage::Gathering,
                Phase::Playing(_) => Stage::Playing,
                Phase::Ended(results) => Stage::Ended(results.clone()),
            },
            games: self.games,
            is_paused: self.is_paused,
            is_locked: self.is_locked,
            is_last_hand: self.is_last_hand,
            may_call_off: self.is_last_hand && self.may_call_off(),
            lacks_players: self.table().is_some_and(Table::lacks_players),
            is_open_game: self.opening.buy_in().is_some(),
            has_top_ups: G::INFO.has_top_ups && self.opening.buy_in().is_some(),
            seats: self.opening.seats() as u8,
            host: self.host,
            you: None,
            members: members.collect(),
            watchers: self.watchers(),
            no_seat: None,
        }
    }
}

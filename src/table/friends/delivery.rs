//! What each visitor is told.

use std::mem;

use super::abridge::abridge;
use super::state::{Phase, Visitor};
use super::{Clock, Company, FriendsTable, MemberView, News, Shared, Stage, VisitorId};
use crate::engine::{Seat, Turn};
use crate::table::pace::thinking_time;
use crate::table::{Frame, Hosted, Next, Seating, Status, Table, TableOptions, Timestamp, Update};

/// The milliseconds for which a finished hand stays on the table, however fast everyone's screens are.
const RESULT: u64 = 3500;
/// The fewest milliseconds between steps, which keeps the fastest screens within the server's rate limit.
const SHORTEST_STEP: u64 = 30;

impl<G: Shared> FriendsTable<G> {
    /// All that visitors have yet to be told, in order.
    pub fn take_news(&mut self, now: Timestamp) -> Vec<(VisitorId, News<G>)> {
        self.pass_on_updates(now);
        self.send_missed_hands();
        let deadline = self.timing.deadline.map(|(_, deadline)| deadline);
        let clock = deadline.map(|deadline| Clock { seats: self.seats_asked(), millis_left: deadline.0 });
        let (clock, shared) = (clock.filter(|clock| !clock.seats.is_empty()), self.company());
        for place in 0..self.visitors.len() {
            let pass = self.visitors[place].pass;
            let you = self.member_with(pass).map(|member| member.person.id);
            let company = Company { you, no_seat: self.why_no_seat(pass), ..shared.clone() };
            let visitor = &mut self.visitors[place];
            if visitor.company.as_ref() != Some(&company) {
                self.outbox.push((visitor.id, News::Company(company.clone())));
                visitor.company = Some(company);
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
        self.member_with(visitor.pass).and_then(|member| self.seat_of(member)).unwrap_or(Seat::ONLOOKER)
    }

    /// Puts the new roster before the frames that are waiting to be passed on.
    pub(super) fn announce_seating(&mut self) {
        let Some(table) = self.table_mut() else { return };
        for client in &mut table.clients {
            let seating = Seating { roster: table.roster.clone(), viewer: Some(client.seat) };
            client.outbox.insert(0, Update::Seating(seating));
        }
    }

    /// Hands on what the game has just told its seats. It must follow every step, since it says whom the
    /// table waits for as things stand now.
    pub(super) fn pass_on_updates(&mut self, now: Timestamp) {
        let Some(table) = self.table_mut() else { return };
        let by_seat: Vec<_> =
            table.clients.iter_mut().map(|client| (client.seat, mem::take(&mut client.outbox))).collect();
        let finished = by_seat.iter().flat_map(|(seat, updates)| {
            updates.iter().filter_map(|update| {
                if let Update::HandFinished(hand) = update { Some((*seat, hand)) } else { None }
            })
        });
        self.keep_for(&finished.collect::<Vec<_>>());
        for place in 0..self.visitors.len() {
            let (id, seat) = (self.visitors[place].id, self.seat_followed_by(&self.visitors[place]));
            let following = Some((self.games, seat));
            let updates: Vec<_> = if mem::replace(&mut self.visitors[place].following, following) == following
            {
                let own = by_seat.iter().filter(|&&(at, _)| at == seat).flat_map(|(_, updates)| updates);
                own.filter_map(|update| self.as_told_to(seat, update.clone())).collect()
            } else {
                self.table().map(|table| self.as_it_stands(table, seat)).into_iter().collect()
            };
            for update in &updates {
                if let Update::HandFinished(hand) = update {
                    let sent = &mut self.visitors[place].hands_sent;
                    sent.retain(|id| self.past_hands.iter().any(|past| past.id == *id));
                    sent.push(hand.id.clone());
                }
            }
            self.outbox.extend(updates.into_iter().map(|update| (id, News::Update(update))));
        }
        let public =
            by_seat.into_iter().filter(|&(seat, _)| seat == Seat::ONLOOKER).flat_map(|(_, updates)| updates);
        for update in public {
            if let Update::Frame(frame @ Frame { event: Some(event), .. }) = &update {
                let pace = u64::from(G::pace(frame).max(thinking_time(frame)));
                let is_result = G::ends_hand(event) && (!G::IS_DEALT_BY_PLAYERS || pace > 0);
                let (longest, shortest) = if is_result { (pace + RESULT, RESULT) } else { (pace, 0) };
                self.timing.shown_until = Timestamp(now.0 + longest.max(SHORTEST_STEP));
                self.timing.earliest = Timestamp(now.0 + shortest.max(SHORTEST_STEP));
            }
        }
    }

    /// Tells this seat's person of the table afresh, as when they have come back to a decision.
    pub(super) fn reopen_for(&mut self, seat: Seat) {
        let following = Some((self.games, seat));
        let visitors = self.visitors.iter_mut().filter(|visitor| visitor.following == following);
        visitors.for_each(|visitor| visitor.following = None);
    }

    fn as_told_to(&self, seat: Seat, update: Update<G>) -> Option<Update<G>> {
        Some(match update {
            Update::Frame(frame) => Update::Frame(self.offering(seat, frame)),
            Update::Seating(seating) => Update::Seating(Seating { viewer: viewer(seat), ..seating }),
            Update::HandFinished(_) if seat == Seat::ONLOOKER || !self.table()?.game.was_dealt_in(seat) => {
                return None;
            }
            update => update,
        })
    }

    /// A frame offers only a move that the table is waiting for.
    fn offering(&self, seat: Seat, mut frame: Frame<G>) -> Frame<G> {
        if !self.asks(seat) {
            G::withdraw_choice(&mut frame.view);
            if frame.status.next != Next::Bot {
                frame.status.next =
                    if self.seats_asked().is_empty() { Next::Step } else { Next::OtherPerson };
            }
        }
        frame
    }

    /// The table, for a visitor who has just arrived at this seat.
    fn as_it_stands(&self, table: &Table<G>, seat: Seat) -> Update<G> {
        let mut frames = frames_of_the_hand(table, seat);
        let status = Status { next: table.next_for(seat), ..table.status() };
        let latest = frames.pop().map(|latest| self.offering(seat, Frame { status, ..latest }));
        frames.extend(latest);
        let seating = Seating { roster: table.roster.clone(), viewer: viewer(seat) };
        Update::Opened { seating, options: TableOptions::default(), frames }
    }

    /// The company, but for what differs from one visitor to the next.
    fn company(&self) -> Company {
        let is_out_of_chips = |seat: Seat| {
            self.table().map(|table| &table.game).is_some_and(|game| {
                (game.turn() == Turn::Open || game.may_reseat() || game.sits_out(seat))
                    && game.is_short(seat, game.purse(seat))
            })
        };
        let is_kept_out = |seat: Seat| {
            let is_ready = |game: &G| {
                game.waiting_for_blind().is_some() && !game.is_out(seat) && !game.was_dealt_in(seat)
            };
            self.is_in_a_hand() && self.table().is_some_and(|table| is_ready(&table.game))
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
        Company {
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
            lacks_players: self.lacks_players(),
            is_open_game: self.opening.buy_in().is_some(),
            seats: self.opening.seats() as u8,
            host: self.host,
            you: None,
            members: members.collect(),
            watchers: self.watchers(),
            no_seat: None,
        }
    }
}

/// The hand so far, played again as this seat saw it.
pub(super) fn frames_of_the_hand<G: Hosted>(table: &Table<G>, seat: Seat) -> Vec<Frame<G>> {
    let mut game = table.start.0.clone();
    let first = table.seq.wrapping_sub(table.inputs.len() as u32);
    let frame = |game: &G, step: usize, at, event| Frame {
        seq: first.wrapping_add(step as u32),
        at,
        event,
        view: game.view(seat),
        status: Status { step, ..Status::default() },
    };
    // The checkpoint may still have the last hand lying on it, which is no part of this one.
    let mut frames = Vec::from_iter(table.inputs.is_empty().then(|| frame(&game, 0, table.now, None)));
    for (step, (input, at)) in (1..).zip(&table.inputs) {
        let event = game.apply(input).ok();
        frames.push(frame(&game, step, *at, event));
    }
    frames
}

fn viewer(seat: Seat) -> Option<Seat> {
    (seat != Seat::ONLOOKER).then_some(seat)
}

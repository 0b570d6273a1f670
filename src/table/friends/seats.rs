//! Who sits where: at the start of a game, and as people come and go between hands.

use super::state::Phase;
use super::{Denial, FriendsTable};
use crate::engine::{Lineup, Purse, Seat, Secret};
use crate::table::{Character, Hosted, Occupant, Roster, Table, Timestamp};

impl<G: Hosted> FriendsTable<G> {
    pub(super) fn start(&mut self, now: Timestamp) -> Result<(), Denial> {
        let (players, bots) = (self.players().count(), self.setup.terms.bots);
        if bots.is_none() && players < 2 {
            return Err(Denial::TooFewPlayers);
        }
        // An empty seat would stay empty for good in a game that nobody can join.
        let settings = match (bots, self.opening.buy_in()) {
            (None, None) => G::with_seats(&self.setup.settings, players as u8),
            _ => self.setup.settings.clone(),
        };
        let secret = Secret::hash(&[&self.entropy.0, b"game", &self.games.to_be_bytes()]);
        let game = G::open(&settings, &mut secret.hand_stream(0)).map_err(Denial::InvalidTable)?;
        // People are spread round the table, so that no run of regulars sits between the same two.
        let spread = |place: usize| Seat((place * game.seats() / players) as u8);
        let people: Vec<_> = self
            .players()
            .enumerate()
            .map(|(place, member)| (spread(place), member.person.clone()))
            .collect();
        let mut table = Table::for_friends(game, secret, &people, bots, now);
        table.admit_friends(table.roster().occupants(), self.setup.terms.turn_seconds, &[]);
        (self.phase, self.games, self.is_paused) = (Phase::Playing(Box::new(table)), self.games + 1, false);
        self.regulars_gone.clear();
        (self.needs_new_secret, self.earlier_secrets) = (false, Vec::new());
        for member in &mut self.members {
            (member.purse, member.free_return, member.wants_chips) = (None, None, false);
            member.come_back();
        }
        self.forget_strangers();
        // Nobody is shown a table whose empty seats still have chips.
        if self.needs_reseating() {
            self.reseat();
        }
        Ok(())
    }

    /// The seats that would not be dealt in, if this were the roster and these the purses.
    fn sitting_out(&self, game: &G, roster: &Roster, purses: &[Purse]) -> Vec<Seat> {
        let is_left_out = |&seat: &Seat| {
            let is_short = game.is_short(seat, purses[seat.index()]);
            match self.member_in(roster, seat) {
                Some(member) => member.is_absent() || (is_short && !member.wants_chips),
                None => roster.bot(seat).is_none() || (is_short && !self.setup.terms.allows_rebuys),
            }
        };
        Seat::all(purses.len()).filter(is_left_out).collect()
    }

    /// The seats whose players would wait for a big blind that they miss.
    fn waiting_for_blind(&self, roster: &Roster) -> Vec<Seat> {
        let waits = |&seat: &Seat| self.member_in(roster, seat).is_some_and(|member| member.waits_for_blind);
        Seat::all(self.opening.seats()).filter(waits).collect()
    }

    /// Whether seats may change hands now, and someone has come, gone, sat out or come back.
    pub(super) fn needs_reseating(&self) -> bool {
        let Some(table) = self.table().filter(|table| table.game().may_reseat()) else { return false };
        let out_now = Seat::all(table.game().seats()).filter(|&seat| table.game().sits_out(seat));
        self.members.iter().any(|member| member.wants_seat != self.seat_of(member).is_some())
            || !out_now.eq(self.sitting_out(table.game(), table.roster(), &purses_at(table)))
            || table
                .game()
                .waiting_for_blind()
                .is_some_and(|seats| seats != self.waiting_for_blind(table.roster()))
    }

    pub(super) fn reseat(&mut self) {
        let (Phase::Playing(table), Some(buy_in)) = (&self.phase, self.opening.buy_in()) else { return };
        let (mut purses, mut roster, game) = (purses_at(table), table.roster().clone(), table.game());
        let (mut newcomers, mut returners) = (Vec::new(), Vec::new());
        for member in self.members.iter_mut().filter(|member| !member.wants_seat) {
            if let Some(seat) = roster.seat_of(member.person.id) {
                member.purse = Some(purses[seat.index()]);
                member.free_return = game
                    .hands_free_to_miss(seat)
                    .map(|hands| (seat, game.hand_number().saturating_add(hands)));
                roster.replace(seat, Occupant::Nobody);
            }
        }
        for member in self.members.iter_mut().filter(|member| member.wants_seat) {
            let seats = || Seat::all(roster.seats());
            let is_empty = |seat: Seat| roster.occupant(seat) == Some(&Occupant::Nobody);
            let in_time = member.free_return.filter(|&(_, last)| game.hand_number() <= last);
            let own =
                in_time.map(|(seat, _)| seat).filter(|&seat| is_empty(seat) || roster.bot(seat).is_some());
            let free = own.or_else(|| seats().find(|&seat| is_empty(seat)));
            let free = free.or_else(|| seats().rfind(|&seat| roster.bot(seat).is_some()));
            if let Some(seat) = free.filter(|_| roster.seat_of(member.person.id).is_none()) {
                self.regulars_gone
                    .extend(roster.character(seat).map(|regular| (regular, purses[seat.index()])));
                if member.purse.is_some() && own.is_none() { &mut returners } else { &mut newcomers }
                    .push(seat);
                purses[seat.index()] = member.purse.take().unwrap_or(buy_in);
                roster.replace(seat, Occupant::Person(member.person.clone()));
            }
        }
        for seat in Seat::all(roster.seats()) {
            if roster.occupant(seat) != Some(&Occupant::Nobody) {
                continue;
            }
            purses[seat.index()] = Purse::default();
            let is_free = |&regular: &Character| {
                Seat::all(purses.len()).all(|at| roster.character(at) != Some(regular))
            };
            if let Some((level, regular)) =
                self.setup.terms.bots.zip(Character::CLUB.into_iter().find(is_free))
            {
                let earlier = self.regulars_gone.iter().position(|&(gone, _)| gone == regular);
                purses[seat.index()] = earlier.map_or(buy_in, |place| self.regulars_gone.remove(place).1);
                roster.replace(seat, Occupant::Bot { character: Some(regular), level });
                newcomers.push(seat);
            }
        }
        let (sitting_out, waiting_for_blind) =
            (self.sitting_out(game, &roster, &purses), self.waiting_for_blind(&roster));
        let lineup = Lineup { purses, sitting_out, waiting_for_blind, newcomers, returners };
        if !self.table_mut().is_some_and(|table| table.reseat(roster, lineup)) {
            self.end();
        }
    }
}

fn purses_at<G: Hosted>(table: &Table<G>) -> Vec<Purse> {
    Seat::all(table.game().seats()).map(|seat| table.game().purse(seat)).collect()
}

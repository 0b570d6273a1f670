//! Who sits where: at the start of a game, and as people come and go between hands.

use super::members::Member;
use super::state::Phase;
use super::{Denial, FriendsTable, Happening, LevelClock};
use crate::engine::{HouseOptions, Lineup, Purse, Seat, Secret};
use crate::table::{Character, Hosted, Occupant, Roster, Table};

impl<G: Hosted> FriendsTable<G> {
    pub(super) fn start(&mut self) -> Result<(), Denial> {
        let (players, bots) = (self.group.players().count(), self.setup.terms.bots);
        if bots.is_none() && players < 2 {
            return Err(Denial::TooFewPlayers);
        }
        // Only a cash game has empty seats. A tournament adds one for each latecomer.
        let settings = match bots.is_none() && !self.is_cash_game() {
            true => G::with_seats(&self.setup.settings, players as u8),
            false => self.setup.settings.clone(),
        };
        let secret = Secret::hash(&[&self.group.entropy.0, b"game", &self.group.games.to_be_bytes()]);
        let game = G::open(&settings, &mut secret.hand_stream(0)).map_err(Denial::InvalidTable)?;
        // People are spread round the table, so that no run of regulars sits between the same two.
        let spread = |(place, member): (usize, &Member)| {
            (Seat((place * game.seats() / players) as u8), member.person.clone())
        };
        let people: Vec<_> = self.group.players().enumerate().map(spread).collect();
        let mut table = Table::for_friends(game, secret, &people, bots, self.group.now);
        table.admit_friends(table.roster().occupants(), &[]);
        (self.phase, self.is_paused, self.level) =
            (Phase::Playing(Box::new(table)), false, LevelClock::default());
        (self.needs_new_secret, self.earlier_secrets, self.regulars_gone) = (false, Vec::new(), Vec::new());
        self.group.games += 1;
        self.group.members.iter_mut().for_each(Member::start_afresh);
        self.group.note(Happening::Started { number: self.group.games, game: G::ID });
        self.forget_strangers();
        // Nobody is shown a table whose empty seats still have chips, or whose stacks are not the ones bought.
        if self.needs_reseating() || self.setup.terms.bank.buy_ins.is_some() {
            self.reseat_with(|table, roster, seat| {
                let chosen = table.member_in(roster, seat).and_then(|member| member.preferences.buy_in);
                Purse::new(table.buy_in(chosen).unwrap_or_default())
            });
        }
        Ok(())
    }

    fn seats_where(&self, roster: &Roster, test: impl Fn(&Member) -> bool) -> Vec<Seat> {
        Seat::all(roster.seats()).filter(|&seat| self.member_in(roster, seat).is_some_and(&test)).collect()
    }

    /// The seats that would not be dealt in, with this roster and these purses. In a tournament everyone is.
    fn sitting_out(&self, game: &G, roster: &Roster, purse: impl Fn(Seat) -> Purse) -> Vec<Seat> {
        let is_left_out = |&seat: &Seat| {
            game.is_short(seat, purse(seat))
                || roster.is_empty(seat)
                || self.member_in(roster, seat).is_some_and(Member::is_absent)
        };
        Seat::all(roster.seats()).filter(|_| self.is_cash_game()).filter(is_left_out).collect()
    }

    fn waiting_for_blind(&self, roster: &Roster) -> Vec<Seat> {
        self.seats_where(roster, |member| member.preferences.waits_for_blind && self.is_cash_game())
    }

    fn house_options(&self, roster: &Roster) -> HouseOptions {
        let terms = self.setup.terms;
        HouseOptions {
            stakes: self.set_stakes(),
            straddling: self
                .seats_where(roster, |member| member.preferences.straddles && terms.allows_straddles),
            may_run_twice: terms.allows_running_twice,
            is_entry_open: self.is_entry_open(),
            prizes: self
                .tournament()
                .map(|it| it.prizes.clone())
                .filter(|it| it.len() > 1)
                .unwrap_or_default(),
        }
    }

    /// Whether seats may change hands now, and anything about them is to change.
    pub(super) fn needs_reseating(&self) -> bool {
        let Some(table) = self.table().filter(|table| table.game().may_reseat()) else { return false };
        let (game, roster) = (table.game(), table.roster());
        let has_changed = |member: &Member| match roster.people().find(|(_, it)| it.id == member.person.id) {
            Some((_, seated)) => {
                *seated != member.person
                    || member.heir.is_some()
                    || (!member.wants_seat && self.is_cash_game())
            }
            None => member.wants_seat,
        };
        let out_now = Seat::all(game.seats()).filter(|&seat| game.sits_out(seat));
        self.group.members.iter().any(has_changed)
            || (self.is_cash_game() && game.seats() < self.opening.seats())
            || self.has_chips_to_move(game, roster)
            || !out_now.eq(self.sitting_out(game, roster, |seat| game.purse(seat)))
            || game.waiting_for_blind().is_some_and(|seats| seats != self.waiting_for_blind(roster))
            || game.house_options().is_some_and(|options| *options != self.house_options(roster))
    }

    pub(super) fn reseat(&mut self) {
        self.reseat_with(|table, _, seat| table.table().map(|it| it.game().purse(seat)).unwrap_or_default());
    }

    /// `purse` says what each seat has before anything changes.
    fn reseat_with(&mut self, purse: impl Fn(&Self, &Roster, Seat) -> Purse) {
        let Some(table) = self.table() else { return };
        let (game, mut roster) = (table.game().clone(), table.roster().clone());
        let purses = Seat::all(game.seats()).map(|seat| purse(self, &roster, seat)).collect();
        let mut lineup = Lineup { purses, ..Lineup::default() };
        self.group.hand_to_heirs(|_| true);
        self.move_chips(&game, &roster, &mut lineup.purses);
        let renamed = |(seat, occupant)| {
            self.member_in(&roster, seat).map_or(occupant, |it| Occupant::Person(it.person.clone()))
        };
        roster.set_occupants(Seat::all(game.seats()).zip(roster.occupants()).map(renamed).collect());
        if self.is_cash_game() {
            (roster.seats()..self.opening.seats()).for_each(|_| lineup.newcomers.push(roster.add_seat()));
            lineup.purses.resize(roster.seats(), Purse::default());
            self.vacate(&game, &mut roster, &lineup.purses);
        }
        self.seat_newcomers(&game, &mut roster, &mut lineup);
        self.fill_with_regulars(&mut roster, &mut lineup);
        lineup.sitting_out = self.sitting_out(&game, &roster, |seat| lineup.purses[seat.index()]);
        (lineup.waiting_for_blind, lineup.options) =
            (self.waiting_for_blind(&roster), self.house_options(&roster));
        if !self.table_mut().is_some_and(|table| table.reseat(roster, lineup)) {
            self.end();
        }
    }

    /// Empties the seats of those who have left, who take their chips with them.
    fn vacate(&mut self, game: &G, roster: &mut Roster, purses: &[Purse]) {
        for member in self.group.members.iter_mut().filter(|member| !member.wants_seat) {
            if let Some(seat) = roster.seat_of(member.person.id) {
                member.purse = Some(purses[seat.index()]);
                member.free_return = game
                    .hands_free_to_miss(seat)
                    .map(|hands| (seat, game.hand_number().saturating_add(hands)));
                roster.replace(seat, Occupant::Nobody);
            }
        }
    }

    fn seat_newcomers(&mut self, game: &G, roster: &mut Roster, lineup: &mut Lineup) {
        let is_waiting =
            |roster: &Roster, it: &Member| it.wants_seat && roster.seat_of(it.person.id).is_none();
        while let Some(place) = self.group.members.iter().position(|member| is_waiting(roster, member)) {
            let buy_in = self.buy_in(self.group.members[place].preferences.buy_in).unwrap_or_default();
            let (seats, member) = (Seat::all(roster.seats()), &self.group.members[place]);
            let in_time =
                member.free_return.filter(|&(_, last)| game.hand_number() <= last).map(|(seat, _)| seat);
            let own = in_time.filter(|&seat| roster.is_empty(seat) || roster.bot(seat).is_some());
            let free = own.or_else(|| seats.clone().find(|&seat| roster.is_empty(seat)));
            let free = free.or_else(|| seats.clone().rfind(|&seat| roster.bot(seat).is_some()));
            let seat = free.filter(|_| self.is_cash_game()).unwrap_or_else(|| roster.add_seat());
            lineup.purses.resize(roster.seats(), Purse::default());
            self.regulars_gone
                .extend(roster.character(seat).map(|regular| (regular, lineup.purses[seat.index()])));
            let member = &mut self.group.members[place];
            if member.purse.is_some() && own.is_none() {
                &mut lineup.returners
            } else {
                &mut lineup.newcomers
            }
            .push(seat);
            lineup.purses[seat.index()] = member.purse.take().unwrap_or(Purse::new(buy_in));
            roster.replace(seat, Occupant::Person(member.person.clone()));
        }
    }

    fn fill_with_regulars(&mut self, roster: &mut Roster, lineup: &mut Lineup) {
        let (seats, buy_in) = (Seat::all(roster.seats()), Purse::new(self.buy_in(None).unwrap_or_default()));
        for seat in seats.clone() {
            if !roster.is_empty(seat) {
                continue;
            }
            lineup.purses[seat.index()] = Purse::default();
            let is_free =
                |&regular: &Character| seats.clone().all(|at| roster.character(at) != Some(regular));
            if let Some((level, regular)) =
                self.setup.terms.bots.zip(Character::CLUB.into_iter().find(is_free))
            {
                let earlier = self.regulars_gone.extract_if(.., |&mut (gone, _)| gone == regular).last();
                lineup.purses[seat.index()] = earlier.map_or(buy_in, |(_, purse)| purse);
                roster.replace(seat, Occupant::Bot { character: Some(regular), level });
                lineup.newcomers.push(seat);
            }
        }
    }

    /// The player who has asked to sit out at the big blind, if it would be theirs next.
    pub(super) fn leaving_before_the_blind(&self, game: &G) -> Option<&Member> {
        let member = self.member_at(game.next_big_blind().filter(|_| self.is_cash_game())?)?;
        Some(member).filter(|member| member.preferences.sits_out_at_blind)
    }
}

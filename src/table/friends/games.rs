//! How each game is played at a table for friends.

use super::Shared;
use crate::engine::bourre::{self, Bourre};
use crate::engine::holdem::{self, Config, Format, Holdem};
use crate::engine::war::{Length, War};
use crate::engine::{FastRng, Game, Lineup, Purse, Seat, Task, Turn};
use crate::table::{BourreSettings, Hosted, Roster};

/// After this many decisions in one hand of Hold'em, the only raise left is all-in. Real hands have under 50.
const MOST_DECISIONS: usize = 200;

impl Shared for Bourre {
    fn settings_of(&self) -> BourreSettings {
        BourreSettings { rules: self.standing().rules, players: self.seats() as u8 }
    }

    fn buy_in(&self) -> Option<Purse> {
        Some(Purse::new(self.standing().rules.starting_stack))
    }

    fn may_reseat(&self) -> bool {
        self.is_between_hands()
    }

    fn with_lineup(&self, lineup: Lineup) -> Option<Bourre> {
        self.reseated(lineup).ok()
    }

    fn may_call_off(&self) -> bool {
        self.is_before_the_first_lead()
    }

    fn is_short(&self, seat: Seat, purse: Purse) -> bool {
        let is_excused = self.standing().excused.contains(&seat) && purse == self.purse(seat);
        purse.chips < self.standing().rules.ante && !is_excused
    }

    fn buying_move(&self, seat: Seat) -> Option<bourre::Move> {
        (self.turn() == Turn::Seat(seat)).then_some(bourre::Move::Rebuy)
    }

    fn scores(&self) -> Vec<(i64, i64)> {
        self.closing_purses().into_iter().map(|purse| (purse.net(), purse.net())).collect()
    }

    fn withdraw_choice(view: &mut bourre::View) {
        view.choice = None;
    }
}

impl Shared for Holdem {
    fn settings_of(&self) -> Config {
        self.standing().config
    }

    fn with_seats(&config: &Config, seats: u8) -> Config {
        Config { seats, ..config }
    }

    fn buy_in(&self) -> Option<Purse> {
        let Config { format, starting_stack, .. } = self.standing().config;
        (format == Format::Cash).then(|| Purse::new(starting_stack))
    }

    fn may_reseat(&self) -> bool {
        self.buy_in().is_some() && self.need().is_none()
    }

    fn with_lineup(&self, lineup: Lineup) -> Option<Holdem> {
        self.reseated(lineup).ok()
    }

    fn waiting_for_blind(&self) -> Option<&[Seat]> {
        self.buy_in().map(|_| &self.standing().entrants.waiting[..])
    }

    fn hands_free_to_miss(&self, seat: Seat) -> Option<u32> {
        self.hands_before_big_blind(seat)
    }

    fn may_call_off(&self) -> bool {
        self.has_betting_left()
    }

    fn is_past_the_limit(&self, seat: Seat, choice: &holdem::Move) -> bool {
        self.decisions().len() >= MOST_DECISIONS
            && matches!(*choice, holdem::Move::RaiseTo(amount) if amount < self.view(seat).at(seat).all_in_amount())
    }

    fn omit_earlier_decisions(view: &mut holdem::View, event: Option<&holdem::Event>) -> usize {
        let is_decision = matches!(event, Some(holdem::Event::Acted { .. }));
        let earlier = view.decisions.len().saturating_sub(is_decision.into());
        view.decisions = view.decisions.split_off(earlier);
        earlier
    }

    fn restore_decisions(view: &mut holdem::View, earlier: &holdem::View, omitted: usize) {
        view.decisions.splice(..0, earlier.decisions.iter().take(omitted).copied());
    }

    fn is_short(&self, _: Seat, purse: Purse) -> bool {
        self.buy_in().is_some() && purse.chips.is_zero()
    }

    fn buying_move(&self, seat: Seat) -> Option<holdem::Move> {
        match self.turn() {
            Turn::Open => self.standing().config.top_up(self.purse(seat).chips).map(|_| holdem::Move::TopUp),
            turn => (turn == Turn::Seat(seat)).then_some(holdem::Move::Rebuy),
        }
    }

    fn is_won(&self) -> bool {
        self.standing().places.contains(&1)
    }

    fn scores(&self) -> Vec<(i64, i64)> {
        let score = |(purse, &place): (&Purse, &u8)| match place {
            // Those who are out of a Sit & Go have all lost the same, so their places tell them apart.
            2.. => (i64::MIN + i64::from(u8::MAX - place), purse.net()),
            _ => (purse.net(), purse.net()),
        };
        self.standing().purses.iter().zip(&self.standing().places).map(score).collect()
    }

    fn withdraw_choice(view: &mut holdem::View) {
        (view.choice, view.spot) = (None, None);
    }

    fn absent_move(view: holdem::View, sits_out: bool, _: &Roster, _: FastRng) -> Task<Option<holdem::Move>> {
        let checks = view.may_check() && !(sits_out && view.config.format == Format::SitAndGo);
        Task::new(async move { Some(if checks { holdem::Move::CheckOrCall } else { holdem::Move::Fold }) })
    }
}

impl Shared for War {
    const IS_DEALT_BY_PLAYERS: bool = true;

    fn settings_of(&self) -> Length {
        self.standing().length
    }

    fn is_won(&self) -> bool {
        self.view(Seat::ONLOOKER).is_over()
    }

    fn scores(&self) -> Vec<(i64, i64)> {
        self.standing().decks.iter().map(|deck| (deck.len() as i64, deck.len() as i64)).collect()
    }
}

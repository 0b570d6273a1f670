//! What a game must offer to be played at a table for friends.

use crate::engine::{FastRng, Lineup, Purse, Seat, Task};
use crate::table::pace::Paced;
use crate::table::{Hosted, Roster};

pub trait Shared: Hosted + Paced {
    /// Whether each person gives the move that starts a round. If not, the table deals by itself.
    const IS_DEALT_BY_PLAYERS: bool = false;

    /// What a fresh game like this one is made from.
    fn settings_of(&self) -> Self::Settings;

    /// The same settings for fewer seats, in a game that nobody can join later.
    fn with_seats(settings: &Self::Settings, _seats: u8) -> Self::Settings {
        settings.clone()
    }

    /// What a newcomer starts with, if people may come and go while the game is played.
    fn buy_in(&self) -> Option<Purse> {
        None
    }

    /// Whether seats may change hands now.
    fn may_reseat(&self) -> bool {
        false
    }

    fn with_lineup(&self, _: Lineup) -> Option<Self> {
        None
    }

    /// The seats that the game has down as waiting for the big blind, if it has blinds that can be missed.
    fn waiting_for_blind(&self) -> Option<&[Seat]> {
        None
    }

    /// How many more hands this seat can miss before it owes a blind, if it owes none and can come to.
    fn hands_free_to_miss(&self, _: Seat) -> Option<u32> {
        None
    }

    /// Whether the hand in play still has a decision in it and nobody's cards have been shown, so that it
    /// would be fair to give its bets back.
    fn may_call_off(&self) -> bool {
        false
    }

    /// Whether this move would only draw out a hand that has already reached its limit.
    fn is_past_the_limit(&self, _: Seat, _: &Self::Move) -> bool {
        false
    }

    /// Takes from a view the decisions that came before its event, and returns how many there were.
    fn omit_earlier_decisions(_: &mut Self::View, _: Option<&Self::Event>) -> usize {
        0
    }

    /// Puts that many back, from the view before.
    fn restore_decisions(_: &mut Self::View, _earlier: &Self::View, _omitted: usize) {}

    /// Whether this purse, at this seat, must rebuy to be dealt in.
    fn is_short(&self, _: Seat, _: Purse) -> bool {
        false
    }

    /// The move that buys this seat more chips now, if it may have any.
    fn buying_move(&self, _: Seat) -> Option<Self::Move> {
        None
    }

    /// Whether somebody has won the whole game.
    fn is_won(&self) -> bool {
        false
    }

    /// Each seat's rank and score if the game stopped here, between hands. A higher rank is better.
    fn scores(&self) -> Vec<(i64, i64)>;

    /// Takes from a view whatever it asks its player to do.
    fn withdraw_choice(_: &mut Self::View) {}

    /// The move of a person who is out of time, or who `sits_out`.
    fn absent_move(
        view: Self::View,
        _sits_out: bool,
        roster: &Roster,
        rng: FastRng,
    ) -> Task<Option<Self::Move>> {
        Self::stand_in_move(view, roster, rng)
    }
}

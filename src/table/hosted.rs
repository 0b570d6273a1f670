//! What a game must offer, beyond its rules, to be hosted and saved.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::pace::RESULT;
use super::{Frame, GameId, GameInfo, Opponents, Report, Roster, SaveError, TableOptions};
use crate::engine::{
    Absences, Chips, Data, FastRng, Game, HouseOptions, Input, InvalidTable, Level, Lineup, Opponent, Purse,
    Seat, Stakes, Stream, Style, Task, parse_cards, write_cards,
};

pub trait Hosted: Game {
    const ID: GameId;
    const INFO: &'static GameInfo;

    /// Whether each friend gives the move that starts a round. If not, their table deals by itself.
    const IS_DEALT_BY_PLAYERS: bool = false;

    /// What a fresh table is made from.
    type Settings: Data;

    /// The stored form of the game between hands. Every released version of it must keep opening.
    type Checkpoint: Serialize + DeserializeOwned;

    /// The settings that an address asks for. They must make a valid table.
    fn settings(options: &TableOptions) -> Self::Settings;

    /// A fresh game. `chance` is for whatever is drawn by lot when a table opens.
    fn open(settings: &Self::Settings, chance: &mut Stream) -> Result<Self, InvalidTable>;

    fn checkpoint(&self, opponents: &Opponents) -> Self::Checkpoint;

    fn from_checkpoint(checkpoint: Self::Checkpoint) -> Result<(Self, Opponents), SaveError>;

    /// A move as it is stored, such as `play Qh`.
    fn write_move(choice: &Self::Move) -> String;

    fn read_move(text: &str) -> Option<Self::Move>;

    /// Whether a fresh table in this one's place would throw away play.
    fn has_play(&self) -> bool;

    /// The number of the hand that the table has reached, or of the round in a game of one deal.
    fn reached(&self) -> u32 {
        self.hand_number()
    }

    /// Whether the next input starts a hand, so that a checkpoint taken now would hold everything.
    fn is_at_rest(&self) -> bool;

    /// How many hands this game lasts at a table with these options, if its rules or its venue say so.
    fn length(&self, _: &TableOptions) -> Option<u32> {
        None
    }

    /// Tells the game, at rest, that the table stops after the next hand.
    fn announce_last_hand(&mut self) {}

    /// Whether this move is made between hands and concerns only its maker, so that it needs no one's agreement.
    fn is_private(_: &Self::Move) -> bool {
        false
    }

    /// Whether the players are all deciding at once, so that one's move does not make another's stale.
    fn is_simultaneous(&self) -> bool {
        false
    }

    /// Whether the move now due is a formality, which the computer makes for a person too.
    fn is_routine(&self) -> bool {
        false
    }

    /// Whether this seat has been knocked out, so that the others need not wait for it.
    fn is_out(&self, _: Seat) -> bool {
        false
    }

    /// Who is missing, in a game at which friends may come and go.
    fn absences(&self) -> Option<&Absences> {
        None
    }

    /// Whether this seat keeps its chips and is not dealt in.
    fn sits_out(&self, seat: Seat) -> bool {
        self.absences().is_some_and(|absences| absences.sits_out(seat))
    }

    /// Whether this seat has a part in the hand that is being played, or that has just ended.
    fn was_dealt_in(&self, seat: Seat) -> bool {
        !self.sits_out(seat)
    }

    /// Whether this event ends a hand, or a round in a game of one deal.
    fn ends_hand(event: &Self::Event) -> bool;

    /// How the hand that has just ended went for this seat. `start` is the game before it.
    fn report(&self, start: &Self, seat: Seat) -> Report;

    /// Adds the hand that has just ended to the notes on each seat.
    fn take_notes(&self, _: &mut Roster) {}

    fn purse(&self, _: Seat) -> Purse {
        Purse::default()
    }

    /// The move that leads on to the next hand, if the view offers one.
    fn dealing_move(view: &Self::View) -> Option<Self::Move>;

    /// The computer's move in the view's seat, if it has one.
    fn bot_move(view: Self::View, who: Opponent, roster: &Roster, rng: FastRng) -> Task<Option<Self::Move>>;

    /// The move made for a person who leaves a hand early. It is sound, however weak their opponents are.
    fn stand_in_move(view: Self::View, roster: &Roster, rng: FastRng) -> Task<Option<Self::Move>> {
        Self::bot_move(view, STAND_IN, roster, rng)
    }

    /// The milliseconds for which a frame stays on show, at normal speed. A screen and a server keep the same time.
    fn pace(frame: &Frame<Self>) -> u32;

    // The rest is for tables with friends.

    /// The milliseconds for which this frame stays on the table besides its pace, however fast the screens are.
    fn result_time(frame: &Frame<Self>) -> u32 {
        if frame.event.as_ref().is_some_and(Self::ends_hand) { RESULT } else { 0 }
    }

    /// What a fresh game like this one is made from.
    fn settings_of(&self) -> Self::Settings;

    /// These settings with another number of seats.
    fn with_seats(settings: &Self::Settings, _seats: u8) -> Self::Settings {
        settings.clone()
    }

    /// The most seats that the rules allow.
    fn most_seats(&self) -> usize {
        self.seats()
    }

    /// The starting stack, in a game that is played for chips.
    fn starting_stack(&self) -> Option<Chips> {
        None
    }

    /// Whether the game is played until one seat has every chip, so that nobody takes chips away from it.
    fn is_tournament(&self) -> bool {
        false
    }

    /// The stakes that the game opened with, if it has blinds.
    fn opening_stakes(&self) -> Option<Stakes> {
        None
    }

    /// Whether seats may change hands now.
    fn may_reseat(&self) -> bool {
        false
    }

    fn with_lineup(&self, _: Lineup) -> Option<Self> {
        None
    }

    /// What the last lineup settled, in a game with blinds.
    fn house_options(&self) -> Option<&HouseOptions> {
        None
    }

    /// The seat that would post the big blind if a hand were dealt now.
    fn next_big_blind(&self) -> Option<Seat> {
        None
    }

    /// Whether the hand in play has paid its pots, although it has yet to end.
    fn is_settled(&self) -> bool {
        false
    }

    /// Whether a player makes this move of their own accord, without the table waiting for it.
    fn is_unprompted(_: &Self::Move) -> bool {
        false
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

    /// Whether somebody has won the whole game.
    fn is_won(&self) -> bool {
        false
    }

    /// Each seat's score if the game stopped here, between hands.
    fn scores(&self) -> Vec<Score>;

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

/// A seat's result in a whole game.
#[derive(Clone, Copy)]
pub struct Score {
    /// A higher rank is a better place.
    pub rank: i64,
    /// The result, in the game's unit.
    pub amount: i64,
}

impl Score {
    pub fn of(amount: i64) -> Score {
        Score { rank: amount, amount }
    }
}

/// How the computer plays when it moves for a person.
pub const STAND_IN: Opponent = Opponent { level: Level::Regular, style: Style::Steady };

/// An input as it is stored: `step`, `shuffle Qh 2c …`, or a seat and its move, as in `2 play Qh`.
pub fn write_input<G: Hosted>(input: &Input<G::Move>) -> String {
    match input {
        Input::Move(seat, choice) => format!("{} {}", seat.0, G::write_move(choice)),
        Input::Shuffled(cards) => format!("shuffle {}", write_cards(cards.iter().copied())),
        Input::Step => "step".into(),
    }
}

pub fn read_input<G: Hosted>(text: &str) -> Option<Input<G::Move>> {
    match first_word(text) {
        ("step", "") => Some(Input::Step),
        ("shuffle", cards) => parse_cards(cards).ok().map(Input::Shuffled),
        (seat, choice) => Some(Input::Move(Seat(seat.parse().ok()?), G::read_move(choice)?)),
    }
}

/// Splits off the first word, and returns it with the rest.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

//! One hand, from the blinds to the last pot. It holds no pack: every card is an input, and may be unknown.

mod betting;
mod cards;
mod pots;

use serde::{Deserialize, Serialize};

pub use betting::{Bet, Options};
pub use pots::Award;

use super::{BOARD_SIZE, Event, Refusal};
use crate::engine::{Card, Chips, Seat};

/// How a hand starts. The lists are by seat, and a seat with no chips sits out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub stacks: Vec<Chips>,
    pub antes: Vec<Chips>,
    /// Each seat's blind or straddle.
    pub blinds: Vec<Chips>,
    /// What each newcomer posts to be dealt in. It counts as their bet, and does not change who acts first.
    pub posts: Vec<Chips>,
    pub min_bet: Chips,
    pub button: Seat,
    /// Whether a player who pays only part of the ante wins only that much of each other ante.
    pub trim_antes: bool,
    /// Whether a poker site has already allowed this hand's betting. Sites differ on who acts first and on the
    /// smallest raise, so the record's own order and amounts then stand.
    pub as_recorded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    DealHole(Seat, Vec<Option<Card>>),
    DealBoard(Vec<Option<Card>>),
    Fold(Seat),
    CheckOrCall(Seat),
    RaiseTo(Seat, Chips),
    /// This seat shows its hand. Cards not named here are taken to be as dealt, but a seat that shows only
    /// unknown cards has kept its hand hidden.
    Show(Seat, Vec<Option<Card>>),
    Muck(Seat),
}

impl Action {
    /// Who makes this action, if it is one in a round of betting.
    pub fn bettor(&self) -> Option<Seat> {
        match *self {
            Action::Fold(seat) | Action::CheckOrCall(seat) | Action::RaiseTo(seat, _) => Some(seat),
            _ => None,
        }
    }
}

/// What a hand needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    HoleCards,
    Bet(Seat),
    /// The hand needs a step, to sweep the bets into the pot.
    Gather,
    /// This seat is next to show or muck, though a record may have shows in any order.
    Show(Seat),
    /// The board needs this many more cards.
    Board(usize),
    /// This seat is to say whether it will run the board twice. Only a table asks that.
    Agree(Seat),
    /// The hand needs a step, to put its first board aside.
    SecondRun,
    /// The hand needs a step, to pay a pot.
    Award,
    Nothing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    #[default]
    Active,
    Folded,
    AllIn,
    /// The player was not dealt in.
    Out,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub stack: Chips,
    pub starting_stack: Chips,
    pub status: Status,
    pub hole: Vec<Option<Card>>,
    pub ante: Chips,
    /// The chips in front of the player on this street.
    pub bet: Chips,
    /// The player's chips that were swept into the pot on earlier streets.
    pub gathered: Chips,
    /// The uncalled bet that the player has been given back.
    pub returned: Chips,
    /// The player's latest action on this street.
    pub last_bet: Option<Bet>,
    pub shown: bool,
    /// The one card that the player has turned up after the hand.
    pub exposed: Option<Card>,
    pub mucked: bool,
    /// Whether the player has kept their cards hidden at the showdown. They lose to any hand that is shown,
    /// and keep a side pot that nobody else can win.
    pub withheld: bool,
    /// The bet to match as the player left it, once they have acted on this street.
    acted_at: Option<Chips>,
    short_of_ante: bool,
}

impl Player {
    /// Whether the player can still win something.
    pub fn is_in(&self) -> bool {
        matches!(self.status, Status::Active | Status::AllIn) && !self.mucked
    }

    pub fn known_hole(&self) -> Option<[Card; 2]> {
        Some([(*self.hole.first()?)?, (*self.hole.get(1)?)?])
    }

    /// All that the player has put in during this hand, including the bet in front of them.
    pub fn staked(&self) -> Chips {
        self.ante + self.gathered + self.bet
    }

    /// Pays what is owed, or all there is.
    fn pay(&mut self, owed: Chips) -> Chips {
        let paid = owed.min(self.stack);
        self.stack -= paid;
        if self.stack.is_zero() && self.status == Status::Active {
            self.status = Status::AllIn;
        }
        paid
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pub(super) players: Vec<Player>,
    pub(super) board: Vec<Option<Card>>,
    /// How many cards the two boards share, in a hand that is run twice.
    fork: Option<usize>,
    /// The board of the first run, once the second has begun.
    pub(super) first_board: Vec<Card>,
    button: Seat,
    pub(super) min_bet: Chips,
    trim_antes: bool,
    as_recorded: bool,
    /// The round of betting, or `None` between rounds.
    round: Option<betting::Round>,
    /// Who made the last bet or raise of the latest round. They show first.
    aggressor: Option<Seat>,
    awards: Vec<Award>,
    /// The chips in the pots that have been paid.
    paid_out: Chips,
    /// What a poker site has still to pay each seat, in a hand that is paid as it was recorded.
    payouts: Option<Vec<Chips>>,
}

impl Hand {
    /// Posts the antes, then the blinds. At least two seats must have chips.
    pub fn new(setup: &Setup) -> Hand {
        let bets = setup.blinds.iter().zip(&setup.posts).map(|(&blind, &post)| blind.max(post));
        let players = setup.stacks.iter().zip(&setup.antes).zip(bets).map(|((&stack, &ante), bet)| {
            let status = if stack.is_zero() { Status::Out } else { Status::Active };
            let mut player = Player { stack, starting_stack: stack, status, ..Player::default() };
            player.ante = player.pay(ante);
            player.short_of_ante = player.ante < ante;
            player.bet = player.pay(bet);
            player
        });
        Hand {
            players: players.collect(),
            board: Vec::new(),
            fork: None,
            first_board: Vec::new(),
            button: setup.button,
            min_bet: setup.min_bet,
            trim_antes: setup.trim_antes,
            as_recorded: setup.as_recorded,
            round: Some(betting::Round::before_the_flop(setup)),
            aggressor: None,
            awards: Vec::new(),
            paid_out: Chips::ZERO,
            payouts: None,
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn board(&self) -> impl Iterator<Item = Card> {
        self.board.iter().flatten().copied()
    }

    /// How many shared cards are out, whether or not they are known.
    pub fn board_size(&self) -> usize {
        self.board.len()
    }

    pub fn awards(&self) -> &[Award] {
        &self.awards
    }

    /// Every chip that is in no stack, bets included.
    pub fn pot(&self) -> Chips {
        self.players.iter().map(Player::staked).sum::<Chips>().saturating_sub(self.paid_out)
    }

    pub fn need(&self) -> Need {
        if self.players.iter().any(|player| player.status != Status::Out && player.hole.len() < 2) {
            return Need::HoleCards;
        }
        if self.round.is_some() {
            return self.next_to_bet().map_or(Need::Gather, Need::Bet);
        }
        if self.still_in().count() > 1 {
            if let Some(seat) = self.next_to_show() {
                return Need::Show(seat);
            }
            if self.board.len() < BOARD_SIZE {
                return Need::Board(self.cards_to_finish_street());
            }
        }
        match self.run() {
            run if self.awards.len() < self.pots().len() * usize::from(run.unwrap_or(1)) => Need::Award,
            Some(1) => Need::SecondRun,
            _ => Need::Nothing,
        }
    }

    /// Applies the action, or refuses it and changes nothing.
    pub fn act(&mut self, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::DealHole(seat, ref cards) => self.deal_hole(seat, cards),
            Action::DealBoard(ref cards) => self.deal_board(cards),
            Action::Fold(seat) => self.fold(seat),
            Action::CheckOrCall(seat) => self.check_or_call(seat),
            Action::RaiseTo(seat, amount) => self.raise_to(seat, amount),
            Action::Show(seat, ref cards) => self.show(seat, cards),
            Action::Muck(seat) => self.muck(seat),
        }
    }

    /// Takes the step that [`Need::Gather`], [`Need::SecondRun`] or [`Need::Award`] asks for.
    pub fn step(&mut self) -> Result<Event, Refusal> {
        match self.need() {
            Need::Gather => Ok(self.gather()),
            Need::SecondRun => Ok(self.start_second_run()),
            Need::Award => self.award().map(Event::Awarded),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether no more can be bet in this hand.
    pub fn is_betting_over(&self) -> bool {
        self.round.is_none() && (self.board.len() == BOARD_SIZE || self.with_chips().count() < 2)
    }

    fn at(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    fn dealt_in(&self, seat: Seat) -> Result<&Player, Refusal> {
        self.players
            .get(seat.index())
            .filter(|player| player.status != Status::Out)
            .ok_or(Refusal::NoSuchPlayer)
    }

    /// The seats that can still win something, clockwise from the button.
    pub(super) fn still_in(&self) -> impl Iterator<Item = Seat> + Clone {
        self.button.clockwise(self.players.len()).filter(|&seat| self.at(seat).is_in())
    }

    fn with_chips(&self) -> impl Iterator<Item = Seat> {
        self.still_in().filter(|&seat| self.at(seat).status == Status::Active)
    }
}

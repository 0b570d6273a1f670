//! What one seat may know.

use serde::{Deserialize, Serialize};

use super::{
    Award, BOARD_SIZE, Bet, Config, Decision, Equity, Holdem, Move, Need, Options, Spot, Stakes, Status,
    Value, best_five,
};
use crate::engine::{Card, CardSet, Chips, Game, Purse, Rank, Seat, Secret, Turn};

/// This many samples make a run-out's chances exact after the flop, and within about a point before it.
const RUN_OUT_SAMPLES: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Deal,
    Rebuy,
    Again,
    Bet(Options),
    Show { may_muck: bool },
    RunTwice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holding {
    #[default]
    Nothing,
    FaceDown,
    /// Cards that the others have not seen: this seat's own or, in a replay, anyone's.
    Own([Card; 2]),
    Shown([Card; 2]),
}

impl Holding {
    pub fn cards(self) -> Option<[Card; 2]> {
        if let Holding::Own(cards) | Holding::Shown(cards) = self { Some(cards) } else { None }
    }
}

/// Where a player sits, in the order that they act before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Position {
    Early,
    Hijack,
    Cutoff,
    Button,
    SmallBlind,
    BigBlind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub seat: Seat,
    /// How many places clockwise from the button this seat is.
    pub position: usize,
    pub purse: Purse,
    pub bet: Chips,
    /// All that the player has put in during this hand, including the bet in front of them.
    pub staked: Chips,
    pub status: Status,
    pub holding: Holding,
    /// The one card that the player has turned up after the hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exposed: Option<Card>,
    pub last_bet: Option<Bet>,
    pub mucked: bool,
    /// The player's finishing place in a Sit & Go, once it is settled.
    pub place: Option<u8>,
}

impl SeatView {
    /// The bet on this street that would take their last chip.
    pub fn all_in_amount(&self) -> Chips {
        self.bet + self.purse.chips
    }

    pub fn is_in(&self) -> bool {
        matches!(self.status, Status::Active | Status::AllIn) && !self.mucked
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub seat: Seat,
    pub config: Config,
    pub stakes: Stakes,
    /// The percentage that each place takes, in a tournament that pays more than one and takes no more entries.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prizes: Vec<u8>,
    /// The hand's number in this cash game or Sit & Go, or 0 before the first.
    pub hand_number: u32,
    pub seats: Vec<SeatView>,
    pub button: Seat,
    /// The small blind's seat and the big blind's. Both are the big blind's in a hand with no small one.
    pub blinds: Option<[Seat; 2]>,
    pub board: Vec<Card>,
    /// The board of the first run, while `board` is that of the second.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub first_board: Vec<Card>,
    /// Every chip that is in no stack, bets included.
    pub pot: Chips,
    /// The unpaid pots, main first, without this street's bets.
    pub pots: Vec<Chips>,
    pub awards: Vec<Award>,
    pub in_hand: bool,
    /// Whether no more can be bet in this hand.
    pub betting_over: bool,
    pub to_act: Option<Seat>,
    pub choice: Option<Choice>,
    /// What this seat faces, when it is to bet.
    pub spot: Option<Spot>,
    /// This hand's betting so far.
    pub decisions: Vec<Decision>,
}

impl View {
    pub(super) fn of(game: &Holdem, seat: Seat) -> View {
        let (match_state, hand) = (&game.match_state, game.hand());
        View {
            seat,
            config: match_state.config,
            stakes: match_state.stakes(),
            prizes: if match_state.options.is_entry_open {
                Vec::new()
            } else {
                match_state.options.prizes.clone()
            },
            hand_number: match_state.hands_this_game,
            seats: Seat::all(game.seats()).map(|other| seat_view(game, other, seat)).collect(),
            button: match_state.button,
            blinds: game.deal.as_ref().zip(match_state.big_blind).map(|(deal, big)| [deal.small_blind, big]),
            board: hand.map(|hand| hand.board().collect()).unwrap_or_default(),
            first_board: hand.map(|hand| hand.first_board.clone()).unwrap_or_default(),
            pot: hand.map(|hand| hand.pot()).unwrap_or_default(),
            pots: hand.map(|hand| hand.unpaid_pots()).unwrap_or_default(),
            awards: hand.map(|hand| hand.awards().to_vec()).unwrap_or_default(),
            in_hand: game.need().is_some(),
            betting_over: hand.is_some_and(|hand| hand.is_betting_over()),
            to_act: if let Some(Need::Bet(seat) | Need::Agree(seat)) = game.need() {
                Some(seat)
            } else {
                None
            },
            choice: choice(game, seat),
            spot: game.deal.as_ref().and_then(|deal| Spot::of(&deal.hand, seat, &deal.decisions).ok()),
            decisions: game.decisions().to_vec(),
        }
    }

    /// The view with every card face up. It is only for replays of a finished hand.
    pub fn revealed(game: &Holdem, seat: Seat) -> View {
        let mut view = View::of(game, seat);
        for (at, player) in view.seats.iter_mut().zip(game.hand().map_or(&[][..], |hand| hand.players())) {
            if let Some(cards) = player.known_hole().filter(|_| !player.shown) {
                at.holding = Holding::Own(cards);
            }
        }
        view
    }

    pub fn at(&self, seat: Seat) -> SeatView {
        let onlooker = SeatView { status: Status::Out, ..SeatView::default() };
        self.seats.get(seat.index()).copied().unwrap_or(onlooker)
    }

    pub fn position_of(&self, seat: Seat) -> Position {
        let is_dealt_in = |other: &Seat| self.at(*other).status != Status::Out;
        let mut behind = seat.clockwise(self.seats.len()).filter(is_dealt_in);
        match (self.blinds, behind.position(|other| other == self.button)) {
            _ if seat == self.button => Position::Button,
            (Some([_, big]), _) if seat == big => Position::BigBlind,
            (Some([small, _]), _) if seat == small => Position::SmallBlind,
            (_, Some(0)) => Position::Cutoff,
            (_, Some(1)) => Position::Hijack,
            _ => Position::Early,
        }
    }

    /// What this seat may do besides fold, if it is asked to bet.
    pub fn options(&self) -> Option<Options> {
        if let Some(Choice::Bet(options)) = self.choice { Some(options) } else { None }
    }

    pub fn largest_bet(&self) -> Chips {
        self.seats.iter().map(|at| at.bet).max().unwrap_or_default()
    }

    /// What this seat would have to add to call, if it were its turn.
    pub fn owed(&self) -> Chips {
        let own = self.at(self.seat);
        self.options().map_or((self.largest_bet() - own.bet).min(own.purse.chips), |options| options.call)
    }

    /// The chips that this move would take from this seat's stack.
    pub fn cost_of(&self, choice: Move) -> Chips {
        match (choice, self.options()) {
            (Move::CheckOrCall, Some(options)) => options.call,
            (Move::RaiseTo(amount), _) => amount.saturating_sub(self.at(self.seat).bet),
            _ => Chips::ZERO,
        }
    }

    /// Whether this seat is still in the hand with betting to come, and has chips to bet.
    pub fn may_bet_again(&self) -> bool {
        self.in_hand && !self.betting_over && self.at(self.seat).status == Status::Active
    }

    /// Whether this seat is asked to bet, and owes nothing.
    pub fn may_check(&self) -> bool {
        self.options().is_some_and(|options| options.call.is_zero())
    }

    /// The board with this seat's cards, if they can be seen.
    pub fn cards_of(&self, seat: Seat) -> Option<CardSet> {
        Some(self.board.iter().copied().chain(self.at(seat).holding.cards()?).collect())
    }

    pub fn value_of(&self, seat: Seat) -> Option<Value> {
        self.cards_of(seat).map(Value::of)
    }

    /// Whether no hand has been dealt here yet, as at a new table or a shared deal.
    pub fn awaits_first_hand(&self) -> bool {
        self.blinds.is_none()
    }

    /// Whether every pot has been paid.
    pub fn is_settled(&self) -> bool {
        self.pots.is_empty() && !self.awards.is_empty()
    }

    /// The cards that this seat could now turn up.
    pub fn may_expose(&self) -> Vec<Card> {
        let own = self.at(self.seat);
        let Holding::Own(hole) = own.holding else { return Vec::new() };
        hole.into_iter()
            .filter(|&card| self.in_hand && self.is_settled() && own.exposed != Some(card))
            .collect()
    }

    fn is_on_this_board(&self, award: &Award) -> bool {
        self.first_board.is_empty() || award.run == Some(2)
    }

    /// The pots that have been paid on the board that is now in play, the latest first.
    pub fn latest_awards(&self) -> impl Iterator<Item = &Award> {
        self.awards.iter().rev().filter(|award| self.is_on_this_board(award))
    }

    /// The kicker that won this pot from this seat or else from the best beaten hand that can be seen, a mucked
    /// one included.
    pub fn winning_kicker(&self, award: &Award) -> Option<Rank> {
        let Some(best) = award.value.filter(|_| self.is_on_this_board(award)) else { return award.kicker };
        let own =
            self.value_of(self.seat).filter(|&own| own < best && self.at(self.seat).status != Status::Folded);
        if let Some(kicker) = own.and_then(|own| best.kicker_over(own)) {
            return Some(kicker);
        }
        let mucked = self.seats.iter().filter(|at| at.mucked).filter_map(|at| self.value_of(at.seat));
        // The closer the beaten hand, the lower the kicker that it took.
        mucked
            .filter(|&value| value < best)
            .filter_map(|value| best.kicker_over(value))
            .chain(award.kicker)
            .min()
    }

    /// This seat's own kicker, once a pot has been won or lost by it.
    pub fn own_kicker(&self) -> Option<Rank> {
        let own = self.value_of(self.seat).filter(|_| self.at(self.seat).status != Status::Folded)?;
        self.latest_awards().find_map(|award| match award.value? {
            best if best > own => own.kicker_over(best),
            best if best == own => self.winning_kicker(award),
            _ => None,
        })
    }

    /// The five cards of each hand that won the pot paid last.
    pub fn winning_cards(&self) -> CardSet {
        let winners = self.latest_awards().next().filter(|award| award.value.is_some()).into_iter();
        let hands = winners.flat_map(|award| &award.shares).filter_map(|&(seat, _)| self.cards_of(seat));
        hands.flat_map(|cards| best_five(cards).iter()).collect()
    }

    /// The awards board by board, each from its main pot, which is paid last.
    pub fn awards_from_main_pot(&self) -> impl Iterator<Item = &Award> {
        self.awards.chunk_by(|one, next| one.run == next.run).flat_map(|pots| pots.iter().rev())
    }

    pub fn won_by(&self, seat: Seat) -> Chips {
        let shares = self.awards.iter().flat_map(|award| &award.shares);
        shares.filter(|&&(winner, _)| winner == seat).map(|&(_, share)| share).sum()
    }

    /// Whether the hand has been won, and by others.
    pub(crate) fn has_lost(&self) -> bool {
        self.latest_awards().next().is_some() && self.won_by(self.seat).is_zero()
    }

    /// Whether every hand is face up, with cards still to come.
    pub fn has_run_out_chances(&self) -> bool {
        let mut still_in = self.seats.iter().filter(|at| at.is_in());
        self.board.len() < BOARD_SIZE
            && !self.is_settled()
            && still_in.all(|at| matches!(at.holding, Holding::Shown(_)))
    }

    /// Each hand's share of the main pot, during a run-out.
    pub fn run_out_chances(&self) -> Vec<(Seat, f32)> {
        let still_in = || self.seats.iter().filter(|at| at.is_in());
        let hands: Vec<CardSet> =
            still_in().filter_map(|at| at.holding.cards()).map(CardSet::from_iter).collect();
        // On a second run, they would count on cards that the first has used.
        if hands.is_empty() || !self.has_run_out_chances() || !self.first_board.is_empty() {
            return Vec::new();
        }
        // A fixed stream, so that the figures are the same after a reload.
        let chance = &mut Secret::default().hand_stream(0);
        let equity = Equity::of(&hands, self.board.iter().copied().collect(), RUN_OUT_SAMPLES, chance);
        still_in().enumerate().map(|(hand, at)| (at.seat, equity.share(hand))).collect()
    }
}

fn seat_view(game: &Holdem, seat: Seat, viewer: Seat) -> SeatView {
    let match_state = &game.match_state;
    let mut view = SeatView {
        seat,
        position: seat.places_from(match_state.button, game.seats()),
        purse: match_state.purses[seat.index()],
        place: Some(match_state.places[seat.index()])
            .filter(|&place| place > 0 && !match_state.options.is_entry_open),
        ..SeatView::default()
    };
    if match_state.absences.sits_out(seat) {
        view.status = Status::Out;
    }
    if let Some(player) = game.hand().map(|hand| &hand.players()[seat.index()]) {
        (view.bet, view.status, view.last_bet, view.mucked) =
            (player.bet, player.status, player.last_bet, player.mucked || player.withheld);
        (view.staked, view.exposed) = (player.staked(), player.exposed);
        view.holding = match player.known_hole() {
            Some(cards) if player.shown => Holding::Shown(cards),
            Some(cards) if seat == viewer => Holding::Own(cards),
            _ if player.is_in() && player.hole.len() == 2 => Holding::FaceDown,
            _ => Holding::Nothing,
        };
    }
    view
}

fn choice(game: &Holdem, seat: Seat) -> Option<Choice> {
    match (game.turn(), game.need()) {
        _ if seat.index() >= game.seats() => None,
        (Turn::Open, _) => Some(if game.is_done(seat) { Choice::Again } else { Choice::Deal }),
        (Turn::Seat(to_act), _) if to_act != seat => None,
        (Turn::Seat(_), None) => Some(Choice::Rebuy),
        (_, Some(Need::Agree(_))) => Some(Choice::RunTwice),
        (_, Some(Need::Show(_))) => Some(Choice::Show { may_muck: !game.hand()?.must_show() }),
        _ => game.hand()?.options(seat).ok().map(Choice::Bet),
    }
}

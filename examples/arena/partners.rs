//! Hold'em's sparring partners: simple, fixed strategies.

use std::sync::OnceLock;

use bayou_club::internal::holdem::{Category, Choice, Equity, Move, Options, Value, View, bot};
use bayou_club::internal::{Card, CardSet, Chips, FastRng, Rank, Secret};

use crate::pressure::{self, Trick};

#[derive(Clone, Copy, PartialEq)]
pub enum Partner {
    AlwaysCall,
    Random,
    AlwaysAllIn,
    /// Calls when its equity against random hands beats the pot odds, and bets when well ahead of them.
    PotOdds,
    AlwaysMinRaise,
    AlwaysBetPot,
    /// Checks or limps until someone bets, then raises to three times the bet.
    AlwaysReraise,
    /// Plays the best 15% of hands, and after the flop folds unless it has top pair or better.
    TopPair,
    Regular,
    /// The plain value player, with this name and these tricks.
    Tricky(&'static str, &'static [Trick]),
    /// A local best response from the turn on. Until then it is the plain value player, or it only calls.
    LocalResponse {
        only_calls: bool,
    },
}

impl Partner {
    pub fn name(self) -> &'static str {
        match self {
            Partner::AlwaysCall => "always call",
            Partner::Random => "random legal action",
            Partner::AlwaysAllIn => "always all-in",
            Partner::PotOdds => "equity against random hands",
            Partner::AlwaysMinRaise => "always min-raise",
            Partner::AlwaysBetPot => "always bet the pot",
            Partner::AlwaysReraise => "always re-raise",
            Partner::TopPair => "top pair or better",
            Partner::Regular => "Regular",
            Partner::Tricky(name, _) => name,
            Partner::LocalResponse { only_calls: false } => "local best response",
            Partner::LocalResponse { only_calls: true } => "local best response that calls until the turn",
        }
    }

    pub fn choose(self, view: &View, rng: &mut FastRng) -> Move {
        let Some(Choice::Bet(options)) = view.choice else { panic!("it is not this seat's turn") };
        let raise_to = |amount: Chips| {
            options.raise.map_or(Move::CheckOrCall, |(least, most)| Move::RaiseTo(amount.clamp(least, most)))
        };
        let by_pot =
            |percent| options.raise_by_pot(view.pot, percent).map_or(Move::CheckOrCall, Move::RaiseTo);
        let give_up = if options.call.is_zero() { Move::CheckOrCall } else { Move::Fold };
        let hole = view.at(view.seat).holding.cards().expect("it has cards");
        match self {
            Partner::AlwaysAllIn => raise_to(Chips::LIMIT),
            Partner::AlwaysMinRaise => raise_to(Chips::ZERO),
            Partner::AlwaysBetPot => by_pot(100),
            Partner::AlwaysReraise if options.raises > 0 => raise_to(options.to_match * 3),
            Partner::AlwaysCall | Partner::AlwaysReraise => Move::CheckOrCall,
            Partner::Random => at_random(options, rng),
            Partner::PotOdds => {
                let spot = view.spot.expect("it is to bet");
                match equity_against_random_hands(hole, &view.board, spot.rivals, 300, rng) {
                    equity if equity > 1.0 / (spot.rivals + 1) as f32 + 0.2 => by_pot(75),
                    equity if equity >= spot.price() => Move::CheckOrCall,
                    _ => give_up,
                }
            }
            Partner::TopPair if view.board.is_empty() && starting_rank(hole) > 0.15 => give_up,
            Partner::TopPair if !view.board.is_empty() && !has_top_pair_or_better(hole, &view.board) => {
                give_up
            }
            Partner::TopPair if options.raises == 0 => by_pot(75),
            Partner::TopPair => Move::CheckOrCall,
            Partner::Tricky(_, tricks) => pressure::choose(tricks, view, rng),
            Partner::LocalResponse { only_calls: true } => Move::CheckOrCall,
            Partner::LocalResponse { .. } => pressure::choose(pressure::PLAIN, view, rng),
            Partner::Regular => unreachable!("the game's own player is not played from here"),
        }
    }
}

fn at_random(options: Options, rng: &mut FastRng) -> Move {
    let raise = options
        .raise
        .ok()
        .map(|(least, most)| Move::RaiseTo(least + Chips(rng.below((most - least).0 as usize + 1) as u64)));
    let fold = (!options.call.is_zero()).then_some(Move::Fold);
    let moves: Vec<Move> = [Some(Move::CheckOrCall), raise, fold].into_iter().flatten().collect();
    moves[rng.below(moves.len())]
}

pub fn equity_against_random_hands(
    hole: [Card; 2],
    board: &[Card],
    rivals: usize,
    samples: u32,
    rng: &mut FastRng,
) -> f32 {
    let mut hands = vec![CardSet::EMPTY; rivals + 1];
    hands[0] = hole.into_iter().collect();
    let chance = &mut Secret::from_seed(&rng.word().to_string()).hand_stream(0);
    Equity::sampled(&hands, board.iter().copied().collect(), samples, chance).share(0)
}

/// The part of all starting hands that are at least as good, by equity against two random hands.
pub fn starting_rank(hole: [Card; 2]) -> f32 {
    static BEST: OnceLock<Vec<CardSet>> = OnceLock::new();
    let best = BEST.get_or_init(|| {
        let mut ranked: Vec<_> = bot::pairs()
            .iter()
            .map(|&pair| {
                (equity_against_random_hands(pair, &[], 2, 20_000, &mut FastRng::FIXED.clone()), pair)
            })
            .collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranked.iter().map(|(_, pair)| pair.iter().copied().collect()).collect()
    });
    let hole: CardSet = hole.into_iter().collect();
    (1 + best.iter().position(|&other| other == hole).expect("it is two cards")) as f32 / best.len() as f32
}

/// A pair that is all on the board does not count.
fn has_top_pair_or_better(hole: [Card; 2], board: &[Card]) -> bool {
    let category = |cards: &[Card]| Value::of(cards.iter().copied().collect()).category();
    let (made, shared) = (category(&[&hole, board].concat()), category(board));
    let top: Option<Rank> = board.iter().map(|card| card.rank()).max();
    let [one, other] = hole.map(|card| Some(card.rank()));
    let top_pair = one == top || other == top || (one == other && one > top);
    top_pair
        || (made > shared
            && (made > Category::TwoPair || (made == Category::TwoPair && shared == Category::HighCard)))
}

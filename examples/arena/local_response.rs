//! A local best response (Lisý and Bowling, 2017), for two players. It knows the computer's strategy but not
//! its cards: it asks what each hand would have done, and takes the move that is best if the rest of the hand
//! is checked down.

use bayou_club::internal::holdem::{Evaluator, Holdem, Holding, Move, View};
use bayou_club::internal::{Card, CardSet, Chips, Game, Input, Seat};

/// The bets that it tries, as percentages of the pot. The last is all-in.
const SIZES: [usize; 6] = [20, 40, 70, 110, 200, 100_000];

/// The computer's moves from a view, each with how often it is made.
pub type Strategy<'a> = &'a dyn Fn(&View) -> Vec<(Move, f32)>;

struct Guess {
    hole: [Card; 2],
    weight: f32,
    /// The part of the pot that the responder would win against it.
    equity: f32,
}

/// `history` has the computer's view and move at each of its decisions. The cards in those views are not read.
pub fn choose(game: &Holdem, own: Seat, history: &[(View, Move)], strategy: Strategy) -> Option<Move> {
    let view = game.view(own);
    let (options, rival) = (view.options()?, own.left(2));
    let guesses = range(&view, history, strategy);
    let equity_over = |weights: &[f32]| {
        let won: f32 = guesses.iter().zip(weights).map(|(guess, weight)| guess.equity * weight).sum();
        won / weights.iter().sum::<f32>().max(f32::MIN_POSITIVE)
    };
    let weights: Vec<f32> = guesses.iter().map(|guess| guess.weight).collect();
    let (pot, call, total) = (view.pot.roughly(), options.call.roughly(), weights.iter().sum::<f32>());
    if total == 0.0 {
        return None;
    }

    let calling = equity_over(&weights) * (pot + call) - call;
    let mut best = if calling < 0.0 { (Move::Fold, 0.0) } else { (Move::CheckOrCall, calling) };
    let mut amounts: Vec<Chips> =
        SIZES.iter().filter_map(|&size| options.raise_by_pot(view.pot, size)).collect();
    amounts.dedup();
    for amount in amounts {
        let mut raised = game.clone();
        raised.apply(&Input::Move(own, Move::RaiseTo(amount))).ok()?;
        let mut facing = raised.view(rival);
        let mut plays_on = |guess: &Guess| 1.0 - chance_of(Move::Fold, &mut facing, guess.hole, strategy);
        let staying: Vec<f32> = guesses.iter().map(|guess| guess.weight * plays_on(guess)).collect();
        let (stays, extra) = (staying.iter().sum::<f32>() / total, (amount - options.to_match).roughly());
        let if_called = equity_over(&staying) * (pot + call + 2.0 * extra) - call - extra;
        let worth = (1.0 - stays) * pot + stays * if_called;
        if worth > best.1 {
            best = (Move::RaiseTo(amount), worth);
        }
    }
    Some(best.0)
}

fn chance_of(choice: Move, view: &mut View, hole: [Card; 2], strategy: Strategy) -> f32 {
    view.seats[view.seat.index()].holding = Holding::Own(hole);
    strategy(view).iter().filter(|(made, _)| *made == choice).map(|(_, chance)| chance).sum()
}

/// The hands with which the computer might have played as it has.
fn range(view: &View, history: &[(View, Move)], strategy: Strategy) -> Vec<Guess> {
    let known = view.cards_of(view.seat).expect("it has cards");
    let unseen = || (CardSet::PACK - known).iter();
    let holes =
        unseen().flat_map(|one| unseen().filter(move |&other| other < one).map(move |other| [one, other]));
    let mut guesses: Vec<Guess> = holes.map(|hole| Guess { hole, weight: 1.0, equity: 0.0 }).collect();
    for (then, made) in history {
        let mut then = then.clone();
        guesses.retain_mut(|guess| {
            guess.weight *= chance_of(*made, &mut then, guess.hole, strategy);
            guess.weight > 0.0
        });
    }
    guesses.iter_mut().for_each(|guess| guess.equity = equity(view, guess.hole));
    guesses
}

/// The response tries every river, on the turn.
fn equity(view: &View, theirs: [Card; 2]) -> f32 {
    let (own, board) = (view.at(view.seat).holding.cards().expect("it has cards"), &view.board);
    let used: CardSet = board.iter().chain(&own).chain(&theirs).copied().collect();
    let rivers = board.get(4).map_or(CardSet::PACK - used, |&river| river.into());
    let share = |river| {
        let value = |[one, other]: [Card; 2]| {
            Evaluator::shared().seven(&[one, other, board[0], board[1], board[2], board[3], river])
        };
        (value(own).cmp(&value(theirs)) as i8 + 1) as f32 / 2.0
    };
    rivers.iter().map(share).sum::<f32>() / rivers.len() as f32
}

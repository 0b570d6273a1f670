//! A local best response (Lisý and Bowling, 2017), for two players. It knows the computer's strategy but not
//! its cards: it asks what each hand would have done, and takes the move that is best if the rest of the hand
//! is checked down.

use bayou_club::internal::holdem::{Evaluator, Holdem, Holding, Move, Notes, View, bot};
use bayou_club::internal::{Card, CardSet, Chips, FastRng, Game, Input, Opponent, Seat, block_on};

/// The bets that it tries, as percentages of the pot. The last is all-in.
const SIZES: [usize; 6] = [20, 40, 70, 110, 200, 100_000];

/// Where the computer samples deals for each hand, the response keeps only about this many guesses.
const MOST_SAMPLED: usize = 120;

/// The computer player that is responded to.
pub struct Computer<'a> {
    pub who: Opponent,
    pub notes: &'a [Notes],
    /// Its view and move at each of its decisions. The cards in those views are not read.
    pub history: Vec<(View, Move)>,
    pub luck: FastRng,
}

#[derive(Clone)]
struct Guess {
    hole: [Card; 2],
    weight: f32,
    /// The part of the pot that the responder would win against it.
    equity: f32,
}

pub fn choose(game: &Holdem, own: Seat, computer: &mut Computer) -> Option<Move> {
    let view = game.view(own);
    let (options, rival) = (view.options()?, own.left(2));
    let guesses = range(&view, computer);
    let (pot, call) = (view.pot.roughly(), options.call.roughly());
    if guesses.is_empty() {
        return None;
    }

    let calling = equity_over(&guesses) * (pot + call) - call;
    let mut best = if calling < 0.0 { (Move::Fold, 0.0) } else { (Move::CheckOrCall, calling) };
    let mut amounts: Vec<Chips> =
        SIZES.iter().filter_map(|&size| options.raise_by_pot(view.pot, size)).collect();
    amounts.dedup();
    for amount in amounts {
        let mut raised = game.clone();
        raised.apply(&Input::Move(own, Move::RaiseTo(amount))).ok()?;
        let mut staying = guesses.clone();
        let stays = computer.narrow(&mut staying, &raised.view(rival), |choice| choice != Move::Fold);
        let extra = (amount - options.to_match).roughly();
        let if_called = equity_over(&staying) * (pot + call + 2.0 * extra) - call - extra;
        let worth = (1.0 - stays) * pot + stays * if_called;
        if worth > best.1 {
            best = (Move::RaiseTo(amount), worth);
        }
    }
    Some(best.0)
}

fn weight_of(guesses: &[Guess]) -> f32 {
    guesses.iter().map(|guess| guess.weight).sum::<f32>().max(f32::MIN_POSITIVE)
}

fn equity_over(guesses: &[Guess]) -> f32 {
    guesses.iter().map(|guess| guess.equity * guess.weight).sum::<f32>() / weight_of(guesses)
}

impl Computer<'_> {
    /// Keeps the guesses that make such a move from this view, and gives the part of them that do.
    fn narrow(&mut self, guesses: &mut Vec<Guess>, view: &View, is_such: impl Fn(Move) -> bool) -> f32 {
        let strategies = block_on(bot::strategies(view, self.who, self.notes));
        if strategies.is_none() {
            let (keeping, mut due) = (MOST_SAMPLED as f32 / weight_of(guesses), self.luck.fraction());
            guesses.retain_mut(|guess| {
                due += guess.weight * keeping;
                (guess.weight, due) = (due.floor(), due.fract());
                guess.weight > 0.0
            });
        }
        let (before, mut holding) = (weight_of(guesses), view.clone());
        guesses.retain_mut(|guess| {
            holding.seats[view.seat.index()].holding = Holding::Own(guess.hole);
            let moves = match &strategies {
                Some(strategies) => strategies(guess.hole),
                None => block_on(bot::strategy(&holding, self.who, self.notes, &mut self.luck)),
            };
            guess.weight *= moves.iter().filter(|it| is_such(it.0)).map(|it| it.1).sum::<f32>();
            guess.weight > 0.0
        });
        weight_of(guesses) / before
    }
}

/// The hands with which the computer might have played as it has.
fn range(view: &View, computer: &mut Computer) -> Vec<Guess> {
    let known = view.cards_of(view.seat).expect("it has cards");
    let holes = bot::pairs().iter().filter(|hole| !hole.iter().any(|&card| known.contains(card)));
    let mut guesses: Vec<Guess> = holes.map(|&hole| Guess { hole, weight: 1.0, equity: 0.0 }).collect();
    for (then, made) in computer.history.clone() {
        computer.narrow(&mut guesses, &then, |choice| choice == made);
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

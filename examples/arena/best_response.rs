//! A full best response to the Hold'em Expert, from the start of a turn or a river of its own heads-up play.
//!
//! It learns the Expert's strategy only by asking it about each hand, as the table would, and it shares no
//! arithmetic with the solver. It responds from each seat in turn, with the range that the Expert has there.

use std::cell::RefCell;

use bayou_club::internal::holdem::{Config, Evaluator, Holdem, Holding, Move, Need, View, bot};
use bayou_club::internal::{Card, CardSet, FastRng, Game, Input, Opponent, Seat, Secret, Turn, block_on};

use crate::holdem::computer;

/// The percentages of the pot that are in none of the Expert's trees, for a bet and for a raise.
const OTHER_BETS: [usize; 5] = [15, 45, 100, 250, ALL_IN];
const OTHER_RAISES: [usize; 3] = [35, 100, ALL_IN];
const ALL_IN: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Responder {
    /// It plays just as the Expert does, so it must gain nothing.
    Copy,
    OwnSizes,
    /// It also has other sizes, on the street that it starts from.
    OtherSizes,
}

/// A hand so far, with the inputs that made it.
#[derive(Clone)]
struct Line {
    game: Holdem,
    inputs: Vec<Input<Move>>,
}

/// What the responder gains on the street with this many shared cards, as a percentage of the pot.
pub fn gain(responder: Responder, board: usize, secret: Secret) -> f64 {
    let (line, decisions) =
        (0..).find_map(|number| play_up_to(board, secret, number)).expect("some hand gets there");
    let hands = bot::pairs().iter().copied();
    let shown: CardSet = line.view().board.iter().copied().collect();
    let luck = RefCell::new(secret.bot_stream(Seat(u8::MAX), 0, 1).fast_rng());
    let walk = Walk { responder, board, hands: hands.filter(|hand| is_apart(*hand, shown)).collect(), luck };
    let mut ranges = [(); 2].map(|()| vec![1.0; walk.hands.len()]);
    for (view, made) in decisions {
        let range = &mut ranges[view.seat.index()];
        *range = walk.split(view, range).into_iter().find(|it| it.0 == made).expect("it was made so").1;
    }
    let mean =
        |values: Vec<f64>, seat: usize| values.iter().zip(&ranges[seat]).map(|(a, b)| a * b).sum::<f64>();
    let won: f64 =
        (0..2).map(|seat| mean(walk.values(&line, Seat(seat as u8), &ranges[1 - seat]), seat)).sum();
    100.0 * won / 2.0 / mean(walk.met(&ranges[1]), 0) / line.view().pot.0 as f64
}

/// Two Experts with no style play a hand, unless it ends before that street's betting.
fn play_up_to(board: usize, secret: Secret, number: u32) -> Option<(Line, Vec<(View, Move)>)> {
    let (mut line, mut decisions) = (Line::new().then(Input::Move(Seat(0), Move::Deal)), Vec::new());
    loop {
        line = match (line.game.turn(), line.game.need()?) {
            (_, Need::Bet(_)) if line.view().board.len() == board => return Some((line, decisions)),
            (_, Need::Bet(seat)) => {
                let rng = &mut secret.bot_stream(seat, number, line.inputs.len() as u32).fast_rng();
                let choice = computer(&line.view(), Opponent::COACH, &[], rng);
                decisions.push((line.view(), choice));
                line.then(Input::Move(seat, choice))
            }
            (Turn::Shuffle(cards), _) => {
                line.then(Input::Shuffled(secret.hand_stream(number).shuffle(cards)))
            }
            (Turn::Step, _) => line.then(Input::Step),
            _ => return None,
        };
    }
}

impl Line {
    fn new() -> Line {
        let game = Holdem::new(Config { seats: 2, ..Config::default() }, Seat(0)).expect("a valid table");
        Line { game, inputs: Vec::new() }
    }

    fn then(mut self, input: Input<Move>) -> Line {
        self.game.apply(&input).unwrap_or_else(|refusal| panic!("{input:?}: {refusal:?}"));
        self.inputs.push(input);
        self
    }

    /// The view of whoever is to bet, if anyone is.
    fn view(&self) -> View {
        self.game.view(if let Some(Need::Bet(seat)) = self.game.need() { seat } else { Seat(0) })
    }

    /// The line with two cards of the pack changed over.
    fn swapping(&self, one: Card, other: Card) -> Line {
        let swap = |&card: &Card| {
            if card == one {
                other
            } else if card == other {
                one
            } else {
                card
            }
        };
        self.inputs.iter().fold(Line::new(), |line, input| match input {
            Input::Shuffled(pack) => line.then(Input::Shuffled(pack.iter().map(swap).collect())),
            input => line.then(input.clone()),
        })
    }

    /// Plays on, with any cards shown, until someone is to bet or the river is out.
    fn deal_river(mut self) -> Line {
        while self.view().board.len() < 5 {
            self = match self.game.turn() {
                Turn::Seat(seat) => self.then(Input::Move(seat, Move::Show)),
                _ => self.then(Input::Step),
            };
        }
        self
    }
}

struct Walk {
    responder: Responder,
    board: usize,
    hands: Vec<[Card; 2]>,
    luck: RefCell<FastRng>,
}

impl Walk {
    /// Each move that the Expert makes from this view, with the part of the `range` that makes it.
    fn split(&self, mut view: View, range: &[f64]) -> Vec<(Move, Vec<f64>)> {
        let mut parts: Vec<(Move, Vec<f64>)> = Vec::new();
        for (at, &weight) in range.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
            view.seats[view.seat.index()].holding = Holding::Own(self.hands[at]);
            for (choice, chance) in
                block_on(bot::strategy(&view, Opponent::COACH, &[], &mut self.luck.borrow_mut()))
            {
                let place = parts.iter().position(|part| part.0 == choice).unwrap_or(parts.len());
                parts.resize_with(parts.len().max(place + 1), || (choice, vec![0.0; range.len()]));
                parts[place].1[at] += weight * f64::from(chance);
            }
        }
        parts
    }

    /// What each of the responder's hands wins from here on, against the Expert's hands that come here.
    fn values(&self, line: &Line, own: Seat, rival: &[f64]) -> Vec<f64> {
        let (view, mut values) = (line.view(), vec![0.0; rival.len()]);
        if view.options().is_none() {
            return self.after_the_betting(line, own, rival);
        }
        let after = |choice: Move, rival: &[f64]| {
            self.values(&line.clone().then(Input::Move(view.seat, choice)), own, rival)
        };
        if view.seat != own {
            for (choice, part) in self.split(view.clone(), rival) {
                values.iter_mut().zip(after(choice, &part)).for_each(|(all, more)| *all += more);
            }
        } else if self.responder == Responder::Copy {
            for (choice, chances) in
                self.split(view.clone(), &self.apart_from(&view.board, &vec![1.0; rival.len()]))
            {
                let won = after(choice, rival).into_iter().zip(chances);
                values.iter_mut().zip(won).for_each(|(all, (won, chance))| *all += won * chance);
            }
        } else {
            values.fill(f64::MIN);
            for choice in self.moves(&view) {
                values.iter_mut().zip(after(choice, rival)).for_each(|(best, won)| *best = best.max(won));
            }
        }
        values
    }

    fn moves(&self, view: &View) -> Vec<Move> {
        let options = view.options().expect("it is to bet");
        let others: &[usize] = match options.raises {
            _ if self.responder == Responder::OwnSizes || view.board.len() > self.board => &[],
            0 => &OTHER_BETS,
            1 => &OTHER_RAISES,
            _ => &[ALL_IN],
        };
        let others = others.iter().filter_map(|&percent| options.raise_by_pot(view.pot, percent));
        let mut amounts: Vec<_> = bot::usual_raises(view).into_iter().chain(others).collect();
        amounts.sort();
        amounts.dedup();
        let fold = (!options.call.is_zero()).then_some(Move::Fold);
        fold.into_iter().chain([Move::CheckOrCall]).chain(amounts.into_iter().map(Move::RaiseTo)).collect()
    }

    fn after_the_betting(&self, line: &Line, own: Seat, rival: &[f64]) -> Vec<f64> {
        let view = line.view();
        let stake = view.seats.iter().map(|at| at.staked.0).min().unwrap_or_default() as f64;
        if let Some(folder) = view.seats.iter().find(|at| !at.is_in()) {
            let stake = if folder.seat == own { -stake } else { stake };
            return self.met(rival).into_iter().map(|met| met * stake).collect();
        }
        if view.board.len() == 5 {
            return self.leads(&view.board, rival).into_iter().map(|lead| lead * stake).collect();
        }
        let (dealt, mut values) = (line.clone().deal_river(), vec![0.0; rival.len()]);
        for river in (CardSet::PACK - view.board.iter().copied().collect()).iter() {
            let line = dealt.swapping(dealt.view().board[4], river);
            let won = self.values(&line, own, &self.apart_from(&[river], rival));
            // Any two hands leave 44 rivers.
            values.iter_mut().zip(self.apart_from(&[river], &won)).for_each(|(all, won)| *all += won / 44.0);
        }
        values
    }

    /// These figures, with 0 for each hand that holds one of the cards.
    fn apart_from(&self, cards: &[Card], figures: &[f64]) -> Vec<f64> {
        let cards = cards.iter().copied().collect();
        self.hands
            .iter()
            .zip(figures)
            .map(|(&hand, &figure)| if is_apart(hand, cards) { figure } else { 0.0 })
            .collect()
    }

    /// The weight of the `rival` hands that each hand can meet.
    fn met(&self, rival: &[f64]) -> Vec<f64> {
        let mut sums = Sums::default();
        self.hands.iter().zip(rival).for_each(|(&hand, &weight)| sums.add(hand, weight));
        self.hands.iter().zip(rival).map(|(&hand, weight)| sums.without(hand) + weight).collect()
    }

    /// The weight of the `rival` hands that each hand beats, less that of those which beat it.
    fn leads(&self, board: &[Card], rival: &[f64]) -> Vec<f64> {
        let value = |[one, other]: [Card; 2]| {
            Evaluator::shared().seven(&[one, other, board[0], board[1], board[2], board[3], board[4]])
        };
        let possible = (0..).zip(&self.hands).filter(|(_, hand)| !hand.contains(&board[4]));
        let mut ranked: Vec<(_, usize)> = possible.map(|(at, &hand)| (value(hand), at)).collect();
        ranked.sort_unstable();
        let mut leads = vec![0.0; rival.len()];
        for sign in [1.0, -1.0] {
            let mut passed = Sums::default();
            for equals in ranked.chunk_by(|one, other| one.0 == other.0) {
                equals.iter().for_each(|&(_, at)| leads[at] += sign * passed.without(self.hands[at]));
                equals.iter().for_each(|&(_, at)| passed.add(self.hands[at], rival[at]));
            }
            ranked.reverse();
        }
        leads
    }
}

/// The weight of some hands in all, and of those with each card.
struct Sums(f64, [f64; 64]);

impl Default for Sums {
    fn default() -> Sums {
        Sums(0.0, [0.0; 64])
    }
}

impl Sums {
    fn add(&mut self, hand: [Card; 2], weight: f64) {
        self.0 += weight;
        hand.iter().for_each(|card| self.1[usize::from(card.id())] += weight);
    }

    fn without(&self, hand: [Card; 2]) -> f64 {
        self.0 - hand.iter().map(|card| self.1[usize::from(card.id())]).sum::<f64>()
    }
}

fn is_apart(hand: [Card; 2], cards: CardSet) -> bool {
    (hand.into_iter().collect::<CardSet>() & cards).is_empty()
}

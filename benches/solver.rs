//! Times the solver on one thread. See `docs/opponents.md`.

#[path = "../solver/tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use bayou_club::internal::holdem::{Config, Holdem, Move, Need, Value, bot};
use bayou_club::internal::{
    Card, CardSet, FastRng, Game, Input, Opponent, Seat, Secret, Turn, block_on, parse_cards,
};
use bayou_club_solver::{Problem, Street, Work};

const HANDS_A_SIDE: usize = 500;
const PERCENT_OF_THE_POT: f32 = 0.5;

fn main() {
    for board in ["Ks 9h 4c 2d 7s", "As Ts 6s 5h 3s", "8d 8c Qh Jh 9c", "Ah Kh 7d 6h 2c"] {
        let street = river(parse_cards(board).expect("five cards").into());
        let solve = |iterations| Work::new(Problem::Street(street.clone()), iterations).finish();
        let is_enough =
            |&iterations: &u16| support::exploitability(&street, &solve(iterations)) <= PERCENT_OF_THE_POT;
        let iterations = (2..).map(|tens| 10 * tens).find(is_enough).expect("it converges");
        let time = median((0..15).map(|_| timed(|| solve(iterations)).1).collect());
        println!("{board}: {PERCENT_OF_THE_POT}% of the pot in {iterations} iterations and {time:.1?}");
    }
    for (street, times) in ["Before the flop", "Flop", "Turn", "River"].into_iter().zip(time_moves()) {
        let (longest, count) = (times.iter().max().copied().unwrap_or_default(), times.len());
        let mean = times.iter().sum::<Duration>() / count as u32;
        println!(
            "{street}: {count} moves, median {:.1?}, mean {mean:.1?}, longest {longest:.1?}",
            median(times)
        );
    }
}

/// A river with two sizes of bet, on which each player has some hands at random.
fn river(board: CardSet) -> Street {
    let mut rng = FastRng::FIXED;
    let hands: Vec<[Card; 2]> =
        bot::pairs().iter().filter(|hand| !hand.iter().any(|&card| board.contains(card))).copied().collect();
    let values: Vec<Value> =
        hands.iter().map(|hand| Value::of(board | hand.iter().copied().collect())).collect();
    let mut different = values.clone();
    different.sort();
    different.dedup();
    let weights = [(); 2].map(|()| {
        let mut weights = vec![0.0; hands.len()];
        weights[..HANDS_A_SIDE].fill(1.0 / HANDS_A_SIDE as f32);
        (1..weights.len()).for_each(|place| weights.swap(place, rng.below(place + 1)));
        weights
    });
    let ranks = values.iter().map(|value| different.partition_point(|lower| lower <= value) as u8).collect();
    support::river(hands.iter().map(|hand| hand.map(Card::id)).collect(), ranks, weights, &[0.33, 0.75])
}

/// How long each move takes when two Experts play, by street.
fn time_moves() -> [Vec<Duration>; 4] {
    let (secret, mut times) = (Secret::from_seed("solver"), <[Vec<Duration>; 4]>::default());
    for number in 0..60 {
        let mut game = Holdem::new(Config { seats: 2, ..Config::default() }, Seat(0)).expect("a valid table");
        let (mut input, rng) =
            (Input::Move(Seat(0), Move::Deal), &mut secret.bot_stream(Seat(0), number, 0).fast_rng());
        while game.apply(&input).is_ok() {
            input = match (game.turn(), game.need()) {
                (Turn::Shuffle(cards), _) => Input::Shuffled(secret.hand_stream(number).shuffle(cards)),
                (_, Some(Need::Bet(seat))) => {
                    let view = game.view(seat);
                    let (choice, time) = timed(|| block_on(bot::choose(&view, Opponent::COACH, &[], rng)));
                    times[view.board.len().saturating_sub(2)].push(time);
                    Input::Move(seat, choice.expect("it is this seat's turn"))
                }
                (Turn::Step, _) => Input::Step,
                _ => break,
            };
        }
    }
    times
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

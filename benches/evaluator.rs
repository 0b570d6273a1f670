//! Our evaluator and equity sampler beside rs_poker's, in one run, under the settings that ship.
//!
//! `cargo bench --no-default-features --bench evaluator`

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    native::run();
}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::hint::black_box;
    use std::time::Instant;

    use bayou_club::internal::holdem::{Equity, Evaluator};
    use bayou_club::internal::{Card, CardSet, Secret, parse_cards};
    use rs_poker::core::{self as peer, CardBitSet, Rankable, SevenCardAccum};
    use rs_poker::holdem::MonteCarloGame;

    const HANDS: usize = 200_000;
    const TRIALS: u32 = 100_000;
    const ROUNDS: usize = 40;

    pub fn run() {
        let started = Instant::now();
        Evaluator::shared();
        println!("Building the tables took {:.1?}.\n", started.elapsed());
        println!("{:<34}{:>10}{:>10}{:>8}", "Millions a second", "ours", "rs_poker", "ratio");
        seven_card_hands();
        monte_carlo("Equity trials, heads-up", &["As Ks", "Qd Qc"]);
        monte_carlo("Equity trials, six-way", &["As Ks", "Qd Qc", "Jh Th", "7c 7d", "5s 4s", "Ah 9d"]);
    }

    /// The contestants take turns, so that a busy moment hits them alike, and each keeps its best time.
    /// The first is ours, and rs_poker is given the fastest of the rest.
    fn race(name: &str, count: usize, contestants: &mut [&mut dyn FnMut()]) {
        let mut rates = vec![0.0f64; contestants.len()];
        for _ in 0..ROUNDS {
            for (contestant, rate) in contestants.iter_mut().zip(&mut rates) {
                let started = Instant::now();
                contestant();
                *rate = rate.max(count as f64 / started.elapsed().as_secs_f64() / 1e6);
            }
        }
        let (ours, theirs) = (rates[0], rates[1..].iter().copied().fold(0.0, f64::max));
        println!("{name:<34}{ours:>10.1}{theirs:>10.1}{:>7.2}x", ours / theirs);
    }

    fn peer_card(card: Card) -> peer::Card {
        peer::Card::try_from(card.to_string().as_str()).expect("both write cards alike")
    }

    fn rank_each<H, R>(hands: &[H], rank: impl Fn(&H) -> R) {
        for hand in black_box(hands) {
            black_box(rank(hand));
        }
    }

    fn seven_card_hands() {
        let mut chance = Secret::from_seed("bench").hand_stream(0);
        let deal = |_| *chance.shuffle(CardSet::PACK).first_chunk().expect("a pack has seven cards");
        let ours: Vec<[Card; 7]> = (0..HANDS).map(deal).collect();
        let arrays: Vec<[peer::Card; 7]> = ours.iter().map(|hand| hand.map(peer_card)).collect();
        let as_set = |hand: &[peer::Card; 7]| {
            let mut set = CardBitSet::new();
            hand.iter().for_each(|&card| set.insert(card));
            set
        };
        let sets: Vec<CardBitSet> = arrays.iter().map(as_set).collect();
        let evaluator = Evaluator::shared();
        race(
            "Random seven-card hands",
            HANDS,
            &mut [
                &mut || rank_each(&ours, |hand| evaluator.seven(hand)),
                &mut || rank_each(&arrays, |hand| hand[..].rank()),
                &mut || rank_each(&sets, Rankable::rank),
                &mut || {
                    rank_each(&arrays, |&[a, b, c, d, e, f, g]| {
                        (SevenCardAccum::new() + a + b + c + d + e + f + g).rank()
                    })
                },
            ],
        );
    }

    fn monte_carlo(name: &str, hands: &[&str]) {
        let cards = |hand: &&str| parse_cards(hand).expect("the hands are cards").into_iter().collect();
        let ours: Vec<CardSet> = hands.iter().map(cards).collect();
        let peer_hand =
            |hand: &&str| peer::Hand::new_from_str(&hand.replace(' ', "")).expect("the hands are cards");
        let mut game =
            MonteCarloGame::new(hands.iter().map(peer_hand).collect()).expect("the hands make a game");
        let mut chance = Secret::from_seed("bench").hand_stream(1);
        race(
            name,
            TRIALS as usize,
            &mut [
                &mut || {
                    black_box(Equity::sampled(&ours, CardSet::EMPTY, TRIALS, &mut chance));
                },
                &mut || {
                    black_box(game.estimate_equity(TRIALS as usize));
                },
            ],
        );
    }
}

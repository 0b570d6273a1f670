//! Inputs from proptest, in forms that shrink to something a person can read.

use std::cell::Cell;
use std::panic;
use std::sync::Once;

use bayou_club::internal::{Card, CardSet, FastRng, Secret, Stream};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngAlgorithm, RngSeed, TestError, TestRunner};

/// Runs `test` on the same cases every time, and panics with the smallest failing one that it can find.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        max_shrink_iters: 20_000,
        ..ProptestConfig::default()
    };
    let passes = |value| {
        test(value);
        Ok(())
    };
    match quietly(|| TestRunner::new(config).run(&strategy, passes)) {
        Ok(()) => {}
        Err(TestError::Fail(reason, smallest)) => {
            eprintln!("The smallest failing case is {smallest:?}");
            // Running it again shows which assertion fails.
            test(smallest);
            panic!("it failed only once: {reason}");
        }
        Err(abort) => panic!("{abort}"),
    }
}

/// Keeps this thread's panics from being printed, since shrinking causes thousands.
fn quietly<T>(work: impl FnOnce() -> T) -> T {
    thread_local!(static IS_QUIET: Cell<bool> = const { Cell::new(false) });
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_QUIET.get() {
                print(info);
            }
        }));
    });
    IS_QUIET.set(true);
    let result = work();
    IS_QUIET.set(false);
    result
}

/// A source of decisions: [`Choices`] in a property test, and a seeded stream where a test measures rates.
pub trait Chance {
    /// A number below `bound`. Callers make 0 the simplest outcome, since that is where shrinking leads.
    fn below(&mut self, bound: usize) -> usize;

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn card_from(&mut self, cards: CardSet) -> Card {
        cards.iter().nth(self.below(cards.len())).unwrap()
    }

    /// The top card is chosen first, so that the choices which matter to a deal are the first few.
    fn shuffle(&mut self, cards: CardSet) -> Vec<Card> {
        let mut order: Vec<Card> = cards.iter().collect();
        for place in 0..order.len().saturating_sub(1) {
            let other = place + self.below(order.len() - place);
            order.swap(place, other);
        }
        order
    }

    fn bot_rng(&mut self) -> FastRng {
        Secret([self.below(256) as u8; 32]).shuffles().fast_rng()
    }
}

impl Chance for Stream {
    fn below(&mut self, bound: usize) -> usize {
        Stream::below(self, bound)
    }
}

/// Decisions made in advance. They are used from the end, because proptest deletes from the start and so
/// drops the unused ones without disturbing the rest. Once they run out, every decision is 0.
#[derive(Clone, Debug, Default)]
pub struct Choices(Vec<u8>);

impl Chance for Choices {
    fn below(&mut self, bound: usize) -> usize {
        usize::from(self.0.pop().unwrap_or(0)) * bound / 256
    }
}

pub fn choices(most: usize) -> impl Strategy<Value = Choices> {
    vec(any::<u8>(), 0..=most).prop_map(Choices)
}

/// An ASCII text with up to two bytes replaced by one of the patches.
pub fn damaged(text: &str, patches: &'static [&'static str]) -> impl Strategy<Value = String> {
    (any::<Index>(), 0..3usize, select(patches)).prop_map(move |(place, removed, patch)| {
        let letters: Vec<char> = text.chars().collect();
        let start = place.index(letters.len());
        let [before, after] =
            [&letters[..start], &letters[letters.len().min(start + removed)..]].map(String::from_iter);
        format!("{before}{patch}{after}")
    })
}

/// Runs `test` on every way to cut an ASCII text short, and then on copies with a few bytes changed.
#[track_caller]
pub fn for_all_damage(text: &str, cases: u32, test: impl Fn(&str)) {
    const PATCHES: &[&str] = &[
        "",
        "0",
        "1",
        "7",
        "255",
        "4294967295",
        "18446744073709551615",
        "-",
        "\"",
        ",",
        "]",
        "é",
        "As",
        "A",
    ];
    text.char_indices().for_each(|(length, _)| test(&text[..length]));
    for_all(cases, damaged(text, PATCHES), |text| test(&text));
}

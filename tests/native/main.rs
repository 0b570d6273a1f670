//! Every test that needs no browser. They share one binary, which links once.

mod address;
mod backup;
mod bourre;
mod chance;
mod holdem;
mod host;
mod json;
mod links;
mod properties;
mod records;
mod saves;
mod war;

use std::collections::BTreeMap;
use std::task::{Context, Poll, Waker};

use bayou_club::internal::*;

const YOU: Seat = Seat(0);

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn cards(text: &str) -> CardSet {
    parse_cards(text).unwrap().into_iter().collect()
}

fn stream(seed: &str) -> Stream {
    Secret::from_seed(seed).hand_stream(0)
}

fn pick<T: Clone>(items: &[T], chance: &mut Stream) -> T {
    items[chance.below(items.len())].clone()
}

fn seeded_table<G: Hosted>(players: u8, seed: &str) -> Table<G> {
    let options = TableOptions { players: Some(players), seed: Some(seed.into()), ..Default::default() };
    Table::open(options, Secret([0; 32]), &[YOU])
}

/// Thinks to the end.
fn block_on<T>(thought: impl Future<Output = T>) -> T {
    let mut thought = std::pin::pin!(thought);
    loop {
        if let Poll::Ready(result) = thought.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Storage that holds only so many bytes.
#[derive(Clone, Debug, PartialEq)]
struct Memory {
    entries: BTreeMap<String, String>,
    room: usize,
}

impl Memory {
    fn with_room(room: usize) -> Memory {
        Memory { entries: BTreeMap::new(), room }
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.entries.keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.entries.get(key).cloned()
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), NotKept> {
        let others = self.entries.iter().filter(|(held, _)| *held != key);
        if others.map(|(_, value)| value.len()).sum::<usize>() + value.len() > self.room {
            return Err(NotKept::Full);
        }
        self.entries.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.entries.remove(key);
    }
}

/// A game with a stacked pack. Steps in which nobody has a choice are taken at once.
struct Stacked<G: Game> {
    game: G,
    events: Vec<G::Event>,
}

impl<G: Game> Stacked<G> {
    fn apply(&mut self, input: Input<G::Move>) {
        self.events.push(self.game.apply(&input).unwrap_or_else(|why| panic!("{input:?}: {why}")));
        if self.game.turn() == Turn::Step {
            self.apply(Input::Step);
        }
    }
}

/// Plays until a hand ends, with random moves in your seat.
fn finish_a_hand<G: properties::Exercised>(table: &mut Table<G>, chance: &mut Stream) -> Finished {
    loop {
        saves::step(table, chance);
        if let Some(finished) = table.take_finished(YOU).pop() {
            return finished;
        }
    }
}

/// Every way to cut an ASCII text short, then `count` with a few bytes changed.
fn damaged_copies(text: &str, count: usize) -> impl Iterator<Item = String> {
    const PATCHES: [&str; 14] =
        ["", "0", "1", "7", "255", "4294967295", "18446744073709551615", "-", "\"", ",", "]", "é", "As", "A"];
    let mut chance = stream("damage");
    let altered = (0..count).map(move |_| {
        let start = chance.below(text.len());
        let end = text.len().min(start + chance.below(3));
        format!("{}{}{}", &text[..start], pick(&PATCHES, &mut chance), &text[end..])
    });
    (0..text.len()).map(|length| text[..length].into()).chain(altered)
}

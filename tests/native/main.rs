//! Every test that needs no browser. They share one binary, which links once.

mod address;
mod bourre;
mod chance;
mod holdem;
mod host;
mod properties;
mod saves;
mod war;

use std::task::{Context, Poll, Waker};

use bayou_club::internal::{Card, CardSet, Hosted, Seat, Secret, Stream, Table, TableOptions, parse_cards};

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
fn ponder<T>(thought: impl Future<Output = T>) -> T {
    let mut thought = std::pin::pin!(thought);
    loop {
        if let Poll::Ready(result) = thought.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

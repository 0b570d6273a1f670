//! A past hand, taken up again at one of its decisions.

use crate::engine::{Input, Seat, Secret};
use crate::table::{Hosted, Opponents, Person, Table, TableOptions};

/// The way back to a decision.
#[derive(Clone)]
pub struct Retry<G: Hosted> {
    pub start: G,
    pub opponents: Opponents,
    /// Every input from the start up to the decision.
    pub inputs: Vec<Input<G::Move>>,
    pub seat: Seat,
    /// What the seat had won or lost before this hand.
    pub net_before: i64,
}

impl<G: Hosted> Retry<G> {
    /// What the seat sees at the decision, unless the rules refuse one of the inputs.
    pub fn view(&self) -> Option<G::View> {
        let mut game = self.start.clone();
        self.inputs.iter().all(|input| game.apply(input).is_ok()).then(|| game.view(self.seat))
    }
}

impl<G: Hosted> Table<G> {
    /// A table that waits at the decision, and ends with that hand. The hand counts for nothing, and is not kept.
    pub fn retry(retry: Retry<G>, entropy: Secret) -> Option<Table<G>> {
        let people = [(retry.seat, Person::default())];
        let mut table =
            Table::new((retry.start, retry.opponents), TableOptions::default(), entropy, &people, entropy);
        table.is_retry = true;
        let is_legal =
            table.announce(|table| retry.inputs.into_iter().all(|input| table.apply(input).is_ok()));
        is_legal.then_some(table)
    }
}

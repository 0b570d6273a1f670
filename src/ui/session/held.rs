//! A table that keeps the player's first move to itself, so that the coach can speak before the cards do.

use leptos::prelude::*;

use super::LocalConnection;
use super::connection::{Connection, ConnectionEvent, Listener};
use crate::table::{Command, Hosted, Table, Update};

pub struct HeldConnection<G: Hosted> {
    table: LocalConnection<G>,
    first_move: RwSignal<Option<G::Move>>,
    is_held: Signal<bool>,
}

impl<G: Hosted> HeldConnection<G> {
    /// While it `is_held`, a move goes to `first_move`, and nothing goes to the table.
    pub fn open(
        table: Table<G>,
        first_move: RwSignal<Option<G::Move>>,
        is_held: Signal<bool>,
    ) -> (HeldConnection<G>, Vec<ConnectionEvent<G>>) {
        let (table, mut opening) = LocalConnection::unsaved(table);
        // The last step is seen to happen, and brings a guard against the tap that led here.
        if let Some(ConnectionEvent::Update(Update::Opened { frames, .. })) = opening.last_mut() {
            let last = frames.split_off(frames.len().max(2) - 1);
            opening.push(ConnectionEvent::Update(Update::Skipped(last)));
        }
        (HeldConnection { table, first_move, is_held }, opening)
    }
}

impl<G: Hosted> Connection<G> for HeldConnection<G> {
    fn send(&self, command: Command<G>) {
        match command {
            _ if !self.is_held.get_untracked() => self.table.send(command),
            Command::Move { choice, .. } => self.first_move.set(Some(choice)),
            _ => {}
        }
    }

    fn listen(&self, on_event: Listener<G>) {
        self.table.listen(on_event);
    }

    /// The table is in no storage, so no other tab can take it over.
    fn reconnect(&self) {}
}

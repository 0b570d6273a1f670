//! How the page reaches a table, wherever that is.

use crate::platform::save_slot::Takeover;
use crate::records::StorageError;
use crate::table::{Command, Hosted, RestoreError, Update};

pub type Listener<G> = Box<dyn Fn(ConnectionEvent<G>)>;

pub trait Connection<G: Hosted> {
    /// Sends a command. The events that answer it may arrive before this returns.
    fn send(&self, command: Command<G>);

    /// Starts to pass on the events that follow the ones that the connection opened with.
    fn listen(&self, on_event: Listener<G>);

    /// Takes the table back after a [`ConnectionEvent::TakenOver`]. It is then opened again.
    fn reconnect(&self);
}

pub enum ConnectionEvent<G: Hosted> {
    Update(Update<G>),
    /// The saved table has been set aside, and a fresh one has been opened in its place.
    UnreadableSave {
        error: RestoreError<G::Refusal>,
        save: String,
    },
    NotStored(StorageError),
    /// Another tab has the table or has replaced it, so this connection's commands are dropped.
    TakenOver(Takeover),
}

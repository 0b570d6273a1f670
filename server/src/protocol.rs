//! What passes between a socket and its table's task.

use bayou_club::internal::friends::{Attempt, Goodbye, SeatMove, VisitorId};
use bayou_club::internal::{Damage, SaveError, Secret, decode_message};
use serde::de::DeserializeOwned;
use tokio::sync::mpsc;

use crate::random;

pub enum Event {
    Join {
        visitor: VisitorId,
        claim: Box<Claim>,
        /// Whether their address has tried too many codes, so that only a seat's token lets them in.
        needs_token: bool,
        outbox: mpsc::Sender<Outgoing>,
    },
    Message(VisitorId, axum::extract::ws::Utf8Bytes),
    Left(VisitorId),
}

/// Who a page says that it is.
#[derive(Clone)]
pub struct Claim {
    pub token: Option<String>,
    pub attempt: Attempt,
    pub seat_move: Option<SeatMove>,
}

/// What a table gives a socket to send.
pub enum Outgoing {
    Text(String),
    Goodbye(Box<Goodbye>),
}

impl From<Goodbye> for Outgoing {
    fn from(reason: Goodbye) -> Outgoing {
        Outgoing::Goodbye(reason.into())
    }
}

/// Reads a client's message, or says what is wrong with it.
pub fn read_message<T: DeserializeOwned>(text: &str) -> Result<T, Goodbye> {
    decode_message(text).map_err(|error| match error {
        SaveError::Newer { .. } | SaveError::Damaged(Damage::NoSuchFormat) => Goodbye::OtherVersion,
        error => Goodbye::Unreadable(error),
    })
}

/// A seat's token, and the hash of it that is all the server stores.
pub fn new_token() -> (String, Secret) {
    let token = format!("{:.32}", random().to_hex());
    let token_hash = hash_token(&token);
    (token, token_hash)
}

pub fn hash_token(token: &str) -> Secret {
    Secret::hash(&[token.as_bytes()])
}

/// The log names no table, since a code lets its reader in.
pub fn unreadable(error: impl std::fmt::Debug) -> Goodbye {
    tracing::error!(?error, "a table's save could not be read");
    Goodbye::Fault
}

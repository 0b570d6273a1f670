//! The tables that have visitors. Each is a task of its own, which starts from its save when someone comes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::friends::{
    Attempt, FriendsTable, Goodbye, Guest, SeatMove, Shared, TableCode, TableLimits, VisitorId, game_of_save,
};
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;
use bayou_club::internal::{GameId, Secret};
use serde_json::Value;
use tokio::sync::mpsc;

use crate::{Server, random, table_task};

/// A socket waits when its table has this many events still to handle.
const INBOX: usize = 64;

pub enum Event {
    Join {
        visitor: VisitorId,
        claim: Claim,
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
    Goodbye(Goodbye),
}

#[derive(Default)]
pub struct Tables(Mutex<HashMap<TableCode, mpsc::Sender<Event>>>);

impl Tables {
    fn lock(&self) -> MutexGuard<'_, HashMap<TableCode, mpsc::Sender<Event>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A seat's token, and the hash of it that is all the server stores.
pub fn new_token() -> (String, Secret) {
    let token = format!("{:.32}", random().to_hex());
    let pass = pass_of(&token);
    (token, pass)
}

pub fn pass_of(token: &str) -> Secret {
    Secret::hash(&[token.as_bytes()])
}

/// Stores a new table, and returns its code and its host's token.
pub async fn open(
    server: &Server,
    game: GameId,
    setup: Value,
    host: Guest,
) -> Result<(TableCode, String), Goodbye> {
    fn first_save<G: Shared>(
        setup: Value,
        host: Guest,
        pass: Secret,
        limits: TableLimits,
    ) -> Result<String, Goodbye> {
        let setup = serde_json::from_value(setup)
            .map_err(|error| Goodbye::Unreadable(format!("{:.80}", error.to_string())))?;
        Ok(FriendsTable::<G>::open(setup, host, pass, random(), limits).map_err(Goodbye::Denied)?.save())
    }
    let first_save = match game {
        GameId::Bourre => first_save::<Bourre>,
        GameId::War => first_save::<War>,
        GameId::Holdem => first_save::<Holdem>,
    };
    let (token, pass) = new_token();
    let save = first_save(setup, host, pass, server.options.limits.of_a_table())?;
    loop {
        let code = TableCode::new(server.options.name, random());
        if server.store.load(&code).await.or(Err(Goodbye::Fault))?.is_none() {
            server.store.save(&code, save).await?;
            return Ok((code, token));
        }
    }
}

/// The way to this code's task, which is started if there is none.
pub fn inbox_of(server: &Arc<Server>, code: &TableCode) -> mpsc::Sender<Event> {
    let mut tables = server.tables.lock();
    if let Some(inbox) = tables.get(code).filter(|inbox| !inbox.is_closed()) {
        return inbox.clone();
    }
    let (inbox, events) = mpsc::channel(INBOX);
    tables.insert(code.clone(), inbox.clone());
    tokio::spawn(supervise(server.clone(), code.clone(), events));
    inbox
}

/// Runs a table in a task of its own, so that a panic ends nothing else. Its sockets then close, their pages
/// connect again, and the table starts afresh from its save.
async fn supervise(server: Arc<Server>, code: TableCode, events: mpsc::Receiver<Event>) {
    if let Err(error) = tokio::spawn(run(server.clone(), code.clone(), events)).await {
        tracing::error!(%error, "a table stopped on a panic");
    }
    let mut tables = server.tables.lock();
    if tables.get(&code).is_some_and(mpsc::Sender::is_closed) {
        tables.remove(&code);
    }
}

async fn run(server: Arc<Server>, code: TableCode, mut events: mpsc::Receiver<Event>) {
    let Err(reason) = load_and_host(&server, &code, &mut events).await else { return };
    events.close();
    while let Some(event) = events.recv().await {
        if let Event::Join { outbox, .. } = event {
            let _ = outbox.try_send(Outgoing::Goodbye(reason.clone()));
        }
    }
}

async fn load_and_host(
    server: &Server,
    code: &TableCode,
    events: &mut mpsc::Receiver<Event>,
) -> Result<(), Goodbye> {
    let save = server.store.load(code).await.map_err(unreadable)?.ok_or(Goodbye::NoSuchTable)?;
    let game = game_of_save(&save).map_err(unreadable)?;
    match game {
        GameId::Bourre => table_task::host::<Bourre>(server, code, save, events).await,
        GameId::War => table_task::host::<War>(server, code, save, events).await,
        GameId::Holdem => table_task::host::<Holdem>(server, code, save, events).await,
    }
}

/// The log names no table, since a code lets its reader in.
pub fn unreadable(error: impl std::fmt::Debug) -> Goodbye {
    tracing::error!(?error, "a table's save could not be read");
    Goodbye::Fault
}

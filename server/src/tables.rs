//! The tables that have visitors. Each is a task of its own, which starts from its save when someone comes.

use bayou_club::internal::Hosted;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bayou_club::internal::friends::{Changes, FriendsTable, Goodbye, Guest, TableCode, TableLimits};
use bayou_club::internal::{GameId, Secret};
use bayou_club::with_game;
use serde_json::Value;
use tokio::sync::mpsc;

use crate::protocol::{Event, Outgoing, new_token, unreadable};
use crate::{Server, now, random, table_task};

/// A socket waits when its table has this many events still to handle.
const INBOX: usize = 64;

#[derive(Default)]
pub struct Tables(Mutex<HashMap<TableCode, mpsc::Sender<Event>>>);

impl Tables {
    fn lock(&self) -> MutexGuard<'_, HashMap<TableCode, mpsc::Sender<Event>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Stores a new table, and returns its code and its host's token.
pub async fn open(
    server: &Server,
    game: GameId,
    setup: Value,
    host: Guest,
) -> Result<(TableCode, String), Goodbye> {
    fn first_save<G: Hosted>(
        setup: Value,
        host: Guest,
        token_hash: Secret,
        limits: TableLimits,
    ) -> Result<Changes, Goodbye> {
        let setup = serde_json::from_value(setup).map_err(|error| Goodbye::Unreadable(error.into()))?;
        Ok(FriendsTable::<G>::open(setup, host, token_hash, random(), limits, now())
            .map_err(Goodbye::Denied)?
            .save())
    }
    let (token, token_hash) = new_token();
    let save =
        with_game!(game, G => first_save::<G>(setup, host, token_hash, server.options.limits.of_a_table()))?;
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
            let _ = outbox.try_send(Outgoing::from(reason.clone()));
        }
    }
}

async fn load_and_host(
    server: &Server,
    code: &TableCode,
    events: &mut mpsc::Receiver<Event>,
) -> Result<(), Goodbye> {
    let save = server.store.load(code).await.map_err(unreadable)?.ok_or(Goodbye::NoSuchTable)?;
    table_task::host(server, code, save, events).await
}

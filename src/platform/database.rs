//! IndexedDB, with memory standing in where there is none.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures::channel::oneshot;
use idb::{
    DatabaseEvent, Error, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Request, TransactionMode,
};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::DomException;

use super::storage::{self, BrowserStore};
use crate::records::library::{Change, Database, Expected, MemoryDatabase};
use crate::records::{StorageError, inbox};
use crate::table::GameId;

/// A later release that changes the layout raises this, and this release then cannot open the database at all.
const VERSION: u32 = 1;
const STORE: &str = "entries";
/// How many changes are asked for before the browser gets a turn.
const CHANGES_A_TURN: usize = 500;

pub struct BrowserDatabase {
    name: String,
    connection: RefCell<Option<Rc<idb::Database>>>,
    /// Whether IndexedDB is to be used. With no sign of an earlier library, that is not known until it is tried.
    is_there: Cell<Option<bool>>,
    memory: MemoryDatabase,
}

impl BrowserDatabase {
    /// The database of the same embed as this store.
    pub fn beside(store: &BrowserStore) -> BrowserDatabase {
        // A library that has hands must never pass for an empty one, least of all in a backup.
        let has_hands = GameId::ALL.into_iter().any(|game| inbox::is_signalled(store, game));
        BrowserDatabase {
            name: store.full_key("library"),
            connection: RefCell::default(),
            is_there: Cell::new(if store.has_library() { has_hands.then_some(true) } else { Some(false) }),
            memory: MemoryDatabase::default(),
        }
    }

    /// There is no connection where memory stands in.
    async fn connect(&self) -> Result<Option<Rc<idb::Database>>, StorageError> {
        if self.is_there.get() != Some(false) && self.connection.borrow().is_none() {
            let opened = detached(open(self.name.clone())).await;
            self.is_there.set(self.is_there.get().or(Some(opened.is_ok())));
            if self.is_there.get() == Some(false) {
                storage::do_without_library();
            } else {
                let opened = Rc::new(opened?);
                self.connection.borrow_mut().get_or_insert(opened);
            }
        }
        Ok(self.connection.borrow().clone())
    }

    /// Browsers may close a connection at any time, so after a failure the next call opens another.
    async fn run<T: 'static>(
        &self,
        work: impl Future<Output = Result<T, Error>> + 'static,
    ) -> Result<T, StorageError> {
        detached(work).await.inspect_err(|_| self.connection.take().iter().for_each(|old| old.close()))
    }
}

impl Database for BrowserDatabase {
    fn is_lasting(&self) -> bool {
        self.is_there.get() != Some(false)
    }

    async fn get(&self, keys: Vec<String>) -> Result<Vec<Option<Vec<u8>>>, StorageError> {
        let Some(database) = self.connect().await? else { return self.memory.get(keys).await };
        self.run(async move { get(&reading(&database)?, &keys).await }).await
    }

    async fn keys(&self, prefix: String) -> Result<Vec<String>, StorageError> {
        let Some(database) = self.connect().await? else { return self.memory.keys(prefix).await };
        let keys =
            self.run(async move { reading(&database)?.get_all_keys(Some(starting(&prefix)?), None)?.await });
        Ok(keys.await?.iter().filter_map(JsValue::as_string).collect())
    }

    async fn commit(&self, expected: Option<Expected>, changes: Vec<Change>) -> Result<bool, StorageError> {
        let Some(database) = self.connect().await? else {
            return self.memory.commit(expected, changes).await;
        };
        self.run(async move { commit(&database, expected, changes).await }).await
    }
}

/// Runs work to its end even if the caller is cancelled, since the browser will call its listeners regardless.
async fn detached<T: 'static>(
    work: impl Future<Output = Result<T, Error>> + 'static,
) -> Result<T, StorageError> {
    let (sender, result) = oneshot::channel();
    spawn_local(async move { drop(sender.send(work.await)) });
    let is_full = |error: &DomException| error.name() == "QuotaExceededError";
    result.await.or(Err(StorageError::Blocked))?.map_err(|error| match error {
        Error::DomException(error) if is_full(&error) => StorageError::Full,
        Error::UpdateFailed(error) if error.dyn_ref().is_some_and(is_full) => StorageError::Full,
        _ => StorageError::Blocked,
    })
}

async fn open(name: String) -> Result<idb::Database, Error> {
    let mut request = Factory::new()?.open(&name, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // If this fails, so does the first use of the store.
        let _ = event.database().and_then(|new| new.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let mut database = request.await?;
    // An open connection would hold up a later release in another tab.
    database.on_version_change(|event| event.database().iter().for_each(idb::Database::close));
    database.forget_callbacks();
    Ok(database)
}

fn reading(database: &idb::Database) -> Result<ObjectStore, Error> {
    database.transaction(&[STORE], TransactionMode::ReadOnly)?.object_store(STORE)
}

fn starting(prefix: &str) -> Result<Query, Error> {
    KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None).map(Query::KeyRange)
}

async fn get(store: &ObjectStore, keys: &[String]) -> Result<Vec<Option<Vec<u8>>>, Error> {
    let mut requests = keys.iter().map(|key| store.get(JsValue::from(key))).collect::<Result<Vec<_>, _>>()?;
    let Some(last) = requests.pop() else { return Ok(Vec::new()) };
    // Requests are answered in order.
    let last = last.await?.unwrap_or_default();
    let values = requests.iter().map(Request::result).chain([Ok(last)]);
    values.map(|value| Ok(value?.dyn_ref().map(Uint8Array::to_vec))).collect()
}

async fn commit(
    database: &idb::Database,
    expected: Option<Expected>,
    changes: Vec<Change>,
) -> Result<bool, Error> {
    let mut transaction = database.transaction(&[STORE], TransactionMode::ReadWrite)?;
    let store = transaction.object_store(STORE)?;
    // The crate's own future ends at the first error, before the abort that must still find its listener.
    let (sender, ended) = oneshot::channel();
    let sender = Rc::new(Cell::new(Some(sender)));
    let end = |is_done: bool| {
        let sender = sender.clone();
        move |_| sender.take().into_iter().for_each(|sender| _ = sender.send(is_done))
    };
    transaction.on_complete(end(true));
    transaction.on_abort(end(false));
    let made = make(&store, expected, changes).await;
    if made.is_err() {
        let _ = store.transaction().abort();
    }
    match (ended.await, transaction.error()) {
        (Ok(true), _) => made,
        (_, Some(error)) => Err(Error::DomException(error)),
        _ => made.and(Err(Error::DomExceptionNotFound)),
    }
}

async fn make(store: &ObjectStore, expected: Option<Expected>, changes: Vec<Change>) -> Result<bool, Error> {
    if let Some((key, value)) = expected
        && get(store, &[key]).await? != [value]
    {
        return Ok(false);
    }
    for (made, change) in (1_usize..).zip(changes) {
        match change {
            Change::Put(key, value) => drop(store.put(&Uint8Array::from(&value[..]), Some(&key.into()))?),
            Change::Delete(key) => drop(store.delete(JsValue::from(key))?),
            Change::DeleteAll(prefix) => drop(store.delete(starting(&prefix)?)?),
        }
        // A transaction stays open only while it waits for a request of its own.
        if made.is_multiple_of(CHANGES_A_TURN) {
            store.get(JsValue::from(""))?.await?;
        }
    }
    Ok(true)
}

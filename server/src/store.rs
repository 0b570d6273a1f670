//! The database. One thread owns it, and commits together all the saves that came while it was last syncing.

use std::fs::{DirBuilder, File};
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{iter, thread};

use anyhow::{Context, Result, ensure};
use bayou_club::internal::friends::{Goodbye, TableCode};
use rusqlite::{Connection, OptionalExtension};
use tokio::sync::oneshot;

use crate::now;

const VERSION: u32 = 1;
const SCHEMA: &str = "BEGIN;
    CREATE TABLE tables (code TEXT PRIMARY KEY, visited INTEGER NOT NULL, save TEXT NOT NULL) STRICT;
    PRAGMA user_version = 1;
    COMMIT;";
/// A table is deleted when nobody has visited it for this many seconds.
const KEPT_FOR: i64 = 30 * 24 * 60 * 60;
const MOST_JOBS_A_COMMIT: usize = 500;

enum Job {
    Save(TableCode, String, oneshot::Sender<bool>),
    Load(TableCode, oneshot::Sender<rusqlite::Result<Option<String>>>),
    Visit(TableCode),
    DeleteUnvisited,
}

pub struct Store {
    jobs: Sender<Job>,
    /// It is locked for as long as it is open, so that two servers cannot play the same tables.
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store> {
        let mut builder = DirBuilder::new();
        // The saves hold every card that will be dealt.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let unusable = || format!("cannot use the data folder {}", folder.display());
        builder.recursive(true).create(folder).with_context(unusable)?;
        let lock = File::create(folder.join("server.lock")).with_context(unusable)?;
        lock.try_lock().with_context(|| format!("another server is using {}", folder.display()))?;
        let path = folder.join("tables.db");
        let database = connect(&path).with_context(|| format!("cannot open {}", path.display()))?;
        let (jobs, queue) = channel();
        thread::spawn(move || work(database, &queue));
        Ok(Store { jobs, _lock: lock })
    }

    /// Returns once the save has been synced to the disk.
    pub async fn save(&self, code: &TableCode, save: String) -> Result<(), Goodbye> {
        let (reply, is_saved) = oneshot::channel();
        let _ = self.jobs.send(Job::Save(code.clone(), save, reply));
        if is_saved.await == Ok(true) { Ok(()) } else { Err(Goodbye::CannotSave) }
    }

    pub async fn load(&self, code: &TableCode) -> Result<Option<String>> {
        let (reply, save) = oneshot::channel();
        let _ = self.jobs.send(Job::Load(code.clone(), reply));
        Ok(save.await??)
    }

    pub fn note_visit(&self, code: &TableCode) {
        let _ = self.jobs.send(Job::Visit(code.clone()));
    }

    pub fn delete_unvisited(&self) {
        let _ = self.jobs.send(Job::DeleteUnvisited);
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let database = Connection::open(path)?;
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version <= VERSION,
        "it is from a newer server (version {version}; this one reads up to {VERSION})"
    );
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
    if version == 0 {
        database.execute_batch(SCHEMA)?;
    }
    Ok(database)
}

fn work(mut database: Connection, queue: &Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let jobs: Vec<Job> = iter::once(first).chain(queue.try_iter().take(MOST_JOBS_A_COMMIT)).collect();
        let written = write(&mut database, &jobs);
        if let Err(error) = &written {
            tracing::error!(%error, "the database could not be written");
        }
        // Whoever asked may have gone.
        for job in jobs {
            match job {
                Job::Save(_, _, reply) => drop(reply.send(written.is_ok())),
                Job::Load(code, reply) => drop(reply.send(read(&database, &code))),
                Job::Visit(_) | Job::DeleteUnvisited => {}
            }
        }
    }
}

fn write(database: &mut Connection, jobs: &[Job]) -> rusqlite::Result<()> {
    let (transaction, seconds) = (database.transaction()?, (now().0 / 1000) as i64);
    for job in jobs {
        match job {
            Job::Save(code, save, _) => transaction.execute(
                "INSERT INTO tables VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET visited = ?2, save = ?3",
                (code.as_str(), seconds, save),
            ),
            Job::Visit(code) => transaction
                .execute("UPDATE tables SET visited = ?2 WHERE code = ?1", (code.as_str(), seconds)),
            Job::DeleteUnvisited => {
                transaction.execute("DELETE FROM tables WHERE visited < ?1", [seconds - KEPT_FOR])
            }
            Job::Load(..) => Ok(0),
        }?;
    }
    transaction.commit()
}

fn read(database: &Connection, code: &TableCode) -> rusqlite::Result<Option<String>> {
    database
        .query_row("SELECT save FROM tables WHERE code = ?1", [code.as_str()], |row| row.get(0))
        .optional()
}

//! The tables' saves. One thread owns the database, and commits together all the saves that came while it was last syncing.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::{Context, Result};
use bayou_club::internal::friends::{Changes, Goodbye, TableCode};
use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::database::DataFolder;
use crate::{now, rows};

/// A table is deleted when nobody has visited it for this many seconds.
const KEPT_FOR: i64 = 30 * 24 * 60 * 60;
/// A table that has been played at is kept longer, since a family may meet only once a year.
const KEPT_ONCE_PLAYED: i64 = 400 * 24 * 60 * 60;
/// A save that cannot be read may have been played at.
const SWEEP: &str = "DELETE FROM tables WHERE visited < ?1
    AND (visited < ?2 OR CASE WHEN json_valid(save) THEN json_extract(save, '$.games') = 0 END)";
const MOST_JOBS_A_COMMIT: usize = 500;
/// A commit costs as much as many saves do, so a busy server lets them gather for this long.
const BETWEEN_COMMITS: Duration = Duration::from_millis(10);

enum Job {
    Save(TableCode, Changes, oneshot::Sender<bool>),
    Load(TableCode, oneshot::Sender<rusqlite::Result<Option<String>>>),
    Visit(TableCode),
    /// Deletes the tables that nobody visits, and notes that the server is running.
    Sweep,
    Close(oneshot::Sender<rusqlite::Result<()>>),
}

pub struct Store {
    jobs: Sender<Job>,
    /// Whether the last write worked, and no read has failed.
    is_healthy: Arc<AtomicBool>,
    _folder: DataFolder,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store> {
        let folder = DataFolder::lock(folder)?;
        let (database, (jobs, queue), is_healthy) =
            (folder.open()?, channel(), Arc::new(AtomicBool::new(true)));
        let health = is_healthy.clone();
        thread::spawn(move || work(database, &queue, &health));
        Ok(Store { jobs, is_healthy, _folder: folder })
    }

    pub fn is_healthy(&self) -> bool {
        self.is_healthy.load(Ordering::Relaxed)
    }

    /// Returns once the save has been synced to the disk.
    pub async fn save(&self, code: &TableCode, save: Changes) -> Result<(), Goodbye> {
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

    pub fn sweep(&self) {
        let _ = self.jobs.send(Job::Sweep);
    }

    /// Finishes what is waiting, and leaves all of it in the one file. Later saves fail.
    pub async fn close(&self) -> Result<()> {
        let (reply, closed) = oneshot::channel();
        let _ = self.jobs.send(Job::Close(reply));
        closed.await?.context("the database could not be closed")
    }
}

fn work(mut database: Connection, queue: &Receiver<Job>, is_healthy: &AtomicBool) {
    let (mut can_write, mut can_read, mut closer) = (true, true, None);
    let mut next_commit = Instant::now();
    while closer.is_none()
        && let Ok(first) = queue.recv()
    {
        thread::sleep(next_commit.saturating_duration_since(Instant::now()));
        next_commit = Instant::now() + BETWEEN_COMMITS;
        let jobs: Vec<Job> = iter::once(first).chain(queue.try_iter().take(MOST_JOBS_A_COMMIT)).collect();
        let written = write(&mut database, &jobs);
        if let Err(error) = &written {
            tracing::error!(%error, "the database could not be written");
        }
        // A commit that changes nothing proves nothing.
        let is_proof = jobs.iter().any(|job| matches!(job, Job::Save(..) | Job::Sweep));
        can_write = written.is_ok() && (can_write || is_proof);
        is_healthy.store(can_write && can_read, Ordering::Relaxed);
        // Whoever asked may have gone.
        for job in jobs {
            match job {
                Job::Save(_, _, reply) => drop(reply.send(written.is_ok())),
                Job::Load(code, reply) => {
                    let save = rows::read(&database, code.as_str());
                    can_read &= save.is_ok();
                    is_healthy.fetch_and(can_read, Ordering::Relaxed);
                    drop(reply.send(save));
                }
                Job::Close(reply) => closer = Some(reply),
                Job::Visit(_) | Job::Sweep => {}
            }
        }
    }
    if let Some(reply) = closer {
        let merged = database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        let _ = reply.send(merged.and(database.close().map_err(|(_, error)| error)));
    }
}

fn write(database: &mut Connection, jobs: &[Job]) -> rusqlite::Result<()> {
    let (transaction, seconds) = (database.transaction()?, (now().0 / 1000) as i64);
    for job in jobs {
        match job {
            Job::Save(code, save, _) => {
                rows::write(&transaction, code.as_str(), Some(seconds), save).map(|()| 1)
            }
            Job::Visit(code) => transaction
                .execute("UPDATE tables SET visited = ?2 WHERE code = ?1", (code.as_str(), seconds)),
            Job::Sweep => {
                transaction.execute("UPDATE heartbeat SET at = ?1", [seconds])?;
                transaction.execute(SWEEP, [seconds - KEPT_FOR, seconds - KEPT_ONCE_PLAYED])
            }
            Job::Load(..) | Job::Close(_) => Ok(0),
        }?;
    }
    transaction.commit()
}

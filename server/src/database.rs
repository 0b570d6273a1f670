//! The database's file: making it, checking it, copying it out and putting a copy back.

use bayou_club::internal::Hosted;
use std::fs::{self, DirBuilder, File, OpenOptions};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bayou_club::internal::friends::{Changes, FriendsTable, TableLimits, game_of_save};
use bayou_club::with_game;
use rusqlite::{Connection, OpenFlags};

use crate::{random, rows};

const NAME: &str = "tables.db";
/// SQLite's files for one database have these endings.
const PARTS: [&str; 3] = ["", "-wal", "-shm"];
const VERSION: u32 = 2;
const SCHEMA: &str = "
    CREATE TABLE tables (code TEXT PRIMARY KEY, visited INTEGER NOT NULL, save TEXT NOT NULL) STRICT;
    PRAGMA user_version = 1;";
/// Version 2 keeps a save's long fields apart.
const MIGRATION: &str = "BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS fields (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, name TEXT NOT NULL, json TEXT NOT NULL,
        PRIMARY KEY (code, name)
    ) STRICT;
    PRAGMA user_version = 2;
    COMMIT;";
/// Days on which no server ran do not count against a table, or a server that had been off for a month, or an
/// old backup, would delete them all. Being a write, this also shows that the database can be written.
const DISCOUNT_DOWNTIME: &str = "BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS heartbeat (at INTEGER NOT NULL) STRICT;
    INSERT INTO heartbeat SELECT (SELECT coalesce(max(visited), 0) FROM tables) WHERE NOT EXISTS (SELECT * FROM heartbeat);
    UPDATE tables SET visited = min(unixepoch(), visited + max(0, unixepoch() - (SELECT at FROM heartbeat)));
    UPDATE heartbeat SET at = unixepoch();
    COMMIT;";

/// A data folder that no other server can use while this lasts.
pub struct DataFolder {
    path: PathBuf,
    _lock: File,
}

impl DataFolder {
    /// Makes the folder if it is missing.
    pub fn lock(path: &Path) -> Result<DataFolder> {
        let unusable = || format!("cannot use the data folder {}", path.display());
        make_private_folder(path).with_context(unusable)?;
        let lock = File::create(path.join("server.lock")).with_context(unusable)?;
        lock.try_lock().with_context(|| {
            let folder = std::path::absolute(path).unwrap_or(path.into());
            format!(
                "another server is using the folder {}; stop it, or name another with --data",
                folder.display()
            )
        })?;
        Ok(DataFolder { path: path.into(), _lock: lock })
    }

    /// Opens the database, or makes one. It fails unless that is whole and can be written.
    pub fn open(&self) -> Result<Connection> {
        let path = self.path.join(NAME);
        let open = || -> Result<Connection> {
            if !path.exists() {
                ensure!(
                    !with_ending(&path, "-wal").exists(),
                    "it is missing, although its -wal file is there"
                );
                write_whole(&path, |draft| Ok(Connection::open(draft)?.execute_batch(SCHEMA)?))?;
            }
            let database = open_checked(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            database
                .execute_batch(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
                )
                .and_then(|()| database.execute_batch(DISCOUNT_DOWNTIME))
                .and_then(|()| database.execute_batch(MIGRATION))
                .context("it cannot be written")?;
            Ok(database)
        };
        open().with_context(|| format!("cannot open {}", path.display()))
    }

    /// Puts a backup in the database's place, and returns where the old one went, if there was one.
    pub fn restore(&self, backup: &Path) -> Result<Option<PathBuf>> {
        let source = open_checked(backup, OpenFlags::SQLITE_OPEN_READ_ONLY)
            .with_context(|| format!("cannot restore {}", backup.display()))?;
        let (path, incoming) = (self.path.join(NAME), self.path.join("restored.db"));
        write_whole(&incoming, |draft| copy(&source, draft).and_then(|()| rekey_tables(draft)))?;
        self.give_to_owner(&incoming)?;
        self.give_to_owner(&self.path.join("server.lock"))?;
        let aside =
            (1..).map(|number| self.path.join(format!("replaced-{number}.db"))).find(|it| !it.exists());
        let aside = aside.context("there is no free name for the old database")?;
        for part in PARTS.into_iter().filter(|part| with_ending(&path, part).exists()) {
            fs::rename(with_ending(&path, part), with_ending(&aside, part))?;
        }
        fs::rename(incoming, path)?;
        Ok(aside.exists().then_some(aside))
    }

    /// Root restores for a service that runs as whoever owns the folder.
    fn give_to_owner(&self, file: &Path) -> Result<()> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, chown};
            let folder = fs::metadata(&self.path)?;
            if fs::metadata(file)?.uid() != folder.uid() {
                chown(file, Some(folder.uid()), Some(folder.gid()))
                    .with_context(|| format!("cannot give {} to the folder's owner", file.display()))?;
            }
        }
        Ok(())
    }
}

pub fn make_private_folder(path: &Path) -> std::io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Copies the database as it stands at one moment, whether or not a server is using it.
pub fn back_up(folder: &Path, backup: &Path) -> Result<()> {
    let path = folder.join(NAME);
    let source = open_checked(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)
        .with_context(|| format!("cannot open {}", path.display()))?;
    ensure!(
        backup.canonicalize().ok() != Some(path.canonicalize()?),
        "{} is the database itself",
        backup.display()
    );
    write_whole(backup, |draft| copy(&source, draft))
        .with_context(|| format!("cannot write {}", backup.display()))
}

fn open_checked(path: &Path, flags: OpenFlags) -> Result<Connection> {
    // SQLite would take an empty file for a new database.
    ensure!(
        fs::metadata(path)?.len() > 0,
        "it is empty; restore a backup, or delete it to start with no tables"
    );
    let database = Connection::open_with_flags(path, flags)?;
    let version: u32 =
        database.pragma_query_value(None, "user_version", |row| row.get(0)).context("it is damaged")?;
    ensure!(
        version <= VERSION,
        "it is from a newer server (version {version}; this one reads up to {VERSION})"
    );
    let verdict: String =
        database.pragma_query_value(None, "quick_check", |row| row.get(0)).context("it is damaged")?;
    ensure!(verdict == "ok", "it is damaged: {verdict}");
    ensure!(
        version > 0 && database.prepare("SELECT code, visited, save FROM tables").is_ok(),
        "it is not the club's database"
    );
    Ok(database)
}

fn copy(source: &Connection, empty_file: &Path) -> Result<()> {
    source.execute("VACUUM INTO ?1", [empty_file.to_str().context("its name is not UTF-8")?])?;
    Ok(())
}

/// A save that cannot be read deals no cards, and stays as it is.
fn rekey_tables(path: &Path) -> Result<()> {
    let mut database = Connection::open(path)?;
    database.execute_batch(MIGRATION)?;
    let transaction = database.transaction()?;
    let codes: Vec<String> = transaction
        .prepare("SELECT code FROM tables")?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    for code in codes {
        if let Some(changes) = rows::read(&transaction, &code)?.as_deref().and_then(rekeyed) {
            rows::write(&transaction, &code, None, &changes)?;
        }
    }
    Ok(transaction.commit()?)
}

fn rekeyed(save: &str) -> Option<Changes> {
    fn rekeyed<G: Hosted>(save: &str) -> Option<Changes> {
        // The limits are not stored.
        let mut table = FriendsTable::<G>::restore(save, TableLimits::default()).ok()?;
        table.rekey(random());
        table.take_changes()
    }
    with_game!(game_of_save(save).ok()?, G => rekeyed::<G>(save))
}

/// Has `fill` write a draft, which takes the name only once it is whole. Only its owner can read it, since the
/// saves hold every card that will be dealt.
fn write_whole(path: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let draft = with_ending(path, ".part");
    let _ = fs::remove_file(&draft);
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create_new(true).open(&draft)?;
    let written = fill(&draft).and_then(|()| Ok(file.sync_all()?));
    drop(file);
    written.and_then(|()| Ok(fs::rename(&draft, path)?)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

//! The database's file: its checks at the start, a clean stop, and backups.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;

use super::storage::database;
use super::*;

const NOBODY: u32 = 65534;

/// Runs the program to its end, and returns whether it succeeded, with its complaint.
fn run(mut program: Program, folder: &Path, arguments: &[&str]) -> (bool, String) {
    let output = program.args(arguments).current_dir(folder).output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

fn chore(folder: &Path, arguments: &[&str]) -> (bool, String) {
    run(Program::new(PROGRAM), folder, arguments)
}

fn stop_cleanly(mut server: Server) {
    Program::new("sh").args(["-c", &format!("kill {}", server.process.id())]).status().unwrap();
    assert!(server.process.wait().unwrap().success());
}

async fn is_there(folder: &Path, code: &TableCode) -> bool {
    let server = start(folder, &[]);
    Client::join(&server.address, code, None).await.lobby().await.is_ok()
}

#[tokio::test]
async fn after_a_clean_stop_the_one_file_is_whole() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &[]);
    let (_host, code, _) = playing(&server).await;
    stop_cleanly(server);
    assert!(!folder.path().join("data/tables.db-wal").exists());
    assert!(is_there(folder.path(), &code).await);
}

#[tokio::test]
async fn an_empty_damaged_or_read_only_database_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, server) = (folder.path(), start(folder.path(), &[]));
    open(&server).await;
    stop_cleanly(server);
    let (file, flags) = (folder.join("data/tables.db"), ["--port", "0", "--site", "site"]);
    let whole = fs::read(&file).unwrap();
    let garbled = [&whole[..4096], &vec![0xAB; whole.len() - 4096]].concat();
    for (bytes, cause) in
        [(&[][..], "it is empty"), (&garbled, "damaged"), (&whole[..5000], "damaged"), (b"hello", "damaged")]
    {
        fs::write(&file, bytes).unwrap();
        let (has_started, complaint) = chore(folder, &flags);
        assert!(!has_started && complaint.contains(cause), "{complaint}");
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }

    fs::write(&file, whole).unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
    let mut program = Program::new(PROGRAM);
    // Root can write to anything.
    if fs::metadata(folder).unwrap().uid() == 0 {
        assert!(Program::new("cp").arg(PROGRAM).arg(folder.join("server")).status().unwrap().success());
        for path in ["", "data", "data/server.lock"] {
            chown(folder.join(path), Some(NOBODY), None).unwrap();
        }
        program = Program::new(folder.join("server"));
        program.uid(NOBODY);
    }
    let (has_started, complaint) = run(program, folder, &flags);
    assert!(!has_started && complaint.contains("cannot be written"), "{complaint}");
}

#[tokio::test]
async fn a_backup_of_a_running_server_is_private_and_restores_however_old_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, server) = (folder.path(), start(folder.path(), &[]));
    let (_host, code, _) = playing(&server).await;
    assert_eq!(chore(folder, &["backup", "copy.db"]), (true, String::new()));
    assert_eq!(fs::metadata(folder.join("copy.db")).unwrap().mode() & 0o777, 0o600);
    let (later, _) = open(&server).await;
    assert!(chore(folder, &["restore", "copy.db"]).1.contains("another server is using"));
    drop(server);
    assert!(chore(folder, &["restore", "site/index.html"]).1.contains("damaged"));

    let year_old = "UPDATE tables SET visited = visited - 32000000; UPDATE heartbeat SET at = at - 32000000";
    rusqlite::Connection::open(folder.join("copy.db")).unwrap().execute_batch(year_old).unwrap();
    // This works only for root, who is the one that could leave the service a file that is not its own.
    let _ = chown(folder.join("data"), Some(NOBODY), None);
    assert_eq!(chore(folder, &["restore", "copy.db", "--data", "data"]), (true, String::new()));
    let [restored, data] = ["data/tables.db", "data"].map(|path| fs::metadata(folder.join(path)).unwrap());
    assert_eq!((restored.uid(), restored.mode() & 0o777), (data.uid(), 0o600));
    let entropy = |file| -> String {
        let database = rusqlite::Connection::open(folder.join(file)).unwrap();
        database.query_row("SELECT save ->> 'entropy' FROM tables", [], |row| row.get(0)).unwrap()
    };
    assert_ne!(entropy("data/tables.db"), entropy("copy.db"));
    assert_eq!((is_there(folder, &code).await, is_there(folder, &later).await), (true, false));
    assert_eq!(chore(folder, &["restore", "data/replaced-1.db"]), (true, String::new()));
    assert!(is_there(folder, &later).await);
}

#[tokio::test]
async fn an_old_copy_from_the_first_server_keeps_its_tables() {
    let folder = tempfile::tempdir().unwrap();
    database(folder.path()).execute_batch(include_str!("../fixtures/tables-1.sql")).unwrap();
    database(folder.path()).execute("UPDATE tables SET visited = unixepoch() - 32000000", []).unwrap();
    assert!(is_there(folder.path(), &TableCode::read("A000000003").unwrap()).await);
}

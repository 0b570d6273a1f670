//! Nothing that has been acknowledged is lost.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use rusqlite::Connection;

use super::site::get;
use super::*;

pub fn database(folder: &Path) -> Connection {
    std::fs::create_dir_all(folder.join("data")).unwrap();
    Connection::open(folder.join("data/tables.db")).unwrap()
}

#[tokio::test]
async fn after_kill_9_a_table_resumes_at_the_move_that_was_acknowledged() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &[]);
    let (mut host, code, token) = playing(&server).await;
    host.flip().await.unwrap();
    let acknowledged = host.flip().await.unwrap();
    drop(server);
    let save: String =
        database(folder.path()).query_row("SELECT save FROM tables", [], |row| row.get(0)).unwrap();
    assert!(!save.contains(&token));
    let server = start(folder.path(), &[]);
    let resumed = Client::join(&server.address, &code, Some(&token)).await.frame::<War>().await.unwrap();
    assert_eq!((resumed.view.round, resumed.view.shown), (2, acknowledged.view.shown));
}

#[cfg(unix)]
#[tokio::test]
async fn a_full_disk_is_named_stops_no_server_and_loses_no_acknowledged_move() {
    let (folder, mut limited) = (tempfile::tempdir().unwrap(), Program::new("sh"));
    limited.args(["-c", r#"ulimit -f 300 && exec "$0" "$@""#, PROGRAM]);
    let mut server = Server::start(limited, folder.path(), &[]);
    let (mut host, code, token) = playing(&server).await;
    let mut rounds = 0;
    let reason = loop {
        match host.flip().await {
            Ok(frame) => rounds = frame.view.round,
            Err(reason) => break reason,
        }
    };
    assert_eq!((reason, server.process.try_wait().unwrap()), (Goodbye::CannotSave, None));
    assert!(rounds > 0);
    assert!(get(&server, "/healthz", "").0.starts_with("http/1.1 503"));
    drop(server);
    let server = start(folder.path(), &[]);
    assert_eq!(
        Client::join(&server.address, &code, Some(&token)).await.flip().await.unwrap().view.round,
        rounds + 1
    );
}

#[tokio::test]
async fn a_damaged_table_stops_no_other_and_one_unvisited_for_30_days_is_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &[]);
    let [damaged, old, recent] = [open(&server).await.0, open(&server).await.0, open(&server).await.0];
    drop(server);
    for (code, change) in [
        (&damaged, "save = '{'"),
        (&old, "visited = visited - 2592100"),
        (&recent, "visited = visited - 2591000"),
    ] {
        database(folder.path())
            .execute(&format!("UPDATE tables SET {change} WHERE code = ?1"), [code.as_str()])
            .unwrap();
    }
    let server = start(folder.path(), &[]);
    for (code, answer) in [(damaged, Some(Goodbye::Fault)), (recent, None), (old, Some(Goodbye::NoSuchTable))]
    {
        assert_eq!(Client::join(&server.address, &code, None).await.lobby().await.err(), answer);
    }
}

#[tokio::test]
async fn a_table_that_has_been_played_at_is_kept_for_400_days() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &[]);
    let mut tables = Vec::new();
    for (days, answer) in [(399, None), (401, Some(Goodbye::NoSuchTable))] {
        let (mut host, code, _) = playing(&server).await;
        host.turn().await.unwrap();
        tables.push((host, code, days, answer));
    }
    drop(server);
    for (_, code, days, _) in &tables {
        let age = "UPDATE tables SET visited = visited - ?2 * 86400 WHERE code = ?1";
        database(folder.path()).execute(age, (code.as_str(), days)).unwrap();
    }
    let server = start(folder.path(), &[]);
    for (_, code, _, answer) in tables {
        assert_eq!(Client::join(&server.address, &code, None).await.lobby().await.err(), answer);
    }
}

#[tokio::test]
async fn a_table_changes_its_game_on_the_same_socket_and_keeps_that_but_no_chat_through_kill_9() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &[]);
    let (code, token) = open(&server).await;
    let mut host = Client::join(&server.address, &code, Some(&token)).await;
    let holdem = serde_json::json!(Setup::<Holdem>::usual(Default::default()));
    for request in
        [Request::<()>::Say(Said::Text("gumbo".into())), Request::SetUp(Holdem::ID, holdem), Request::Start]
    {
        host.send(&request).await;
    }
    while host.receive::<serde_json::Value>().await.unwrap() != ServerMessage::Game(Holdem::ID) {}
    assert_eq!(host.frame::<Holdem>().await.unwrap().view.seats.len(), 6);
    drop(host);
    let has_chat = |news| {
        if let News::<Holdem>::Log { entries, .. } = news {
            Some(format!("{entries:?}").contains("gumbo"))
        } else {
            None
        }
    };
    assert_eq!(Client::join(&server.address, &code, Some(&token)).await.until(has_chat).await, Ok(true));
    drop(server);
    let server = start(folder.path(), &[]);
    assert_eq!(Client::join(&server.address, &code, Some(&token)).await.until(has_chat).await, Ok(false));
}

#[test]
fn a_newer_database_or_one_in_use_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let complaint = || {
        let output = Program::new(PROGRAM)
            .args(["--port", "0", "--site", "site"])
            .current_dir(folder.path())
            .output()
            .unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    let server = start(folder.path(), &[]);
    assert!(complaint().contains("data; stop it, or name another with --data"));
    drop(server);
    database(folder.path()).pragma_update(None, "user_version", 3).unwrap();
    assert!(complaint().contains("from a newer server"));
}

#[tokio::test]
async fn a_database_of_version_1_still_opens() {
    open_the_three_tables_of(include_str!("../fixtures/tables-1.sql")).await;
}

#[tokio::test]
async fn a_database_of_version_2_still_opens() {
    open_the_three_tables_of(include_str!("../fixtures/tables-2.sql")).await;
}

async fn open_the_three_tables_of(dump: &str) {
    async fn resume<G: Hosted>(server: &Server, code: &str) -> Frame<G> {
        let mut ann = Client::join(&server.address, &TableCode::read(code).unwrap(), Some("token 0")).await;
        let frame = ann.frame::<G>().await.unwrap();
        assert_eq!(frame.status.next, Next::You);
        frame
    }
    let folder = tempfile::tempdir().unwrap();
    database(folder.path()).execute_batch(dump).unwrap();
    database(folder.path()).execute("UPDATE tables SET visited = unixepoch()", []).unwrap();
    let server = start(folder.path(), &[]);
    let bourre = resume::<Bourre>(&server, "A000000001").await.view;
    assert_eq!((bourre.hand_number, bourre.hand.len()), (4, 5));
    let holdem = resume::<Holdem>(&server, "A000000002").await.view;
    assert_eq!((holdem.hand_number, holdem.at(holdem.seat).holding.cards().is_some()), (4, true));
    let mut ann =
        Client::join(&server.address, &TableCode::read("A000000003").unwrap(), Some("token 0")).await;
    assert!(
        matches!(ann.lobby().await.unwrap().stage, Stage::Ended(results) if results.standings[0].score >= 35)
    );
}

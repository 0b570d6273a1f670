//! The server is killed again and again while many tables play at it.

use super::*;

#[tokio::test]
async fn no_move_that_anyone_was_told_of_is_lost_in_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = start(folder.path(), &["--max-messages-per-second", "100000"]);
    let mut tables = Vec::new();
    for _ in 0..12 {
        let (mut host, code, token) = playing(&server).await;
        tables.push((code, token, host.frame::<War>().await.unwrap()));
    }
    for kill in 0..8 {
        let (moved, mut moves) = tokio::sync::mpsc::unbounded_channel();
        let mut players = tokio::task::JoinSet::new();
        for (code, token, told) in tables {
            let (mut host, moved) = (Client::join(&server.address, &code, Some(&token)).await, moved.clone());
            let resumed = host.frame::<War>().await.unwrap();
            assert!(
                resumed.seq > told.seq || (resumed.seq, &resumed.view) == (told.seq, &told.view),
                "{kill}"
            );
            players.spawn(async move {
                let mut told = resumed;
                loop {
                    let command = match told.status.next {
                        Next::You => Command::<War>::Move { seq: told.seq, choice: Move::Flip },
                        _ => Command::Seen { seq: told.seq },
                    };
                    host.send(&Request::Play(command)).await;
                    told = loop {
                        match host.receive::<News<War>>().await {
                            Some(ServerMessage::News(News::Update(Update::Frame(frame)))) => break frame,
                            Some(_) => {}
                            None => return (code, token, told),
                        }
                    };
                    let _ = moved.send(());
                }
            });
        }
        // Each kill falls at another point among the moves that are on their way to the disk.
        for _ in 0..5 + 3 * kill {
            moves.recv().await;
        }
        drop(server);
        tables = players.join_all().await;
        server = start(folder.path(), &["--max-messages-per-second", "100000"]);
    }
    assert!(tables.iter().map(|(.., told)| told.view.round).sum::<usize>() > 12);
}

//! Each limit gets a clear refusal, and other tables do not notice.

use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use super::*;
use crate::support::guest;

#[tokio::test]
async fn a_socket_from_another_origin_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(
        folder.path(),
        &[
            "--allow-origin",
            "https://cards.example",
            "--allow-origin",
            "https://Games.example:443/club/?x#/war",
        ],
    );
    let own = format!("http://{}", server.address);
    for (origin, is_let_in) in [
        (&*own, true),
        ("https://cards.example", true),
        ("https://games.example", true),
        ("https://other.example", false),
        ("null", false),
    ] {
        assert_eq!(
            Client::connect(&server.address, "new", &[("origin", origin)]).await.is_ok(),
            is_let_in,
            "{origin}"
        );
    }
}

#[tokio::test]
async fn a_bad_message_ends_only_its_own_socket_and_is_told_why() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &[]);
    let (mut host, code, _) = playing(&server).await;
    for (message, answer) in [
        (Message::text(r#"{"format":99,"message":"Start"}"#), Goodbye::OtherVersion),
        (Message::text(r#"{"format":0}"#), Goodbye::OtherVersion),
        (
            Message::text("{"),
            Goodbye::Unreadable(bayou_club::internal::Damage::StopsShort { line: 1, column: 1 }.into()),
        ),
        (Message::binary(vec![0]), Goodbye::NotText),
        (Message::text("x".repeat(5000)), Goodbye::TooLarge { most_bytes: 4096 }),
    ] {
        let first = Client::connect(&server.address, "new", &[]).await.unwrap();
        for mut client in [first, Client::join(&server.address, &code, None).await] {
            client.0.send(message.clone()).await.unwrap();
            assert_eq!(client.goodbye().await, answer);
        }
    }
    assert_eq!(host.flip().await.unwrap().view.round, 1);
}

#[tokio::test]
async fn a_flood_is_cut_off() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &["--max-messages-per-second", "20"]);
    let (mut host, code, _) = playing(&server).await;
    let mut flood = Client::join(&server.address, &code, None).await;
    for _ in 0..200 {
        flood.send(&Request::<()>::ComeBack).await;
    }
    assert_eq!(flood.goodbye().await, Goodbye::TooFast);
    assert!(host.flip().await.is_ok());
}

#[tokio::test]
async fn past_the_limit_on_wrong_codes_only_a_token_gets_in() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &["--max-failed-joins", "2"]);
    let (code, token) = open(&server).await;
    let wrong = TableCode::read("A000000000").unwrap();
    let join = async |code, token| Client::join(&server.address, code, token).await.lobby().await.err();
    assert_eq!(
        [join(&wrong, None).await, join(&wrong, None).await],
        [const { Some(Goodbye::NoSuchTable) }; 2]
    );
    for (code, token) in [(&wrong, None), (&wrong, Some("guess")), (&code, None), (&code, Some("guess"))] {
        assert_eq!(join(code, token).await, Some(Goodbye::TooManyTries));
    }
    assert_eq!(join(&code, Some(&token)).await, None);
}

#[tokio::test]
async fn tables_are_counted_by_the_address_that_a_trusted_proxy_gives_and_no_other() {
    for (flags, is_second_let_in) in [(&[][..], false), (&["--trust-proxy", "127.0.0.1"][..], true)] {
        let folder = tempfile::tempdir().unwrap();
        let server = start(folder.path(), &[&["--max-tables-per-address", "1"], flags].concat());
        let opens = async |forwarded| {
            let client =
                Client::connect(&server.address, "new", &[("x-forwarded-for", forwarded)]).await.unwrap();
            client.open(war()).await.unwrap() != ServerMessage::Goodbye(Goodbye::TooManyTables)
        };
        assert!(opens("192.0.2.1").await);
        assert_eq!(opens("192.0.2.2").await, is_second_let_in);
        // A client may write anything before the entry that the proxy adds.
        assert!(!opens("192.0.2.3, 192.0.2.1").await);
    }
}

#[tokio::test]
async fn the_flags_limit_spectators_names_and_sockets() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(
        folder.path(),
        &["--max-spectators", "0", "--max-name-length", "3", "--max-sockets-per-address", "8"],
    );
    let (code, token) = open(&server).await;
    // While the host is away, there is room for one more, who may have come to ask for that seat.
    let mut host = Client::join(&server.address, &code, Some(&token)).await;
    host.lobby().await.unwrap();
    let mut second = Client::join(&server.address, &code, None).await;
    second.send(&Request::<()>::Sit(guest("Beatrice"))).await;
    let denial =
        second.until(|news: News<War>| if let News::Denied(why) = news { Some(why) } else { None }).await;
    assert_eq!(denial, Ok(Denial::NameTooLong { most: 3 }));
    assert_eq!(Client::join(&server.address, &code, None).await.goodbye().await, Goodbye::TooManyWatchers);
    let mut idle = Vec::new();
    for _ in 0..12 {
        idle.push(Client::connect(&server.address, "new", &[]).await.unwrap());
    }
    assert_eq!(idle[11].goodbye().await, Goodbye::TooManyConnections);
}

#[tokio::test]
async fn a_token_cannot_be_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &[]);
    let (code, _) = open(&server).await;
    let welcome = Client::join(&server.address, &code, Some("1234")).await.receive::<()>().await;
    assert!(matches!(welcome, Some(ServerMessage::Welcome { token, .. }) if token.len() == 32));
}

#[tokio::test]
async fn someone_who_never_reads_holds_up_nobody_and_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &[]);
    let (mut host, code, _) = playing(&server).await;
    let _deaf = Client::join(&server.address, &code, None).await;
    while host.lobby().await.unwrap().watchers == 0 {}
    // Another turn is asked for, since the first may have gone by.
    host.send(&Request::<()>::SitOut).await;
    host.send(&Request::<()>::ComeBack).await;
    // If it had not, the first flip is stale, and the frame after it is still of round 0.
    while host.flip().await.unwrap().view.round < 3 {}
    while host.lobby().await.unwrap().watchers == 1 {}
}

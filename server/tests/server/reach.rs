//! The server with nothing in front of it, behind a proxy, and behind a tunnel.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::protocol::Role;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::site::get;
use super::*;

const TUNNEL: &str = "https://some-four-odd-words.trycloudflare.com";

fn logging(mut program: Program) -> Program {
    program.stderr(Stdio::piped());
    program
}

fn next_log_line(server: &mut Server) -> String {
    BufReader::with_capacity(1, server.process.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

fn stall(server: &Server) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let _ = stream.write_all(b"GET / HTTP/1.1\r\nHost: cl");
    stream
}

fn is_closed_within(stream: &mut TcpStream, seconds: u64) -> bool {
    stream.set_read_timeout(Some(Duration::from_secs(seconds))).unwrap();
    !matches!(stream.read_to_end(&mut Vec::new()), Err(error) if error.kind() == std::io::ErrorKind::WouldBlock)
}

/// The handshake is written by hand, since a client library sends only ASCII.
async fn forwarded_for(server: &Server, list: &str) -> Client {
    let mut stream = tokio::net::TcpStream::connect(&server.address).await.unwrap();
    let request = format!(
        "GET /tables/new HTTP/1.1\r\nHost: club\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: x\r\nX-Forwarded-For: {list}\r\n\r\n"
    );
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut answer = Vec::new();
    while !answer.ends_with(b"\r\n\r\n") {
        answer.push(stream.read_u8().await.unwrap());
    }
    Client(WebSocketStream::from_raw_socket(MaybeTlsStream::Plain(stream), Role::Client, None).await)
}

/// Has the server find a script of these lines in the place of `cloudflared`.
fn with_stand_in(folder: &Path, lines: &str) -> Program {
    let (script, mut program) = (folder.join("cloudflared"), Program::new(PROGRAM));
    std::fs::write(&script, format!("#!/bin/sh\necho \"$*\" >\"$0.arguments\"\nexec >&2\n{lines}")).unwrap();
    std::fs::set_permissions(script, PermissionsExt::from_mode(0o700)).unwrap();
    program.env("PATH", format!("{}:/usr/bin:/bin", folder.display()));
    program
}

#[test]
fn stalled_requests_are_closed_and_one_address_cannot_take_every_connection() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &[]);
    let mut stalled: Vec<TcpStream> = (0..450).map(|_| stall(&server)).collect();
    assert!(is_closed_within(&mut stalled[449], 5) && !is_closed_within(&mut stalled[299], 1));
    assert!(stalled.iter_mut().all(|stream| is_closed_within(stream, 60)));
    assert!(get(&server, "/healthz", "").0.starts_with("http/1.1 200"));
}

#[tokio::test]
async fn a_socket_counts_among_the_connections_and_the_log_tells_when_they_are_all_taken() {
    let folder = tempfile::tempdir().unwrap();
    let mut server =
        Server::start(logging(Program::new(PROGRAM)), folder.path(), &["--max-connections", "1"]);
    let _socket = Client::connect(&server.address, "new", &[]).await.unwrap();
    assert!(Client::connect(&server.address, "new", &[]).await.is_err());
    assert!(next_log_line(&mut server).contains("--max-connections"));
}

#[tokio::test]
async fn running_out_of_open_files_is_logged_and_stops_no_table() {
    let (folder, mut limited) = (tempfile::tempdir().unwrap(), logging(Program::new("sh")));
    limited.args(["-c", r#"ulimit -n 48 && exec "$0" "$@""#, PROGRAM]);
    let mut server = Server::start(limited, folder.path(), &[]);
    let (mut host, ..) = playing(&server).await;
    let stalled: Vec<TcpStream> = (0..60).map(|_| stall(&server)).collect();
    assert!(next_log_line(&mut server).contains("Too many open files"));
    assert_eq!(host.flip().await.unwrap().view.round, 1);
    drop(stalled);
    assert!(get(&server, "/healthz", "").0.starts_with("http/1.1 200"));
}

#[tokio::test]
async fn the_log_names_a_proxy_that_drops_upgrade_or_rewrites_host_and_no_table() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start(logging(Program::new(PROGRAM)), folder.path(), &[]);
    get(&server, "/tables/AB12345678", "Sec-WebSocket-Key: x\r\nOrigin: http://club\r\n");
    get(&server, "/tables/AB12345678", "Origin: https://cards.example\r\n");
    for words in [
        "Upgrade and Connection",
        "https://cards.example was refused a socket, since it asked for the host club",
    ] {
        let line = next_log_line(&mut server);
        assert!(line.contains(words) && !line.contains("AB12345678"), "{line}");
    }
}

#[tokio::test]
async fn behind_a_tunnel_invitations_use_its_address_and_each_visitor_has_their_own_limits() {
    let folder = tempfile::tempdir().unwrap();
    let log = format!(
        "echo 'INF See https://www.cloudflare.com/website-terms/ on trycloudflare.com...'\n\
         echo 'INF |  {TUNNEL}  |'\nwhile echo INF; do sleep 1; done"
    );
    let flags = ["--share", "--max-tables-per-address", "1"];
    let server = Server::start(with_stand_in(folder.path(), &log), folder.path(), &flags);
    assert!(
        server.banner.contains(&format!("Friends can join at {TUNNEL}/\n"))
            && server.banner.contains("█▀▀▀▀▀█")
    );
    assert_eq!(
        std::fs::read_to_string(folder.path().join("cloudflared.arguments")).unwrap(),
        format!("tunnel --no-autoupdate --url http://{}\n", server.address)
    );
    let (code, token) = open(&server).await;
    let first = Client::join(&server.address, &code, Some(&token)).await.receive::<()>().await;
    assert_eq!(first, Some(ServerMessage::PublicOrigin(TUNNEL.into())));
    // Cloudflare adds the visitor's address to whatever list they have sent.
    for (list, is_opened) in
        [("192.0.2.1", true), ("192.0.2.2", true), ("192.0.2.9,192.0.2.1", false), ("é,192.0.2.2", false)]
    {
        let answer = forwarded_for(&server, list).await.open(war()).await;
        assert_eq!(matches!(answer, Some(ServerMessage::Welcome { .. })), is_opened, "{list}");
    }
}

#[test]
fn a_tunnel_that_fails_or_closes_stops_the_server_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("index.html"), "").unwrap();
    let failure =
        r#"failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host"#;
    for (log, cause) in [(failure, "no such host"), (TUNNEL, "the link no longer works")] {
        let mut program = with_stand_in(folder.path(), &format!("echo '{log}'"));
        let output =
            program.args(["--share", "--port", "0", "--site", "."]).current_dir(&folder).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[test]
fn the_page_gives_a_chat_the_whole_address_of_its_picture() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path(), &[]);
    for (headers, origin) in [("", "http://club"), ("X-Forwarded-For: 192.0.2.1\r\n", "https://club")] {
        let page = String::from_utf8(get(&server, "/", headers).1).unwrap();
        assert!(page.contains(&format!("content={origin}/preview.jpg ")), "{page}");
    }
}

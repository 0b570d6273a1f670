//! Where a request comes from.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};

use crate::listener::Peer;

/// Whether the page that opens a socket is one of ours. A program that is no browser sends no origin, and
/// is let in, since it cannot be made to act for someone else.
pub fn is_allowed(headers: &HeaderMap, others: &[String]) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let (origin, host) = (origin.to_str().unwrap_or_default(), host(headers));
    let is_own =
        origin.split_once("://").zip(host).is_some_and(|((_, from), host)| from.eq_ignore_ascii_case(host));
    is_own || others.iter().any(|other| other.eq_ignore_ascii_case(origin))
}

/// The host and port that were asked for, unless they have a character that no address has.
fn host(headers: &HeaderMap) -> Option<&str> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "._-:[]".contains(letter);
    headers.get(HOST)?.to_str().ok().filter(|host| host.chars().all(is_plain))
}

/// The server's origin, as this visitor knows it. A proxy is taken to speak HTTPS unless it says otherwise.
pub fn own(peer: &Peer, headers: &HeaderMap) -> Option<String> {
    let is_secure = match headers.get("x-forwarded-proto") {
        Some(scheme) => scheme == "https",
        None => peer.is_secure || headers.contains_key("x-forwarded-for"),
    };
    Some(format!("{}://{}", if is_secure { "https" } else { "http" }, host(headers)?))
}

/// Whether this is a browser on the server's own machine, at an address that is of no use to anyone else.
pub fn is_local(client: IpAddr, headers: &HeaderMap) -> bool {
    let is_loopback = |host: &str| ["localhost", "127.0.0.1", "[::1]"].iter().any(|it| host.starts_with(it));
    client.is_loopback() && host(headers).is_some_and(is_loopback)
}

/// The client's address. Each trusted proxy vouches for the one that it added last to `X-Forwarded-For`.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    // Each entry is read by itself, so that what a client has written cannot spoil what a proxy has added.
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let mut forwarded = entries.rev().map(|entry| String::from_utf8_lossy(entry).trim().parse::<IpAddr>());
    let mut client = peer.to_canonical();
    while proxies.contains(&client)
        && let Some(Ok(earlier)) = forwarded.next()
    {
        client = earlier.to_canonical();
    }
    client
}

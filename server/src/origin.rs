//! Where a request comes from.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};

/// Whether the page that opens a socket is one of ours. A program that is no browser sends no origin, and
/// is let in, since it cannot be made to act for someone else.
pub fn is_allowed(headers: &HeaderMap, others: &[String]) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let (origin, host) =
        (origin.to_str().unwrap_or_default(), headers.get(HOST).and_then(|host| host.to_str().ok()));
    let is_own =
        origin.split_once("://").zip(host).is_some_and(|((_, from), host)| from.eq_ignore_ascii_case(host));
    is_own || others.iter().any(|other| other.trim_end_matches('/').eq_ignore_ascii_case(origin))
}

/// The client's address. Each trusted proxy vouches for the one that it added last to `X-Forwarded-For`.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().filter_map(|line| line.to_str().ok());
    let mut forwarded =
        lines.flat_map(|line| line.split(',')).rev().map(|entry| entry.trim().parse::<IpAddr>());
    let mut client = peer.to_canonical();
    while proxies.contains(&client)
        && let Some(Ok(earlier)) = forwarded.next()
    {
        client = earlier.to_canonical();
    }
    client
}

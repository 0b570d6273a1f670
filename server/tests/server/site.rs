//! The site's files and their headers.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::*;

/// The head of the answer, in lower case, and its body.
pub fn get(server: &Server, path: &str, headers: &str) -> (String, Vec<u8>) {
    let (mut stream, mut answer) = (TcpStream::connect(&server.address).unwrap(), Vec::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: club\r\nConnection: close\r\n{headers}\r\n").unwrap();
    stream.read_to_end(&mut answer).unwrap();
    let end = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap();
    (String::from_utf8_lossy(&answer[..end]).to_lowercase(), answer[end + 4..].to_vec())
}

#[test]
fn the_site_is_served_compressed_with_its_cache_headers_and_policy() {
    let (folder, program) = (tempfile::tempdir().unwrap(), "\0asm".repeat(1000));
    std::fs::create_dir(folder.path().join("site")).unwrap();
    std::fs::write(folder.path().join("site/main-0123456789ab.wasm"), &program).unwrap();
    let server = start(folder.path(), &[]);
    assert!(get(&server, "/healthz", "").0.starts_with("http/1.1 200"));

    let (head, page) = get(&server, "/?from=chat", "");
    assert!(
        head.contains("cache-control: no-cache")
            && head.contains("content-security-policy: default-src 'self'")
    );
    assert!(String::from_utf8(page).unwrap().contains("bayou-club-friends"));
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: w/")).unwrap();
    assert!(get(&server, "/", &format!("If-None-Match: W/{tag}\r\n")).0.starts_with("http/1.1 304"));

    let wasm =
        |accepted| get(&server, "/main-0123456789ab.wasm", &format!("Accept-Encoding: {accepted}\r\n"));
    let (head, body) = wasm("gzip, br;q=0");
    assert!(
        ["content-encoding: gzip", "application/wasm", "immutable"].iter().all(|line| head.contains(line))
    );
    assert_eq!(std::io::read_to_string(flate2::read::GzDecoder::new(&body[..])).unwrap(), program);
    assert!(wasm("gzip, br").0.contains("content-encoding: br"));
    assert_eq!(wasm("identity").1, program.as_bytes());
    assert!(get(&server, "/../data/tables.db", "").0.starts_with("http/1.1 404"));
}

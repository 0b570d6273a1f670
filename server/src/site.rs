//! The site, which is read and compressed once, and then served from memory.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG,
    IF_NONE_MATCH, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use bayou_club::internal::Secret;

use crate::Server;

const PAGE: &str = "index.html";
/// The page offers tables for friends only where it finds this, and so never asks a host that has none.
const MARK: &str = r#"<meta name="bayou-club-friends" content="tables/">"#;
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'; form-action 'none'";
/// A larger file, such as a quick build's program, is sent as it is. Compressing it would hold up the start.
const LARGEST_COMPRESSED: usize = 8_000_000;

struct File {
    content_type: String,
    tag: String,
    /// Its forms from smallest to largest, each with its `Content-Encoding`.
    encoded: Vec<(&'static str, Bytes)>,
    plain: Bytes,
}

pub struct Site(HashMap<String, File>);

impl Site {
    pub fn load(folder: &Path) -> Result<Site> {
        let missing =
            || format!("there is no site in {}: run scripts/build, or give --site", folder.display());
        let mut files = HashMap::new();
        let mut paths = files_in(folder).with_context(missing)?;
        // The quick build has these folders. No other is served, since it might hold the tables.
        for name in ["style", "assets"] {
            add_tree(&folder.join(name), &mut paths);
        }
        for path in paths.into_iter().filter(|path| path.is_file()) {
            let Some(name) = path.strip_prefix(folder)?.to_str().map(|name| name.replace('\\', "/")) else {
                continue;
            };
            let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            let file = File::new(&name, if name == PAGE { marked(bytes)? } else { bytes })?;
            files.insert(name, file);
        }
        ensure!(files.contains_key(PAGE), missing());
        Ok(Site(files))
    }
}

/// What is in a folder, but for anything hidden.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    Ok(paths
        .into_iter()
        .filter(|path| path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")))
        .collect())
}

fn add_tree(folder: &Path, paths: &mut Vec<PathBuf>) {
    for path in files_in(folder).unwrap_or_default() {
        add_tree(&path, paths);
        paths.push(path);
    }
}

fn marked(page: Vec<u8>) -> Result<Vec<u8>> {
    let page = String::from_utf8(page).context("index.html is not UTF-8")?;
    let place = page.find("</head>").unwrap_or(page.len());
    Ok([&page[..place], MARK, &page[place..]].concat().into_bytes())
}

impl File {
    fn new(name: &str, bytes: Vec<u8>) -> Result<File> {
        let encoded = if bytes.len() > LARGEST_COMPRESSED { Vec::new() } else { compress(&bytes)? };
        let kind = mime_guess::from_path(name).first_or_octet_stream();
        Ok(File {
            content_type: if kind.type_() == "text" {
                format!("{kind}; charset=utf-8")
            } else {
                kind.to_string()
            },
            tag: format!("W/\"{:.16}\"", Secret::hash(&[&bytes]).to_hex()),
            encoded,
            plain: bytes.into(),
        })
    }
}

/// The encodings that make a file smaller.
fn compress(bytes: &[u8]) -> Result<Vec<(&'static str, Bytes)>> {
    let (mut brotli, mut gzip) = (Vec::new(), Vec::new());
    // The best quality, 11, would add ten seconds to each start.
    brotli::CompressorReader::new(bytes, 4096, 9, 22).read_to_end(&mut brotli)?;
    flate2::read::GzEncoder::new(bytes, flate2::Compression::best()).read_to_end(&mut gzip)?;
    let smaller = [("br", brotli), ("gzip", gzip)].into_iter().filter(|(_, form)| form.len() < bytes.len());
    Ok(smaller.map(|(coding, form)| (coding, form.into())).collect())
}

pub async fn serve(State(server): State<Arc<Server>>, address: Uri, request: HeaderMap) -> Response {
    let name = Some(address.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or(PAGE);
    let Some(file) = server.site.0.get(name) else {
        return (StatusCode::NOT_FOUND, "There is no such file.\n").into_response();
    };
    let header = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let headers = [
        (CONTENT_TYPE, file.content_type.as_str()),
        (
            CACHE_CONTROL,
            if is_named_for_content(name) { "public, max-age=31536000, immutable" } else { "no-cache" },
        ),
        (ETAG, &file.tag),
        (VARY, "Accept-Encoding"),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "no-referrer"),
    ];
    if header(IF_NONE_MATCH).contains(&file.tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    match file.encoded.iter().find(|(coding, _)| accepts(header(ACCEPT_ENCODING), coding)) {
        Some((coding, bytes)) => (headers, [(CONTENT_ENCODING, *coding)], bytes.clone()).into_response(),
        None => (headers, file.plain.clone()).into_response(),
    }
}

fn accepts(accepted: &str, coding: &str) -> bool {
    let mut entries = accepted.split(',').map(|entry| entry.split_once(';').unwrap_or((entry, "q=1")));
    entries.any(|(name, weight)| name.trim() == coding && weight.contains(|digit| matches!(digit, '1'..='9')))
}

/// The build puts twelve hex digits of a file's hash after a dash.
fn is_named_for_content(name: &str) -> bool {
    name.split('-').skip(1).any(|part| part.bytes().take_while(u8::is_ascii_hexdigit).count() >= 12)
}

//! The site, which is served from memory. It is inside the program, or else is read and compressed at the start.

mod files;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG,
    IF_NONE_MATCH, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use bayou_club::internal::Secret;

use crate::listener::Peer;
use crate::{Server, origin};

/// Each file's name, and its bytes in brotli, in gzip and as they are. Most builds have none.
static EMBEDDED: &[(&str, [&[u8]; 3])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

const PAGE: &str = "index.html";
/// The page offers tables for friends only where it finds this, and so never asks a host that has none.
const MARK: &str = r#"<meta name="bayou-club-friends" content="yes">"#;
/// The picture that a chat shows for a link.
const PREVIEW: &str = "preview.jpg";
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'; form-action 'none'";
/// A larger file, such as a quick build's program, is sent as it is. Compressing it would hold up the start.
const LARGEST_COMPRESSED: usize = 8_000_000;
/// Brotli's best quality, 11, would add ten seconds to each start.
const QUALITY_AT_START: u32 = 9;
const QUALITY_ON_REQUEST: u32 = 4;

struct File {
    content_type: String,
    tag: String,
    /// Its forms from smallest to largest, each with its `Content-Encoding`.
    encoded: Vec<(&'static str, Bytes)>,
    plain: Bytes,
}

pub struct Site {
    page: String,
    /// The page as it was last served, and the origin that it was for.
    last_page: Mutex<Option<(String, Arc<File>)>>,
    files: HashMap<String, File>,
}

impl Site {
    pub fn load(folder: Option<&Path>) -> Result<Site> {
        let is_embedded = folder.is_none() && !EMBEDDED.is_empty();
        let (folder, mut files) = (folder.unwrap_or("dist".as_ref()), HashMap::new());
        let missing =
            || format!("there is no site in {}: run scripts/build, or give --site", folder.display());
        if is_embedded {
            for &(name, forms) in EMBEDDED {
                let [brotli, gzip, plain] = forms.map(Bytes::from_static);
                files.insert(name.into(), File::new(name, plain, Some([brotli, gzip])));
            }
        } else {
            for (name, bytes) in files::read_site(folder).with_context(missing)? {
                files.insert(name.clone(), File::compressed(&name, bytes, QUALITY_AT_START));
            }
        }
        let page = files.remove(PAGE).with_context(missing)?.plain;
        let mut page = String::from_utf8(page.into()).context("index.html is not UTF-8")?;
        page.insert_str(page.find("</head>").unwrap_or(page.len()), MARK);
        Ok(Site { page, last_page: Mutex::default(), files })
    }

    fn page_at(&self, origin: &str) -> Arc<File> {
        let mut last = self.last_page.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(known, _)| known != origin);
        last.get_or_insert_with(|| (origin.into(), self.write_page(origin).into())).1.clone()
    }

    /// The page, with the whole address of its picture, since a chat takes no other.
    fn write_page(&self, origin: &str) -> File {
        let whole = |page: String, quote| {
            page.replace(&format!("={quote}{PREVIEW}"), &format!("={quote}{origin}/{PREVIEW}"))
        };
        File::compressed(
            PAGE,
            ["\"", ""].into_iter().fold(self.page.clone(), whole).into(),
            QUALITY_ON_REQUEST,
        )
    }
}

impl File {
    fn compressed(name: &str, bytes: Vec<u8>, quality: u32) -> File {
        let forms =
            (bytes.len() <= LARGEST_COMPRESSED).then(|| files::compress(&bytes, quality).ok()).flatten();
        File::new(name, bytes.into(), forms.map(|forms| forms.map(Bytes::from)))
    }

    fn new(name: &str, plain: Bytes, forms: Option<[Bytes; 2]>) -> File {
        let (kind, encoded) = (
            mime_guess::from_path(name).first_or_octet_stream(),
            ["br", "gzip"].into_iter().zip(forms.into_iter().flatten()),
        );
        File {
            content_type: if kind.type_() == "text" {
                format!("{kind}; charset=utf-8")
            } else {
                kind.to_string()
            },
            tag: format!("W/\"{:.16}\"", Secret::hash(&[&plain]).to_hex()),
            encoded: encoded.filter(|(_, form)| form.len() < plain.len()).collect(),
            plain,
        }
    }
}

pub async fn serve(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<Peer>,
    address: Uri,
    request: HeaderMap,
) -> Response {
    let name = Some(address.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or(PAGE);
    let page =
        (name == PAGE).then(|| server.site.page_at(&origin::own(&peer, &request).unwrap_or(".".into())));
    let Some(file) = page.as_deref().or(server.site.files.get(name)) else {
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

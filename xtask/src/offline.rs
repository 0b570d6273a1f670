//! Adds the worker that stores the site for offline play.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

use crate::files::{self, replace};
use crate::tools;

pub fn add_worker(site: &Path) -> Result<()> {
    let worker = files::read_text(Path::new("assets/worker/offline.js"))?;
    let (mut contents, mut stored) = (vec![worker.clone().into_bytes()], BTreeMap::new());
    for name in files::names_in(site)? {
        let bytes = fs::read(site.join(&name))?;
        let integrity = match name.rsplit('.').next() {
            // Code must arrive exactly as it was built. A site's owner may well edit the rest.
            Some("js" | "wasm") => Some(format!("sha256-{}", STANDARD.encode(Sha256::digest(&bytes)))),
            Some("css" | "woff2" | "svg" | "webp" | "webmanifest") => Some(String::new()),
            _ => None,
        };
        stored.extend(integrity.map(|integrity| (name, integrity)));
        contents.push(bytes);
    }
    let version = files::content_hash(contents);
    let page = files::read_text(&site.join("index.html"))?;
    fs::write(
        site.join("index.html"),
        replace(&page, " data-wasm=", &format!(" data-version={version} data-wasm="))?,
    )?;
    let worker = replace(&worker, "{version}", &version)?;
    let worker = replace(&worker, "FILES = {}", &format!("FILES = {}", serde_json::to_string(&stored)?))?;
    Ok(fs::write(site.join("offline.js"), tools::minify_script(&worker)?)?)
}

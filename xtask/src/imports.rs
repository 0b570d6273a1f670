//! wasm-bindgen ends the name of each function that the wasm imports with a hash. Those do not compress, and
//! are in both the module and its glue, so numbering the functions instead saves 7 kB of the first download.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::files;

/// Renames the imports in both files, in place.
pub fn minify(glue: &Path, module: &Path) -> Result<()> {
    let (mut script, mut wasm) = (files::read_text(glue)?, fs::read(module)?);
    let hashed = Regex::new(r"\b__wbg_\w+_[0-9a-f]{16}\b")?;
    let names: BTreeSet<String> = hashed.find_iter(&script).map(|name| name.as_str().into()).collect();
    ensure!(!names.is_empty(), "wasm-bindgen no longer names its imports as expected");
    for (number, name) in names.iter().enumerate() {
        // Padding compresses to nothing, and a name of the same length moves nothing else in the module.
        let short = format!("{number:_>0$}", name.len());
        let place = wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes());
        let Some(start) = place else { continue };
        wasm[start..][..name.len()].copy_from_slice(short.as_bytes());
        script = script.replace(name, &short);
    }
    fs::write(glue, script)?;
    Ok(fs::write(module, wasm)?)
}

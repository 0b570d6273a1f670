//! Cuts the linked program into a main module and the parts that load on demand.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use wasm_split_cli_support::{Options, transform};

use crate::{files, imports, order, streams, tools};

/// The names that the modules have until they are hashed. GitHub Pages would hide the splitter's own name
/// for its loader, which starts with an underscore.
pub const GLUE: &str = "bayou-club.js";
pub const LOADER: &str = "parts.js";
pub const MAIN: &str = "bayou-club_bg.wasm";

/// The program's files, by name.
pub struct Program {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The files that each part needs besides the main module.
    pub parts: BTreeMap<String, Vec<String>>,
    /// All the files have this one hash in their names, since parts fit only their own main module.
    pub hash: String,
}

pub fn split(linked: &Path, scratch: &Path) -> Result<Program> {
    files::empty_folder(scratch)?;
    let (wasm, main) = (fs::read(linked)?, scratch.with_extension("wasm"));
    let (link_name, main_module) = (format!("./{LOADER}"), format!("./{GLUE}"));
    let mut options = Options::new(&wasm);
    (options.output_dir, options.main_out_path) = (scratch, &main);
    (options.link_name, options.main_module) = (&link_name, &main_module);
    let needs = transform(options)
        .map_err(|error| anyhow!("the program could not be split: {error:#}"))?
        .prefetch_map;
    tools::wasm_bindgen(&main, scratch, &["--target", "web", "--keep-lld-exports", "--no-demangle"])?;
    streams::remove(&scratch.join(GLUE), &scratch.join(MAIN))?;
    imports::minify(&scratch.join(GLUE), &scratch.join(MAIN))?;

    let mut unhashed = BTreeMap::new();
    for name in files::names_in(scratch)? {
        let path = scratch.join(&name);
        if name.ends_with(".wasm") {
            tools::wasm_opt(&path)?;
            order::by_likeness(&path)?;
        }
        unhashed.insert(name, fs::read(path)?);
    }
    let hash = files::content_hash(unhashed.values());
    // A module's name is also a key among the wasm's imports, where it must stay as it is.
    let rename = |mut script: String| {
        for name in unhashed.keys() {
            for before in [r#"from "./"#, r#"URL("./"#] {
                script = script.replace(
                    &format!("{before}{name}"),
                    &format!("{before}{}", files::with_hash(name, &hash)),
                );
            }
        }
        script
    };
    let mut program = BTreeMap::new();
    for (name, bytes) in &unhashed {
        let script = || String::from_utf8_lossy(bytes).into_owned();
        let bytes = match name.as_str() {
            // The function in `boot.js` gives up on a stalled download.
            LOADER => {
                tools::minify_script(&rename(files::replace(&script(), "= fetch(", "= fetchPart(")?))?.into()
            }
            GLUE => tools::minify_script(&rename(script()))?.into(),
            _ => bytes.clone(),
        };
        program.insert(files::with_hash(name, &hash), bytes);
    }
    let hashed = |stems: Vec<String>| stems.iter().map(|stem| format!("{stem}-{hash}.wasm")).collect();
    let parts = needs.into_iter().map(|(part, stems)| (part, hashed(stems))).collect();
    Ok(Program { files: program, parts, hash })
}

impl Program {
    /// Prints the gzipped sizes, since one stray call can pull a whole part into the main module.
    pub fn print_sizes(&self) -> Result<()> {
        for (name, bytes) in &self.files {
            let users: Vec<&str> = self
                .parts
                .iter()
                .filter(|(_, needs)| needs.contains(name))
                .map(|(part, _)| &**part)
                .collect();
            println!("{:7.1} kB  {name}  {}", files::gzipped_size(bytes)? as f64 / 1000.0, users.join(", "));
        }
        Ok(())
    }
}

//! Builds the Hold'em solver as a module of its own, for speed and with SIMD.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::files::{self, replace};
use crate::{split, tools};

/// Adds the solver and its script to the site, and returns the page that names the script.
pub fn pack(site: &Path, page: &str) -> Result<String> {
    let build = "rustc --locked --quiet --profile worker --target wasm32-unknown-unknown \
        --package bayou-club-solver --features worker --crate-type cdylib -- -C target-feature=+simd128";
    tools::run("cargo", &build.split_whitespace().collect::<Vec<_>>())?;
    let built = tools::release_folder()?.with_file_name("worker");
    let (scratch, module) = (built.join("bound"), built.join("bayou_club_solver.wasm"));
    files::empty_folder(&scratch)?;
    tools::wasm_bindgen(&module, &scratch, &["--target", "web"])?;
    tools::wasm_opt_for_speed(&scratch.join(split::MAIN))?;
    let module = files::add_hashed(site, "solver.wasm", &fs::read(scratch.join(split::MAIN))?)?;

    let entry = scratch.join("index.js");
    fs::copy("assets/solver/index.js", &entry)?;
    let script = tools::output("esbuild", &[&entry.to_string_lossy(), "--bundle", "--format=esm"])?;
    let script = tools::minify_script(&replace(&script, "solver.wasm", &module)?)?;
    let script = files::add_hashed(site, "solver.js", script.as_bytes())?;
    replace(page, " data-wasm=", &format!(" data-solver={script} data-wasm="))
}

//! Turns Trunk's output into the site. What the page loads is named for its content, so that two versions
//! can never mix.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::files::{self, replace};
use crate::{solver, split, styles, tools};

/// The scripts that are joined into one, under the name of the last.
const SCRIPTS: [&str; 5] = ["site", "translation", "fit", "first-table", "boot"];

pub fn pack(site: &Path) -> Result<()> {
    tools::check_versions()?;
    let page = files::read_text(&site.join("index.html"))?;
    let page = pack_program(site, &styles::pack(site, &page)?)?;
    let scripts = SCRIPTS.map(|name| take(site, &format!("{name}.js")));
    let boot = tools::minify_script(&scripts.into_iter().collect::<Result<String>>()?)?;
    let helpers = &SCRIPTS[..SCRIPTS.len() - 1];
    let joined = Regex::new(&format!(r#"<script [^>]*src="?({})\.js[^>]*></script>"#, helpers.join("|")))?;
    ensure!(joined.find_iter(&page).count() == helpers.len(), "the page does not ask for all of {helpers:?}");
    let page = joined.replace_all(&page, "");
    Ok(fs::write(
        site.join("index.html"),
        replace(&page, "boot.js", &files::add_hashed(site, "boot.js", boot.as_bytes())?)?,
    )?)
}

/// Removes a file from the site, and returns its text.
fn take(site: &Path, name: &str) -> Result<String> {
    let text = files::read_text(&site.join(name))?;
    fs::remove_file(site.join(name))?;
    Ok(text)
}

/// Puts the split program in the place of the whole one that Trunk made.
fn pack_program(site: &Path, page: &str) -> Result<String> {
    let (glue, wasm) =
        (files::name_like(site, "bayou-club", ".js")?, files::name_like(site, "bayou-club", ".wasm")?);
    // Without the `split` feature, nothing imports the splitter's loader.
    if !files::read_text(&site.join(&glue))?.contains("wasm_split") {
        tools::wasm_opt(&site.join(wasm))?;
        return Ok(page.into());
    }
    fs::remove_file(site.join(&glue))?;
    fs::remove_file(site.join(&wasm))?;
    let built = tools::release_folder()?;
    let program = split::split(&built.join("bayou-club.wasm"), &built.join("split"))?;
    program.print_sizes()?;
    for (name, bytes) in &program.files {
        fs::write(site.join(name), bytes)?;
    }
    let [new_glue, loader, main] =
        [split::GLUE, split::LOADER, split::MAIN].map(|name| files::with_hash(name, &program.hash));
    let page = replace(&replace(&solver::pack(site, page)?, &glue, &new_glue)?, &wasm, &main)?;
    let page = replace(&page, "</head>", &format!("<link href=./{loader} rel=modulepreload></head>"))?;
    replace(
        &page,
        " data-wasm=",
        &format!(" data-parts='{}' data-wasm=", serde_json::to_string(&program.parts)?),
    )
}

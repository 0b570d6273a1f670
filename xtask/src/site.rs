//! Turns Trunk's output into the site. What the page loads is named for its content, so that two versions
//! can never mix.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use regex_lite::{Captures, Regex};

use crate::files::{self, replace};
use crate::{split, tools};

pub fn pack(site: &Path) -> Result<()> {
    tools::check_versions()?;
    let page = files::read_text(&site.join("index.html"))?;
    let page = pack_program(site, &pack_styles(site, &page)?)?;
    let boot = files::trim_script(
        &(take(site, "site.js")? + &take(site, "translation.js")? + &take(site, "boot.js")?),
    );
    let joined = Regex::new(r#"<script [^>]*src="?(site|translation)\.js[^>]*></script>"#)?;
    ensure!(joined.find_iter(&page).count() == 2, "the page does not ask for site.js and translation.js");
    let page = joined.replace_all(&page, "");
    Ok(fs::write(
        site.join("index.html"),
        replace(&page, "boot.js", &add(site, "boot.js", boot.as_bytes())?)?,
    )?)
}

/// Removes a file from the site, and returns its text.
fn take(site: &Path, name: &str) -> Result<String> {
    let text = files::read_text(&site.join(name))?;
    fs::remove_file(site.join(name))?;
    Ok(text)
}

/// Adds a file with its hash in its name, and returns that name.
fn add(site: &Path, name: &str, bytes: &[u8]) -> Result<String> {
    let name = files::with_hash(name, &files::content_hash([bytes]));
    fs::write(site.join(&name), bytes)?;
    Ok(name)
}

/// Joins the style sheets into two, since each request delays the first table. `boot.js` fetches the second.
fn pack_styles(site: &Path, page: &str) -> Result<String> {
    let link = Regex::new(r#"<link [^>]*href="?\./([\w-]+\.css)[^>]*>"#)?;
    let mut sheets = [String::new(), String::new()];
    for found in link.captures_iter(page) {
        sheets[usize::from(found[0].contains("data-deferred"))] += &pixels_to_rems(&take(site, &found[1])?)?;
    }
    let [mut first, deferred] = sheets;
    ensure!(!deferred.is_empty(), "Trunk has dropped the style sheets' `data-deferred` attribute");
    // The fonts and the pictures are named only in the first sheet.
    for name in &files::names_in(site)? {
        if !first.contains(name) {
            continue;
        }
        first = replace(&first, name, &add(site, name, &fs::read(site.join(name))?)?)?;
        fs::remove_file(site.join(name))?;
    }
    let first = format!("<link href=./{} rel=stylesheet></body>", add(site, "style.css", first.as_bytes())?);
    let deferred = format!(" data-styles=./{} data-wasm=", add(site, "parts.css", deferred.as_bytes())?);
    replace(&replace(&link.replace_all(page, ""), "</body>", &first)?, " data-wasm=", &deferred)
}

/// Makes every length but a hairline follow the browser's font size, as if the page were zoomed. The sheets
/// are written in pixels because those are easier to read.
fn pixels_to_rems(sheet: &str) -> Result<String> {
    let convert = |found: &Captures| match found[1].parse::<f64>() {
        Ok(pixels) if pixels > 2.0 => format!("{}rem", pixels / 16.0),
        _ => found[0].to_owned(),
    };
    Ok(Regex::new(r"(\d*\.?\d+)px")?.replace_all(sheet, convert).into_owned())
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
    let page = replace(&replace(page, &glue, &new_glue)?, &wasm, &main)?;
    let page = replace(&page, "</head>", &format!("<link href=./{loader} rel=modulepreload></head>"))?;
    replace(
        &page,
        " data-wasm=",
        &format!(" data-parts='{}' data-wasm=", serde_json::to_string(&program.parts)?),
    )
}

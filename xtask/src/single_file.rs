//! The whole club in one file. It fetches nothing, so it plays from disk and in a sandboxed frame.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use regex_lite::Regex;

use crate::files::{self, replace};
use crate::{order, split, styles, tools};

/// Takes the page and its styles from the packed site. `program` is the folder of the unsplit program.
pub fn build(site: &Path, program: &Path) -> Result<String> {
    let (glue, wasm) = (files::read_text(&program.join(split::GLUE))?, fs::read(program.join(split::MAIN))?);
    let read = |start: &str, end: &str| files::read_text(&site.join(files::name_like(site, start, end)?));
    let data_url = |name: &str| -> Result<String> {
        let media_type = match name.rsplit('.').next() {
            Some("svg") => "image/svg+xml",
            Some("webp") => "image/webp",
            _ => "font/woff2",
        };
        Ok(format!("data:{media_type};base64,{}", STANDARD.encode(fs::read(site.join(name))?)))
    };
    let sheets = ["style".to_owned()].into_iter().chain(styles::later_sheets()?);
    let mut styles = sheets.map(|name| read(&name, ".css")).collect::<Result<String>>()?;
    for name in files::names_in(site)? {
        if styles.contains(&name) {
            styles = styles.replace(&name, &data_url(&name)?);
        }
    }
    let head = format!(
        r#"<link rel=icon href="{}"><style>{styles}</style></head>"#,
        data_url(&files::name_like(site, "icon", ".svg")?)?
    );
    // An inline script has no address of its own, and in a `srcdoc` frame the empty one would throw.
    let glue = tools::minify_script(&replace(&glue, "document.currentScript.src", r#""data:,""#)?)?;
    let scripts = format!(
        "<script type=application/wasm id=program>{}</script><script>{glue}</script><script>{}</script></body>",
        STANDARD.encode(wasm),
        read("boot", ".js")?
    );
    let page = Regex::new("<link [^>]*>|<script [^>]*></script>")?
        .replace_all(&read("index", ".html")?, "")
        .into_owned();
    // A comment may not hold two hyphens in a row.
    let licence = Regex::new("-+")?.replace_all(&read("LICENCES", ".txt")?, "-").into_owned();
    Ok(format!(
        "{}\n<!--\n{licence}\n-->\n",
        replace(&replace(&page, "</head>", &head)?, "</body>", &scripts)?
    ))
}

/// Builds the program without splitting it, and returns the folder that has it. The glue is a classic script.
pub fn build_program() -> Result<PathBuf> {
    tools::run("cargo", &["build", "--release", "--locked", "--target", "wasm32-unknown-unknown"])?;
    let built = tools::release_folder()?;
    let scratch = built.join("whole");
    files::empty_folder(&scratch)?;
    tools::wasm_bindgen(&built.join("bayou-club.wasm"), &scratch, &["--target", "no-modules"])?;
    tools::wasm_opt(&scratch.join(split::MAIN))?;
    order::by_likeness(&scratch.join(split::MAIN))?;
    Ok(scratch)
}

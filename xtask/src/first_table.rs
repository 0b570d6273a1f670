//! Draws a newcomer's table into the page, with the program itself, for `assets/first-table.js` to show.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::files::{self, replace};
use crate::{split, tools};

/// `program` is the folder of the unsplit program.
pub fn add(site: &Path, program: &Path) -> Result<()> {
    let [glue, wasm] = [split::GLUE, split::MAIN].map(|name| program.join(name).display().to_string());
    let table = tools::output("node", &["xtask/first-table/draw.js", &glue, &wasm])?;
    let page = site.join("index.html");
    // As a template it is neither seen nor heard until it is known to be the right table.
    let ending = format!("<template id=first-table>{table}</template></body>");
    Ok(fs::write(&page, replace(&files::read_text(&page)?, "</body>", &ending)?)?)
}

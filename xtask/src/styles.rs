//! Bundles each entry style sheet, and names it and the pictures and fonts that it uses for their content.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::files::{self, add_hashed, replace};
use crate::tools;

/// The sheet that the later screens share. It overrides the games' own, so it comes last.
const SCREENS: &str = "screens";

/// Returns the page, with the first sheet linked and the others listed for `boot.js`.
pub fn pack(site: &Path, page: &str) -> Result<String> {
    fs::remove_dir_all(site.join("style"))?;
    fs::remove_dir_all(site.join("assets"))?;
    let mut later = BTreeMap::new();
    for name in later_sheets()? {
        later.insert(name.clone(), bundle(site, &format!("style/{name}/index.css"), &name)?);
    }
    let page = replace(page, "style/main.css", &bundle(site, "style/main.css", "style")?)?;
    replace(&page, " data-wasm=", &format!(" data-styles='{}' data-wasm=", serde_json::to_string(&later)?))
}

/// The folders of `style/` that have an entry sheet, in the order in which they apply.
pub fn later_sheets() -> Result<Vec<String>> {
    let mut names = files::names_in(Path::new("style"))?;
    names.retain(|name| Path::new("style").join(name).join("index.css").exists());
    names.sort_by_key(|name| name == SCREENS);
    Ok(names)
}

fn bundle(site: &Path, entry: &str, name: &str) -> Result<String> {
    let mut sheet = tools::bundle_styles(entry)?;
    let addresses: Vec<String> = Regex::new(r"\.\./\.\./assets/[\w./-]+")?
        .find_iter(&sheet)
        .map(|found| found.as_str().into())
        .collect();
    for address in addresses {
        let source = Path::new(address.trim_start_matches("../"));
        let bytes = fs::read(source).with_context(|| format!("{entry} uses {address}, which is missing"))?;
        let name = source.file_name().unwrap_or_default().to_string_lossy();
        sheet = sheet.replace(&address, &add_hashed(site, &name, &bytes)?);
    }
    ensure!(!sheet.contains("../"), "{entry} uses a file that is not in assets/");
    add_hashed(site, &format!("{name}.css"), sheet.as_bytes())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::files::{names_in, read_text};

    /// Chrome pools such rules, so one of them makes a change under any `:has()` restyle that whole subtree.
    #[test]
    fn no_selector_has_a_universal_subject_after_has() {
        let pattern = regex_lite::Regex::new(r":has\(.* \*(,| \{)").unwrap();
        let root = Path::new("../style");
        let folders = names_in(root).unwrap().into_iter().map(|name| root.join(name));
        for folder in folders.filter(|folder| folder.is_dir()) {
            for name in names_in(&folder).unwrap() {
                let sheet = read_text(&folder.join(&name)).unwrap();
                assert_eq!(pattern.find(&sheet).map(|found| found.as_str()), None, "in {name}");
            }
        }
    }
}

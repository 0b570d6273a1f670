//! The licence notices of the crates and the fonts that are in the page.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{files, tools};

const TARGET: &str = "wasm32-unknown-unknown";

/// Each notice stands once, under the names of all that share it.
pub fn notices() -> Result<String> {
    // Macros and build scripts run in the compiler, and put none of their own code in the page.
    let tree =
        ["tree", "--locked", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"];
    let tree = tools::output("cargo", &tree)?;
    let used: BTreeSet<Vec<&str>> =
        tree.lines().skip(1).map(|line| line.split(' ').take(2).collect()).collect();
    let metadata = ["metadata", "--locked", "--format-version=1", "--filter-platform", TARGET];
    let metadata: Value = serde_json::from_str(&tools::output("cargo", &metadata)?)?;

    let mut users: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        // The workspace's own crates have no source.
        if !field("source").is_empty()
            && used.contains(&vec![field("name"), &format!("v{}", field("version"))])
        {
            ensure!(!field("license").is_empty(), "the crate {} names no licence", field("name"));
            for notice in notices_of(package)? {
                users.entry(notice).or_default().push(format!(
                    "{} {} ({})",
                    field("name"),
                    field("version"),
                    field("license")
                ));
            }
        }
    }
    let font = (files::read_text(Path::new("assets/fonts/OFL.txt"))?, vec!["The Gelasio typeface".into()]);
    let sections = [font]
        .into_iter()
        .chain(users)
        .map(|(notice, names)| format!("{}\n\n{}", names.join("\n"), notice.trim()));
    let opening =
        "This page includes the following work of others, and the Rust standard library (MIT OR Apache-2.0)."
            .to_owned();
    Ok([opening].into_iter().chain(sections).collect::<Vec<_>>().join(&format!("\n\n{}\n\n", "=".repeat(80)))
        + "\n")
}

/// A crate's own licence files. Where it may be had under MIT, that one is taken, being the shortest.
fn notices_of(package: &Value) -> Result<Vec<String>> {
    let folder = Path::new(package["manifest_path"].as_str().unwrap_or_default()).with_file_name("");
    let is_notice = |name: &String| {
        ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"]
            .iter()
            .any(|it| name.to_uppercase().starts_with(it))
    };
    let mut names: Vec<String> = files::names_in(&folder)?
        .into_iter()
        .filter(is_notice)
        .filter(|name| folder.join(name).is_file())
        .collect();
    let is_mit = |name: &String| name.to_uppercase().contains("MIT");
    let licence = package["license"].as_str().unwrap_or_default();
    if names.iter().any(is_mit) && !licence.contains("AND") {
        names.retain(is_mit);
    }
    if names.is_empty() {
        let authors: Vec<&str> =
            package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let source = package["repository"].as_str().unwrap_or("its source");
        return Ok(vec![format!(
            "By {}, under {licence}, whose terms are given in full for other crates here. See {source}.",
            authors.join(", ")
        )]);
    }
    names.iter().map(|name| files::read_text(&folder.join(name))).collect()
}

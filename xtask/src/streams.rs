//! A crate that Leptos depends on exports three classes for streams, and the page uses none. Without their
//! exports, wasm-opt drops their code.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use regex_lite::Regex;
use wasm_encoder::{ExportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::files;

/// Takes the classes out of both files, in place.
pub fn remove(glue: &Path, module: &Path) -> Result<()> {
    let class =
        r"(?s)export class IntoUnderlying.*?\.prototype\.free;\n|const IntoUnderlying\w+ = .*?\)\);\n";
    let script = Regex::new(class)?.replace_all(&files::read_text(glue)?, "").into_owned();
    ensure!(!script.contains("IntoUnderlying"), "wasm-bindgen no longer writes its classes as expected");
    fs::write(glue, script)?;

    let (wasm, mut rest) = (fs::read(module)?, Module::new());
    for payload in Parser::new(0).parse_all(&wasm) {
        match payload? {
            Payload::ExportSection(exports) => {
                let mut kept = ExportSection::new();
                for export in exports {
                    let export = export?;
                    if !export.name.contains("intounderlying") {
                        kept.export(export.name, export.kind.into(), export.index);
                    }
                }
                rest.section(&kept);
            }
            other => {
                if let Some((id, bytes)) = other.as_section() {
                    rest.section(&RawSection { id, data: &wasm[bytes.start as usize..bytes.end as usize] });
                }
            }
        }
    }
    Ok(fs::write(module, rest.finish())?)
}

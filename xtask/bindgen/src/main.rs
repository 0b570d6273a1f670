//! Stands in for the `wasm-bindgen` command, with only the flags that Trunk and the xtask pass. The official
//! command runs the same library, but takes four times as long to compile, for a test runner that we do not use.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use lexopt::prelude::*;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut bindgen = Bindgen::new();
    let mut out_dir: Option<PathBuf> = None;
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("version") => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            Long("out-dir") => {
                out_dir = Some(parser.value()?.into());
                continue;
            }
            Long("target") => match parser.value()?.string()?.as_str() {
                "web" => bindgen.web(true)?,
                "no-modules" => bindgen.no_modules(true)?,
                other => bail!("the target {other} needs the official wasm-bindgen command"),
            },
            Long("out-name") => bindgen.out_name(&parser.value()?.string()?),
            Long("keep-lld-exports") => bindgen.keep_lld_exports(true),
            Long("no-demangle") => bindgen.demangle(false),
            Long("no-typescript") => bindgen.typescript(false),
            Value(module) => bindgen.input_path(module),
            _ => bail!(argument.unexpected()),
        };
    }
    // The library's default differs from the command's.
    bindgen.omit_default_module_path(false).generate(out_dir.context("--out-dir is needed")?)
}

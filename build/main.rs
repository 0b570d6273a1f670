//! Checks the Fluent files in `locales/`, and compiles them for `src/text/`.

mod check;
mod compile;
mod generate;
mod locale;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use locale::Locale;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=locales");
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if is_wasm && env::var_os("CARGO_FEATURE_SPLIT").is_some() {
        // The splitter follows the linker's relocations to see which part needs which function.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    match write_messages() {
        Ok(()) => ExitCode::SUCCESS,
        Err(faults) => {
            faults.lines().for_each(|fault| println!("cargo::error={fault}"));
            ExitCode::FAILURE
        }
    }
}

fn write_messages() -> Result<(), String> {
    let (english, translations) = Locale::read_all(Path::new("locales"))?;
    let code = generate::module(&english, &translations)?;
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("only cargo runs this")?);
    fs::write(folder.join("messages.rs"), code).map_err(|error| error.to_string())
}

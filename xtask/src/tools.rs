//! The programs that the build runs.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

/// Older versions exit with success, and write a page that cannot start.
const OLDEST_WASM_OPT: u32 = 116;

const FOR_SIZE: [&str; 5] = [
    "-Oz",
    // These two make the module smaller, but its gzipped download larger.
    "--skip-pass=inlining-optimizing",
    "--skip-pass=merge-similar-functions",
    // The lowest addresses are the far end of the stack, so small offsets can be folded into loads.
    "--low-memory-unused",
    "--converge",
];
/// wasm-opt cannot read the compiler's output unless it is told of the features that that uses.
const FOR_ANY_MODULE: [&str; 7] = [
    "--strip-producers",
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

fn missing(program: &str) -> String {
    format!("{program} could not be run; docs/development.md says how to install it")
}

pub fn run(program: &str, arguments: &[&str]) -> Result<()> {
    let status = Command::new(program).args(arguments).status().with_context(|| missing(program))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}

pub fn output(program: &str, arguments: &[&str]) -> Result<String> {
    let output = Command::new(program).args(arguments).output().with_context(|| missing(program))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The oldest browsers that the page runs in.
const BROWSERS: &str = "--target=chrome108,firefox112,safari16.4";

pub fn bundle_styles(entry: &str) -> Result<String> {
    output(
        "esbuild",
        &[
            entry,
            "--bundle",
            "--minify",
            "--charset=utf8",
            "--external:*.svg",
            "--external:*.webp",
            "--external:*.woff2",
            BROWSERS,
        ],
    )
}

/// Minifying brings in no `?.`, `??` or `||=`, since a browser that is too old must still read `boot.js`.
pub fn minify_script(script: &str) -> Result<String> {
    let flags = [
        "--minify",
        "--charset=utf8",
        BROWSERS,
        "--supported:optional-chain=false",
        "--supported:nullish-coalescing=false",
        "--supported:logical-assignment=false",
        // wasm-bindgen lists a module once for each function that is imported from it.
        "--log-override:duplicate-object-key=silent",
    ];
    let mut command = Command::new("esbuild");
    let mut esbuild = command
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| missing("esbuild"))?;
    esbuild.stdin.take().context("esbuild takes no input")?.write_all(script.as_bytes())?;
    let output = esbuild.wait_with_output()?;
    ensure!(output.status.success(), "esbuild failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// wasm-bindgen refuses a module of any version but its own, so only wasm-opt needs checking.
pub fn check_versions() -> Result<()> {
    let reported = output("wasm-opt", &["--version"])?;
    let version: u32 =
        Regex::new(r"\d+")?.find(&reported).context("wasm-opt gave no version")?.as_str().parse()?;
    ensure!(
        version >= OLDEST_WASM_OPT,
        "wasm-opt is version {version}, and {OLDEST_WASM_OPT} or later is needed"
    );
    Ok(())
}

/// Where cargo puts release builds for the browser.
pub fn release_folder() -> Result<PathBuf> {
    let metadata: serde_json::Value =
        serde_json::from_str(&output("cargo", &["metadata", "--no-deps", "--format-version=1"])?)?;
    let target = metadata["target_directory"].as_str().context("cargo named no target folder")?;
    Ok(Path::new(target).join("wasm32-unknown-unknown/release"))
}

/// Writes `bayou-club.js` and `bayou-club_bg.wasm` into `folder`.
pub fn wasm_bindgen(module: &Path, folder: &Path, flags: &[&str]) -> Result<()> {
    let (module, folder) = (module.to_string_lossy(), folder.to_string_lossy());
    let names = [&*module, "--out-dir", &folder, "--out-name", "bayou-club", "--no-typescript"];
    run("wasm-bindgen", &[&names, flags].concat())
}

/// Optimises a module for size, in place.
pub fn wasm_opt(module: &Path) -> Result<()> {
    optimise(module, &FOR_SIZE)
}

/// This is the last step, so it also drops the list of features, which only tools read.
pub fn sort_functions_by_name(module: &Path) -> Result<()> {
    optimise(module, &["--reorder-functions-by-name", "--strip-target-features"])
}

pub fn wasm_opt_for_speed(module: &Path) -> Result<()> {
    optimise(module, &["-O3", "--enable-simd"])
}

fn optimise(module: &Path, flags: &[&str]) -> Result<()> {
    let module = module.to_string_lossy();
    // What it prints is shown only if it fails, since it warns of each part's names, which it drops anyway.
    output("wasm-opt", &[&[&*module, "-o", &module], flags, &FOR_ANY_MODULE].concat()).map(drop)
}

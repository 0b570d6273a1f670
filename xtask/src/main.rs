//! Turns what Trunk builds into the three packages. Run it as `cargo xtask build`.

mod deck;
mod files;
mod licences;
mod offline;
mod single_file;
mod site;
mod split;
mod tools;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail};

const USAGE: &str = "usage: cargo xtask build | pack
  build  writes the site to dist/, and a zip and a single file to release/
  pack   cuts up the Classic deck, and splits and hashes a release build; Trunk runs it after each build";

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match env::args().nth(1).as_deref() {
        Some("build") => build(),
        Some("pack") => pack(Path::new(&env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs pack")?)),
        _ => bail!(USAGE),
    }
}

fn pack(site: &Path) -> Result<()> {
    deck::cut(site)?;
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "debug") { Ok(()) } else { site::pack(site) }
}

fn build() -> Result<()> {
    tools::check_versions()?;
    let (dist, release) = (Path::new("dist"), Path::new("release"));
    tools::run("trunk", &["build", "--release", "--locked", "--features", "split", "--dist", "dist"])?;
    fs::write(dist.join("LICENCES.txt"), licences::notices()?)?;
    files::empty_folder(release)?;
    fs::write(release.join("bayou-club.html"), single_file::build(dist)?)?;
    offline::add_worker(dist)?;
    files::zip_folder(dist, &release.join("bayou-club.zip"))
}

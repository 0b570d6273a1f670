//! Turns what Trunk builds into the three packages. Run it as `cargo xtask build`.

mod deck;
mod files;
mod first_table;
mod imports;
mod licences;
mod offline;
mod order;
mod single_file;
mod site;
mod solver;
mod split;
mod streams;
mod styles;
mod tools;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail};

const USAGE: &str = "usage: cargo xtask build | pack | deck
  build  writes the site to dist/, and a zip and a single file to release/
  pack   splits and hashes a release build; Trunk runs it after each one
  deck   cuts the Classic deck's drawing into a picture for each card";

fn main() -> Result<()> {
    // Cargo sets this at each run. A path that was compiled in would be wrong once the checkout had moved.
    let own_folder = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    env::set_current_dir(Path::new(&own_folder).join(".."))?;
    match env::args().nth(1).as_deref() {
        Some("build") => build(),
        Some("deck") => deck::write_cards(),
        Some("pack") => {
            site::pack(Path::new(&env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs pack")?))
        }
        _ => bail!(USAGE),
    }
}

fn build() -> Result<()> {
    tools::check_versions()?;
    let (dist, release) = (Path::new("dist"), Path::new("release"));
    let flags = ["--release", "--locked", "--features", "split", "--dist", "dist", "--log", "error"];
    tools::run("trunk", &[&["build"], &flags[..]].concat())?;
    fs::write(dist.join("LICENCES.txt"), licences::notices()?)?;
    files::empty_folder(release)?;
    let unsplit = single_file::build_program()?;
    fs::write(release.join("bayou-club.html"), single_file::build(dist, &unsplit)?)?;
    first_table::add(dist, &unsplit)?;
    offline::add_worker(dist)?;
    files::zip_folder(dist, &release.join("bayou-club.zip"))
}

//! Writes the list of the files that go inside the server. It is empty without the `embedded-site` feature.

#[cfg(feature = "embedded-site")]
#[path = "src/site/files.rs"]
mod files;

use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("site.rs"), format!("&[{}]", embed(&out)?))?)
}

/// Compresses the site, which is `dist/` unless `BAYOU_CLUB_EMBED` names another, into this folder, and returns the list's entries.
#[cfg(feature = "embedded-site")]
fn embed(out: &Path) -> Result<String> {
    let folder = Path::new("..").join(env::var("BAYOU_CLUB_EMBED").unwrap_or("dist".into()));
    println!("cargo::rerun-if-env-changed=BAYOU_CLUB_EMBED\ncargo::rerun-if-changed={}", folder.display());
    let site = files::read_site(&folder).map_err(|error| format!("run scripts/build first: {error}"))?;
    let mut list = String::new();
    for (number, (name, plain)) in site.into_iter().enumerate() {
        let [brotli, gzip] = files::compress(&plain, 11)?;
        list += &format!("({name:?}, [");
        for (ending, bytes) in [("br", brotli), ("gz", gzip), ("plain", plain)] {
            let path = out.join(format!("{number}.{ending}"));
            fs::write(&path, bytes)?;
            list += &format!("include_bytes!({path:?}),");
        }
        list += "]),\n";
    }
    Ok(list)
}

#[cfg(not(feature = "embedded-site"))]
fn embed(_: &Path) -> Result<String> {
    Ok(String::new())
}

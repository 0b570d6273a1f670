//! Small jobs on files and their text.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The names of the files in a folder, in order.
pub fn names_in(folder: &Path) -> Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

/// The name of the one file in a folder that starts and ends like this.
pub fn name_like(folder: &Path, start: &str, end: &str) -> Result<String> {
    let found = names_in(folder)?.into_iter().find(|name| name.starts_with(start) && name.ends_with(end));
    found.with_context(|| format!("there is no {start}*{end} in {}", folder.display()))
}

pub fn empty_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Twelve hexadecimal digits that follow all of these contents.
pub fn content_hash(contents: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    hex::encode(&contents.into_iter().fold(Sha256::new(), Digest::chain_update).finalize()[..6])
}

/// `style.css` becomes `style-HASH.css`.
pub fn with_hash(name: &str, hash: &str) -> String {
    name.replacen('.', &format!("-{hash}."), 1)
}

/// Replaces text that must be there. A tool that has changed its output then fails the build, and not the page.
pub fn replace(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.contains(old), "expected to find `{old}` in a built file");
    Ok(text.replace(old, new))
}

/// Adds a file with its hash in its name, and returns that name.
pub fn add_hashed(site: &Path, name: &str, bytes: &[u8]) -> Result<String> {
    let name = with_hash(name, &content_hash([bytes]));
    fs::write(site.join(&name), bytes)?;
    Ok(name)
}

pub fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

pub fn zip_folder(folder: &Path, archive: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(archive)?);
    for name in names_in(folder)? {
        zip.start_file(&*name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(folder.join(name))?, &mut zip)?;
    }
    zip.finish()?;
    Ok(())
}

//! Reading a built site, and compressing its files. The build script does so too.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Each file's name and bytes.
pub fn read_site(folder: &Path) -> io::Result<Vec<(String, Vec<u8>)>> {
    let mut paths = files_in(folder)?;
    // The quick build has these folders. No other is served, since it might hold the tables.
    for name in ["style", "assets"] {
        add_tree(&folder.join(name), &mut paths);
    }
    let named = paths
        .iter()
        .filter(|path| path.is_file())
        .filter_map(|path| Some((path.strip_prefix(folder).ok()?.to_str()?.replace('\\', "/"), path)));
    named.map(|(name, path)| Ok((name, fs::read(path)?))).collect()
}

/// What is in a folder, but for anything hidden.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    Ok(paths
        .into_iter()
        .filter(|path| path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")))
        .collect())
}

fn add_tree(folder: &Path, paths: &mut Vec<PathBuf>) {
    for path in files_in(folder).unwrap_or_default() {
        add_tree(&path, paths);
        paths.push(path);
    }
}

/// The bytes in brotli, at a quality from 0 to 11, and in gzip.
pub fn compress(bytes: &[u8], quality: u32) -> io::Result<[Vec<u8>; 2]> {
    let (mut brotli, mut gzip) = (Vec::new(), Vec::new());
    // A window that is larger than the file would only take time to set up.
    let window = (bytes.len().max(1).ilog2() + 1).clamp(10, 22);
    brotli::CompressorReader::new(bytes, 4096, quality, window).read_to_end(&mut brotli)?;
    flate2::read::GzEncoder::new(bytes, flate2::Compression::best()).read_to_end(&mut gzip)?;
    Ok([brotli, gzip])
}

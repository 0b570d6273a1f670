//! From a file as a site hands it out, or as it was pasted, to the texts that hold its hands.

use std::io::{Cursor, Read};

use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipArchive;
use zip::result::ZipError;

use super::sites::poker_now_json;
use super::tidy::tidy;
use crate::engine::yield_now;
use crate::records::{FileError, LARGEST_FILE, decode_text};

/// How many bytes are inflated between chances for the page to paint.
const BYTES_A_SLICE: u64 = 200_000;

pub struct TextFile {
    /// Pasted text has no name. A file from a zip has its own, without its folders.
    pub name: Option<String>,
    pub text: Result<String, FileError>,
}

/// One text for a plain file, and one for each file in a zip. A zip takes what it unpacks from `room`.
pub async fn unpack(name: Option<String>, bytes: &[u8], room: &mut usize) -> Vec<TextFile> {
    if !is_zip(bytes) {
        return vec![TextFile { name, text: Ok(text_of(bytes).await) }];
    }
    unzip(bytes, room).await.unwrap_or_else(|error| vec![TextFile { name, text: Err(error) }])
}

fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

async fn text_of(bytes: &[u8]) -> String {
    let text = tidy(&decode_text(bytes)).await;
    poker_now_json::one_hand_a_line(&text).unwrap_or(text)
}

async fn unzip(bytes: &[u8], room: &mut usize) -> Result<Vec<TextFile>, FileError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let (mut entries, mut total) = (Vec::new(), 0_u64);
    for place in 0..zip.len() {
        let entry = zip.by_index_raw(place)?;
        let path = entry.name()?.replace('\\', "/");
        // macOS adds a hidden file beside each real one.
        if !entry.is_dir() && !file_name(&path).starts_with('.') {
            total = total.saturating_add(entry.size());
            entries.push((path, place));
        }
    }
    if total > LARGEST_FILE as u64 {
        return Err(FileError::UnpacksTooLarge);
    }
    *room = room.checked_sub(total as usize).ok_or(FileError::TooLargeTogether)?;
    entries.sort();
    let mut files = Vec::new();
    for (path, place) in entries {
        let text = match inflate(&mut zip, place).await {
            Ok(bytes) if is_zip(&bytes) => Err(FileError::ZipInAZip),
            Ok(bytes) => Ok(text_of(&bytes).await),
            Err(error) => Err(error),
        };
        files.push(TextFile { name: Some(file_name(&path).into()), text });
    }
    if files.is_empty() { Err(FileError::EmptyZip) } else { Ok(files) }
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Stops as soon as an entry is longer than the zip said, since the limit was checked against that.
async fn inflate(zip: &mut ZipArchive<Cursor<&[u8]>>, place: usize) -> Result<Vec<u8>, FileError> {
    if ![Stored, Deflated].contains(&zip.by_index_raw(place)?.compression()) {
        return Err(FileError::LockedZip);
    }
    let (mut entry, mut bytes) = (zip.by_index(place)?, Vec::new());
    while (&mut entry).take(BYTES_A_SLICE).read_to_end(&mut bytes).or(Err(FileError::DamagedZip))? > 0 {
        if bytes.len() as u64 > entry.size() {
            return Err(FileError::DamagedZip);
        }
        yield_now().await;
    }
    Ok(bytes)
}

impl From<ZipError> for FileError {
    fn from(error: ZipError) -> FileError {
        match error {
            ZipError::UnsupportedArchive(_) => FileError::LockedZip,
            _ => FileError::DamagedZip,
        }
    }
}

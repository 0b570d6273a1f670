//! From a file as a site hands it out, or as it was pasted, to the texts that hold its hands.

use std::io::{Cursor, Read};

use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipArchive;
use zip::read::ZipFile;
use zip::result::ZipError;

use super::reader::{PIECE, TextReader};
use crate::records::{FileError, LARGEST_FILE};

pub struct TextFile {
    /// Pasted text has no name. A file from a zip has its own, without its folders.
    pub name: Option<String>,
    pub text: Result<String, FileError>,
}

/// One text for a plain file, and one for each file in a zip.
pub fn unpack(name: Option<String>, bytes: &[u8]) -> Vec<TextFile> {
    if !is_zip(bytes) {
        return vec![TextFile { name, text: text_of(bytes.chunks(PIECE).map(Ok)) }];
    }
    match Zip::open(bytes) {
        Ok((mut zip, files)) => {
            let read = |file: ZippedFile| TextFile {
                text: zip.pieces(&file).and_then(text_of),
                name: Some(file.name),
            };
            files.into_iter().map(read).collect()
        }
        Err(error) => vec![TextFile { name, text: Err(error) }],
    }
}

fn text_of(pieces: impl Iterator<Item = Result<impl AsRef<[u8]>, FileError>>) -> Result<String, FileError> {
    let mut reader = TextReader::default();
    let text = pieces.map(|piece| Ok(reader.push(piece?.as_ref()))).collect::<Result<String, FileError>>()?;
    Ok(text + &reader.finish())
}

pub fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

pub struct Zip<'a>(ZipArchive<Cursor<&'a [u8]>>);

pub struct ZippedFile {
    pub name: String,
    pub size: u64,
    place: usize,
}

impl<'a> Zip<'a> {
    /// The zip, and its files in the order of their paths.
    pub fn open(bytes: &'a [u8]) -> Result<(Zip<'a>, Vec<ZippedFile>), FileError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes))?;
        let (mut files, mut total) = (Vec::new(), 0_u64);
        for place in 0..zip.len() {
            let entry = zip.by_index_raw(place)?;
            let path = entry.name()?.replace('\\', "/");
            let name = path.rsplit('/').next().unwrap_or_default().to_owned();
            // macOS adds a hidden file beside each real one.
            if !entry.is_dir() && !name.starts_with('.') {
                total = total.saturating_add(entry.size());
                files.push((path, ZippedFile { name, size: entry.size(), place }));
            }
        }
        if total > LARGEST_FILE as u64 {
            return Err(FileError::UnpacksTooLarge);
        }
        if files.is_empty() {
            return Err(FileError::EmptyZip);
        }
        files.sort_by(|one, other| one.0.cmp(&other.0));
        Ok((Zip(zip), files.into_iter().map(|file| file.1).collect()))
    }

    /// Inflates a file a piece at a time.
    pub fn pieces(&mut self, file: &ZippedFile) -> Result<Pieces<'_, 'a>, FileError> {
        if ![Stored, Deflated].contains(&self.0.by_index_raw(file.place)?.compression()) {
            return Err(FileError::LockedZip);
        }
        Ok(Pieces { entry: self.0.by_index(file.place)?, inflated: 0 })
    }
}

pub struct Pieces<'z, 'a> {
    entry: ZipFile<'z, Cursor<&'a [u8]>>,
    inflated: u64,
}

impl Iterator for Pieces<'_, '_> {
    type Item = Result<Vec<u8>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut piece, is_first) = (Vec::new(), self.inflated == 0);
        let read = (&mut self.entry).take(PIECE as u64).read_to_end(&mut piece);
        self.inflated += piece.len() as u64;
        // The limit was checked against the size that the zip gives, so a longer file must not be believed.
        if read.is_err() || self.inflated > self.entry.size() {
            return Some(Err(FileError::DamagedZip));
        }
        if is_first && is_zip(&piece) {
            return Some(Err(FileError::ZipInAZip));
        }
        (!piece.is_empty()).then_some(Ok(piece))
    }
}

impl From<ZipError> for FileError {
    fn from(error: ZipError) -> FileError {
        match error {
            ZipError::UnsupportedArchive(_) => FileError::LockedZip,
            _ => FileError::DamagedZip,
        }
    }
}

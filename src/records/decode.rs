//! From a file's bytes to its text.

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and ends each line with a line feed.
pub fn decode_text(bytes: &[u8]) -> String {
    Encoding::of(bytes).decode(bytes)
}

/// Does what [`decode_text`] does, for a file that comes in pieces.
#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    pending: Vec<u8>,
}

impl Decoder {
    pub fn push(&mut self, bytes: &[u8]) -> String {
        self.pending.extend(bytes);
        let encoding = *self.encoding.get_or_insert(Encoding::of(bytes));
        let rest = self.pending.split_off(encoding.safe_end(&self.pending));
        encoding.decode(&std::mem::replace(&mut self.pending, rest))
    }

    pub fn finish(&mut self) -> String {
        self.encoding.unwrap_or(Encoding::Utf8).decode(&std::mem::take(&mut self.pending))
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    fn of(bytes: &[u8]) -> Encoding {
        match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        }
    }

    /// The last place at which these bytes can be cut without splitting a character or a line's ending.
    fn safe_end(self, bytes: &[u8]) -> usize {
        let is_whole = |unit: u16| unit < 0x80 && unit != u16::from(b'\r');
        let end = match self {
            Encoding::Utf8 => bytes.iter().rposition(|&byte| is_whole(byte.into())).map(|last| last + 1),
            Encoding::Utf16(unit) => {
                bytes.as_chunks().0.iter().rposition(|&pair| is_whole(unit(pair))).map(|last| 2 * last + 2)
            }
        };
        end.unwrap_or(bytes.len() / 2 * 2)
    }

    fn decode(self, bytes: &[u8]) -> String {
        let text = match self {
            Encoding::Utf8 => String::from_utf8_lossy(bytes),
            Encoding::Utf16(unit) => {
                String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<u16>>())
                    .into()
            }
        };
        // Files that have been joined end to end have a mark at each join.
        let changes = [("\u{feff}", ""), ("\r\n", "\n"), ("\r", "\n")];
        changes.into_iter().fold(text.into_owned(), |text, (from, to)| replaced(text, from, to))
    }
}

/// Replaces without making a copy where there is nothing to replace.
pub(super) fn replaced(text: String, from: &str, to: &str) -> String {
    if text.contains(from) { text.replace(from, to) } else { text }
}

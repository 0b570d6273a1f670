//! From a file's text to one piece of TOML a hand, so that memory follows the hand and not the file.

use crate::records::hand_files::{Format, Section};

/// The top-level table that this line opens, if it is a header such as `[12]` or `[12.notes]`.
fn header(line: &str) -> Option<&str> {
    let (name, rest) = line.trim().strip_prefix('[')?.split_once(']')?;
    let alone = rest.is_empty() || rest.trim_start().starts_with('#');
    let name = name.trim();
    let top = if name.starts_with(['"', '\'']) { name } else { name.split('.').next()? };
    (alone && !name.is_empty() && !name.contains([',', '['])).then_some(top)
}

/// The name of the table that holds this hand. A lone hand has none.
pub fn name_of(section: &str) -> Option<&str> {
    header(section.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'))?)
}

/// Splits a file into its hands. It reads only as far as the hand that is asked for.
pub fn split(text: &str) -> impl Iterator<Item = Section> {
    let mut lines = (1..).zip(text.split_inclusive('\n'));
    let (mut name, mut start, mut first_line) = (None, 0, 1);
    let (mut offset, mut long_string, mut has_fields) = (0, None, false);
    std::iter::from_fn(move || {
        for (number, line) in lines.by_ref() {
            let line_start = offset;
            offset += line.len();
            // A string that is never closed must not swallow the hands after it.
            if long_string.is_some() && header(line).is_some() && text[offset..].starts_with("variant") {
                long_string = None;
            }
            // A lone hand's own tables are fields of it, and so is `[12.notes]` of hand 12.
            let opens_hand =
                |top: &&str| !(long_string.is_some() || name == Some(*top) && line.contains('.'));
            let is_hand =
                |top: &&str| name.is_some() || !has_fields || top.bytes().all(|digit| digit.is_ascii_digit());
            if let Some(top) = header(line).filter(opens_hand).filter(is_hand) {
                let ended = Section { format: Format::Phh, bytes: start..line_start, first_line };
                (start, first_line) = (line_start, number);
                if name.replace(top).is_some() || has_fields {
                    return Some(ended);
                }
            } else if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
                has_fields = true;
                long_string = open_string(line, long_string);
            }
        }
        let last = Section { format: Format::Phh, bytes: start..text.len(), first_line };
        (std::mem::take(&mut has_fields) | name.take().is_some()).then_some(last)
    })
}

/// The multi-line string that is still open after this line, given the one that was open before it.
fn open_string(line: &str, mut open: Option<&'static [u8]>) -> Option<&'static [u8]> {
    const QUOTES: [&[u8]; 4] = [b"\"\"\"", b"'''", b"\"", b"'"];
    let mut rest = line.as_bytes();
    while let [first, after @ ..] = rest {
        let quote = QUOTES
            .into_iter()
            .find(|&quote| rest.starts_with(quote) && open.is_none_or(|open| open == quote));
        rest = match (quote, open, first) {
            (Some(quote), ..) => {
                open = open.is_none().then_some(quote);
                &rest[quote.len()..]
            }
            (_, None, b'#') => break,
            (_, Some([b'"', ..]), b'\\') => after.get(1..).unwrap_or_default(),
            _ => after,
        };
    }
    open.filter(|quote| quote.len() == 3)
}

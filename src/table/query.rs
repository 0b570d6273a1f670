//! The options after the `?` of an address, as they arrive once a link has been passed around.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Storage keys are encoded with this set too, so it must not change.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
/// Any character could be meant in these options, so they are taken exactly as given.
const FREE_TEXT: [&str; 5] = ["seed", "store", "house-name", "name", "share"];

/// Each option's name and value, without the marks that mail and chat programs leave on a link.
pub fn read_query(query: &str) -> Vec<(String, String)> {
    let mut options = Vec::new();
    for piece in query.split('&') {
        // A piece with no `=` may have been percent-encoded a second time, as in `players%3D5`.
        let piece =
            if piece.contains('=') { piece.into() } else { percent_decode_str(piece).decode_utf8_lossy() };
        for (name, value) in form_urlencoded::parse(piece.as_bytes()) {
            // A link that is copied from HTML has `&amp;` for each `&`.
            let name = name.trim_start_matches("amp;");
            let value = if FREE_TEXT.contains(&name) { &value } else { trim_punctuation(&value) };
            options.push((name.into(), value.into()));
        }
    }
    options
}

/// Cuts off the punctuation of the sentence around a link, and any second query that has been added to it.
pub fn trim_punctuation(text: &str) -> &str {
    let is_stray = |mark: char| mark.is_whitespace() || ".,;:!/\\*\"'()[]<>{}`”’»…。、）".contains(mark);
    text.split('?').next().unwrap_or_default().trim_start().trim_end_matches(is_stray)
}

/// Percent-encodes an option's value.
pub fn encode_value(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

/// Joins the pieces of a query, and leaves out those that are missing or empty.
pub fn join_query<const COUNT: usize>(pieces: [Option<String>; COUNT]) -> String {
    pieces.into_iter().flatten().filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join("&")
}

//! From a file's bytes to its text.

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and ends each line with a line feed.
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<u16>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes).into(),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes).into(),
        _ => String::from_utf8_lossy(bytes),
    };
    // Files that have been joined end to end have a mark at each join.
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}

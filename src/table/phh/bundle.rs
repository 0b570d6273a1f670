//! From a file's bytes to one piece of TOML a hand, so that memory follows the hand and not the file.

/// One hand's text.
pub struct Section<'a> {
    /// Its table's name in a bundle. A lone hand has none.
    pub name: Option<&'a str>,
    pub text: &'a str,
    /// From 1.
    pub first_line: usize,
}

/// Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, and any line ending.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // Files joined end to end have a mark at each join.
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}

/// The top-level table that this line opens, if it is a header such as `[12]` or `[12.notes]`.
fn header(line: &str) -> Option<&str> {
    let (name, rest) = line.trim().strip_prefix('[')?.split_once(']')?;
    let alone = rest.is_empty() || rest.trim_start().starts_with('#');
    let name = name.trim();
    let top = if name.starts_with(['"', '\'']) { name } else { name.split('.').next()? };
    (alone && !name.is_empty() && !name.contains([',', '['])).then_some(top)
}

pub fn split(text: &str) -> Vec<Section<'_>> {
    let mut sections = Vec::new();
    let (mut name, mut start, mut first_line) = (None, 0, 1);
    let (mut offset, mut in_long_string) = (0, false);
    let mut has_fields = false;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        // A lone hand's own tables are fields of it, and so is `[12.notes]` of hand 12.
        let opens_hand = |top: &&str| !(in_long_string || name == Some(*top) && line.contains('.'));
        if let Some(top) = header(line)
            .filter(opens_hand)
            .filter(|top| name.is_some() || !has_fields || top.bytes().all(|digit| digit.is_ascii_digit()))
        {
            if name.is_some() || has_fields {
                sections.push(Section { name, text: &text[start..offset], first_line });
            }
            (name, start, first_line) = (Some(top), offset, number);
        } else if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
            has_fields = true;
            in_long_string ^= (line.matches("\"\"\"").count() + line.matches("'''").count()) % 2 == 1;
        }
        offset += line.len();
    }
    if name.is_some() || has_fields {
        sections.push(Section { name, text: &text[start..], first_line });
    }
    sections
}

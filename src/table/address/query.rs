//! Options as text.

pub fn options_in(query: &str) -> impl Iterator<Item = (&str, String)> {
    query
        .split('&')
        .map(|option| option.split_once('=').unwrap_or((option, "")))
        .map(|(name, value)| (name, decode(value)))
}

/// Leaves out the options with no value.
pub fn query(options: &[(&str, &str)]) -> String {
    join(
        &options
            .iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| format!("{name}={value}"))
            .collect::<Vec<_>>(),
    )
}

pub fn join(queries: &[String]) -> String {
    queries.iter().map(String::as_str).filter(|query| !query.is_empty()).collect::<Vec<_>>().join("&")
}

pub fn encode(text: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~".contains(&byte);
    text.bytes()
        .map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}

pub fn decode(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [byte, after @ ..] = rest {
        let digit = |place: usize| char::from(*after.get(place)?).to_digit(16);
        let (decoded, used) = match (byte, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => ((16 * high + low) as u8, 2),
            (b'+', ..) => (b' ', 0),
            _ => (*byte, 0),
        };
        bytes.push(decoded);
        rest = &after[used..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

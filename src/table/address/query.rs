//! Options as text.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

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
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

pub fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

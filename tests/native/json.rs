use bayou_club::internal::json::{Json, quote};
use serde_json::Value;

use crate::damaged_copies;

fn agrees(ours: &Json, theirs: &Value) -> bool {
    match (ours, theirs) {
        (Json::Null, Value::Null) | (Json::Other, Value::Bool(_)) => true,
        (Json::Number(ours), Value::Number(theirs)) => {
            theirs.as_i64() == Some(*ours) || theirs.as_f64() == Some(0.0)
        }
        (Json::Other, Value::Number(theirs)) => !theirs.is_i64(),
        (Json::Text(ours), Value::String(theirs)) => ours == theirs,
        (Json::List(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(one, other)| agrees(one, other))
        }
        (Json::Object(ours), Value::Object(theirs)) => {
            ours.len() == theirs.len() && ours.iter().all(|(name, one)| agrees(one, &theirs[name]))
        }
        _ => false,
    }
}

#[test]
fn whatever_serde_json_reads_is_read_alike() {
    let awkward =
        r#" {"a": [1, -2, 3.5e1, true, null, [], {}], "text": "\"\\\/\b\f\n\r\t\u00e9\ud83c\udca1"} "#;
    let mut valid = 0;
    for text in [awkward, include_str!("../fixtures/holdem-hand-1.json")]
        .into_iter()
        .flat_map(|text| damaged_copies(text, 3000))
    {
        match (Json::read(&text), serde_json::from_str::<Value>(&text)) {
            (ours, Ok(theirs)) => assert!(agrees(&ours.unwrap(), &theirs), "{text}"),
            (ours, Err(error)) => assert!(ours.is_err() || !error.is_eof(), "{text}"),
        }
        valid += usize::from(Json::read(&text).is_ok());
    }
    assert!(valid > 1000);
}

#[test]
fn what_is_quoted_is_json() {
    let text: String = ('\0'..'\u{100}').chain(['♥', '🂡']).collect();
    assert_eq!(serde_json::from_str::<String>(&quote(&text)).unwrap(), text);
}

#[test]
fn deep_nesting_is_refused() {
    assert!(Json::read(&"[".repeat(1_000_000)).is_err());
}

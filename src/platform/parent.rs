//! Messages to and from the page that has this one in a frame. `docs/embedding.md` lists them.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Window};

use super::window;

const PROTOCOL: &str = "bayou-club";
const VERSION: u8 = 1;

pub enum Command {
    Pause(bool),
    Mute(bool),
}

fn parent() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| !js_sys::Object::is(parent, &window()))
}

pub fn is_framed() -> bool {
    parent().is_some()
}

/// `fields` are JSON members, each with a comma before it. Any origin may hear, so they hold nothing private.
pub fn tell(kind: &str, game: &str, fields: &str) {
    let message =
        format!(r#"{{"protocol":"{PROTOCOL}","version":{VERSION},"type":"{kind}","game":"{game}"{fields}}}"#);
    if let (Some(parent), Ok(message)) = (parent(), js_sys::JSON::parse(&message)) {
        let _ = parent.post_message(&message, "*");
    }
}

/// None for a message that is malformed, or is not from the parent frame.
pub fn command(message: &Event) -> Option<Command> {
    let message: &MessageEvent = message.unchecked_ref();
    let field =
        |name: &str| js_sys::Reflect::get(&message.data(), &name.into()).unwrap_or(JsValue::UNDEFINED);
    let from_parent = js_sys::Object::is(message.source()?.as_ref(), parent()?.as_ref());
    if !from_parent
        || field("protocol").as_string()? != PROTOCOL
        || field("version").as_f64()? != f64::from(VERSION)
    {
        return None;
    }
    match field("type").as_string()?.as_str() {
        "pause" => Some(Command::Pause(true)),
        "resume" => Some(Command::Pause(false)),
        "mute" => Some(Command::Mute(true)),
        "unmute" => Some(Command::Mute(false)),
        _ => None,
    }
}

//! Messages to and from the page that has this one in a frame. `docs/embedding.md` lists them.

use js_sys::{JSON, Object, Reflect};
use serde::Serialize;
use web_sys::{MessageEvent, Window};

use super::window;
use crate::table::{GameId, wire};

const PROTOCOL: &str = "bayou-club";
const VERSION: u32 = 1;

/// What the host is told. Any origin may hear it, so it holds nothing private, unless the host asks for that.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Notice {
    Ready,
    HandFinished {
        won: bool,
        net: i64,
    },
    GameOver {
        won: bool,
        score: i64,
    },
    PlayStarted,
    PlayStopped,
    /// All that is stored, as a backup, for a host that keeps it.
    SaveProgress {
        progress: String,
    },
}

#[derive(Serialize)]
struct Outgoing {
    protocol: &'static str,
    version: u32,
    game: &'static str,
    #[serde(flatten)]
    notice: Notice,
}

/// What the host may ask for.
pub enum Request {
    Pause,
    Resume,
    Mute,
    Unmute,
    /// The host offers to keep the player's progress, and hands back what it has so far.
    LoadProgress {
        progress: Option<String>,
    },
}

fn parent() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| !Object::is(parent, &window()))
}

pub fn is_framed() -> bool {
    parent().is_some()
}

pub fn tell(game: GameId, notice: Notice) {
    let Some(parent) = parent() else { return };
    let message = Outgoing { protocol: PROTOCOL, version: VERSION, game: game.slug(), notice };
    if let Ok(message) = JSON::parse(&wire::write(&message)) {
        let _ = parent.post_message(&message, "*");
    }
}

/// The request in a message, unless that is malformed or is not from the parent frame.
pub fn read_request(message: &MessageEvent) -> Option<Request> {
    if !Object::is(message.source()?.as_ref(), parent()?.as_ref()) {
        return None;
    }
    let field = |name: &str| Reflect::get(&message.data(), &name.into()).unwrap_or_default();
    let progress = field("progress");
    let request = match field("type").as_string()?.as_str() {
        "pause" => Request::Pause,
        "resume" => Request::Resume,
        "mute" => Request::Mute,
        "unmute" => Request::Unmute,
        "load-progress" if progress.is_string() || progress.is_null_or_undefined() => {
            Request::LoadProgress { progress: progress.as_string() }
        }
        _ => return None,
    };
    (field("protocol") == PROTOCOL && field("version") == VERSION).then_some(request)
}

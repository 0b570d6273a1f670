//! Messages to and from the page that has this one in a frame. `docs/embedding.md` lists them.

use js_sys::{JSON, Object};
use serde::{Deserialize, Serialize};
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

#[derive(Deserialize)]
struct Incoming {
    protocol: String,
    version: u32,
    #[serde(rename = "type")]
    kind: String,
    progress: Option<String>,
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
    let incoming: Incoming =
        serde_json::from_str(&JSON::stringify(&message.data()).ok()?.as_string()?).ok()?;
    let request = match incoming.kind.as_str() {
        "pause" => Request::Pause,
        "resume" => Request::Resume,
        "mute" => Request::Mute,
        "unmute" => Request::Unmute,
        "load-progress" => Request::LoadProgress { progress: incoming.progress },
        _ => return None,
    };
    (incoming.protocol == PROTOCOL && incoming.version == VERSION).then_some(request)
}

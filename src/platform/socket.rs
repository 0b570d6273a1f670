//! A WebSocket to the server that the page came from, or to the one that the site's settings name.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, MessageEvent, RequestInit, Response, WebSocket};

use super::page::{address_with, find};
use super::{site, window};

/// Only the club's own server puts this in the page.
const MARK: &str = "meta[name=bayou-club-friends]";

pub fn has_server() -> bool {
    find(MARK).is_some() || site::server().is_some()
}

/// The address of the server's own copy of the site, which ends in a slash.
pub fn server_address() -> Option<String> {
    if find(MARK).is_none() {
        return site::server();
    }
    let page = address_with("")?;
    Some(format!("{}/", page.split('?').next()?.rsplit_once('/')?.0))
}

/// Asks the server why a socket may have failed, since the browser does not say.
pub async fn find_obstacle() -> Option<Obstacle> {
    // Unlike a GET, this names the page's origin, as a socket does.
    let post = RequestInit::new();
    post.set_method("POST");
    let answer = window().fetch_with_str_and_init(&(server_address()? + "tables/new"), &post).into_future();
    match answer.await.ok()?.unchecked_into::<Response>().status() {
        204 => Some(Obstacle::SocketsBlocked),
        403 => Some(Obstacle::OriginRefused),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    /// The server answers, so something on the way to it lets no socket through.
    SocketsBlocked,
    OriginRefused,
}

pub enum SocketEvent {
    Opened,
    Message(String),
    Closed,
}

/// Dropping it closes the socket, and no more events follow.
pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    pub fn open(table: &str, on_event: impl Fn(SocketEvent) + 'static) -> Option<Socket> {
        let socket =
            WebSocket::new(&format!("{}tables/{table}", server_address()?.replacen("http", "ws", 1))).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            on_event(match event.type_().as_str() {
                "open" => SocketEvent::Opened,
                "close" => SocketEvent::Closed,
                _ => SocketEvent::Message(
                    event.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default(),
                ),
            });
        });
        listen(&socket, Some(listener.as_ref().unchecked_ref()));
        Some(Socket { socket, _listener: listener })
    }

    /// Text that is sent while the socket is not open is lost.
    pub fn send(&self, text: &str) {
        if self.socket.ready_state() == WebSocket::OPEN {
            let _ = self.socket.send_with_str(text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        listen(&self.socket, None);
        let _ = self.socket.close();
    }
}

fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

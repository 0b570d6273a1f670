//! A WebSocket to the server that the page came from.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, MessageEvent, WebSocket};

use super::page::{address_with, find};

/// Where the server takes sockets, relative to the page. Only the club's own server puts this in the page.
fn tables_path() -> Option<String> {
    find("meta[name=bayou-club-friends]")?.get_attribute("content")
}

pub fn has_server() -> bool {
    tables_path().is_some()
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
        let page = address_with("")?;
        let (folder, _) = page.split('?').next()?.rsplit_once('/')?;
        let socket =
            WebSocket::new(&format!("{}/{}{table}", folder.replacen("http", "ws", 1), tables_path()?))
                .ok()?;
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

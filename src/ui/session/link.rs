//! `Link` owns the WebSocket to a table on the server, and reconnects it.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::Serialize;
use serde_json::Value;

use crate::platform::entropy;
use crate::platform::socket::{self, Obstacle, Socket, SocketEvent};
use crate::table::friends::{Attempt, Goodbye, Hello, SeatMove, ServerMessage, TableCode};
use crate::table::{GameId, decode_message, encode_message};
use crate::ui::components::on_window;

/// The server is never silent for more than eight seconds. After this many silent milliseconds a socket is taken for
/// dead, although it may still look open.
const SILENCE: u32 = 10_000;
const FIRST_RETRY: u32 = 250;
const LONGEST_RETRY: u32 = 3000;

#[derive(Clone, PartialEq)]
pub enum LinkState {
    Connecting,
    Open,
    /// The link will try again by itself. The server may have said why it broke.
    Broken(Option<Goodbye>),
    /// The link will try again only if it is asked to.
    Closed(Goodbye),
}

struct Inner {
    socket: Option<Socket>,
    /// The timer that ends a silence, or the wait before the next try.
    timer: Option<Timeout>,
    next_retry: u32,
    attempt: Attempt,
    seat_move: Option<SeatMove>,
    /// What to call when the server names another game, which gives the link its listener.
    on_game: Option<Rc<dyn Fn(GameId)>>,
    listener: Option<Rc<dyn Fn(Value)>>,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub code: StoredValue<TableCode>,
    pub state: RwSignal<LinkState>,
    /// The table's game, once the server has said.
    pub game: RwSignal<Option<GameId>>,
    pub token: RwSignal<Option<String>>,
    /// Where others reach a server that this page knows as localhost.
    pub public_origin: RwSignal<Option<String>>,
    /// Why the link has never opened, if that is known.
    pub obstacle: RwSignal<Option<Obstacle>>,
    inner: StoredValue<Inner, LocalStorage>,
}

impl Link {
    /// Connects, and stays connected for as long as the calling component is in the page.
    pub fn open(code: TableCode, token: Option<String>, seat_move: Option<SeatMove>) -> Link {
        let attempt = Attempt { page: entropy().shuffles().fast_rng().word() as u32, is_retry: false };
        let inner = Inner {
            socket: None,
            timer: None,
            next_retry: FIRST_RETRY,
            attempt,
            seat_move,
            listener: None,
            on_game: None,
        };
        let link = Link {
            code: StoredValue::new(code),
            state: RwSignal::new(LinkState::Connecting),
            game: RwSignal::new(None),
            token: RwSignal::new(token),
            public_origin: RwSignal::new(None),
            obstacle: RwSignal::new(None),
            inner: StoredValue::new_local(inner),
        };
        link.connect();
        let hurry = move || {
            if matches!(link.state.get(), LinkState::Broken(_)) {
                link.retry();
            }
        };
        on_window(ev::online, move |_| hurry());
        on_window(ev::visibilitychange, move |_| hurry());
        link
    }

    /// Connects because the player has asked to, and so takes their seat from wherever else it is open.
    pub fn connect(self) {
        self.inner.write_value().attempt.is_retry = false;
        self.retry();
    }

    fn retry(self) {
        let socket =
            Socket::open(self.code.read_value().as_str(), move |event| untrack(|| self.receive(event)));
        self.inner.write_value().socket = socket;
        self.after(SILENCE, move || self.break_off(None));
    }

    pub fn send(self, message: &impl Serialize) {
        self.inner.read_value().socket.iter().for_each(|socket| socket.send(&encode_message(message)));
    }

    /// Connects afresh, to take the seat that a link has been opened to.
    pub fn move_seat(self, seat_move: SeatMove) {
        self.inner.write_value().seat_move = Some(seat_move);
        self.connect();
    }

    /// Calls `then` when the game becomes known and whenever it changes, before any of that game's news.
    pub fn on_game(self, then: impl Fn(GameId) + 'static) {
        self.inner.write_value().on_game = Some(Rc::new(then));
    }

    fn follow_game(self, game: GameId) {
        if self.game.get() != Some(game) {
            self.game.set(Some(game));
            let on_game = self.inner.read_value().on_game.clone();
            on_game.into_iter().for_each(|then| then(game));
        }
    }

    pub(super) fn listen(self, on_news: impl Fn(Value) + 'static) {
        self.inner.write_value().listener = Some(Rc::new(on_news));
    }

    /// Gives up, as when the server's news cannot be understood.
    pub fn close(self, reason: Goodbye) {
        self.inner.update_value(|inner| (inner.socket, inner.timer) = (None, None));
        self.state.set(LinkState::Closed(reason));
    }

    fn receive(self, event: SocketEvent) {
        self.after(SILENCE, move || self.break_off(None));
        let text = match event {
            SocketEvent::Opened => {
                self.public_origin.set(None);
                return self.send(&Hello::<()>::Join {
                    token: self.token.get(),
                    attempt: self.inner.read_value().attempt,
                    seat_move: self.inner.read_value().seat_move.clone(),
                });
            }
            SocketEvent::Closed => return self.break_off(None),
            SocketEvent::Message(text) => text,
        };
        match decode_message(&text).unwrap_or(ServerMessage::Goodbye(Goodbye::OtherVersion)) {
            ServerMessage::Welcome { game, token, .. } => {
                let Some(game) = GameId::from_slug(&game) else { return self.close(Goodbye::OtherVersion) };
                self.inner
                    .update_value(|inner| (inner.next_retry, inner.attempt.is_retry) = (FIRST_RETRY, true));
                self.token.set(Some(token));
                self.obstacle.set(None);
                self.state.set(LinkState::Open);
                self.follow_game(game);
            }
            ServerMessage::Game(game) => self.follow_game(game),
            ServerMessage::News(news) => {
                let listener = self.inner.read_value().listener.clone();
                if let Some(listener) = listener {
                    listener(news);
                }
            }
            ServerMessage::PublicOrigin(origin) => self.public_origin.set(Some(origin)),
            ServerMessage::Pulse => {}
            ServerMessage::Goodbye(reason @ (Goodbye::Fault | Goodbye::CannotSave | Goodbye::TooFast)) => {
                self.break_off(Some(reason));
            }
            ServerMessage::Goodbye(reason) => self.close(reason),
        }
    }

    fn break_off(self, reason: Option<Goodbye>) {
        let wait = self.inner.read_value().next_retry;
        self.inner
            .update_value(|inner| (inner.socket, inner.next_retry) = (None, LONGEST_RETRY.min(2 * wait)));
        // A full disk takes a while to mend, and the reason must stay long enough to be read.
        self.after(if reason.is_some() { LONGEST_RETRY } else { wait }, move || self.retry());
        if reason.is_none() && self.game.get_untracked().is_none() {
            spawn_local(async move {
                self.obstacle.try_set(socket::find_obstacle().await);
            });
        }
        self.state.set(LinkState::Broken(reason));
    }

    fn after(self, millis: u32, then: impl FnOnce() + 'static) {
        self.inner.write_value().timer = Some(Timeout::new(millis, then));
    }
}

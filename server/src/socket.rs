//! One visitor's WebSocket: its guards, its first message, and then the relay to and from their table.

use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::Bytes;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, HOST, ORIGIN, SEC_WEBSOCKET_KEY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use bayou_club::internal::friends::{Goodbye, Guest, Hello, ServerMessage, TableCode, VisitorId};
use bayou_club::internal::{GameId, encode_message};
use futures_util::{FutureExt, SinkExt};
use serde_json::Value;
use tokio::sync::mpsc;
use tokio::time::{interval_at, timeout};

use crate::limits::{OnceAMinute, Quota};
use crate::listener::Peer;
use crate::protocol::{Claim, Event, Outgoing, read_message};
use crate::{Server, origin, tables};

const PULSE: Duration = Duration::from_secs(4);
/// A socket is given up when it has taken this long to answer a ping, to say hello or to take a message.
const PATIENCE: Duration = Duration::from_secs(12);
/// A visitor is dropped when this many messages are waiting for them.
const OUTBOX: usize = 256;

/// Why a conversation has ended, unless the visitor has simply gone.
type Ending = Option<Goodbye>;

pub async fn upgrade(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<Peer>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    static WRONG_ORIGIN: OnceAMinute = OnceAMinute::new();
    static NO_UPGRADE: OnceAMinute = OnceAMinute::new();
    if !origin::is_allowed(&headers, &server.options.allow_origin) {
        if WRONG_ORIGIN.is_due() {
            let [origin, host] = [ORIGIN, HOST]
                .map(|name| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default());
            tracing::warn!(
                "a page at {origin:.100} was refused a socket, since it asked for the host {host:.100}. A proxy \
                 must pass on the Host header, and a copy of the site elsewhere needs --allow-origin"
            );
        }
        return (StatusCode::FORBIDDEN, "Pages from that origin may not play here.\n").into_response();
    }
    let upgrade = match upgrade {
        Ok(upgrade) => upgrade,
        Err(rejection) => {
            if headers.contains_key(SEC_WEBSOCKET_KEY) && NO_UPGRADE.is_due() {
                tracing::warn!(
                    "a socket was asked for without Upgrade. A proxy must speak HTTP/1.1, and pass on the \
                     Upgrade and Connection headers"
                );
            }
            return rejection.into_response();
        }
    };
    let address = origin::client_address(peer.address, &headers, &server.options.trust_proxy);
    let public_origin = server.public_origin.get().filter(|_| origin::is_local(address, &headers)).cloned();
    let limits = server.options.limits;
    // The default buffers are 128 kB each way, which thousands of sockets cannot afford.
    let upgrade = upgrade.read_buffer_size(192).write_buffer_size(2048);
    upgrade.max_message_size(limits.max_message_bytes).max_frame_size(limits.max_message_bytes).on_upgrade(
        async move |socket| {
            let rate = Quota::new(limits.max_messages_per_second, Duration::from_secs(1));
            Visit { server, socket, address, public_origin, rate, heard_at: Instant::now() }.run(&code).await;
            drop(peer);
        },
    )
}

/// Tells a page whether its origin may open a socket, since a browser hides why one has failed.
pub async fn check(State(server): State<Arc<Server>>, headers: HeaderMap) -> Response {
    let is_allowed = origin::is_allowed(&headers, &server.options.allow_origin);
    let status = if is_allowed { StatusCode::NO_CONTENT } else { StatusCode::FORBIDDEN };
    (status, [(ACCESS_CONTROL_ALLOW_ORIGIN, "*")]).into_response()
}

struct Visit {
    server: Arc<Server>,
    socket: WebSocket,
    address: IpAddr,
    /// Where to invite friends to, if the address that this visitor has used would not do.
    public_origin: Option<String>,
    rate: Quota,
    heard_at: Instant,
}

impl Visit {
    async fn run(&mut self, code: &str) {
        let admission = self.server.addresses.admit_socket(self.address);
        let ending = if admission.is_some() {
            self.converse(code).await
        } else {
            Err(Some(Goodbye::TooManyConnections))
        };
        if let Err(Some(reason)) = ending {
            let _ = self.say(&ServerMessage::Goodbye(reason)).await;
        }
        // Closing with the visitor's last messages unread would reset the connection, and lose the goodbye.
        let close = async {
            let _ = self.socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        let _ = timeout(Duration::from_secs(1), close).await;
    }

    async fn converse(&mut self, code: &str) -> Result<(), Ending> {
        let hello = read_message::<Hello<Value>>(&timeout(PATIENCE, self.next_text()).await.or(Err(None))??)?;
        let (server, address) = (self.server.clone(), self.address);
        match hello {
            // This is boxed, since a task is as large as the largest thing that it may await.
            Hello::Open { game, setup, host } => Box::pin(self.open(game, setup, host)).await,
            Hello::Join { token, attempt, seat_move } => {
                if let Some(origin) = self.public_origin.take() {
                    self.say(&ServerMessage::PublicOrigin(origin)).await?;
                }
                let needs_token = server.addresses.with(address, |usage| usage.failed_joins.is_spent());
                let has_token = token.is_some() || seat_move.is_some();
                let ending = match TableCode::read(code).filter(|_| has_token || !needs_token) {
                    Some(code) => self.join(&code, Claim { token, attempt, seat_move }, needs_token).await,
                    None => Err(Some(Goodbye::NoSuchTable)),
                };
                // Past the limit, a wrong code and a right one get the same answer.
                let is_wrong = ending == Err(Some(Goodbye::NoSuchTable));
                if is_wrong && !server.addresses.with(address, |usage| usage.failed_joins.take()) {
                    return Err(Some(Goodbye::TooManyTries));
                }
                ending
            }
        }
    }

    async fn open(&mut self, game: String, setup: Value, host: Guest) -> Result<(), Ending> {
        let id = GameId::from_slug(&game).ok_or(Goodbye::NoSuchGame)?;
        if !self.server.addresses.with(self.address, |usage| usage.tables.take()) {
            return Err(Some(Goodbye::TooManyTables));
        }
        let (code, token) = tables::open(&self.server, id, setup, host).await?;
        self.say(&ServerMessage::Welcome { code, game, token }).await
    }

    async fn join(&mut self, code: &TableCode, claim: Claim, needs_token: bool) -> Result<(), Ending> {
        static VISITORS: AtomicU64 = AtomicU64::new(0);
        let visitor = VisitorId(VISITORS.fetch_add(1, Ordering::Relaxed));
        // A task whose last visitor has just left may end without answering. The next try starts another.
        for _ in 0..3 {
            let (table, (outbox, mut news)) = (tables::inbox_of(&self.server, code), mpsc::channel(OUTBOX));
            let _ =
                table.send(Event::Join { visitor, claim: claim.clone().into(), needs_token, outbox }).await;
            if let Some(answer) = news.recv().await {
                let ending = self.relay(visitor, answer, &table, &mut news).await;
                let _ = table.send(Event::Left(visitor)).await;
                return ending;
            }
        }
        Err(Some(Goodbye::Fault))
    }

    async fn relay(
        &mut self,
        visitor: VisitorId,
        answer: Outgoing,
        table: &mpsc::Sender<Event>,
        news: &mut mpsc::Receiver<Outgoing>,
    ) -> Result<(), Ending> {
        self.pass_on(answer, news).await?;
        let mut is_quiet = false;
        let mut pulse = interval_at(tokio::time::Instant::now() + PULSE, PULSE);
        loop {
            tokio::select! {
                // If the table has stopped, its last word is among the news.
                text = self.next_text() => drop(table.send(Event::Message(visitor, text?)).await),
                outgoing = news.recv() => {
                    is_quiet = false;
                    self.pass_on(outgoing.ok_or(Goodbye::Fault)?, news).await?;
                }
                _ = pulse.tick() => {
                    if self.heard_at.elapsed() > PATIENCE {
                        return Err(None);
                    }
                    // A page cannot see a ping, and the browser answers one even for a page that is asleep.
                    if std::mem::replace(&mut is_quiet, true) || self.heard_at.elapsed() > PULSE {
                        self.write(Message::Ping(Bytes::new())).await?;
                        self.say(&ServerMessage::Pulse).await?;
                    }
                }
            }
        }
    }

    /// Sends this and whatever else is waiting, in one write.
    async fn pass_on(&mut self, first: Outgoing, news: &mut mpsc::Receiver<Outgoing>) -> Result<(), Ending> {
        let mut next = Some(first);
        while let Some(outgoing) = next {
            match outgoing {
                Outgoing::Text(text) => self.write(text.into()).await?,
                Outgoing::Goodbye(reason) => return Err(Some(*reason)),
            }
            next = news.try_recv().ok();
        }
        in_time(self.socket.flush()).await
    }

    async fn say(&mut self, message: &ServerMessage<()>) -> Result<(), Ending> {
        in_time(self.socket.send(encode_message(message).into())).await
    }

    async fn write(&mut self, message: Message) -> Result<(), Ending> {
        in_time(self.socket.feed(message)).await
    }

    async fn next_text(&mut self) -> Result<Utf8Bytes, Ending> {
        loop {
            let message = self.socket.recv().await.ok_or(None)?.map_err(|error| self.ending_for(&error))?;
            self.heard_at = Instant::now();
            match message {
                _ if !self.rate.take() => return Err(Some(Goodbye::TooFast)),
                Message::Text(text) => return Ok(text),
                Message::Binary(_) => return Err(Some(Goodbye::NotText)),
                Message::Close(_) => return Err(None),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    fn ending_for(&self, error: &axum::Error) -> Ending {
        let is_too_large = matches!(error.source()?.downcast_ref(), Some(tungstenite::Error::Capacity(_)));
        is_too_large.then_some(Goodbye::TooLarge { most_bytes: self.server.options.limits.max_message_bytes })
    }
}

fn in_time(write: impl Future<Output = Result<(), axum::Error>>) -> impl Future<Output = Result<(), Ending>> {
    timeout(PATIENCE, write).map(|written| written.ok().and_then(Result::ok).ok_or(None))
}

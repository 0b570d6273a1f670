//! Takes connections, and limits how many there are and how long each may stall.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{sleep, timeout};

use crate::Server;
use crate::limits::{Admission, OnceAMinute};

/// A connection is closed when it has taken this long to shake hands, or to send a request's headers.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that is no WebSocket takes requests for this long, and has as long again for its last answer.
const LIFETIME: Duration = Duration::from_secs(120);
const LARGEST_HEADERS: usize = 32 * 1024;

/// Who is at the other end of a connection, which counts against the limits until every copy of this is dropped.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    pub is_secure: bool,
    _counted: Arc<(OwnedSemaphorePermit, Option<Admission>)>,
}

/// Hands each connection that is within the limits to a task of its own, for ever.
pub async fn accept<Task: Future<Output = ()> + Send + 'static>(
    server: Arc<Server>,
    listener: TcpListener,
    task: impl Fn(TcpStream, Peer) -> Task,
) {
    static FAILURE: OnceAMinute = OnceAMinute::new();
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                if let Some(peer) = admit(&server, from.ip().to_canonical()) {
                    let _ = stream.set_nodelay(true);
                    tokio::spawn(task(stream, peer));
                }
            }
            Err(error) => {
                if FAILURE.is_due() {
                    tracing::error!(%error, "a connection could not be taken; if the server has run out of open files, raise its limit on them");
                }
                // The connection is still waiting, so the next try would fail at once.
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

fn admit(server: &Server, address: IpAddr) -> Option<Peer> {
    static FULL: OnceAMinute = OnceAMinute::new();
    // A proxy's connections are everyone's.
    let admission = match server.options.trust_proxy.contains(&address) {
        true => None,
        false => Some(server.addresses.admit_connection(address)?),
    };
    let permit = server.connections.clone().try_acquire_owned().ok();
    if permit.is_none() && FULL.is_due() {
        tracing::warn!("connections are being refused, since --max-connections are open");
    }
    Some(Peer { address, is_secure: false, _counted: Arc::new((permit?, admission)) })
}

/// Answers a connection's requests, until it closes or becomes a WebSocket. A handler has the peer as an
/// extension.
pub async fn serve(stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, peer: Peer, routes: Router) {
    let routes = TowerToHyperService::new(routes);
    let answer = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LARGEST_HEADERS);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), answer).with_upgrades());
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(LIFETIME, connection).await;
    }
}

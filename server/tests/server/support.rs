//! A real server on loopback, and a client for it. The load example uses them too.

use bayou_club::internal::Hosted;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use bayou_club::internal::friends::{Guest, Hello, ServerMessage, Setup, TableCode};
use bayou_club::internal::{decode_message, encode_message};
use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// Dropping it kills the server outright, as `kill -9` does.
pub struct Server {
    pub process: Child,
    /// Its host and port.
    pub address: String,
    #[allow(dead_code, reason = "the load example has no use for it")]
    pub banner: String,
}

impl Server {
    /// Starts `program` on a free port, with its data and a small site in `folder`.
    pub fn start(mut program: Command, folder: &Path, flags: &[&str]) -> Server {
        let site = folder.join("site");
        std::fs::create_dir_all(&site).unwrap();
        std::fs::write(site.join("index.html"), "<head><meta content=preview.jpg property=og:image></head>")
            .unwrap();
        program.args(["--port", "0", "--site"]).arg(site).arg("--data").arg(folder.join("data")).args(flags);
        let mut process = program.stdout(Stdio::piped()).spawn().expect("the server has been built");
        // The server prints all of it at once.
        let banner =
            String::from_utf8_lossy(BufReader::new(process.stdout.as_mut().unwrap()).fill_buf().unwrap())
                .into_owned();
        let address = banner.split('/').nth(2).expect("the server says where it is").into();
        Server { process, address, banner }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Client(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

pub fn guest(name: &str) -> Guest {
    Guest { name: name.into(), ..Guest::default() }
}

impl Client {
    pub async fn connect(
        address: &str,
        table: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Client, Error> {
        let mut request = format!("ws://{address}/tables/{table}").into_client_request()?;
        request.headers_mut().extend(
            headers.iter().map(|&(name, value)| {
                (name.parse::<axum::http::HeaderName>().unwrap(), value.parse().unwrap())
            }),
        );
        let config = WebSocketConfig::default().read_buffer_size(8192);
        Ok(Client(connect_async_with_config(request, Some(config), true).await?.0))
    }

    /// Asks for a table with Ann as its host, and returns the answer.
    pub async fn open<G: Hosted>(mut self, setup: Setup<G>) -> Option<ServerMessage<()>> {
        self.send(&Hello::Open { game: G::ID.slug().into(), setup, host: guest("Ann") }).await;
        self.receive().await
    }

    pub async fn join(address: &str, code: &TableCode, token: Option<&str>) -> Client {
        let mut client = Client::connect(address, code.as_str(), &[]).await.unwrap();
        client
            .send(&Hello::<()>::Join {
                token: token.map(String::from),
                attempt: Default::default(),
                seat_move: None,
            })
            .await;
        client
    }

    pub async fn send(&mut self, message: &impl Serialize) {
        let _ = self.0.send(Message::text(encode_message(message))).await;
    }

    /// The next message, unless the socket has closed.
    pub async fn receive<N: DeserializeOwned>(&mut self) -> Option<ServerMessage<N>> {
        Some(decode_message(&self.receive_text().await?).unwrap())
    }

    pub async fn receive_text(&mut self) -> Option<tungstenite::Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()? {
                return Some(text);
            }
        }
    }
}

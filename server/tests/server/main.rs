//! The server's own duties, tested over real sockets. The rules of a table are tested in the main crate.

mod backups;
mod guards;
mod kills;
#[cfg(unix)]
mod reach;
mod site;
mod storage;
mod support;

use bayou_club::internal::Hosted;
use std::path::Path;
use std::process::Command as Program;
use std::time::Duration;

use bayou_club::internal::friends::*;
use bayou_club::internal::war::{Length, Move, War};
use bayou_club::internal::{Command, Frame, Next, Update};

use crate::support::{Client, Server};

const PROGRAM: &str = env!("CARGO_BIN_EXE_bayou-club-server");

fn start(folder: &Path, flags: &[&str]) -> Server {
    Server::start(Program::new(PROGRAM), folder, flags)
}

fn war() -> Setup<War> {
    Setup::usual(Length::Classic)
}

/// Opens a table of War against the computer, and returns its code and its host's token.
async fn open(server: &Server) -> (TableCode, String) {
    match Client::connect(&server.address, "new", &[]).await.unwrap().open(war()).await {
        Some(ServerMessage::Welcome { code, token, .. }) => (code, token),
        other => panic!("no table was opened: {other:?}"),
    }
}

impl Client {
    /// Reads on until `pick` takes something. It fails with the server's goodbye, if that comes first.
    async fn until<G: Hosted, T>(&mut self, pick: impl Fn(News<G>) -> Option<T>) -> Result<T, Goodbye> {
        let read = async {
            loop {
                match self.receive().await.expect("the socket closed without a goodbye") {
                    ServerMessage::Goodbye(reason) => return Err(reason),
                    ServerMessage::News(news) => match pick(news) {
                        Some(found) => return Ok(found),
                        None => continue,
                    },
                    _ => continue,
                }
            }
        };
        tokio::time::timeout(Duration::from_secs(60), read).await.expect("the server never said it")
    }

    async fn goodbye(&mut self) -> Goodbye {
        self.until(|_: News<War>| None::<()>).await.unwrap_err()
    }

    async fn lobby(&mut self) -> Result<LobbyState, Goodbye> {
        self.until(|news: News<War>| if let News::LobbyState(lobby) = news { Some(lobby) } else { None })
            .await
    }

    async fn frame<G: Hosted>(&mut self) -> Result<Frame<G>, Goodbye> {
        self.until(|news| match news {
            News::Update(Update::Frame(frame)) => Some(frame),
            News::Update(Update::Opened { mut frames, .. }) => frames.pop(),
            _ => None,
        })
        .await
    }

    /// Follows the frames until one asks for a flip.
    async fn turn(&mut self) -> Result<Frame<War>, Goodbye> {
        loop {
            let frame = self.frame::<War>().await?;
            if frame.status.next == Next::You {
                return Ok(frame);
            }
            self.send(&Request::Play(Command::<War>::Seen { seq: frame.seq })).await;
        }
    }

    /// Waits for a turn and flips, and returns the frame that acknowledges it.
    async fn flip(&mut self) -> Result<Frame<War>, Goodbye> {
        let seq = self.turn().await?.seq;
        self.send(&Request::Play(Command::<War>::Move { seq, choice: Move::Flip })).await;
        self.frame().await
    }
}

/// A game of War that has been started, with its host connected.
async fn playing(server: &Server) -> (Client, TableCode, String) {
    let (code, token) = open(server).await;
    let mut host = Client::join(&server.address, &code, Some(&token)).await;
    host.send(&Request::<()>::Start).await;
    (host, code, token)
}

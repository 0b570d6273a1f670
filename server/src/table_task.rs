//! One table, for as long as it has visitors.

use std::collections::HashMap;
use std::future::pending;
use std::time::Duration;

use bayou_club::internal::friends::{
    Decision, FriendsTable, Goodbye, Handover, News, Request, SeatMove, ServerMessage, TableCode, VisitorId,
    game_of_save,
};
use bayou_club::internal::{Command, Hosted, encode_message};
use bayou_club::with_game;
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::protocol::{Claim, Event, Outgoing, hash_token, new_token, read_message, unreadable};
use crate::{Server, now};

/// Chat is never stored, so a table that has some waits this long for its last visitor to come back.
const LINGER: Duration = Duration::from_secs(10 * 60);

type Sockets = HashMap<VisitorId, mpsc::Sender<Outgoing>>;

/// A table while it plays one kind of game.
struct Task<'a, G: Hosted> {
    server: &'a Server,
    code: &'a TableCode,
    table: Box<FriendsTable<G>>,
    sockets: &'a mut Sockets,
    thinking: JoinSet<Decision<G>>,
}

/// Hosts a table until its last visitor has gone. If it cannot go on, it tells them all why and drops
/// whatever was not stored, which nobody has been told of.
pub async fn host(
    server: &Server,
    code: &TableCode,
    save: String,
    events: &mut mpsc::Receiver<Event>,
) -> Result<(), Goodbye> {
    let mut sockets = Sockets::new();
    let outcome = host_games(server, code, save, &mut sockets, events).await;
    server.store.note_visit(code);
    if let Err(reason) = &outcome {
        sockets.values().for_each(|socket| drop(socket.try_send(Outgoing::from(reason.clone()))));
    }
    outcome
}

async fn host_games(
    server: &Server,
    code: &TableCode,
    save: String,
    sockets: &mut Sockets,
    events: &mut mpsc::Receiver<Event>,
) -> Result<(), Goodbye> {
    let mut next = with_game!(game_of_save(&save).map_err(unreadable)?, G => {
        let table = FriendsTable::<G>::restore(&save, server.options.limits.of_a_table()).map_err(unreadable)?.into();
        drop(save);
        Task { server, code, table, sockets, thinking: JoinSet::new() }.run(events).await?
    });
    while let Some(handover) = next {
        next = with_game!(handover.game, G => {
            let table = FriendsTable::<G>::take_over(*handover).map_err(unreadable)?.into();
            let mut task = Task { server, code, table, sockets, thinking: JoinSet::new() };
            task.catch_up().await?;
            task.run(events).await?
        });
    }
    Ok(())
}

impl<G: Hosted> Task<'_, G> {
    /// Runs until the last visitor has gone, or the host has set up another game.
    async fn run(&mut self, events: &mut mpsc::Receiver<Event>) -> Result<Option<Box<Handover>>, Goodbye> {
        loop {
            let wait = self.table.next_due().map(|due| Duration::from_millis(due.0.saturating_sub(now().0)));
            tokio::select! {
                Some(event) = events.recv() => if !self.handle(event) { continue },
                Some(decision) = self.thinking.join_next() => self.table.decide(decision.or(Err(Goodbye::Fault))?, now()),
                () = sleep(wait) => {}
                () = sleep(self.sockets.is_empty().then_some(LINGER)) => return Ok(None),
            }
            if let Some(handover) = self.table.take_handover() {
                return Ok(Some(handover.into()));
            }
            self.catch_up().await?;
            if self.sockets.is_empty() && events.is_empty() && !self.table.has_chat() {
                return Ok(None);
            }
        }
    }

    /// Does what is due, stores it, and only then tells of it.
    async fn catch_up(&mut self) -> Result<(), Goodbye> {
        let at = now();
        if let Some(thinking) = self.table.work(at) {
            let threads = if thinking.is_an_experts() { &self.server.experts } else { &Handle::current() };
            self.thinking.spawn_blocking_on(|| thinking.finish(), threads);
        }
        if let Some(save) = self.table.take_changes() {
            self.server.store.save(self.code, save).await?;
        }
        for (visitor, news) in self.table.take_news(at) {
            self.deliver(visitor, news);
        }
        Ok(())
    }

    /// Returns whether there may now be something to store or to tell.
    fn handle(&mut self, event: Event) -> bool {
        match event {
            Event::Join { visitor, claim, needs_token, outbox } => {
                let answer = self.admit(visitor, *claim, needs_token);
                let is_admitted = answer.is_ok();
                let _ = outbox.try_send(answer.map_or_else(Outgoing::from, Outgoing::Text));
                if is_admitted {
                    self.sockets.insert(visitor, outbox);
                }
            }
            Event::Message(visitor, text) => match read_message::<Request<Command<G>>>(&text) {
                Ok(request) => return self.table.receive(visitor, request, now()),
                Err(reason) => self.dismiss(visitor, Some(reason)),
            },
            Event::Left(visitor) => self.dismiss(visitor, None),
        }
        true
    }

    /// Lets a visitor in, and returns their welcome.
    fn admit(
        &mut self,
        visitor: VisitorId,
        Claim { token, attempt, seat_move }: Claim,
        needs_token: bool,
    ) -> Result<String, Goodbye> {
        if let Some(SeatMove { from, to }) = &seat_move {
            self.table.replace_token(hash_token(from), hash_token(to));
        }
        // A token that the table does not know is replaced, so that no stranger can choose their own.
        let tokens = seat_move.map(|seat_move| seat_move.to).into_iter().chain(token);
        let known = tokens
            .map(|token| (hash_token(&token), token))
            .find(|&(token_hash, _)| self.table.knows(token_hash));
        let (token, token_hash) = match known {
            Some((token_hash, token)) => (token, token_hash),
            None if needs_token => return Err(Goodbye::TooManyTries),
            None => new_token(),
        };
        self.table.connect(visitor, token_hash, attempt)?;
        self.server.store.note_visit(self.code);
        let (code, game) = (self.code.clone(), G::ID.slug().into());
        Ok(encode_message(&ServerMessage::<()>::Welcome { code, game, token }))
    }

    fn dismiss(&mut self, visitor: VisitorId, reason: Option<Goodbye>) {
        self.table.disconnect(visitor);
        if let Some((socket, reason)) = self.sockets.remove(&visitor).zip(reason) {
            let _ = socket.try_send(Outgoing::from(reason));
        }
    }

    fn deliver(&mut self, visitor: VisitorId, news: News<G>) {
        if let News::Goodbye(reason) = news {
            return self.dismiss(visitor, Some(reason));
        }
        let Some(socket) = self.sockets.get(&visitor) else { return };
        // A page must know the game before it can read the setup.
        let game = matches!(news, News::Setup(_)).then_some(ServerMessage::Game(G::ID));
        let mut messages = game.into_iter().chain([ServerMessage::News(news)]);
        // Someone who reads too slowly is dropped. They catch up when they connect again.
        if messages.any(|message| socket.try_send(Outgoing::Text(encode_message(&message))).is_err()) {
            self.dismiss(visitor, None);
        }
    }
}

async fn sleep(wait: Option<Duration>) {
    match wait {
        Some(wait) => tokio::time::sleep(wait).await,
        None => pending().await,
    }
}

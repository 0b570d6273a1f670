//! One table, for as long as it has visitors.

use bayou_club::internal::Hosted;
use std::collections::HashMap;
use std::future::pending;
use std::time::Duration;

use bayou_club::internal::friends::{
    Decision, FriendsTable, Goodbye, News, Request, SeatMove, ServerMessage, TableCode, VisitorId,
};
use bayou_club::internal::{Command, encode_message};
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::protocol::{Claim, Event, Outgoing, hash_token, new_token, read_message, unreadable};
use crate::{Server, now};

struct Task<'a, G: Hosted> {
    server: &'a Server,
    code: &'a TableCode,
    table: FriendsTable<G>,
    sockets: HashMap<VisitorId, mpsc::Sender<Outgoing>>,
    thinking: JoinSet<Decision<G>>,
}

/// Hosts a table until its last visitor has gone. If it cannot go on, it tells them all why and drops
/// whatever was not stored, which nobody has been told of.
pub async fn host<G: Hosted>(
    server: &Server,
    code: &TableCode,
    save: String,
    events: &mut mpsc::Receiver<Event>,
) -> Result<(), Goodbye> {
    let table = FriendsTable::<G>::restore(&save, server.options.limits.of_a_table()).map_err(unreadable)?;
    drop(save);
    let mut task = Task { server, code, table, sockets: HashMap::new(), thinking: JoinSet::new() };
    let outcome = task.run(events).await;
    server.store.note_visit(code);
    if let Err(reason) = &outcome {
        task.sockets.values().for_each(|socket| drop(socket.try_send(Outgoing::Goodbye(reason.clone()))));
    }
    outcome
}

impl<G: Hosted> Task<'_, G> {
    async fn run(&mut self, events: &mut mpsc::Receiver<Event>) -> Result<(), Goodbye> {
        loop {
            let wait = self.table.next_due().map(|due| Duration::from_millis(due.0.saturating_sub(now().0)));
            tokio::select! {
                Some(event) = events.recv() => self.handle(event),
                Some(decision) = self.thinking.join_next() => self.table.decide(decision.or(Err(Goodbye::Fault))?, now()),
                () = sleep(wait) => {}
            }
            if let Some(thinking) = self.table.work(now()) {
                self.thinking.spawn_blocking(|| thinking.finish());
            }
            if let Some(save) = self.table.take_save() {
                self.server.store.save(self.code, save).await?;
            }
            self.deliver();
            if self.sockets.is_empty() && events.is_empty() {
                return Ok(());
            }
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Join { visitor, claim, needs_token, outbox } => {
                let answer = self.admit(visitor, claim, needs_token);
                let is_admitted = answer.is_ok();
                let _ = outbox.try_send(answer.map_or_else(Outgoing::Goodbye, Outgoing::Text));
                if is_admitted {
                    self.sockets.insert(visitor, outbox);
                }
            }
            Event::Message(visitor, text) => match read_message::<Request<Command<G>>>(&text) {
                Ok(request) => self.table.receive(visitor, request, now()),
                Err(reason) => self.dismiss(visitor, Some(reason)),
            },
            Event::Left(visitor) => self.dismiss(visitor, None),
        }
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
            let _ = socket.try_send(Outgoing::Goodbye(reason));
        }
    }

    fn deliver(&mut self) {
        for (visitor, news) in self.table.take_news(now()) {
            match (news, self.sockets.get(&visitor)) {
                (News::Goodbye(reason), _) => self.dismiss(visitor, Some(reason)),
                (news, Some(socket)) => {
                    // Someone who reads too slowly is dropped. They catch up when they connect again.
                    if socket.try_send(Outgoing::Text(encode_message(&ServerMessage::News(news)))).is_err() {
                        self.dismiss(visitor, None);
                    }
                }
                (_, None) => {}
            }
        }
    }
}

async fn sleep(wait: Option<Duration>) {
    match wait {
        Some(wait) => tokio::time::sleep(wait).await,
        None => pending().await,
    }
}

//! The connection to a table on the server.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use leptos::prelude::*;

use super::connection::{Connection, ConnectionEvent, Listener};
use super::link::{Link, LinkState};
use super::results::Results;
use crate::records::SeenHand;
use crate::table::friends::{Goodbye, MissedHand, News, Request, Stage, Unabridger};
use crate::table::{Command, FinishedHand, Frame, Hosted, Seating, Update};

/// Takes a table's news from the link, and hands each update straight to the session of the visitor's seat.
pub struct RemoteTable<G: Hosted> {
    connection: RwSignal<Option<RemoteConnection<G>>, LocalStorage>,
    /// How many connections there have been, since a visitor who changes seats gets another.
    pub generation: RwSignal<u32>,
}

impl<G: Hosted> Clone for RemoteTable<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Hosted> Copy for RemoteTable<G> {}

impl<G: Hosted> RemoteTable<G> {
    /// `on_other_news` is given whatever is no part of the play, such as who is there and what they say.
    pub fn follow(link: Link, results: Results, on_other_news: impl Fn(News<G>) + 'static) -> RemoteTable<G> {
        let table = RemoteTable { connection: RwSignal::new_local(None), generation: RwSignal::new(0) };
        let unabridger = RefCell::new(Unabridger::<G>::default());
        link.listen(move |news| {
            let news = serde_json::from_value(news).map(|news| unabridger.borrow_mut().complete(news));
            match news.unwrap_or(News::Goodbye(Goodbye::OtherVersion)) {
                News::Update(update) => table.pass_on(link, update),
                News::Missed(hands) => {
                    let ids = hands.iter().map(|missed| missed.hand.id.clone()).collect();
                    for MissedHand { hand, seating, frames } in hands {
                        results.add(with_record(hand, seating, frames));
                    }
                    link.send(&Request::<()>::Kept(ids));
                }
                News::Goodbye(reason) => link.close(reason),
                other => {
                    if matches!(&other, News::LobbyState(lobby) if lobby.stage != Stage::Playing) {
                        table.connection.set(None);
                    }
                    on_other_news(other);
                }
            }
        });
        // A table that has left the page has taken its session with it, so the next needs a fresh connection.
        Effect::new(move || {
            if matches!(link.state.get(), LinkState::Closed(_)) {
                table.connection.set(None);
            }
        });
        table
    }

    pub fn connection(self) -> Option<RemoteConnection<G>> {
        self.connection.get_untracked()
    }

    fn pass_on(self, link: Link, update: Update<G>) {
        if let Update::Opened { seating, .. } = &update
            && !self.connection().is_some_and(|open| open.serves(seating))
        {
            self.connection.set(Some(RemoteConnection::new(link)));
            *self.generation.write() += 1;
        }
        if let Some(connection) = self.connection() {
            connection.receive(update);
        }
    }
}

struct Inner<G: Hosted> {
    listener: Option<Rc<Listener<G>>>,
    /// The events that the session starts with, once its room is drawn.
    opening: Vec<ConnectionEvent<G>>,
    seating: Seating,
    hand: Vec<Frame<G>>,
    /// The news of a hand may come before its last frame, which its record needs.
    finished: Option<FinishedHand>,
}

/// The connection of one seat.
pub struct RemoteConnection<G: Hosted> {
    link: Link,
    inner: Rc<RefCell<Inner<G>>>,
}

impl<G: Hosted> Clone for RemoteConnection<G> {
    fn clone(&self) -> Self {
        RemoteConnection { link: self.link, inner: self.inner.clone() }
    }
}

impl<G: Hosted> RemoteConnection<G> {
    fn new(link: Link) -> RemoteConnection<G> {
        let inner = Inner {
            listener: None,
            opening: Vec::new(),
            seating: Seating::default(),
            hand: Vec::new(),
            finished: None,
        };
        RemoteConnection { link, inner: Rc::new(RefCell::new(inner)) }
    }

    fn serves(&self, seating: &Seating) -> bool {
        self.inner.borrow().seating.viewer == seating.viewer
    }

    /// The events that a session starts with.
    pub fn opening(&self) -> Vec<ConnectionEvent<G>> {
        mem::take(&mut self.inner.borrow_mut().opening)
    }

    fn receive(&self, update: Update<G>) {
        let updates = self.inner.borrow_mut().note(update);
        let finished: Vec<_> =
            updates.iter().filter_map(Update::finished_hand).map(|hand| hand.id.clone()).collect();
        let events = updates.into_iter().map(ConnectionEvent::Update);
        let listener = self.inner.borrow().listener.clone();
        match listener {
            Some(listener) => events.for_each(|event| listener(event)),
            None => self.inner.borrow_mut().opening.extend(events),
        }
        if !finished.is_empty() {
            self.link.send(&Request::<()>::Kept(finished));
        }
    }
}

impl<G: Hosted> Inner<G> {
    /// Keeps the hand as it is seen, and returns the updates to pass on.
    fn note(&mut self, update: Update<G>) -> Vec<Update<G>> {
        match &update {
            Update::HandFinished(hand) => self.finished = Some(hand.clone()),
            Update::Opened { seating, frames, .. } => {
                (self.seating, self.hand, self.finished) = (seating.clone(), frames.clone(), None);
            }
            Update::Frame(frame) => {
                if frame.status.step <= 1 {
                    self.hand.clear();
                }
                self.hand.push(frame.clone());
            }
            Update::Seating(seating) => self.seating = seating.clone(),
            Update::Skipped(_) | Update::HandAbandoned { .. } | Update::Rejected(_) => {}
        }
        let has_ended = self.hand.last().and_then(|last| last.event.as_ref()).is_some_and(G::ends_hand);
        let finished = self
            .finished
            .take_if(|_| has_ended)
            .map(|hand| Update::HandFinished(with_record(hand, self.seating.clone(), self.hand.clone())));
        let others = Some(update).filter(|update| !matches!(update, Update::HandFinished(_)));
        others.into_iter().chain(finished).collect()
    }
}

/// The hand with its record, which is these frames, in a game that keeps hands.
fn with_record<G: Hosted>(hand: FinishedHand, seating: Seating, frames: Vec<Frame<G>>) -> FinishedHand {
    let at = frames.first().filter(|_| G::INFO.keeps_hands).map(|first| first.at);
    let record =
        at.map(|at| SeenHand { at, number: hand.number, net: hand.report.net, seating, frames }.write());
    FinishedHand { record, ..hand }
}

impl<G: Hosted> Connection<G> for RemoteConnection<G> {
    fn send(&self, command: Command<G>) {
        self.link.send(&Request::Play(command));
    }

    fn listen(&self, on_event: Listener<G>) {
        self.inner.borrow_mut().listener = Some(Rc::new(on_event));
    }

    fn reconnect(&self) {
        self.link.connect();
    }
}

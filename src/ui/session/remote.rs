//! The connection to a table on the server.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use super::connection::{Connection, ConnectionEvent, Listener};
use super::link::Link;
use crate::records::SeenHand;
use crate::table::friends::Request;
use crate::table::{Command, FinishedHand, Frame, Hosted, Seating, Update};

struct Inner<G: Hosted> {
    listener: Option<Rc<Listener<G>>>,
    /// The events that came before there was a listener.
    backlog: Vec<ConnectionEvent<G>>,
    seating: Seating,
    hand: Vec<Frame<G>>,
    /// The news of a hand may come before its last frame, which its record needs.
    finished: Option<FinishedHand>,
}

/// It serves one seat. A visitor who changes seats gets another.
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
    pub fn new(link: Link) -> RemoteConnection<G> {
        let inner = Inner {
            listener: None,
            backlog: Vec::new(),
            seating: Seating::default(),
            hand: Vec::new(),
            finished: None,
        };
        RemoteConnection { link, inner: Rc::new(RefCell::new(inner)) }
    }

    pub fn serves(&self, seating: &Seating) -> bool {
        self.inner.borrow().seating.viewer == seating.viewer
    }

    /// The events that a session starts with.
    pub fn opening(&self) -> Vec<ConnectionEvent<G>> {
        mem::take(&mut self.inner.borrow_mut().backlog)
    }

    pub fn receive(&self, update: Update<G>) {
        let updates = self.inner.borrow_mut().note(update);
        let finished = updates.iter().filter_map(|update| {
            if let Update::HandFinished(hand) = update { Some(hand.id.clone()) } else { None }
        });
        let (finished, events): (Vec<_>, _) =
            (finished.collect(), updates.into_iter().map(ConnectionEvent::Update));
        let listener = self.inner.borrow().listener.clone();
        match listener {
            Some(listener) => events.for_each(|event| listener(event)),
            None => self.inner.borrow_mut().backlog.extend(events),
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
pub fn with_record<G: Hosted>(hand: FinishedHand, seating: Seating, frames: Vec<Frame<G>>) -> FinishedHand {
    let at = frames.first().filter(|_| G::ID.descriptor().keeps_hands).map(|first| first.at);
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

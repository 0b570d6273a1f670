//! The connection to a table on the server.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use leptos::prelude::*;

use super::connection::{Connection, ConnectionEvent, Listener};
use super::link::Link;
use super::results::Results;
use crate::records::SeenHand;
use crate::table::friends::{Goodbye, MissedHand, MissedHands, News, Request, Stage, Unabridger};
use crate::table::{Command, FinishedHand, Frame, GameId, Hosted, Origin, Seating, TableOptions, Update};
use crate::ui::state::ClubStorage;

/// This many frames are more than the log has room to tell.
const RECENT_FRAMES: usize = 160;

/// What a table's news means for the room that shows it.
pub enum RemoteEvent<G: Hosted> {
    /// The table has been sent afresh. If the viewer's seat or the number of seats is new, so must the room be.
    Opened { needs_new_room: bool },
    /// This is no part of the play, but such as who is there and what they say.
    Other(Box<News<G>>),
}

struct Inner<G: Hosted> {
    listener: Option<Rc<Listener<G>>>,
    /// There is none between games.
    seating: Option<Rc<Seating>>,
    hand: Vec<Frame<G>>,
    /// The news of a hand may come before its last frame, which its record needs.
    finished: Option<FinishedHand>,
    recent: VecDeque<(Rc<Seating>, Frame<G>)>,
}

/// Follows a table whether or not its room is on show, and keeps each hand that ends there.
pub struct RemoteTable<G: Hosted> {
    link: Link,
    storage: ClubStorage,
    inner: Rc<RefCell<Inner<G>>>,
}

impl<G: Hosted> Clone for RemoteTable<G> {
    fn clone(&self) -> Self {
        RemoteTable { inner: self.inner.clone(), ..*self }
    }
}

impl<G: Hosted> RemoteTable<G> {
    pub fn follow(
        link: Link,
        storage: ClubStorage,
        on_event: impl Fn(RemoteEvent<G>) + 'static,
    ) -> RemoteTable<G> {
        let inner = Inner {
            listener: None,
            seating: None,
            hand: Vec::new(),
            finished: None,
            recent: VecDeque::new(),
        };
        let table = RemoteTable { link, storage, inner: Rc::new(RefCell::new(inner)) };
        let (unabridger, follower) = (RefCell::new(Unabridger::<G>::default()), table.clone());
        link.listen(move |news| {
            let news = serde_json::from_value(news).map(|news| unabridger.borrow_mut().complete(news));
            match news.unwrap_or(News::Goodbye(Goodbye::OtherVersion)) {
                News::Update(update) => follower.receive(update).into_iter().for_each(&on_event),
                News::Missed(hands) => {
                    GameId::ALL
                        .into_iter()
                        .for_each(|game| with_game!(game, H => keep_missed::<H>(&hands, storage)));
                    link.send(&Request::<()>::Kept(hands.ids));
                }
                News::Goodbye(reason) => link.close(reason),
                other => {
                    if matches!(&other, News::LobbyState(lobby) if lobby.stage != Stage::Playing) {
                        let mut inner = follower.inner.borrow_mut();
                        (inner.listener, inner.seating, inner.recent) = (None, None, VecDeque::new());
                    }
                    on_event(RemoteEvent::Other(Box::new(other)));
                }
            }
        });
        table
    }

    /// The events that a session starts with, while a game is on.
    pub fn opening(&self) -> Option<Vec<ConnectionEvent<G>>> {
        let inner = self.inner.borrow();
        let (seating, frames) = (Seating::clone(inner.seating.as_ref()?), inner.hand.clone());
        Some(vec![ConnectionEvent::Update(Update::Opened {
            seating,
            options: TableOptions::default(),
            frames,
        })])
    }

    /// The latest frames of this game that have reached the page, each with who then sat where.
    pub fn recent_frames(&self) -> Vec<(Rc<Seating>, Frame<G>)> {
        self.inner.borrow().recent.iter().cloned().collect()
    }

    fn receive(&self, update: Update<G>) -> Option<RemoteEvent<G>> {
        let (event, finished, listener) = {
            let mut inner = self.inner.borrow_mut();
            (inner.note(&update), inner.take_finished(), inner.listener.clone())
        };
        if let Some(listener) = listener.filter(|_| update.finished_hand().is_none()) {
            listener(ConnectionEvent::Update(update));
        }
        if let Some(finished) = finished {
            let id = finished.hand.id.clone();
            keep(finished, self.storage);
            self.link.send(&Request::<()>::Kept(vec![id]));
        }
        event
    }
}

impl<G: Hosted> Inner<G> {
    fn note(&mut self, update: &Update<G>) -> Option<RemoteEvent<G>> {
        match update {
            Update::HandFinished(hand) => self.finished = Some(hand.clone()),
            Update::Opened { seating, frames, .. } => {
                let shape = |seating: &Seating| (seating.viewer, seating.roster.seats());
                let needs_new_room = self.seating.as_deref().map(shape) != Some(shape(seating));
                self.listener.take_if(|_| needs_new_room);
                (self.seating, self.hand, self.finished) =
                    (Some(seating.clone().into()), frames.clone(), None);
                self.recent.retain(|(_, told)| frames.first().is_some_and(|first| told.seq < first.seq));
                frames.iter().for_each(|frame| self.remember(frame));
                return Some(RemoteEvent::Opened { needs_new_room });
            }
            Update::Frame(frame) => {
                if frame.status.step <= 1 {
                    self.hand.clear();
                }
                self.hand.push(frame.clone());
                self.remember(frame);
            }
            Update::Seating(seating) => self.seating = Some(seating.clone().into()),
            Update::Skipped(_) | Update::HandAbandoned { .. } | Update::HintNoted | Update::Rejected(_) => {}
        }
        None
    }

    fn remember(&mut self, frame: &Frame<G>) {
        self.recent
            .extend(self.seating.clone().filter(|_| frame.event.is_some()).map(|it| (it, frame.clone())));
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_FRAMES));
    }

    fn take_finished(&mut self) -> Option<MissedHand<G>> {
        let has_ended = self.hand.last().and_then(|last| last.event.as_ref()).is_some_and(G::ends_hand);
        let hand = self.finished.take_if(|_| has_ended)?;
        Some(MissedHand { hand, seating: Seating::clone(self.seating.as_ref()?), frames: self.hand.clone() })
    }
}

fn keep_missed<G: Hosted>(hands: &MissedHands, storage: ClubStorage) {
    hands.of::<G>().for_each(|hand| keep(hand, storage));
}

/// Counts a hand and, in a game that keeps hands, stores its frames as its record.
fn keep<G: Hosted>(MissedHand { hand, seating, frames }: MissedHand<G>, storage: ClubStorage) {
    let at = frames.first().filter(|_| G::INFO.keeps_hands).map(|first| first.at);
    let record =
        at.map(|at| SeenHand { at, number: hand.number, net: hand.report.net, seating, frames }.write());
    Results { storage, game: G::ID, origin: Origin::OwnTable }.add(FinishedHand { record, ..hand });
}

impl<G: Hosted> Connection<G> for RemoteTable<G> {
    fn send(&self, command: Command<G>) {
        self.link.send(&Request::Play(command));
    }

    /// The session hears the table until its room leaves the page.
    fn listen(&self, on_event: Listener<G>) {
        let owned = StoredValue::new(());
        let while_shown = move |event| {
            if !owned.is_disposed() {
                on_event(event);
            }
        };
        self.inner.borrow_mut().listener = Some(Rc::new(Box::new(while_shown)));
    }

    fn reconnect(&self) {
        self.link.connect();
    }
}

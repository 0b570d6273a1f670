//! A lesson in the place of a table.

use std::cell::{OnceCell, RefCell};

use leptos::prelude::*;

use super::connection::{Connection, ConnectionEvent, Listener};
use crate::engine::Game;
use crate::table::{Command, Hosted, Lesson};

/// The move that the lesson asks for now. It is in the context only during a lesson.
#[derive(Clone)]
pub struct AskedMove<G: Game>(pub Signal<Option<G::Move>>);

pub struct LessonConnection<G: Hosted> {
    lesson: RefCell<Lesson<G>>,
    listener: OnceCell<Listener<G>>,
}

impl<G: Hosted> LessonConnection<G> {
    pub fn open(lesson: Lesson<G>) -> (LessonConnection<G>, Vec<ConnectionEvent<G>>) {
        let opening = vec![ConnectionEvent::Update(lesson.opening())];
        (LessonConnection { lesson: RefCell::new(lesson), listener: OnceCell::new() }, opening)
    }
}

impl<G: Hosted> Connection<G> for LessonConnection<G> {
    fn send(&self, command: Command<G>) {
        let update = self.lesson.borrow_mut().receive(command);
        if let Some(listener) = self.listener.get() {
            listener(ConnectionEvent::Update(update));
        }
    }

    fn listen(&self, on_event: Listener<G>) {
        let _ = self.listener.set(on_event);
    }

    /// A lesson is in no storage, so no other tab can take it over.
    fn reconnect(&self) {}
}

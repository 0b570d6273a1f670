//! A lesson in the place of a table.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::connection::{Connection, ConnectionEvent, Listener};
use crate::table::{Command, Hosted, Lesson, Update};

#[derive(Clone)]
pub struct LessonConnection<G: Hosted> {
    lesson: Rc<RefCell<Lesson<G>>>,
    listener: Rc<OnceCell<Listener<G>>>,
}

impl<G: Hosted> LessonConnection<G> {
    pub fn open(lesson: Lesson<G>) -> (LessonConnection<G>, Vec<ConnectionEvent<G>>) {
        let opening = vec![ConnectionEvent::Update(lesson.opening())];
        (LessonConnection { lesson: Rc::new(lesson.into()), listener: Rc::default() }, opening)
    }

    pub fn go_back(&self) {
        self.answer(Lesson::go_back);
    }

    fn answer(&self, change: impl FnOnce(&mut Lesson<G>) -> Update<G>) {
        let update = change(&mut self.lesson.borrow_mut());
        if let Some(listener) = self.listener.get() {
            listener(ConnectionEvent::Update(update));
        }
    }
}

impl<G: Hosted> Connection<G> for LessonConnection<G> {
    fn send(&self, command: Command<G>) {
        self.answer(|lesson| lesson.receive(command));
    }

    fn listen(&self, on_event: Listener<G>) {
        let _ = self.listener.set(on_event);
    }

    /// A lesson is in no storage, so no other tab can take it over.
    fn reconnect(&self) {}
}

//! Works off a long computation between timer ticks, so that the page never stalls.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use leptos::prelude::untrack;

use crate::engine::Thought;
use crate::platform::page;
use crate::table::Timestamp;

/// How long one task may go on starting slices.
const TASK_MILLIS: u64 = 6;

pub fn has_had_its_turn(since: Timestamp) -> bool {
    page::now().0.abs_diff(since.0) >= TASK_MILLIS
}

struct Work {
    thought: Thought<()>,
    timer: Option<Timeout>,
}

/// Dropping it abandons the work.
pub struct Errand(Rc<RefCell<Work>>);

impl Errand {
    /// Starts on it at once.
    pub fn now(work: impl Future<Output = ()> + 'static) -> Errand {
        let errand = Errand::new(Thought::new(work));
        tick(&Rc::downgrade(&errand.0));
        errand
    }

    /// Starts on it once the browser has had a chance to paint.
    pub fn soon(work: impl Future<Output = ()> + 'static) -> Errand {
        let errand = Errand::new(Thought::new(work));
        schedule(&errand.0, 20);
        errand
    }

    fn new(thought: Thought<()>) -> Errand {
        Errand(Rc::new(RefCell::new(Work { thought, timer: None })))
    }
}

fn schedule(work: &Rc<RefCell<Work>>, millis: u32) {
    let weak = Rc::downgrade(work);
    work.borrow_mut().timer = Some(after(millis, Box::new(move || tick(&weak))));
}

fn tick(work: &Weak<RefCell<Work>>) {
    let (Some(work), started) = (work.upgrade(), page::now()) else { return };
    while untrack(|| work.borrow_mut().thought.work()).is_none() {
        if has_had_its_turn(started) {
            return schedule(&work, 0);
        }
    }
}

/// Dropping the timer cancels it.
#[inline(never)]
pub fn after(millis: u32, run: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(millis, run)
}

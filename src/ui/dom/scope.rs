//! What a part of the page keeps alive: its signals, effects and listeners. They all go with it, at once.

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use super::El;
use crate::platform::page::document;
use crate::platform::window;

thread_local! {
    /// For the scope that is being drawn.
    static KEPT: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

pub(super) struct Scope {
    /// First, so that effects are dropped before the signals that they read.
    _kept: Vec<Box<dyn Any>>,
    _owner: Owner,
}

impl Scope {
    pub fn draw(draw: &dyn Fn() -> El) -> (Scope, El) {
        // Not a child of the owner above, which would remember every child that it ever had.
        let (owner, outer) = (Owner::default(), KEPT.take());
        let drawn = owner.with(|| untrack(draw));
        (Scope { _kept: KEPT.replace(outer), _owner: owner }, drawn)
    }
}

/// Draws the page into the body, for good.
pub fn mount(draw: &dyn Fn() -> El) {
    // It runs the effects.
    let _ = any_spawner::Executor::init_wasm_bindgen();
    let (scope, page) = Scope::draw(draw);
    if let Some(body) = document().body() {
        let _ = body.append_child(page.node());
    }
    std::mem::forget(scope);
}

/// Holds `value` for as long as the part now being drawn is in the page.
pub fn keep(value: impl Any) {
    keep_boxed(Box::new(value));
}

fn keep_boxed(value: Box<dyn Any>) {
    KEPT.with_borrow_mut(|kept| kept.push(value));
}

/// Runs now, and again whenever a signal that it read has changed.
pub fn effect(run: impl FnMut() + 'static) {
    boxed_effect(Box::new(run));
}

#[inline(never)]
fn boxed_effect(mut run: Box<dyn FnMut()>) {
    keep(Running(RenderEffect::new(move |_| run())));
}

struct Running(RenderEffect<()>);

/// A signal that seldom changes would otherwise remember every effect that ever read it.
impl Drop for Running {
    fn drop(&mut self) {
        let subscriber = self.0.to_any_subscriber();
        subscriber.clear_sources(&subscriber);
    }
}

/// Runs once the part now being drawn has been put in the page.
pub fn after_drawing(run: impl FnOnce() + 'static) {
    let (mut run, mut first) = (Some(run), true);
    let again = Trigger::new();
    effect(move || match run.take_if(|_| !std::mem::take(&mut first)) {
        Some(run) => untrack(run),
        None => again.track(),
    });
    again.notify();
}

struct Listener {
    target: EventTarget,
    event: &'static str,
    capture: bool,
    handler: Closure<dyn Fn(Event)>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        let _ = self.target.remove_event_listener_with_callback_and_bool(self.event, handler, self.capture);
    }
}

#[inline(never)]
pub(super) fn listen_at(
    target: EventTarget,
    event: &'static str,
    capture: bool,
    handler: Box<dyn Fn(Event)>,
) {
    // An event can fire in the middle of an effect, which must not come to depend on what the handler reads.
    let handler = Closure::<dyn Fn(Event)>::new(move |event| untrack(|| handler(event)));
    let _ =
        target.add_event_listener_with_callback_and_bool(event, handler.as_ref().unchecked_ref(), capture);
    keep(Listener { target, event, capture, handler });
}

/// Listens on the window.
pub fn listen(event: &'static str, handler: impl Fn(Event) + 'static) {
    listen_at(window().into(), event, false, Box::new(handler));
}

/// Listens on the window, ahead of the event's own target.
pub fn listen_first(event: &'static str, handler: impl Fn(Event) + 'static) {
    listen_at(window().into(), event, true, Box::new(handler));
}

/// Puts a bundle of signal handles behind one pointer, which is never freed. Hundreds of closures capture
/// such bundles, and copying them whole into each would add a good deal of code. It costs some bytes
/// each time that a table is opened.
pub fn handle<T>(bundle: T) -> &'static T {
    Box::leak(Box::new(bundle))
}

//! The parts of a view that change.
//!
//! Leptos compiles about a kilobyte of code for each closure type in a `view!`. Boxing makes them all
//! one type, which keeps the download small: so every reactive closure there goes through here.

use leptos::prelude::*;

pub type Live<T> = Box<dyn Fn() -> T + Send>;

/// A text, an attribute, a class or a style that follows its signals.
pub fn live<T>(value: impl Fn() -> T + Send + 'static) -> Live<T> {
    Box::new(value)
}

/// A part that is built afresh when `key` changes, and for no other reason.
pub fn redrawn<K: Clone + PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    draw: impl Fn(K) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    let numbered = Memo::new(move |last: Option<&(u32, K)>| match (last, key()) {
        (Some((number, last)), key) => (number + u32::from(*last != key), key),
        (None, key) => (0, key),
    });
    rows(move || vec![numbered.get()], |row| row.0, move |(_, key)| draw(key))
}

/// A part that exists only while `shown`.
pub fn when(
    shown: impl Fn() -> bool + Send + 'static,
    draw: impl Fn() -> AnyView + Copy + Send + 'static,
) -> AnyView {
    rows(move || if shown() { vec![()] } else { Vec::new() }, |()| 0, move |()| draw())
}

pub fn nothing() -> AnyView {
    ().into_any()
}

type Row = (u32, Box<dyn FnOnce() -> AnyView + Send>);

/// A list whose rows stay in the page, with their focus and animations, for as long as their key does.
pub fn rows<T: Send + 'static>(
    items: impl Fn() -> Vec<T> + Send + 'static,
    key: fn(&T) -> u32,
    draw: impl Fn(T) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    let row = move |item: T| -> Row { (key(&item), Box::new(move || draw(item))) };
    boxed_rows(live(move || items().into_iter().map(row).collect()))
}

fn boxed_rows(each: Live<Vec<Row>>) -> AnyView {
    view! { <For each=each key=|row| row.0 children=|row| untrack(row.1) /> }.into_any()
}

//! The table's history: the latest hand first, and each in the order that it was played.

use leptos::prelude::*;

use super::{Page, words};
use crate::engine::holdem::Event;
use crate::platform::page::clock_time;
use crate::table::Entry;
use crate::ui::story::Weight;
use crate::ui::widgets::text_with_icons;

/// Older ones would only make the sheet slow to open.
const HANDS_SHOWN: usize = 20;

pub fn hand_log(page: Page) -> AnyView {
    let hands: Vec<AnyView> = page.driver.history(|history| {
        let hands = [&history.current].into_iter().chain(&history.archive).filter(|hand| !hand.is_empty());
        hands.take(HANDS_SHOWN).map(|hand| one_hand(hand)).collect()
    });
    if hands.is_empty() {
        return view! { <p class="dialog-text">"No hand has been dealt yet."</p> }.into_any();
    }
    hands.into_any()
}

fn one_hand(entries: &[Entry<Event>]) -> AnyView {
    let lines =
        entries.iter().flat_map(|entry| words::tell(&entry.event).into_iter().map(|line| (entry.at, line)));
    let lines = lines.filter(|(_, (weight, _))| weight.is_logged()).map(|(at, (weight, text)): (_, (Weight, String))| {
        view! { <li class:headline=weight.stands_out()><time>{clock_time(at)}</time><p>{text_with_icons(&text)}</p></li> }
    });
    view! { <ol class="hand-log">{lines.collect_view()}</ol> }.into_any()
}

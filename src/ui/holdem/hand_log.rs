//! The table's history: the latest hand first, and each in the order that it was played.

use super::{Page, words};
use crate::engine::holdem::{Event, Holdem};
use crate::platform::page::clock_time;
use crate::platform::storage::{self, Latest};
use crate::table::{Entry, GameId, Record, archive};
use crate::ui::dom::{El, el, group};
use crate::ui::widgets::with_icons;

/// Older ones would only make the sheet slow to open.
const HANDS_SHOWN: usize = 20;

pub fn hand_log(page: &'static Page) -> El {
    let current = page.driver.table(|table| table.history().to_vec());
    let keys = archive::hands(&Latest, GameId::Holdem);
    let earlier = keys
        .iter()
        .take(HANDS_SHOWN)
        .filter_map(|key| Some(Record::<Holdem>::read(&storage::read(key)?).ok()?.entries));
    // The latest hand is in the archive too, once it is over.
    let earlier = earlier.filter(|entries| !current.starts_with(entries));
    let hands: Vec<El> = Some(current.clone())
        .filter(|hand| !hand.is_empty())
        .into_iter()
        .chain(earlier)
        .map(|hand| one_hand(&hand))
        .collect();
    if hands.is_empty() { el("p.dialog-text").text("No hand has been dealt yet.") } else { group(hands) }
}

fn one_hand(entries: &[Entry<Event>]) -> El {
    let mut list = el("ol.hand-log");
    for entry in entries {
        for (weight, text) in words::tell(&entry.event).iter().filter(|(weight, _)| weight.is_logged()) {
            let line = el("li")
                .class_if("headline", weight.stands_out())
                .child(el("time").text(&clock_time(entry.at)));
            list = list.child(line.child(with_icons(el("p"), text)));
        }
    }
    list
}

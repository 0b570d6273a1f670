//! The table's history: the latest hand first, and each in the order that it was played.

use leptos::prelude::*;

use super::state::use_table;
use crate::engine::holdem::{Event, Holdem};
use crate::records::{Record, Store, archive};
use crate::table::{Entry, GameId, Seating};
use crate::text::holdem::{EventLines, HoldemText};
use crate::text::{Figure, Line};
use crate::ui::components::{RichText, say, use_text};
use crate::ui::state::ClubStorage;

/// Older hands would only make the sheet slow to open.
const HANDS_SHOWN: usize = 20;

#[component]
pub fn HandLog() -> impl IntoView {
    let (session, storage) = (use_table().session, expect_context::<ClubStorage>().get());
    let current = session.hand_so_far();
    let keys = archive::hands(&storage, GameId::Holdem);
    let earlier =
        keys.iter().take(HANDS_SHOWN).filter_map(|key| Record::<Holdem>::read(&storage.read(key)?).ok());
    // The latest hand is in the archive too, once it is over.
    let earlier: Vec<_> = earlier
        .filter(|record| !current.starts_with(&record.entries))
        .map(|record| (record.entries, record.seating))
        .collect();
    let current = (!current.is_empty()).then(|| (current, session.scene.with_seating(Seating::clone)));
    let hands: Vec<_> = current.into_iter().chain(earlier).collect();
    view! {
        {hands.is_empty().then(|| view! { <p class="dialog-text">{say(HoldemText::NoHandYet)}</p> })}
        {hands.into_iter().map(|(entries, seating)| view! { <LoggedHand entries seating /> }).collect_view()}
    }
}

#[component]
fn LoggedHand(entries: Vec<Entry<Event>>, seating: Seating) -> impl IntoView {
    let text = use_text().at_table(&seating);
    let lines = entries
        .iter()
        .flat_map(|entry| text.say(EventLines(&entry.event)).into_iter().map(|line| (entry.at, line)));
    let row = |(at, Line { kind, text })| {
        view! {
            <li class:headline=kind.stands_out()>
                <time>{say(Figure::Time(at))}</time>
                <p><RichText text /></p>
            </li>
        }
    };
    view! { <ol class="hand-log">{lines.filter(|(_, line)| line.kind.is_logged()).map(row).collect_view()}</ol> }
}

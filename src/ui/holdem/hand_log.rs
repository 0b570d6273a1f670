//! The table's history: the latest hand first, and each in the order that it was played.

use leptos::prelude::*;

use super::state::use_table;
use crate::engine::holdem::{Event, Holdem, View};
use crate::records::Record;
use crate::records::library::{Catalogue, Digest, Group, HandSource, StoredHand};
use crate::table::{Entry, Origin, Seating};
use crate::text::{self, Line};
use crate::ui::components::{RichText, say, use_text};
use crate::ui::library::use_library;

/// Older hands would only make the sheet slow to open.
const HANDS_SHOWN: usize = 20;

/// A hand as far as it has gone.
struct Hand {
    entries: Vec<Entry<Event>>,
    /// The player's view after the last entry.
    view: View,
    seating: Seating,
    origin: Origin,
}

impl Hand {
    /// Whether this hand was dealt straight after `earlier`, at the same table.
    fn follows(&self, earlier: &Hand) -> bool {
        (self.origin, self.view.config) == (earlier.origin, earlier.view.config)
            && self.origin != Origin::Deal
            && self.view.hand_number.checked_sub(1) == Some(earlier.view.hand_number)
    }
}

#[component]
pub fn HandLog() -> impl IntoView {
    let (session, library) = (use_table().session, use_library::<Holdem>());
    let records = LocalResource::new(move || {
        // The player's own past hands are no part of a table for friends.
        let shown = if session.shared.is_some() { 0 } else { HANDS_SHOWN };
        let latest = library.catalogue.read().as_ref().map(|catalogue| latest_alone(catalogue, shown));
        async move {
            let hands = library.hands(&latest?).await.into_iter().flatten().flatten();
            Some(
                hands
                    .filter_map(|hand| if let StoredHand::Own(text) = hand { Some(text) } else { None })
                    .collect::<Vec<_>>(),
            )
        }
    });
    let records = Memo::new(move |_| records.get().flatten());
    move || records.get().map(|records| untrack(|| view! { <Log records /> }))
}

fn latest_alone(catalogue: &Catalogue, hands: usize) -> Vec<Digest> {
    let is_alone = |group: &Group| group.import.is_none() && group.source != HandSource::Friends;
    let mut alone: Vec<_> = catalogue.entries().filter(|hand| is_alone(hand.0)).map(|hand| hand.1).collect();
    alone.sort_by_key(|entry| entry.at);
    alone.iter().rev().take(hands).map(|entry| entry.id).collect()
}

/// `records` are the stored texts of the latest hands, newest first.
#[component]
fn Log(records: Vec<String>) -> impl IntoView {
    let session = use_table().session;
    let current = Hand {
        entries: session.hand_so_far(),
        view: session.scene.with_view(View::clone),
        seating: session.scene.with_seating(Seating::clone),
        origin: session.options().origin(),
    };
    let earlier: Vec<Hand> = records
        .iter()
        .filter_map(|text| Record::<Holdem>::read(text).ok())
        // The latest hand is in the library too, once it is over.
        .filter(|record| !current.entries.starts_with(&record.entries))
        .map(|record| Hand {
            view: record.final_view(),
            entries: record.entries,
            seating: record.seating,
            origin: record.origin,
        })
        .collect();
    let has_current = !current.entries.is_empty();
    let hands: Vec<Hand> = has_current.then_some(current).into_iter().chain(earlier).collect();
    // A daily table's hands may come between two of this table's.
    let mut last_of_this_table = hands.first().filter(|_| has_current);
    let logged = hands.iter().enumerate().map(|(place, hand)| {
        let is_current = last_of_this_table.is_some_and(|last| place == 0 || last.follows(hand));
        if is_current {
            last_of_this_table = Some(hand);
        }
        let starts_a_run = place == 0 || !hands[place - 1].follows(hand);
        let heading =
            starts_a_run.then(|| say(text::holdem::table_heading(&hand.view, hand.origin, is_current)));
        view! {
            {heading.map(|heading| view! { <h3 class="table-heading">{heading}</h3> })}
            <LoggedHand entries=hand.entries.clone() view=hand.view.clone() seating=hand.seating.clone() />
        }
    });
    let logged = logged.collect_view();
    view! {
        {hands.is_empty().then(|| view! { <p class="dialog-text">{t!(holdem::no_hand_yet)}</p> })}
        {logged}
    }
}

#[component]
fn LoggedHand(entries: Vec<Entry<Event>>, view: View, seating: Seating) -> impl IntoView {
    let text = use_text().at_table(&seating);
    let lines = entries.iter().flat_map(|entry| {
        text.tell(text::holdem::event_lines(text, &entry.event, &view))
            .into_iter()
            .map(|line| (entry.at, line))
    });
    let row = |(at, Line { kind, text })| {
        view! {
            <li class:headline=kind.stands_out()>
                <time>{say(text::figures::time(at))}</time>
                <p><RichText text /></p>
            </li>
        }
    };
    view! { <ol class="hand-log">{lines.filter(|(_, line)| line.kind.is_logged()).map(row).collect_view()}</ol> }
}

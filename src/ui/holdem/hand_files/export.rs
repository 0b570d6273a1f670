//! The listed hands as one `.phhs` file.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::engine::holdem::Holdem;
use crate::platform::files::Download;
use crate::platform::{clock, site};
use crate::records::hand_files::phh;
use crate::records::library::{Digest, StoredHand};
use crate::records::{Record, SeenHand, is_seen_hand};
use crate::text::Text;
use crate::ui::components::{Button, use_text};
use crate::ui::holdem::export::to_phh;
use crate::ui::screens::history::Listing;

/// How many hands are written before the browser gets a turn.
const HANDS_A_STEP: usize = 40;

fn as_phh(text: Text, id: Digest, hand: StoredHand) -> Option<String> {
    match hand {
        StoredHand::File(hand) => Some(hand.play().ok()?.export()),
        StoredHand::Own(stored) if is_seen_hand(&stored) => {
            let hand = SeenHand::<Holdem>::read(&stored).ok()?;
            phh::export_seen(id, &hand, &|seat| text.at_table(&hand.seating).say(seat))
        }
        StoredHand::Own(stored) => Some(to_phh(text, &Record::<Holdem>::read(&stored).ok()?)),
    }
}

/// Exports the hands oldest first. The player is told of any that cannot be read, and is never given an empty file.
#[component]
pub fn ExportListed() -> impl IntoView {
    let (Listing { library, selection, .. }, text) = (expect_context(), use_text());
    let (problem, is_busy) = (RwSignal::new(None), RwSignal::new(false));
    let export = move || {
        let ids: Vec<Digest> = selection.read_untracked().iter().rev().map(|hand| hand.entry.id).collect();
        is_busy.set(true);
        // It goes on if History is closed.
        spawn_local(async move {
            let (mut file, mut written) = (Download::default(), 0);
            for ids in ids.chunks(HANDS_A_STEP) {
                let hands = ids
                    .iter()
                    .zip(library.hands(ids).await)
                    .filter_map(|(&id, hand)| as_phh(text, id, hand?.ok()?));
                let numbered = hands.map(|hand| {
                    written += 1;
                    format!("[{written}]\n{hand}\n")
                });
                file.push(&numbered.collect::<String>());
                clock::note_activity();
                clock::give_way().await;
            }
            if written > 0 {
                file.offer(&format!("{}-hands.phhs", site::file_prefix()), phh::MEDIA_TYPE);
            }
            problem.try_set(
                (written < ids.len())
                    .then(|| text.say(msg!(hand_files::not_exported, hands = ids.len() - written))),
            );
            is_busy.try_set(false);
        });
    };
    let label =
        Signal::derive(
            move || if is_busy.get() { t!(library::exporting) } else { t!(hand_files::export_all) },
        );
    view! {
        <Show when=move || !selection.read().is_empty()><Button label disabled=is_busy on_press=export /></Show>
        <p class="problem" role="alert" hidden=move || problem.read().is_none()>{problem}</p>
    }
}

//! Many hands as one `.phhs` file.

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use super::imported::{ImportedHands, open};
use crate::engine::holdem::Holdem;
use crate::engine::yield_now;
use crate::platform::clock::in_slices;
use crate::platform::files;
use crate::records::hand_files::phh;
use crate::records::{Record, SeenHand, Store, archive, is_seen_hand};
use crate::table::GameId;
use crate::text::Text;
use crate::ui::components::{Button, use_text};
use crate::ui::holdem::export::to_phh;
use crate::ui::screens::history::HandSet;
use crate::ui::state::ClubStorage;

/// Each hand is `None` if it could not be read. The player is told of those, and is never given an empty file.
fn download(
    name: &'static str,
    hands: impl Iterator<Item = Option<String>> + 'static,
    problem: RwSignal<Option<String>>,
) {
    let text = use_text();
    let bundle = async move {
        let (mut bundle, mut written, mut unreadable) = (String::new(), 0, 0);
        for hand in hands {
            match hand {
                Some(hand) => {
                    written += 1;
                    bundle += &format!("[{written}]\n{hand}\n");
                }
                None => unreadable += 1,
            }
            yield_now().await;
        }
        (bundle, unreadable)
    };
    spawn_local_scoped_with_cancellation(async move {
        let (bundle, unreadable) = in_slices(bundle).await;
        problem.set((unreadable > 0).then(|| text.say(msg!(hand_files::not_exported, hands = unreadable))));
        if !bundle.is_empty() {
            files::download(name, phh::MEDIA_TYPE, &bundle);
        }
    });
}

fn stored_as_phh(text: Text, stored: &str) -> Option<String> {
    if !is_seen_hand(stored) {
        return Some(to_phh(text, &Record::<Holdem>::read(stored).ok()?));
    }
    let hand = SeenHand::<Holdem>::read(stored).ok()?;
    phh::export_seen(&hand, &|seat| text.at_table(&hand.seating).say(seat))
}

/// Exports the history, oldest first.
#[component]
pub fn ExportOwnHands() -> impl IntoView {
    let (text, storage) = (use_text(), expect_context::<ClubStorage>());
    let keys = move || archive::hands(&storage.get(), GameId::Holdem);
    let problem = RwSignal::new(None);
    let export = move || {
        let hands = keys().into_iter().rev().map(move |key| stored_as_phh(text, &storage.get().read(&key)?));
        download("bayou-club-hands.phhs", hands, problem);
    };
    (!keys().is_empty()).then(|| view! { <ExportButton export problem /> })
}

#[component]
pub fn ExportImported(#[prop(into)] hands: Callback<(), Option<ImportedHands>>) -> impl IntoView {
    let problem = RwSignal::new(None);
    let export = move || {
        if let Some(hands) = hands.run(()) {
            let exported = (0..hands.hands()).map(move |place| Some(open(&hands.hand(place))?.0.export()));
            download("imported-hands.phhs", exported, problem);
        }
    };
    view! { <ExportButton export problem /> }
}

#[component]
fn ExportButton(#[prop(into)] export: Callback<()>, problem: RwSignal<Option<String>>) -> impl IntoView {
    view! {
        <Button label=t!(hand_files::export_all) on_press=export />
        <p class="problem" role="alert" hidden=move || problem.read().is_none()>{problem}</p>
    }
}

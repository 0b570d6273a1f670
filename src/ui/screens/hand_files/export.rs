//! Many hands as one `.phhs` file.

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use super::imported::{ImportedHands, open};
use crate::engine::holdem::Holdem;
use crate::engine::yield_now;
use crate::platform::clock::in_slices;
use crate::platform::files;
use crate::records::hand_files::phh;
use crate::records::{Record, Store, archive};
use crate::table::GameId;
use crate::text::history::FileText;
use crate::ui::components::{Button, say, use_text};
use crate::ui::games::to_phh;
use crate::ui::screens::history::HandSet;
use crate::ui::state::ClubStorage;

fn download(name: &'static str, hands: impl Iterator<Item = String> + 'static) {
    let bundle = async move {
        let mut bundle = String::new();
        for (number, hand) in (1..).zip(hands) {
            bundle += &format!("[{number}]\n{hand}\n");
            yield_now().await;
        }
        bundle
    };
    spawn_local_scoped_with_cancellation(async move {
        files::download(name, phh::MEDIA_TYPE, &in_slices(bundle).await)
    });
}

/// Exports the history, oldest first.
#[component]
pub fn ExportOwnHands() -> impl IntoView {
    let (text, storage) = (use_text(), expect_context::<ClubStorage>());
    let keys = move || archive::hands(&storage.get(), GameId::Holdem);
    let export = move || {
        let records = keys()
            .into_iter()
            .rev()
            .filter_map(move |key| Record::<Holdem>::read(&storage.get().read(&key)?).ok());
        download("bayou-club-hands.phhs", records.map(move |record| to_phh(text, &record)));
    };
    (!keys().is_empty()).then(|| view! { <Button label=say(FileText::ExportAll) on_press=export /> })
}

pub fn export_imported(hands: ImportedHands) {
    let exported = (0..hands.hands()).filter_map(move |place| Some(open(&hands.hand(place))?.0.export()));
    download("imported-hands.phhs", exported);
}

//! History at the Hold'em table, which shows the player's own hands or those of the open files.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use super::export::{ExportImported, ExportOwnHands};
use super::imported::{ImportedHands, index};
use super::open::{is_json, open_files, open_text};
use crate::engine::holdem::Holdem;
use crate::platform::clock::in_slices;
use crate::records::FileError;
use crate::table::GameId;
use crate::text::holdem::hand_files;
use crate::ui::components::{Button, Dropdown, FileButton, Focus, Scope, use_text};
use crate::ui::screens::history::{Hands, HistoryWithHands, PlayMore, own_hands};
use crate::ui::state::{
    HandFilter, HistoryTab, Import, Opening, Overlays, PastHand, ReplaySource, StudyState,
};

/// The count of hands read so far is shown in steps of this many.
const PROGRESS_STEP: usize = 200;

fn imported(study: StudyState) -> Option<ImportedHands> {
    let Import { number, index, .. } = study.import.get()?;
    Some(ImportedHands { number, index: index?, player: study.player.get() })
}

#[component]
pub fn HistoryOrFiles() -> impl IntoView {
    let (study, hands_read) = (expect_context::<Overlays>().study, read_open_files());
    let has_files = Memo::new(move |_| study.import.read().is_some());
    let hands = Memo::new(move |_| match has_files.get() {
        true => imported(study).map(|hands| Hands(Arc::new(hands))),
        false => Some(own_hands::<Holdem>()),
    });
    let own_actions =
        || view! { <Scope><div class="actions"><ExportOwnHands /><OpenFiles /><PasteField /></div></Scope> };
    let actions = move || view! { <Show when=move || has_files.get() fallback=own_actions><Scope><FileActions /></Scope></Show> };
    let subject = move || view! { <Show when=move || has_files.get()><Scope><FileStatus hands_read /><PlayerPicker /></Scope></Show> };
    let footer = move || view! { <Show when=move || !has_files.get()><Scope><PlayMore game=GameId::Holdem /></Scope></Show> };
    view! { <HistoryWithHands<Holdem> hands actions subject footer /> }
}

/// Reads any files that have just been opened, and returns how many hands that has found so far.
fn read_open_files() -> RwSignal<usize> {
    let (overlays, hands_read) = (expect_context::<Overlays>(), RwSignal::new(0));
    let study = overlays.study;
    // Other files cancel the reading of these, since they make the effect run again.
    Effect::new(move || {
        let Some(Import { number, files, index: None }) = study.import.get() else { return };
        hands_read.set(0);
        let on_progress = move |hands: usize| {
            if hands.is_multiple_of(PROGRESS_STEP) {
                hands_read.set(hands);
            }
        };
        spawn_local_scoped_with_cancellation(async move {
            let index = Arc::new(in_slices(index(&files, on_progress)).await);
            if index.good.len() == 1 && index.bad.is_empty() && index.files.len() == 1 && index.repeats == 0 {
                let opening = if index.owners[0].is_some() { Opening::FirstTip } else { Opening::Start };
                let only = ImportedHands { number, index: index.clone(), player: None }.hand(0);
                overlays.replay.set(Some(ReplaySource { hand: PastHand::File(only), opening }));
            }
            study.import.set(Some(Import { number, files: Arc::new([]), index: Some(index) }));
        });
    });
    hands_read
}

#[component]
fn OpenFiles() -> impl IntoView {
    let overlays = expect_context::<Overlays>();
    view! { <FileButton label=t!(hand_files::open) multiple=true on_pick=move |files| open_files(overlays, files) /> }
}

/// A phone needs a field to paste into.
#[component]
fn PasteField() -> impl IntoView {
    let (overlays, focus) = (expect_context::<Overlays>(), expect_context::<Focus>());
    let paste = move |pasted: String| {
        if pasted.contains('\n') || is_json(&pasted) {
            focus.move_on();
            open_text(overlays, &pasted);
        }
    };
    view! {
        <textarea
            class="paste"
            rows="1"
            aria-label=t!(hand_files::paste_label)
            placeholder=t!(hand_files::paste_placeholder)
            on:input:target=move |input| paste(input.target().value())
        />
    }
}

#[component]
fn FileActions() -> impl IntoView {
    let overlays = expect_context::<Overlays>();
    let study = overlays.study;
    let close = move || {
        study.import.set(None);
        study.filter.set(HandFilter::All);
        overlays.open_history(HistoryTab::Hands);
    };
    view! {
        <div class="actions">
            <Button label=t!(hand_files::back_to_my_hands) on_press=close />
            <OpenFiles />
            <Show when=move || imported(study).is_some_and(|hands| !hands.index.good.is_empty())>
                <ExportImported hands=move || imported(study) />
            </Show>
        </div>
    }
}

#[component]
fn FileStatus(hands_read: RwSignal<usize>) -> impl IntoView {
    let (study, text) = (expect_context::<Overlays>().study, use_text());
    let status = move || {
        let Import { files, index, .. } = study.import.get()?;
        let files: Vec<(Option<&str>, Option<FileError>)> = match &index {
            None => {
                files.iter().map(|file| (file.name.as_deref(), file.bytes.as_ref().err().copied())).collect()
            }
            Some(index) => index
                .files
                .iter()
                .map(|file| (file.name.as_deref(), file.text.as_ref().err().copied()))
                .collect(),
        };
        let readable: Vec<Option<&str>> =
            files.iter().filter(|file| file.1.is_none()).map(|file| file.0).collect();
        let read = (!readable.is_empty()).then(|| match &index {
            None => hand_files::reading(&readable, hands_read.get()),
            Some(index) => hand_files::read(&readable, index.good.len(), index.bad.len(), index.repeats),
        });
        let unread = files.iter().filter_map(|&(name, error)| Some(hand_files::unread(name, error?)));
        Some(read.into_iter().chain(unread).map(|sentence| text.say(sentence)).collect::<Vec<_>>().join(" "))
    };
    view! {
        // Each status is a new node, which screen readers announce more surely than changed text.
        <p class="dialog-text" role="status">
            <For each=status key=String::clone children=|status| status />
        </p>
    }
}

#[component]
fn PlayerPicker() -> impl IntoView {
    let study = expect_context::<Overlays>().study;
    let options = Memo::new(move |_| {
        let Some(index) = study.import.get().and_then(|import| import.index) else { return Vec::new() };
        let mut owners: Vec<&String> = index.owners.iter().flatten().collect();
        owners.dedup();
        let (default, owner) = match owners[..] {
            [] => (t!(hand_files::nobody), None),
            [only] => (only.clone(), Some(only)),
            _ => (t!(hand_files::the_owner), None),
        };
        let others =
            index.players.iter().filter(|&name| Some(name) != owner).map(|name| (name.clone(), name.clone()));
        std::iter::once((String::new(), default)).chain(others).collect()
    });
    view! {
        <Show when=move || { options.read().len() > 1 }>
            <Dropdown
                label=t!(hand_files::review_as)
                options
                value=Signal::derive(move || study.player.get().unwrap_or_default())
                on_change=move |name: String| study.player.set(Some(name).filter(|name| !name.is_empty()))
            />
        </Show>
    }
}

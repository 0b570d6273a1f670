//! What History says of the latest import.

use leptos::prelude::*;

use super::import::{Ending, Outcome, use_importer};
use crate::records::library::SourceChoice;
use crate::text::Phrase;
use crate::text::holdem::hand_files;
use crate::ui::components::{Button, say};
use crate::ui::screens::ExportEverything;
use crate::ui::screens::history::{Listing, NamesButton};

/// A screen reader is told the count of hands in steps of this many.
const PROGRESS_STEP: usize = 500;
/// How many files that cannot be opened are named in the status. The rest are under the list.
const FILES_NAMED: usize = 3;

fn status(outcome: &Outcome) -> Phrase {
    let Outcome { files, new, known, unreadable, .. } = *outcome;
    let first = outcome.first_file.as_deref();
    let Some(ending) = outcome.ending else {
        let hands = (new + known + unreadable) / PROGRESS_STEP * PROGRESS_STEP;
        return hand_files::reading(outcome.import.files, outcome.import.name.as_deref(), hands);
    };
    let why = match ending {
        Ending::Finished => Phrase::default(),
        Ending::Stopped => msg!(hand_files::stopped),
        Ending::Refused(state) => msg!(hand_files::refused, state),
    };
    let read = (files > 0).then(|| hand_files::read(files, first, [new, known, unreadable]));
    let unread = outcome
        .unread_files
        .iter()
        .take(FILES_NAMED)
        .map(|(name, error)| hand_files::unread(name.as_deref(), *error));
    Phrase::sentences([read.into(), why].into_iter().chain(unread))
}

#[component]
pub fn ImportNews() -> impl IntoView {
    let (importer, Listing { library, .. }) = (use_importer(), expect_context());
    let outcome = importer.outcome;
    let ending = Memo::new(move |_| outcome.read().as_ref().map(|outcome| outcome.ending));
    let status = Memo::new(move |_| outcome.read().as_ref().map(|outcome| say(status(outcome))));
    // It is offered while the import has hands in the library, and is not all that there is.
    let narrower = Memo::new(move |_| {
        let import = outcome.read().as_ref().filter(|outcome| outcome.ending.is_some())?.import.clone();
        let catalogue = library.catalogue.get()?;
        let is_of_it = |is: bool| {
            catalogue
                .0
                .iter()
                .flat_map(|page| &page.groups)
                .any(|it| (it.import.as_ref() == Some(&import)) == is)
        };
        (is_of_it(true) && is_of_it(false)).then_some(SourceChoice::Import(import.clone()))
    });
    let is_narrowed = move || narrower.read().is_some() && library.filter.read().source == narrower.get();
    let narrow = move || {
        let source = narrower.get().filter(|_| !is_narrowed());
        library.filter.write().source = source;
    };
    let first_fault = move || {
        let outcome = outcome.read();
        let fault = &outcome.as_ref().filter(|outcome| outcome.ending.is_some())?.faults.first()?.1;
        Some(t!(hand_files::first_fault, fault, more = outcome.as_ref()?.unreadable - 1))
    };
    let lacks_owner = move || {
        outcome.read().as_ref().is_some_and(|outcome| outcome.ending.is_some() && outcome.lacks_owner)
    };
    view! {
        <section class="import-news" hidden=move || ending.get().is_none()>
            <div class="kept">
                // Each status is a new node, which screen readers announce more surely than changed text.
                <p class="dialog-text" role="status"><For each=move || status.get() key=String::clone children=|status| status /></p>
                <Show when=move || narrower.read().is_some()>
                    <Button
                        label=Signal::derive(move || if is_narrowed() { t!(hand_files::show_all) } else { t!(hand_files::show_only_these) })
                        on_press=narrow
                    />
                </Show>
            </div>
            <Show when=move || ending.get() == Some(None)>
                <div class="kept">
                    <progress aria-label=t!(hand_files::importing) value=move || outcome.read().as_ref().map(|it| format!("{:.3}", it.share_read)) />
                    <Button label=t!(hand_files::stop) on_press=move || importer.stop() />
                </div>
            </Show>
            <Show when=move || matches!(ending.get(), Some(Some(Ending::Refused(_))))><ExportEverything /></Show>
            <p class="footnote" hidden=move || first_fault().is_none()>{first_fault}</p>
            <Show when=lacks_owner>
                <div class="kept"><span>{t!(hand_files::lacks_owner)}</span><NamesButton label=t!(library::which_are_mine) /></div>
            </Show>
        </section>
    }
}

/// The reason for each hand or file of the latest import that could not be read.
#[component]
pub fn UnreadHands() -> impl IntoView {
    let outcome = use_importer().outcome;
    let reasons = Memo::new(move |_| {
        let outcome = outcome.read();
        let Some(outcome) = outcome.as_ref().filter(|outcome| outcome.ending.is_some()) else {
            return Vec::new();
        };
        let files = outcome
            .unread_files
            .iter()
            .skip(FILES_NAMED)
            .map(|(name, error)| hand_files::unread(name.as_deref(), *error));
        let hands = outcome.faults.iter().map(|(file, fault)| match outcome.files {
            1 => fault.into(),
            _ => hand_files::in_file(file.as_deref(), fault),
        });
        let more = Some(outcome.unreadable - outcome.faults.len()).filter(|&more| more > 0);
        files.chain(hands).chain(more.map(|more| msg!(hand_files::more_faults, more))).map(say).collect()
    });
    view! {
        <Show when=move || !reasons.read().is_empty()>
            <h3>{t!(hand_files::not_imported)}</h3>
            <ol class="hand-list">{move || reasons.get().into_iter().map(|reason| view! { <li class="unreadable">{reason}</li> }).collect_view()}</ol>
        </Show>
    }
}

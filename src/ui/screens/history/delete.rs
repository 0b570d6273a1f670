//! Deleting a hand, an import, the listed hands or all of them. Each is asked about first.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Listing;
use crate::records::library::{Digest, Import};
use crate::text::{self, Phrase};
use crate::ui::components::{Answer, Button, Question, say, use_text};

#[derive(Clone)]
struct Request {
    /// With none, it is for every hand.
    ids: Option<Vec<Digest>>,
    question: Phrase,
}

#[derive(Clone, Copy, Default)]
pub struct Deletion {
    /// Whether the buttons that delete are on show.
    pub is_offered: RwSignal<bool>,
    asked: RwSignal<Option<Request>>,
}

impl Deletion {
    pub fn provide() -> Deletion {
        let deletion = Deletion::default();
        provide_context(deletion);
        deletion
    }

    fn ask(self, ids: Option<Vec<Digest>>, question: Phrase) {
        self.asked.set(Some(Request { ids, question }));
    }
}

#[component]
pub fn DeleteHand(id: Digest, name: String) -> impl IntoView {
    let (deletion, name) = (expect_context::<Deletion>(), StoredValue::new(name));
    let ask = move |_| deletion.ask(Some(vec![id]), msg!(library::delete_hand, hand = name.get_value()));
    view! {
        <Show when=move || deletion.is_offered.get()>
            <button type="button" class="button" aria-label=t!(library::delete_named, what = name.get_value()) on:click=ask>
                {t!(library::delete)}
            </button>
        </Show>
    }
}

#[component]
pub fn DeleteMany() -> impl IntoView {
    let (Listing { library, selection, .. }, deletion): (Listing, Deletion) =
        (expect_context(), expect_context());
    let (text, problem, is_busy) = (use_text(), RwSignal::new(None), RwSignal::new(false));
    let catalogue = move || library.catalogue.get().unwrap_or_default();
    let counts = Memo::new(move |_| (selection.read().len(), catalogue().hands()));
    let imports = Memo::new(move |_| {
        let (catalogue, mut imports) = (catalogue(), BTreeMap::<&Import, usize>::new());
        catalogue
            .entries()
            .filter_map(|(group, _)| group.import.as_ref())
            .for_each(|it| *imports.entry(it).or_default() += 1);
        imports.into_iter().rev().map(|(import, hands)| (import.clone(), hands)).collect::<Vec<_>>()
    });
    let import = move |(import, hands): (Import, usize)| {
        let name = say(text::library::import(&import));
        let (label, line) =
            (t!(library::delete_named, what = &name), t!(library::import_and_hands, import = &name, hands));
        let ask = move |_| {
            let catalogue = untrack(catalogue);
            let ids: Vec<Digest> = catalogue
                .entries()
                .filter(|(group, _)| group.import.as_ref() == Some(&import))
                .map(|(_, entry)| entry.id)
                .collect();
            let question = msg!(library::delete_import, import = &name, hands = ids.len());
            deletion.ask(Some(ids), question);
        };
        view! { <li><span>{line}</span><button type="button" class="button" aria-label=label on:click=ask>{t!(library::delete)}</button></li> }
    };
    let ask_listed = move || {
        let ids: Vec<Digest> = selection.read_untracked().iter().map(|hand| hand.entry.id).collect();
        deletion.ask(Some(ids), msg!(library::delete_listed, hands = counts.get_untracked().0));
    };
    let ask_all = move || {
        deletion.ask(None, msg!(library::delete_all, game = library.game(), hands = counts.get_untracked().1))
    };
    let delete = move || {
        let Some(Request { ids, .. }) = deletion.asked.write().take() else { return };
        is_busy.set(true);
        spawn_local(async move {
            let deleted = library.delete(ids).await;
            problem.try_set(deleted.err().map(|state| text.say(msg!(library::not_deleted, state))));
            is_busy.try_set(false);
            // The filter may name an import or stakes that have gone, and could then not be undone.
            if selection.try_with_untracked(|selection| selection.is_empty()) != Some(false) {
                library.clear_filter();
            }
        });
    };
    view! {
        <Show when=move || { deletion.is_offered.get() && counts.get().1 > 0 }>
            <section class="deleting">
                <ul class="imports"><For each=move || imports.get() key=Clone::clone children=import /></ul>
                <div class="actions">
                    <Show when=move || counts.with(|&(listed, kept)| (1..kept).contains(&listed))>
                        <Button label=t!(library::delete_listed_button) disabled=is_busy on_press=ask_listed />
                    </Show>
                    <Button label=t!(library::delete_all_button) disabled=is_busy on_press=ask_all />
                </div>
                <p class="dialog-text" role="status" hidden=move || !is_busy.get()>{t!(library::deleting)}</p>
            </section>
        </Show>
        <p class="problem" role="alert" hidden=move || problem.read().is_none()>{problem}</p>
        <ShowLet some=move || deletion.asked.read().as_ref().map(|asked| say(asked.question.clone())) let:title>
            <Question
                title
                text=t!(library::delete_warning)
                safe=Answer::new(t!(library::keep), move || deletion.asked.set(None))
                other=Answer::new(t!(library::delete), delete)
            />
        </ShowLet>
    }
}

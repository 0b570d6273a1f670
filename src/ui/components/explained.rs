//! Text in which the game's own words explain themselves on a tap.

use leptos::prelude::*;

use super::{Answer, Question, RichText, say};
use crate::text::guide::{Term, find_term};

/// The heading of a term with these forms.
pub fn term_heading(forms: &str) -> String {
    forms.split(',').next().unwrap_or_default().into()
}

#[component]
pub fn Explained(text: String, terms: Vec<Term>) -> impl IntoView {
    let asked = RwSignal::new(None::<(String, String)>);
    let mut terms: Vec<(String, Term)> =
        terms.into_iter().map(|term| (say(term.forms.clone()), term)).collect();
    let (mut pieces, mut rest) = (Vec::new(), text.as_str());
    // A term is marked only where it first stands.
    while let Some((index, place)) = (terms.iter().enumerate())
        .filter_map(|(index, (forms, _))| Some((index, find_term(rest, forms)?)))
        .min_by_key(|(_, place)| place.start)
    {
        let (forms, term) = terms.swap_remove(index);
        let entry = (term_heading(&forms), say(term.meaning));
        pieces.push(view! { <RichText text=rest[..place.start].into() /> }.into_any());
        let word = rest[place.clone()].to_owned();
        pieces.push(
            view! { <TextButton label=word on_press=move || asked.set(Some(entry.clone())) /> }.into_any(),
        );
        rest = &rest[place.end..];
    }
    pieces.push(view! { <RichText text=rest.into() /> }.into_any());
    let meaning = move || {
        let close = Answer::new(t!(club::close), move || asked.set(None));
        asked.get().map(|(title, text)| view! { <Question title text safe=close is_casual=true /> })
    };
    pieces.push(meaning.into_any());
    pieces
}

/// A button that stands in a sentence.
#[component]
pub fn TextButton(label: String, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! { <button type="button" class="term" aria-haspopup="dialog" on:click=move |_| on_press.run(())><span>{label}</span></button> }
}

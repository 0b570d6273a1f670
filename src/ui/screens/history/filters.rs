//! The choice of hands, which the list, the report and the statistics all follow.

use leptos::prelude::*;

use super::Listing;
use super::names::PlayerPicker;
use crate::engine::Rank;
use crate::records::excerpt;
use crate::records::library::{CardPattern, Catalogue, Filter, Only, SourceChoice};
use crate::text::{self, Phrase};
use crate::ui::components::{Button, Choices, Dropdown, say, use_text};
use crate::ui::library::HandLibrary;
use crate::ui::state::Overlays;

const ONLY: [Only; 3] = [Only::All, Only::Mistakes, Only::BigPots];
/// The sizes of pot that can be asked for, in the game's units.
const POTS: [u32; 6] = [10, 25, 50, 100, 200, 500];

/// Changes the filter, and goes back to the top of the list.
#[derive(Clone, Copy)]
struct Narrowing {
    library: HandLibrary,
    overlays: Overlays,
}

impl Narrowing {
    fn new() -> Narrowing {
        Narrowing { library: expect_context::<Listing>().library, overlays: expect_context() }
    }

    fn change(self, change: impl FnOnce(&mut Filter)) {
        self.library.filter.update(change);
        self.overlays.first_row.set(0);
    }

    /// A drop-down list for one field of the filter. Its first option, `any`, leaves the field unset.
    fn dropdown<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        [label, any]: [String; 2],
        field: fn(&mut Filter) -> &mut Option<T>,
        choices: impl Fn(&Catalogue) -> Vec<(T, Phrase)> + Send + Sync + 'static,
    ) -> impl IntoView {
        let choices = Memo::new(move |_| -> Vec<(T, String)> {
            self.library.hands_changed.track();
            let catalogue = self.library.catalogue.get_untracked().unwrap_or_default();
            choices(&catalogue).into_iter().map(|(choice, name)| (choice, say(name))).collect()
        });
        let options = Signal::derive(move || {
            let named =
                choices.get().into_iter().enumerate().map(|(place, choice)| (place.to_string(), choice.1));
            [(String::new(), any.clone())].into_iter().chain(named).collect()
        });
        let value = Signal::derive(move || {
            let chosen = field(&mut self.library.filter.get()).take();
            let place = choices.read().iter().position(|choice| Some(&choice.0) == chosen.as_ref());
            place.map(|place| place.to_string()).unwrap_or_default()
        });
        let choose = move |place: String| {
            let chosen =
                place.parse().ok().and_then(|place: usize| choices.get_untracked().into_iter().nth(place));
            self.change(|filter| *field(filter) = chosen.map(|choice| choice.0));
        };
        view! { <Dropdown label options value on_change=choose /> }
    }
}

#[component]
pub fn Filters() -> impl IntoView {
    let (Listing { library, is_filter_open, .. }, narrowing) = (expect_context(), Narrowing::new());
    let labels = [t!(review::all_hands), t!(review::mistakes)].into_iter();
    let labels: Vec<String> =
        labels.chain(library.game().info().has_pot.then(|| t!(review::big_pots))).collect();
    view! {
        <Show when=move || library.catalogue.read().as_ref().is_some_and(|catalogue| catalogue.hands() > 0)>
            <div class="filter-bar">
                <Choices
                    legend=t!(review::filter)
                    unseen_legend=true
                    labels=labels.clone()
                    chosen=Signal::derive(move || library.filter.read().only as usize)
                    on_choose=move |place: usize| narrowing.change(|filter| filter.only = ONLY[place])
                />
                <button
                    type="button"
                    class="button"
                    class:primary=move || { library.filter.read().choices() > 0 }
                    aria-expanded=move || is_filter_open.get().to_string()
                    on:click=move |_| is_filter_open.set(!is_filter_open.get_untracked())
                >
                    {move || t!(library::filter, choices = library.filter.read().choices())}
                </button>
                <PlayerPicker />
            </div>
            <Show when=move || is_filter_open.get()><FilterFields /></Show>
        </Show>
    }
}

fn sources(catalogue: &Catalogue) -> Vec<(SourceChoice, Phrase)> {
    let (places, imports) =
        (catalogue.each(|group| Some(&group.source)), catalogue.each(|group| group.import.as_ref()));
    let has_both = !imports.is_empty() && catalogue.entries().any(|(group, _)| group.import.is_none());
    let halves = [SourceChoice::Club, SourceChoice::Imported].into_iter().filter(|_| has_both);
    let places = places.into_iter().cloned().map(SourceChoice::One);
    let all = halves.chain(places).chain(imports.into_iter().rev().cloned().map(SourceChoice::Import));
    all.map(|choice| (choice.clone(), text::library::source(&choice))).collect()
}

#[component]
fn FilterFields() -> impl IntoView {
    let narrowing = Narrowing::new();
    let (library, game) = (narrowing.library, narrowing.library.game());
    let stakes = move |catalogue: &Catalogue| {
        let known = catalogue.each(|group| Some(&group.stakes).filter(|it| text::library::has_stakes(it)));
        known.into_iter().map(|stakes| (stakes.clone(), text::library::stakes(game, stakes))).collect()
    };
    let pots = move |_: &Catalogue| {
        POTS.map(|pot| (pot, msg!(library::at_least, pot = text::review::cost(game, pot as f32)))).into()
    };
    let day = move |label: String, end: usize| {
        let day = move || library.filter.read().days[end].map(|day| day.to_string()).unwrap_or_default();
        // The field is not written back to while it is typed in, since half a date is none.
        view! {
            <label class="field">
                <span>{label}</span>
                <input
                    type="date"
                    max="9999-12-31"
                    value=untrack(day)
                    on:change:target=move |change| narrowing.change(|filter| filter.days[end] = change.target().value().parse().ok())
                />
            </label>
        }
    };
    let is_filter_open = expect_context::<Listing>().is_filter_open;
    let clear = move || {
        library.clear_filter();
        is_filter_open.set(false);
    };
    view! {
        <div class="filter-fields">
            {narrowing.dropdown([t!(library::source), t!(library::any_source)], |it| &mut it.source, sources)}
            {narrowing.dropdown([t!(library::stakes), t!(library::any_stakes)], |it| &mut it.stakes, stakes)}
            {day(t!(library::first_day), 0)}
            {day(t!(library::last_day), 1)}
            {narrowing.dropdown([t!(review::position_heading), t!(library::any_position)], |it| &mut it.position, move |_| text::review::style(game).positions)}
            {narrowing.dropdown([t!(library::pot), t!(library::any_pot)], |it| &mut it.pot, pots)}
            <CardsField />
        </div>
        <Button label=t!(library::clear_filter) on_press=clear />
    }
}

#[component]
fn CardsField() -> impl IntoView {
    let (narrowing, text) = (Narrowing::new(), use_text());
    let typed = narrowing.library.typed_cards;
    // A rank may be typed as it is printed on this language's cards.
    let rank_of = move |letter: char| {
        Rank::all()
            .find(|&rank| rank.letter() == letter || text.say(text::cards::index(rank)) == letter.to_string())
    };
    let read = move || CardPattern::read(&typed.read(), &rank_of);
    let retype = move |now: String| {
        typed.set(now);
        if let Ok(cards) = untrack(read) {
            narrowing.change(|filter| filter.cards = cards);
        }
    };
    view! {
        <label class="field cards">
            <span>{t!(library::cards)}</span>
            <input
                type="text"
                autocapitalize="off"
                autocomplete="off"
                spellcheck="false"
                placeholder=t!(library::cards_example)
                value=typed.get_untracked()
                aria-invalid=move || read().is_err().to_string()
                on:input:target=move |input| retype(input.target().value())
            />
        </label>
        <p class="problem" role="status" hidden=move || read().is_ok()>
            {move || read().err().map(|part| t!(library::not_cards, part = excerpt(&part)))}
        </p>
    }
}

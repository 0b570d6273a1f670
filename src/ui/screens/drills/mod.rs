//! The day's drills at one game, one after another.

mod finder;
mod summary;

use std::marker::PhantomData;

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

pub use self::finder::training;
use self::finder::{Drill, Elsewhere, Finder, change_training};
use self::summary::{StartSet, Summary, Themes};
use super::page::Page;
use super::quiz::{Quiz, QuizScreen};
use super::sheets::Sheets;
use crate::records::drills::{DRILLS_A_SET, Source};
use crate::table::Theme;
use crate::text::CoachText;
use crate::ui::components::{Button, Focus, MoveButton, Scope, Sheet, say};
use crate::ui::route::Route;
use crate::ui::session::GameUi;
use crate::ui::state::ClubStorage;

#[derive(Clone)]
enum Stage<G: GameUi + CoachText> {
    Looking,
    Drill(Drill<G>),
    Done,
}

#[component]
pub fn Drills<G: GameUi + CoachText>(
    #[prop(optional)] elsewhere: Option<Elsewhere<G>>,
    #[prop(optional)] _game: PhantomData<G>,
) -> impl IntoView {
    let (storage, focus, finder) =
        (expect_context::<ClubStorage>(), expect_context::<Focus>(), Finder::new(elsewhere));
    // The next stage is found while the player reads the last answer, and is shown once they ask for it.
    let (shown, found) = (RwSignal::new(Stage::<G>::Looking), RwSignal::new(None));
    let (search, is_wanted) = (Trigger::new(), RwSignal::new(true));
    Effect::new(move || {
        search.track();
        found.set(None);
        let finder = finder.clone();
        spawn_local_scoped_with_cancellation(async move {
            found.set(Some(finder.next().await.map_or(Stage::Done, Stage::Drill)));
        });
    });
    Effect::new(move || {
        if is_wanted.get() && found.read().is_some() {
            is_wanted.set(false);
            shown.set(found.write().take().unwrap_or(Stage::Looking));
            request_animation_frame(move || focus.move_on());
        }
    });
    let on_start = StartSet::new(move |(theme,): (Option<Theme>,)| {
        change_training(storage, G::ID, |training| training.start_a_set(theme));
        found.set(None);
        shown.set(Stage::Looking);
        is_wanted.set(true);
        search.notify();
    });
    let page = move |contents: AnyView| {
        view! { <Page screen="drills" eyebrow=say(G::ID) title=t!(drills::title)>{contents}</Page> }
            .into_any()
    };
    let screen = move |stage: Stage<G>| match (stage, training(storage, G::ID)) {
        (_, Err(error)) => page(view! { <p>{t!(drills::unreadable, reason = &error)}</p> }.into_any()),
        (Stage::Looking, _) => {
            page(view! { <p class="looking" role="status">{t!(drills::looking)}</p> }.into_any())
        }
        (Stage::Done, Ok(training)) => {
            page(view! { <Summary game=G::ID training themes=G::THEMES on_start /> }.into_any())
        }
        (Stage::Drill(drill), _) => view! { <DrillScreen drill search is_wanted on_start /> }.into_any(),
    };
    let stages = Memo::new(move |last: Option<&u32>| {
        shown.track();
        last.map_or(0, |last| last + 1)
    });
    view! {
        <For each=move || [stages.get()] key=|&stage| stage let:_stage>
            <Scope>{untrack(|| screen(shown.get()))}</Scope>
        </For>
        <Sheets game=G::ID />
    }
}

#[component]
fn DrillScreen<G: GameUi + CoachText>(
    drill: Drill<G>,
    /// Starts the search for the next drill.
    search: Trigger,
    /// Whether the player has asked for that.
    is_wanted: RwSignal<bool>,
    on_start: StartSet,
) -> impl IntoView {
    let (storage, route, has_themes_open) =
        (expect_context::<ClubStorage>(), expect_context::<Route>(), RwSignal::new(false));
    let Drill { source, scenario, was_missed, number } = drill;
    let preface = match source {
        _ if was_missed => Some(t!(drills::missed_before)),
        Source::Own { .. } => Some(t!(drills::from_your_hand)),
        Source::Fresh { .. } => None,
    };
    let quiz = Quiz::start(scenario)?;
    Effect::new(move || {
        if let Some(judgement) = &*quiz.judgement.read() {
            let (theme, answer) = (G::theme(&quiz.view.read_value()), G::write_move(&judgement.made));
            change_training(storage, G::ID, |training| {
                training.answer(source.clone(), theme, answer, judgement.verdict())
            });
            search.notify();
        }
    });
    let links = view! {
        <Button label=t!(drills::themes) on_press=move || has_themes_open.set(true) />
        <Button label=t!(guide::lesson_leave) keys="Escape" on_press=move || route.go_to_front_room() />
        <Sheet title=t!(drills::pick_a_theme) open=has_themes_open on_close=move || has_themes_open.set(false)>
            <Themes game=G::ID themes=G::THEMES on_start />
        </Sheet>
    };
    let onward = move || {
        let (next, waiting) = (t!(drills::next), t!(club::one_moment));
        view! {
            <MoveButton
                attr:data-action="next-drill"
                label=Signal::derive(move || if is_wanted.get() { waiting.clone() } else { next.clone() })
                keys="N Enter Space"
                primary=true
                enabled=Signal::derive(move || !quiz.session.is_guarded() && !is_wanted.get())
                on_press=move || is_wanted.set(true)
            />
        }
    };
    let heading = t!(drills::heading, number, drills = DRILLS_A_SET);
    Some(view! { <QuizScreen quiz heading preface links=links.into_any() onward is_drill=true /> })
}

//! What follows a set of drills: how it went, and the ways to more.

use leptos::prelude::*;

use crate::records::drills::{DRILLS_A_SET, Training};
use crate::table::{Face, GameId, Theme, Verdict};
use crate::text;
use crate::ui::components::{Button, DoubleTapGuard, Mood, Portrait, say};
use crate::ui::route::Route;
use crate::ui::screens::teacher::DRILL_SETTER;

/// Starts a set of drills, on one theme or on any.
pub type StartSet = Callback<(Option<Theme>,)>;

#[component]
pub fn Summary(
    game: GameId,
    training: Training,
    themes: &'static [Theme],
    on_start: StartSet,
) -> impl IntoView {
    let route = expect_context::<Route>();
    // The tap that brought this page counts as the first of a double tap.
    let guard = DoubleTapGuard::default();
    guard.lets_through();
    let on_start = StartSet::new(move |asked| {
        if guard.lets_through() {
            on_start.run(asked);
        }
    });
    let is_done = training.set().len() >= DRILLS_A_SET;
    let mark =
        |&verdict: &Verdict| view! { <li class:missed=verdict == Verdict::Mistake>{say(verdict)}</li> };
    let mut others = route.address.read_untracked().embedding.games_on_offer();
    others.retain(|&other| other != game && other.info().keeps_hands);
    let link = move |other: GameId| {
        view! { <Button label=t!(drills::other_game, game = other) on_press=move || route.go_to_drills(other) /> }
    };
    view! {
        <section class="set-summary">
            <Portrait face=Some(Face::Regular(DRILL_SETTER)) mood=Mood::Pleased />
            <h2 hidden=!is_done>{t!(drills::set_done)}</h2>
            <ol class="verdicts">{training.set().iter().map(mark).collect_view()}</ol>
            <p>{say(if is_done { text::drills::summing_up(&training) } else { msg!(drills::none_found) })}</p>
            <div class="actions">
                <Button label=t!(drills::more) class="primary" keys="N Enter" on_press=move || on_start.run((None,)) />
                {others.into_iter().map(link).collect_view()}
                <Button label=t!(club::back_to_my_table) on_press=move || route.go_to(game, None) />
            </div>
            <h3>{t!(drills::pick_a_theme)}</h3>
            <Themes game themes on_start />
        </section>
    }
}

#[component]
pub fn Themes(game: GameId, themes: &'static [Theme], on_start: StartSet) -> impl IntoView {
    let button = move |&theme: &Theme| {
        view! { <Button label=say(text::drills::theme(game, theme)) on_press=move || on_start.run((Some(theme),)) /> }
    };
    view! { <div class="actions themes">{themes.iter().map(button).collect_view()}</div> }
}

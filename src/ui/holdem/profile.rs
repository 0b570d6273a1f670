//! An opponent's style and figures, which a tap on their seat brings up.

use leptos::prelude::*;

use super::state::{TableState, use_table};
use crate::engine::Seat;
use crate::table::GameId;
use crate::text::{self, Phrase};
use crate::ui::components::{Portrait, Sheet, say};
use crate::ui::part::{GameScreen, Part};
use crate::ui::screens::Lazy;

/// The button that lies over a seat and opens its figures. A replay, a lesson or a drill has no figures, and so no button.
#[component]
pub fn ProfileButton(seat: Seat) -> impl IntoView {
    let TableState { session, profile, .. } =
        use_context::<TableState>().filter(|table| !untrack(|| table.coach.is_teaching()))?;
    let label = untrack(|| session.scene.say(|_| msg!(holdem::about_player, who = seat)));
    Some(view! {
        <button type="button" class="seat-button" aria-label=label.clone() title=label on:click=move |_| profile.set(Some(seat)) />
    })
}

#[component]
pub fn OpponentProfile() -> impl IntoView {
    let TableState { session, profile, .. } = use_table();
    let sheet = move |seat: Seat| {
        view! {
            <Sheet title=session.scene.player(seat).name open=true on_close=move || profile.set(None)>
                <Lazy part=Part::Game(GameId::Holdem, GameScreen::Profile) />
            </Sheet>
        }
    };
    move || profile.get().map(|seat| untrack(|| sheet(seat)))
}

#[component]
pub fn Figures() -> impl IntoView {
    let (scene, seat) = (use_table().session.scene, use_table().profile.get_untracked().unwrap_or_default());
    let roster = scene.with_seating(|seating| seating.roster.clone());
    let tally = roster.tally(seat);
    let figure =
        |(name, value): (Phrase, Phrase)| view! { <div><dt>{say(name)}</dt><dd>{say(value)}</dd></div> };
    view! {
        <div class="profile">
            <Portrait face=roster.portrait(seat) />
            <p class="eyebrow">{roster.bot(seat).map(|bot| say(bot.level))}</p>
            <p>{roster.character(seat).map(|character| say(text::players::style(character)))}</p>
        </div>
        <h3 class="profile-heading">{t!(holdem::figures_so_far)}</h3>
        <dl class="figures">{text::holdem::profile(&tally).into_iter().map(figure).collect_view()}</dl>
    }
}

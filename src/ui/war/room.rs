//! The War page as a whole.

use leptos::prelude::*;

use super::chart::LeadChart;
use super::controls::{DealButton, Options, RestartButton, Restarter};
use super::lanes::{Lane, Pile};
use crate::engine::Seat;
use crate::engine::war::{Stage, View, War};
use crate::table::{GameId, Seating};
use crate::text;
use crate::ui::components::{FlightLayer, Flourish, RichText, ToastStrip, say};
use crate::ui::room::club_bar::ClubBar;
use crate::ui::room::links::more_to_see;
use crate::ui::room::site_name::SiteName;
use crate::ui::session::{BesideTheFelt, use_scene, use_shared_table};

#[component]
pub fn Room() -> impl IntoView {
    let (scene, restarter) = (use_scene::<War>(), expect_context::<Restarter>());
    let own = scene.with_seating(Seating::origin);
    let other = own.left(2);
    let deck = move |seat: Seat| Signal::derive(move || scene.with_view(|view| view.decks[seat.index()]));
    let label = |label| scene.say(|_| label);
    let is_playing = scene.with_seating(|seating| seating.viewer.is_some());
    let foot = move || {
        let more = scene.with_view(View::is_over).then(more_to_see).flatten();
        more.unwrap_or_else(|| t!(war::rule).into_any())
    };
    let shared = use_shared_table();
    let notice = move || shared?.notice.get();
    let message = Memo::new(move |_| notice().unwrap_or_else(|| scene.say(text::war::message)));
    let controls = match shared {
        Some(table) => view! { <div class="table-controls">{(table.controls)()}</div> }.into_any(),
        None => view! { <RestartButton restarter /> }.into_any(),
    };
    view! {
        <div class="war-table">
            <div class="felt war-felt">
                <header class="war-head">
                    <h1>{say(text::club::title(GameId::War))}</h1>
                    <p class="subtitle"><SiteName /><span>{t!(war::subtitle)}</span></p>
                    <ClubBar current=GameId::War />
                    {controls}
                </header>
                <dl class="scores">
                    <Score label=label(msg!(war::deck, who = other)) hook="computer" count=deck(other) />
                    <Score label=label(msg!(war::central_pile)) hook="pile" count=Signal::derive(move || scene.with_view(|view| view.pile)) />
                    <Score label=label(msg!(war::deck, who = own)) hook="you" count=deck(own) />
                </dl>
                <LeadChart own />
                <Lane seat=other />
                <Pile />
                <div
                    class="result-box"
                    class:over=move || scene.with_view(View::is_over)
                    class:win=move || scene.with_view(|view| view.stage == Stage::Won(own))
                >
                    <p>{move || view! { <RichText text=message.get() /> }}</p>
                    <strong>{move || scene.say(text::war::ending)}</strong>
                </div>
                {is_playing.then(|| view! { <DealButton restarter /> })}
                <Options restarter is_playing />
                <Lane seat=own />
                <div class="war-rule">{foot}</div>
                <ToastStrip />
                <Flourish />
                <FlightLayer />
            </div>
        </div>
        <BesideTheFelt />
    }
}

#[component]
fn Score(label: String, hook: &'static str, count: Signal<usize>) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd data-count=hook>{move || count.get().to_string()}</dd>
        </div>
    }
}

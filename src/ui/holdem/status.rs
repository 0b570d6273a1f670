//! The words above the moves: the hand's name, the prompt and the odds, or a hint in their place.

use leptos::prelude::*;

use super::state::{TableState, use_table};
use crate::engine::holdem::bot::outs;
use crate::engine::holdem::{BOARD_SIZE, Holdem, Move, View};
use crate::table::{Coach, Frame};
use crate::text::{self, GameText};
use crate::ui::components::{Explained, TextButton, say};
use crate::ui::room::links::ReviewButton;
use crate::ui::session::{HintButton, Hints, use_scene};
use crate::ui::settings::Settings;

#[component]
pub fn StatusLine(offers_lesson: Memo<bool>) -> impl IntoView {
    let table = use_table();
    let TableState { session, coach, .. } = table;
    let scene = session.scene;
    let error = Memo::new(move |_| table.amount_error().filter(|_| !coach.holds_moves()).map(say));
    let hint = Memo::new(move |_| coach.hint().filter(|_| error.read().is_none()));
    let hand_name = Memo::new(move |_| scene.say(text::holdem::hand_name));
    let prompt = session.prompt(move || {
        scene.with_text(|text, view| {
            text.say(if offers_lesson.get() { msg!(holdem::goal) } else { text::holdem::prompt(view) })
        })
    });
    let prepare = move |choice| match choice {
        Move::RaiseTo(amount) => table.choose_amount(amount),
        // The complaint about the amount stands where the hint goes.
        _ if error.read().is_some() => table.typed.set(None),
        _ => {}
    };
    let can_review = |frame: &Frame<Holdem>| frame.status.record.is_some() && frame.view.choice.is_some();
    view! {
        <div class="holdem-status">
            <div class="holdem-words" class:hinted=move || hint.read().is_some()>
                <p class="hand-name">{move || explained(hand_name.get())}</p>
                <p id="holdem-prompt" class="prompt" class:wrong=move || error.read().is_some() tabindex="-1" data-focus-rest="">
                    {move || hint.get().map_or_else(|| error.get().unwrap_or_else(|| prompt.get()).into_any(), explained)}
                    <Show when=move || hint.read().is_some() && table.has_chart()>
                        " " <TextButton label=t!(holdem::chart) on_press=move || table.chart_open.set(true) />
                    </Show>
                </p>
                <OddsReadout />
            </div>
            <Show when=move || scene.with_view(View::may_bet_again) && coach.gives_hints()>
                <HintButton session coach prepare />
            </Show>
            <Show when=move || scene.with_frame(can_review)>
                <ReviewButton scene class="hint" />
            </Show>
        </div>
    }
}

fn explained(text: String) -> AnyView {
    view! { <Explained text terms=Holdem::glossary() /> }.into_any()
}

/// Equity, pot odds and outs on the player's turn, for one who has asked for them in Settings.
#[component]
fn OddsReadout() -> impl IntoView {
    let (scene, settings) = (use_scene::<Holdem>(), expect_context::<Settings>());
    // It has a coach of its own, so that working out the odds gives no hint.
    let coach = Hints::apart(scene);
    let is_wanted = move || {
        coach.gives_hints() && settings.is_on(super::SHOWS_ODDS) && scene.with_view(Holdem::can_advise)
    };
    Effect::new(move || {
        if is_wanted() {
            coach.ask(|_| {});
        }
    });
    let odds = move || {
        let advice = coach.advice()?;
        scene.with_text(|text, view| {
            let hole =
                view.at(view.seat).holding.cards().filter(|_| (1..BOARD_SIZE).contains(&view.board.len()));
            Some(text.say(text::holdem::odds(&advice, hole.map(|hole| outs(hole, &view.board).len()))))
        })
    };
    view! {
        <Show when=is_wanted>
            <p class="readout">{move || odds().map(explained)}</p>
        </Show>
    }
}

//! The words above the moves: the hand's name, the prompt and the odds, or a hint in their place.

use leptos::prelude::*;

use super::state::{TableState, use_table};
use crate::engine::holdem::bot::outs;
use crate::engine::holdem::{BOARD_SIZE, Holdem, Move, View};
use crate::table::{Coach, Frame};
use crate::text;
use crate::ui::components::say;
use crate::ui::room::links::ReviewButton;
use crate::ui::session::{HintButton, Hints, use_scene};
use crate::ui::settings::Settings;

#[component]
pub fn StatusLine(offers_lesson: Memo<bool>) -> impl IntoView {
    let table = use_table();
    let TableState { session, coach, .. } = table;
    let scene = session.scene;
    let error = Memo::new(move |_| table.amount_error().map(say));
    let hint = Memo::new(move |_| coach.hint().filter(|_| error.read().is_none()));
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
                <p class="hand-name">{move || scene.say(text::holdem::hand_name)}</p>
                <p id="holdem-prompt" class="prompt" class:wrong=move || error.read().is_some() tabindex="-1" data-focus-rest="">
                    {move || error.get().or_else(|| hint.get()).unwrap_or_else(|| prompt.get())}
                </p>
                <OddsReadout />
            </div>
            <Show when=move || scene.with_view(View::may_bet_again) && coach.gives_hints()>
                <HintButton coach prepare />
            </Show>
            <Show when=move || scene.with_frame(can_review)>
                <ReviewButton scene class="hint" />
            </Show>
        </div>
    }
}

/// Equity, pot odds and outs on the player's turn, for one who has asked for them in Settings.
#[component]
fn OddsReadout() -> impl IntoView {
    let (scene, settings) = (use_scene::<Holdem>(), expect_context::<Settings>());
    // It has a coach of its own, so that working out the odds gives no hint.
    let coach = Hints::new(scene);
    let is_allowed = coach.gives_hints() || coach.is_in_lesson();
    let is_wanted =
        move || is_allowed && settings.is_on(super::SHOWS_ODDS) && scene.with_view(Holdem::can_advise);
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
            <p class="readout">{odds}</p>
        </Show>
    }
}

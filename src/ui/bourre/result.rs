//! The dialog that ends a hand.

use leptos::prelude::*;

use super::moves::{Control, ControlButton};
use super::seats::mood;
use super::state::{TableState, use_table};
use crate::engine::bourre::{Bourre, Choice, Outcome, Stance, View};
use crate::table::Pause;
use crate::text::Phrase;
use crate::text::bourre::{change, next_pot, penalty, result_summary, result_title, tricks_taken};
use crate::ui::components::{Button, Dialog, Player, Portrait, RichText, say};
use crate::ui::room::links::ReviewButton;
use crate::ui::session::use_scene;
use crate::ui::state::Pauses;

#[component]
pub fn HandResultDialog() -> impl IntoView {
    let (table, pause) = (use_table(), expect_context::<Pauses>().pause);
    let TableState { session, result_put_aside, .. } = table;
    let outcome = Memo::new(move |last: Option<&Option<Outcome>>| {
        let is_due = table.choice() == Some(Choice::Again)
            && !result_put_aside.get()
            && session.interruption.read().is_none();
        // It waits for any other dialog to close. Once it is open, it is itself what pauses play.
        let is_open = is_due
            && (matches!(last, Some(Some(_))) || (session.awaits_player() && pause.get() == Pause::None));
        session.scene.with_view(|view| view.outcome().filter(|_| is_open).cloned())
    });
    view! {
        <ShowLet some=move || outcome.get() let:outcome>
            <ResultDialog outcome />
        </ShowLet>
    }
}

#[component]
fn ResultDialog(outcome: Outcome) -> impl IntoView {
    let TableState { session, result_put_aside, .. } = use_table();
    let scene = session.scene;
    let put_aside = Callback::from(move || result_put_aside.set(true));
    let word =
        |phrase: &dyn Fn(&View, &Outcome) -> Phrase| untrack(|| scene.say(|view| phrase(view, &outcome)));
    let (title, summary) = (word(&|_, outcome| result_title(outcome)), word(&result_summary));
    let (penalty, next_pot) = (word(&penalty), word(&next_pot));
    let note =
        |class: &'static str, text: String| (!text.is_empty()).then(|| view! { <p class=class>{text}</p> });
    let own = untrack(|| scene.with_view(|view| view.seat));
    let is_win = outcome.winners.contains(&own);
    let winnings = is_win.then(|| say(change(&outcome, own)));
    let row = move |player| view! { <ResultRow player outcome=outcome.clone() /> };
    view! {
        <Dialog class="result" is_win label=title.clone() on_dismiss=Some(put_aside) is_guarded=Signal::derive(move || session.is_guarded())>
            <div class="result-head">
                <p class="eyebrow">{t!(bourre::result_eyebrow)}</p>
                <h2>{title}</h2>
                {note("winnings", winnings.unwrap_or_default())}
                <p class="dialog-text">{summary}</p>
                <p class="divider" aria-hidden="true">
                    <RichText text="✦".into() />
                </p>
                {note("penalty", penalty)}
                {note("next-pot", next_pot)}
            </div>
            <ul class="result-rows">{untrack(|| scene.players()).into_iter().map(row).collect_view()}</ul>
            <div class="dialog-buttons">
                <Button label=t!(club::see_the_table) on_press=put_aside />
                <ReviewButton scene />
                <ControlButton control=Control::Again />
            </div>
        </Dialog>
    }
}

#[component]
fn ResultRow(player: Player, outcome: Outcome) -> impl IntoView {
    let (scene, seat) = (use_scene::<Bourre>(), player.seat);
    let tricks = untrack(|| scene.say(|view| tricks_taken(view, &outcome, seat)));
    let is_bourred = outcome.paid_by(seat).is_some();
    view! {
        <li
            class:winner=outcome.winners.contains(&seat)
            class:folded=move || scene.with_view(|view| view.at(seat).stance == Stance::Folded)
            class:bourred=is_bourred
        >
            <Portrait face=player.portrait mood=untrack(|| scene.with_view(|view| mood(view, seat))) />
            <span class="result-name">{player.name}</span>
            {is_bourred.then(|| view! { <span class="bourre-label">{t!(bourre::bourre_label)}</span> })}
            <span class="result-tricks">{tricks}</span>
            <span class="result-change">{say(change(&outcome, seat))}</span>
        </li>
    }
}

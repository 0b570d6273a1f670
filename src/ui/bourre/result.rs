//! The result of a hand: a dialog for one player, and a panel among friends.

use leptos::prelude::*;

use super::moves::{Control, ControlButton};
use super::seats::mood;
use super::state::{TableState, use_table};
use crate::engine::bourre::{Bourre, Choice, Outcome, View};
use crate::table::Pause;
use crate::text::Phrase;
use crate::text::bourre::{change, next_pot, penalty, result_summary, result_title, tricks_taken};
use crate::ui::components::{Button, Dialog, Player, Portrait, RichText, Scope};
use crate::ui::room::links::{ReviewButton, more_to_see};
use crate::ui::session::{Interruption, use_scene};
use crate::ui::state::Pauses;

#[component]
pub fn HandResultDialog() -> impl IntoView {
    let (table, pause) = (use_table(), expect_context::<Pauses>().pause);
    let TableState { session, result_put_aside, .. } = table;
    // The table's result comes after its last hand's, which is not to open again when that is closed.
    Effect::new(move || {
        if *session.interruption.read() == Some(Interruption::Over) {
            result_put_aside.set(true);
        }
    });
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

/// The result at a table for friends, which deals on by itself. It takes neither the focus nor the keys.
#[component]
pub fn ResultPanel() -> impl IntoView {
    let TableState { session, result_put_aside, .. } = use_table();
    let outcome = Memo::new(move |_| {
        session.scene.with_view(|view| view.outcome().cloned()).filter(|_| !result_put_aside.get())
    });
    let panel = move |outcome: Outcome| {
        let is_win = is_won(&outcome);
        view! {
            <section class="result result-panel" class:win=is_win aria-label=t!(bourre::result_eyebrow)>
                <div class="dialog-box">
                    <ResultBody outcome />
                    <div class="dialog-buttons">
                        <Button label=t!(club::see_the_table) on_press=move || result_put_aside.set(true) />
                    </div>
                </div>
            </section>
        }
    };
    view! { <ShowLet some=move || outcome.get() let:outcome><Scope>{panel(outcome)}</Scope></ShowLet> }
}

fn is_won(outcome: &Outcome) -> bool {
    untrack(|| use_scene::<Bourre>().with_view(|view| outcome.winners.contains(&view.seat)))
}

#[component]
fn ResultDialog(outcome: Outcome) -> impl IntoView {
    let TableState { session, result_put_aside, .. } = use_table();
    let (scene, is_win) = (session.scene, is_won(&outcome));
    let (label, put_aside) = (
        untrack(|| scene.say(|_| result_title(&outcome))),
        Callback::from(move || result_put_aside.set(true)),
    );
    view! {
        <Dialog class="result" is_win label on_dismiss=Some(put_aside) is_guarded=Signal::derive(move || session.is_guarded())>
            <ResultBody outcome />
            {more_to_see()}
            <div class="dialog-buttons">
                <Button label=t!(club::see_the_table) on_press=put_aside />
                <ReviewButton scene />
                <ControlButton control=Control::Again />
            </div>
        </Dialog>
    }
}

#[component]
fn ResultBody(outcome: Outcome) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let word =
        |phrase: &dyn Fn(&View, &Outcome) -> Phrase| untrack(|| scene.say(|view| phrase(view, &outcome)));
    let (title, summary) = (word(&|_, outcome| result_title(outcome)), word(&result_summary));
    let (penalty, next_pot) = (word(&penalty), word(&next_pot));
    let note =
        |class: &'static str, text: String| (!text.is_empty()).then(|| view! { <p class=class>{text}</p> });
    let winnings = is_won(&outcome).then(|| word(&|view, _| change(view, view.seat)));
    let row = move |player| view! { <ResultRow player outcome=outcome.clone() /> };
    view! {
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
        <ul class="result-rows">{untrack(|| scene.seated()).into_iter().map(row).collect_view()}</ul>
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
            class:folded=move || scene.with_view(|view| view.at(seat).stance.is_out())
            class:bourred=is_bourred
        >
            <Portrait face=player.portrait mood=untrack(|| scene.with_view(|view| mood(view, seat))) />
            <span class="result-name">{player.name}</span>
            {is_bourred.then(|| view! { <span class="bourre-label">{t!(bourre::bourre_label)}</span> })}
            <span class="result-tricks">{tricks}</span>
            <span class="result-change">{untrack(|| scene.say(|view| change(view, seat)))}</span>
        </li>
    }
}

//! Buttons that lead from a table to another screen.

use leptos::prelude::*;

use crate::table::GameId;
use crate::text::{ClubText, SideTableText};
use crate::ui::components::{Button, say};
use crate::ui::route::Route;
use crate::ui::session::{Presented, Scene};
use crate::ui::state::{HistoryTab, Overlays, ReplaySource};

/// Opens the coach's review of the hand that has just been played.
#[component]
pub fn ReviewButton<G: Presented>(scene: Scene<G>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let replay = expect_context::<Overlays>().replay;
    let review =
        move || replay.set(scene.with_status(|status| status.record.clone()).map(ReplaySource::Review));
    view! { <Button label=say(ClubText::Review) class keys="W" on_press=review /> }
}

/// The start of the deck's fingerprint, for the foot of the log. It leads to the rest.
#[component]
pub fn FingerprintLink<G: Presented>(scene: Scene<G>) -> impl IntoView {
    let overlays = expect_context::<Overlays>();
    let fingerprint = Memo::new(move |_| scene.with_status(|status| status.fingerprint.clone()));
    view! {
        <button
            type="button"
            class="fingerprint"
            hidden=move || fingerprint.read().is_none()
            on:click=move |_| overlays.open_history(HistoryTab::ThisDeal)
        >
            {move || fingerprint.get().map(|fingerprint| say(ClubText::DeckFingerprint(&fingerprint)))}
        </button>
    }
}

/// Leaves a daily table or a shared deal for the player's own table.
#[component]
pub fn MyTableButton(game: GameId) -> impl IntoView {
    let route = expect_context::<Route>();
    view! { <Button label=say(SideTableText::MyTable) on_press=move || route.go_to(game, None) /> }
}

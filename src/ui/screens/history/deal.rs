//! What lets a player check a deal, and pass it on. `docs/fairness.md` gives the method.

use leptos::prelude::*;

use crate::engine::write_cards;
use crate::records::Record;
use crate::table::{SideTable, Status, TableOptions};
use crate::text::history::HistoryText;
use crate::ui::components::{Button, Copyable, say};
use crate::ui::games::Replayable;
use crate::ui::route::{Invitation, Route, invitation_to};
use crate::ui::session::{Scene, use_shared_table};
use crate::ui::state::Overlays;

#[component]
pub fn ThisDeal<G: Replayable>(scene: Scene<G>) -> impl IntoView {
    let Status { record, fingerprint, .. } = scene.with_status(Status::clone);
    match (record.and_then(|text| Record::<G>::read(&text).ok()), fingerprint) {
        (Some(record), _) => view! { <Proof record /> }.into_any(),
        (None, Some(value)) => view! {
            <p class="dialog-text">{say(if use_shared_table().is_some() { HistoryText::WithFriends } else { HistoryText::DuringTheHand })}</p>
            <dl class="proof"><Fact name=HistoryText::Fingerprint value /></dl>
        }
        .into_any(),
        (None, None) => view! { <p class="dialog-text">{say(HistoryText::BeforeTheDeal)}</p> }.into_any(),
    }
}

/// The link to a hand that is over, and the key that shuffled it.
#[component]
pub fn Proof<G: Replayable>(record: Record<G>) -> impl IntoView {
    let (route, overlays) = (expect_context::<Route>(), expect_context::<Overlays>());
    let deal = SideTable::Deal(record.shared_deal());
    let (explanation, label, text) = match invitation_to(G::ID, TableOptions::beside(Some(deal.clone()))) {
        Invitation::Link(link) => (HistoryText::LinkExplained, HistoryText::LinkToThisDeal, link),
        Invitation::Code(code) => (HistoryText::CodeExplained, HistoryText::CodeForThisDeal, code),
    };
    let play = move || {
        overlays.close_all();
        route.go_to(G::ID, Some(deal.clone()));
    };
    view! {
        <h3>{say(HistoryText::PlayThisDeal)}</h3>
        <p class="dialog-text">{say(explanation)}</p>
        <Copyable label=say(label) text />
        <div class="actions">
            <Button label=say(HistoryText::PlayItMyself) on_press=play />
            {G::export_button(&record)}
        </div>
        <h3>{say(HistoryText::CheckIt)}</h3>
        <p class="dialog-text">{say(HistoryText::CheckExplained)}</p>
        <dl class="proof">
            <Fact name=HistoryText::Fingerprint value=record.key.fingerprint() />
            <Fact name=HistoryText::Key value=record.key.to_hex() />
            <Fact name=HistoryText::Deck value=write_cards(record.deck().iter().copied()) />
        </dl>
    }
}

#[component]
fn Fact(name: HistoryText<'static>, value: String) -> impl IntoView {
    view! { <div><dt>{say(name)}</dt><dd translate="no">{value}</dd></div> }
}

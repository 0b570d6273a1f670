//! What lets a player check a deal, and pass it on. `docs/games.md` gives the method.

use leptos::prelude::*;

use crate::records::Record;
use crate::table::{SideTable, Status, TableOptions};
use crate::text::{self, CoachText, Phrase};
use crate::ui::components::{Button, Copyable, RichText, say};
use crate::ui::route::{Invitation, Route, invitation_to};
use crate::ui::session::{GameUi, Scene, use_shared_table};
use crate::ui::state::Overlays;

#[component]
pub fn ThisDeal<G: GameUi + CoachText>(scene: Scene<G>) -> impl IntoView {
    let Status { record, fingerprint, .. } = scene.with_status(Status::clone);
    match (record.and_then(|text| Record::<G>::read(&text).ok()), fingerprint) {
        (Some(record), _) => view! { <Proof record /> }.into_any(),
        (None, Some(value)) => view! {
            <p class="dialog-text">{say(if use_shared_table().is_some() { msg!(history::with_friends) } else { msg!(history::during_the_hand) })}</p>
            <dl class="proof"><Fact name=msg!(history::fingerprint) value /></dl>
        }
        .into_any(),
        (None, None) => view! { <p class="dialog-text">{t!(history::before_the_deal)}</p> }.into_any(),
    }
}

/// The link to a hand that is over, and the key that shuffled it.
#[component]
pub fn Proof<G: GameUi + CoachText>(record: Record<G>) -> impl IntoView {
    let (route, overlays) = (expect_context::<Route>(), expect_context::<Overlays>());
    let deal = SideTable::Deal(record.shared_deal());
    let (explanation, label, text) = match invitation_to(G::ID, TableOptions::beside(Some(deal.clone()))) {
        Invitation::Link(link) => (msg!(history::link_explained), msg!(history::link_to_this_deal), link),
        Invitation::Code(code) => (msg!(history::code_explained), msg!(history::code_for_this_deal), code),
    };
    let play = move || {
        overlays.close_all();
        route.go_to(G::ID, Some(deal.clone()));
    };
    view! {
        <h3>{t!(history::play_this_deal)}</h3>
        <p class="dialog-text">{say(explanation)}</p>
        <Copyable label=say(label) text />
        <div class="actions">
            <Button label=t!(history::play_it_myself) on_press=play />
            {G::export_button(&record)}
        </div>
        <h3>{t!(history::check_it)}</h3>
        <p class="dialog-text">{t!(history::check_explained)}</p>
        <dl class="proof">
            <Fact name=msg!(history::fingerprint) value=record.key.fingerprint() />
            <Fact name=msg!(history::key) value=record.key.to_hex() />
            <Fact name=msg!(history::deck) value=say(text::cards::deck(record.deck())) />
        </dl>
    }
}

#[component]
fn Fact(name: Phrase, value: String) -> impl IntoView {
    view! { <div><dt>{say(name)}</dt><dd translate="no"><RichText text=value /></dd></div> }
}

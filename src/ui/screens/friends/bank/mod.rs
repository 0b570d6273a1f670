//! The Ledger sheet, with the season and the host's bank, and the forms in which chips are bought.

mod buying;
mod host;
mod ledger;
mod season;

use leptos::prelude::*;

pub use self::buying::{BuyInField, BuySheet};
use self::host::HostBank;
use self::ledger::CurrentLedger;
use self::season::SeasonTab;
use super::state::use_friends;
use super::table_menu::OpenSheets;
use crate::table::friends::{Request, Stage};
use crate::ui::components::{Choices, Scope, Sheet};

#[component]
pub fn LedgerButton() -> impl IntoView {
    let (friends, sheets) = (use_friends(), expect_context::<OpenSheets>());
    let open = move |_| {
        friends.denial.set(None);
        sheets.ledger.set(true);
    };
    view! { <button type="button" class="button" data-action="ledger" on:click=open>{t!(bank::ledger)}</button> }
}

#[component]
pub fn LedgerSheet() -> impl IntoView {
    let sheets = expect_context::<OpenSheets>();
    view! {
        <Sheet title=t!(bank::ledger) open=sheets.ledger on_close=move || sheets.ledger.set(false)>
            <Tabs />
        </Sheet>
    }
}

#[component]
fn Tabs() -> impl IntoView {
    let friends = use_friends();
    let has_chips = untrack(|| friends.lobby.read().buy_in.is_some());
    let has_bank = Memo::new(move |_| {
        friends.lobby.with(|lobby| lobby.is_host() && lobby.stage == Stage::Playing && lobby.buy_in.is_some())
    });
    let picked = RwSignal::new(usize::from(!has_chips));
    let chosen = Memo::new(move |_| if picked.get() == 2 && !has_bank.get() { 0 } else { picked.get() });
    let games = Memo::new(move |_| (friends.is_connected(), friends.lobby.read().games));
    Effect::new(move || {
        games.track();
        friends.link.send(&Request::<()>::Season);
    });
    let choices = move || {
        let labels = [Some(t!(bank::ledger)), Some(t!(bank::season)), has_bank.get().then(|| t!(bank::bank))];
        let labels = labels.into_iter().flatten().collect();
        view! { <Choices legend=t!(history::show) unseen_legend=true labels chosen on_choose=move |tab: usize| picked.set(tab) /> }
    };
    view! {
        <div class="ledger-sheet">
            {choices}
            <Show when=move || chosen.get() == 0><Scope><CurrentLedger /></Scope></Show>
            <Show when=move || chosen.get() == 1><Scope><SeasonTab /></Scope></Show>
            <Show when=move || chosen.get() == 2><Scope><HostBank /></Scope></Show>
        </div>
    }
}

//! The table between its games.

use leptos::prelude::*;

use super::bank::{BuyInField, LedgerButton, LedgerSheet};
use super::chat::Chat;
use super::claims::Claims;
use super::invite::Invite;
use super::join::{Problem, SitForm};
use super::log::TableLog;
use super::own_options::OwnOptions;
use super::people::People;
use super::requests::Requests;
use super::rules::Rules;
use super::setup::NextGameSheet;
use super::state::use_friends;
use super::table_menu::OpenSheets;
use crate::table::GameId;
use crate::table::friends::Request;
use crate::text;
use crate::ui::components::{Button, Scope, say};
use crate::ui::screens::page::Page;
use crate::ui::screens::sheets::Sheets;
use crate::ui::state::{HistoryTab, Overlays};

#[component]
pub fn Lobby(game: GameId) -> impl IntoView {
    let friends = use_friends();
    let is_inviting = move || friends.is_host() && friends.lobby.read().games == 0;
    view! {
        <BetweenGames game>
            <Show when=is_inviting><Invite /></Show>
            <NextStep game start=t!(friends::start) />
            <People />
            <Show when=move || !is_inviting() && friends.own().is_some()><Invite /></Show>
        </BetweenGames>
    }
}

/// The page that a lobby and the standings share. The children are its first column.
#[component]
pub fn BetweenGames(game: GameId, children: Children) -> impl IntoView {
    let friends = use_friends();
    view! {
        <Page screen="friends" eyebrow=say(text::club::title(game)) title=Signal::derive(move || say(friends.table_name()))>
            <div class="column">{children()}</div>
            <div class="column">
                <section class="lobby-chat"><h2>{t!(friends::chat)}</h2><Chat /></section>
                <Rules />
                <TableLog />
                <OwnOptions />
            </div>
            <Requests />
            <LedgerSheet />
            <NextGameSheet game />
            <Sheets game />
        </Page>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Host,
    Guest,
    Newcomer,
    Watcher,
    Claimant,
}

/// What the visitor is to do while no game is on: sit down, start it, or wait.
#[component]
pub fn NextStep(
    game: GameId,
    /// The words on the host's button.
    start: String,
) -> impl IntoView {
    let (friends, start) = (use_friends(), StoredValue::new(start));
    let (sheets, overlays) = (expect_context::<OpenSheets>(), expect_context::<Overlays>());
    let role = Memo::new(move |_| match friends.own() {
        Some(_) if friends.is_host() => Role::Host,
        Some(_) => Role::Guest,
        None if friends.lobby.read().claim.is_some() => Role::Claimant,
        None if friends.may_sit() => Role::Newcomer,
        None => Role::Watcher,
    });
    let waiting = move || match friends.lobby.read().no_seat {
        Some(denial) => say(denial),
        None => t!(friends::waiting_for_host, host = &friends.host_name()),
    };
    let draw = move |role| {
        match role {
        Role::Host => view! {
            <button type="button" class="button primary" data-action="start" on:click=move |_| friends.ask(Request::Start)>{start.get_value()}</button>
            <Problem />
        }
        .into_any(),
        Role::Newcomer => view! { <h2>{t!(friends::take_a_seat)}</h2> <SitForm /> }.into_any(),
        Role::Guest | Role::Watcher => view! { <p class="waiting" role="status">{waiting}</p> <Problem /> }.into_any(),
        Role::Claimant => view! { <Problem /> }.into_any(),
    }
    };
    let content = move || {
        let role = role.get();
        view! { <Scope>{untrack(|| draw(role))}</Scope> }
    };
    let has_played = move || friends.lobby.read().games > 0;
    view! {
        <Claims />
        <section class="next-step">{content}</section>
        <BuyInField />
        <div class="actions">
            <Show when=move || friends.is_host()>
                <Button label=t!(friends::change_game) on_press=move || sheets.setup.set(true) />
            </Show>
            <Show when=has_played><LedgerButton /></Show>
            <Show when=move || has_played() && game.info().keeps_hands>
                <Button label=t!(club::history) on_press=move || overlays.open_history(HistoryTab::Hands) />
            </Show>
        </div>
    }
}

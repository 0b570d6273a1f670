//! The table before its game starts.

use leptos::prelude::*;

use super::chat::Chat;
use super::frame::FriendsPage;
use super::invite::Invite;
use super::join::{Problem, SitForm};
use super::people::{OwnOptions, People, Rules};
use super::state::use_friends;
use crate::table::GameId;
use crate::table::friends::Request;
use crate::text;
use crate::ui::components::{Scope, say};

#[component]
pub fn Lobby(game: GameId) -> impl IntoView {
    let friends = use_friends();
    view! {
        <FriendsPage eyebrow=t!(club::with_friends) title=say(text::club::title(game))>
            <div class="column">
                <Show when=move || friends.is_host()><Invite /></Show>
                <NextStep start=t!(friends::start) />
                <People />
                <Show when=move || !friends.is_host() && friends.own().is_some()><Invite /></Show>
            </div>
            <div class="column">
                <Rules />
                <section><h2>{t!(friends::chat)}</h2><Chat /></section>
                <OwnOptions />
            </div>
        </FriendsPage>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Host,
    Guest,
    Newcomer,
    Watcher,
}

/// What the visitor is to do while no game is on: sit down, start it, or wait.
#[component]
pub fn NextStep(
    /// The words on the host's button.
    start: String,
) -> impl IntoView {
    let (friends, start) = (use_friends(), StoredValue::new(start));
    let role = Memo::new(move |_| match friends.own() {
        Some(_) if friends.is_host() => Role::Host,
        Some(_) => Role::Guest,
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
    }
    };
    let content = move || {
        let role = role.get();
        view! { <Scope>{untrack(|| draw(role))}</Scope> }
    };
    view! { <section class="next-step">{content}</section> }
}

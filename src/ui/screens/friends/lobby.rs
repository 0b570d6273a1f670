//! The table before its game starts.

use leptos::prelude::*;

use super::chat::Chat;
use super::frame::Parlour;
use super::invite::Invite;
use super::join::{Problem, SitForm};
use super::people::{OwnOptions, People, Rules};
use super::state::use_friends;
use crate::table::GameId;
use crate::table::friends::Request;
use crate::text::ClubText;
use crate::text::friends::FriendsText;
use crate::ui::components::{Scope, say};

#[component]
pub fn Lobby(game: GameId) -> impl IntoView {
    let friends = use_friends();
    view! {
        <Parlour eyebrow=say(ClubText::WithFriends) title=say(ClubText::Title(game))>
            <div class="column">
                <Show when=move || friends.is_host()><Invite /></Show>
                <NextStep start=FriendsText::Start />
                <People />
                <Show when=move || !friends.is_host() && friends.own().is_some()><Invite /></Show>
            </div>
            <div class="column">
                <Rules />
                <section><h2>{say(FriendsText::Chat)}</h2><Chat /></section>
                <OwnOptions />
            </div>
        </Parlour>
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
    start: FriendsText<'static>,
) -> impl IntoView {
    let friends = use_friends();
    let role = Memo::new(move |_| match friends.own() {
        Some(_) if friends.is_host() => Role::Host,
        Some(_) => Role::Guest,
        None if friends.may_sit() => Role::Newcomer,
        None => Role::Watcher,
    });
    let waiting = move || match friends.company.read().no_seat {
        Some(denial) => say(FriendsText::Denial(denial)),
        None => say(FriendsText::WaitingForHost(&friends.host_name())),
    };
    let draw = move |role| {
        match role {
        Role::Host => view! {
            <button type="button" class="button primary" data-action="start" on:click=move |_| friends.ask(Request::Start)>{say(start)}</button>
            <Problem />
        }
        .into_any(),
        Role::Newcomer => view! { <h2>{say(FriendsText::TakeASeat)}</h2> <SitForm /> }.into_any(),
        Role::Guest | Role::Watcher => view! { <p class="waiting" role="status">{waiting}</p> <Problem /> }.into_any(),
    }
    };
    let content = move || {
        let role = role.get();
        view! { <Scope>{untrack(|| draw(role))}</Scope> }
    };
    view! { <section class="next-step">{content}</section> }
}

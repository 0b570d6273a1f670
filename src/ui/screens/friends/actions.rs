//! What keeps the viewer from playing, and the button among the moves that would put it right.

use leptos::prelude::*;

use super::badge::has_flipped;
use super::countdown::TurnClock;
use super::state::{Friends, use_friends};
use super::table_menu::OpenSheets;
use crate::engine::Seat;
use crate::table::friends::{Clock, Request};
use crate::text::Phrase;
use crate::ui::components::say;

/// What matters more than the game's own prompt, if anything.
pub fn notice(friends: Friends) -> Option<Phrase> {
    let lobby = friends.lobby.read();
    let name_at = |seat| friends.member_at(seat).and_then(|member| member.person.name);
    Some(match (lobby.own(), &lobby.claim) {
        _ if lobby.is_paused => msg!(friends::paused),
        (None, Some(claim)) if claim.is_allowed => {
            msg!(friends::claim_allowed, name = claim.person.name.clone())
        }
        (None, _) => msg!(friends::watching),
        (Some(own), _) => match own.purchase {
            _ if own.sits_out => msg!(friends::you_sit_out),
            Some((chips, true)) if own.is_out_of_chips => msg!(bank::awaits_approval, chips),
            Some(_) if own.is_out_of_chips => msg!(friends::chips_coming),
            _ if own.is_out_of_chips && (lobby.is_cash_game || own.may_buy.is_some()) => {
                msg!(friends::you_are_out_of_chips)
            }
            _ if friends.is_on_a_break() => msg!(tournament::on_a_break),
            _ if own.seat.is_none() => msg!(friends::seat_coming),
            _ if own.is_kept_out => msg!(friends::kept_out),
            _ if lobby.lacks_players => {
                match lobby.members.iter().find(|it| it.is_out_of_chips && it.may_buy.is_some()) {
                    Some(broke) => msg!(friends::waits_for_rebuy, name = broke.person.name.clone()),
                    None => msg!(friends::lacks_players),
                }
            }
            _ if has_flipped(friends, own) => {
                msg!(friends::you_flipped, name = name_at(*friends.seats_asked().first()?))
            }
            _ => return None,
        },
    })
}

#[derive(Clone, PartialEq)]
pub enum Action {
    Resume,
    Sit,
    Claim,
    ComeBack,
    Rebuy,
    EndBreak,
    CallTime(Seat, Option<String>),
}

/// The one thing that would get the viewer playing again, if there is one.
pub fn next_action(friends: Friends) -> Option<Action> {
    let lobby = friends.lobby.read();
    match lobby.own() {
        _ if lobby.is_host() && lobby.is_paused => Some(Action::Resume),
        None if lobby.claim.as_ref().is_some_and(|claim| claim.is_allowed) => None,
        None if lobby.no_seat.is_none() => Some(Action::Sit),
        None => (!lobby.claimable.is_empty()).then_some(Action::Claim),
        Some(own) if own.sits_out => Some(Action::ComeBack),
        Some(own) if own.is_out_of_chips && own.purchase.is_none() && own.may_buy.is_some() => {
            Some(Action::Rebuy)
        }
        _ if lobby.is_host() && friends.is_on_a_break() => Some(Action::EndBreak),
        _ if friends.terms().turn_seconds.is_some() || friends.is_own_turn() => None,
        _ => friends.seats_asked().into_iter().find_map(|seat| {
            let member =
                friends.member_at(seat).filter(|it| lobby.is_host() || it.person.id == lobby.host)?;
            (friends.turn_millis()? >= Clock::patience(member.is_away))
                .then_some(Action::CallTime(seat, member.person.name))
        }),
    }
}

#[component]
pub fn Actions() -> impl IntoView {
    let (friends, sheets) = (use_friends(), expect_context::<OpenSheets>());
    let action = Memo::new(move |_| next_action(friends));
    let button = move |action: Action| {
        let label = match &action {
            Action::Resume => msg!(friends::resume),
            Action::Sit => msg!(friends::take_a_seat),
            Action::Claim => msg!(friends::get_seat_back),
            Action::ComeBack => msg!(friends::come_back),
            Action::Rebuy => msg!(friends::rebuy),
            Action::EndBreak => msg!(tournament::end_break),
            Action::CallTime(_, name) => msg!(friends::move_for, name = name.clone()),
        };
        // What is done to other people is neither gold nor a key away.
        let (is_own, is_rebuy) =
            (!matches!(action, Action::CallTime(..) | Action::EndBreak), action == Action::Rebuy);
        let press = move |_| match action {
            Action::Resume => friends.ask(Request::Pause(false)),
            Action::Sit | Action::Claim => sheets.only_watches.set(false),
            Action::ComeBack => friends.ask(Request::ComeBack),
            Action::Rebuy => sheets.buy_chips(friends),
            Action::EndBreak => friends.ask(Request::EndBreak),
            Action::CallTime(seat, _) => friends.ask(Request::CallTime(seat)),
        };
        view! {
            <button
                type="button"
                class="button move table-action"
                class:primary=is_own
                aria-keyshortcuts=is_own.then_some("B")
                data-move=is_rebuy.then_some("rebuy")
                on:click=press
            >
                {say(label)}
            </button>
        }
    };
    view! {
        {move || action.get().map(button)}
        <TurnClock seat=Signal::derive(move || friends.own()?.seat) is_own=true />
    }
}

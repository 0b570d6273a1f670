//! What a table for friends adds to a game's room: two buttons in its header, their sheets, and a few moves.

use leptos::prelude::*;

use super::chat::Chat;
use super::invite::{Invite, link_to};
use super::join::{Problem, SitForm};
use super::people::{OwnOptions, People, Rules};
use super::state::{Friends, use_friends};
use crate::table::friends::{MemberView, Request};
use crate::ui::components::{Answer, Button, Icon, IconShape, Question, Sheet, Switch, say};

/// Which sheets are open. That outlasts a change of seat, which draws the room afresh.
#[derive(Clone, Copy, Default)]
pub struct OpenSheets {
    chat: RwSignal<bool>,
    table: RwSignal<bool>,
    /// Whether a watcher has put away the offer of a seat.
    only_watches: RwSignal<bool>,
    /// The number of the last line of chat that has been read.
    read_up_to: RwSignal<usize>,
}

#[component]
pub fn Controls() -> impl IntoView {
    let (friends, sheets) = (use_friends(), expect_context::<OpenSheets>());
    Effect::new(move || {
        if sheets.chat.get() {
            sheets.read_up_to.set(friends.chat.read().last().map_or(0, |last| last.number));
        }
    });
    let unread = Memo::new(move |_| {
        let you = friends.lobby.read().you;
        friends
            .chat
            .read()
            .iter()
            .filter(|line| line.number > sheets.read_up_to.get() && Some(line.from.id) != you)
            .count()
    });
    let invitation = link_to(friends.link.code.get_value(), None);
    view! {
        <button
            type="button"
            class="icon-button chat-button"
            class:unread=move || { unread.get() > 0 }
            title=t!(friends::chat)
            aria-label=move || t!(friends::unread, lines = unread.get())
            aria-keyshortcuts="G"
            on:click=move |_| sheets.chat.set(true)
        >
            <Icon shape=IconShape::Chat />
        </button>
        <button
            type="button"
            class="button"
            aria-keyshortcuts="N"
            data-invite=move || (!sheets.table.get()).then(|| invitation.clone())
            on:click=move |_| sheets.table.set(true)
        >
            {t!(club::table)}
        </button>
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Resume,
    Sit,
    ComeBack,
    Rebuy,
}

/// The one thing that would get the viewer playing again, if there is one.
pub fn next_action(friends: Friends) -> Option<Action> {
    match friends.own() {
        _ if friends.is_host() && friends.lobby.read().is_paused => Some(Action::Resume),
        None => friends.may_sit().then_some(Action::Sit),
        Some(own) if own.sits_out => Some(Action::ComeBack),
        Some(own) => (own.is_out_of_chips && !own.wants_chips && friends.terms.get().allows_rebuys)
            .then_some(Action::Rebuy),
    }
}

#[component]
pub fn Actions() -> impl IntoView {
    let (friends, sheets) = (use_friends(), expect_context::<OpenSheets>());
    let action = Memo::new(move |_| next_action(friends));
    let button = move |action| {
        let (label, request) = match action {
            Action::Resume => (msg!(friends::resume), Some(Request::Pause(false))),
            Action::Sit => (msg!(friends::take_a_seat), None),
            Action::ComeBack => (msg!(friends::come_back), Some(Request::ComeBack)),
            Action::Rebuy => (msg!(friends::rebuy), Some(Request::BuyChips)),
        };
        let press = move |_| {
            request.clone().map_or_else(|| sheets.only_watches.set(false), |request| friends.ask(request))
        };
        view! {
            <button type="button" class="button move primary" aria-keyshortcuts="B" data-move=(action == Action::Rebuy).then_some("rebuy") on:click=press>
                {say(label)}
            </button>
        }
    };
    move || action.get().map(button)
}

#[component]
pub fn TableSheets() -> impl IntoView {
    let (friends, sheets) = (use_friends(), expect_context::<OpenSheets>());
    let (close_chat, only_watch) = (move || sheets.chat.set(false), move || sheets.only_watches.set(true));
    view! {
        <Sheet title=t!(friends::chat) open=sheets.chat on_close=close_chat>
            <Chat on_emote=close_chat />
        </Sheet>
        <Sheet title=t!(club::table) open=sheets.table on_close=move || sheets.table.set(false)>
            <div class="table-sheet">
                <PlayOptions />
                <Problem />
                <People />
                <Invite />
                <Rules />
                <OwnOptions />
            </div>
        </Sheet>
        <Sheet title=t!(friends::take_a_seat) open=Signal::derive(move || friends.may_sit() && !sheets.only_watches.get()) on_close=only_watch>
            <SitForm><Button label=t!(friends::just_watch) on_press=only_watch /></SitForm>
            <Rules />
        </Sheet>
    }
}

#[component]
fn PlayOptions() -> impl IntoView {
    let (friends, sheets, is_asking) = (use_friends(), expect_context::<OpenSheets>(), RwSignal::new(false));
    let ask = move |request| {
        friends.ask(request);
        // The sheet stays to say why, if the request cannot have gone.
        sheets.table.set(!friends.is_connected());
        is_asking.set(false);
    };
    let own = move |test: fn(&MemberView) -> bool| friends.lobby.read().own().is_some_and(test);
    let is_paused = move || friends.lobby.read().is_paused;
    let (is_last_hand, is_calling_off) = (move || friends.lobby.read().is_last_hand, RwSignal::new(false));
    let waits = Signal::derive(move || own(|own| own.waits_for_blind == Some(true)));
    let label = move |is_so: bool, if_so, if_not| say(if is_so { if_so } else { if_not });
    let may_top_up = move || friends.lobby.read().has_top_ups && friends.terms.get().allows_rebuys;
    view! {
        <div class="actions">
            <Show when=move || own(|own| own.seat.is_some())>
                <Button
                    label=Signal::derive(move || label(own(|own| own.sits_out), msg!(friends::come_back), msg!(friends::sit_out)))
                    on_press=move || ask(if own(|own| own.sits_out) { Request::ComeBack } else { Request::SitOut })
                />
            </Show>
            <Show when=move || own(|own| own.seat.is_some()) && may_top_up()>
                <Button
                    label=Signal::derive(move || label(own(|own| own.wants_chips), msg!(friends::topping_up), msg!(friends::top_up)))
                    disabled=Signal::derive(move || own(|own| own.wants_chips))
                    on_press=move || friends.ask(Request::BuyChips)
                />
            </Show>
            <Show when=move || friends.is_host()>
                <Button
                    label=Signal::derive(move || label(is_paused(), msg!(friends::resume), msg!(friends::pause)))
                    on_press=move || ask(Request::Pause(!is_paused()))
                />
                <Show when=move || !is_last_hand()>
                    <Button label=t!(friends::end_game) on_press=move || is_asking.set(true) />
                </Show>
                <Show when=move || friends.lobby.read().may_call_off>
                    <Button label=t!(friends::call_off) on_press=move || is_calling_off.set(true) />
                </Show>
            </Show>
        </div>
        <Show when=is_last_hand><p class="aside">{t!(friends::last_hand)}</p></Show>
        <Show when=move || own(|own| own.waits_for_blind.is_some())>
            <Switch label=t!(friends::wait_for_blind) checked=waits on_toggle=move || friends.ask(Request::WaitForBlind(!waits.get())) />
            <p class="aside">{t!(friends::wait_for_blind_explained)}</p>
        </Show>
        <Show when=move || is_calling_off.get() && friends.lobby.read().may_call_off>
            <Question
                title=t!(friends::call_off_title)
                text=t!(friends::call_off_warning)
                safe=Answer::new(t!(club::keep_playing), move || is_calling_off.set(false))
                other=Answer::new(t!(friends::call_off), move || { is_calling_off.set(false); ask(Request::CallOff) })
            />
        </Show>
        <Show when=move || is_asking.get()>
            <Question
                title=t!(friends::end_game_title)
                text=t!(friends::end_game_warning)
                safe=Answer::new(t!(club::keep_playing), move || is_asking.set(false))
                other=Answer::new(t!(friends::end_game), move || ask(Request::End))
            />
        </Show>
    }
}

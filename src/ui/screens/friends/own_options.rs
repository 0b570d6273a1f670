//! What a player may do about their own seat, and a host about the game.

use leptos::prelude::*;

use super::invite::MoveSeat;
use super::join::SitForm;
use super::state::use_friends;
use super::table_menu::OpenSheets;
use crate::table::friends::{MemberView, Preferences, Request, Stage};
use crate::text::Phrase;
use crate::ui::components::{Answer, Button, Question, Switch, say};

#[component]
pub fn PlayOptions() -> impl IntoView {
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
    let label = move |is_so: bool, if_so, if_not| say(if is_so { if_so } else { if_not });
    let pending = move || match friends.own()?.purchase? {
        (chips, true) => Some(t!(bank::awaits_approval, chips)),
        _ => Some(t!(friends::chips_coming)),
    };
    view! {
        <div class="actions">
            <Show when=move || own(|own| own.seat.is_some())>
                <Button
                    label=Signal::derive(move || label(own(|own| own.sits_out), msg!(friends::come_back), msg!(friends::sit_out)))
                    on_press=move || ask(if own(|own| own.sits_out) { Request::ComeBack } else { Request::SitOut })
                />
            </Show>
            <Show when=move || own(|own| own.may_buy.is_some() && own.purchase.is_none())>
                <Button
                    label=Signal::derive(move || label(own(|own| own.is_out_of_chips), msg!(friends::rebuy), msg!(friends::top_up)))
                    on_press=move || sheets.buy_chips(friends)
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
        {move || pending().map(|words| view! { <p class="aside" role="status">{words}</p> })}
        <BlindOptions />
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

/// What a player can ask to be done for them at the blinds of a cash game.
#[component]
fn BlindOptions() -> impl IntoView {
    let friends = use_friends();
    let switch = move |label: Phrase, field: fn(&mut Preferences) -> &mut bool| {
        let preferences = move || friends.lobby.read().preferences;
        let toggle = move || {
            let mut preferences = preferences();
            *field(&mut preferences) ^= true;
            friends.ask(Request::Prefer(preferences));
        };
        view! { <Switch label=say(label) checked=Signal::derive(move || *field(&mut preferences())) on_toggle=toggle /> }
    };
    view! {
        <Show when=move || friends.lobby.with(|lobby| lobby.own().is_some() && lobby.is_cash_game && lobby.stakes.is_some())>
            <div class="terms">
                <Show when=move || friends.terms().allows_straddles>
                    {switch(msg!(friends::straddle), |it| &mut it.straddles)}
                </Show>
                {switch(msg!(friends::sit_out_at_blind), |it| &mut it.sits_out_at_blind)}
                {switch(msg!(friends::wait_for_blind), |it| &mut it.waits_for_blind)}
                <p class="aside">{t!(friends::wait_for_blind_explained)}</p>
            </div>
        </Show>
    }
}

/// What someone with a seat may do at any stage of the evening.
#[component]
pub fn OwnOptions() -> impl IntoView {
    let friends = use_friends();
    let is_locked = Signal::derive(move || friends.lobby.read().is_locked);
    let (is_asking, is_renaming) = (RwSignal::new(false), RwSignal::new(false));
    let leave = move || {
        is_asking.set(false);
        friends.is_leaving.set(true);
    };
    let ask_to_leave = move || {
        if friends.lobby.read_untracked().stage == Stage::Playing { is_asking.set(true) } else { leave() }
    };
    view! {
        <Show when=move || friends.is_host()>
            <Switch label=t!(friends::lock) checked=is_locked on_toggle=move || friends.ask(Request::Lock(!is_locked.get())) />
        </Show>
        <Show when=move || friends.own().is_some()>
            <details on:toggle:target=move |toggle| is_renaming.set(toggle.target().open())>
                <summary tabindex="0">{t!(friends::change_name)}</summary>
                <Show when=move || is_renaming.get()><SitForm /></Show>
            </details>
            <MoveSeat />
            <Show when=move || friends.is_leaving.get()>
                <p class="aside" role="status">{t!(friends::leaving)}</p>
            </Show>
            <Button label=t!(friends::leave) disabled=friends.is_leaving on_press=ask_to_leave />
        </Show>
        <Show when=move || is_asking.get()>
            <Question
                title=t!(friends::leave_title)
                text=t!(friends::leave_warning)
                safe=Answer::new(t!(club::keep_playing), move || is_asking.set(false))
                other=Answer::new(t!(friends::leave), leave)
            />
        </Show>
    }
}

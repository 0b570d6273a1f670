//! Who is at the table, and what the host may do about each.

use leptos::prelude::*;

use super::badge::absence;
use super::state::use_friends;
use crate::table::Face;
use crate::table::friends::{MemberView, Request, Stage};
use crate::text;
use crate::ui::components::{Answer, Button, DoubleTapGuard, Icon, IconShape, Portrait, Question, say};

#[component]
pub fn People() -> impl IntoView {
    let friends = use_friends();
    let lobby = friends.lobby;
    let free_seats = move || {
        let is_gathering = lobby.read().stage == Stage::Gathering;
        let free = lobby.with(|lobby| usize::from(lobby.seats).saturating_sub(lobby.members.len()));
        let words = say(text::friends::free_seats(free, friends.terms()));
        (is_gathering && free > 0).then(|| view! { <li class="free"><span class="no-face" />{words}</li> })
    };
    let guard = DoubleTapGuard::default();
    let add_seat = move || {
        if guard.lets_through() {
            friends.ask(Request::AddSeat(usize::from(lobby.read().seats) + 1));
        }
    };
    view! {
        <section class="people">
            <h2>{move || lobby.with(|lobby| t!(friends::seats, people = lobby.members.len(), seats = lobby.seats))}</h2>
            <ul>
                <For each=move || lobby.get().members key=|member| (member.person.id.0, member.person.name.clone(), member.person.portrait) let:member>
                    <Member first=member />
                </For>
                {free_seats}
            </ul>
            <Show when=move || friends.is_host() && lobby.read().may_add_seat>
                <Button label=t!(friends::add_seat) on_press=add_seat />
            </Show>
            <p class="aside" hidden=move || lobby.read().watchers == 0>{move || t!(friends::watchers, watchers = lobby.read().watchers)}</p>
        </section>
    }
}

/// `first` is the member as they were when they were first listed.
#[component]
fn Member(first: MemberView) -> impl IntoView {
    let (friends, id, name) = (use_friends(), first.person.id, first.person.name.clone().unwrap_or_default());
    let is_own = move || friends.lobby.read().you == Some(id);
    let notes = move || {
        let lobby = friends.lobby.read();
        let member = lobby.members.iter().find(|member| member.person.id == id)?;
        let notes = [
            is_own().then_some(msg!(friends::you)),
            (lobby.host == id).then_some(msg!(friends::host)),
            (lobby.stage == Stage::Playing && member.seat.is_none()).then_some(msg!(friends::next_hand)),
            absence(member),
        ];
        Some(notes.into_iter().flatten().map(say).collect::<Vec<_>>().join(" · "))
    };
    let is_muted = move || friends.muted.read().contains(&id);
    let toggle_mute = move |_| {
        if is_muted() {
            friends.muted.write().retain(|&other| other != id)
        } else {
            friends.muted.write().push(id)
        }
    };
    let (mute, removal, is_asking) = (
        t!(friends::mute, name = &name),
        StoredValue::new(t!(friends::remove_who, name = &name)),
        RwSignal::new(false),
    );
    let (promotion, is_promoting) =
        (StoredValue::new(t!(friends::make_host_who, name = &name)), RwSignal::new(false));
    let promote = move || {
        is_promoting.set(false);
        friends.ask(Request::MakeHost(id));
    };
    let face = first.person.portrait.map(Face::Mascot);
    view! {
        <li>
            <Portrait face />
            <span class="who"><bdi>{name.clone()}</bdi> <small>{notes}</small></span>
            <button type="button" class="icon-button" hidden=is_own title=mute.clone() aria-label=mute aria-pressed=move || is_muted().to_string() on:click=toggle_mute>
                <Icon shape=IconShape::Sound />
                <Icon shape=IconShape::Muted />
            </button>
            <span class="host-actions" hidden=move || is_own() || !friends.is_host()>
                <button type="button" class="button" title=promotion.get_value() on:click=move |_| is_promoting.set(true)>
                    {t!(friends::make_host)}
                </button>
                <button type="button" class="button" aria-label=removal.get_value() on:click=move |_| is_asking.set(true)>
                    {t!(friends::remove)}
                </button>
            </span>
            <Show when=move || is_promoting.get()>
                <Question
                    title=promotion.get_value()
                    text=t!(friends::make_host_warning)
                    safe=Answer::new(t!(club::go_back), move || is_promoting.set(false))
                    other=Answer::new(t!(friends::make_host), promote)
                />
            </Show>
            <Show when=move || is_asking.get()>
                <Question
                    title=removal.get_value()
                    text=t!(friends::remove_warning)
                    safe=Answer::new(t!(club::go_back), move || is_asking.set(false))
                    other=Answer::new(t!(friends::remove), move || friends.ask(Request::Remove(id)))
                />
            </Show>
        </li>
    }
}

//! Who is at the table, what they are playing, and what each may do about it.

use leptos::prelude::*;

use super::badge::absence;
use super::invite::MoveSeat;
use super::state::use_friends;
use crate::table::Face;
use crate::table::friends::{MemberView, Request, Stage};
use crate::text::ClubText;
use crate::text::friends::FriendsText;
use crate::ui::components::{Answer, Button, Icon, IconShape, Portrait, Question, Switch, say};

#[component]
pub fn People() -> impl IntoView {
    let friends = use_friends();
    let company = friends.company;
    let free_seats = move || {
        let is_gathering = company.read().stage == Stage::Gathering;
        let free = company.with(|company| usize::from(company.seats).saturating_sub(company.members.len()));
        let words = say(FriendsText::FreeSeats(free, friends.terms.get()));
        (is_gathering && free > 0).then(|| view! { <li class="free"><span class="no-face" />{words}</li> })
    };
    view! {
        <section class="people">
            <h2>{move || company.with(|company| say(FriendsText::Seats(company.members.len(), company.seats)))}</h2>
            <ul>
                <For each=move || company.get().members key=|member| (member.person.id.0, member.person.name.clone()) let:member>
                    <Member first=member />
                </For>
                {free_seats}
            </ul>
            <p class="aside" hidden=move || company.read().watchers == 0>{move || say(FriendsText::Watchers(company.read().watchers))}</p>
        </section>
    }
}

/// `first` is the member as they were when they were first listed.
#[component]
fn Member(first: MemberView) -> impl IntoView {
    let (friends, id, name) = (use_friends(), first.person.id, first.person.name.clone().unwrap_or_default());
    let is_own = move || friends.company.read().you == Some(id);
    let notes = move || {
        let company = friends.company.read();
        let member = company.members.iter().find(|member| member.person.id == id)?;
        let notes = [
            is_own().then_some(FriendsText::You),
            (company.host == id).then_some(FriendsText::Host),
            (company.stage == Stage::Playing && member.seat.is_none()).then_some(FriendsText::NextHand),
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
        say(FriendsText::Mute(&name)),
        StoredValue::new(say(FriendsText::RemoveWho(&name))),
        RwSignal::new(false),
    );
    let face = first.person.portrait.map(Face::Mascot);
    view! {
        <li>
            <Portrait face />
            <span class="who"><bdi>{name.clone()}</bdi> <small>{notes}</small></span>
            <button type="button" class="icon-button" hidden=is_own title=mute.clone() aria-label=mute aria-pressed=move || is_muted().to_string() on:click=toggle_mute>
                <Icon shape=IconShape::Sound />
                <Icon shape=IconShape::Muted />
            </button>
            <button type="button" class="button" hidden=move || is_own() || !friends.is_host() aria-label=removal.get_value() on:click=move |_| is_asking.set(true)>
                {say(FriendsText::Remove)}
            </button>
            <Show when=move || is_asking.get()>
                <Question
                    title=removal.get_value()
                    text=say(FriendsText::RemoveWarning)
                    safe=Answer::new(say(ClubText::GoBack), move || is_asking.set(false))
                    other=Answer::new(say(FriendsText::Remove), move || friends.ask(Request::Remove(id)))
                />
            </Show>
        </li>
    }
}

#[component]
pub fn Rules() -> impl IntoView {
    let friends = use_friends();
    view! {
        <section class="table-terms">
            <h2>{say(FriendsText::Rules)}</h2>
            <ul class="rules">
                {move || friends.rules.get().into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view()}
                <li>{move || say(FriendsText::Terms(friends.terms.get(), friends.company.read().is_open_game))}</li>
            </ul>
        </section>
    }
}

/// What someone with a seat may do at any stage of the evening.
#[component]
pub fn OwnOptions() -> impl IntoView {
    let friends = use_friends();
    let is_locked = Signal::derive(move || friends.company.read().is_locked);
    let is_asking = RwSignal::new(false);
    let leave = move || {
        is_asking.set(false);
        friends.is_leaving.set(true);
    };
    let ask_to_leave = move || {
        if friends.company.read_untracked().stage == Stage::Playing { is_asking.set(true) } else { leave() }
    };
    view! {
        <Show when=move || friends.is_host()>
            <Switch label=say(FriendsText::Lock) checked=is_locked on_toggle=move || friends.ask(Request::Lock(!is_locked.get())) />
        </Show>
        <Show when=move || friends.own().is_some()>
            <MoveSeat />
            <Show when=move || friends.is_leaving.get()>
                <p class="aside" role="status">{say(FriendsText::Leaving)}</p>
            </Show>
            <Button label=say(FriendsText::Leave) disabled=friends.is_leaving on_press=ask_to_leave />
        </Show>
        <Show when=move || is_asking.get()>
            <Question
                title=say(FriendsText::LeaveTitle)
                text=say(FriendsText::LeaveWarning)
                safe=Answer::new(say(ClubText::KeepPlaying), move || is_asking.set(false))
                other=Answer::new(say(FriendsText::Leave), leave)
            />
        </Show>
    }
}

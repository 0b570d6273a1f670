//! Asking for one's place back, in a browser that the table does not know.

use leptos::prelude::*;

use super::state::use_friends;
use crate::table::friends::{Claim, Request};
use crate::table::{Face, Person};
use crate::ui::components::{Button, Portrait, say};

#[component]
pub fn Claims() -> impl IntoView {
    let friends = use_friends();
    let claim = Memo::new(move |_| friends.lobby.read().claim.clone());
    let claimable = Memo::new(move |_| {
        friends.lobby.with(|it| if it.claim.is_some() { Vec::new() } else { it.claimable.clone() })
    });
    let waiting = move |Claim { person: Person { name, .. }, is_allowed }| {
        let words =
            if is_allowed { msg!(friends::claim_allowed, name) } else { msg!(friends::claim_waits, name) };
        view! {
            <p class="waiting" role="status">{say(words)}</p>
            <Button label=t!(friends::withdraw_claim) class="look-back" on_press=move || friends.ask(Request::Claim(None)) />
        }
    };
    let choice = move |Person { id, name, portrait }| {
        view! {
            <button type="button" class="button" on:click=move |_| friends.ask(Request::Claim(Some(id)))>
                <Portrait face=portrait.map(Face::Mascot) />
                {t!(friends::i_am, name)}
            </button>
        }
    };
    view! {
        <section class="claims" hidden=move || claim.read().is_none() && claimable.read().is_empty()>
            <h2>{t!(friends::been_here)}</h2>
            {move || claim.get().map(waiting)}
            <p class="aside" hidden=move || claim.read().is_some()>{t!(friends::been_here_explained)}</p>
            <div class="claimable"><For each=move || claimable.get() key=|person| person.id.0 children=choice /></div>
        </section>
    }
}

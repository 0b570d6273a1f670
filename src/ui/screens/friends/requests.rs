//! What others have asked the viewer to allow. It is no dialog, since play goes on.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::state::use_friends;
use crate::table::PersonId;
use crate::table::friends::Request;
use crate::ui::components::{Button, DoubleTapGuard, IconButton, IconShape};

/// A request lies over the table, so it can be put off for this long.
const LATER_MILLIS: u32 = 30_000;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Asked {
    words: String,
    person: u32,
    is_claim: bool,
}

#[component]
pub fn Requests() -> impl IntoView {
    let (friends, guard) = (use_friends(), DoubleTapGuard::default());
    let first = Memo::new(move |_| {
        let lobby = friends.lobby.read();
        let claim =
            lobby.claims_to_answer.first().map(|it| (t!(friends::claim_asks, name = it.name.clone()), it.id));
        let rebuy = lobby.members.iter().filter(|_| lobby.is_host()).find_map(|member| {
            let (chips, _) = member.purchase.filter(|&(_, needs_approval)| needs_approval)?;
            Some((t!(bank::rebuy_asks, name = member.person.name.clone(), chips), member.person.id))
        });
        let is_claim = claim.is_some();
        claim.or(rebuy).map(|(words, person)| Asked { words, person: person.0, is_claim })
    });
    let is_put_off = RwSignal::new(false);
    // An effect holds on to what it returns, and a timer that is dropped is cancelled.
    Effect::new(move |_| is_put_off.get().then(|| Timeout::new(LATER_MILLIS, move || is_put_off.set(false))));
    let shown = move || first.get().filter(|_| !is_put_off.get());
    let card = move |Asked { words, person, is_claim }| {
        let answer = move |is_allowed| {
            // The next request comes up where this one was, under the tail of a double tap.
            if guard.lets_through() {
                let request = if is_claim { Request::AnswerClaim } else { Request::AnswerRebuy };
                friends.ask(request(PersonId(person), is_allowed));
            }
        };
        view! {
            <div class="request">
                <p>{words}</p>
                <div class="answers">
                    <Button label=t!(friends::refuse) on_press=move || answer(false) />
                    <Button label=t!(friends::allow) class="primary" on_press=move || answer(true) />
                    <IconButton label=t!(friends::ask_again_soon) shape=IconShape::Close on_press=move || is_put_off.set(true) />
                </div>
            </div>
        }
    };
    view! { <div class="requests" role="status"><For each=shown key=Asked::clone children=card /></div> }
}

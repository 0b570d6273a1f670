//! What others have asked the viewer to allow. It is no dialog, since play goes on.

use leptos::prelude::*;

use super::state::use_friends;
use crate::table::PersonId;
use crate::table::friends::Request;
use crate::ui::components::{Button, DoubleTapGuard};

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
                <Button label=t!(friends::refuse) on_press=move || answer(false) />
                <Button label=t!(friends::allow) class="primary" on_press=move || answer(true) />
            </div>
        }
    };
    view! { <div class="requests" role="status"><For each=move || first.get() key=Asked::clone children=card /></div> }
}

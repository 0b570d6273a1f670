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
    let waiting = Memo::new(move |_| {
        let lobby = friends.lobby.read();
        let claims = lobby.claims_to_answer.iter().map(|claim| Asked {
            words: t!(friends::claim_asks, name = claim.name.clone()),
            person: claim.id.0,
            is_claim: true,
        });
        let rebuys = lobby.members.iter().filter(|_| lobby.is_host()).filter_map(|member| {
            let (chips, _) = member.purchase.filter(|&(_, needs_approval)| needs_approval)?;
            let words = t!(bank::rebuy_asks, name = member.person.name.clone(), chips);
            Some(Asked { words, person: member.person.id.0, is_claim: false })
        });
        claims.chain(rebuys).collect::<Vec<_>>()
    });
    let put_off = RwSignal::new(Vec::<Asked>::new());
    // One that was answered in a sheet may be made again, and is then a new request.
    Effect::new(move || {
        let waiting = waiting.read();
        put_off.maybe_update(|all| all.extract_if(.., |asked| !waiting.contains(asked)).count() > 0);
    });
    // An effect holds on to what it returns, and a timer that is dropped is cancelled.
    Effect::new(move |_| {
        (!put_off.read().is_empty()).then(|| Timeout::new(LATER_MILLIS, move || put_off.write().clear()))
    });
    let shown = move || waiting.get().into_iter().find(|asked| !put_off.read().contains(asked));
    let card = move |asked: Asked| {
        let Asked { words, person, is_claim } = asked.clone();
        let put_it_off = move || {
            if guard.lets_through() {
                put_off.write().push(asked.clone());
            }
        };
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
                    <IconButton label=t!(friends::ask_again_soon) shape=IconShape::Close on_press=put_it_off />
                </div>
            </div>
        }
    };
    view! { <div class="requests" role="status"><For each=shown key=Asked::clone children=card /></div> }
}

//! Buttons that lead from a table to another screen.

use leptos::prelude::*;

use crate::platform::socket;
use crate::records::lessons;
use crate::table::GameId;
use crate::ui::components::{Button, MoveButton};
use crate::ui::route::Route;
use crate::ui::session::{GameUi, Scene, Session, Tutor, use_shared_table};
use crate::ui::state::{ClubStorage, Opening, Overlays, ReplaySource};

/// Opens the coach's review of the hand that has just been played.
#[component]
pub fn ReviewButton<G: GameUi>(scene: Scene<G>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let replay = expect_context::<Overlays>().replay;
    let review = move || {
        let hand = scene.with_status(|status| status.record.clone());
        replay.set(hand.map(|hand| ReplaySource::own(G::ID, hand, Opening::FirstTip)));
    };
    view! { <Button label=t!(club::review) class keys="W" on_press=review /> }
}

/// Whether the lesson is offered beside the first deal: at the player's own table, while they are new.
pub fn offers_lesson<G: GameUi>(session: Session<G>) -> Memo<bool> {
    let is_newcomer = lessons::is_newcomer(&expect_context::<ClubStorage>().get(), G::ID)
        && use_context::<Tutor<G>>().is_none()
        && session.shared.is_none();
    // After a first hand the offer has gone for good, even from a fresh table.
    Memo::new(move |was_offered: Option<&bool>| {
        *was_offered.unwrap_or(&is_newcomer) && !session.has_play() && session.side_table().is_none()
    })
}

#[component]
pub fn LessonButton() -> impl IntoView {
    let overlays = expect_context::<Overlays>();
    view! { <MoveButton label=t!(club::learn_in_one_hand) keys="L" enabled=true on_press=move || overlays.start_lesson() /> }
}

/// A line that leads to the front room, for the result of a newcomer's first hand at the club.
pub fn more_to_see() -> Option<AnyView> {
    let route = expect_context::<Route>();
    let is_due = route.address.read_untracked().embedding.games_on_offer().len() > 1
        && use_shared_table().is_none()
        && !untrack(|| expect_context::<Overlays>().hides_table())
        && lessons::has_played_once(&expect_context::<ClubStorage>().get());
    is_due.then(|| {
        view! {
            <p class="more-to-see">
                <button type="button" class="term" on:click=move |_| route.go_to_front_room()>
                    {t!(club::more_to_see, has_server = socket::has_server())}
                </button>
            </p>
        }
        .into_any()
    })
}

/// Leaves a side table for the player's own table.
#[component]
pub fn MyTableButton(game: GameId) -> impl IntoView {
    let route = expect_context::<Route>();
    view! { <Button label=t!(club::my_table) on_press=move || route.go_to(game, None) /> }
}

//! Buttons that lead from a table to another screen.

use leptos::prelude::*;

use crate::platform::socket;
use crate::records::lessons;
use crate::table::GameId;
use crate::ui::components::{Button, MoveButton};
use crate::ui::route::Route;
use crate::ui::session::{GameUi, Scene, Session, Tutor};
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

/// Whether the result on show is that of a newcomer's first hand at the club.
pub fn offers_more<G: GameUi>(session: Session<G>, is_result: fn(&G::View) -> bool) -> Memo<bool> {
    let embedding = expect_context::<Route>().address.read_untracked().embedding.clone();
    let is_newcomer = !lessons::has_played(&expect_context::<ClubStorage>().get())
        && embedding.games_on_offer().len() > 1
        && use_context::<Tutor<G>>().is_none()
        && session.shared.is_none();
    // It stays false once that result has been left.
    let phase = Memo::new(move |last: Option<&(bool, bool)>| {
        let (was_result, is_due) = last.copied().unwrap_or((false, is_newcomer));
        let is_result = is_due && session.scene.with_view(is_result);
        (is_result, is_due && (is_result || !was_result))
    });
    // It must see every frame, even while no dialog is reading it.
    Effect::new(move |_| phase.get());
    Memo::new(move |_| phase.get().0)
}

/// A line that leads to the front room.
#[component]
pub fn MoreToSee(when: Memo<bool>) -> impl IntoView {
    let route = expect_context::<Route>();
    view! {
        <Show when=move || when.get()>
            <p class="more-to-see">
                <button type="button" class="term" on:click=move |_| route.go_to_front_room()>
                    {t!(club::more_to_see, has_server = socket::has_server())}
                </button>
            </p>
        </Show>
    }
}

/// Leaves a side table for the player's own table.
#[component]
pub fn MyTableButton(game: GameId) -> impl IntoView {
    let route = expect_context::<Route>();
    view! { <Button label=t!(club::my_table) on_press=move || route.go_to(game, None) /> }
}

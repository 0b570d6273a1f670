//! The replay of a hand from a file.

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use crate::engine::{Card, Seat};
use crate::platform::clock::in_slices;
use crate::platform::entropy;
use crate::records::hand_files::FileHand;
use crate::records::library::StoredHand;
use crate::table::GameId;
use crate::text::Phrase;
use crate::text::holdem::hand_files;
use crate::ui::components::{Button, Sheet, say, use_text};
use crate::ui::holdem::felt::SecondBoard;
use crate::ui::screens::replay::{Replayer, RetryPending, RetryScreen};
use crate::ui::state::{Opening, Overlays, ReplaySource};

/// Replays the hand that is asked for, if it is one from a file.
#[component]
pub fn FileReplay() -> impl IntoView {
    let ReplaySource { hand: StoredHand::File(hand), seat, opening, .. } =
        expect_context::<Overlays>().replay.get_untracked()?
    else {
        return None;
    };
    let (played, viewer) = hand.open(seat).ok()?;
    if let (Opening::Retry(place), Some(seat)) = (opening, viewer) {
        let net_then = played.net_of(seat);
        // Guessing the cards that the record lacks may take the solver.
        let ready = RwSignal::new(None);
        spawn_local_scoped_with_cancellation(async move {
            ready.set(Some(in_slices(played.scenario(seat, place, entropy())).await));
        });
        let screen = move || match ready.get() {
            Some(scenario) => untrack(|| view! { <RetryScreen scenario net_then /> }.into_any()),
            None => untrack(|| view! { <RetryPending game=GameId::Holdem /> }.into_any()),
        };
        return Some(screen.into_any());
    }
    let mut replay = played.replay(seat.or(viewer)).ok()?;
    if let Some(cards) = played.other_board().map(<[Card]>::to_vec) {
        provide_context(SecondBoard(cards));
    }
    // The coach must see only the chips that could be bet.
    let judgements = viewer.map(|_| replay.judgements());
    played.show_whole_stacks(&mut replay);
    let source = say(hand_files::source(hand.file.as_deref(), played.name.as_deref()));
    let afterword = use_text().in_units(played.units).say(Phrase::sentences(&played.oddities));
    let button = view! { <SeatButton players=reviewable(&hand) /> }.into_any();
    Some(
        view! { <Replayer replay judgements units=played.units source afterword button can_retry=true /> }
            .into_any(),
    )
}

fn reviewable(hand: &FileHand) -> Vec<(Seat, String)> {
    // Where no hand shows whose history it is, the cards may be anyone's, so the choice stays open.
    hand.play()
        .iter()
        .flat_map(|played| played.reviewable().map(|seat| (seat, played.name_of(seat))))
        .collect()
}

/// Lets the player choose whose seat the coach reviews the hand from.
#[component]
fn SeatButton(players: Vec<(Seat, String)>) -> impl IntoView {
    let (overlays, is_open) = (expect_context::<Overlays>(), RwSignal::new(false));
    let choice = move |(seat, name): (Seat, String)| {
        let review = move || {
            is_open.set(false);
            if let Some(source) = &mut *overlays.replay.write() {
                (source.seat, source.opening) = (Some(seat), Opening::FirstTip);
            }
        };
        view! { <Button label=name on_press=review /> }
    };
    let explanation =
        if players.is_empty() { msg!(hand_files::no_cards_known) } else { msg!(hand_files::pick_a_seat) };
    view! {
        <Button label=t!(hand_files::seat) on_press=move || is_open.set(true) />
        <Sheet title=t!(hand_files::review_as) open=is_open on_close=move || is_open.set(false)>
            <p class="dialog-text">{say(explanation.clone())}</p>
            <div class="actions seat-choices">{players.iter().cloned().map(&choice).collect_view()}</div>
        </Sheet>
    }
}

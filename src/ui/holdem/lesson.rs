//! The Hold'em room during its lesson.

use leptos::prelude::*;

use super::felt::Felt;
use super::moves::YourMove;
use super::ranks::HandRanks;
use super::state::use_table;
use crate::engine::holdem::Move;
use crate::ui::components::{Button, Log, Sheet};

#[component]
pub fn LessonRoom(header: AnyView, next_button: AnyView) -> impl IntoView {
    let (table, ranks_open) = (use_table(), RwSignal::new(false));
    Effect::new(move || {
        if let Some(Move::RaiseTo(amount)) = table.coach.advised_move() {
            untrack(|| table.choose_amount(amount));
        }
    });
    let ranks_button = view! { <Button label=t!(holdem::hand_ranks) class="ranks-button" keys="H" on_press=move || ranks_open.set(true) /> };
    view! {
        <div class="room holdem-room">
            {header}
            <Felt />
            <YourMove choices=ranks_button.into_any()>{next_button}</YourMove>
            <div class="sidebar sidebar-left">
                <Log />
            </div>
        </div>
        <Sheet title=t!(holdem::hand_ranks) open=ranks_open on_close=move || ranks_open.set(false)>
            <HandRanks />
        </Sheet>
    }
}

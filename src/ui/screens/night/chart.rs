//! The chart of a night: each seat's winnings after each hand.

use leptos::prelude::*;

use super::scoring::Scoring;
use crate::engine::Seat;
use crate::text;
use crate::ui::components::{LineChart, Series, say};

#[component]
pub fn NightChart(scoring: Scoring) -> impl IntoView {
    move || {
        let totals = Some(scoring.totals.get_value()).filter(|totals| !totals.is_empty())?;
        let of_seat = |seat: Seat| {
            let points = totals.iter().filter_map(|after_hand| after_hand.get(seat.index()).copied());
            let class = if seat == Seat::default() { "line" } else { "other" };
            Series { class, points: [0].into_iter().chain(points).collect() }
        };
        // The player's line is the last, and so on top.
        let others = Seat::all(totals[0].len()).skip(1).map(of_seat);
        let series = others.chain([of_seat(Seat::default())]).collect();
        Some(view! {
            <LineChart label=t!(night::chart) series write=move |amount| say(text::figures::net(scoring.game, amount))>
                <span class="key line">{t!(settings::default_name)}</span>
                <span class="key other">{t!(night::others)}</span>
            </LineChart>
        })
    }
}

//! An opponent's likely hands, on the grid of the 169 starting hands.

use leptos::prelude::*;

use crate::engine::holdem::Holdem;
use crate::engine::holdem::bot::Kind;
use crate::engine::{Rank, Seat};
use crate::text;
use crate::ui::components::say;
use crate::ui::session::use_scene;

/// How many hands a screen reader is told of.
const HANDS_NAMED: usize = 8;

#[component]
pub fn RangeGrid(
    rival: Seat,
    /// How well each kind of hand fits their play, from 0 to 1.
    fits: Vec<f32>,
    /// The player's own hand, which is outlined.
    own: Kind,
) -> impl IntoView {
    let kind = |row: Rank, column: Rank| Kind {
        high: row.max(column),
        low: row.min(column),
        is_suited: row > column,
    };
    let ranks = || Rank::all().rev();
    let kinds: Vec<Kind> = ranks().flat_map(|row| ranks().map(move |column| kind(row, column))).collect();
    let mut likeliest = kinds.clone();
    likeliest.sort_by(|one, other| fits[other.index()].total_cmp(&fits[one.index()]));
    let cell = |kind: Kind| {
        // Five shades can be told apart, and each can be given an ink that reads on it.
        let shade = [0.06, 0.25, 0.5, 0.75].into_iter().filter(|&least| fits[kind.index()] >= least).count();
        view! { <span class:own={kind == own} data-shade=shade.to_string() data-hand=say(text::holdem::grid_label(kind)) /> }
    };
    view! {
        <section class="range">
            <h3>{untrack(|| use_scene::<Holdem>().say(|_| msg!(holdem::likely_hands, who = rival)))}</h3>
            <div class="range-grid" role="img" aria-label=say(text::holdem::likeliest_hands(&likeliest[..HANDS_NAMED]))>
                {kinds.into_iter().map(cell).collect_view()}
            </div>
            <p class="footnote">{t!(holdem::grid_explained)}</p>
        </section>
    }
}

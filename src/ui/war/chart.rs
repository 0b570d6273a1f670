//! Who has led over the game. The opponent is above the line and the viewer below it, as on the table.

use leptos::prelude::*;

use crate::engine::Seat;
use crate::engine::war::War;
use crate::ui::session::use_scene;

/// The cards that each side holds when level.
const LEVEL: i32 = 26;
/// A short game is drawn to the scale of this many rounds, so that its line grows from the left.
const FEWEST_ROUNDS: usize = 30;

#[component]
pub fn LeadChart(own: Seat) -> impl IntoView {
    let (scene, opponent) = (use_scene::<War>(), own.left(2));
    // The history counts the first seat's cards.
    let sign = if own.index() == 0 { 1 } else { -1 };
    let leads = Memo::new(move |_| {
        scene.with_view(|view| {
            view.history.iter().map(|&held| sign * (i32::from(held) - LEVEL)).collect::<Vec<_>>()
        })
    });
    let summary = move || {
        let leads = leads.read();
        let rounds = |test: fn(&&i32) -> bool| leads.iter().filter(test).count();
        let (ahead, behind) = (rounds(|&&lead| lead > 0), rounds(|&&lead| lead < 0));
        scene.say(|_| msg!(war::chart_summary, ahead, behind, opponent, rounds = leads.len()))
    };
    let key = |seat| scene.say(|_| msg!(war::ahead, who = seat));
    view! {
        <div class="chart" role="img" aria-label=summary>
            <span class="lead-key">{key(opponent)}</span>
            <span class="lead-key">{key(own)}</span>
            <svg viewBox=move || view_box(&leads.read()) preserveAspectRatio="none" aria-hidden="true">
                <path class="computer-ahead" d=move || outline(&leads.read(), |lead| lead.min(0)) />
                <path class="you-ahead" d=move || outline(&leads.read(), |lead| lead.max(0)) />
            </svg>
        </div>
    }
}

fn view_box(leads: &[i32]) -> String {
    let reach = leads.iter().map(|lead| lead.abs()).max().unwrap_or(0).max(5);
    format!("0 -{reach} {} {}", leads.len().max(FEWEST_ROUNDS), 2 * reach)
}

fn outline(leads: &[i32], clamp: fn(i32) -> i32) -> String {
    let points: String = (1..).zip(leads).map(|(round, &lead)| format!("L{round} {}", clamp(lead))).collect();
    format!("M0 0{points}V0Z")
}

//! Who has led over the game: above the line the computer, below it you, as on the table.

use leptos::prelude::*;

use super::Page;
use crate::engine::war::View;
use crate::ui::live::live;

/// The cards that each side holds when level.
const LEVEL: i32 = 26;
/// A short game is drawn to the scale of this many rounds, so that its line grows from the left.
const FEWEST_ROUNDS: usize = 30;

pub fn chart(page: Page) -> AnyView {
    let driver = page.driver;
    let area = move |class: &'static str, clamp: fn(i32) -> i32| {
        view! { <path class=class d=live(move || driver.view(|view| outline(view, clamp))) /> }
    };
    view! {
        <div class="chart" role="img" aria-label=live(move || driver.view(summary))>
            <span class="chart-key">"Computer ahead"</span>
            <span class="chart-key">"You ahead"</span>
            <svg viewBox=live(move || driver.view(view_box)) preserveAspectRatio="none" aria-hidden="true">
                {area("computer-ahead", |lead| lead.min(0))}
                {area("you-ahead", |lead| lead.max(0))}
            </svg>
        </div>
    }
    .into_any()
}

fn leads(view: &View) -> impl Iterator<Item = i32> {
    view.history.iter().map(|&held| i32::from(held) - LEVEL)
}

fn view_box(view: &View) -> String {
    let reach = leads(view).map(i32::abs).max().unwrap_or(0).max(5);
    format!("0 -{reach} {} {}", view.history.len().max(FEWEST_ROUNDS), 2 * reach)
}

fn outline(view: &View, clamp: fn(i32) -> i32) -> String {
    let points: String =
        (1..).zip(leads(view)).map(|(round, lead)| format!("L{round} {}", clamp(lead))).collect();
    format!("M0 0{points}V0Z")
}

fn summary(view: &View) -> String {
    let rounds = |ahead: fn(&i32) -> bool| leads(view).filter(ahead).count();
    let (yours, theirs) = (rounds(|&lead| lead > 0), rounds(|&lead| lead < 0));
    format!("Rounds in the lead: you {yours}, computer {theirs}, of {}", view.history.len())
}

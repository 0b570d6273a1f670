//! Who has led over the game: above the line the computer, below it you, as on the table.

use super::Page;
use crate::engine::war::View;
use crate::ui::dom::{El, el};

/// The cards that each side holds when level.
const LEVEL: i32 = 26;
/// A short game is drawn to the scale of this many rounds, so that its line grows from the left.
const FEWEST_ROUNDS: usize = 30;

pub fn chart(page: &'static Page) -> El {
    let driver = page.driver;
    let area = move |class: &str, clamp: fn(i32) -> i32| {
        el("path").class(class).bind("d", move || driver.view(|view| outline(view, clamp)))
    };
    let drawing = el("svg[preserveAspectRatio=none][aria-hidden=true]")
        .bind("viewBox", move || driver.view(view_box))
        .child(area("computer-ahead", |lead| lead.min(0)))
        .child(area("you-ahead", |lead| lead.max(0)));
    el(".chart[role=img]")
        .bind("aria-label", move || driver.view(summary))
        .children(["Computer ahead", "You ahead"].map(|key| el("span.chart-key").text(key)))
        .child(drawing)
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

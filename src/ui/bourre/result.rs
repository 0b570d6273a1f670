//! The dialog that ends a hand.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;

use super::moves::{self, Action};
use super::{Page, words};
use crate::engine::Seat;
use crate::engine::bourre::{Choice, Outcome, Stance, View};
use crate::ui::dom::{El, el, group, nothing, when};
use crate::ui::names::{count, name};
use crate::ui::replay::review_button;
use crate::ui::widgets::{button, dialog, with_icons};

pub fn result(page: &'static Page) -> El {
    let (driver, was_open) = (page.driver, Cell::new(false));
    let open = move || {
        let open = page.choice() == Some(Choice::Again)
            && !page.result_put_aside.get()
            && driver.interruption.read().is_none()
            // It waits for any other dialog to close.
            && (was_open.get() || (driver.your_turn() && !driver.club.is_paused()));
        was_open.set(open);
        open
    };
    when(open, move || {
        let view = driver.view(View::clone);
        view.outcome().map_or_else(nothing, |outcome| result_dialog(page, &view, outcome))
    })
}

fn result_dialog(page: &'static Page, view: &View, outcome: &Outcome) -> El {
    let put_aside = move || page.result_put_aside.set(true);
    let title = words::result_title(outcome);
    let note = |selector: &'static str, text: Option<String>| {
        text.map_or_else(nothing, |text| el(selector).text(&text))
    };
    let head = el(".result-head")
        .child(el("p.eyebrow").text("HAND COMPLETE"))
        .child(el("h2").text(&title))
        .child(el("p.dialog-text").text(&words::result_summary(outcome, view)))
        .child(with_icons(el("p.flourish[aria-hidden=true]"), "✦"))
        .child(note("p.penalty", words::penalty_explanation(outcome, view)))
        .child(note("p.next-pot", words::next_pot(outcome, view)));
    let rows =
        el("ul.result-rows").children(Seat::all(view.seats.len()).map(|seat| row(view, outcome, seat)));
    let buttons = el(".dialog-buttons")
        .child(button("See the table", put_aside))
        .child(review_button(page.driver))
        .child(moves::button(page, Action::Again));
    dialog("result", &title, Some(Rc::new(put_aside)), group([head, rows, buttons]))
}

fn row(view: &View, outcome: &Outcome, seat: Seat) -> El {
    let at = view.at(seat);
    let won = outcome.winners.contains(&seat);
    let change = match outcome.paid_by(seat) {
        Some(paid) => format!("−${paid}"),
        None if won => format!("+${}", outcome.share),
        None if outcome.tied.contains(&seat) => "tied".into(),
        None => String::new(),
    };
    let tricks = match at.stance {
        Stance::Staying if outcome.contested => count(at.tricks, "trick"),
        Stance::Staying => "stayed".into(),
        _ => "folded".into(),
    };
    let bourred = outcome.paid_by(seat).is_some();
    el("li")
        .class_if("winner", won)
        .class_if("folded", at.stance == Stance::Folded)
        .class_if("bourred", bourred)
        .child(el("span.result-name").text(&name(seat)))
        .child(if bourred { el("span.bourre-label").text("BOURRÉ") } else { nothing() })
        .child(el("span.result-tricks").text(&tricks))
        .child(el("span.result-change").text(&change))
}

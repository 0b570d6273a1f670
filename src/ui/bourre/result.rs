//! The dialog that ends a hand.

use leptos::prelude::*;

use super::moves::{self, Action};
use super::{Page, words};
use crate::engine::Seat;
use crate::engine::bourre::{Choice, Outcome, Stance, View};
use crate::ui::live::{nothing, when};
use crate::ui::names::{count, name};
use crate::ui::widgets::{Answer, dialog, text_with_icons};

pub fn result(page: Page) -> AnyView {
    let driver = page.driver;
    let open = Memo::new(move |was_open: Option<&bool>| {
        page.choice.get() == Some(Choice::Again)
            && driver.your_turn.get()
            && !page.result_put_aside.get()
            && driver.interruption.read().is_none()
            // It waits for any other dialog to close.
            && (was_open == Some(&true) || !driver.club.is_paused())
    });
    when(
        move || open.get(),
        move || {
            let view = driver.frame.get().view;
            view.outcome().map_or_else(nothing, |outcome| result_dialog(page, &view, outcome))
        },
    )
}

fn result_dialog(page: Page, view: &View, outcome: &Outcome) -> AnyView {
    let put_aside = move || page.result_put_aside.set(true);
    let title = words::result_title(outcome);
    let content = view! {
        <div class="result-head">
            <p class="eyebrow">"HAND COMPLETE"</p>
            <h2>{title.clone()}</h2>
            <p class="dialog-text">{words::result_summary(outcome, view)}</p>
            <p class="flourish" aria-hidden="true">{text_with_icons("✦")}</p>
            {words::penalty_explanation(outcome, view).map(|text| view! { <p class="penalty">{text}</p> })}
            {words::next_pot(outcome, view).map(|text| view! { <p class="next-pot">{text}</p> })}
        </div>
        <ul class="result-rows">{Seat::all(view.seats.len()).map(|seat| row(view, outcome, seat)).collect_view()}</ul>
        <div class="dialog-buttons">
            {Answer::new("See the table", put_aside).button(false)}
            {moves::button(page, Action::Again)}
        </div>
    };
    dialog("result", title, Some(Callback::new(move |()| put_aside())), content.into_any())
}

fn row(view: &View, outcome: &Outcome, seat: Seat) -> AnyView {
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
    view! {
        <li class:winner=won class:folded=at.stance == Stance::Folded class:bourred=outcome.paid_by(seat).is_some()>
            <span class="result-name">{name(seat)}</span>
            {outcome.paid_by(seat).is_some().then(|| view! { <span class="bourre-label">"BOURRÉ"</span> })}
            <span class="result-tricks">{tricks}</span>
            <span class="result-change">{change}</span>
        </li>
    }
    .into_any()
}

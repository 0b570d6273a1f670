//! The "Your move" panel.

use std::rc::Rc;

use leptos::prelude::*;

use super::questions::change_setup;
use super::{Page, words};
use crate::engine::bourre::{Choice, Move, Phase, Stance};
use crate::ui::dom::{El, el, group, redrawn, when};
use crate::ui::names::YOU;
use crate::ui::widgets::MoveButton;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Deal,
    /// Deal, when you skip the ante.
    DealFree,
    Stay,
    Fold,
    Exchange,
    Again,
    Rebuy,
    Skip,
    ShowResult,
    FreshTable,
}

pub fn your_move(page: &'static Page) -> El {
    let &Page { driver, coach, selected, .. } = page;
    // Advice on an exchange stands only while its cards are the ones picked.
    let hint = move || {
        coach
            .hint()
            .filter(|hint| !matches!(hint.choice, Move::Exchange(discards) if discards != selected.get()))
    };
    let prompt = move || {
        hint()
            .map_or_else(|| driver.view(|view| words::prompt(view, selected.get().len())), |hint| hint.reason)
    };
    let prepare = move |choice: &Move| {
        if let Move::Exchange(discards) = *choice {
            selected.set(discards);
        }
    };
    let in_play = move || {
        driver.view(|view| matches!(view.phase, Phase::InHand(_)) && view.at(YOU).stance != Stance::Folded)
    };
    let buttons = move || group(offered(page).iter().map(|&action| button(page, action)));
    el("section.panel.your-move[aria-labelledby=your-move]")
        .child(el("h2[id=your-move]").text("Your move"))
        .child(
            el("p.prompt[tabindex=-1][data-focus-rest]")
                .class_while("hinted", move || hint().is_some())
                .says_with_icons(prompt),
        )
        .child(
            el(".moves")
                .child(redrawn(move || offered(page), buttons))
                .child(when(in_play, move || coach.button(prepare))),
        )
}

fn offered(page: &'static Page) -> &'static [Action] {
    match page.choice() {
        Some(Choice::Deal) if page.driver.view(|view| view.at(YOU).skips_next_ante) => &[Action::DealFree],
        Some(Choice::Deal) => &[Action::Deal],
        Some(Choice::Rebuy) if page.driver.club.visit().is_some() => &[Action::Rebuy],
        Some(Choice::Rebuy) => &[Action::Rebuy, Action::FreshTable],
        Some(Choice::StayOrFold { must_stay: true, .. }) => &[Action::Stay],
        Some(Choice::StayOrFold { .. }) => &[Action::Stay, Action::Fold],
        Some(Choice::Exchange) => &[Action::Exchange],
        Some(Choice::Again) if page.result_put_aside.get() => &[Action::Again, Action::ShowResult],
        None if page.driver.view(|view| view.at(YOU).stance == Stance::Folded) => &[Action::Skip],
        _ => &[],
    }
}

pub fn button(page: &'static Page, action: Action) -> El {
    let driver = page.driver;
    let rebuy = format!("Rebuy ${}", page.rules().starting_stack());
    let (label, hook, keys, primary) = match action {
        Action::DealFree => ("Deal", "deal", "D Enter Space", true),
        Action::Deal => ("Ante & deal", "deal", "D Enter Space", true),
        Action::Stay => ("Stay in", "stay", "S", true),
        Action::Fold => ("Fold", "fold", "F", false),
        Action::Exchange => ("Exchange selected", "exchange", "E", true),
        Action::Again if driver.is_over() => ("Finish", "again", "D", true),
        Action::Again => ("Deal again", "again", "D", true),
        Action::Rebuy => (rebuy.as_str(), "rebuy", "B", true),
        Action::Skip => ("Skip to result", "", "K", true),
        Action::ShowResult => ("Show result", "", "V", false),
        Action::FreshTable => ("Fresh table", "", "T", false),
    };
    let choice = move || match action {
        Action::Deal | Action::DealFree => Some(Move::Deal),
        Action::Stay => Some(Move::Stay),
        Action::Fold => Some(Move::Fold),
        Action::Exchange => Some(Move::Exchange(page.selected.get())),
        Action::Again => Some(Move::Again),
        Action::Rebuy => Some(Move::Rebuy),
        Action::Skip | Action::ShowResult | Action::FreshTable => None,
    };
    let press = move || match (choice(), action) {
        (Some(choice), _) => driver.submit(choice),
        (_, Action::Skip) => driver.skip(),
        (_, Action::ShowResult) => page.result_put_aside.set(false),
        _ => change_setup(page, &|_| {}),
    };
    let enabled = move || if action == Action::Skip { !driver.locked.get() } else { driver.your_turn() };
    MoveButton { hook, keys, primary }
        .draw(Rc::new(enabled), Box::new(press))
        .text(label)
        .class_while("advised", move || page.coach.advises(|advised| Some(advised) == choice()))
}

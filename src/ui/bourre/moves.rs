//! The "Your move" panel.

use leptos::prelude::*;

use super::questions::change_setup;
use super::{Page, words};
use crate::engine::bourre::{Choice, Move, Stance};
use crate::table::Table;
use crate::ui::live::{live, rows};
use crate::ui::names::YOU;
use crate::ui::widgets::{MoveButton, text_with_icons};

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

pub fn your_move(page: Page) -> AnyView {
    let driver = page.driver;
    view! {
        <section class="panel your-move" aria-labelledby="your-move">
            <h2 id="your-move">"Your move"</h2>
            <p class="prompt" tabindex="-1" data-focus-rest>
                {live(move || text_with_icons(&driver.view(|view| words::prompt(view, page.selected.get().len()))))}
            </p>
            <div class="moves">
                {rows(move || offered(page).to_vec(), |&action| action as u32, move |action| button(page, action))}
            </div>
        </section>
    }
    .into_any()
}

fn offered(page: Page) -> &'static [Action] {
    match page.choice.get() {
        Some(Choice::Deal) if page.driver.view(|view| view.at(YOU).skips_next_ante) => &[Action::DealFree],
        Some(Choice::Deal) => &[Action::Deal],
        Some(Choice::Rebuy) => &[Action::Rebuy, Action::FreshTable],
        Some(Choice::StayOrFold { must_stay: true, .. }) => &[Action::Stay],
        Some(Choice::StayOrFold { .. }) => &[Action::Stay, Action::Fold],
        Some(Choice::Exchange) => &[Action::Exchange],
        Some(Choice::Again) if page.result_put_aside.get() => &[Action::Again, Action::ShowResult],
        None if page.driver.view(|view| view.at(YOU).stance == Stance::Folded) => &[Action::Skip],
        _ => &[],
    }
}

pub fn button(page: Page, action: Action) -> AnyView {
    let driver = page.driver;
    let (label, hook, keys, primary) = match action {
        Action::DealFree => ("Deal".into(), Some("deal"), "D Enter Space", true),
        Action::Deal => ("Ante & deal".into(), Some("deal"), "D Enter Space", true),
        Action::Stay => ("Stay in".into(), Some("stay"), "S", true),
        Action::Fold => ("Fold".into(), Some("fold"), "F", false),
        Action::Exchange => ("Exchange selected".into(), Some("exchange"), "E", true),
        Action::Again => ("Deal again".into(), Some("again"), "D", true),
        Action::Rebuy => (format!("Rebuy ${}", page.rules.get().starting_stack()), Some("rebuy"), "B", true),
        Action::Skip => ("Skip to result".into(), None, "K", true),
        Action::ShowResult => ("Show result".into(), None, "V", false),
        Action::FreshTable => ("Fresh table".into(), None, "T", false),
    };
    let press = move |()| match action {
        Action::Deal | Action::DealFree => driver.submit(Move::Deal),
        Action::Stay => driver.submit(Move::Stay),
        Action::Fold => driver.submit(Move::Fold),
        Action::Exchange => driver.submit(Move::Exchange(page.selected.get_untracked())),
        Action::Again => driver.submit(Move::Again),
        Action::Rebuy => driver.submit(Move::Rebuy),
        Action::Skip => driver.act(Table::run),
        Action::ShowResult => page.result_put_aside.set(false),
        Action::FreshTable => change_setup(page, |_| {}),
    };
    let enabled =
        Signal::derive(
            move || if action == Action::Skip { !driver.locked.get() } else { driver.your_turn.get() },
        );
    MoveButton { label: Signal::<String>::stored(label), hook, keys, primary }
        .view(enabled, Callback::new(press))
}

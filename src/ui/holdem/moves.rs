//! The panel of moves: what is legal now, and between hands the results.

use leptos::prelude::*;

use super::{Page, sizing, words};
use crate::engine::holdem::{Choice, Move, Options, Status, View};
use crate::table::{Speed, Table};
use crate::ui::live::{live, nothing, redrawn, rows, when};
use crate::ui::names::YOU;
use crate::ui::widgets::{Answer, MoveButton, question, switch};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Deal,
    Fold,
    Check,
    Call,
    Raise,
    Rebuy,
    Again,
    Skip,
    FreshTable,
}

pub fn your_move(page: Page) -> AnyView {
    let driver = page.driver;
    let wrong_amount = move || sizing::amount(page).err().filter(|advice| !advice.is_empty());
    // Each decision starts from the smallest raise, even one that looks like the last.
    let decision = move || page.options().map(|options| (driver.frame.read().seq, options));
    let sizing = move |decision: Option<(u32, Options)>| match decision {
        Some((_, options @ Options { raise: Ok((least, most)), .. })) if least < most => {
            sizing::sizing(page, options, (least, most))
        }
        _ => nothing(),
    };
    let introduction = when(
        move || driver.view(|view| view.hand_number == 0),
        move || {
            view! { <p class="introduction">{live(move || driver.view(words::introduction))}</p> }.into_any()
        },
    );
    view! {
        <section class="panel holdem-moves" aria-label="Your move">
            <div class="holdem-status">
                <p class="hand-name">{live(move || driver.view(words::your_hand))}</p>
                <p class="prompt" id="holdem-prompt" class:wrong=live(move || wrong_amount().is_some()) tabindex="-1" data-focus-rest>
                    {live(move || wrong_amount().unwrap_or_else(|| driver.view(words::prompt)))}
                </p>
            </div>
            <div class="holdem-choices">{redrawn(decision, sizing)}{pre_action(page)}{awards(page)}{introduction}</div>
            <div class="moves">{rows(move || offered(page), |&action| action as u32, move |action| button(page, action))}</div>
        </section>
    }
    .into_any()
}

fn awards(page: Page) -> AnyView {
    let lines = page.driver.watch(|view| view.awards.iter().rev().map(words::award).collect::<Vec<_>>());
    let list = move |lines: Vec<String>| {
        if lines.is_empty() {
            return nothing();
        }
        let items = lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
        view! { <ol class="log awards" tabindex="0" aria-label="Pots">{items}</ol> }.into_any()
    };
    redrawn(move || lines.get(), list)
}

/// It stands clear of the move buttons, so that a late tap on it cannot land on one.
fn pre_action(page: Page) -> AnyView {
    let Page { driver, check_or_fold: armed, .. } = page;
    // It is a choice about these cards, so a new street or hand clears it.
    let street = driver.watch(|view| (view.hand_number, view.board.len(), view.in_hand));
    Effect::new(move |last_street: Option<_>| {
        if last_street != Some(street.get()) {
            armed.set(false);
        }
        if let Some(options) = page.options().filter(|_| driver.your_turn.get() && armed.get_untracked()) {
            armed.set(false);
            untrack(|| driver.submit(if options.call.is_zero() { Move::CheckOrCall } else { Move::Fold }));
        }
        street.get()
    });
    let waiting = |view: &View| {
        view.in_hand && !view.betting_over && view.choice.is_none() && view.at(YOU).status == Status::Active
    };
    let toggle = Callback::new(move |()| armed.update(|armed| *armed = !*armed));
    when(move || driver.view(waiting), move || switch("Check/Fold", "X", armed.into(), toggle))
}

fn offered(page: Page) -> Vec<Action> {
    match page.choice.get() {
        Some(Choice::Deal) => vec![Action::Deal],
        Some(Choice::Rebuy) => vec![Action::FreshTable, Action::Rebuy],
        Some(Choice::Again) => vec![Action::Again],
        Some(Choice::Bet(options)) => {
            // Folding when a check is free only ever loses.
            let answers =
                if options.call.is_zero() { &[Action::Check][..] } else { &[Action::Fold, Action::Call] };
            answers.iter().copied().chain(options.raise.is_ok().then_some(Action::Raise)).collect()
        }
        _ if page
            .driver
            .view(|view| view.in_hand && (view.betting_over || view.at(YOU).status != Status::Active)) =>
        {
            vec![Action::Skip]
        }
        _ => Vec::new(),
    }
}

fn label(page: Page, action: Action) -> String {
    match (action, page.options()) {
        (Action::Deal, _) => {
            page.driver.view(|view| if view.hand_number == 0 { "Deal" } else { "Next hand" }).into()
        }
        (Action::Call, Some(options)) => format!("Call {}", options.call),
        (Action::Raise, Some(options)) => match (sizing::amount(page), options.to_match.is_zero()) {
            (Ok(amount), true) => format!("Bet {amount}"),
            (Ok(amount), false) => format!("Raise to {amount}"),
            (Err(_), true) => "Bet".into(),
            (Err(_), false) => "Raise".into(),
        },
        (Action::Call | Action::Raise, None) => String::new(),
        (Action::Fold, _) => "Fold".into(),
        (Action::Check, _) => "Check".into(),
        (Action::Rebuy, _) => format!("Rebuy {}", page.driver.view(|view| view.config.starting_stack)),
        (Action::Again, _) => "New Sit & Go".into(),
        (Action::Skip, _) => "Skip to result".into(),
        (Action::FreshTable, _) => "Fresh table".into(),
    }
}

fn button(page: Page, action: Action) -> AnyView {
    let driver = page.driver;
    let (hook, keys, primary) = match action {
        Action::Deal => (Some("deal"), "D Enter Space", true),
        Action::Fold => (Some("fold"), "F", false),
        Action::Check => (Some("check"), "C", true),
        Action::Call => (Some("call"), "C", true),
        Action::Raise => (Some("raise"), "R", false),
        Action::Rebuy => (Some("rebuy"), "B", true),
        Action::Again => (Some("again"), "D", true),
        Action::Skip => (None, "K", false),
        Action::FreshTable => (None, "N", false),
    };
    let enabled = move || if action == Action::Skip { !driver.locked.get() } else { driver.your_turn.get() };
    MoveButton { label: Signal::derive(move || label(page, action)), hook, keys, primary }
        .view(Signal::derive(enabled), Callback::new(move |()| untrack(|| press(page, action))))
}

pub fn press(page: Page, action: Action) {
    let driver = page.driver;
    let you = driver.view(|view| view.at(YOU));
    let commit = |choice: Move, all_in: bool| {
        if all_in && driver.club.speed() != Speed::Instant {
            page.confirming.set(Some(choice));
        } else {
            driver.submit(choice);
        }
    };
    match action {
        Action::Deal => driver.submit(Move::Deal),
        Action::Fold => driver.submit(Move::Fold),
        Action::Check | Action::Call => {
            commit(Move::CheckOrCall, page.options().is_some_and(|options| options.call == you.purse.chips));
        }
        Action::Raise => match sizing::amount(page) {
            Ok(amount) => commit(Move::RaiseTo(amount), amount == you.bet + you.purse.chips),
            Err(advice) => driver.story.remark(advice),
        },
        Action::Rebuy => driver.submit(Move::Rebuy),
        Action::Again => driver.submit(Move::Again),
        Action::Skip => driver.act(Table::run),
        Action::FreshTable => page.setup_open.set(true),
    }
}

pub fn all_in_question(page: Page) -> AnyView {
    let Page { driver, confirming, .. } = page;
    // The question was about one frame.
    Effect::new(move |_| {
        driver.frame.track();
        confirming.set(None);
    });
    let ask = move |choice: Move| {
        let go = Answer::new("Go all-in", move || {
            confirming.set(None);
            driver.submit(choice);
        });
        let text = format!("This puts in your last {} chips.", driver.view(|view| view.at(YOU).purse.chips));
        question("Go all-in?", text, Answer::new("Go back", move || confirming.set(None)), Some(go))
    };
    redrawn(move || confirming.get(), move |choice| choice.map_or_else(nothing, ask))
}

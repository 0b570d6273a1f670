//! The panel of moves: what is legal now, and between hands the results.

use std::rc::Rc;

use leptos::prelude::*;

use super::{Page, hints, sizing, words};
use crate::engine::Chips;
use crate::engine::holdem::{Choice, Move, Options, Status, View};
use crate::table::Speed;
use crate::ui::dom::{El, effect, el, group, nothing, redrawn, when};
use crate::ui::names::YOU;
use crate::ui::replay::review_button;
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

pub fn your_move(page: &'static Page) -> El {
    let driver = page.driver;
    // Each decision starts from the smallest raise, even one that looks like the last.
    let decision = move || page.options().map(|_| driver.seq());
    let sizing = move || match page.options() {
        Some(options @ Options { raise: Ok((least, most)), .. }) if least < most => {
            sizing::sizing(page, options, (least, most))
        }
        _ => nothing(),
    };
    let introduction = when(
        move || driver.view(|view| view.hand_number == 0),
        move || el("p.introduction").says(move || driver.view(words::introduction)),
    );
    let buttons = move || group(offered(page).iter().map(|&action| button(page, action)));
    el("section.panel.holdem-moves[aria-label=Your move]")
        .child(status(page))
        .child(el(".holdem-choices").children([
            redrawn(decision, sizing),
            pre_action(page),
            awards(page),
            introduction,
        ]))
        .child(el(".moves").child(redrawn(move || offered(page), buttons)))
}

/// The hand's name, the prompt and the odds; or a hint in their place.
fn status(page: &'static Page) -> El {
    let &Page { driver, coach, .. } = page;
    let wrong_amount = move || sizing::amount(page).err().filter(|advice| !advice.is_empty());
    let hint = move || coach.hint().filter(|_| wrong_amount().is_none());
    let prompt =
        move || wrong_amount().or_else(|| Some(hint()?.reason)).unwrap_or_else(|| driver.view(words::prompt));
    let prepare = move |choice: &Move| {
        if let Move::RaiseTo(amount) = choice {
            page.typed.set(amount.0.to_string());
        }
    };
    let in_play = move || {
        driver.view(|view| view.in_hand && !view.betting_over && view.at(YOU).status == Status::Active)
    };
    let can_review =
        move || driver.view(|view| !view.in_hand && !view.awards.is_empty() && view.choice.is_some());
    let words = el(".holdem-words")
        .class_while("hinted", move || hint().is_some())
        .child(el("p.hand-name").says(move || driver.view(words::your_hand)))
        .child(
            el("p.prompt[id=holdem-prompt][tabindex=-1][data-focus-rest]")
                .class_while("wrong", move || wrong_amount().is_some())
                .says(prompt),
        )
        .child(hints::readout(driver.scene));
    el(".holdem-status")
        .child(words)
        .child(when(in_play, move || coach.button(prepare)))
        .child(when(can_review, move || review_button(driver).class("hint")))
}

fn awards(page: &'static Page) -> El {
    let awards =
        move || page.driver.view(|view| view.awards.iter().rev().map(words::award).collect::<Vec<_>>());
    redrawn(awards, move || match &awards()[..] {
        [] => nothing(),
        lines => el("ol.log.awards[tabindex=0][aria-label=Pots]")
            .children(lines.iter().map(|line| el("li").text(line))),
    })
}

/// It stands clear of the move buttons, so that a late tap on it cannot land on one.
fn pre_action(page: &'static Page) -> El {
    let &Page { driver, check_or_fold: armed, .. } = page;
    let mut last_street = None;
    effect(move || {
        // It is a choice about these cards, so a new street or hand clears it.
        let street = driver.view(|view| (view.hand_number, view.board.len(), view.in_hand));
        if last_street.replace(street) != Some(street) {
            armed.set(false);
        }
        if let Some(options) = page.options().filter(|_| driver.your_turn() && untrack(|| armed.get())) {
            armed.set(false);
            untrack(|| driver.submit(if options.call.is_zero() { Move::CheckOrCall } else { Move::Fold }));
        }
    });
    let waiting = |view: &View| {
        view.in_hand && !view.betting_over && view.choice.is_none() && view.at(YOU).status == Status::Active
    };
    when(
        move || driver.view(waiting),
        move || switch("Check/Fold", "X", move || armed.get(), move || armed.set(!armed.get())),
    )
}

fn offered(page: &'static Page) -> Vec<Action> {
    match page.choice() {
        Some(Choice::Deal) => vec![Action::Deal],
        Some(_) if page.driver.is_over() => vec![Action::Deal],
        Some(Choice::Rebuy) if page.driver.club.visit().is_some() => vec![Action::Rebuy],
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

fn label(page: &'static Page, action: Action) -> String {
    match (action, page.options()) {
        (Action::Deal, _) if page.driver.is_over() => "Finish".into(),
        (Action::Deal, _) => {
            page.driver.view(|view| if view.hand_number == 0 { "Deal" } else { "Next hand" }).into()
        }
        (Action::Call, Some(options)) => format!("Call {}", options.call),
        (Action::Raise, Some(options)) => match (sizing::amount(page), options.to_match.is_zero()) {
            (Ok(amount), _) if is_all_in(page, amount) => format!("All-in {amount}"),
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

fn is_all_in(page: &'static Page, raise_to: Chips) -> bool {
    let you = page.driver.view(|view| view.at(YOU));
    raise_to == you.bet + you.purse.chips
}

fn button(page: &'static Page, action: Action) -> El {
    let driver = page.driver;
    let (hook, keys, primary) = match action {
        Action::Deal => ("deal", "D Enter Space", true),
        Action::Fold => ("fold", "F", false),
        Action::Check => ("check", "C", true),
        Action::Call => ("call", "C", true),
        Action::Raise => ("raise", "R", false),
        Action::Rebuy => ("rebuy", "B", true),
        Action::Again => ("again", "D", true),
        Action::Skip => ("", "K", false),
        Action::FreshTable => ("", "N", false),
    };
    let enabled = move || if action == Action::Skip { !driver.locked.get() } else { driver.your_turn() };
    let is_this = move |advised: Move| match advised {
        Move::Fold => action == Action::Fold,
        Move::RaiseTo(_) => action == Action::Raise,
        _ => matches!(action, Action::Check | Action::Call),
    };
    MoveButton { hook, keys, primary }
        .draw(Rc::new(enabled), Box::new(move || press(page, action)))
        .says(move || label(page, action))
        .class_while("advised", move || page.coach.advises(is_this))
}

pub fn press(page: &'static Page, action: Action) {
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
            Ok(amount) => commit(Move::RaiseTo(amount), is_all_in(page, amount)),
            Err(advice) => driver.story.remark(advice),
        },
        Action::Rebuy => driver.submit(Move::Rebuy),
        Action::Again => driver.submit(Move::Again),
        Action::Skip => driver.skip(),
        Action::FreshTable => page.setup_open.set(true),
    }
}

pub fn all_in_question(page: &'static Page) -> El {
    let &Page { driver, confirming, .. } = page;
    // The question was about one frame.
    effect(move || {
        driver.frame.track();
        confirming.set(None);
    });
    let ask = move |choice: Move| {
        let go = Answer::new("Go all-in", move || {
            confirming.set(None);
            driver.submit(choice);
        });
        let text = format!("This puts in your last {} chips.", driver.view(|view| view.at(YOU).purse.chips));
        question("Go all-in?", &text, Answer::new("Go back", move || confirming.set(None)), Some(go))
    };
    redrawn(move || confirming.get(), move || confirming.get().map_or_else(nothing, ask))
}

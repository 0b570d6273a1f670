//! The sidebars' rules and scoreboard.

use super::questions::{change_setup, setup};
use super::{Page, Scene, words};
use crate::engine::bourre::{Rules, Stance};
use crate::engine::{Chips, Level, Seat};
use crate::ui::dom::{El, el, nothing, numbered, redrawn, when};
use crate::ui::names::{abridged, levels, name};
use crate::ui::widgets::dropdown;

fn rule_list(rules: Rules) -> El {
    let ante = format!("Ante ${} before every deal", rules.ante);
    let cap = rules.cap().map(|cap| format!(", up to ${cap}")).unwrap_or_default();
    let bourre = format!("Zero tricks = Bourré: match the pot{cap}");
    let lines: &[&str] = if rules.is_traditional() {
        &[
            &ante,
            "Dealer’s last card turns up trump; on an ace the dealer stays",
            "Stay in or fold, then exchange up to five cards",
            "Follow suit, else trump; beat the winning card if able",
            "With a cinch, play your top trump",
            "A tie carries the pot; a tie or a bourré skips the next ante",
            &bourre,
        ]
    } else {
        &[
            &ante,
            "Dealer’s last card turns up trump",
            "Stay in or fold before the exchange",
            "Exchange up to four cards",
            "Follow suit when able",
            "Zero tricks = Bourré",
        ]
    };
    el("ul.rules").children(lines.iter().map(|line| el("li").text(line)))
}

pub fn rules(page: &'static Page) -> El {
    el("section.panel")
        .child(el("h2").text("Table rules"))
        .child(redrawn(move || page.rules(), move || rule_list(page.rules())))
        .child(if page.driver.club.visit().is_none() { options(page) } else { nothing() })
}

fn options(page: &'static Page) -> El {
    let sets =
        [Rules::CLUB, Rules::TRADITIONAL].map(|rules| (rules.slug().into(), words::rule_set(rules).into()));
    let choose_set = move |slug: &str| {
        change_setup(page, &|setup| setup.rules = Rules::from_slug(slug).unwrap_or(setup.rules))
    };
    let choose_level = move |slug: &str| {
        change_setup(page, &|setup| setup.opponents = Level::from_slug(slug).unwrap_or_default())
    };
    let cap = move || {
        let caps = vec![
            (Rules::USUAL_CAP.0.to_string(), format!("${}", Rules::USUAL_CAP)),
            ("none".into(), "No cap".into()),
        ];
        let shown = move || setup(page).rules.cap().map_or("none".into(), |cap| cap.0.to_string());
        let choose = move |cap: &str| {
            change_setup(page, &|setup| setup.rules = Rules::traditional(Chips::from_typed(cap)))
        };
        dropdown("Penalty cap", caps, Box::new(shown), Box::new(choose))
    };
    el(".rule-options")
        .child(dropdown(
            "Rule set",
            sets.into(),
            Box::new(move || setup(page).rules.slug().into()),
            Box::new(choose_set),
        ))
        .child(when(move || page.rules().is_traditional(), cap))
        .child(dropdown(
            "Opponents",
            levels(),
            Box::new(move || setup(page).opponents.slug().into()),
            Box::new(choose_level),
        ))
}

pub fn scoreboard(scene: &'static Scene) -> El {
    let row = move |seat: u32| {
        let seat = Seat(seat as u8);
        let at = move || scene.view(|view| view.at(seat));
        el("tr")
            .class_while("active", move || scene.view(|view| view.to_act == Some(seat)))
            .class_while("folded", move || at().stance == Stance::Folded)
            .child(el("th[scope=row]").child(el("span.seat-dot")).text(&name(seat)))
            .child(el("td").says(move || at().tricks.to_string()))
            .child(el("td").says(move || format!("${}", abridged(at().purse.chips, 5))))
    };
    let head = el("tr").children(["Seat", "Tricks", "Chips"].map(|column| el("th[scope=col]").text(column)));
    let rows = numbered(move || scene.view(|view| view.seats.len()), row);
    el("section.panel.scoreboard")
        .child(el("h2").text("Players"))
        .child(el("table").child(el("thead").child(head)).child(el("tbody").child(rows)))
}

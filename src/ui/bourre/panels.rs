//! The sidebars' rules and scoreboard.

use leptos::prelude::*;

use super::questions::{change_setup, setup};
use super::{Page, words};
use crate::engine::bourre::{Rules, Stance};
use crate::engine::{Chips, Seat};
use crate::ui::live::{live, redrawn, rows, when};
use crate::ui::names::name;
use crate::ui::widgets::dropdown;

fn rule_list(rules: Rules) -> AnyView {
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
    let items = lines.iter().map(|&line| view! { <li>{line.to_owned()}</li> });
    view! { <ul class="rules">{items.collect_view()}</ul> }.into_any()
}

pub fn rules(page: Page) -> AnyView {
    let sets =
        [Rules::CLUB, Rules::TRADITIONAL].map(|rules| (rules.slug().into(), words::rule_set(rules).into()));
    let choose_set = move |slug: String| {
        change_setup(page, |setup| setup.rules = Rules::from_slug(&slug).unwrap_or(setup.rules))
    };
    let cap = move || {
        let caps = vec![
            (Rules::USUAL_CAP.0.to_string(), format!("${}", Rules::USUAL_CAP)),
            ("none".into(), "No cap".into()),
        ];
        let shown = move || setup(page).rules.cap().map_or("none".into(), |cap| cap.0.to_string());
        let choose = move |cap: String| {
            change_setup(page, |setup| setup.rules = Rules::traditional(Chips::from_typed(&cap)))
        };
        dropdown("Penalty cap", caps, Signal::derive(shown), Callback::new(choose))
    };
    view! {
        <section class="panel">
            <h2>"Table rules"</h2>
            {redrawn(move || page.rules.get(), rule_list)}
            <div class="rule-options">
                {dropdown("Rule set", sets.into(), Signal::derive(move || setup(page).rules.slug().into()), Callback::new(choose_set))}
                {when(move || page.rules.get().is_traditional(), cap)}
            </div>
        </section>
    }
    .into_any()
}

pub fn scoreboard(page: Page) -> AnyView {
    let driver = page.driver;
    let row = move |seat: Seat| {
        let at = driver.watch(move |view| view.at(seat));
        view! {
            <tr
                class:active=live(move || driver.view(|view| view.to_act == Some(seat)))
                class:folded=live(move || at.get().stance == Stance::Folded)
            >
                <th scope="row"><span class="seat-dot"></span>{name(seat)}</th>
                <td>{live(move || at.get().tricks.to_string())}</td>
                <td>{live(move || format!("${}", at.get().purse.chips))}</td>
            </tr>
        }
        .into_any()
    };
    view! {
        <section class="panel scoreboard">
            <h2>"Players"</h2>
            <table>
                <thead><tr><th scope="col">"Seat"</th><th scope="col">"Tricks"</th><th scope="col">"Chips"</th></tr></thead>
                <tbody>{rows(move || Seat::all(page.seats.get()).collect(), |seat| seat.0.into(), row)}</tbody>
            </table>
        </section>
    }
    .into_any()
}

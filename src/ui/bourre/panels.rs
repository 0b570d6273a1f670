//! The sidebars' rules and scoreboard.

use leptos::prelude::*;

use super::Page;
use crate::engine::Seat;
use crate::engine::bourre::{ANTE, Stance};
use crate::ui::live::{live, rows};
use crate::ui::names::name;

pub fn rules() -> AnyView {
    let ante = format!("Ante ${ANTE} before every deal");
    let rules = [
        ante.as_str(),
        "Dealer’s last card turns up trump",
        "Stay in or fold before the exchange",
        "Exchange up to four cards",
        "Follow suit when able",
        "Zero tricks = Bourré",
    ];
    view! {
        <section class="panel">
            <h2>"Table rules"</h2>
            <ul class="rules">{rules.map(|rule| view! { <li>{rule.to_owned()}</li> }).into_iter().collect_view()}</ul>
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

//! The Bayou Bourré table.

mod choreography;
mod felt;
mod guide;
mod hand;
mod header;
mod moves;
mod panels;
mod questions;
mod result;
mod seats;
mod words;

use leptos::prelude::*;

use super::club::Club;
use super::driver::{Driver, Presented};
use super::motion::Stage;
use super::story::Weight;
use super::table_page::{Hooks, table_page};
use super::widgets::{sheet, talk};
use crate::engine::CardSet;
use crate::engine::bourre::{Bourre, Choice, Rules, View};
use crate::platform::audio::Sound;
use crate::table::Frame;

/// The driver, and the little that the page remembers for itself.
#[derive(Clone, Copy)]
struct Page {
    driver: Driver<Bourre>,
    choice: Memo<Option<Choice>>,
    rules: Memo<Rules>,
    seats: Memo<usize>,
    /// The cards picked for the exchange.
    selected: RwSignal<CardSet>,
    result_put_aside: RwSignal<bool>,
    asking: RwSignal<Option<questions::Question>>,
    rules_open: RwSignal<bool>,
}

pub fn page(club: Club) -> AnyView {
    let driver = Driver::<Bourre>::open(club);
    let page = Page {
        driver,
        choice: driver.watch(|view| view.choice),
        rules: driver.watch(|view| view.rules),
        seats: driver.watch(|view| view.seats.len()),
        selected: RwSignal::default(),
        result_put_aside: RwSignal::default(),
        asking: RwSignal::default(),
        rules_open: RwSignal::default(),
    };
    // What was picked or put aside belongs to one frame.
    Effect::new(move |_| {
        driver.frame.track();
        page.selected.set(CardSet::EMPTY);
        page.result_put_aside.set(false);
    });
    let rules_and_talk = move || view! { {panels::rules(page)}{talk(driver.story)} }.into_any();
    let content = view! {
        <div class="room">
            {header::header(page)}
            {header::status_bar(page)}
            <div class="sidebar sidebar-left">{rules_and_talk()}</div>
            {felt::felt(page)}
            <div class="sidebar sidebar-right">{moves::your_move(page)}{panels::scoreboard(page)}</div>
        </div>
        {result::result(page)}
        {questions::questions(page)}
        {sheet("Rules and log", page.rules_open, rules_and_talk)}
    };
    table_page(driver, driver.watch(|view| Hooks { pot: view.pot, trump: view.trump() }), content.into_any())
}

impl Presented for Bourre {
    fn tell(frame: &Frame<Bourre>) -> Vec<(Weight, String)> {
        words::tell(frame)
    }

    fn prompt(view: &View) -> String {
        words::prompt(view, 0)
    }

    fn hold(frame: &Frame<Bourre>) -> u32 {
        choreography::hold(frame)
    }

    fn animate(frame: &Frame<Bourre>, stage: &Stage) {
        choreography::animate(frame, stage);
    }

    fn sound(frame: &Frame<Bourre>) -> Option<Sound> {
        choreography::sound(frame)
    }
}

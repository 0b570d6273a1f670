//! The Bayou Bourré table.

mod choreography;
mod felt;
mod guide;
mod hand;
mod header;
mod hints;
mod moves;
mod panels;
mod questions;
mod replay;
mod result;
mod seats;
mod words;

use leptos::prelude::*;

use super::club::Club;
use super::coach::Coach;
use super::dom::{El, effect, el, group, handle};
use super::driver::Driver;
use super::history::fingerprint_link;
use super::motion::Animator;
use super::scene::Presented;
use super::story::Weight;
use super::table_page::table_page;
use super::widgets::{sheet, talk};
use crate::engine::bourre::{Bourre, Choice, Rules, View};
use crate::engine::{CardSet, Chips, Suit};
use crate::platform::audio::Sound;
use crate::table::Frame;

type Scene = super::scene::Scene<Bourre>;

/// The driver, and the little that the page remembers for itself.
struct Page {
    driver: &'static Driver<Bourre>,
    coach: &'static Coach<Bourre>,
    /// The cards picked for the exchange.
    selected: RwSignal<CardSet>,
    result_put_aside: RwSignal<bool>,
    asking: RwSignal<Option<questions::Question>>,
    rules_open: RwSignal<bool>,
}

impl Page {
    fn choice(&'static self) -> Option<Choice> {
        self.driver.view(|view| view.choice)
    }

    fn rules(&'static self) -> Rules {
        self.driver.view(|view| view.rules)
    }
}

pub fn page(club: &'static Club) -> El {
    let driver = Driver::<Bourre>::open(club);
    let page = handle(Page {
        driver,
        coach: Coach::new(driver),
        selected: RwSignal::default(),
        result_put_aside: RwSignal::default(),
        asking: RwSignal::default(),
        rules_open: RwSignal::default(),
    });
    // What was picked or put aside belongs to one frame.
    effect(move || {
        driver.frame.track();
        page.selected.set(CardSet::EMPTY);
        page.result_put_aside.set(false);
    });
    let rules_and_talk = move || group([panels::rules(page), talk(driver.story, fingerprint_link(driver))]);
    let room = el(".room")
        .child(header::header(page))
        .child(header::status_bar(driver.scene))
        .child(el(".sidebar.sidebar-left").child(rules_and_talk()))
        .child(felt::felt(driver.scene, Box::new(move |card| hand::held_card(page, card))))
        .child(
            el(".sidebar.sidebar-right")
                .child(moves::your_move(page))
                .child(panels::scoreboard(driver.scene)),
        );
    let dialogs = [
        result::result(page),
        questions::questions(page),
        sheet("Rules and log", page.rules_open, rules_and_talk),
    ];
    table_page(driver, group([room]).children(dialogs))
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

    fn animate(frame: &Frame<Bourre>, animator: &Animator) {
        choreography::animate(frame, animator);
    }

    fn sound(frame: &Frame<Bourre>) -> Option<Sound> {
        choreography::sound(frame)
    }

    fn pot(view: &View) -> Chips {
        view.pot
    }

    fn trump(view: &View) -> Option<Suit> {
        view.trump()
    }
}

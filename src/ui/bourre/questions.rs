//! New deal and a fresh table, and the questions that come before them.

use leptos::prelude::*;

use super::{Page, words};
use crate::engine::Level;
use crate::engine::bourre::{Bourre, Phase, Rules, Stance};
use crate::ui::dom::{El, nothing, redrawn};
use crate::ui::driver::Driver;
use crate::ui::names::{YOU, capitalise};
use crate::ui::widgets::{Answer, question};

/// What a fresh table is made from.
#[derive(Clone, Copy, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub players: u8,
    pub opponents: Level,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    NewDeal,
    FreshTable(Setup),
}

/// What the table's dropdowns show: the setup being asked about, so that they go back on a no.
pub fn setup(page: &'static Page) -> Setup {
    match page.asking.get() {
        Some(Question::FreshTable(setup)) => setup,
        _ => page.driver.view(|view| Setup {
            rules: view.rules,
            players: view.seats.len() as u8,
            opponents: view.opponents,
        }),
    }
}

pub fn change_setup(page: &'static Page, change: &dyn Fn(&mut Setup)) {
    let mut setup = setup(page);
    change(&mut setup);
    setup.players = setup.rules.nearest_seats(setup.players);
    if page.driver.has_play() {
        page.rules_open.set(false);
        page.asking.set(Some(Question::FreshTable(setup)));
    } else {
        page.driver.replace(Bourre::new(setup.rules, setup.players, setup.opponents));
    }
}

pub fn new_deal(page: &'static Page) {
    match page.driver.view(|view| view.phase.clone()) {
        _ if page.driver.locked.get() => {}
        Phase::Shuffling | Phase::InHand(_) => page.asking.set(Some(Question::NewDeal)),
        Phase::Ready | Phase::Complete(_) => deal_anew(page.driver),
    }
}

fn deal_anew(driver: &'static Driver<Bourre>) {
    let in_mid_hand = driver.view(|view| view.outcome().is_none());
    let mut outcome = None;
    driver.act(|table| outcome = table.new_deal(YOU));
    match outcome.filter(|_| in_mid_hand) {
        Some(unseen) => driver.story.remark(words::last_hand(&unseen)),
        None if driver.view(|view| view.phase == Phase::Ready) => {
            driver.story.remark("You need chips to ante".into())
        }
        None => {}
    }
}

pub fn questions(page: &'static Page) -> El {
    let &Page { driver, asking, .. } = page;
    let ask = move |asked: Question| {
        let keep_playing = Answer::new("Keep playing", move || asking.set(None));
        match asked {
            Question::NewDeal => {
                let fate = match driver.view(|view| view.at(YOU).stance) {
                    Stance::Undecided if driver.view(|view| view.must_stay(YOU)) => {
                        "You turned an ace, so the computer plays your cards."
                    }
                    Stance::Undecided => "You fold, and your ante stays in the pot.",
                    Stance::Staying => "The computer plays your cards, and a bourré still counts.",
                    Stance::Folded => "The others play it out.",
                };
                let deal = Answer::new("Finish and deal", move || {
                    asking.set(None);
                    driver.hurry(true, &deal_anew);
                });
                let text = format!("This hand is finished and settled first. {fate}");
                question("Start a new deal?", &text, keep_playing, Some(deal))
            }
            Question::FreshTable(Setup { rules, players, opponents }) => {
                let start = Answer::new("Fresh table", move || {
                    asking.set(None);
                    driver.replace(Bourre::new(rules, players, opponents));
                });
                let text = format!(
                    "This game ends, and {players} players start again with ${} each, under {} rules, with {} opponents.",
                    rules.starting_stack(),
                    words::rule_set(rules),
                    capitalise(opponents.slug())
                );
                question("Start a fresh table?", &text, keep_playing, Some(start))
            }
        }
    };
    redrawn(move || asking.get(), move || asking.get().map_or_else(nothing, ask))
}

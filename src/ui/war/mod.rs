//! The Table War table.

mod chart;
mod choreography;
mod controls;
mod guide;
mod lanes;
mod words;

use leptos::prelude::*;

use super::club::Club;
use super::club_bar::club_bar;
use super::dom::{El, el, group, handle, nothing};
use super::driver::Driver;
use super::history::sheet_without_hands;
use super::motion::Animator;
use super::names::YOU;
use super::scene::Presented;
use super::story::Weight;
use super::table_page::table_page;
use super::widgets::{flight_layer, toast_strip};
use crate::engine::Seat;
use crate::engine::war::{Event, Length, View, War};
use crate::platform::audio::Sound;
use crate::table::{Frame, GameId};

const COMPUTER: Seat = Seat(1);

struct Page {
    driver: &'static Driver<War>,
    /// The length of the new game that the player is being asked about.
    asking: RwSignal<Option<Length>>,
}

pub fn page(club: &'static Club) -> El {
    let driver = Driver::<War>::open(club);
    let page = handle(Page { driver, asking: RwSignal::default() });
    let score = move |label: &str, hook: &str, count: fn(&View) -> usize| {
        el("")
            .child(el("dt").text(label))
            .child(el("dd").attr("data-count", hook).says(move || driver.view(count).to_string()))
    };
    let head = el("header.war-head")
        .child(el("h1").text("Table War"))
        .child(el("p.subtitle").text("Flip cards. Higher rank takes the pile. Ties go to war."))
        .child(club_bar(
            club,
            GameId::War,
            Box::new(guide::how_to_play),
            Box::new(move || sheet_without_hands(club)),
            nothing(),
        ))
        .child(controls::restart_button(page));
    let scores = el("dl.scores")
        .child(score("Computer Deck", "computer", |view| view.decks[COMPUTER.index()]))
        .child(score("Central Pile", "pile", |view| view.pile))
        .child(score("Your Deck", "you", |view| view.decks[YOU.index()]));
    let result = el(".result-box")
        .class_while("over", move || driver.view(View::is_over))
        .child(el("p").says_with_icons(move || driver.view(words::message)))
        .child(el("strong").says(move || driver.view(words::ending).unwrap_or_default()));
    let rule = "War rule: On a tie, each side places up to three cards face down, then one card face up. \
                Higher face-up card wins the whole pile.";
    let felt = el(".felt.war-felt").children([
        head,
        scores,
        chart::chart(page),
        lanes::lane(page, COMPUTER),
        lanes::pile(page),
        result,
        controls::deal_button(page),
        controls::options(page),
        lanes::lane(page, YOU),
        el("p.war-rule").text(rule),
        toast_strip(club, driver.story),
        flight_layer(),
    ]);
    table_page(driver, group([el(".war-table").child(felt), controls::question_dialog(page)]))
}

impl Presented for War {
    fn tell(frame: &Frame<War>) -> Vec<(Weight, String)> {
        let news =
            matches!(frame.event, Some(Event::Dealt | Event::Tied | Event::Collected(_) | Event::Drawn));
        news.then(|| (Weight::Quiet, words::message(&frame.view))).into_iter().collect()
    }

    fn prompt(view: &View) -> String {
        words::ending(view).unwrap_or_default()
    }

    fn hold(frame: &Frame<War>) -> u32 {
        choreography::hold(frame)
    }

    fn animate(frame: &Frame<War>, animator: &Animator) {
        choreography::animate(frame, animator);
    }

    fn sound(frame: &Frame<War>) -> Option<Sound> {
        choreography::sound(frame)
    }
}

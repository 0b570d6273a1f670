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
use super::driver::{Driver, Presented};
use super::motion::Stage;
use super::names::YOU;
use super::story::Weight;
use super::table_page::{Hooks, table_page};
use super::widgets::{flight_layer, text_with_icons, toast_strip};
use crate::engine::war::{Event, Length, View, War};
use crate::engine::{Chips, Seat};
use crate::platform::audio::Sound;
use crate::table::{Frame, GameId};
use crate::ui::live::{live, nothing};

const COMPUTER: Seat = Seat(1);

#[derive(Clone, Copy)]
struct Page {
    driver: Driver<War>,
    /// The length of the new game that the player is being asked about.
    asking: RwSignal<Option<Length>>,
}

pub fn page(club: Club) -> AnyView {
    let driver = Driver::<War>::open(club);
    let page = Page { driver, asking: RwSignal::default() };
    let score = move |label: &'static str, hook: &'static str, count: fn(&View) -> usize| {
        view! { <div><dt>{label}</dt><dd data-count=hook>{live(move || driver.view(count).to_string())}</dd></div> }
    };
    let message = driver.watch(words::message);
    let content = view! {
        <div class="war-table">
            <div class="felt war-felt">
                <header class="war-head">
                    <h1>"Table War"</h1>
                    <p class="subtitle">"Flip cards. Higher rank takes the pile. Ties go to war."</p>
                    {club_bar(club, GameId::War, guide::how_to_play, nothing())}
                    {controls::restart_button(page)}
                </header>
                <dl class="scores">
                    {score("Computer Deck", "computer", |view| view.decks[COMPUTER.index()])}
                    {score("Central Pile", "pile", |view| view.pile)}
                    {score("Your Deck", "you", |view| view.decks[YOU.index()])}
                </dl>
                {chart::chart(page)}
                {lanes::lane(page, COMPUTER)}
                {lanes::pile(page)}
                <div class="result-box" class:over=live(move || driver.view(View::is_over))>
                    <p>{live(move || text_with_icons(&message.read()))}</p>
                    <strong>{live(move || driver.view(words::ending).unwrap_or_default())}</strong>
                </div>
                {controls::deal_button(page)}
                {controls::options(page)}
                {lanes::lane(page, YOU)}
                <p class="war-rule">
                    "War rule: On a tie, each side places up to three cards face down, then one card face up. "
                    "Higher face-up card wins the whole pile."
                </p>
                {toast_strip(driver.story)}
                {flight_layer()}
            </div>
        </div>
        {controls::question_dialog(page)}
    };
    table_page(driver, driver.watch(|_| Hooks { pot: Chips::ZERO, trump: None }), content.into_any())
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

    fn animate(frame: &Frame<War>, stage: &Stage) {
        choreography::animate(frame, stage);
    }

    fn sound(frame: &Frame<War>) -> Option<Sound> {
        choreography::sound(frame)
    }
}

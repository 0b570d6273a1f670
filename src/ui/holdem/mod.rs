//! The Texas Hold'em table.

mod choreography;
mod felt;
mod guide;
mod hand_log;
mod moves;
mod seats;
mod setup;
mod sizing;
mod words;

use leptos::prelude::*;

use super::club::Club;
use super::club_bar::club_bar;
use super::driver::{Driver, Presented};
use super::motion::Stage;
use super::story::Weight;
use super::table_page::{Hooks, table_page};
use super::widgets::{Icon, icon_button, sheet, talk};
use crate::engine::holdem::{Choice, Holdem, Move, Options, View};
use crate::platform::audio::Sound;
use crate::table::{Frame, GameId};
use crate::ui::live::live;

/// The driver, and the little that the page remembers for itself.
#[derive(Clone, Copy)]
struct Page {
    driver: Driver<Holdem>,
    choice: Memo<Option<Choice>>,
    /// The raise as it stands in its field, which need not be a number.
    typed: RwSignal<String>,
    check_or_fold: RwSignal<bool>,
    /// The all-in that the player is being asked about.
    confirming: RwSignal<Option<Move>>,
    setup_open: RwSignal<bool>,
}

impl Page {
    fn options(self) -> Option<Options> {
        if let Some(Choice::Bet(options)) = self.choice.get() { Some(options) } else { None }
    }
}

pub fn page(club: Club) -> AnyView {
    let driver = Driver::<Holdem>::open(club);
    let page = Page {
        driver,
        choice: driver.watch(|view| view.choice),
        typed: RwSignal::default(),
        check_or_fold: RwSignal::default(),
        confirming: RwSignal::default(),
        setup_open: RwSignal::default(),
    };
    let log_open = RwSignal::new(false);
    let log_button = icon_button("", "Hand log", Icon::Log, Callback::new(move |()| log_open.set(true)));
    let content = view! {
        <div class="room holdem-room">
            <header class="masthead">
                <div class="title">
                    <p class="eyebrow">{live(move || driver.view(words::format))}</p>
                    <h1>"Texas Hold’em"</h1>
                </div>
                {club_bar(club, GameId::Holdem, guide::how_to_play, log_button)}
                <div class="table-controls">
                    <button type="button" class="button" aria-keyshortcuts="N" on:click=move |_| page.setup_open.set(true)>
                        "New table"
                    </button>
                </div>
            </header>
            {felt::felt(page)}
            {moves::your_move(page)}
            <div class="sidebar sidebar-left">{talk(driver.story)}</div>
        </div>
        {moves::all_in_question(page)}
        {sheet("New table", page.setup_open, move || setup::form(page))}
        {sheet("Hand log", log_open, move || hand_log::hand_log(page))}
    };
    table_page(driver, driver.watch(|view| Hooks { pot: view.pot, trump: None }), content.into_any())
}

impl Presented for Holdem {
    fn tell(frame: &Frame<Holdem>) -> Vec<(Weight, String)> {
        match &frame.event {
            Some(event) => words::tell(event),
            None if frame.view.hand_number == 0 => {
                vec![(Weight::Quiet, "Welcome to the table, cher.".into())]
            }
            None => Vec::new(),
        }
    }

    fn prompt(view: &View) -> String {
        words::spoken_prompt(view)
    }

    fn hold(frame: &Frame<Holdem>) -> u32 {
        choreography::hold(frame)
    }

    fn animate(frame: &Frame<Holdem>, stage: &Stage) {
        choreography::animate(frame, stage);
    }

    fn sound(frame: &Frame<Holdem>) -> Option<Sound> {
        choreography::sound(frame)
    }
}

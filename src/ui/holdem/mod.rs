//! The Texas Hold'em table.

mod choreography;
mod felt;
mod guide;
mod hand_log;
mod hints;
mod moves;
mod replay;
mod seats;
mod setup;
mod sizing;
mod words;

use leptos::prelude::*;

use super::club::Club;
use super::club_bar::club_bar;
use super::coach::Coach;
use super::dom::{El, el, group, handle};
use super::driver::Driver;
use super::motion::Animator;
use super::scene::Presented;
use super::story::Weight;
use super::table_page::table_page;
use super::widgets::{Icon, button, icon_button, sheet, talk};
use super::{history, visit};
use crate::engine::Chips;
use crate::engine::holdem::{Choice, Holdem, Move, Options, View};
use crate::platform::audio::Sound;
use crate::table::{Frame, GameId};

type Scene = super::scene::Scene<Holdem>;

/// The driver, and the little that the page remembers for itself.
struct Page {
    driver: &'static Driver<Holdem>,
    coach: &'static Coach<Holdem>,
    /// The raise as it stands in its field, which need not be a number.
    typed: RwSignal<String>,
    check_or_fold: RwSignal<bool>,
    /// The all-in that the player is being asked about.
    confirming: RwSignal<Option<Move>>,
    setup_open: RwSignal<bool>,
}

impl Page {
    fn choice(&'static self) -> Option<Choice> {
        self.driver.view(|view| view.choice)
    }

    fn options(&'static self) -> Option<Options> {
        if let Some(Choice::Bet(options)) = self.choice() { Some(options) } else { None }
    }
}

pub fn page(club: &'static Club) -> El {
    let driver = Driver::<Holdem>::open(club);
    let page = handle(Page {
        driver,
        coach: Coach::new(driver),
        typed: RwSignal::default(),
        check_or_fold: RwSignal::default(),
        confirming: RwSignal::default(),
        setup_open: RwSignal::default(),
    });
    let log_open = RwSignal::new(false);
    let log_button = icon_button("Hand log", Icon::Log).on_click(move || log_open.set(true));
    let new_table = button("New table", move || page.setup_open.set(true)).attr("aria-keyshortcuts", "N");
    let eyebrow = move || {
        driver.view(|view| {
            club.visit().map_or_else(|| words::format(view), |visit| visit::eyebrow(&visit, view.hand_number))
        })
    };
    history::library::accept_files(club);
    let header = el("header.masthead")
        .child(el(".title").child(el("p.eyebrow").says(eyebrow)).child(el("h1").text("Texas Hold’em")))
        .child(club_bar(
            club,
            GameId::Holdem,
            Box::new(guide::how_to_play),
            Box::new(move || history::sheet(driver)),
            log_button,
        ))
        .child(el(".table-controls").child(if club.visit().is_some() {
            visit::leave_button(club)
        } else {
            new_table
        }));
    let room = el(".room.holdem-room")
        .child(header)
        .child(felt::felt(driver.scene))
        .child(moves::your_move(page))
        .child(el(".sidebar.sidebar-left").child(talk(driver.story, history::fingerprint_link(driver))));
    let dialogs = [
        moves::all_in_question(page),
        sheet("New table", page.setup_open, move || setup::form(page)),
        sheet("Hand log", log_open, move || hand_log::hand_log(page)),
    ];
    table_page(driver, group([room]).children(dialogs))
}

impl Presented for Holdem {
    fn tell(frame: &Frame<Holdem>) -> Vec<(Weight, String)> {
        match &frame.event {
            Some(event) => [words::tell(event), words::table_talk(event, frame)].concat(),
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

    fn animate(frame: &Frame<Holdem>, animator: &Animator) {
        choreography::animate(frame, animator);
    }

    fn sound(frame: &Frame<Holdem>) -> Option<Sound> {
        choreography::sound(frame)
    }

    fn pot(view: &View) -> Chips {
        view.pot
    }
}

//! The History sheet, and what is kept for it.

mod backup;
mod deal;
mod hands;
pub mod library;
mod stats;

use std::rc::Rc;

use leptos::prelude::*;

pub use deal::{fingerprint_link, proof};

use super::club::Club;
use super::dom::{El, el, group, redrawn};
use super::driver::Driver;
use super::replay::Replayed;
use super::widgets::choices;
use crate::platform::parent;
use crate::platform::storage::Latest;
use crate::table::{Finished, GameId, archive};

const HANDS: u32 = 0;
const THIS_DEAL: u32 = 1;
const STATISTICS: u32 = 2;

/// What the sheet remembers while a replay has taken the table's place.
pub struct History {
    pub open: RwSignal<bool>,
    tab: RwSignal<u32>,
    /// How far down the list of hands its page starts.
    first_row: RwSignal<u32>,
    /// The row of that list that last had the focus, counting from 1.
    focused_row: RwSignal<u32>,
    library: library::Library,
}

impl History {
    pub fn new() -> History {
        History {
            open: RwSignal::default(),
            tab: RwSignal::default(),
            first_row: RwSignal::default(),
            focused_row: RwSignal::default(),
            library: library::Library::new(),
        }
    }

    pub fn show(&'static self) {
        self.focused_row.set(0);
        self.open.set(true);
    }

    fn show_tab(&'static self, tab: u32) {
        self.tab.set(tab);
        self.first_row.set(0);
        self.show();
    }
}

/// Puts a finished hand in the history and the statistics, and tells the host.
pub fn keep(club: &'static Club, game: GameId, Finished { report, record }: Finished) {
    club.say_once_if_not_kept(stats::add(club, game, &report.tally));
    if let Some(record) = record {
        club.say_once_if_not_kept(archive::add(&mut Latest, game, &record));
    }
    parent::tell("hand-finished", game.slug(), &format!(r#","won":{},"net":{}"#, report.won, report.net));
    if let Some(won) = report.game_won {
        parent::tell("game-over", game.slug(), &format!(r#","won":{won}"#));
    }
}

pub fn sheet<G: Replayed>(driver: &'static Driver<G>) -> El {
    let club = driver.club;
    let own_tabs = move |tab| if tab == HANDS { hands::hands::<G>(club) } else { deal::this_deal(driver) };
    tabs(club, HANDS, Box::new(own_tabs))
}

pub fn sheet_without_hands(club: &'static Club) -> El {
    tabs(club, STATISTICS, Box::new(|_| group([])))
}

fn tabs(club: &'static Club, first: u32, own_tabs: Box<dyn Fn(u32) -> El>) -> El {
    let tab = move || club.history.tab.get().max(first);
    let labels = &["Hands", "This deal", "Statistics", "Backup"][first as usize..];
    let choose = move |place: usize| club.history.show_tab(first + place as u32);
    let draw = move || match tab() {
        HANDS | THIS_DEAL => own_tabs(tab()),
        STATISTICS => stats::statistics(club),
        _ => backup::backup(club),
    };
    let tabs = choices(
        el("legend.unseen").text("Show"),
        labels,
        Rc::new(move || (tab() - first) as usize),
        Rc::new(choose),
    );
    el(".history").child(tabs).child(el(".history-tab").child(redrawn(tab, draw)))
}

fn note(text: &str) -> El {
    el("p.dialog-text").text(text)
}

//! The list of past hands.

use leptos::prelude::*;

use super::{library, note};
use crate::platform::page::day_and_time;
use crate::platform::storage::{self, Latest};
use crate::table::{GameId, Record, Visit, archive};
use crate::ui::club::Club;
use crate::ui::dom::{El, el, group, nothing, redrawn};
use crate::ui::focus;
use crate::ui::names::{YOU, signed};
use crate::ui::replay::{Replayed, Screening};
use crate::ui::widgets::{button, with_icons};

const ROWS_A_PAGE: u32 = 20;

pub fn hands<G: Replayed>(club: &'static Club) -> El {
    let own = move || own_hands(club, G::ID, Box::new(move |key| row::<G>(club, key)));
    if G::ID == GameId::Holdem { library::or(club, Box::new(own)) } else { own() }
}

fn own_hands(club: &'static Club, game: GameId, row: Box<dyn Fn(&str) -> El>) -> El {
    let keys = archive::hands(&Latest, game);
    let daily =
        button("Play today’s daily table", move || club.go_to(game, Some(Visit::Daily("today".into()))));
    let actions = el(".actions").child(daily).child(if game == GameId::Holdem {
        library::buttons(club)
    } else {
        nothing()
    });
    let list = match keys.len() {
        0 => note("Your last 200 hands are kept here, to replay, review and share."),
        count => pages(club, Box::new(move || count), Box::new(move |place| row(&keys[place]))),
    };
    group([actions, list])
}

fn row<G: Replayed>(club: &'static Club, key: &str) -> El {
    let text = storage::read(key).unwrap_or_default();
    match Record::<G>::read(&text) {
        Ok(record) => {
            let at = record.entries.first().map(|entry| day_and_time(entry.at)).unwrap_or_default();
            let at = format!("Hand {}\n{at}", record.end.hand_number());
            let net = record.end.report(&record.start, YOU).net;
            hand_row(club, [&at, &G::summary(&record), &signed(G::ID, net)], Screening::from_history(text))
        }
        Err(error) => unreadable_row(&format!("This hand cannot be opened. {error}")),
    }
}

pub(super) fn hand_row(club: &'static Club, [when, what, net]: [&str; 3], screening: Screening) -> El {
    let replay = el("button")
        .child(el("span.when").text(when))
        .child(with_icons(el("span.what"), what))
        .child(el("span.net").class_if("lost", net.starts_with('−')).text(net))
        .on_click(move || club.screening.set(Some(screening.clone())));
    el("li").child(replay)
}

pub(super) fn unreadable_row(reason: &str) -> El {
    el("li.unreadable").text(reason)
}

/// A list that may be far too long to draw whole.
pub(super) fn pages(club: &'static Club, count: Box<dyn Fn() -> usize>, row: Box<dyn Fn(usize) -> El>) -> El {
    let (first_row, count) = (club.history.first_row, std::rc::Rc::<dyn Fn() -> usize>::from(count));
    let total = move || count() as u32;
    let rows = move |total: u32| {
        let first = Some(first_row.get()).filter(|&first| first < total).unwrap_or(0);
        first..total.min(first + ROWS_A_PAGE)
    };
    let [key, draw, position, short] = [(); 4].map(|()| total.clone());
    let focused = club.history.focused_row;
    let row = move |place: u32| {
        row(place as usize)
            .class_if("focus-first", focused.get() == place + 1)
            .on("focusin", move |_| focused.set(place + 1))
    };
    let list = redrawn(move || rows(key()), move || el("ol.hand-list").children(rows(draw()).map(&row)));
    let turn = |label: &str, step: i32| {
        let total = total.clone();
        let turn = move || {
            let last_page = total().saturating_sub(1) / ROWS_A_PAGE * ROWS_A_PAGE;
            first_row.set(rows(total()).start.saturating_add_signed(step).min(last_page));
            focus::scroll_to_top(".history-tab");
        };
        button(label, turn)
    };
    let where_we_are = el("span")
        .says(move || format!("{}–{} of {}", rows(position()).start + 1, rows(position()).end, position()));
    let step = ROWS_A_PAGE as i32;
    let pager = el(".pager").children([
        turn("First", i32::MIN),
        turn("Back", -step),
        where_we_are,
        turn("Next", step),
        turn("Last", i32::MAX),
    ]);
    group([list, pager.flag("hidden", move || short() <= ROWS_A_PAGE)])
}

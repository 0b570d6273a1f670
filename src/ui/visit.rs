//! The daily table and a shared deal: tables beside the player's own.

use std::rc::Rc;

use super::club::Club;
use super::dom::{El, el, group};
use super::names::{YOU, ordinal, short_title, signed};
use super::widgets::{Answer, button, copyable, dialog};
use crate::platform::page;
use crate::table::{Address, DAILY_HANDS, GameId, Visit};

/// For the header, in place of the table's usual line.
pub fn eyebrow(visit: &Visit, hand: u32) -> String {
    match visit {
        Visit::Deal(_) => "A SHARED DEAL".into(),
        Visit::Daily(_) => format!("DAILY · HAND {} OF {DAILY_HANDS}", hand.max(1)),
    }
}

pub fn leave_button(club: &'static Club) -> El {
    button("My table", move || club.go_to(club.game(), None))
}

/// With none of this page's own options, since it is for someone else.
pub fn link(game: GameId, visit: Visit) -> String {
    page::address_with(&Address::default().to(game, Some(visit)).to_fragment())
}

/// `nets` are each seat's winnings at this table.
pub fn farewell(club: &'static Club, nets: Vec<i64>, stay: Answer, again: Answer) -> El {
    let (game, own) = (club.game(), nets[YOU.index()]);
    let leave = Answer::new("Back to my table", move || club.go_to(game, None)).button(true);
    let (title, body, other) = match club.visit() {
        Some(Visit::Daily(date)) => {
            let place = ordinal(1 + nets.iter().filter(|&&net| net > own).count() as u8);
            let result = format!("{} in {DAILY_HANDS} hands, {place} of {}", signed(game, own), nets.len());
            let line = format!(
                "Bayou Club daily {}, {date}: {result}. {}",
                short_title(game),
                link(game, Visit::Daily(date.clone()))
            );
            let text = el("p.dialog-text").text(&format!("{result}. There is a new table at midnight, UTC."));
            ("That’s the daily table", group([text, copyable("Your result, to share", &line)]), stay.clone())
        }
        _ => {
            let text = format!("Your result is {}. Your own table is as you left it.", signed(game, own));
            ("That’s the deal", el("p.dialog-text").text(&text), again)
        }
    };
    let buttons = el(".dialog-buttons").child(other.button(false)).child(leave);
    dialog(
        "question",
        title,
        Some(Rc::new(move || stay.press())),
        group([el("h2").text(title), body, buttons]),
    )
}

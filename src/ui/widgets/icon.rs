//! Suits and icons are drawn: as font glyphs they become emoji on some phones and boxes on others.

use crate::engine::Suit;
use crate::ui::dom::{El, el};

const SUIT: &str = "svg.suit[viewBox=0 0 100 100]";

#[derive(Clone, Copy)]
pub enum Icon {
    Close,
    Help,
    History,
    Log,
    Muted,
    Settings,
    Sound,
}

pub fn icon(icon: Icon) -> El {
    let path = match icon {
        Icon::Close => "M6 6l12 12M18 6 6 18",
        Icon::Help => {
            "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.4 9.6a2.6 2.6 0 1 1 4 2.2c-.9.6-1.4 1-1.4 2M12 16.8v.1"
        }
        Icon::History => "M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2",
        Icon::Muted => "M3 9.5h3.5L11 6v12l-4.5-3.5H3ZM15.5 9.5l5 5M20.5 9.5l-5 5",
        Icon::Settings => {
            "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4ZM9 14.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4Z"
        }
        Icon::Sound => {
            "M3 9.5h3.5L11 6v12l-4.5-3.5H3ZM14.5 9a4.2 4.2 0 0 1 0 6M17.5 6.2a8.2 8.2 0 0 1 0 11.6"
        }
        Icon::Log => "M4 5h16v11H11l-4 4v-4H4zM8 9h8M8 12.5h5",
    };
    drawing("svg.icon[viewBox=0 0 24 24]", path)
}

pub fn suit_icon(suit: Suit) -> El {
    let (class, path) = match suit {
        Suit::Clubs => (
            "suit-c",
            "M50 3a22 22 0 0 0-17 36A22 22 0 1 0 46 70c-1 12-5 20-13 27h34c-8-7-12-15-13-27a22 22 0 1 0 13-31A22 22 0 0 0 50 3Z",
        ),
        Suit::Diamonds => ("suit-d", "M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1Z"),
        Suit::Hearts => (
            "suit-h",
            "M50 96C34 72 4 55 4 31 4 16 15 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c13 0 24 10 24 25 0 24-30 41-46 65Z",
        ),
        Suit::Spades => (
            "suit-s",
            "M50 2C34 25 6 39 6 60c0 13 10 21 21 21 8 0 15-4 19-10-1 11-5 19-13 26h34c-8-7-12-15-13-26 4 6 11 10 19 10 11 0 21-8 21-21C94 39 66 25 50 2Z",
        ),
    };
    drawing(SUIT, path).class(class)
}

fn drawing(svg: &'static str, path: &str) -> El {
    el(svg).attr("aria-hidden", "true").child(el("path").attr("d", path))
}

fn symbol_icon(symbol: char) -> Option<El> {
    match symbol {
        '✦' => Some(drawing(SUIT, "M50 0Q57 43 100 50 57 57 50 100 43 57 0 50 43 43 50 0Z")),
        _ => Suit::ALL.into_iter().find(|suit| suit.symbol() == symbol).map(suit_icon),
    }
}

/// Adds `text`, with its symbols drawn. Each stays in the text too, unseen, for copying and screen readers.
pub fn with_icons(mut holder: El, text: &str) -> El {
    let mut plain = String::new();
    for letter in text.chars() {
        let Some(drawn) = symbol_icon(letter) else {
            plain.push(letter);
            continue;
        };
        // A rank stays on the same line as its suit.
        let rank = plain.split_off(plain.rfind(' ').map_or(0, |space| space + 1));
        let symbol =
            el("span.symbol").text(&rank).child(drawn).child(el("span.unseen").text(&letter.to_string()));
        holder = holder.text(&std::mem::take(&mut plain)).child(symbol);
    }
    holder.text(&plain)
}

impl El {
    /// As `says`, for text that may have symbols in it.
    pub fn says_with_icons(self, text: impl Fn() -> String + 'static) -> El {
        self.shows(text, |holder, text| drop(with_icons(holder, text)))
    }
}

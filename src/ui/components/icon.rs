//! Suits and icons are drawn: as font glyphs they become emoji on some phones and boxes on others.

use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::Suit;

const STAR: char = '✦';

#[derive(Clone, Copy)]
pub enum IconShape {
    Chat,
    Close,
    Friends,
    FrontRoom,
    Help,
    History,
    Log,
    Muted,
    Settings,
    Sound,
    Star,
}

#[component]
pub fn Icon(shape: IconShape) -> impl IntoView {
    let path = match shape {
        IconShape::Chat => {
            "M12 4c5 0 9 3.1 9 7s-4 7-9 7c-.9 0-1.8-.1-2.6-.3L5 20l.8-3.9C4.1 14.8 3 13 3 11c0-3.9 4-7 9-7ZM8 11h.1M12 11h.1M16 11h.1"
        }
        IconShape::Friends => {
            "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5ZM2.5 19.5a6.5 5.5 0 0 1 13 0M15.5 5.4a3.2 3.2 0 0 1 0 5.8M18 14.7c2.1.9 3.5 2.7 3.5 4.8"
        }
        IconShape::Close => "M6 6l12 12M18 6 6 18",
        IconShape::FrontRoom => "M2.5 11.5 12 4l9.5 7.5M5.5 9.5V20h13V9.5M10 20v-6h4v6",
        IconShape::Help => {
            "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.4 9.6a2.6 2.6 0 1 1 4 2.2c-.9.6-1.4 1-1.4 2M12 16.8v.1"
        }
        IconShape::History => "M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2",
        IconShape::Muted => "M3 9.5h3.5L11 6v12l-4.5-3.5H3ZM15.5 9.5l5 5M20.5 9.5l-5 5",
        IconShape::Settings => {
            "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4ZM9 14.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4Z"
        }
        IconShape::Sound => {
            "M3 9.5h3.5L11 6v12l-4.5-3.5H3ZM14.5 9a4.2 4.2 0 0 1 0 6M17.5 6.2a8.2 8.2 0 0 1 0 11.6"
        }
        IconShape::Star => "m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.3 9Z",
        IconShape::Log => "M6 3.5h12v17H6zM9.5 8h5M9.5 12h5M9.5 16h3",
    };
    view! { <Drawing class="icon" view_box="0 0 24 24" path /> }
}

#[component]
pub fn SuitIcon(suit: Suit) -> impl IntoView {
    let (class, path) = match suit {
        Suit::Clubs => (
            "suit suit-c",
            "M50 3a22 22 0 0 0-17 36A22 22 0 1 0 46 70c-1 12-5 20-13 27h34c-8-7-12-15-13-27a22 22 0 1 0 13-31A22 22 0 0 0 50 3Z",
        ),
        Suit::Diamonds => ("suit suit-d", "M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1Z"),
        Suit::Hearts => (
            "suit suit-h",
            "M50 96C34 72 4 55 4 31 4 16 15 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c13 0 24 10 24 25 0 24-30 41-46 65Z",
        ),
        Suit::Spades => (
            "suit suit-s",
            "M50 2C34 25 6 39 6 60c0 13 10 21 21 21 8 0 15-4 19-10-1 11-5 19-13 26h34c-8-7-12-15-13-26 4 6 11 10 19 10 11 0 21-8 21-21C94 39 66 25 50 2Z",
        ),
    };
    view! { <Drawing class view_box="0 0 100 100" path /> }
}

#[component]
fn Drawing(class: &'static str, view_box: &'static str, path: &'static str) -> impl IntoView {
    view! {
        <svg class=class viewBox=view_box aria-hidden="true">
            <path d=path />
        </svg>
    }
}

/// Text with its suits and stars drawn.
#[component]
pub fn RichText(text: String) -> impl IntoView {
    let is_symbol = |letter: char| letter == STAR || suit_of(letter).is_some();
    let piece = |piece: &str| {
        let Some(symbol) = piece.chars().next_back().filter(|&letter| is_symbol(letter)) else {
            return (piece.to_owned(), None);
        };
        // A rank stays on the same line as its suit.
        let words = piece.trim_end_matches(symbol);
        let (before, rank) = words.split_at(words.rfind(' ').map_or(0, |space| space + 1));
        (before.to_owned(), Some(view! { <Symbol rank=rank.to_owned() symbol /> }))
    };
    text.split_inclusive(is_symbol).map(piece).collect_view()
}

fn suit_of(symbol: char) -> Option<Suit> {
    Suit::ALL.into_iter().find(|suit| suit.symbol() == symbol)
}

/// The symbol stays in the text too, unseen, for copying and for screen readers.
#[component]
fn Symbol(rank: String, symbol: char) -> impl IntoView {
    let star = "M50 0Q57 43 100 50 57 57 50 100 43 57 0 50 43 43 50 0Z";
    let drawing = match suit_of(symbol) {
        Some(suit) => Either::Left(view! { <SuitIcon suit /> }),
        None => Either::Right(view! { <Drawing class="suit" view_box="0 0 100 100" path=star /> }),
    };
    view! { <span class="symbol" translate="no">{rank} {drawing} <span class="unseen">{symbol.to_string()}</span></span> }
}

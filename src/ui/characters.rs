//! The regulars: their names, faces and table talk.

use super::dom::{El, el, group, nothing};
use super::names::has_guests;
use super::story::Weight;
use crate::engine::{Seat, Style};

/// What there is to talk about. It is always public, so the talk is never a tell.
#[derive(Clone, Copy)]
pub enum Occasion {
    Playing,
    Folding,
    Winning,
    Losing,
}

pub struct Character {
    pub name: &'static str,
    /// For each occasion, some lines with `|` between them. They are short enough to share a toast.
    sayings: [&'static str; 4],
}

const CHARACTERS: [Character; 8] = [
    Character {
        name: "Boudreaux",
        sayings: [
            "Mais, why not?|Allons!|Any cards’ll do.",
            "Even I got limits.|Pas bon, these.",
            "Laissez les bons temps!|Ça c’est bon!",
            "Easy come, cher.|Mais, jamais!",
        ],
    },
    Character {
        name: "Cajun Kate",
        sayings: [
            "Try me, sugar.|Feeling brave?|I got it. Maybe.",
            "This once.|I had you, too.",
            "You’ll never know.|Merci, darlin’.",
            "Worth a shot.|Caught me.",
        ],
    },
    Character {
        name: "Big Al",
        sayings: [
            "I gotta see it.|Count me in.|I came to play.",
            "Hurts to do it.|Aw, shoot.",
            "Supper’s on me.|Knew you were fishin’.",
            "Had to look.|Well, now I know.",
        ],
    },
    Character {
        name: "Tante Rose",
        sayings: [
            "These will do.|Mind yourselves.",
            "Not with these.|I can wait, bébé.|Patience.",
            "Patience pays.|Just so.",
            "Well, I never.|Hmph.",
        ],
    },
    Character {
        name: "Thibodeaux",
        sayings: [
            "Big fish here.|Would I lie?|Best run along.",
            "Too rich for me.|Next time.",
            "Never in doubt.|Hook, line, sinker.",
            "The one that got away.|Who cut this deck?",
        ],
    },
    Character {
        name: "Miss Odile",
        sayings: [
            "If I must.|I believe I shall.",
            "No, thank you.|Heavens, no.|I’ll sit a spell.",
            "How kind of you all.|For the church roof.",
            "How very rude.|Bless your heart.",
        ],
    },
    Character {
        name: "T-Boy",
        sayings: [
            "Let’s geaux!|Deal me in!|Full throttle.",
            "Boring.|Ugh, fine.",
            "Aiyee!|Gas money!",
            "Don’t tell Mama.|There goes the boat.",
        ],
    },
    Character {
        name: "Doc Fontenot",
        sayings: [
            "Let’s have a look.|Curious case.|I’ll observe.",
            "No pulse here.|Doctor’s orders.",
            "My usual fee.|As I diagnosed.",
            "A misdiagnosis.|That will sting.",
        ],
    },
];

/// None for the player's own seat, and while a file's players have the table.
pub fn character(seat: Seat) -> Option<&'static Character> {
    CHARACTERS.get(seat.index().checked_sub(1)?).filter(|_| !has_guests())
}

/// What this seat says now, which is mostly nothing. It follows the frame's number, as a reload must.
pub fn saying(seat: Seat, occasion: Occasion, seq: u32) -> Option<&'static str> {
    let roll = (seq.wrapping_mul(0x9e37_79b9) >> 8).wrapping_mul(0x85eb_ca6b) as usize >> 12;
    let one_time_in = if matches!(occasion, Occasion::Playing | Occasion::Folding) { 9 } else { 3 };
    let lines =
        character(seat).filter(|_| roll.is_multiple_of(one_time_in))?.sayings[occasion as usize].split('|');
    lines.clone().nth(roll / one_time_in % lines.count())
}

/// The log's line for it.
pub fn aside(seat: Seat, occasion: Occasion, seq: u32) -> Option<(Weight, String)> {
    Some((Weight::Aside, format!("{}: “{}”", character(seat)?.name, saying(seat, occasion, seq)?)))
}

pub fn portrait(seat: Seat) -> El {
    let face = |_| el("span.portrait[aria-hidden=true]").style("--face", &(seat.0 - 1).to_string());
    character(seat).map_or_else(nothing, face)
}

/// For How to play.
pub fn introductions(seats: usize) -> El {
    let introduce = |(seat, character): (Seat, &Character)| {
        let style = match Style::at(seat) {
            Style::Tight => "Tight: waits for good cards",
            Style::Loose => "Loose: plays a lot of hands",
            Style::Bluffer => "A bluffer: may have nothing",
            Style::Caller | Style::Steady => "A caller: hates to be left out",
        };
        el("").child(el("dt").child(portrait(seat)).text(character.name)).child(el("dd").text(style))
    };
    group([
        el("h3").text("The regulars"),
        el("dl.regulars").children(Seat::all(seats).skip(1).zip(&CHARACTERS).map(introduce)),
    ])
}

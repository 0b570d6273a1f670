//! Hands, ranges and seats, as players speak of them. Each name fits in the middle of a sentence.

use crate::engine::holdem::bot::{Draw, HandClass, Kind, Made, Makeup};
use crate::engine::holdem::{Category, Position, View};
use crate::engine::{Rank, Seat};
use crate::text::fr::cards::{rank_name, rank_plural};
use crate::text::fr::figures::percent;
use crate::text::fr::grammar::of;
use crate::text::holdem_reasons::Lean;

/// Such as "as-roi assorti". Every name is singular, a pair's too.
pub fn starting_hand(kind: Kind) -> String {
    let (high, low) = (rank_name(kind.high), rank_name(kind.low));
    match kind {
        _ if kind.is_pair() => pair_of(kind.high),
        Kind { is_suited: true, .. } => format!("{high}-{low} assorti"),
        _ => format!("{high}-{low} dépareillé"),
    }
}

fn pair_of(rank: Rank) -> String {
    format!("une paire {}", of(&rank_plural(rank)))
}

pub fn hand_class(class: HandClass) -> String {
    let draw = class.draw.map(|draw| match draw {
        Draw::Overcards => "deux cartes hautes",
        Draw::Gutshot => "une ventrale",
        Draw::Straight => "un tirage quinte",
        Draw::Flush => "un tirage couleur",
        Draw::StraightAndFlush => "un double tirage",
    });
    let made = match class.made {
        Made::High(Rank::ACE) if class.draw == Some(Draw::Flush) => {
            return "hauteur as avec tirage couleur".into();
        }
        Made::High(_) if class.is_drawing() => return draw.unwrap_or_default().into(),
        Made::High(rank) => format!("hauteur {}", rank_name(rank)),
        Made::PocketPair(rank) => pair_of(rank),
        Made::Board => "le tableau seul".into(),
        Made::WeakPair => "une petite paire".into(),
        Made::SecondPair => "la deuxième paire".into(),
        Made::TopPair => "la paire max".into(),
        Made::Overpair => "une paire supérieure".into(),
        Made::TwoPair => "une double paire".into(),
        Made::Trips => "un brelan".into(),
        Made::Set => "un brelan caché".into(),
        Made::Five(Category::Straight) => "une quinte".into(),
        Made::Five(Category::Flush) => "une couleur".into(),
        Made::Five(Category::FullHouse) => "un full".into(),
        Made::Five(Category::FourOfAKind) => "un carré".into(),
        Made::Five(_) => "une quinte flush".into(),
    };
    match class.draw {
        Some(draw) if draw >= Draw::Straight && class.made < Made::TwoPair => "une paire avec tirage".into(),
        _ => made,
    }
}

pub fn range_lean(makeup: Makeup, own: Made, hopes: bool, is_river: bool) -> String {
    let (lean, share) = Lean::of(makeup, own, hopes);
    let hands = match lean {
        Lean::Weak if is_river => "pas de paire",
        Lean::Weak => "tirage ou rien",
        Lean::TwoPair => "deux paires ou mieux",
        Lean::TopPair => "paire max ou mieux",
        Lean::Pair => "une paire ou mieux",
    };
    format!("en face, {hands} à {}", percent(share))
}

/// Such as "le bouton".
pub fn seat_name(view: &View, seat: Seat) -> &'static str {
    match view.position_of(seat) {
        Position::Button => "le bouton",
        Position::BigBlind => "la grosse blinde",
        Position::SmallBlind => "la petite blinde",
        Position::Cutoff => "le cut-off",
        Position::Hijack => "le hijack",
        Position::Early => "le début de parole",
    }
}

/// Such as "au bouton".
pub fn from_seat(view: &View, seat: Seat) -> &'static str {
    match view.position_of(seat) {
        Position::Button => "au bouton",
        Position::BigBlind => "en grosse blinde",
        Position::SmallBlind => "en petite blinde",
        Position::Cutoff => "au cut-off",
        Position::Hijack => "au hijack",
        Position::Early => "en début de parole",
    }
}

//! The play in words: the log, the toast, and what a screen reader is told.

use leptos::prelude::*;

use super::names::card_name;
use crate::engine::{CardSet, Suit};

const LOG_LENGTH: usize = 120;
/// Enough for all that one move can set off before the player is asked again.
const SPOKEN_LENGTH: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Logged.
    Quiet,
    /// Logged and toasted.
    Toast,
    /// Logged so that it stands out, and toasted.
    Headline,
    /// Logged so that it stands out, but too long for a toast.
    Result,
    /// Logged as something that a character says.
    Aside,
    /// Toasted only: the short form of another line.
    Flash,
}

impl Weight {
    pub fn is_logged(self) -> bool {
        self != Weight::Flash
    }

    pub fn stands_out(self) -> bool {
        matches!(self, Weight::Headline | Weight::Result)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub id: u32,
    pub text: String,
    pub weight: Weight,
}

#[derive(Default)]
pub struct Story {
    /// Newest first.
    pub log: RwSignal<Vec<Line>>,
    /// At most one.
    pub toast: RwSignal<Vec<Line>>,
    /// Oldest first.
    pub spoken: RwSignal<Vec<Line>>,
    last_id: StoredValue<u32>,
}

impl Story {
    /// Adds to the log alone, for what happened out of sight.
    pub fn record(&self, weight: Weight, text: String) {
        if !weight.is_logged() {
            return;
        }
        let mut log = self.log.write();
        log.insert(0, self.line(weight, text));
        log.truncate(LOG_LENGTH);
    }

    pub fn tell(&self, weight: Weight, text: String) {
        self.record(weight, text.clone());
        match weight {
            Weight::Quiet | Weight::Result | Weight::Aside => self.speak(&text),
            Weight::Toast | Weight::Headline => self.remark(text),
            Weight::Flash => self.toast.set(vec![self.line(weight, text)]),
        }
    }

    /// A toast that is no part of the play, such as why a card was refused.
    pub fn remark(&self, text: String) {
        self.speak(&text);
        self.toast.set(vec![self.line(Weight::Toast, text)]);
    }

    pub fn speak(&self, text: &str) {
        if text.is_empty() {
            return;
        }
        let mut spoken = self.spoken.write();
        spoken.push(self.line(Weight::Quiet, spell_out_cards(text)));
        if spoken.len() > SPOKEN_LENGTH {
            spoken.remove(0);
        }
    }

    pub fn clear(&self) {
        self.log.write().clear();
        self.toast.write().clear();
    }

    fn line(&self, weight: Weight, text: String) -> Line {
        self.last_id.update_value(|id| *id = id.wrapping_add(1));
        Line { id: self.last_id.get_value(), text, weight }
    }
}

fn spell_out_cards(text: &str) -> String {
    let suits = Suit::ALL.into_iter().filter(|suit| text.contains(suit.symbol()));
    let cards = suits.flat_map(|suit| CardSet::PACK.of_suit(suit).iter());
    cards.fold(text.into(), |text, card| text.replace(&card.label(), &card_name(card)))
}

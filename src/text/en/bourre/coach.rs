//! The coach's advice on Bourré.

use crate::engine::bourre::bot::{Advice, Prospect};
use crate::engine::bourre::{Choice, HAND_SIZE, Move, View};
use crate::text::bourre::{Hint, SecondOpinion};
use crate::text::en::cards::{self, cards};
use crate::text::en::figures::{dollars, percent};
use crate::text::{Phrase, Text};

impl Phrase for Hint<'_> {
    type Words = String;

    fn english(self, text: Text) -> String {
        reason(text, self.0, self.1)
    }
}

impl Phrase for SecondOpinion<'_> {
    type Words = String;

    fn english(self, text: Text) -> String {
        let SecondOpinion(view, advice, made) = self;
        let did = match made {
            Move::Play(card) => format!("played the {}", cards::card(text, card)),
            Move::Exchange(discards) if discards.is_empty() => "kept all five".into(),
            Move::Exchange(discards) => format!("threw {}", cards(text, discards.iter())),
            Move::Stay => "stayed".into(),
            _ => "folded".into(),
        };
        format!("You {did}. The coach says, “{}”", reason(text, view, &advice.against(made)))
    }
}

/// "about 1 time in 3", or a percentage where that would be too rough.
fn how_often(chance: f32) -> String {
    match chance {
        ..0.01 => "under 1 time in 100".into(),
        ..0.37 => format!("about 1 time in {}", (1.0 / chance + 0.5) as u32),
        0.99.. => "almost always".into(),
        _ => format!("about {} of the time", percent(chance)),
    }
}

fn to_a_tenth(number: f32) -> String {
    let tenths = (number * 10.0 + 0.5) as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}

fn reason(text: Text, view: &View, advice: &Advice) -> String {
    let best = advice.best();
    match (best.choice, view.choice) {
        (_, Some(Choice::StayOrFold { unopposed: true, .. })) => {
            format!("Stay in: the others have folded, so the {} pot is yours.", dollars(text, view.pot))
        }
        (_, Some(Choice::StayOrFold { must_stay: true, .. })) => {
            "Stay in: a dealer who turns an ace must.".into()
        }
        (Move::Stay, _) if best.bourred < 0.01 => {
            format!("Stay in: you win about {} of pots, with hardly a risk of a bourré.", percent(best.share))
        }
        (Move::Stay, _) if best.bourred > 0.7 * best.share => format!(
            "Stay in: winning {} of pots just outweighs a bourré {}.",
            percent(best.share),
            how_often(best.bourred)
        ),
        (Move::Stay, _) => format!(
            "Stay in: you win about {} of pots, and are bourréd {}.",
            percent(best.share),
            how_often(best.bourred)
        ),
        (Move::Exchange(discards), _) => {
            let action = if discards.is_empty() {
                "Keep all five".into()
            } else {
                format!("Exchange {}", cards(text, discards.iter()))
            };
            format!(
                "{action}: expect {} tricks, and to win {} of pots.",
                to_a_tenth(best.tricks),
                percent(best.share)
            )
        }
        (Move::Play(card), _) => {
            format!(
                "Play the {}: {}.",
                cards::card(text, card),
                why_this_card(text, view, best, &advice.prospects[1..])
            )
        }
        _ => {
            let staying = advice.of(Move::Stay).unwrap_or(best);
            format!(
                "Fold{}: you would be bourréd {}, and win {} of pots.",
                if advice.approves(Move::Stay, view) { ", narrowly" } else { "" },
                how_often(staying.bourred),
                percent(staying.share)
            )
        }
    }
}

/// Sets the advised card against the next best card that would make any difference.
fn why_this_card(text: Text, view: &View, best: Prospect, others: &[Prospect]) -> String {
    let worse = others
        .iter()
        .filter(|other| best.share - other.share > 0.015 || other.bourred - best.bourred > 0.015);
    match worse.reduce(|next, other| if other.chips > next.chips { other } else { next }) {
        _ if others.is_empty() => "it is the only card that you may play".into(),
        Some(&Prospect { choice: Move::Play(card), share, bourred, .. })
            if best.share - share > bourred - best.bourred =>
        {
            format!(
                "you win about {} of pots, against {} with the {}",
                percent(best.share),
                percent(share),
                cards::card(text, card)
            )
        }
        Some(&Prospect { choice: Move::Play(card), bourred, .. }) => {
            format!(
                "the risk of a bourré is {}, against {} with the {}",
                percent(best.bourred),
                percent(bourred),
                cards::card(text, card)
            )
        }
        _ if view.at(view.seat).tricks > HAND_SIZE / 2 => {
            format!("the pot is already yours, and you can expect {} tricks", to_a_tenth(best.tricks))
        }
        _ if best.share > 0.99 => {
            format!("the pot is as good as yours, and you can expect {} tricks", to_a_tenth(best.tricks))
        }
        _ if best.tricks < 0.05 => "no card is likely to take a trick now".into(),
        _ if matches!(best.choice, Move::Play(card) if view.is_sure_to_win(card)) => {
            "it is sure to take this trick".into()
        }
        _ if best.takes_this_trick > 0.5 => {
            format!("it takes this trick {}", how_often(best.takes_this_trick))
        }
        _ => format!("you can expect {} tricks, and no other card does better", to_a_tenth(best.tricks)),
    }
}

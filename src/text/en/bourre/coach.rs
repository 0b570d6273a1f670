//! The coach's advice on Bourré: the move and its reason, and then the odds.

use crate::engine::bourre::bot::{Advice, PlayReason, Prospect, explain_play};
use crate::engine::bourre::{Choice, Move, View};
use crate::engine::{Card, CardSet, Rank};
use crate::text::bourre::{Hint, Margin, SecondOpinion, needs_the_draw};
use crate::text::en::cards::{card, cards, rank_name, suit_name};
use crate::text::en::figures::{dollars, percent};
use crate::text::en::grammar::{count_in_words, join};
use crate::text::{English, Text, Wording};

impl Wording<English> for Hint<'_> {
    fn word(self, text: Text) -> String {
        advise(text, self.0, self.1, None)
    }
}

impl Wording<English> for SecondOpinion<'_> {
    fn word(self, text: Text) -> String {
        let SecondOpinion(view, advice, made) = self;
        let (did, instead) = match made {
            Move::Play(played) => (format!("played the {}", card(text, played)), Some(played)),
            Move::Exchange(discards) if discards.is_empty() => ("kept all five".into(), None),
            Move::Exchange(discards) => (format!("threw {}", cards(text, discards.iter())), None),
            Move::Stay => ("stayed".into(), None),
            _ => ("folded".into(), None),
        };
        format!("You {did}. The coach says, “{}”", advise(text, view, &advice.against(made), instead))
    }
}

fn advise(text: Text, view: &View, advice: &Advice, instead: Option<Card>) -> String {
    let best = advice.best();
    let wins = format!("You win {} of pots.", percent(best.share));
    match (best.choice, view.choice) {
        (_, Some(Choice::StayOrFold { unopposed: true, .. })) => {
            format!("Stay in: the others have folded, so the {} pot is yours.", dollars(text, view.pot))
        }
        (_, Some(Choice::StayOrFold { must_stay: true, .. })) => {
            "Stay in: a dealer who turns an ace must.".into()
        }
        (Move::Stay, _) if best.bourred > 0.3 => format!(
            "Stay in: the pot is worth the risk to a weak hand. You would be bourréd {}.",
            how_often(best.bourred)
        ),
        (Move::Stay, _) => format!("Stay in: {}. {wins}", why_stay(view, best)),
        (Move::Exchange(discards), _) if discards.is_empty() => {
            format!("Keep all five: a draw is unlikely to better them. {wins}")
        }
        (Move::Exchange(discards), _) => {
            let why = match strengths(view, view.hand - discards) {
                Some(kept) => format!("keep {kept}, and draw for trumps"),
                None => "you hold no likely winner, so draw for trumps".into(),
            };
            format!("Exchange {}: {why}. {wins}", cards(text, discards.iter()))
        }
        (Move::Play(advised), _) => {
            let why = explain_play(view, advised, instead).map(|reason| why_play(text, reason));
            format!("Play the {}: {}.{}", card(text, advised), why.unwrap_or_default(), compare(text, advice))
        }
        _ => {
            let narrowly = if advice.approves(Move::Stay, view) { ", narrowly" } else { "" };
            let risk = how_often(advice.of(Move::Stay).unwrap_or(best).bourred);
            let why = match strengths(view, view.hand) {
                Some(held) => format!("{held} may take no trick"),
                None => "you have no trump and no ace".into(),
            };
            format!("Fold{narrowly}: {why}. You would be bourréd {risk}.")
        }
    }
}

/// The cards that take tricks, if there are any: "the king and jack of trumps", "three trumps and an ace".
fn strengths(view: &View, hand: CardSet) -> Option<String> {
    let trumps = hand.of_suit(view.trump()?);
    let mut ranks: Vec<String> = trumps.iter().map(|trump| rank_name(trump.rank()).into()).collect();
    ranks.reverse();
    let aces = match (hand - trumps).at_least(Rank::ACE).len() {
        0 => None,
        1 => Some("an ace".into()),
        aces => Some(count_in_words(aces, "ace")),
    };
    let trumps = match ranks.len() {
        0 => None,
        2 if aces.is_some() => Some(count_in_words(2, "trump")),
        1 | 2 => Some(format!("the {} of trumps", join(&ranks, "and"))),
        held => Some(count_in_words(held, "trump")),
    };
    let parts: Vec<String> = trumps.into_iter().chain(aces).collect();
    (!parts.is_empty()).then(|| join(&parts, "and"))
}

fn why_stay(view: &View, staying: Prospect) -> String {
    let tricks = (staying.tricks + 0.5) as usize;
    let take = count_in_words(tricks, "trick");
    match strengths(view, view.hand) {
        Some(held) if needs_the_draw(view, tricks) => format!("{held}, with a draw, should take {take}"),
        Some(held) => format!("{held} should take {take}"),
        None => format!("you have no trump, but a draw should take {take}"),
    }
}

fn why_play(text: Text, reason: PlayReason) -> String {
    match reason {
        PlayReason::OnlyCard => "it is the only card that you may play".into(),
        PlayReason::TopTrump => "no trump that is still out can beat it".into(),
        PlayReason::DrawsTrumps => "it draws out the others’ trumps".into(),
        PlayReason::TopOfSuit(suit) => format!("no higher {} are out", suit_name(suit)),
        PlayReason::SparesTrumps => "it keeps your trumps for later".into(),
        PlayReason::BestChance => "you have nothing higher to lead".into(),
        PlayReason::Sure { cheapest: true } => "it is your cheapest sure winner".into(),
        PlayReason::Sure { cheapest: false } => "it is sure to take this trick".into(),
        PlayReason::Ruffs(led) => format!("you have no {}, so trump them", suit_name(led)),
        PlayReason::Beats(best) => format!("it beats the {}", card(text, best)),
        PlayReason::CannotBeat(best) => format!("the {} is too high, so throw a spare", card(text, best)),
        PlayReason::Saves(dearer) => format!("it saves the {} for later", card(text, dearer)),
        PlayReason::Keeps(other) => format!("give up this trick, and keep the {}", card(text, other)),
        PlayReason::Stronger(other) => format!("it is harder to beat than the {}", card(text, other)),
    }
}

fn compare(text: Text, advice: &Advice) -> String {
    let Some((alternative, margin)) = Margin::of(advice) else { return String::new() };
    let alternative = card(text, alternative);
    match margin {
        Margin::Pots(shares) => {
            let [share, other_share] = shares.map(percent);
            format!(" You win {share} of pots, or {other_share} with the {alternative}.")
        }
        Margin::Risk(risks) => {
            let [risk, other_risk] = risks.map(percent);
            format!(" Your bourré risk is {risk}, or {other_risk} with the {alternative}.")
        }
        Margin::RivalsBourred => format!(" It bourrés a rival more often than the {alternative}."),
    }
}

/// "1 time in 3", or a percentage where that would be too rough.
fn how_often(chance: f32) -> String {
    match chance {
        ..0.01 => "under 1 time in 100".into(),
        ..0.37 => format!("1 time in {}", (1.0 / chance + 0.5) as u32),
        _ => format!("{} of the time", percent(chance)),
    }
}

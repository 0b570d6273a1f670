//! The coach's advice on Bourré: the move and its reason, and then the odds.

use super::dollars;
use crate::engine::bourre::bot::{Advice, PlayReason, Prospect, explain_play};
use crate::engine::bourre::{Choice, Move, View};
use crate::engine::{Card, CardSet, Rank};
use crate::text::Phrase;
use crate::text::cards::row;
use crate::text::figures::percent;

pub fn hint(view: &View, advice: &Advice) -> Phrase {
    advise(view, advice, None)
}

/// The coach's word on a move that it would not have made.
pub fn second_opinion(view: &View, advice: &Advice, made: Move) -> Phrase {
    let did = match made {
        Move::Play(card) => msg!(bourre::you_played, card),
        Move::Exchange(discards) if discards.is_empty() => msg!(bourre::you_kept_all),
        Move::Exchange(discards) => msg!(bourre::you_threw, cards = row(discards.iter())),
        Move::Stay => msg!(bourre::you_stayed),
        _ => msg!(bourre::you_folded),
    };
    msg!(review::second_opinion, did, hint = hint_after(view, advice, made))
}

/// After a mistaken card, the reason is why the advised one is better than that.
pub fn hint_after(view: &View, advice: &Advice, made: Move) -> Phrase {
    match made {
        Move::Play(card) if !advice.approves(made, view) => advise(view, &advice.against(made), Some(card)),
        _ => hint(view, advice),
    }
}

/// A move, as a row of the table of moves names it.
pub fn move_name(choice: Move) -> Phrase {
    match choice {
        Move::Stay => msg!(bourre::stay_in),
        Move::Exchange(thrown) if thrown.is_empty() => msg!(bourre::move_keep_all),
        Move::Exchange(thrown) => msg!(bourre::move_throw, cards = row(thrown.iter())),
        Move::Play(card) => msg!(bourre::move_play, card),
        _ => msg!(club::fold),
    }
}

/// The cards and the pot at a decision, in one line.
pub fn situation(view: &View) -> Phrase {
    msg!(bourre::situation, cards = row(view.hand.iter()), trump = view.trump(), pot = dollars(view.pot))
}

fn advise(view: &View, advice: &Advice, instead: Option<Card>) -> Phrase {
    let best = advice.best();
    let with_chances =
        |advice| Phrase::sentences([advice, msg!(bourre::hint_wins, share = percent(best.share))]);
    match (best.choice, view.choice) {
        (_, Some(Choice::StayOrFold { unopposed: true, .. })) => {
            msg!(bourre::hint_unopposed, pot = dollars(view.pot))
        }
        (_, Some(Choice::StayOrFold { must_stay: true, .. })) => msg!(bourre::hint_must_stay),
        (Move::Stay, _) if best.bourred > 0.3 => {
            msg!(bourre::hint_worth_the_risk, often = how_often(best.bourred))
        }
        (Move::Stay, _) => with_chances(why_stay(view, best)),
        (Move::Exchange(discards), _) if discards.is_empty() => with_chances(msg!(bourre::hint_keep_all)),
        (Move::Exchange(discards), _) if !discards.at_least(Rank::KING).is_empty() => {
            let keeping = advice.prospects.iter().filter(|other| keeps_high_cards(other.choice));
            let (cards, is_ace) =
                (row(discards.iter()), discards.at_least(Rank::KING) == discards.at_least(Rank::ACE));
            match keeping
                .map(|other| other.share)
                .reduce(f32::max)
                .filter(|&share| best.share - share >= 0.01)
            {
                Some(share) => {
                    msg!(
                        bourre::hint_exchange_high,
                        cards,
                        is_ace,
                        own = percent(best.share),
                        other = percent(share)
                    )
                }
                None => msg!(bourre::hint_exchange_high_for_safety, cards, is_ace),
            }
        }
        (Move::Exchange(discards), _) => {
            with_chances(match (row(discards.iter()), strengths(view, view.hand - discards)) {
                (cards, Some(held)) => msg!(bourre::hint_exchange, cards, held),
                (cards, None) => msg!(bourre::hint_exchange_weak, cards),
            })
        }
        (Move::Play(card), _) => {
            let why = explain_play(view, card, instead).map(why_play);
            Phrase::sentences([msg!(bourre::hint_play, card, why), margin(advice).into()])
        }
        _ => {
            let why = strengths(view, view.hand)
                .map_or(msg!(bourre::fold_nothing), |held| msg!(bourre::fold_weak, held));
            let often = how_often(advice.of(Move::Stay).unwrap_or(best).bourred);
            msg!(bourre::hint_fold, is_close = advice.approves(Move::Stay, view), why, often)
        }
    }
}

fn keeps_high_cards(choice: Move) -> bool {
    matches!(choice, Move::Exchange(discards) if discards.at_least(Rank::KING).is_empty())
}

/// The cards that take tricks, if there are any: "the king and jack of trumps", "three trumps and an ace".
fn strengths(view: &View, hand: CardSet) -> Option<Phrase> {
    let trumps = hand.of_suit(view.trump()?);
    let mut ranks: Vec<Rank> = trumps.iter().map(Card::rank).collect();
    ranks.reverse();
    let aces = (hand - trumps).at_least(Rank::ACE).len();
    let trumps = match (ranks.len(), aces) {
        (0, 0) => return None,
        (0, _) => None,
        (1, _) | (2, 0) => Some(msg!(bourre::held_named_trumps, ranks = Phrase::all_of(ranks))),
        (count, _) => Some(msg!(bourre::held_trumps, count)),
    };
    Some(Phrase::all_of([trumps, (aces > 0).then(|| msg!(bourre::held_aces, count = aces))]))
}

fn why_stay(view: &View, staying: Prospect) -> Phrase {
    // An average that is far from a whole number is given as the two on either side.
    let [least, most] = [0.25, 0.75].map(|slack| ((staying.tricks + slack) as usize).max(1));
    let tricks = if least == most {
        msg!(bourre::likely_tricks, tricks = most)
    } else {
        msg!(bourre::tricks_between, least, most)
    };
    let trumps = view.trump().map_or(CardSet::EMPTY, |trump| view.hand.of_suit(trump));
    // The average counts on the cards that will be drawn.
    let will_draw = trumps | view.hand.at_least(Rank::KING) != view.hand;
    match strengths(view, view.hand) {
        Some(held) if will_draw => msg!(bourre::hint_stay_and_draw, held, tricks),
        Some(held) => msg!(bourre::hint_stay, held, tricks),
        None => msg!(bourre::hint_stay_without_trumps, tricks),
    }
}

fn why_play(reason: PlayReason) -> Phrase {
    match reason {
        PlayReason::OnlyCard => msg!(bourre::why_only_card),
        PlayReason::TopTrump => msg!(bourre::why_top_trump),
        PlayReason::DrawsTrumps => msg!(bourre::why_draws_trumps),
        PlayReason::SparesTrumps => msg!(bourre::why_spares_trumps),
        PlayReason::BestChance => msg!(bourre::why_best_chance),
        PlayReason::TopOfSuit(suit) => msg!(bourre::why_top_of_suit, suit),
        PlayReason::Sure { cheapest } => msg!(bourre::why_sure, cheapest),
        PlayReason::Ruffs(suit) => msg!(bourre::why_ruffs, suit),
        PlayReason::Beats(card) => msg!(bourre::why_beats, card),
        PlayReason::CannotBeat(card) => msg!(bourre::why_cannot_beat, card),
        PlayReason::Saves(card) => msg!(bourre::why_saves, card),
        PlayReason::Keeps(card) => msg!(bourre::why_keeps, card),
        PlayReason::Stronger(card) => msg!(bourre::why_stronger, card),
    }
}

/// Sets the advised card beside the next best that makes any difference, by whatever differs most.
fn margin(advice: &Advice) -> Option<Phrase> {
    /// A smaller difference between two chances is not worth quoting.
    const NOTICEABLE: f32 = 0.015;
    let best = advice.best();
    let gains = |other: &Prospect| {
        [best.share - other.share, other.bourred - best.bourred, best.rivals_bourred - other.rivals_bourred]
    };
    let worse = advice.prospects.iter().filter(|other| gains(other).iter().any(|&gain| gain > NOTICEABLE));
    let other = worse.reduce(|next, other| if other.chips > next.chips { other } else { next })?;
    let Move::Play(card) = other.choice else { return None };
    Some(match gains(other) {
        [pots, safety, _] if pots > NOTICEABLE && pots >= safety => {
            msg!(bourre::margin_pots, own = percent(best.share), other = percent(other.share), card)
        }
        [_, safety, _] if safety > NOTICEABLE => {
            msg!(bourre::margin_risk, own = percent(best.bourred), other = percent(other.bourred), card)
        }
        _ => msg!(bourre::margin_rivals, card),
    })
}

/// "1 time in 3", or a percentage where that would be too rough.
fn how_often(chance: f32) -> Phrase {
    match chance {
        ..0.01 => msg!(bourre::hardly_ever),
        ..0.37 => msg!(bourre::one_time_in, times = (1.0 / chance + 0.5) as u32),
        _ => msg!(bourre::of_the_time, share = percent(chance)),
    }
}

//! The same decision with other cards, so that a drill which comes back cannot be answered from memory.

use crate::engine::{Card, Input, Rank, Suit};
use crate::table::{Coach, Retry, Roster, read_input, write_input};

/// How many of the player's cards are tried a rank higher or lower. Each try asks the coach again.
const MOST_TRIES: usize = 4;

/// The decision as it comes back after it has done so `time` times before. The suits always change, and so does one of the
/// player's ranks where the move that they `missed` with is then still a clear mistake.
pub async fn vary<G: Coach>(retry: &Retry<G>, missed: &str, time: usize) -> Option<Retry<G>> {
    let next_suit = |card: Card| Card::new(card.rank(), Suit::ALL[(card.suit() as usize + 1 + time % 3) % 4]);
    let (recoloured, missed) = (with_cards(retry, &next_suit)?, rewrite(missed, &next_suit));
    let view = recoloured.view()?;
    let held = G::cards(&view);
    let mut swaps: Vec<[Card; 2]> =
        held.iter().flat_map(|card| neighbours(card).map(move |other| [card, other])).collect();
    swaps.retain(|[_, other]| !held.contains(*other));
    let first = time % swaps.len().max(1);
    swaps.rotate_left(first);
    for [one, other] in swaps.into_iter().take(MOST_TRIES) {
        let swap = |card: Card| {
            if card == one {
                other
            } else if card == other {
                one
            } else {
                card
            }
        };
        let varied = with_cards(&recoloured, &swap)?;
        let (changed, made) = (varied.view(), G::read_move(&rewrite(&missed, &swap))?);
        let mut answered = varied.clone();
        answered.inputs.push(Input::Move(varied.seat, made.clone()));
        // The swap may have made that move illegal, or an earlier one.
        let is_alike = |changed: &G::View| G::theme(changed) == G::theme(&view) && answered.view().is_some();
        if let Some(changed) = changed.filter(is_alike)
            && G::judge(changed, made, &Roster::default()).await.is_some_and(|it| it.is_clear_mistake)
        {
            return Some(varied);
        }
    }
    Some(recoloured)
}

/// The cards of its suit that are one rank higher and lower.
fn neighbours(card: Card) -> impl Iterator<Item = Card> {
    let is_next = move |rank: &Rank| rank.index().abs_diff(card.rank().index()) == 1;
    Rank::all().filter(is_next).map(move |rank| Card::new(rank, card.suit()))
}

fn with_cards<G: Coach>(retry: &Retry<G>, change: &impl Fn(Card) -> Card) -> Option<Retry<G>> {
    let inputs = retry.inputs.iter().map(|input| read_input::<G>(&rewrite(&write_input::<G>(input), change)));
    Some(Retry { inputs: inputs.collect::<Option<_>>()?, ..retry.clone() })
}

/// Changes each card in the stored form of a move or an input.
fn rewrite(text: &str, change: &impl Fn(Card) -> Card) -> String {
    let word = |word: &str| word.parse().map_or_else(|_| word.into(), |card| change(card).to_string());
    text.split(' ').map(word).collect::<Vec<String>>().join(" ")
}

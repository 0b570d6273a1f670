//! Deals that fit all that one seat has seen.
//!
//! The unseen cards are laid out in the piles that they must lie in, and pairs of them are swapped by
//! the Metropolis rule. A layout that the rules rule out never comes up, and one that would have taken
//! odd play comes up seldom.

use super::regular;
use crate::engine::bourre::legal_plays::PlayContext;
use crate::engine::bourre::trick::{Contest, cards_in};
use crate::engine::bourre::{HAND_SIZE, MOST_SEATS, Stance, View};
use crate::engine::{Card, CardSet, FastRng, Seat, Suit};

const SWAPS_A_DEAL: usize = 40;
/// How many deals' worth of swaps it takes to forget the first layout, and the most that are spent.
const SETTLING: std::ops::Range<usize> = 25..400;
/// The likelihood of a choice that a Regular would not have made. It is not zero, since people do make them.
const ODD: f32 = 0.08;
/// The weight for each broken rule. It is not zero, so that swaps can climb out of the first layout.
const ILLEGAL: f32 = 1e-7;

/// One player's cards, and what they have done with them.
struct Holder {
    seat: Seat,
    stance: Stance,
    /// The strength that a Regular would have needed to stay.
    needed: f32,
    drew: Option<usize>,
    /// The player's cards that have been seen: those played, and perhaps the turned one.
    known: CardSet,
    plays: Vec<(PlayContext, Card)>,
}

impl Holder {
    /// How likely the player was to act as they did, holding these five cards.
    fn likelihood(&self, hand: CardSet, trump: Suit) -> f32 {
        let stays = |cards| (0.5 + regular::strength(cards, trump) - self.needed).clamp(ODD, 1.0 - ODD);
        let before_play = match (self.stance, self.drew) {
            (Stance::Undecided | Stance::Out, _) => 1.0,
            (Stance::Folded, _) => 1.0 - stays(hand),
            (Stance::Staying, None) => stays(hand),
            (Stance::Staying, Some(drew)) => {
                // Any of their keepers could be the cards that they kept, so each is kept in equal part.
                let (keepers, kept) = (regular::keepers(hand, trump), HAND_SIZE - drew);
                let ways = (0..kept).fold(1.0, |ways, taken| {
                    let left = keepers.len().saturating_sub(taken) as f32;
                    ways * if left == 0.0 { ODD } else { left / (taken + 1) as f32 }
                });
                let part = (kept as f32 / keepers.len().max(1) as f32).min(1.0);
                ways * (0.5 + part * regular::strength(keepers, trump) - self.needed).clamp(ODD, 1.0 - ODD)
            }
        };
        before_play * self.judge_plays(hand).0
    }

    /// The likelihood of the player's plays from this hand, and whether all were legal.
    fn judge_plays(&self, mut hand: CardSet) -> (f32, bool) {
        let (mut likelihood, mut all_legal) = (1.0, true);
        for &(context, card) in &self.plays {
            let context = PlayContext { hand, ..context };
            let legal = context.legal();
            if !legal.contains(card) {
                (likelihood, all_legal) = (likelihood * ILLEGAL, false);
            } else if regular::play(&context, legal) != Some(card) {
                likelihood *= ODD;
            }
            hand.remove(card);
        }
        (likelihood, all_legal)
    }
}

struct Pile {
    /// The player who holds this pile. The pile of discards has none.
    holder: Option<Holder>,
    cards: CardSet,
    likelihood: f32,
}

impl Pile {
    fn likelihood_of(&self, cards: CardSet, trump: Suit) -> f32 {
        match &self.holder {
            Some(holder) => holder.likelihood(cards | holder.known, trump),
            None => regular::keepers(cards, trump).iter().fold(1.0, |likelihood, _| likelihood * ODD),
        }
    }

    fn is_legal(&self, cards: CardSet) -> bool {
        self.holder.as_ref().is_none_or(|holder| holder.judge_plays(cards | holder.known).1)
    }
}

pub struct Deals {
    trump: Suit,
    piles: Vec<Pile>,
    /// The unseen cards: those in piles, then the stock.
    cards: Vec<Card>,
    /// Which pile each of the first cards is in.
    places: Vec<usize>,
    /// What is known to be in each hand now.
    held: [CardSet; MOST_SEATS],
}

impl Deals {
    pub fn fitting(view: &View, rng: &mut FastRng) -> Option<Deals> {
        let turned = view.turned?;
        let played = cards_in(&view.gathered) | view.trick.cards();
        let cards = (CardSet::PACK - view.hand - view.discards - played - turned.into()).iter().collect();
        let held = [CardSet::EMPTY; MOST_SEATS];
        let mut deals = Deals { trump: turned.suit(), piles: Vec::new(), cards, places: Vec::new(), held };
        deals.held[view.seat.index()] = view.hand;

        // The live hands are filled first, since after a reshuffle there are too few cards for all the dead
        // piles.
        for folded in [false, true] {
            let others = Seat::all(view.seats.len())
                .filter(|&seat| seat != view.seat && view.at(seat).stance != Stance::Out);
            for seat in others.filter(|&seat| (view.at(seat).stance == Stance::Folded) == folded) {
                let holder = holder(view, seat, turned, played);
                deals.held[seat.index()] = holder.known - played;
                deals.add_pile(HAND_SIZE - holder.known.len(), Some(holder));
            }
        }
        deals.add_pile(view.rivals().filter_map(|seat| view.at(seat).drew).sum(), None);
        for round in 0..SETTLING.end {
            if round >= SETTLING.start && deals.piles.iter().all(|pile| pile.is_legal(pile.cards)) {
                break;
            }
            deals.stir(rng, false);
        }
        Some(deals)
    }

    fn add_pile(&mut self, size: usize, holder: Option<Holder>) {
        let cards: CardSet = self.cards.iter().copied().skip(self.places.len()).take(size).collect();
        self.places.resize(self.places.len() + cards.len(), self.piles.len());
        let mut pile = Pile { holder, cards, likelihood: 0.0 };
        pile.likelihood = pile.likelihood_of(cards, self.trump);
        self.piles.push(pile);
    }

    /// Moves on to another deal, and gives its hands by seat.
    pub fn next(&mut self, rng: &mut FastRng) -> [CardSet; MOST_SEATS] {
        self.stir(rng, true);
        let mut hands = self.held;
        for pile in &self.piles {
            if let Some(holder) = &pile.holder {
                hands[holder.seat.index()] = hands[holder.seat.index()] | pile.cards;
            }
        }
        hands
    }

    /// What this deal's draws come from, in order: the shuffled stock, then the dead cards.
    pub(super) fn supply(&mut self, rng: &mut FastRng) -> Vec<Card> {
        let stock = &mut self.cards[self.places.len()..];
        for last in (1..stock.len()).rev() {
            stock.swap(last, rng.below(last + 1));
        }
        let is_dead =
            |pile: &&Pile| pile.holder.as_ref().is_none_or(|holder| holder.stance == Stance::Folded);
        stock
            .iter()
            .copied()
            .chain(self.piles.iter().filter(is_dead).flat_map(|pile| pile.cards.iter()))
            .collect()
    }

    fn stir(&mut self, rng: &mut FastRng, keep_legal: bool) {
        for _ in 0..if self.places.is_empty() { 0 } else { SWAPS_A_DEAL } {
            let (one, other) = (rng.below(self.places.len()), rng.below(self.cards.len()));
            let (from, to) = (self.places[one], self.places.get(other).copied());
            if Some(from) == to {
                continue;
            }
            let both = CardSet::from(self.cards[one]) | self.cards[other].into();
            let swapped = |place: usize| {
                let pile = &self.piles[place];
                let cards = (pile.cards | both) - (pile.cards & both);
                (place, cards, pile.likelihood_of(cards, self.trump))
            };
            let changes = [Some(swapped(from)), to.map(swapped)];
            let changes = changes.iter().flatten();
            let odds: f32 = changes
                .clone()
                .map(|&(place, _, likelihood)| likelihood / self.piles[place].likelihood)
                .product();
            let is_legal = |&(place, cards, likelihood): &(usize, CardSet, f32)| {
                likelihood > 10.0 * ILLEGAL || self.piles[place].is_legal(cards)
            };
            if rng.fraction() < odds && (!keep_legal || changes.clone().all(is_legal)) {
                for &(place, cards, likelihood) in changes {
                    (self.piles[place].cards, self.piles[place].likelihood) = (cards, likelihood);
                }
                self.cards.swap(one, other);
            }
        }
    }
}

fn holder(view: &View, seat: Seat, turned: Card, played: CardSet) -> Holder {
    let (at, trump, players) = (view.at(seat), turned.suit(), view.rivals().count() + 1);
    let (stayed, undecided) = view.opposition(seat, |other| view.at(other).stance == Stance::Staying);
    let needed = regular::needed(view, seat, stayed, undecided);
    let needed = if view.must_stay(seat) { -1.0 } else { needed };
    let mut holder =
        Holder { seat, stance: at.stance, needed, drew: at.drew, known: CardSet::EMPTY, plays: Vec::new() };

    let (mut gone, mut tricks_won) = (CardSet::EMPTY, 0);
    for trick in view.gathered.iter().chain([&view.trick]) {
        let mut contest = None;
        for (place, &(player, card)) in trick.plays.iter().enumerate() {
            if player == seat {
                let (rule, last_to_play) = (view.rules.play, place + 1 == players);
                let context = PlayContext {
                    rule,
                    trump,
                    hand: CardSet::EMPTY,
                    contest,
                    gone,
                    tricks_won,
                    last_to_play,
                };
                holder.plays.push((context, card));
                holder.known.insert(card);
            }
            contest = Some(Contest::after(contest, player, card, trump));
        }
        gone = gone | trick.cards();
        tricks_won += usize::from(contest.is_some_and(|contest| contest.winner == seat));
    }

    // The dealer is taken to have kept the turned trump, unless the draw or the play shows otherwise.
    let with_turned = holder.known | turned.into();
    let could_hold = !(played | view.hand).contains(turned) && with_turned.len() <= HAND_SIZE;
    if seat == view.dealer && could_hold && at.drew != Some(HAND_SIZE) && holder.judge_plays(with_turned).1 {
        holder.known = with_turned;
    }
    holder
}

//! Which cards a player may play.

use super::trick::Contest;
use super::{HAND_SIZE, PlayRule, Refusal};
use crate::engine::{Card, CardSet, Suit};

/// All that decides what one player may play now. It is all in their own view.
#[derive(Clone, Copy)]
pub(super) struct PlayContext {
    pub rule: PlayRule,
    pub trump: Suit,
    pub hand: CardSet,
    /// How the trick stands, or `None` when the player leads.
    pub contest: Option<Contest>,
    /// The cards of the finished tricks.
    pub gone: CardSet,
    pub tricks_won: usize,
    pub last_to_play: bool,
}

impl PlayContext {
    /// Tells `bound` of each rule that binds, with the cards that it leaves. Each narrows the one before.
    #[inline(always)]
    fn narrow(&self, mut bound: impl FnMut(Refusal, CardSet)) -> CardSet {
        let mut allowed = self.hand;
        let mut demand = |refusal: Refusal, cards: CardSet| {
            if !(allowed & cards).is_empty() && !(allowed - cards).is_empty() {
                allowed = allowed & cards;
                bound(refusal, allowed);
            }
        };
        if let Some(contest) = self.contest {
            demand(Refusal::MustFollow(contest.led), self.hand.of_suit(contest.led));
            if self.rule != PlayRule::FollowSuit {
                demand(Refusal::MustTrump, self.hand.of_suit(self.trump));
                demand(Refusal::MustBeat(contest.best), contest.winners(self.hand, self.trump));
            }
        }
        if self.rule == PlayRule::Cinch && !self.last_to_play && self.has_cinch() {
            demand(Refusal::Cinch { leading: self.contest.is_none() }, self.top_trumps());
        }
        allowed
    }

    pub fn legal(&self) -> CardSet {
        self.narrow(|_, _| {})
    }

    /// The narrowest rule that binds, if any does.
    pub fn strictest(&self) -> Option<Refusal> {
        let mut strictest = None;
        self.narrow(|refusal, _| strictest = Some(refusal));
        strictest
    }

    pub fn check(&self, card: Card) -> Result<(), Refusal> {
        let mut broken = (!self.hand.contains(card)).then_some(Refusal::NotInHand(card));
        self.narrow(|refusal, allowed| broken = broken.or((!allowed.contains(card)).then_some(refusal)));
        broken.map_or(Ok(()), Err)
    }

    /// The trumps that others may still hold. Only cards in finished tricks count as gone.
    pub fn outstanding_trumps(&self) -> CardSet {
        (CardSet::PACK - self.hand - self.gone).of_suit(self.trump)
    }

    fn has_cinch(&self) -> bool {
        let trumps = self.hand.of_suit(self.trump);
        let enough = |more: usize| self.tricks_won + more > HAND_SIZE / 2;
        enough(trumps.len()) && enough(sure_tricks(trumps, self.outstanding_trumps()))
    }

    /// The highest trump held, and those that no outstanding trump separates from it.
    fn top_trumps(&self) -> CardSet {
        let (trumps, outstanding) = (self.hand.of_suit(self.trump), self.outstanding_trumps());
        let gap = trumps.highest().and_then(|top| (outstanding - outstanding.above(top)).highest());
        gap.map_or(trumps, |gap| trumps.above(gap))
    }
}

/// Counts the tricks that the trumps `held` are sure to take, if each outstanding trump beats one of them.
pub fn sure_tricks(held: CardSet, outstanding: CardSet) -> usize {
    // Going up the suit, each outstanding trump takes one of the held trumps below it, if any is left.
    (held | outstanding).iter().fold(0, |unbeaten: usize, card| {
        if held.contains(card) { unbeaten + 1 } else { unbeaten.saturating_sub(1) }
    })
}

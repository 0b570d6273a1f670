//! What each hand meets when a street ends, in time that is linear in the number of hands. No hand meets one
//! that shares a card with it.

use crate::lanes::Lanes;

/// A figure for each card, summed over the hands that hold it, and the figure for all hands.
struct Sums {
    all: Lanes,
    by_card: [Lanes; 64],
}

impl Sums {
    const ZERO: Sums = Sums { all: Lanes::ZERO, by_card: [Lanes::ZERO; 64] };

    #[inline(always)]
    fn add(&mut self, [one, other]: [u8; 2], weight: Lanes) {
        self.all += weight;
        self.by_card[usize::from(one & 63)] += weight;
        self.by_card[usize::from(other & 63)] += weight;
    }

    /// The sum for hands that hold neither card, less the figure for the hand that holds both.
    #[inline(always)]
    fn without(&self, [one, other]: [u8; 2]) -> Lanes {
        self.all - self.by_card[usize::from(one & 63)] - self.by_card[usize::from(other & 63)]
    }
}

/// Sets `met` to the weight of the `rival` hands that each hand can be up against.
pub fn meet(hands: &[[u8; 2]], rival: &[Lanes], met: &mut [Lanes]) {
    let mut sums = Sums::ZERO;
    hands.iter().zip(rival).for_each(|(&hand, &weight)| sums.add(hand, weight));
    for ((met, &hand), &weight) in met.iter_mut().zip(hands).zip(rival) {
        *met = sums.without(hand) + weight;
    }
}

/// The hands on the river, from the worst to the best.
pub struct Showdown {
    /// Each run of equal hands, with their places and their cards.
    tiers: Vec<Vec<(u16, [u8; 2])>>,
}

impl Showdown {
    pub fn new(hands: &[[u8; 2]], ranks: &[u8]) -> Showdown {
        let mut tiers = vec![Vec::new(); 256];
        (0..)
            .zip(hands)
            .zip(ranks)
            .for_each(|((at, &hand), &rank)| tiers[usize::from(rank)].push((at, hand)));
        tiers.retain(|tier| !tier.is_empty());
        Showdown { tiers }
    }

    /// Sets `leads` to the weight of the `rival` hands that each hand beats, less that of those that beat it.
    pub fn leads(&self, rival: &[Lanes], leads: &mut [Lanes]) {
        let mut worse = Sums::ZERO;
        for tier in &self.tiers {
            tier.iter().for_each(|&(at, hand)| leads[usize::from(at)] = worse.without(hand));
            tier.iter().for_each(|&(at, hand)| worse.add(hand, rival[usize::from(at)]));
        }
        let mut better = Sums::ZERO;
        for tier in self.tiers.iter().rev() {
            for &(at, hand) in tier {
                leads[usize::from(at)] = leads[usize::from(at)] - better.without(hand);
            }
            tier.iter().for_each(|&(at, hand)| better.add(hand, rival[usize::from(at)]));
        }
    }
}

//! Every random number comes from a table's secret, through a stream named for its purpose.

use std::fmt;

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Card, CardSet, Seat};

/// The 256 bits behind all of a table's shuffles.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

impl Secret {
    pub fn from_seed(seed: &str) -> Secret {
        Secret::hash(&[seed.as_bytes()])
    }

    /// The key to one hand. It tells nothing about another hand's, so it can be shown afterwards.
    pub fn hand_key(&self, hand: u32) -> Secret {
        Secret::hash(&[&self.0, &hand.to_be_bytes()])
    }

    /// The key's hash, which can be shown before its hand: it gives nothing away, and no other key has it.
    pub fn fingerprint(&self) -> String {
        Secret::hash(&[&self.0]).to_hex()
    }

    /// The stream for all of the shuffles of the hand that this is the key to.
    pub fn shuffles(&self) -> Stream {
        Stream(ChaCha20Rng::from_seed(self.0))
    }

    pub fn hand_stream(&self, hand: u32) -> Stream {
        self.hand_key(hand).shuffles()
    }

    /// A stream for one decision, so that a computer player has no place in a stream to save.
    pub fn bot_stream(&self, seat: Seat, hand: u32, step: u32) -> Stream {
        Secret::hash(&[&self.0, b"bot", &[seat.0], &hand.to_be_bytes(), &step.to_be_bytes()]).shuffles()
    }

    /// The SHA-256 of these parts, end to end.
    pub fn hash(parts: &[&[u8]]) -> Secret {
        Secret(parts.iter().fold(Sha256::new(), Digest::chain_update).finalize().into())
    }

    pub fn to_hex(self) -> String {
        hex::encode(self.0)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// A ChaCha20 stream of 32-bit words.
pub struct Stream(ChaCha20Rng);

impl Stream {
    /// How many words have been drawn.
    pub fn position(&self) -> u32 {
        self.0.get_word_pos() as u32
    }

    pub fn at(mut self, position: u32) -> Stream {
        self.0.set_word_pos(position.into());
        self
    }

    /// A number below `bound`, each as likely as the others.
    pub fn below(&mut self, bound: usize) -> usize {
        unbiased_below(bound.max(1) as u32, || self.0.next_u32()) as usize
    }

    pub fn fast_rng(&mut self) -> FastRng {
        FastRng(self.0.next_u64())
    }

    /// Shuffles by Fisher–Yates. `rand`'s own shuffle changes between versions, and a seed's deal must not.
    pub fn shuffle(&mut self, cards: CardSet) -> Vec<Card> {
        let mut order: Vec<Card> = cards.iter().collect();
        for last in (1..order.len()).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}

/// A SplitMix64 generator for sampling, where ChaCha would cost more than the sample. No card that is really
/// dealt comes from it.
#[derive(Clone)]
pub struct FastRng(u64);

impl FastRng {
    /// A fixed generator, for a figure that must come out the same each time that it is asked for.
    pub const FIXED: FastRng = FastRng(0);

    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }

    /// A number below `bound`, which must be under 2³².
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.word() >> 32) * bound as u64) >> 32) as usize
    }

    /// A number from 0 up to, but not including, 1.
    #[inline(always)]
    pub fn fraction(&mut self) -> f32 {
        (self.word() >> 40) as u32 as f32 / (1 << 24) as f32
    }

    /// Draws a card that is not among `used`, which must not be the whole pack. This is faster than
    /// `card_from` when few cards are used.
    pub fn card_outside(&mut self, used: CardSet) -> Card {
        loop {
            match Card::from_id(self.word() as u8 & 63) {
                Some(card) if !used.contains(card) => return card,
                _ => {}
            }
        }
    }

    pub fn card_from(&mut self, cards: CardSet) -> Option<Card> {
        cards.iter().nth(self.below(cards.len()))
    }
}

/// Draws a number below `bound`. Words past the last whole multiple of `bound` would favour small numbers, so
/// they are drawn again.
fn unbiased_below(bound: u32, mut word: impl FnMut() -> u32) -> u32 {
    let fair_words = (1 << 32) - (1 << 32) % u64::from(bound);
    loop {
        let drawn = word();
        if u64::from(drawn) < fair_words {
            return drawn % bound;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::unbiased_below;

    #[test]
    fn words_that_would_bias_a_draw_are_drawn_again() {
        // 2^32 = 52 × 82,595,524 + 48, so the last 48 words are unfair.
        let mut words = [u32::MAX, u32::MAX - 47, u32::MAX - 48].into_iter();
        assert_eq!(unbiased_below(52, || words.next().unwrap()), 51);
        assert_eq!(words.next(), None);
    }
}

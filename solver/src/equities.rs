//! How each of the 169 kinds of starting hand fares against each other, all-in before the flop.

use std::sync::OnceLock;

/// A kind is numbered 13 times its high rank plus its low one if it is suited, and the other way round if not.
pub const KINDS: usize = 169;

/// Each kind's equity against each kind before it, in 255ths. The `equities` example writes it.
static TABLE: &[u8; KINDS * (KINDS - 1) / 2] = include_bytes!("../equities.bin");

pub type ByKind = [f32; KINDS];

/// Each has a row for the rival's kind, with a figure for one hand of each kind.
struct Matchups {
    /// The part of the rival's hands that share no card with it.
    meets: Vec<ByKind>,
    /// That, times its equity against them.
    wins: Vec<ByKind>,
}

/// For a hand of each kind, the weight of the `rival` hands that it meets, and the part of that which it wins.
pub fn against(rival: &[f32]) -> [ByKind; 2] {
    static MATCHUPS: OnceLock<Matchups> = OnceLock::new();
    let Matchups { meets, wins } = MATCHUPS.get_or_init(matchups);
    [meets, wins].map(|rows| {
        let mut sums = [0.0; KINDS];
        for (row, &weight) in rows.iter().zip(rival).filter(|(_, weight)| **weight > 0.0) {
            crate::regret::add_scaled(&mut sums, row, weight);
        }
        sums
    })
}

fn matchups() -> Matchups {
    let mut hands: Vec<Vec<u64>> = vec![Vec::new(); KINDS];
    for high in 0..52 {
        for low in 0..high {
            let kind =
                if high % 4 == low % 4 { 13 * (high / 4) + low / 4 } else { 13 * (low / 4) + high / 4 };
            hands[kind].push(1 << high | 1 << low);
        }
    }
    let stored = |later: usize, earlier: usize| f32::from(TABLE[later * (later - 1) / 2 + earlier]) / 255.0;
    let (mut meets, mut wins) = (vec![[0.0; KINDS]; KINDS], vec![[0.0; KINDS]; KINDS]);
    for (rival, theirs) in hands.iter().enumerate() {
        for (own, hand) in hands.iter().map(|hands| hands[0]).enumerate() {
            let equity = match own.cmp(&rival) {
                std::cmp::Ordering::Greater => stored(own, rival),
                std::cmp::Ordering::Less => 1.0 - stored(rival, own),
                std::cmp::Ordering::Equal => 0.5,
            };
            let apart = theirs.iter().filter(|&&other| other & hand == 0).count();
            meets[rival][own] = apart as f32 / theirs.len() as f32;
            wins[rival][own] = meets[rival][own] * equity;
        }
    }
    Matchups { meets, wins }
}

//! Who pays whom, so that every result in a ledger comes to nothing.

use std::cmp::Reverse;

use crate::table::friends::Placing;

/// The payer and the payee are known by their places in the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub from: usize,
    pub to: usize,
    pub chips: u64,
}

/// Each transfer clears at least one player, and the last clears two, so there are fewer than players.
pub fn transfers(ledger: &[Placing]) -> Vec<Transfer> {
    let (mut nets, mut transfers): (Vec<i64>, _) = (ledger.iter().map(|row| row.score).collect(), Vec::new());
    while let Some((from, to)) = next_pair(&nets) {
        let chips = nets[to].min(nets[from].saturating_neg());
        (nets[from], nets[to]) = (nets[from] + chips, nets[to] - chips);
        transfers.push(Transfer { from, to, chips: chips.unsigned_abs() });
    }
    transfers
}

/// Two who would clear each other, or else the largest loser and the largest winner.
fn next_pair(nets: &[i64]) -> Option<(usize, usize)> {
    let losers = || (0..nets.len()).filter(|&place| nets[place] < 0);
    let even = losers()
        .find_map(|from| Some((from, nets.iter().position(|&net| net.saturating_add(nets[from]) == 0)?)));
    let winner = (0..nets.len()).filter(|&place| nets[place] > 0).min_by_key(|&place| Reverse(nets[place]));
    even.or(losers().min_by_key(|&place| nets[place]).zip(winner))
}

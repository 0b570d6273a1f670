//! The figures that tell how someone plays Hold'em.

use crate::engine::holdem::Holdem;
use crate::table::holdem::counts;
use crate::table::{Count, Hosted, Tally};
use crate::text::Phrase;
use crate::text::figures::{decimal, net};
use crate::text::history::{count_and_rate, hands_and_chips, or_dash, rate};

/// The player's own, over all time.
pub(super) fn own(tally: &Tally) -> Vec<(Phrase, Phrase)> {
    let per_100 = tally.rate(counts::HUNDREDTHS_OF_BIG_BLINDS, Count::PLAYED);
    let per_100 = or_dash(per_100.map(|rate| net(Holdem::ID, rate.round() as i64)));
    hands_and_chips(Holdem::ID, tally)
        .into_iter()
        .chain([(msg!(holdem::per_100), per_100)])
        .chain(rates(tally))
        .collect()
}

pub(super) fn rates(tally: &Tally) -> Vec<(Phrase, Phrase)> {
    vec![showdowns(tally), vpip(tally), pfr(tally)]
}

/// An opponent's, at this table so far.
pub fn profile(tally: &Tally) -> Vec<(Phrase, Phrase)> {
    let factor = tally.rate(counts::BETS_AFTER_THE_FLOP, counts::CALLS_AFTER_THE_FLOP);
    let tenths = factor.map(|factor| (factor * 10.0 + 0.5) as u64);
    let aggression =
        (msg!(holdem::aggression), or_dash(tenths.map(|tenths| decimal(tenths / 10, tenths % 10))));
    let [hands, _, chips] = hands_and_chips(Holdem::ID, tally);
    vec![hands, chips, vpip(tally), pfr(tally), aggression, showdowns(tally)]
}

fn showdowns(tally: &Tally) -> (Phrase, Phrase) {
    (msg!(holdem::showdowns_won), count_and_rate(tally, counts::SHOWDOWNS_WON, counts::SHOWDOWNS))
}

fn vpip(tally: &Tally) -> (Phrase, Phrase) {
    (msg!(holdem::vpip), rate(tally, counts::ENTERED, Count::PLAYED))
}

fn pfr(tally: &Tally) -> (Phrase, Phrase) {
    (msg!(holdem::pfr), rate(tally, counts::RAISED_BEFORE_THE_FLOP, Count::PLAYED))
}

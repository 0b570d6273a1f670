//! Bourré on the Circuit, venue by venue.

use crate::engine::Chips;
use crate::engine::bourre::{Penalty, PlayRule, Rules};
use crate::table::VenueId;

pub(super) const GOALS: [i64; VenueId::COUNT] = [1, 10, 10, 40, 100, 250];

const RULES: [Rules; VenueId::COUNT] = [
    Rules { most_drawn: 5, ..night(1, 25) },
    Rules { pay_to_stay: true, ..night(2, 60) },
    Rules { declare_at_once: true, play: PlayRule::TrumpAndBeat, ties_carry: true, ..night(5, 150) },
    Rules {
        ace_must_stay: true,
        most_drawn: 3,
        play: PlayRule::TrumpAndBeat,
        penalty: match_pot(60),
        ..night(10, 400)
    },
    Rules {
        pay_to_stay: true,
        most_drawn: 5,
        play: PlayRule::Cinch,
        ties_carry: true,
        penalty: match_pot(200),
        ..night(20, 1000)
    },
    Rules {
        declare_at_once: true,
        ace_must_stay: true,
        most_drawn: 5,
        play: PlayRule::Cinch,
        ties_carry: true,
        penalty: match_pot(500),
        ..night(50, 2500)
    },
];

pub fn rules_at(venue: VenueId) -> Rules {
    RULES[venue.index()]
}

const fn night(ante: u64, stack: u64) -> Rules {
    Rules { ante: Chips(ante), starting_stack: Chips(stack), hands: Some(10), ..Rules::CLUB.as_house() }
}

const fn match_pot(cap: u64) -> Penalty {
    Penalty::MatchPot { cap: Some(Chips(cap)) }
}

//! The switches in which one table's rules differ from another's. Club and Traditional are two presets.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{HAND_SIZE, MOST_SEATS};
use crate::engine::{Card, CardSet, Chips, InvalidTable, Rank};

/// What the rules are called, which also decides how many may sit down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleSet {
    Club,
    Traditional,
    House,
}

/// Which cards a player must play. Each adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayRule {
    FollowSuit,
    /// A player who cannot follow must trump, and everyone must beat the winning card if they can.
    TrumpAndBeat,
    /// A player who is sure of three tricks must also play their highest trump.
    Cinch,
}

/// What a bourré costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Penalty {
    AnteTimesSeats,
    /// The whole pot, up to any cap. The player then skips the next ante.
    MatchPot {
        cap: Option<Chips>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub set: RuleSet,
    pub ante: Chips,
    pub starting_stack: Chips,
    /// Whether staying costs a second ante.
    pub pay_to_stay: bool,
    /// Whether each choice to stay or fold is hidden until all are in.
    pub declare_at_once: bool,
    /// Whether a dealer who turns an ace must stay.
    pub ace_must_stay: bool,
    pub most_drawn: u8,
    pub play: PlayRule,
    /// Whether a tie carries the pot and excuses the tied from the next ante. If not, it splits the pot.
    pub ties_carry: bool,
    pub penalty: Penalty,
    /// How many hands the game lasts, if it ends at all.
    pub hands: Option<u8>,
}

impl Rules {
    /// Without a cap, a few bourrés in a row make a pot that nobody can match.
    pub const USUAL_CAP: Chips = Chips(50);
    pub const DRAWS: [u8; 3] = [3, 4, 5];
    pub const LENGTHS: [u8; 3] = [10, 20, 30];
    /// House rules start each player with at least this many antes.
    pub const FEWEST_ANTES: usize = 5;
    /// The most that house rules may name as a stack or a cap.
    pub const MOST_CHIPS: Chips = Chips(1_000_000);

    pub const CLUB: Rules = Rules {
        set: RuleSet::Club,
        ante: Chips(5),
        starting_stack: Chips(100),
        pay_to_stay: false,
        declare_at_once: false,
        ace_must_stay: false,
        most_drawn: 4,
        play: PlayRule::FollowSuit,
        ties_carry: false,
        penalty: Penalty::AnteTimesSeats,
        hands: None,
    };
    pub const TRADITIONAL: Rules = Rules::traditional(Some(Rules::USUAL_CAP));

    pub const fn traditional(cap: Option<Chips>) -> Rules {
        Rules {
            set: RuleSet::Traditional,
            starting_stack: Chips(500),
            ace_must_stay: true,
            most_drawn: 5,
            play: PlayRule::Cinch,
            ties_carry: true,
            penalty: Penalty::MatchPot { cap },
            ..Rules::CLUB
        }
    }

    /// These switches, as house rules that can then be changed.
    pub const fn as_house(self) -> Rules {
        Rules { set: RuleSet::House, ..self }
    }

    /// Says why no table can have these rules, if none can. They may have come in a link or a message.
    pub fn check(self) -> Result<(), InvalidTable> {
        // A preset may differ only in what its save holds.
        let has_valid_switches = match self.set {
            RuleSet::Club => self == Rules { ante: self.ante, ..Rules::CLUB },
            RuleSet::Traditional => self == Rules { ante: self.ante, ..Rules::traditional(self.cap()) },
            RuleSet::House => {
                Rules::DRAWS.contains(&self.most_drawn)
                    && self.hands.is_none_or(|hands| Rules::LENGTHS.contains(&hands))
                    && self.cap().is_none_or(|cap| (Chips(1)..=Rules::MOST_CHIPS).contains(&cap))
            }
        };
        let antes = if self.set == RuleSet::House { Rules::FEWEST_ANTES } else { 1 };
        if !has_valid_switches {
            Err(InvalidTable::Rules)
        } else if self.starting_stack > Rules::MOST_CHIPS {
            Err(InvalidTable::StartingStack)
        } else if self.ante.is_zero() || self.ante > self.starting_stack / antes {
            Err(InvalidTable::Ante)
        } else {
            Ok(())
        }
    }

    pub fn cap(self) -> Option<Chips> {
        if let Penalty::MatchPot { cap } = self.penalty { cap } else { None }
    }

    pub fn matches_pot(self) -> bool {
        self.penalty != Penalty::AnteTimesSeats
    }

    pub const fn seats(self) -> RangeInclusive<u8> {
        2..=match self.set {
            RuleSet::Club => 5,
            RuleSet::Traditional => 7,
            RuleSet::House => MOST_SEATS as u8,
        }
    }

    /// The number of seats nearest to `seats` that these rules allow.
    pub fn nearest_seats(self, seats: u8) -> u8 {
        seats.clamp(*self.seats().start(), *self.seats().end())
    }

    pub fn dealer_must_stay(self, turned: Card) -> bool {
        self.ace_must_stay && turned.rank() == Rank::ACE
    }

    pub fn max_exchange(self) -> usize {
        self.most_drawn.into()
    }

    /// Whether a full table could run the stock out, and so bring discards back into play.
    pub fn may_reshuffle(self) -> bool {
        usize::from(*self.seats().end()) * (HAND_SIZE + self.max_exchange()) > CardSet::PACK.len()
    }

    pub fn price_of_staying(self) -> Chips {
        if self.pay_to_stay { self.ante } else { Chips::ZERO }
    }

    /// What a bourré costs in a hand played for `pot`.
    pub fn penalty_for(self, seats: usize, pot: Chips) -> Chips {
        match self.penalty {
            Penalty::AnteTimesSeats => self.ante * seats,
            Penalty::MatchPot { cap } => cap.map_or(pot, |cap| pot.min(cap)),
        }
    }

    /// Whether the game ends with the hand that has this number, or has done so.
    pub fn ends_by(self, hand: u32) -> bool {
        self.hands.is_some_and(|last| hand >= last.into())
    }
}

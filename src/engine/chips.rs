use std::ops::{Div, Mul, Rem};

use derive_more::{Add, AddAssign, Sub, SubAssign, Sum};
use serde::{Deserialize, Serialize};

/// A whole number of play-money chips.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Add,
    AddAssign,
    Sub,
    SubAssign,
    Sum,
    Serialize,
    Deserialize,
)]
pub struct Chips(pub u64);

impl Chips {
    pub const ZERO: Chips = Chips(0);
    /// The most that input may name. It is far above any real stack, and low enough that no sum overflows.
    pub const LIMIT: Chips = Chips(1_000_000_000_000);
    /// The most that a host may set a stack, a blind or an ante to.
    pub const MOST_SET: Chips = Chips(1_000_000);

    /// The nearest whole number of these units.
    pub fn rounded_to(self, unit: Chips) -> Chips {
        Chips((self + unit / 2).0.checked_div(unit.0).map_or(self.0, |units| units * unit.0))
    }

    pub fn is_zero(self) -> bool {
        self == Chips::ZERO
    }

    /// The amount as a float, for the computer players' estimates. The rules never count in floats.
    pub fn roughly(self) -> f32 {
        self.0 as f32
    }

    pub fn saturating_sub(self, other: Chips) -> Chips {
        Chips(self.0.saturating_sub(other.0))
    }
}

impl Mul<usize> for Chips {
    type Output = Chips;
    fn mul(self, times: usize) -> Chips {
        Chips(self.0 * times as u64)
    }
}

impl Div<usize> for Chips {
    type Output = Chips;
    fn div(self, ways: usize) -> Chips {
        Chips(self.0 / ways as u64)
    }
}

impl Rem<usize> for Chips {
    type Output = Chips;
    fn rem(self, ways: usize) -> Chips {
        Chips(self.0 % ways as u64)
    }
}

/// A seat's stack, and the sum of its buy-ins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    pub chips: Chips,
    pub bought: Chips,
}

impl Purse {
    pub fn new(stack: Chips) -> Purse {
        Purse { chips: stack, bought: stack }
    }

    /// What has been won, or lost, since the first buy-in.
    pub fn net(self) -> i64 {
        self.chips.0 as i64 - self.bought.0 as i64
    }

    pub fn buy(&mut self, stack: Chips) {
        self.chips += stack;
        self.bought += stack;
    }

    /// Pays what is owed, or all there is, and returns the amount paid.
    pub fn pay(&mut self, owed: Chips) -> Chips {
        let paid = owed.min(self.chips);
        self.chips -= paid;
        paid
    }

    /// Whether the stacks and the pot come to all the buy-ins. No figure overflows it, so it can vet a save.
    pub fn all_balance(purses: &[Purse], pot: Chips) -> bool {
        let stacks = purses.iter().map(|purse| purse.chips);
        let bought = purses.iter().map(|purse| purse.bought);
        stacks.clone().chain(bought.clone()).chain([pot]).all(|amount| amount <= Chips::LIMIT)
            && pot + stacks.sum() == bought.sum()
    }
}

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Rem, Sub, SubAssign};

/// A whole number of play-money chips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chips(pub u64);

impl Chips {
    pub const ZERO: Chips = Chips(0);
    /// The most that input may name. Far above any real stack, and low enough that no sum overflows.
    pub const LIMIT: Chips = Chips(1_000_000_000_000);

    pub fn is_zero(self) -> bool {
        self == Chips::ZERO
    }

    /// Reads an amount as people type it: `60`, ` 1,000 `, `$60` or `60.00`.
    pub fn from_typed(text: &str) -> Option<Chips> {
        let text = text.trim().trim_matches('$').trim();
        // "1.000" is a thousand to some and one to others, so only cents are dropped.
        let whole = [".00", ".0", "."].into_iter().find_map(|cents| text.strip_suffix(cents)).unwrap_or(text);
        let groups: Vec<&str> = whole.split([',', ' ', '\u{a0}']).collect();
        let digits = groups.concat();
        let well_formed = groups[1..].iter().all(|group| group.len() == 3)
            && digits.bytes().all(|digit| digit.is_ascii_digit());
        digits.parse().ok().filter(|_| well_formed).map(Chips)
    }

    /// For estimates. The rules never count in floats.
    pub fn roughly(self) -> f32 {
        self.0 as f32
    }

    pub fn saturating_sub(self, other: Chips) -> Chips {
        Chips(self.0.saturating_sub(other.0))
    }
}

/// Groups thousands: `12,500`.
impl fmt::Display for Chips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 / 1000 {
            0 => write!(f, "{}", self.0),
            thousands => write!(f, "{},{:03}", Chips(thousands), self.0 % 1000),
        }
    }
}

impl Add for Chips {
    type Output = Chips;
    fn add(self, other: Chips) -> Chips {
        Chips(self.0 + other.0)
    }
}

impl Sub for Chips {
    type Output = Chips;
    fn sub(self, other: Chips) -> Chips {
        Chips(self.0 - other.0)
    }
}

impl AddAssign for Chips {
    fn add_assign(&mut self, other: Chips) {
        self.0 += other.0;
    }
}

impl SubAssign for Chips {
    fn sub_assign(&mut self, other: Chips) {
        self.0 -= other.0;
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

impl Sum for Chips {
    fn sum<I: Iterator<Item = Chips>>(amounts: I) -> Chips {
        amounts.fold(Chips::ZERO, Add::add)
    }
}

/// A seat's stack, and the sum of its buy-ins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// Whether stacks and pot come to all the buy-ins. Safe on any figures, so it can vet a save.
    pub fn all_balance(purses: &[Purse], pot: Chips) -> bool {
        let stacks = purses.iter().map(|purse| purse.chips);
        let bought = purses.iter().map(|purse| purse.bought);
        stacks.clone().chain(bought.clone()).chain([pot]).all(|amount| amount <= Chips::LIMIT)
            && pot + stacks.sum() == bought.sum()
    }
}

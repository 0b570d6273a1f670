//! Amounts, read exactly: a float would lose cents.

use super::error::{AmountFault, Cause};
use crate::engine::Chips;

/// Stands in for `inf`. No bet that a file may name comes near it.
pub const UNKNOWN_STACK: Chips = Chips(Chips::LIMIT.0 * 100_000);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cents(pub u64);

impl Cents {
    /// Reads `12`, `12.5` or `1.25e1`. `field` is where it stands, if that is not in an action.
    pub fn read(text: &str, field: Option<&'static str>) -> Result<Cents, Cause> {
        let fault = |fault| Cause::Amount { text: text.into(), fault, field };
        if text.starts_with('-') {
            return Err(fault(AmountFault::Negative));
        }
        let unsigned = text.strip_prefix('+').unwrap_or(text);
        let (number, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let digits = [whole, fraction].concat();
        let exponent: i8 = exponent.parse().map_err(|_| fault(AmountFault::NotANumber))?;
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(fault(AmountFault::NotANumber));
        }
        // Where the point falls among the digits once they count cents.
        let point = (whole.len() + 2).saturating_add_signed(exponent.into());
        let padded = format!("0{digits}{}", "0".repeat(point.saturating_sub(digits.len())));
        let (cents, finer) = padded.split_at(point + 1);
        // A converter that adds floats writes 0.6 as 0.6000000000000001, or as 0.5999999999999999.
        let rounds_up = finer.starts_with("9999");
        if !rounds_up && finer.bytes().take(4).any(|digit| digit != b'0') {
            return Err(fault(AmountFault::FinerThanACent));
        }
        cents
            .parse::<u64>()
            .ok()
            .filter(|&cents| cents <= Chips::LIMIT.0 * 100)
            .map(|cents| Cents(cents + u64::from(rounds_up)))
            .ok_or_else(|| fault(AmountFault::TooLarge))
    }

    /// Reads the amount that starts `text`, as a poker site writes it: `$1,250.50`, `(€0.05)` or `300`.
    pub fn read_money(text: &str) -> Result<Cents, Cause> {
        let word = text.split_whitespace().next().unwrap_or_default();
        let number = word.trim_matches(|letter: char| !letter.is_ascii_digit() && letter != '-');
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        // "0,05" would otherwise be read as five.
        if whole.split(',').skip(1).any(|group| group.len() != 3) || fraction.contains(',') {
            return Err(Cause::Amount { text: word.into(), fault: AmountFault::DecimalComma, field: None });
        }
        Cents::read(&number.replace(',', ""), None).map_err(|cause| match cause {
            Cause::Amount { fault, field, .. } => Cause::Amount { text: word.into(), fault, field },
            other => other,
        })
    }
}

/// What one chip is. It is a cent only in a hand that has cents, or odd chips would split wrongly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Units {
    #[default]
    Whole,
    Cents,
}

impl Units {
    pub fn for_amounts(mut amounts: impl Iterator<Item = Cents>) -> Units {
        if amounts.all(|amount| amount.0 % 100 == 0) { Units::Whole } else { Units::Cents }
    }

    pub fn chips(self, amount: Cents) -> Chips {
        Chips(if self == Units::Whole { amount.0 / 100 } else { amount.0 })
    }

    pub fn in_cents(self, chips: i64) -> i64 {
        if self == Units::Whole { chips.saturating_mul(100) } else { chips }
    }

    /// The amount as a file has it, with no grouping and no trailing zeros.
    pub fn write(self, chips: Chips) -> String {
        if self == Units::Whole {
            return chips.0.to_string();
        }
        format!("{}.{:02}", chips.0 / 100, chips.0 % 100).trim_end_matches('0').trim_end_matches('.').into()
    }
}

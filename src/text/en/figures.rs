use crate::engine::Chips;
use crate::records::hand_files::{UNKNOWN_STACK, Units};
use crate::table::GameId;
use crate::text::{Figure, Phrase, Text};

impl Phrase for Figure {
    type Words = String;

    fn english(self, text: Text) -> String {
        match self {
            Figure::Chips(amount) => chips(text, amount),
            Figure::Dollars(amount) => dollars(text, amount),
            Figure::AbridgedChips(amount, figures) => abridged(text, amount, figures),
            Figure::AbridgedDollars(amount, figures) => format!("${}", abridged(text, amount, figures)),
            Figure::Gain(amount) => format!("+{}", chips(text, amount)),
            Figure::Net(game, amount) => net(text, game, amount),
            Figure::Date(date) => text.formatter.date(date, true),
            Figure::Time(at) => text.formatter.time(at),
        }
    }
}

pub fn chips(text: Text, amount: Chips) -> String {
    match (text.big_blind, text.units) {
        _ if amount > UNKNOWN_STACK / 2 => "?".into(),
        (Some(big_blind), _) => big_blinds(text, amount, big_blind),
        (None, Units::Whole) => text.formatter.number(amount.0),
        (None, Units::Cents) => format!("{}.{:02}", text.formatter.number(amount.0 / 100), amount.0 % 100),
    }
}

/// To a tenth, rounded down so that it can always be afforded. A single chip is never shown as none.
fn big_blinds(text: Text, amount: Chips, big_blind: Chips) -> String {
    let tenths = (amount.0.saturating_mul(10) / big_blind.0).max(amount.0.min(1));
    match (text.formatter.number(tenths / 10), tenths % 10) {
        (whole, 0) => format!("{whole}\u{a0}BB"),
        (whole, tenth) => format!("{whole}.{tenth}\u{a0}BB"),
    }
}

pub fn dollars(text: Text, amount: Chips) -> String {
    format!("${}", chips(text, amount))
}

fn abridged(text: Text, amount: Chips, most_figures: u32) -> String {
    if let Some(big_blind) = text.big_blind.filter(|_| amount <= UNKNOWN_STACK / 2) {
        return match Chips(amount.0 / big_blind.0) {
            Chips(..100) => chips(text, amount),
            whole => format!("{}\u{a0}BB", abridged(text.in_big_blinds(None), whole, 3)),
        };
    }
    let whole = if text.units == Units::Cents { amount.0 / 100 } else { amount.0 };
    let figures = 1 + whole.checked_ilog10().unwrap_or(0);
    if figures <= most_figures.max(3) || amount > UNKNOWN_STACK / 2 {
        return chips(text, amount);
    }
    let groups = (figures - 1) / 3;
    let (tenths, unit) =
        (whole / (1000_u64.pow(groups) / 10), ["k", "M", "B", "T", "Q"][groups as usize - 1]);
    if tenths < 100 {
        format!("{}.{}{unit}", tenths / 10, tenths % 10)
    } else {
        format!("{}{unit}", tenths / 10)
    }
}

pub fn net(text: Text, game: GameId, net: i64) -> String {
    let sign = ["−", "", "+"][(net.signum() + 1) as usize];
    let currency = if game.descriptor().plays_for_dollars { "$" } else { "" };
    format!("{sign}{currency}{}", text.formatter.number(net.unsigned_abs()))
}

/// Rounding never turns a slim chance into none, or a near certainty into one.
pub fn percent(share: f32) -> String {
    let rounded = (share * 100.0 + 0.5) as u32;
    format!("{}%", if share > 0.0 && share < 0.99995 { rounded.clamp(1, 99) } else { rounded })
}

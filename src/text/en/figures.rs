use crate::engine::Chips;
use crate::table::GameId;
use crate::text::figures::{Notation, percentage};
use crate::text::{English, Figure, Text, Wording};

const NOTATION: Notation = Notation { point: '.', thousands: ["k", "M", "B", "T", "Q"] };

impl Wording<English> for Figure {
    fn word(self, text: Text) -> String {
        match self {
            Figure::Chips(amount) => chips(text, amount),
            Figure::Dollars(amount) => dollars(text, amount),
            Figure::AbridgedChips(amount, figures) => NOTATION.abridged(text, amount, figures),
            Figure::AbridgedDollars(amount, figures) => {
                format!("${}", NOTATION.abridged(text, amount, figures))
            }
            Figure::Gain(amount) => format!("+{}", chips(text, amount)),
            Figure::Net(game, amount) => net(text, game, amount),
            Figure::Date(date) => text.formatter.date(date, true),
            Figure::Time(at) => text.formatter.time(at),
        }
    }
}

pub fn chips(text: Text, amount: Chips) -> String {
    NOTATION.chips(text, amount)
}

pub fn dollars(text: Text, amount: Chips) -> String {
    format!("${}", chips(text, amount))
}

pub fn net(text: Text, game: GameId, net: i64) -> String {
    let sign = ["−", "", "+"][(net.signum() + 1) as usize];
    let currency = if game.descriptor().plays_for_dollars { "$" } else { "" };
    format!("{sign}{currency}{}", chips(text.in_big_blinds(None), Chips(net.unsigned_abs())))
}

pub fn percent(share: f32) -> String {
    format!("{}%", percentage(share))
}

//! A game's ledger, as text to pass on and as a spreadsheet.

use crate::engine::Chips;
use crate::records::settlement::{Transfer, transfers};
use crate::table::GameId;
use crate::table::friends::{Account, Placing};
use crate::text::figures::{amount, net};
use crate::text::{Phrase, Text};

pub fn columns() -> [Phrase; 5] {
    [msg!(bank::player), msg!(bank::bought), msg!(bank::holding), msg!(bank::cashed_out), msg!(bank::net)]
}

/// A row's amounts, in the order of the columns. A game that was stored with only its results has none.
pub fn amounts(row: &Placing) -> [Option<Chips>; 3] {
    row.account
        .map_or([None; 3], |Account { bought, holding, cashed_out }| [bought, holding, cashed_out].map(Some))
}

/// Who pays whom, a line each.
pub fn payments(game: GameId, ledger: &[Placing]) -> Vec<Phrase> {
    let payment = |Transfer { from, to, chips }| {
        msg!(
            bank::pays,
            from = &ledger[from].occupant,
            to = &ledger[to].occupant,
            amount = amount(game, chips)
        )
    };
    let payments: Vec<Phrase> = transfers(ledger).into_iter().map(payment).collect();
    if payments.is_empty() { vec![msg!(bank::all_square)] } else { payments }
}

pub fn as_text(text: Text, title: &str, game: GameId, ledger: &[Placing]) -> String {
    let line = |row: &Placing| {
        let (who, net) = (&row.occupant, net(game, row.score));
        match amounts(row).map(|chips| Some(amount(game, chips?.0))) {
            [Some(bought), holding, cashed_out] => msg!(bank::line, who, bought, holding, cashed_out, net),
            _ => msg!(bank::short_line, who, net),
        }
    };
    let lines =
        |lines: Vec<Phrase>| lines.into_iter().map(|line| text.say(line)).collect::<Vec<_>>().join("\n");
    format!("{title}\n{}\n\n{}", lines(ledger.iter().map(line).collect()), lines(payments(game, ledger)))
}

/// One table, with who pays whom in three columns to the right. The mark at its start tells Excel that it is UTF-8.
pub fn as_csv(text: Text, ledger: &[Placing]) -> String {
    let name = |place: usize| as_words(text.say(&ledger[place].occupant));
    let headings = columns().into_iter().chain([
        msg!(bank::pays_column),
        msg!(bank::to_column),
        msg!(bank::chips_column),
    ]);
    let mut rows: Vec<Vec<String>> = vec![headings.map(|heading| text.say(heading)).collect()];
    let mut transfers = transfers(ledger).into_iter();
    for (place, row) in ledger.iter().enumerate() {
        let amounts = amounts(row).map(|chips| chips.map(|chips| chips.0.to_string()).unwrap_or_default());
        let payment = transfers.next().map(|it| [name(it.from), name(it.to), it.chips.to_string()]);
        rows.push(
            [&[name(place)], &amounts[..], &[row.score.to_string()], &payment.unwrap_or_default()].concat(),
        );
    }
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"));
    rows.iter().for_each(|row| writer.write_record(row).expect("each row has every column"));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

/// Marks a name as text if a spreadsheet could take it for a formula, a number, a date or a truth value.
fn as_words(name: String) -> String {
    let is_plain = name.starts_with(char::is_alphabetic)
        && !name.contains(|letter: char| letter.is_ascii_digit())
        && !["true", "false", "vrai", "faux"].contains(&&*name.to_lowercase());
    // In some locales a spreadsheet starts a new cell at a semicolon, even one between quotes.
    let name =
        "=+-@".chars().fold(name, |name, sign| name.replace(&format!(";{sign}"), &format!(";'{sign}")));
    if is_plain { name } else { format!("'{name}") }
}

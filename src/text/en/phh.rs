//! Hand files, and what can be wrong with them.

use super::cards::cards;
use super::grammar::{count, name};
use super::holdem::refusal;
use crate::records::excerpt;
use crate::records::phh::{AmountFault, Cause, Kind, PhhError};
use crate::text::history::FileText;
use crate::text::{Phrase, Text};

impl Phrase for FileText<'_> {
    type Words = String;

    fn english(self, text: Text) -> String {
        use FileText::*;
        let file = |name: Option<&str>| name.map_or("The pasted text".into(), excerpt);
        match self {
            Open => "Open a PHH file".into(),
            PasteLabel => "Paste PHH text".into(),
            PastePlaceholder => "Or paste or drop PHH here".into(),
            ExportHand => "Export as .phh".into(),
            ExportAll => "Export as .phhs".into(),
            BackToMyHands => "Back to my hands".into(),
            Reading { name, hands: 0 } => format!("Reading {}…", file(name)),
            Reading { name, hands } => format!("Reading {}… {hands} hands", file(name)),
            Read { name, good: 0, bad: 0 } => {
                format!("{} cannot be opened. {}.", file(name), cause(&Cause::NoHands))
            }
            Read { name, good, bad: 0 } => format!("{}: {}.", file(name), count(good, "hand")),
            Read { name, good, bad } => {
                format!("{}: {} to replay, and {bad} that cannot be opened.", file(name), count(good, "hand"))
            }
            Unread { name, error } => format!("{} cannot be opened. {}", file(name), text.say(error)),
            HandHeading(name) => format!("Hand {}", excerpt(name.unwrap_or("1"))),
            HandSummary { winner, board } => {
                let winner = winner.map_or("No winner".into(), |seat| name(text, seat));
                format!("{winner} {}", cards(text, board.iter().copied()))
            }
        }
    }
}

/// It is always one line.
impl Phrase for &PhhError {
    type Words = String;

    fn english(self, _: Text) -> String {
        let hand = self.hand.as_ref().map(|hand| format!("hand [{}]: ", excerpt(hand)));
        let action =
            self.action.as_ref().map(|(number, action)| format!("action {number} '{}': ", excerpt(action)));
        format!("{}{}{}", hand.unwrap_or_default(), action.unwrap_or_default(), cause(&self.cause))
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::NoHands => "The file holds no hand".into(),
        Cause::HandTooLong => "The hand is over 1 MB, which no real hand is".into(),
        Cause::InvalidToml { line, detail } => {
            format!("Line {line} is not valid TOML: {}", detail.replace('\n', " "))
        }
        Cause::Missing(field) => format!("'{field}' is missing"),
        Cause::WrongKind(field, Kind::List) => format!("'{field}' must be a list"),
        Cause::WrongKind(field, Kind::Text) => format!("'{field}' must be text"),
        Cause::WrongKind(field, Kind::ListOfText) => format!("Each of '{field}' must be text"),
        Cause::WrongKind(field, Kind::TrueOrFalse) => format!("'{field}' must be true or false"),
        Cause::WrongKind(field, Kind::Decimal) => format!("An amount must be a decimal number, in '{field}'"),
        Cause::WrongKind(field, Kind::AboveZero) => format!("'{field}' must be above zero"),
        Cause::Variant(variant) => {
            format!("The variant is '{}', and only 'NT' (no-limit Hold'em) is played", excerpt(variant))
        }
        Cause::NumberOfPlayers { players, most } => {
            format!("'starting_stacks' must have 2 to {most} players, not {players}")
        }
        Cause::ListLength { field, amounts, players } => {
            format!("'{field}' has {amounts} amounts for {players} players")
        }
        Cause::Amount { text, fault, field } => {
            let fault = match fault {
                AmountFault::Negative => "is negative",
                AmountFault::NotANumber => "is not a number",
                AmountFault::FinerThanACent => "is finer than a cent",
                AmountFault::TooLarge => "is too large",
            };
            let field = field.map(|field| format!(", in '{field}'")).unwrap_or_default();
            format!("The amount '{}' {fault}{field}", excerpt(text))
        }
        Cause::UnknownAction => "That is not an action in no-limit Hold'em".into(),
        Cause::NotAPlayer(player) => format!("'{}' is not a player", excerpt(player)),
        Cause::NotACard(card) => format!("'{}' is not a card", excerpt(card)),
        // Amounts are given as the file writes them, so that they can be found in it.
        &Cause::Refused(refused, units) => refusal(refused, &|amount| units.write(amount)),
        Cause::TooManyForTheFelt { players, seats } => {
            format!("It has {players} players, and the table seats {seats}")
        }
        Cause::TooManyActions(most) => format!("It has over {most} actions, which is too many to show"),
    }
}

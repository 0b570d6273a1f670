//! Hand files, and what can be wrong with them.

use super::cards::cards;
use super::figures::chips;
use super::grammar::{count, name, names};
use super::holdem::refusal;
use crate::engine::Chips;
use crate::records::excerpt;
use crate::records::hand_files::{AmountFault, Cause, HandError, Kind, Oddity, OtherGame, Place, Total};
use crate::text::history::FileText;
use crate::text::{English, Text, Wording};

impl Wording<English> for FileText<'_> {
    fn word(self, text: Text) -> String {
        use FileText::*;
        let file = |name: Option<&str>| name.map_or("The pasted text".into(), excerpt);
        let all = |files: &[Option<&str>]| {
            if let [only] = files { file(*only) } else { count(files.len(), "file") }
        };
        match self {
            Open => "Open hand files".into(),
            PasteLabel => "Paste a hand history".into(),
            PastePlaceholder => "Or paste a poker site’s hand history".into(),
            ExportHand => "Export as .phh".into(),
            NotExported(hands) => format!("{} could not be read, and so not exported.", count(hands, "hand")),
            ExportAll => "Export as .phhs".into(),
            BackToMyHands => "Back to my hands".into(),
            Reading { files, hands: 0 } => format!("Reading {}…", all(files)),
            Reading { files, hands } => format!("Reading {}… {}", all(files), hand_count(text, hands)),
            Read { files, good: 0, .. } => format!("{}: no hand can be opened.", all(files)),
            Read { files, good, bad: 0 } => format!("{}: {}.", all(files), hand_count(text, good)),
            Read { files, good, bad } => {
                format!(
                    "{}: {} to replay, and {bad} that cannot be opened.",
                    all(files),
                    hand_count(text, good)
                )
            }
            Unread { name, error } => format!("{} cannot be opened. {}", file(name), text.say(error)),
            InFile(name, error) => format!("{}: {}", file(name), text.say(error)),
            HandHeading(name) => format!("Hand {}", excerpt(name.unwrap_or("1"))),
            Source(name, None) => name.map_or("Pasted hand".into(), excerpt),
            Source(name, hand) => {
                format!("{} · {}", text.say(HandHeading(hand)), name.map_or("pasted".into(), excerpt))
            }
            HandSummary { hole, winners, board } => {
                let hole = hole.map(|hole| format!("{} · ", cards(text, hole))).unwrap_or_default();
                let result = match winners {
                    [] => "No winner".into(),
                    [winner] => format!("{} won", name(text, *winner)),
                    _ => format!("{} shared it", names(text, winners, name)),
                };
                format!("{hole}{result} {}", cards(text, board.iter().copied()))
            }
            Net(net) => {
                let sign = ["−", "", "+"][(net.signum() + 1) as usize];
                format!("{sign}{}", chips(text, Chips(net.unsigned_abs())))
            }
            Tag(oddities) => oddities.iter().find_map(tag).unwrap_or_default().into(),
            Oddities(oddities) => oddities.iter().map(|it| oddity(text, it)).collect::<Vec<_>>().join(" "),
            ReviewAs => "Review as".into(),
            TheOwner => "The history’s owner".into(),
            Nobody => "Nobody".into(),
            Seat => "Seat".into(),
            PickASeat => "The coach can review any player whose cards this hand gives.".into(),
            NoCardsKnown => "This hand gives nobody’s cards, so the coach has nothing to review.".into(),
        }
    }
}

fn tag(oddity: &Oddity) -> Option<&'static str> {
    Some(match oddity {
        Oddity::StopsEarly => "Stops early",
        Oddity::NoHandShown => "No hand shown",
        Oddity::WinningsTooLarge => "Totals differ",
        Oddity::CardsClash => "Cards clash",
        Oddity::AnotherBoard(_) => "Run twice",
        Oddity::CashOut => "Cashed out",
        Oddity::Rake(_) | Oddity::Cap(_) | Oddity::Bounty => return None,
    })
}

fn oddity(text: Text, oddity: &Oddity) -> String {
    match oddity {
        Oddity::StopsEarly => "The record stops before the hand ends.".into(),
        Oddity::NoHandShown => "The record shows no hand, so the pot is not paid.".into(),
        Oddity::WinningsTooLarge => {
            "The record’s winnings are more than its pot, so the rules paid it.".into()
        }
        Oddity::CardsClash => "The record deals one card twice, so a hand is left face down.".into(),
        Oddity::Rake(rake) => format!("The rake was {}.", chips(text, *rake)),
        Oddity::AnotherBoard(board) => {
            format!("The board was run again: {}.", cards(text, board.iter().copied()))
        }
        Oddity::CashOut => "A player cashed out.".into(),
        Oddity::Cap(cap) => format!("Betting was capped at {}.", chips(text, *cap)),
        Oddity::Bounty => "A bounty was paid too.".into(),
    }
}

/// It is always one line.
impl Wording<English> for &HandError {
    fn word(self, _: Text) -> String {
        let hand = self.hand.as_ref().map(|hand| format!("hand [{}]: ", excerpt(hand)));
        let at = self.at.as_ref().map(|(place, text)| match place {
            Place::Action(number) => format!("action {number} '{}': ", excerpt(text)),
            Place::Line(number) => format!("line {number} '{}': ", excerpt(text)),
        });
        format!("{}{}{}", hand.unwrap_or_default(), at.unwrap_or_default(), cause(&self.cause))
    }
}

fn other_game(game: OtherGame) -> &'static str {
    match game {
        OtherGame::Omaha => "This is Omaha",
        OtherGame::Stud => "This is seven-card stud",
        OtherGame::Razz => "This is Razz",
        OtherGame::Draw => "This is draw poker",
        OtherGame::Badugi => "This is Badugi",
        OtherGame::ShortDeck => "This is short-deck Hold'em",
        OtherGame::PotLimitHoldem => "This is pot-limit Hold'em",
        OtherGame::LimitHoldem => "This is limit Hold'em",
        OtherGame::Unknown => "This is some other game",
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::NoHands => "The file holds no hand".into(),
        Cause::HandTooLong => "The hand is over 1 MB, which no real hand is".into(),
        Cause::UnknownFormat(start) => format!(
            "This is not a hand history that we can read: it starts “{start}”. PokerStars and GGPoker text in English, Poker Now logs and PHH can be opened"
        ),
        &Cause::OtherGame(game) => format!("{}, and only no-limit Hold'em is played", other_game(game)),
        Cause::InvalidToml { line, text } => format!("Line {line} is not valid TOML: “{text}”"),
        Cause::Missing(field) => format!("'{field}' is missing"),
        Cause::WrongKind(field, Kind::List) => format!("'{field}' must be a list"),
        Cause::WrongKind(field, Kind::Text) => format!("'{field}' must be text"),
        Cause::WrongKind(field, Kind::ListOfText) => format!("Each of '{field}' must be text"),
        Cause::WrongKind(field, Kind::TrueOrFalse) => format!("'{field}' must be true or false"),
        Cause::WrongKind(field, Kind::Decimal) => format!("An amount must be a decimal number, in '{field}'"),
        Cause::WrongKind(field, Kind::AboveZero) => format!("'{field}' must be above zero"),
        Cause::Variant(variant) => {
            let game = OtherGame::of_variant(variant).map(|game| format!(". {}", other_game(game)));
            let variant = excerpt(variant);
            format!(
                "The variant is '{variant}', and only 'NT' (no-limit Hold'em) is played{}",
                game.unwrap_or_default()
            )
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
                AmountFault::DecimalComma => "has a comma that does not mark thousands",
                AmountFault::TooLarge => "is too large",
            };
            let field = field.map(|field| format!(", in '{field}'")).unwrap_or_default();
            format!("The amount '{}' {fault}{field}", excerpt(text))
        }
        Cause::UnknownMoney => "That moves money in a way that the club does not know".into(),
        Cause::UnknownAction => "That is not an action in no-limit Hold'em".into(),
        Cause::NotAPlayer(player) => format!("'{}' is not a player", excerpt(player)),
        Cause::NotACard(card) => format!("'{}' is not a card", excerpt(card)),
        // Amounts are given as the file writes them, so that they can be found in it.
        &Cause::Refused(refused, units) => refusal(refused, &|amount| units.write(amount)),
        Cause::TooManyForTheFelt { players, seats } => {
            format!("It has {players} players, and the table seats {seats}")
        }
        Cause::TooManyActions(most) => format!("It has over {most} actions, which is too many to show"),
        Cause::NoSeats => {
            "The hand does not list its players and their stacks in a way that we can read".into()
        }
        Cause::NoButton => "The hand does not say who had the button".into(),
        Cause::NoResult => "The hand stops early, before its result".into(),
        Cause::Differs { total, by_the_site, by_the_rules, units } => {
            let what = match total {
                Total::StakedBy(name) => format!("what {} put in", excerpt(name)),
                Total::WonBy(name) => format!("what {} won", excerpt(name)),
                Total::Pot => "the pot".into(),
                Total::Paid => "what was paid, with the rake,".into(),
            };
            let [site, rules] = [by_the_site, by_the_rules].map(|&amount| units.write(amount));
            format!("The totals differ: {what} is {site} by the site, and {rules} by the rules")
        }
    }
}

/// A file may hold thousands.
fn hand_count(text: Text, hands: usize) -> String {
    format!("{} hand{}", text.formatter.number(hands as u64), if hands == 1 { "" } else { "s" })
}

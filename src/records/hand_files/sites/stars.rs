//! The text that PokerStars writes, and GGPoker after it.

use std::borrow::Cow;

use super::{Entry, Post, SiteHand, SitePlayer, StepKind, add, last_brackets, read_cards, read_hole};
use crate::records::hand_files::amount::Cents;
use crate::records::hand_files::{Cause, Format, HandError, Money, OtherGame, PlayedHand, Section};

const SUMMARY: &str = "*** SUMMARY ***";

/// Where a hand's heading starts in this line, if it has one. Files are sometimes joined in mid-line.
pub fn heading_in(line: &str) -> Option<usize> {
    let (before, _) = line.split_once('#')?;
    let start = before.rfind("PokerStars ").or_else(|| before.rfind("Poker Hand "))?;
    let is_numbered = before.ends_with(" Hand ") || before.ends_with(" Game ");
    (is_numbered && !before.contains(" said, ")).then_some(start)
}

/// Splits a file into its hands. Text between them is passed over, unless it looks like a hand from elsewhere.
pub fn split(text: &str) -> impl Iterator<Item = Section> {
    let mut lines = (1..).zip(text.split_inclusive('\n'));
    let mut open = Some(Section { format: Format::Unknown, bytes: 0..0, first_line: 1 });
    let (mut offset, mut in_summary, mut after_gap) = (0, false, false);
    let sections = std::iter::from_fn(move || {
        for (first_line, line) in lines.by_ref() {
            let (start, words) = (offset, line.trim());
            offset += line.len();
            let is_after_summary = in_summary && after_gap && !words.is_empty() && !is_of_a_summary(words);
            after_gap = words.is_empty();
            in_summary |= words.starts_with(SUMMARY);
            let (format, start) = match heading_in(line) {
                Some(column) => (Format::Stars, start + column),
                None if is_after_summary => (Format::Unknown, start),
                None => continue,
            };
            in_summary = false;
            let ended = open.replace(Section { format, bytes: start..start, first_line })?;
            return Some(Section { bytes: ended.bytes.start..start, ..ended });
        }
        open.take().map(|last| Section { bytes: last.bytes.start..text.len(), ..last })
    });
    let has_play = |section: &Section| {
        let stray = text[section.bytes.clone()].to_ascii_lowercase();
        ["seat ", "fold", "blind", "variant"].iter().any(|word| stray.contains(word))
    };
    sections.filter(move |section| section.format == Format::Stars || has_play(section))
}

fn is_of_a_summary(line: &str) -> bool {
    ["Seat ", "Total pot", "Board", "Hand was", "FIRST", "SECOND", "THIRD"]
        .iter()
        .any(|it| line.starts_with(it))
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Seats,
    Play,
    Summary,
}

pub fn play(text: &str, first_line: usize) -> Result<PlayedHand, HandError> {
    // A pasted hand may end with its totals. If they balance, their line was not cut.
    let last_line =
        text.rsplit('\n').next().filter(|line| line.starts_with("Total pot ") && ends_with_a_fee(line));
    let whole = last_line.and_then(|_| play_lines(&format!("{text}\n"), first_line).ok());
    whole.map_or_else(|| play_lines(text, first_line), Ok)
}

fn play_lines(text: &str, first_line: usize) -> Result<PlayedHand, HandError> {
    let (mut hand, mut part) = (SiteHand::default(), Part::Seats);
    let lines = unwrapped(text, first_line);
    let mut lines = lines.iter().map(|(number, line)| (*number, &**line));
    let heading = lines.next().map_or("", |(_, line)| line);
    read_heading(&mut hand, heading).map_err(|cause| hand.error(None, cause))?;
    // A last line that is cut off could give half of an amount.
    let cut_line = (!text.ends_with('\n')).then(|| first_line + text.lines().count() - 1);
    for (number, line) in lines {
        if cut_line == Some(number) && hand.totals.is_none() {
            break;
        }
        let read = match part {
            _ if line.starts_with(SUMMARY) => {
                part = Part::Summary;
                Ok(())
            }
            Part::Summary => read_summary(&mut hand, line),
            Part::Seats if line.starts_with("Table ") && line.contains(" is the button") => {
                hand.button = line.rsplit_once("Seat #").and_then(|(_, rest)| leading_number(rest));
                Ok(())
            }
            Part::Seats if line.starts_with("Seat ") && line.contains(" in chips") => {
                read_seat(&mut hand, line)
            }
            _ => {
                part = if line.starts_with("***") { Part::Play } else { part };
                read_play(&mut hand, (number, line))
            }
        };
        read.map_err(|cause| hand.error(Some((number, line)), cause))?;
    }
    hand.is_whole = hand.totals.is_some();
    hand.play()
}

/// A hand's lines with their numbers. A mail program breaks long ones, so those that matter are joined again.
fn unwrapped(text: &str, first_line: usize) -> Vec<(usize, Cow<'_, str>)> {
    let mut lines: Vec<(usize, Cow<str>)> = Vec::new();
    for (number, line) in (first_line..).zip(text.lines().map(str::trim)).filter(|it| !it.1.is_empty()) {
        let is_seat = line.starts_with("Seat ") && !line.starts_with("Seat #");
        let goes_on = match &lines[..] {
            [] => false,
            [_] => !is_seat && !line.starts_with("Table "),
            [_, (_, table)] if table.starts_with("Table ") => !is_seat && !table.contains(" is the button"),
            [.., (at, last)] => {
                let is_open = line.starts_with('|') || !ends_with_a_fee(last);
                // A gap means that the totals have ended.
                last.starts_with("Total pot ") && is_open && number == at + 1 && !is_of_a_summary(line)
            }
        };
        match lines.last_mut() {
            Some((_, last)) if goes_on => last.to_mut().extend([" ", line]),
            _ => lines.push((number, line.into())),
        }
    }
    lines
}

fn ends_with_a_fee(totals: &str) -> bool {
    totals.contains('|') && totals.ends_with(|last: char| last.is_ascii_digit())
}

fn leading_number(text: &str) -> Option<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// Reads such as `PokerStars Hand #12: Hold'em No Limit ($1/$2 - $40 Cap - USD) - 2015/04/19`.
fn read_heading(hand: &mut SiteHand, line: &str) -> Result<(), Cause> {
    let (number, rest) = line.split_once('#').and_then(|(_, rest)| rest.split_once(':')).unwrap_or_default();
    hand.name = Some(number.trim().into()).filter(|name: &String| !name.is_empty());
    if let Some(game) = OtherGame::in_heading(rest) {
        return Err(if rest.contains(" - ") { Cause::OtherGame(game) } else { Cause::NoResult });
    }
    // A club's or a tournament's own name may have brackets too, and comes before the game's.
    let after_the_game = rest.rsplit_once("Limit").map_or(rest, |(_, after)| after);
    let stakes = after_the_game.split('(').skip(1).find_map(|part| part.split(')').next()?.split_once('/'));
    hand.source.place = Some(if line.contains("PokerStars ") { "PokerStars" } else { "GGPoker" }.into());
    hand.source.read_time(after_the_game);
    hand.source.id = hand.name.clone();
    if let Some((small_blind, big_blind)) = stakes {
        let is_tournament = rest.contains("Tournament #");
        hand.source.money = if is_tournament { Money::TournamentChips } else { Money::of_stakes(big_blind) };
        hand.small_blind = Cents::read_money(small_blind).ok();
        hand.big_blind = Cents::read_money(big_blind.split('/').next().unwrap_or_default()).ok();
        let cap = big_blind.split_once(" Cap").and_then(|(before, _)| before.split(' ').next_back());
        hand.cap = cap.and_then(|cap| Cents::read_money(cap).ok());
    }
    Ok(())
}

/// Reads such as `Seat 3: Ann ($21.09 in chips, $2 bounty) is sitting out`.
fn read_seat(hand: &mut SiteHand, line: &str) -> Result<(), Cause> {
    let (seat, rest) = line["Seat ".len()..].split_once(": ").ok_or(Cause::NoSeats)?;
    let (before, after) = rest.rsplit_once(" in chips").ok_or(Cause::NoSeats)?;
    let (name, stack) = before.rsplit_once(" (").ok_or(Cause::NoSeats)?;
    if stack.contains(' ') {
        return Err(Cause::NoSeats);
    }
    hand.add_player(SitePlayer {
        key: name.trim().into(),
        name: name.trim().into(),
        seat: leading_number(seat).ok_or(Cause::NoSeats)?,
        stack: Cents::read_money(stack)?,
        is_sitting_out: after.contains("sitting out") || after.contains("out of hand"),
        ..SitePlayer::default()
    })
}

fn read_play(hand: &mut SiteHand, at @ (_, line): (usize, &str)) -> Result<(), Cause> {
    if let Some(street) = line.strip_prefix("*** ").filter(|street| street.contains("*** [")) {
        if street.starts_with("SECOND") || street.starts_with("THIRD") {
            let cards = street.split_once('[').unwrap_or_default().1.replace(['[', ']'], " ");
            hand.other_board = Some(read_cards(&cards)?);
        } else {
            hand.add_step(at, StepKind::Board(read_cards(last_brackets(street).unwrap_or_default())?));
        }
    } else if let Some(dealt) = line.strip_prefix("Dealt to ") {
        if let Some((place, cards)) = hand.player_starting(&format!("{dealt} "), &[' ']) {
            let player = &mut hand.players[place];
            player.hole = last_brackets(cards).map(read_hole).transpose()?.flatten();
            (player.has_played, player.is_hero) = (true, player.hole.is_some());
        }
    } else if let Some((amount, name)) =
        line.strip_prefix("Uncalled bet ").and_then(|rest| rest.split_once(" returned to "))
    {
        let player = hand.players.iter_mut().find(|player| player.key == name.trim());
        add(&mut player.ok_or_else(|| Cause::NotAPlayer(name.into()))?.returned, Cents::read_money(amount)?);
    } else if let Some((place, rest)) = hand.player_starting(line, &[':', ' ']) {
        if let Some(entry) = read_entry(&mut hand.players[place], rest.trim_start_matches(':').trim_start())?
        {
            hand.add_step(at, StepKind::Player(place, entry));
        }
    } else if let Some((_, amount)) =
        line.strip_prefix("Cash Drop").and_then(|rest| rest.split_once("total "))
    {
        add(&mut hand.gift, Cents::read_money(amount)?);
    } else if !line.starts_with("Table ") && !line.starts_with("Seat ") && moves_money(line) {
        return Err(Cause::UnknownMoney);
    }
    Ok(())
}

/// Reads what follows a player's name. Chat, and news of their connection, is no entry.
fn read_entry(player: &mut SitePlayer, words: &str) -> Result<Option<Entry>, Cause> {
    const POSTS: [(&str, Post); 8] = [
        ("posts the ante ", Post::Dead),
        ("posts ante ", Post::Dead),
        ("posts missed blind ", Post::Dead),
        ("posts small blind ", Post::SmallBlind),
        ("posts big blind ", Post::BigBlind),
        ("posts small & big blinds ", Post::BothBlinds),
        ("posts straddle ", Post::Straddle),
        ("straddle ", Post::Straddle),
    ];
    const CASH_OUTS: [(&str, i64); 5] = [
        ("cashed out the hand for ", 1),
        ("Receives Cashout ", 1),
        ("Pays Cashout Risk ", -1),
        ("Receives All-in Insurance compensation ", 1),
        ("Pays All-in Insurance premium ", -1),
    ];
    if let Some((amount, post)) = POSTS.iter().find_map(|&(it, post)| Some((words.strip_prefix(it)?, post))) {
        return Ok(Some(Entry::Post(post, Cents::read_money(amount)?)));
    }
    if let Some((amount, sign)) =
        CASH_OUTS.iter().find_map(|&(it, sign)| Some((words.strip_prefix(it)?, sign)))
    {
        let amount = sign * Cents::read_money(amount)?.0 as i64;
        player.cashed_out = Some(player.cashed_out.unwrap_or(0).saturating_add(amount));
        return Ok(None);
    }
    let (verb, rest) = words.split_once(' ').unwrap_or((words, ""));
    if let ("folds" | "shows", Some(cards)) = (verb, rest.split_once(']')) {
        player.hole = read_hole(cards.0.trim_start_matches('['))?.or(player.hole);
    }
    Ok(Some(match verb {
        "folds" => Entry::Fold,
        "checks" => Entry::Check,
        "calls" => Entry::Call(Cents::read_money(rest)?),
        "bets" => Entry::RaiseTo(Cents::read_money(rest)?),
        "raises" => Entry::RaiseTo(Cents::read_money(rest.split_once("to ").ok_or(Cause::UnknownAction)?.1)?),
        "shows" => Entry::Show,
        "mucks" => Entry::Muck,
        "collected" => {
            add(&mut player.collected, Cents::read_money(rest)?);
            return Ok(None);
        }
        _ if moves_money(words) => return Err(Cause::UnknownMoney),
        _ => return Ok(None),
    }))
}

/// Whether a line that is not understood may change somebody's stack. Chat does not, and nor do a tournament's
/// prizes and rebuys.
fn moves_money(words: &str) -> bool {
    const HARMLESS: [&str; 7] =
        ["said, \"", "tournament", "bounty", "eliminating", "re-buys", "add-on", "ticket"];
    // These follow the name of someone who need not be seated, and a name such as "winner77" looks like money.
    const COMINGS_AND_GOINGS: [&str; 6] = [
        " joins the table",
        " leaves the table",
        " allowed to play",
        "connected",
        " timed out",
        " was removed",
    ];
    const PAYING: [&str; 7] = ["pay", "paid", "post", "receive", "collect", "cash", "win"];
    let words = words.to_ascii_lowercase();
    let is_payment =
        words.contains(['$', '€', '£', '¥', '₹']) || PAYING.iter().any(|verb| words.starts_with(verb));
    is_payment
        && words.contains(|letter: char| letter.is_ascii_digit())
        && !HARMLESS.iter().chain(&COMINGS_AND_GOINGS).any(|it| words.contains(it))
}

/// Takes the totals, and any cards that were mucked where the history's owner could see them.
fn read_summary(hand: &mut SiteHand, line: &str) -> Result<(), Cause> {
    if let Some(totals) = line.strip_prefix("Total pot ") {
        let mut kept = Cents(0);
        for fee in totals.split('|').skip(1) {
            let amount = Cents::read_money(fee.split_whitespace().next_back().unwrap_or_default())?;
            add(&mut kept, amount);
            if fee.trim_start().starts_with("Tax ") {
                hand.tax = amount;
            }
        }
        hand.totals = Some((Cents::read_money(totals)?, kept));
    } else if let Some((_, rest)) = line.split_once(": ").filter(|_| line.starts_with("Seat "))
        && let Some((place, rest)) = hand.player_starting(rest, &[' '])
        && let Some(cards) = rest.split_once(" mucked ").and_then(|(_, cards)| last_brackets(cards))
    {
        hand.players[place].hole = read_hole(cards)?.or(hand.players[place].hole);
    }
    Ok(())
}

//! The CSV log that Poker Now writes: one entry to a row, with the newest first.

use super::{Entry, Post, SiteHand, SitePlayer, StepKind, add, last_brackets, read_cards, read_hole};
use crate::records::hand_files::amount::Cents;
use crate::records::hand_files::{Cause, Format, HandError, OtherGame, PlayedHand, Section};

pub(super) const SITE: &str = "Poker Now";
const START: &str = "-- starting hand #";
const STACKS: &str = "Player stacks: ";

pub fn starts_hand(line: &str) -> bool {
    line.contains(START)
}

pub fn is_header(line: &str) -> bool {
    line.replace('"', "").starts_with("entry") && line.contains("order")
}

/// A spreadsheet may take the lines that start with dashes for formulas, and save an error in their place.
pub fn is_spoilt(text: &str) -> bool {
    text.contains(STACKS) && text.contains("#NAME?")
}

/// A spreadsheet may have turned the log over, which puts a hand's start before its stacks.
pub fn is_newest_first(text: &str) -> bool {
    let Some(start) = text.find(START) else { return true };
    text[..start].contains(STACKS) || !text.contains(STACKS)
}

pub fn shows_its_order(text: &str) -> bool {
    text.contains(STACKS)
}

/// Splits a log into its hands, oldest first. Each runs up to the start of the next.
pub fn split(text: &str, is_newest_first: bool) -> Vec<Section> {
    let mut sections = Vec::new();
    let (mut offset, mut start, mut first_line, mut has_hand) = (0, 0, 1, false);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if starts_hand(line) {
            let (end, next_line) =
                if is_newest_first { (offset + line.len(), number + 1) } else { (offset, number) };
            if is_newest_first || has_hand {
                sections.push(Section { format: Format::PokerNow, bytes: start..end, first_line });
            }
            (start, first_line, has_hand) = (end, next_line, true);
        }
        offset += line.len();
    }
    // The oldest hand of a log that was cut has lost its start.
    if !is_newest_first || text[start..].contains("-- ending hand") {
        sections.push(Section { format: Format::PokerNow, bytes: start..text.len(), first_line });
    }
    if is_newest_first {
        sections.reverse();
    }
    sections
}

/// A hand's entries, oldest first, with their line numbers.
fn entries(text: &str, first_line: usize) -> Vec<(usize, String)> {
    let start = text.lines().find(|line| starts_hand(line)).unwrap_or_default();
    let unquoted: String = start.split('"').step_by(2).collect();
    let is_between_columns = |&mark: &u8| unquoted.bytes().filter(|&byte| byte == mark).count() >= 2;
    // Cells that are copied from a spreadsheet have tabs between them, and keep their quotes as they are.
    let is_copied =
        !text.contains("\"\"") && text.lines().any(|line| line.contains(STACKS) && line.contains("\" ("));
    let delimiter =
        if is_copied { b'\t' } else { [b'\t', b';'].into_iter().find(is_between_columns).unwrap_or(b',') };
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .quoting(!is_copied)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows: Vec<csv::StringRecord> = reader.into_records().flatten().collect();
    let column = rows.iter().find_map(|row| row.iter().position(starts_hand)).unwrap_or(0);
    let entry = |row: &csv::StringRecord| {
        Some((first_line + row.position()?.line() as usize - 1, row.get(column)?.trim().into()))
    };
    let mut entries: Vec<(usize, String)> = rows.iter().filter_map(entry).collect();
    if !entries.first().is_some_and(|(_, entry)| starts_hand(entry)) {
        entries.reverse();
    }
    entries
}

pub fn play(text: &str, first_line: usize) -> Result<PlayedHand, HandError> {
    let (mut hand, entries) = (SiteHand::default(), entries(text, first_line));
    let heading = entries.iter().find_map(|(_, entry)| entry.strip_prefix(START)).ok_or(Cause::NoSeats)?;
    hand.name = heading.split(' ').next().map(Into::into);
    hand.source.place = Some(SITE.into());
    // The time is in a column after the entry, which ends with two dashes.
    let after = text.lines().find(|line| starts_hand(line)).and_then(|row| row.rsplit_once(" --"));
    hand.source.read_time(after.unwrap_or_default().1);
    hand.source.is_utc = true;
    hand.source.id =
        heading.split_once("(id: ").and_then(|(_, rest)| rest.split_once(')')).map(|it| it.0.into());
    let (game, dealer) = heading.split_once("(dealer: ").unwrap_or((heading, ""));
    let game = game.split_once("(id: ").and_then(|(_, rest)| rest.split_once(')')).map_or(game, |it| it.1);
    // Early logs name no game, since there was only one.
    if let Some(game) = OtherGame::in_heading(game).filter(|&game| game != OtherGame::Unknown) {
        return Err(hand.error(None, Cause::OtherGame(game)));
    }
    for (number, entry) in &entries {
        read_entry(&mut hand, (*number, entry)).map_err(|cause| hand.error(Some((*number, entry)), cause))?;
        // The dealer is looked for at once, before their id can change.
        let dealer = hand.player_starting(dealer, &[')']).map(|(place, _)| hand.players[place].seat);
        hand.button = hand.button.or(dealer);
    }
    hand.play()
}

/// Reads such as `#1 "Ann @ a1" (104) | #2 "Bea @ b2" (100)`.
fn read_stacks(hand: &mut SiteHand, stacks: &str) -> Result<(), Cause> {
    for place in stacks.trim_start_matches('#').split(") | #") {
        let (seat, rest) = place.split_once(' ').ok_or(Cause::NoSeats)?;
        let (key, stack) = rest.rsplit_once(" (").ok_or(Cause::NoSeats)?;
        let with_id = key.strip_prefix('"').and_then(|key| key.strip_suffix('"')).unwrap_or(key);
        let name = with_id.rsplit_once(" @ ").map_or(with_id, |(name, _)| name);
        let is_taken = hand.players.iter().any(|player| player.name == name);
        hand.add_player(SitePlayer {
            key: key.into(),
            name: if is_taken { with_id } else { name }.into(),
            seat: seat.parse().map_err(|_| Cause::NoSeats)?,
            stack: Cents::read_money(stack)?,
            ..SitePlayer::default()
        })?;
    }
    Ok(())
}

fn read_entry(hand: &mut SiteHand, at @ (_, entry): (usize, &str)) -> Result<(), Cause> {
    let is_street = ["Flop", "Turn", "River"].iter().any(|street| entry.starts_with(street));
    if let Some(stacks) = entry.strip_prefix(STACKS).filter(|_| hand.players.is_empty()) {
        read_stacks(hand, stacks)?;
    } else if let Some(cards) = entry.strip_prefix("Your hand is ") {
        let cards = read_cards(cards)?.try_into();
        hand.own_cards = Some(cards.map_err(|_| Cause::OtherGame(OtherGame::Omaha))?);
    } else if entry.starts_with("-- ending hand") {
        hand.is_whole = true;
    } else if let Some((street, cards)) = entry.split_once(':').filter(|_| is_street) {
        if street.contains("second") {
            hand.other_board = Some(read_cards(&cards.replace(['[', ']'], " "))?);
        } else {
            hand.add_step(at, StepKind::Board(read_cards(last_brackets(cards).unwrap_or_default())?));
        }
    } else if let Some((amount, key)) =
        entry.strip_prefix("Uncalled bet of ").and_then(|rest| rest.split_once(" returned to "))
    {
        let (place, _) = speaker(hand, &format!("{key} ")).ok_or_else(|| Cause::NotAPlayer(key.into()))?;
        add(&mut hand.players[place].returned, Cents::read_money(amount)?);
    } else if let Some((_, ids)) =
        entry.split_once(" changed the ID from ").filter(|_| entry.starts_with("The "))
    {
        follow_new_id(hand, ids);
    } else if let Some((place, words)) = speaker(hand, entry)
        && let Some(entry) = read_words(&mut hand.players[place], words.trim_start())?
        && !hand.is_whole
    {
        hand.add_step(at, StepKind::Player(place, entry));
    } else if let Some((name, _, words)) =
        name_and_id(entry).filter(|_| speaker(hand, entry).is_none() && !hand.is_whole)
        && let Ok(Some(entry)) = read_words(&mut SitePlayer::default(), words.trim_start())
        && !matches!(entry, Entry::Show)
    {
        return Err(if hand.players.is_empty() { Cause::NoSeats } else { Cause::NotAPlayer(name.into()) });
    }
    Ok(())
}

/// The name and the id in the `"Ann @ a1"` that starts this text, and what follows them.
fn name_and_id(text: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = text.strip_prefix('"')?.split_once(" @ ")?;
    rest.split_once('"').map(|(id, rest)| (name, id, rest))
}

/// The player who starts an entry, and what follows them. Logging in changes a player's id in mid-hand, and they
/// may change their name too, so either will do if only one player has it.
fn speaker<'a>(hand: &SiteHand, entry: &'a str) -> Option<(usize, &'a str)> {
    hand.player_starting(entry, &[' ']).or_else(|| {
        let (name, id, rest) = name_and_id(entry)?;
        let only = |is_same: &dyn Fn(&str, &str) -> bool| {
            let has_it =
                |&place: &usize| name_and_id(&hand.players[place].key).is_some_and(|it| is_same(it.0, it.1));
            let mut places = (0..hand.players.len()).filter(has_it);
            places.next().filter(|_| places.next().is_none())
        };
        Some((only(&|_, other| other == id).or_else(|| only(&|other, _| other == name))?, rest))
    })
}

/// Reads such as `a1 to b2 because…`, which tells two players of one name apart.
fn follow_new_id(hand: &mut SiteHand, ids: &str) {
    if let [old, "to", new, ..] = ids.split(' ').collect::<Vec<_>>()[..] {
        let [old, new] = [old, new.trim_end_matches('.')].map(|id| format!(" @ {id}\""));
        hand.players.iter_mut().for_each(|player| player.key = player.key.replace(&old, &new));
    }
}

/// Reads what follows a player's name.
fn read_words(player: &mut SitePlayer, words: &str) -> Result<Option<Entry>, Cause> {
    const POSTS: [(&str, Post); 7] = [
        ("posts an ante of ", Post::Dead),
        ("posts a missing small blind of ", Post::Dead),
        ("posts a missed small blind of ", Post::Dead),
        ("posts a small blind of ", Post::SmallBlind),
        ("posts a big blind of ", Post::BigBlind),
        ("posts a missed big blind of ", Post::Live),
        ("posts a straddle of ", Post::Straddle),
    ];
    let amount = || {
        let first_digit = words.find(|letter: char| letter.is_ascii_digit()).unwrap_or(0);
        Cents::read_money(&words[first_digit..])
    };
    let post = POSTS.iter().find(|post| words.starts_with(post.0)).map(|post| post.1);
    // In a bomb pot everyone pays the same to see the flop, with no betting before it.
    if let Some(post) = post.or(words.contains("(bomb pot").then_some(Post::Dead)) {
        return Ok(Some(Entry::Post(post, amount()?)));
    }
    let is_bounty = words.split('"').next().is_some_and(|own| own.contains(" bounty"));
    Ok(match words.split(' ').next().unwrap_or_default() {
        "folds" => Some(Entry::Fold),
        "checks" => Some(Entry::Check),
        "calls" => Some(Entry::CallTo(amount()?)),
        "bets" | "raises" => Some(Entry::RaiseTo(amount()?)),
        "shows" => {
            player.hole = read_hole(words.trim_start_matches("shows a "))?.or(player.hole);
            Some(Entry::Show)
        }
        verb @ ("paid" | "collected") if is_bounty => {
            let amount = amount()?.0 as i64;
            player.bounties = player.bounties.saturating_add(if verb == "paid" { -amount } else { amount });
            None
        }
        "collected" | "gained" | "wins" => {
            add(&mut player.collected, amount()?);
            None
        }
        "paid" | "pays" | "posts" | "received" | "receives" if amount().is_ok() => {
            return Err(Cause::UnknownMoney);
        }
        _ => None,
    })
}

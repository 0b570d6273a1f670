//! The histories that poker sites write. Each site's reader fills in a [`SiteHand`], which is then played
//! through the rules and checked against the site's own totals.

mod play;
pub mod poker_now;
pub mod poker_now_json;
pub mod stars;
mod totals;

use super::amount::Cents;
use super::{Cause, HandError, Place, Source};
use crate::engine::{Card, Chips};

/// More than any site seats, and few enough that one pack serves them.
const MOST_PLAYERS: usize = 22;

#[derive(Default)]
struct SiteHand {
    /// Its number at the site.
    name: Option<String>,
    /// They are listed clockwise.
    players: Vec<SitePlayer>,
    /// The number of the button's seat, which may be empty.
    button: Option<u32>,
    /// The table's big blind, if the history says. A short stack may have posted less.
    big_blind: Option<Cents>,
    small_blind: Option<Cents>,
    source: Source,
    cap: Option<Cents>,
    steps: Vec<Step>,
    /// Whether a step is known by its number among the events, and not by its line.
    steps_are_events: bool,
    /// The cards of the player whose history this is, if it does not say who that is.
    own_cards: Option<[Card; 2]>,
    /// The cards of the last run, if the board was run more than once. Those that both runs share may be left out.
    other_board: Option<Vec<Card>>,
    /// The pot, and the part of it that the site kept, if the history says.
    totals: Option<(Cents, Cents)>,
    /// The part of those fees that is tax, which GGPoker may take outside the pot.
    tax: Cents,
    /// What the site itself added to the pot.
    gift: Cents,
    /// Whether the history reaches the hand's result.
    is_whole: bool,
}

#[derive(Default)]
struct SitePlayer {
    /// The name by which the history's lines refer to them.
    key: String,
    name: String,
    seat: u32,
    stack: Cents,
    is_sitting_out: bool,
    /// Whether any line has them post, act or be dealt a card.
    has_played: bool,
    is_hero: bool,
    hole: Option<[Card; 2]>,
    /// The uncalled bets that the site gave back.
    returned: Cents,
    collected: Cents,
    /// What they were paid, or paid, to settle the hand before its last card.
    cashed_out: Option<i64>,
    bounties: i64,
}

/// One line of the play.
struct Step {
    line: usize,
    text: String,
    kind: StepKind,
}

enum StepKind {
    /// The player is known by their place in `players`.
    Player(usize, Entry),
    /// These cards are added to the board.
    Board(Vec<Card>),
}

#[derive(Clone, Copy)]
enum Entry {
    Post(Post, Cents),
    Fold,
    Check,
    /// A call that adds this much.
    Call(Cents),
    /// A call that makes the player's bet this much.
    CallTo(Cents),
    RaiseTo(Cents),
    Show,
    Muck,
}

#[derive(Clone, Copy, PartialEq)]
enum Post {
    /// An ante or a missed small blind, which is no part of the player's bet.
    Dead,
    SmallBlind,
    BigBlind,
    /// A missed big blind, which is part of the player's bet.
    Live,
    /// Both missed blinds in one sum.
    BothBlinds,
    Straddle,
}

impl SiteHand {
    fn add_player(&mut self, player: SitePlayer) -> Result<(), Cause> {
        self.players.push(player);
        if self.players.len() > MOST_PLAYERS { Err(Cause::NoSeats) } else { Ok(()) }
    }

    fn add_step(&mut self, (line, text): (usize, &str), kind: StepKind) {
        if let StepKind::Player(player, _) = kind {
            self.players[player].has_played = true;
        }
        self.steps.push(Step { line, text: text.into(), kind });
    }

    /// The player whose name starts `text`, and what follows it. One name may start with another.
    fn player_starting<'a>(&self, text: &'a str, then: &[char]) -> Option<(usize, &'a str)> {
        let rest = |player: &SitePlayer| text.strip_prefix(&player.key).filter(|rest| rest.starts_with(then));
        let matches =
            self.players.iter().enumerate().filter_map(|(place, player)| Some((place, rest(player)?)));
        matches.min_by_key(|found| found.1.len())
    }

    fn error(&self, at: Option<(usize, &str)>, cause: Cause) -> HandError {
        let at = at.map(|(line, text)| {
            (if self.steps_are_events { Place::Action(line) } else { Place::Line(line) }, text.into())
        });
        HandError { hand: self.name.clone(), at, cause }
    }
}

/// Adds to a sum that no file can overflow.
fn add(sum: &mut Cents, amount: Cents) {
    const MOST: u64 = Chips::LIMIT.0 * 100;
    sum.0 = (sum.0 + amount.0).min(MOST);
}

/// Reads cards such as `Ah Kd` or `10♥, 2♣`.
fn read_cards(text: &str) -> Result<Vec<Card>, Cause> {
    let letter = |letter| match letter {
        '♣' => Some('c'),
        '♦' => Some('d'),
        '♥' => Some('h'),
        '♠' => Some('s'),
        // It asks for a suit to be drawn as an emoji.
        '\u{fe0f}' => None,
        other => Some(other),
    };
    let card = |word: &str| {
        let plain: String = word.replace("10", "T").chars().filter_map(letter).collect();
        plain.parse().map_err(|_| Cause::NotACard(word.into()))
    };
    text.split([' ', ',', '.']).filter(|word| !word.is_empty()).map(card).collect()
}

/// A player's two cards. Someone who shows only one has not shown their hand.
fn read_hole(text: &str) -> Result<Option<[Card; 2]>, Cause> {
    Ok(read_cards(text)?.try_into().ok())
}

/// The text in the last pair of square brackets.
fn last_brackets(text: &str) -> Option<&str> {
    Some(text.rsplit_once('[')?.1.split_once(']')?.0)
}

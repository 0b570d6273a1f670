//! The JSON that Poker Now offers as a download.
//!
//! Only the file as a whole says whose it is. [`one_hand_a_line`] copies that to each hand, which can then be
//! read alone like any other.

use chrono::DateTime;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::poker_now::SITE;
use super::{Entry, Post, SiteHand, SitePlayer, StepKind, add, read_cards, read_hole};
use crate::engine::{Card, Chips};
use crate::records::hand_files::amount::Cents;
use crate::records::hand_files::{Cause, Format, HandError, OtherGame, PlayedHand, Section, Total};
use crate::table::Timestamp;

const LINE_START: &str = r#"{"pokerNowPlayer":"#;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Download<'a> {
    player_id: Option<String>,
    #[serde(borrow)]
    hands: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Line {
    poker_now_player: Option<String>,
    hand: Hand,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Hand {
    id: Option<String>,
    number: String,
    game_type: String,
    /// Whether the amounts are hundredths.
    #[serde(default)]
    cents: bool,
    small_blind: Option<u64>,
    big_blind: u64,
    started_at: Option<Timestamp>,
    dealer_seat: Option<u32>,
    players: Vec<Player>,
    events: Vec<Event>,
    /// The result of the player whose download this is.
    player_net: Option<i64>,
}

#[derive(Deserialize)]
struct Player {
    id: String,
    seat: u32,
    name: String,
    stack: u64,
    hand: Option<Cards>,
}

#[derive(Deserialize)]
struct Event {
    payload: Payload,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Payload {
    #[serde(rename = "type")]
    kind: u32,
    seat: Option<u32>,
    value: Option<u64>,
    cards: Option<Cards>,
    run: Option<u32>,
    #[serde(default)]
    bomb_pot: bool,
}

/// A card that was not shown is null.
#[derive(Deserialize)]
struct Cards(Vec<Option<String>>);

fn written(cards: &Option<Cards>) -> String {
    cards.iter().flat_map(|cards| cards.0.iter().flatten()).map(String::as_str).collect::<Vec<_>>().join(" ")
}

fn bad_json(error: serde_json::Error) -> Cause {
    match error.is_eof() {
        true => Cause::JsonStopsShort,
        false => Cause::InvalidJson { line: error.line(), column: error.column() },
    }
}

/// Whether this text has the field that marks a download. That may be all on one line.
pub fn has_game_id(text: &str) -> bool {
    text.contains(r#""gameId""#)
}

/// Whether this text is a download, or what is left of one.
fn is_download(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(r#""hands""#) && has_game_id(text)
}

/// Why a text that looks like a download could not be cut into hands.
pub fn fault_in(text: &str) -> Option<Cause> {
    is_download(text).then(|| serde_json::from_str::<Download>(text).err().map(bad_json))?
}

/// The hands of a download, each on a line with its owner's id.
pub fn one_hand_a_line(text: &str) -> Option<String> {
    let download: Download = serde_json::from_str(Some(text).filter(|text| is_download(text))?).ok()?;
    Some(download.hands.iter().map(|hand| download.line(hand)).collect())
}

/// Takes the first hands out of a download that is not whole yet, as lines, and leaves it a shorter download.
pub fn take_hands(text: &mut String) -> Option<String> {
    let list =
        text.split_once(r#""hands""#)?.1.trim_start().strip_prefix(':')?.trim_start().strip_prefix('[')?;
    let start = text.len() - list.len();
    let head = Some(format!("{}]}}", &text[..start])).filter(|head| head.contains(r#""playerId""#))?;
    let (download, mut lines, mut rest) =
        (serde_json::from_str::<Download>(&head).ok()?, String::new(), list);
    loop {
        let mut hands = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        let Some(Ok(hand)) = hands.next() else { break };
        let Some(after) = rest[hands.byte_offset()..].trim_start().strip_prefix(',') else { break };
        lines += &download.line(hand);
        rest = after;
    }
    text.replace_range(start..text.len() - rest.len(), "");
    Some(lines)
}

impl Download<'_> {
    fn line(&self, hand: &RawValue) -> String {
        let owner = serde_json::Value::from(self.player_id.clone());
        format!("{LINE_START}{owner},\"hand\":{}}}\n", hand.get().replace('\n', ""))
    }
}

pub fn is_hand(line: &str) -> bool {
    line.starts_with(LINE_START)
}

pub fn split(text: &str) -> impl Iterator<Item = Section> {
    (1..).zip(text.split_inclusive('\n')).scan(0, |offset, (first_line, line)| {
        let start = std::mem::replace(offset, *offset + line.len());
        // What is left of a damaged download follows the hands that could be taken from it.
        let format = if is_hand(line) { Format::PokerNowJson } else { Format::Unknown };
        Some(Section { format, bytes: start..*offset, first_line })
    })
}

/// `place` is the hand's place in its file, from 1.
pub fn play(text: &str, place: usize) -> Result<PlayedHand, HandError> {
    let Line { poker_now_player: owner, hand: record } = serde_json::from_str(text).map_err(|error| {
        // Serde's position would be in our own line, and not in the file.
        let fault = error.to_string().split(" at line ").next().unwrap_or_default().into();
        HandError { hand: Some(place.to_string()), at: None, cause: Cause::JsonField(fault) }
    })?;
    let mut hand =
        SiteHand { name: Some(record.number.clone()), button: record.dealer_seat, ..SiteHand::default() };
    record.fill_in(&mut hand, owner.as_deref()).map_err(|cause| hand.error(None, cause))?;
    hand.steps_are_events = true;
    for (number, event) in (1..).zip(&record.events) {
        let at = (number, &*format!("type {}", event.payload.kind));
        record.read_event(&mut hand, at, &event.payload).map_err(|cause| hand.error(Some(at), cause))?;
    }
    let played = hand.play()?;
    record.check_net(&played).map_err(|cause| HandError { hand: played.name.clone(), at: None, cause })?;
    Ok(played)
}

impl Hand {
    fn amount(&self, value: u64) -> Result<Cents, Cause> {
        Cents::read(&if self.cents { format!("{value}e-2") } else { value.to_string() }, None)
    }

    fn fill_in(&self, hand: &mut SiteHand, owner: Option<&str>) -> Result<(), Cause> {
        if self.game_type != "th" {
            let is_omaha = self.game_type.starts_with("om") || self.game_type.starts_with("plo");
            return Err(Cause::OtherGame(if is_omaha { OtherGame::Omaha } else { OtherGame::Unknown }));
        }
        hand.big_blind = Some(self.amount(self.big_blind)?);
        hand.small_blind = self.small_blind.map(|blind| self.amount(blind)).transpose()?;
        let started = self.started_at.and_then(|at| DateTime::from_timestamp((at.0 / 1000) as i64, 0));
        (hand.source.date, hand.source.time) = started.map(|at| (at.date_naive(), at.time())).unzip();
        (hand.source.place, hand.source.id, hand.source.is_utc) = (Some(SITE.into()), self.id.clone(), true);
        let mut players: Vec<&Player> = self.players.iter().collect();
        players.sort_by_key(|player| player.seat);
        for Player { id, seat, name, stack, hand: cards } in players {
            let is_taken = hand.players.iter().any(|player| player.name == *name);
            hand.add_player(SitePlayer {
                name: if is_taken { format!("{name} @ {id}") } else { name.clone() },
                seat: *seat,
                stack: self.amount(*stack)?,
                is_hero: owner == Some(id),
                hole: read_hole(&written(cards))?,
                ..SitePlayer::default()
            })?;
        }
        Ok(())
    }

    fn read_event(&self, hand: &mut SiteHand, at: (usize, &str), event: &Payload) -> Result<(), Cause> {
        let amount = || self.amount(event.value.ok_or(Cause::Missing("value"))?);
        let place = match (event.kind, event.seat) {
            (9, _) => {
                return read_cards(&written(&event.cards)).map(|cards| add_board(hand, at, cards, event.run));
            }
            // A vote to run the board twice.
            (14, _) => return Ok(()),
            // The end of play.
            (15, _) => {
                hand.is_whole = true;
                return Ok(());
            }
            // A bounty. The fields that say who pays it are not known.
            (18, _) => return Err(Cause::UnknownMoney),
            (0 | 2..=5 | 7 | 8 | 10..=12 | 16, seat) => {
                let seat = seat.ok_or(Cause::Missing("seat"))?;
                let place = hand.players.iter().position(|player| player.seat == seat);
                place.ok_or_else(|| Cause::NotAPlayer(seat.to_string()))?
            }
            (kind, _) => return Err(Cause::UnknownEvent(kind)),
        };
        let player = &mut hand.players[place];
        player.hole = read_hole(&written(&event.cards))?.or(player.hole);
        let entry = match event.kind {
            0 => Entry::Check,
            2 => Entry::Post(Post::BigBlind, amount()?),
            3 => Entry::Post(Post::SmallBlind, amount()?),
            4 => Entry::Post(Post::Live, amount()?),
            5 => Entry::Post(Post::Dead, amount()?),
            7 | 8 if event.bomb_pot => Entry::Post(Post::Dead, amount()?),
            7 => Entry::CallTo(amount()?),
            8 => Entry::RaiseTo(amount()?),
            10 => return amount().map(|won| add(&mut player.collected, won)),
            11 => Entry::Fold,
            12 => Entry::Show,
            _ => return amount().map(|uncalled| add(&mut player.returned, uncalled)),
        };
        if !hand.is_whole {
            hand.add_step(at, StepKind::Player(place, entry));
        }
        Ok(())
    }

    fn check_net(&self, played: &PlayedHand) -> Result<(), Cause> {
        let (Some(net), Some(seat)) = (self.player_net, played.hero.filter(|_| played.is_finished())) else {
            return Ok(());
        };
        let (player, units) = (&played.hand.players()[seat.index()], played.units);
        let size = units.chips(self.amount(net.unsigned_abs())?);
        let by_the_site: Chips =
            if net < 0 { player.starting_stack.saturating_sub(size) } else { player.starting_stack + size };
        if by_the_site == player.stack {
            return Ok(());
        }
        Err(Cause::Differs {
            total: Total::StackOf(played.name_of(seat)),
            by_the_site,
            by_the_rules: player.stack,
            units,
        })
    }
}

/// A second run gives only its own cards, which take the place of the first run's last ones.
fn add_board(hand: &mut SiteHand, at: (usize, &str), cards: Vec<Card>, run: Option<u32>) {
    if run.is_none_or(|run| run == 1) {
        hand.add_step(at, StepKind::Board(cards));
    } else {
        hand.other_board.get_or_insert_default().extend(cards);
    }
}

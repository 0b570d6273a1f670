//! Hold'em hands in the Poker Hand History format. Those that are read go through the table's own rules.

mod action;
mod amount;
mod bundle;
mod document;
mod export;
mod fields;

use std::fmt;

use super::Reel;
use crate::engine::holdem::{Action, Hand, Holdem, Need, Refusal, SEATS, Setup};
use crate::engine::{Chips, Seat};
use amount::UNKNOWN_STACK;
pub use amount::Units;
pub use bundle::{Section, decode, split};
pub use export::export;
use fields::Fields;

/// Far more than any real hand has. Each frame holds the betting so far, so there must be a limit.
const MOST_FRAMES: usize = 500;

/// A recorded hand, played as far as its record goes.
pub struct Replay {
    pub hand: Hand,
    pub units: Units,
    pub names: Vec<String>,
    setup: Setup,
    actions: Vec<Action>,
}

impl Replay {
    /// Why it cannot be shown on the felt, if it cannot.
    pub fn misfit(&self) -> Option<String> {
        let (players, seats) = (self.names.len(), usize::from(*SEATS.end()));
        if players > seats {
            return Some(format!("It has {players} players, and the table seats {seats}"));
        }
        (self.actions.len() > MOST_FRAMES)
            .then(|| format!("It has over {MOST_FRAMES} actions, which is too many to show"))
    }

    /// The hand as an onlooker saw it, or the reason why it cannot be shown.
    pub fn reel(&self) -> Result<Reel<Holdem>, String> {
        const ONLOOKER: Seat = Seat(u8::MAX);
        self.misfit().map_or(Ok(()), Err)?;
        let ((mut game, started), mut reel) = (Holdem::recorded(&self.setup), Reel::new());
        reel.push(&game, ONLOOKER, Some(started));
        let mut show = |game: &Holdem, event: Option<_>| {
            event.map(|event| reel.push(game, ONLOOKER, Some(event))).is_some()
        };
        for action in &self.actions {
            let event = game.act_as_recorded(action).map_err(|refusal| refusal.to_string())?;
            show(&game, event);
            let gathered = game.step_if(&[Need::Gather]);
            show(&game, gathered);
        }
        while let event @ Some(_) = game.step_if(&[Need::Award, Need::Nothing]) {
            show(&game, event);
        }
        Ok(reel)
    }

    /// The stacks in the file's own units, with `inf` for one that it did not know.
    pub fn stacks(&self) -> Vec<String> {
        let write = |starting: Chips, now| {
            if starting == UNKNOWN_STACK { "inf".into() } else { self.units.write(now) }
        };
        self.hand.players().iter().map(|player| write(player.starting_stack, player.stack)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhhError {
    /// The hand's name in a bundle.
    pub hand: Option<String>,
    /// The action's number, from 1, and its text.
    pub action: Option<(usize, String)>,
    pub cause: String,
}

/// Always one line.
impl fmt::Display for PhhError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(hand) = &self.hand {
            write!(f, "hand [{}]: ", excerpt(hand))?;
        }
        if let Some((number, text)) = &self.action {
            write!(f, "action {number} '{}': ", excerpt(text))?;
        }
        f.write_str(&self.cause)
    }
}

impl From<String> for PhhError {
    fn from(cause: String) -> PhhError {
        PhhError { hand: None, action: None, cause }
    }
}

/// A file's own text, made fit for a one-line message.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

pub const NO_HANDS: &str = "The file holds no hand";

/// Replays each hand of a `.phh` or `.phhs` file as it is asked for. A bad hand spoils no other.
pub fn replay(text: &str) -> impl Iterator<Item = Result<Replay, PhhError>> {
    let mut sections = split(text).peekable();
    let no_hands = sections.peek().is_none().then(|| Err(NO_HANDS.to_owned().into()));
    sections.map(|section| replay_section(&section)).chain(no_hands)
}

pub fn replay_section(section: &Section) -> Result<Replay, PhhError> {
    let played = Fields::read(section).map_err(PhhError::from).and_then(|fields| play(&fields));
    played.map_err(|error| PhhError { hand: section.name.map(Into::into), ..error })
}

fn play(record: &Fields) -> Result<Replay, PhhError> {
    let at = |index: usize| {
        move |cause| PhhError { hand: None, action: Some((index + 1, record.actions[index].clone())), cause }
    };
    let units = Units::for_amounts(
        record.amounts().chain(record.actions.iter().filter_map(|text| action::amount(text))),
    );
    let explain = |refusal: Refusal| refusal.explain(&|chips| units.write(chips));
    let setup = record.setup(units);
    let (mut hand, mut actions) = (Hand::new(&setup), Vec::new());
    for (index, text) in record.actions.iter().enumerate() {
        if let Some(action) = action::read(text, units).map_err(at(index))? {
            hand.act(&action).map_err(explain).map_err(at(index))?;
            actions.push(action);
        }
        if hand.need() == Need::Gather {
            hand.step().map_err(explain)?;
        }
    }
    // Left to the end, since a record may go on showing cards after the last that it had to.
    while hand.need() == Need::Award {
        hand.step().map_err(explain)?;
    }
    Ok(Replay { hand, units, names: record.names.clone(), setup, actions })
}

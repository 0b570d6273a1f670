//! Hold'em hands in the Poker Hand History format. Those that are read go through the table's own rules.

mod action;
mod amount;
mod bundle;
mod error;
mod export;
mod fields;

pub use amount::{UNKNOWN_STACK, Units};
pub use bundle::{Section, split};
pub use error::{AmountFault, Cause, Kind, PhhError};
pub use export::export;
use fields::Fields;

use super::Replay;
use crate::engine::holdem::{Action, Hand, Holdem, Holding, Move, Need, Refusal, SEATS, Setup, View};
use crate::engine::{Chips, Game, Seat};
use crate::table::{Roster, Seating};

/// PHH is TOML. A phone adds `.txt` to the name of a download that has no type, or is plain text.
pub const MEDIA_TYPE: &str = "application/toml";
/// Far more than any real hand has. Each frame holds the betting so far, so there must be a limit.
const MOST_FRAMES: usize = 500;

/// A recorded hand, played as far as its record goes.
pub struct PlayedHand {
    pub hand: Hand,
    pub units: Units,
    pub names: Vec<Option<String>>,
    setup: Setup,
    actions: Vec<Action>,
}

impl PlayedHand {
    /// Checks that the hand can be shown on the felt.
    pub fn check_fit(&self) -> Result<(), Cause> {
        let (players, seats) = (self.names.len(), usize::from(*SEATS.end()));
        if players > seats {
            Err(Cause::TooManyForTheFelt { players, seats })
        } else if self.actions.len() > MOST_FRAMES {
            Err(Cause::TooManyActions(MOST_FRAMES))
        } else {
            Ok(())
        }
    }

    /// Its players, as an onlooker sees them.
    pub fn seating(&self) -> Seating {
        Seating { roster: Roster::of_names(&self.names), viewer: None }
    }

    /// The hand as an onlooker saw it.
    pub fn replay(&self) -> Result<Replay<Holdem>, Cause> {
        const ONLOOKER: Seat = Seat(u8::MAX);
        self.check_fit()?;
        let ((mut game, started), mut replay) = (Holdem::recorded(&self.setup), Replay::new(self.seating()));
        replay.push(&game, ONLOOKER, Some(started));
        let mut show = |game: &Holdem, event: Option<_>| {
            event.map(|event| replay.push(game, ONLOOKER, Some(event))).is_some()
        };
        for action in &self.actions {
            let event =
                game.act_as_recorded(action).map_err(|refusal| Cause::Refused(refusal, self.units))?;
            show(&game, event);
            let gathered = game.step_if(&[Need::Gather]);
            show(&game, gathered);
        }
        while let event @ Some(_) = game.step_if(&[Need::Award, Need::Nothing]) {
            show(&game, event);
        }
        Ok(replay)
    }

    /// The seat of the player with this name. Players who have none are `p1`, `p2` and so on.
    pub fn seat_of(&self, name: &str) -> Option<Seat> {
        let is_named = |seat: &Seat| match &self.names[seat.index()] {
            Some(own) => own == name,
            None => name == format!("p{}", seat.index() + 1),
        };
        Seat::all(self.names.len()).find(is_named)
    }

    /// Each of a player's bets, calls and folds, with what they could see at the time.
    pub fn decisions_of(&self, seat: Seat) -> Result<Vec<(View, Move)>, Cause> {
        self.check_fit()?;
        let ((mut game, _), mut decisions) = (Holdem::recorded(&self.setup), Vec::new());
        // Cards that the record gives only at the showdown were known to their owner all along.
        let hole = self.hand.players().get(seat.index()).and_then(|player| player.known_hole());
        for action in &self.actions {
            let made = match *action {
                Action::Fold(by) if by == seat => Some(Move::Fold),
                Action::CheckOrCall(by) if by == seat => Some(Move::CheckOrCall),
                Action::RaiseTo(by, amount) if by == seat => Some(Move::RaiseTo(amount)),
                _ => None,
            };
            if let (Some(made), Some(hole)) = (made, hole) {
                let mut view = game.view(seat);
                view.seats[seat.index()].holding = Holding::Own(hole);
                decisions.push((view, made));
            }
            game.act_as_recorded(action).map_err(|refusal| Cause::Refused(refusal, self.units))?;
            game.step_if(&[Need::Gather]);
        }
        Ok(decisions)
    }

    /// The stacks in the file's own units, with `inf` for one that it did not know.
    pub fn stacks(&self) -> Vec<String> {
        let write = |starting: Chips, now| {
            if starting == UNKNOWN_STACK { "inf".into() } else { self.units.write(now) }
        };
        self.hand.players().iter().map(|player| write(player.starting_stack, player.stack)).collect()
    }
}

/// Plays each hand of a `.phh` or `.phhs` file as it is asked for. A bad hand spoils no other.
pub fn play_all(text: &str) -> impl Iterator<Item = Result<PlayedHand, PhhError>> {
    let mut sections = split(text).peekable();
    let no_hands = sections.peek().is_none().then(|| Err(Cause::NoHands.into()));
    sections.map(|section| play_section(&section)).chain(no_hands)
}

pub fn play_section(section: &Section) -> Result<PlayedHand, PhhError> {
    let played = Fields::read(section).map_err(PhhError::from).and_then(|fields| play(&fields));
    played.map_err(|error| PhhError { hand: section.name.map(Into::into), ..error })
}

fn play(record: &Fields) -> Result<PlayedHand, PhhError> {
    let at = |index: usize| {
        move |cause| PhhError { hand: None, action: Some((index + 1, record.actions[index].clone())), cause }
    };
    let units = Units::for_amounts(
        record.amounts().chain(record.actions.iter().filter_map(|text| action::amount(text))),
    );
    let explain = |refusal: Refusal| Cause::Refused(refusal, units);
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
    Ok(PlayedHand { hand, units, names: record.names.clone(), setup, actions })
}

//! What the host chooses, for all to see.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Denial, Tournament};
use crate::engine::{Chips, Level, Purse, Seat, Secret};
use crate::table::roster::tidy_name;
use crate::table::{GameId, Hosted};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Setup<G: Hosted> {
    /// A table with no name is known by its founder's.
    pub name: Option<String>,
    pub settings: G::Settings,
    pub terms: Terms,
    /// A tournament without these terms raises its blinds by the hand, as it does for one player.
    pub tournament: Option<Tournament>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// How well the regulars in the free seats play. With none, those seats stay empty.
    pub bots: Option<Level>,
    /// With no clock, it is `None`.
    pub turn_seconds: Option<u32>,
    pub bank: Bank,
    pub allows_straddles: bool,
    pub allows_running_twice: bool,
    pub allows_hints: bool,
    /// Whether every hand's key, and so every folded card, is shown after the game.
    pub shows_keys: bool,
}

/// How chips are bought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bank {
    pub rebuys: Rebuys,
    /// The least and the most that a buy-in can be. Without them, each is the starting stack.
    pub buy_ins: Option<[Chips; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rebuys {
    #[default]
    Freely,
    OnApproval,
    Never,
}

impl Terms {
    pub const TURN_SECONDS: RangeInclusive<u32> = 2..=300;
    /// The most characters in a table's name.
    pub const LONGEST_NAME: usize = 30;

    pub fn usual(game: GameId) -> Terms {
        Terms {
            bots: Some(Level::default()),
            turn_seconds: game.info().usual_turn_seconds,
            bank: Bank::default(),
            allows_straddles: false,
            allows_running_twice: false,
            allows_hints: false,
            shows_keys: false,
        }
    }

    /// The milliseconds in a turn, and in a full time bank.
    pub fn turn_millis(self) -> Option<u64> {
        self.turn_seconds.map(|seconds| 1000 * u64::from(seconds))
    }
}

impl Bank {
    /// Checks that every buy-in would be enough to play this game with.
    pub(super) fn check<G: Hosted>(self, opening: &G) -> Result<(), Denial> {
        let Some([least, most]) = self.buy_ins else { return Ok(()) };
        let covers_the_blind = opening.opening_stakes().is_none_or(|stakes| stakes.leave_chips_in(least));
        match least <= most && most <= Chips::MOST_SET {
            false => Err(Denial::BuyInRange),
            true if !covers_the_blind || opening.is_short(Seat(0), Purse::new(least)) => {
                Err(Denial::BuyInTooSmall)
            }
            true => Ok(()),
        }
    }
}

impl<G: Hosted> Setup<G> {
    /// These settings on the game's usual terms.
    pub fn usual(settings: G::Settings) -> Setup<G> {
        Setup { name: None, settings, terms: Terms::usual(G::ID), tournament: None }
    }

    /// Adds the `earlier` terms that this kind of game has no use for, so that a form can go back to them.
    pub fn with_unused_terms_of(mut self, earlier: Setup<G>) -> Setup<G> {
        if self.clone().checked().is_ok_and(|(_, game)| game.is_tournament()) {
            self.terms.bank.buy_ins = earlier.terms.bank.buy_ins;
            self.terms.allows_straddles = earlier.terms.allows_straddles;
            self.terms.allows_running_twice = earlier.terms.allows_running_twice;
        } else {
            self.tournament = earlier.tournament;
        }
        self
    }

    pub fn read(value: &Value) -> Result<Setup<G>, Denial> {
        Setup::deserialize(value).or(Err(Denial::UnreadableSetup))
    }

    /// The setup without the terms that its game has no use for, and a game as it opens them.
    pub fn checked(self) -> Result<(Setup<G>, G), Denial> {
        let Setup { name, settings, mut terms, tournament } = self;
        let opening =
            G::open(&settings, &mut Secret::default().hand_stream(0)).map_err(Denial::InvalidTable)?;
        if terms.turn_seconds.is_some_and(|seconds| !Terms::TURN_SECONDS.contains(&seconds)) {
            return Err(Denial::TurnClock);
        }
        let stack = opening.starting_stack();
        let is_cash_game = stack.is_some() && !opening.is_tournament();
        terms.bank.buy_ins = terms.bank.buy_ins.filter(|_| is_cash_game);
        terms.allows_straddles &= is_cash_game && opening.opening_stakes().is_some();
        terms.allows_running_twice &= is_cash_game && opening.opening_stakes().is_some();
        terms.bank.check(&opening)?;
        let tournament = tournament.filter(|_| opening.is_tournament());
        if let Some((tournament, stack)) = tournament.as_ref().zip(stack) {
            tournament.check(stack).map_err(Denial::Tournament)?;
        }
        let name = name.and_then(|name| tidy_name(&name, Terms::LONGEST_NAME));
        Ok((Setup { name, settings: opening.settings_of(), terms, tournament }, opening))
    }
}

//! What every table says.

use super::figures::{date, date_without_year, net};
use super::{GameText, Phrase, circuit};
use crate::engine::{Level, Seat};
use crate::records::StorageError;
use crate::table::{GameId, Mascot, Origin, Speed, VenueId};

/// A game in a sentence goes by its short name.
impl From<GameId> for Phrase {
    fn from(game: GameId) -> Phrase {
        with_game!(game, G => G::name())
    }
}

pub fn title(game: GameId) -> Phrase {
    with_game!(game, G => G::title())
}

/// The club's name, which a site may have changed.
pub fn name() -> Phrase {
    Phrase::deferred(|text| text.club.into())
}

pub fn ornament() -> Phrase {
    msg!(club::ornament, club = name())
}

/// The answer to a file that cannot be opened at this table. `game` is the one that opens hand files.
pub fn file_not_wanted(game: Option<GameId>) -> Phrase {
    game.map_or(msg!(club::only_a_backup), |game| msg!(club::hand_files_open_elsewhere, game))
}

/// The warning about a fresh table, with what becomes of a hand in play.
pub(super) fn with_bets_lost(warning: Phrase, is_in_hand: bool) -> Phrase {
    Phrase::sentences([warning, is_in_hand.then(|| msg!(club::bets_are_lost)).into()])
}

impl From<Level> for Phrase {
    fn from(level: Level) -> Phrase {
        match level {
            Level::Beginner => msg!(club::level_beginner),
            Level::Regular => msg!(club::level_regular),
            Level::Expert => msg!(club::level_expert),
        }
    }
}

impl From<StorageError> for Phrase {
    fn from(error: StorageError) -> Phrase {
        match error {
            StorageError::Blocked => msg!(club::storage_blocked),
            StorageError::Full => msg!(club::storage_full),
        }
    }
}

impl From<Mascot> for Phrase {
    fn from(mascot: Mascot) -> Phrase {
        match mascot {
            Mascot::Alligator => msg!(settings::alligator),
            Mascot::Pelican => msg!(settings::pelican),
            Mascot::Crawfish => msg!(settings::crawfish),
            Mascot::Raccoon => msg!(settings::raccoon),
            Mascot::Owl => msg!(settings::owl),
            Mascot::Bullfrog => msg!(settings::bullfrog),
            Mascot::Catfish => msg!(settings::catfish),
            Mascot::Hound => msg!(settings::hound),
        }
    }
}

pub fn portrait(mascot: Option<Mascot>) -> Phrase {
    mascot.map_or(msg!(settings::no_portrait), Phrase::from)
}

impl From<Speed> for Phrase {
    fn from(speed: Speed) -> Phrase {
        match speed {
            Speed::Slow => msg!(settings::slow),
            Speed::Normal => msg!(settings::normal),
            Speed::Fast => msg!(settings::fast),
            Speed::Instant => msg!(settings::instant),
        }
    }
}

/// A felt or a card back is a venue's, or with none, the club's own.
pub fn look(venue: Option<VenueId>) -> Phrase {
    venue.map_or(msg!(settings::club_look), Phrase::from)
}

/// What someone who plays by ear can ask about.
#[derive(Clone, Copy)]
pub enum Subject {
    Hand,
    /// The trick, the board, or the cards that are turned up.
    Table,
    /// The pot, and the bet.
    Pot,
    Stacks,
}

/// The name of the button that reads this out.
pub fn read_out(subject: Subject) -> Phrase {
    match subject {
        Subject::Hand => msg!(club::read_hand),
        Subject::Table => msg!(club::read_table),
        Subject::Pot => msg!(club::read_pot),
        Subject::Stacks => msg!(club::read_stacks),
    }
}

/// The line over the title, at a table that ends.
pub fn eyebrow(origin: Origin, hand: u32, length: Option<u32>) -> Phrase {
    let (hand, length) = (hand.max(1), length.unwrap_or(hand));
    match origin {
        Origin::OwnTable => msg!(club::eyebrow_own, hand, length),
        Origin::Deal => msg!(club::eyebrow_deal),
        Origin::Daily(day) => msg!(club::eyebrow_daily, day = date_without_year(day), hand, length),
        Origin::Venue(venue) => msg!(club::eyebrow_venue, venue, hand, length),
    }
}

/// The mark on a hand that was played at a side table. The player's own table has none.
impl From<Origin> for Phrase {
    fn from(origin: Origin) -> Phrase {
        match origin {
            Origin::OwnTable => Phrase::default(),
            Origin::Deal => msg!(club::shared_deal),
            Origin::Daily(day) => msg!(club::daily_table, date = date(day)),
            Origin::Venue(venue) => venue.into(),
        }
    }
}

pub fn tonights_goal(venue: VenueId, game: GameId) -> Phrase {
    msg!(club::tonights_goal, goal = circuit::goal(venue, game))
}

pub fn deal_result(standings: Standings) -> Phrase {
    msg!(club::deal_result, net = net(standings.game, standings.net()))
}

/// Each seat's winnings at a side table that has ended.
#[derive(Clone, Copy)]
pub struct Standings<'a> {
    pub game: GameId,
    pub winnings: &'a [i64],
    pub viewer: Seat,
}

impl Standings<'_> {
    pub fn net(self) -> i64 {
        self.winnings.get(self.viewer.index()).copied().unwrap_or(0)
    }

    pub fn place(self) -> u8 {
        1 + self.winnings.iter().filter(|&&net| net > self.net()).count() as u8
    }
}

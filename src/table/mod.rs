//! Hosts a game: seats its players, feeds it shuffles and computer moves, and saves it.
//!
//! Whoever plays at a [`Table`] sends it [`Command`]s and receives [`Update`]s, and [`Playback`] paces
//! those for a screen. Like the engine, all of this runs without a browser.

mod character;
mod checkpoint;
mod coach;
mod face;
mod frame;
pub mod friends;
mod host;
mod hosted;
mod info;
mod lesson;
mod message;
mod options;
pub mod pace;
mod playback;
mod query;
mod report;
mod roster;
mod shared_deal;
mod speed;
mod venues;
pub mod wire;

for_each_game!([game_modules]);

pub use character::Character;
pub use coach::{
    CLEAR_MISTAKE, Coach, Habit, Judgement, Outline, Rate, Sample, Theme, Verdict, Worth, coach_move,
};
pub use face::{Face, Mascot};
pub use frame::{Entry, Frame, Next, Status, Timestamp};
pub use host::{
    Attendance, DAILY_HANDS, Decision, Presence, RestoreError, Retry, Save, Step, Table, Thinking,
    origin_of_save,
};
pub use hosted::{Hosted, STAND_IN, Score, read_input, write_input};
pub use info::{GameId, GameInfo, RuleSet};
pub use lesson::{Lesson, Script};
pub use message::{Command, Rejection, Update, decode_message, encode_message};
pub use options::{HouseRules, OptionError, Origin, SideTable, TableOptions, read_date};
#[cfg(feature = "web")]
pub use playback::{AutoMove, DOUBLE_TAP_GUARD};
pub use playback::{Effect, NewControls, Pause, Playback, PlaybackInput, Timer};
pub use query::{encode_value, join_query, read_query, trim_punctuation};
pub use report::{Count, FinishedHand, HandCounts, HandId, Report, Tally};
pub use roster::{Notes, Occupant, Opponents, Person, PersonId, Roster, Seating, overrides_direction};
pub use shared_deal::SharedDeal;
pub use speed::Speed;
pub use venues::VenueId;
pub use wire::{Damage, SaveError};

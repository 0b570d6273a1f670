//! Hosts a game: seats its players, feeds it shuffles and computer moves, and saves it.
//!
//! Whoever plays at a [`Table`] sends it [`Command`]s and receives [`Update`]s, and [`Playback`] paces
//! those for a screen. Like the engine, all of this runs without a browser.

mod character;
mod commands;
mod descriptor;
mod face;
mod frame;
pub mod friends;
mod games;
mod host;
mod hosted;
mod lesson;
mod message;
mod options;
pub mod pace;
mod par;
mod playback;
mod query;
mod report;
mod results;
mod retry;
mod review;
mod roster;
mod save;
mod shared_deal;
mod speed;
mod unattended;
pub mod wire;

pub use character::Character;
pub use descriptor::Descriptor;
pub use face::{Face, Mascot};
pub use frame::{Entry, Frame, Next, Status, Timestamp};
pub use games::{
    BourrePointer, BourreSettings, GameId, HoldemPointer, HouseRuleError, RuleSwitch, VenueId, bourre_advice,
    holdem_advice, is_big_holdem_pot,
};
pub use host::{DAILY_HANDS, Table};
pub use hosted::{Hosted, Recorded, read_input, write_input};
pub use lesson::{Lesson, Taught};
pub use message::{Command, Rejection, Update, decode_message, encode_message};
pub use options::{HouseRules, OptionError, Origin, SideTable, TableOptions, read_date};
pub use par::par;
pub use playback::{AutoMove, DOUBLE_TAP_GUARD, Effect, NewControls, Pause, Playback, PlaybackInput, Timer};
pub use query::{encode_value, join_query, read_query, trim_punctuation};
pub use report::{Count, FinishedHand, HandId, Report, Tally};
pub use retry::Retry;
pub use review::{Habit, Judgement, Rate, Reviewed, Sample, Worth};
pub use roster::{Notes, Occupant, Opponents, Person, PersonId, Roster, Seating, overrides_direction};
pub use save::{RestoreError, Save, origin_of_save};
pub use shared_deal::SharedDeal;
pub use speed::Speed;
pub use wire::{Damage, SaveError};

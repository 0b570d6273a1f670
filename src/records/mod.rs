//! What outlasts a hand: past hands, statistics, progress, backups, addresses and hand files.

mod accuracy;
mod address;
mod backup;
pub mod circuit;
pub mod daily;
mod decode;
pub mod drills;
pub mod hand_files;
pub mod house_rules;
pub mod inbox;
mod language;
mod left_off;
pub mod lessons;
pub mod library;
mod night;
mod record;
pub mod review;
mod scorecard;
pub mod seats;
mod seen_hand;
pub mod set_aside;
pub mod settlement;
mod stats;
mod store;
pub mod table_form;
mod time_zone;
pub mod unfinished;

pub use accuracy::Accuracy;
pub use address::{Address, AddressError, CodeError, FriendsRoute};
pub use backup::{Backup, BackupContents, BackupWriter, LARGEST_BACKUP, LARGEST_PROGRESS};
pub use decode::decode_text;
pub use language::Language;
pub use left_off::LeftOff;
pub use night::Night;
pub use record::{Record, Replay};
pub use scorecard::{HandScore, Mark, Scorecard, Slip};
pub use seen_hand::{SeenHand, is_seen_hand};
pub use stats::Stats;
pub use store::{StorageError, Store};
pub use time_zone::TimeZone;

use crate::table::{GameId, overrides_direction};

/// Moves whatever an earlier release stored under other keys to today's.
pub fn migrate(store: &mut dyn Store) -> Result<(), StorageError> {
    GameId::ALL.into_iter().try_for_each(|game| daily::migrate(store, game))
}

/// A file of hands over this many bytes is refused unread.
pub const LARGEST_FILE: usize = 200_000_000;

/// Why a file's bytes cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    /// The file was offered as a backup, and is over [`LARGEST_BACKUP`].
    TooLargeForBackup,
    Unreadable,
    /// A zip's files come to over [`LARGEST_FILE`].
    UnpacksTooLarge,
    DamagedZip,
    /// A zip has a password, or is packed in a way other than the usual one.
    LockedZip,
    ZipInAZip,
    EmptyZip,
}

/// The start of someone's own text, made fit for a one-line message.
pub fn excerpt(text: &str) -> String {
    text.chars()
        .filter(|&letter| !overrides_direction(letter))
        .take(40)
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect()
}

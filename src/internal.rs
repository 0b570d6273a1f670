//! What this crate's own binary, tests, examples and benchmarks need. It is not offered to other
//! programs, and may change in any release.
//!
//! Each item outside the games' own folders is named, so that the dead-code lint still sees all the rest.

pub use crate::engine::{
    Card, CardSet, Chips, FastRng, Game, HouseOptions, Input, InvalidTable, Level, Lineup, Opponent, Purse,
    Rank, Seat, Secret, Stream, Style, Suit, Turn, block_on, parse_cards, run_slice, write_cards, yield_now,
};
pub use crate::records::{
    Accuracy, Address, AddressError, Backup, BackupContents, BackupWriter, FileError, FriendsRoute,
    HandScore, LARGEST_FILE, Language, LeftOff, Mark, Night, Record, Scorecard, SeenHand, Stats,
    StorageError, Store, TimeZone, decode_text,
};
pub use crate::table::{
    Character, Coach, Command, Count, Damage, Effect, Entry, FinishedHand, Frame, GameId, HandId, Hosted,
    HouseRules, Lesson, NewControls, Next, Occupant, Opponents, Origin, Pause, Person, PersonId, Playback,
    PlaybackInput, Rejection, RestoreError, Retry, Roster, SaveError, Script, Seating, SharedDeal, SideTable,
    Speed, Table, TableOptions, Tally, Timer, Timestamp, Update, VenueId, coach_move, decode_message,
    encode_message, read_input, write_input,
};
pub use crate::text::{
    AmountError, CoachText, GameText, Phrase, Subject, Text, figures, read_amount, read_big_blinds,
    write_big_blinds,
};
#[cfg(feature = "web")]
pub use crate::ui::start;

pub mod inbox {
    pub use crate::records::inbox::{add, as_practice, hands, trim, write_making_room};
}

pub mod library {
    pub use crate::records::library::{
        CardPattern, Catalogue, Change, Database, Digest, Expected, Filter, HandSource, Import, Indexer,
        Library, MemoryDatabase, Names, NewHand, Only, OwnHand, Selection, SourceChoice, Stakes, StoredHand,
        Totals, Trend, Viewpoint, hands, players,
    };
}

pub mod daily {
    pub use crate::records::daily::{
        Streak, add_result, add_scorecard, finished_dates, migrate, result, slot, streak,
    };
}

pub mod circuit {
    pub use crate::records::circuit::{
        ACCURACY_FOR_A_STAR, NightResult, STARS_TO_PASS, Star, add_night, best_night, is_open, stars_at,
    };
}

pub mod scores {
    pub use crate::text::night::score_and_hints;
}

pub mod friends {
    pub use crate::table::friends::{
        Account, Attempt, Bank, Changes, Claim, Clock, Denial, Emote, FriendsTable, Goodbye, Guest, Handover,
        Happening, Hello, LevelClock, LobbyState, LogEntry, MemberView, MissedHand, News, Period, Placing,
        Preferences, Preset, Rebuys, Request, Results, Said, Season, SeatMove, ServerMessage, Setup, Stage,
        TableCode, TableLimits, Terms, Tournament, TournamentFault, Unabridger, VisitorId, game_of_save,
    };
    pub use crate::table::{Decision, Thinking};
}

pub mod ledger {
    pub use crate::records::settlement::{Transfer, transfers};
    pub use crate::text::friends::ledger::{as_csv, as_text};
}

pub mod table_form {
    pub use crate::records::table_form::{as_shown, first_setup, remember};
}

pub mod seats {
    pub use crate::records::seats::{HeldSeat, add, all, token_for};
}

pub mod house_rules {
    pub use crate::records::house_rules::{KeptRules, add, all, remove};
}

pub mod hand_files {
    pub use crate::records::hand_files::phh::{export, export_seen};
    pub use crate::records::hand_files::{
        Cause, FileImport, HandError, Money, Oddity, Owner, PIECE, Place, PlayedHand, TextFile, play_all,
        unpack,
    };
    pub use crate::text::holdem::hand_files as text;
}

pub mod review {
    pub use crate::records::review::{HandReview, Mistake};
    pub use crate::table::{Habit, Judgement, Rate, Theme, Verdict, Worth};
}

pub mod drills {
    pub use crate::records::drills::{Due, Source, Training, deal, find, vary};
}

macro_rules! games {
    ([] $($slug:ident $game:ident,)*) => {
        $(pub mod $slug {
            pub use crate::engine::$slug::*;
            pub use crate::table::$slug as table;
            pub use crate::text::$slug as text;
        })*
    };
}

for_each_game!([games]);

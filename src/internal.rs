//! What this crate's own binary, tests, examples and benchmarks need. It is not offered to other
//! programs, and may change in any release.
//!
//! Each item is named, so that the dead-code lint still sees all the rest.

pub use crate::engine::{
    Audit, Card, CardSet, Chips, FastRng, Game, Input, InvalidTable, Level, Lineup, Opponent, Purse, Rank,
    Seat, Secret, Stream, Style, Suit, Turn, block_on, parse_cards, write_cards,
};
pub use crate::records::{
    Address, AddressError, Backup, BackupContents, FriendsRoute, HandScore, Language, LeftOff, Mark, Night,
    Record, Scorecard, SeenHand, Stats, StorageError, Store, decode_text,
};
pub use crate::table::{
    BourreSettings, Character, Command, Count, Damage, Effect, Entry, FinishedHand, Frame, GameId, HandId,
    Hosted, HouseRuleError, HouseRules, Lesson, NewControls, Next, Occupant, Opponents, Origin, Pause,
    Person, PersonId, Playback, PlaybackInput, Recorded, Rejection, RestoreError, Roster, RuleSwitch,
    SaveError, Seating, SharedDeal, SideTable, Speed, Table, TableOptions, Taught, Timer, Timestamp, Update,
    VenueId, decode_message, encode_message, read_input, write_input,
};
pub use crate::text::{
    AmountError, Figure, Name, Phrase, Subject, Text, read_amount, read_big_blinds, write_big_blinds,
};
#[cfg(feature = "web")]
pub use crate::ui::start;

pub mod archive {
    pub use crate::records::archive::{add, hands, write_making_room};
}

pub mod daily {
    pub use crate::records::daily::{
        Streak, add_result, add_scorecard, finished_dates, migrate, result, slot, streak,
    };
}

pub mod circuit {
    pub use crate::records::circuit::{
        NightResult, STARS_TO_PASS, Star, add_night, best_night, is_open, stars_at,
    };
}

pub mod friends {
    pub use crate::table::friends::{
        Attempt, Clock, Company, Decision, Denial, Emote, FriendsTable, Goodbye, Guest, Hello, MissedHand,
        News, Request, Results, Said, SeatMove, ServerMessage, Setup, Shared, Stage, TableCode, TableLimits,
        Terms, Thinking, Unabridger, VisitorId, game_of_save,
    };
}

pub mod seats {
    pub use crate::records::seats::{HeldSeat, add, all, token_for};
}

pub mod house_rules {
    pub use crate::records::house_rules::{KeptRules, add, all, remove};
}

pub mod bourre {
    pub use crate::engine::bourre::{
        Bourre, Choice, Event, HAND_SIZE, Move, Outcome, Penalty, Phase, PlayRule, Refusal, RuleSet, Rules,
        Stage, Stance, Standing, View, sure_tricks,
    };
    pub use crate::text::bourre::{
        BourreText, HandResult, Hint, HowToPlay, Narration, ReadOut, ResultText, RuleList, SecondOpinion,
    };

    pub mod bot {
        pub use crate::engine::bourre::bot::{Advice, Deals, PlayReason, advise, choose, explain_play};
    }
}

pub mod holdem {
    pub use crate::engine::holdem::{
        BOARD_SIZE, Bet, Category, Choice, Config, Decision, Equity, Evaluator, Event, Format, Hand, Holdem,
        Holding, Move, Need, Notes, Options, Position, Refusal, SEATS, Stakes, Standing, Status, Value, View,
        best_five,
    };
    pub use crate::text::holdem::{Hint, HoldemText, Narration, ReadOut, SecondOpinion, Summary};

    pub mod bot {
        pub use crate::engine::holdem::bot::{Advice, Reason, advise, choose, outs, review, strategy};
    }
}

pub mod hand_files {
    pub use crate::records::hand_files::phh::{export, export_seen};
    pub use crate::records::hand_files::{Cause, HandError, Oddity, Owner, Place, PlayedHand, play_all};
    pub use crate::text::history::FileText;
}

pub mod statistics {
    pub use crate::table::Tally;
    pub use crate::text::history::{Statistic, StatisticRow};
}

pub mod review {
    pub use crate::records::review::{HandReview, Mistake, StudyReport};
    pub use crate::table::{Habit, Judgement, Rate, Reviewed};
}

pub mod war {
    pub use crate::engine::war::{Event, Length, Move, Refusal, Spoils, Stage, Standing, View, War};
}

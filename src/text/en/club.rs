use super::figures::net;
use super::grammar::count_in_words;
use super::{circuit, venues};
use crate::engine::{Level, Style};
use crate::records::StorageError;
use crate::table::{self, GameId, Mascot, Speed};
use crate::text::guide::{ClubKeys, GuideText};
use crate::text::{ClubText, English, SettingsText, SideTableText, Subject, Text, Wording};

impl Wording<English> for ClubText<'_> {
    fn word(self, text: Text) -> String {
        use ClubText::*;
        match self {
            Title(GameId::Bourre) => "Bayou Bourré",
            Title(GameId::War) => "Table War",
            Title(GameId::Holdem) => "Texas Hold'em",
            ShortTitle(game) => short_title(game),
            ClubName => text.club,
            FrontRoom => "Front room",
            HouseRules => "House rules",
            Ornament => return format!("✦ {} ✦", text.club.to_ascii_uppercase()),
            Games => "Games",
            Menu => "Menu",
            History => "History",
            HowToPlay => "How to play",
            Mute => "Mute",
            Sound => "Sound",
            Settings => "Settings",
            PlayWithFriends => "Play with friends",
            WithFriends => "With friends",
            Close => "Close",
            Table => "Table",
            YourHand => "Your hand",
            Paused => "Paused",
            TableTalk => "Table talk",
            Live => "live",
            LatestPlayFirst => "Latest play first",

            YourMove => "Your move",
            OneMoment => "One moment…",
            Hint => "Hint",
            LearnInOneHand => "Learn in one hand",
            Review => "Review",
            Fold => "Fold",
            Deal => "Deal",
            Finish => "Finish",
            SkipToResult => "Skip to result",
            FreshTable => "Fresh table",
            KeepPlaying => "Keep playing",
            SeeTheTable => "See the table",
            Players => "Players",
            Opponents => "Opponents",
            Level(level) => level_name(level),
            DealerMark => "D",
            Copy => "Copy",
            Copied => "Copied",
            CopyByHand => "Copy it by hand",
            NotStored(error) => return format!("Storage is {}: progress is not being kept.", state(error)),
            StatisticsSetAside => "Unreadable statistics set aside: see Settings.",
            UnreadableSaveTitle => "Your saved table could not be opened",
            UnreadableSave(reason) => {
                return format!("{reason} It has been set aside, unchanged, and this is a fresh table.");
            }
            PlayOn => "Play on",
            DownloadOldSave => "Download the old save",
            OtherOptionsTitle => "Start a new table?",
            OtherOptions => {
                "This address sets up a different table. Your chips and any hand in progress here would be lost."
            }
            KeepMyTable => "Keep my table",
            NewTable => "New table",
            OtherTabTitle => "This table is open in another tab",
            OtherTab => {
                "Play has stopped here so that neither tab undoes the other. Take the table back at any time."
            }
            PlayHere => "Play here",
            RestoredTitle => "A backup was imported in another tab",
            Restored => "Play has stopped here so as not to undo it. Playing here goes on from the backup.",

            FileNotWanted(Some(game)) => return format!("That is no backup. Hand files open at {}.", short_title(game)),
            FileNotWanted(None) => "That is no backup, and only a backup opens here.",
            Loading => "Loading…",
            TypingIgnored => "Press Escape to play by keyboard.",
            LoadFailedTitle => "Sorry, cher",
            LoadFailed => {
                "This part of the club could not be loaded. Check your connection and try again. If the site has just been updated, reload it."
            }
            LanguageNotLoaded => "That language could not be loaded.",
            TryAgain => "Try again",
            Reload => "Reload",
            GoBack => "Go back",

            ByEar => "Play by ear",
            ReadOut(Subject::Hand) => "Read your hand",
            ReadOut(Subject::Table) => "Read the cards on the table",
            ReadOut(Subject::Pot) => "Read the pot and the bet",
            ReadOut(Subject::Stacks) => "Read the stacks",
            ReadOutLastMove => "Read the last move",
            NoMoveYet => "Nobody has moved yet.",
        }
        .into()
    }
}

/// What follows the warning about a fresh table.
pub fn bets_are_lost(is_in_hand: bool) -> &'static str {
    if is_in_hand { " What you have put into this hand counts as lost in your statistics." } else { "" }
}

pub fn short_title(game: GameId) -> &'static str {
    match game {
        GameId::Bourre => "Bourré",
        GameId::War => "War",
        GameId::Holdem => "Hold'em",
    }
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Beginner",
        Level::Regular => "Regular",
        Level::Expert => "Expert",
    }
}

/// What follows "storage is".
pub fn state(error: StorageError) -> &'static str {
    match error {
        StorageError::Blocked => "blocked",
        StorageError::Full => "full",
    }
}

fn mascot_name(mascot: Mascot) -> &'static str {
    match mascot {
        Mascot::Alligator => "Alligator",
        Mascot::Pelican => "Pelican",
        Mascot::Crawfish => "Crawfish",
        Mascot::Raccoon => "Raccoon",
        Mascot::Owl => "Owl",
        Mascot::Bullfrog => "Bullfrog",
        Mascot::Catfish => "Catfish",
        Mascot::Hound => "Catahoula hound",
    }
}

impl Wording<English> for SettingsText {
    fn word(self, _: Text) -> String {
        match self {
            SettingsText::Language => "Language",
            SettingsText::YourName => "Your name",
            SettingsText::DefaultName => "You",
            SettingsText::YourPortrait => "Your portrait",
            SettingsText::Portrait(None) => "None",
            SettingsText::Portrait(Some(mascot)) => mascot_name(mascot),
            SettingsText::Deck(game) => return format!("Cards in {}", short_title(game)),
            SettingsText::ClubDeck => "Club",
            SettingsText::ClassicDeck => "Classic",
            SettingsText::Speed => "Speed",
            SettingsText::SpeedName(Speed::Slow) => "Slow",
            SettingsText::SpeedName(Speed::Normal) => "Normal",
            SettingsText::SpeedName(Speed::Fast) => "Fast",
            SettingsText::SpeedName(Speed::Instant) => "Instant",

            SettingsText::FourColours => "Four-colour deck",
            SettingsText::ReducedMotion => "Reduced motion",
            SettingsText::LetterKeys => "Letter and number keys",
            SettingsText::Odds => "Hold’em: show equity, pot odds and outs",
            SettingsText::AskBeforeBigBets => "Hold’em: ask before betting over half my chips",
            SettingsText::BigBlinds => "Hold’em: show amounts in big blinds",
            SettingsText::Felt => "Felt",
            SettingsText::CardBack => "Card back",
            SettingsText::Look(venue) => venue.map_or("Club", venues::name),
            SettingsText::LookNotWon(venue, stars) => {
                return format!("{}: won with {} there", venues::name(venue), count_in_words(stars, "star"));
            }
            SettingsText::LooksExplained => "Stars on the Circuit win more felts and card backs.",
            SettingsText::SetAside(game) => {
                return format!("A {} save that could not be opened", short_title(game));
            }
            SettingsText::Download => "Download",
        }
        .into()
    }
}

impl Wording<English> for SideTableText<'_> {
    fn word(self, text: Text) -> String {
        use SideTableText::*;
        match self {
            Eyebrow { origin, hand, length } => {
                let (hand, length) = (hand.max(1), length.unwrap_or(hand));
                match origin {
                    table::Origin::OwnTable => format!("HAND {hand} OF {length}"),
                    table::Origin::Deal => "A SHARED DEAL".into(),
                    table::Origin::Daily(date) => {
                        let day = text.formatter.date(date, false).to_ascii_uppercase();
                        format!("{day} DAILY · HAND {hand} OF {length}")
                    }
                    table::Origin::Venue(venue) => {
                        format!("{} · {hand} OF {length}", venues::name(venue).to_ascii_uppercase())
                    }
                }
            }
            Origin(table::Origin::OwnTable) => String::new(),
            Origin(table::Origin::Deal) => "Shared deal".into(),
            Origin(table::Origin::Daily(date)) => format!("Daily table, {}", text.formatter.date(date, true)),
            Origin(table::Origin::Venue(venue)) => venues::name(venue).into(),
            DailyAlreadyPlayed => "You have played this table: it does not count again.".into(),
            Goal(venue, game) => {
                format!("Tonight’s goal: {}.", circuit::goal(text, venue, game).to_ascii_lowercase())
            }
            MyTable => "My table".into(),
            BackToMyTable => "Back to my table".into(),
            PlayItAgain => "Play it again".into(),
            DealOver => "That’s the deal".into(),
            DealResult(standings) => format!(
                "Your result is {}. Your own table is as you left it.",
                net(text, standings.game, standings.net())
            ),
        }
    }
}

impl Wording<English> for GuideText {
    fn word(self, _: Text) -> &'static str {
        match self {
            GuideText::Keys => "Keys",
            GuideText::TheRegulars => "The regulars",
            GuideText::Name(character) => character.name(),
            GuideText::Style(character) => match character.style() {
                Style::Tight => "Tight: waits for good cards",
                Style::Loose => "Loose: plays a lot of hands",
                Style::Bluffer => "A bluffer: may have nothing",
                Style::Caller => "A caller: hates to be left out",
                Style::Steady => "Steady: gives nothing away",
            },
        }
    }
}

impl Wording<English> for ClubKeys {
    fn word(self, _: Text) -> &'static [(&'static str, &'static str)] {
        &[
            ("M", "Mute"),
            ("Esc", "Close a dialog"),
            ("Shift H", "Screen reader: your hand"),
            ("Shift B", "Screen reader: the cards on the table"),
            ("Shift P", "Screen reader: the pot and the bet"),
            ("Shift S", "Screen reader: the stacks"),
            ("Shift L", "Screen reader: the last move"),
        ]
    }
}

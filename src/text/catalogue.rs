//! The list of every phrase, and how one finds its words.
//!
//! English is called directly, so that each part of the page carries only its own. Any other language is a
//! [`Catalogue`], which nothing refers to until it is wanted, so that it can be a download of its own.

use super::circuit::CircuitText;
use super::errors::{BrokenRule, Rejected};
use super::friends::FriendsText;
use super::front_room::FrontRoomText;
use super::guide::{ClubKeys, Guide, GuideText};
use super::history::{FileText, HistoryText, ReplayText, StatisticRow};
use super::night::NightText;
use super::review::{LikeliestHands, MoveName, ReviewText, Situation};
use super::{
    CardText, ClubText, Figure, Language, LessonText, Line, Moment, Name, SettingsText, SideTableText, Text,
    bourre, holdem, war,
};
use crate::engine;
use crate::records::hand_files::HandError;
use crate::records::{AddressError, CodeError, FileError};
use crate::table::{BourrePointer, HoldemPointer, HouseRuleError, SaveError};

/// Something to say.
pub trait Phrase {
    /// A `String`, unless the phrase is several lines of a log or a whole page.
    type Words;

    fn say(self, text: Text) -> Self::Words;
}

/// A phrase in the language `L`.
pub(super) trait Wording<L>: Phrase {
    fn word(self, text: Text) -> Self::Words;
}

pub(super) struct English;

pub struct French;

/// Declares each phrase with its words, and so fails the build if a language lacks one.
macro_rules! phrases {
    ($($method:ident: $phrase:ty => $words:ty,)*) => {
        /// All the words of one language.
        pub trait Catalogue: Sync {
            fn language(&self) -> Language;

            $(fn $method(&self, phrase: $phrase, text: Text) -> $words;)*
        }

        $(impl Phrase for $phrase {
            type Words = $words;

            fn say(self, text: Text) -> $words {
                match text.catalogue {
                    Some(catalogue) => catalogue.$method(self, text),
                    None => Wording::<English>::word(self, text),
                }
            }
        })*

        catalogue!(French, $($method: $phrase => $words,)*);
    };
}

macro_rules! catalogue {
    ($language:ident, $($method:ident: $phrase:ty => $words:ty,)*) => {
        impl Catalogue for $language {
            fn language(&self) -> Language {
                Language::$language
            }

            $(fn $method(&self, phrase: $phrase, text: Text) -> $words {
                Wording::<$language>::word(phrase, text)
            })*
        }
    };
}

phrases! {
    address_error: &AddressError => String,
    broken_rule: BrokenRule => String,
    card: CardText => String,
    circuit: CircuitText => String,
    club: ClubText<'_> => String,
    club_keys: ClubKeys => &'static [(&'static str, &'static str)],
    code_error: &CodeError => String,
    figure: Figure => String,
    file: FileText<'_> => String,
    file_error: FileError => &'static str,
    friends: FriendsText<'_> => String,
    front_room: FrontRoomText => String,
    guide: GuideText => &'static str,
    hand_error: &HandError => String,
    history: HistoryText<'_> => String,
    house_rule_error: HouseRuleError => String,
    lesson: LessonText => String,
    likeliest_hands: LikeliestHands<'_> => String,
    moment: Moment => Option<String>,
    move_name: MoveName<'_> => String,
    name: Name => String,
    night: NightText<'_> => String,
    rejected: Rejected => String,
    replay: ReplayText => String,
    review: ReviewText => String,
    save_error: &SaveError => String,
    settings: SettingsText => String,
    side_table: SideTableText<'_> => String,
    situation: Situation<'_> => String,
    statistic: StatisticRow<'_> => (&'static str, String),

    bourre: bourre::BourreText<'_> => String,
    bourre_guide: bourre::HowToPlay => Guide,
    bourre_hint: bourre::Hint<'_> => String,
    bourre_house_rules: bourre::HouseRulesText<'_> => String,
    bourre_narration: bourre::Narration<'_> => Vec<Line>,
    bourre_pointer: BourrePointer => &'static str,
    bourre_read_out: bourre::ReadOut<'_> => String,
    bourre_refusal: engine::bourre::Refusal => String,
    bourre_result: bourre::HandResult<'_> => String,
    bourre_rules: bourre::RuleList => Vec<String>,
    bourre_second_opinion: bourre::SecondOpinion<'_> => String,
    bourre_summary: bourre::Summary<'_> => String,

    holdem: holdem::HoldemText<'_> => String,
    holdem_category: engine::holdem::Category => &'static str,
    holdem_event: holdem::EventLines<'_> => Vec<Line>,
    holdem_guide: holdem::HowToPlay => Guide,
    holdem_hint: holdem::Hint<'_> => String,
    holdem_narration: holdem::Narration<'_> => Vec<Line>,
    holdem_pointer: HoldemPointer => &'static str,
    holdem_read_out: holdem::ReadOut<'_> => String,
    holdem_refusal: engine::holdem::Refusal => String,
    holdem_second_opinion: holdem::SecondOpinion<'_> => String,
    holdem_summary: holdem::Summary<'_> => String,
    holdem_value: engine::holdem::Value => String,

    war: war::WarText<'_> => String,
    war_guide: war::HowToPlay => Guide,
    war_narration: war::Narration<'_> => Vec<Line>,
    war_read_out: war::ReadOut<'_> => String,
    war_refusal: engine::war::Refusal => String,
}

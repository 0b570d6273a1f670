//! Each of Bourré's screens, and the part of the download that it is in.

use leptos::prelude::*;

use super::house_rules::HouseRulesForm;
use crate::engine::bourre::Bourre;
use crate::table::bourre::lesson;
use crate::text::bourre::lesson_tips;
use crate::ui::library::use_library;
use crate::ui::part::{GameScreen, LoadError, Screen};
use crate::ui::screens::history::OwnHistory;
use crate::ui::screens::replay::RecordReplay;
use crate::ui::screens::{CountNights, HowToPlay, KeepLibrary, LessonScreen, NightResult, TableScreen};

pub async fn load(screen: GameScreen) -> Result<Screen, LoadError> {
    match screen {
        GameScreen::Table => Ok(|| view! { <TableScreen<Bourre> /> }.into_any()),
        GameScreen::HowToPlay => bourre_guide().await,
        GameScreen::History => bourre_history().await,
        GameScreen::Replay => bourre_replay().await,
        GameScreen::Lesson => bourre_lesson().await,
        GameScreen::HouseRules => bourre_house_rules().await,
        GameScreen::Night => bourre_night().await,
        GameScreen::CountNights => count_bourre_nights().await,
        GameScreen::Library => bourre_library().await,
        GameScreen::Log => Ok(|| ().into_any()),
    }
}

lazy_screen!(bourre_guide in sheets: view! { <HowToPlay<Bourre> /> });
lazy_screen!(bourre_history in sheets: view! { <OwnHistory<Bourre> /> });
lazy_screen!(bourre_replay in sheets: view! { <RecordReplay<Bourre> /> });
lazy_screen!(bourre_lesson in lesson: view! { <LessonScreen script=lesson() tips=lesson_tips() /> });
lazy_screen!(bourre_house_rules in sheets: view! { <HouseRulesForm /> });
lazy_screen!(bourre_night in sheets: view! { <NightResult<Bourre> /> });
lazy_screen!(count_bourre_nights in sheets: view! { <CountNights<Bourre> /> });
lazy_screen!(bourre_library in sheets: view! { <KeepLibrary library={use_library::<Bourre>()} /> });

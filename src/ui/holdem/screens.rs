//! Each of Hold'em's screens, and the part of the download that it is in.

use leptos::prelude::*;

use super::hand_files::{FileReplay, HistoryWithFiles, accept_pasted_hands};
use super::hand_log::HandLog;
use crate::engine::holdem::Holdem;
use crate::table::holdem::lesson;
use crate::text::holdem::lesson_tips;
use crate::ui::library::use_library;
use crate::ui::part::{GameScreen, LoadError, Screen};
use crate::ui::screens::replay::RecordReplay;
use crate::ui::screens::{CountNights, HowToPlay, KeepLibrary, LessonScreen, NightResult, TableScreen};

pub async fn load(screen: GameScreen) -> Result<Screen, LoadError> {
    match screen {
        GameScreen::Table => holdem_table().await,
        GameScreen::HowToPlay => holdem_guide().await,
        GameScreen::History => holdem_history().await,
        GameScreen::Replay => holdem_replay().await,
        GameScreen::Lesson => holdem_lesson().await,
        GameScreen::Night => holdem_night().await,
        GameScreen::CountNights => count_holdem_nights().await,
        GameScreen::Library => holdem_library().await,
        GameScreen::Log => holdem_log().await,
        GameScreen::HouseRules => Ok(|| ().into_any()),
    }
}

lazy_screen!(holdem_table in holdem: {
    accept_pasted_hands();
    view! { <TableScreen<Holdem> /> }
});
lazy_screen!(holdem_guide in holdem_sheets: view! { <HowToPlay<Holdem> /> });
lazy_screen!(holdem_history in holdem_sheets: view! { <HistoryWithFiles /> });
lazy_screen!(holdem_replay in holdem_sheets: {
    accept_pasted_hands();
    view! { <RecordReplay<Holdem> /> <FileReplay /> }
});
lazy_screen!(holdem_lesson in holdem_sheets: {
    accept_pasted_hands();
    view! { <LessonScreen script=lesson() tips=lesson_tips() /> }
});
lazy_screen!(holdem_night in holdem_sheets: view! { <NightResult<Holdem> /> });
lazy_screen!(count_holdem_nights in holdem_sheets: view! { <CountNights<Holdem> /> });
lazy_screen!(holdem_library in holdem_sheets: view! { <KeepLibrary library={use_library::<Holdem>()} /> });
lazy_screen!(holdem_log in holdem_sheets: view! { <HandLog /> });

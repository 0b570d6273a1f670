//! Each of Hold'em's screens, and the part of the download that it is in.

use leptos::prelude::*;

use super::hand_files::{FileReplay, HistoryOrFiles, accept_dropped_files};
use crate::engine::holdem::Holdem;
use crate::table::holdem::lesson;
use crate::text::holdem::lesson_tips;
use crate::ui::part::{GameScreen, LoadError, Screen};
use crate::ui::screens::replay::RecordReplay;
use crate::ui::screens::{CountNights, HowToPlay, LessonScreen, NightResult, TableScreen};

pub async fn load(screen: GameScreen) -> Result<Screen, LoadError> {
    match screen {
        GameScreen::Table => holdem_table().await,
        GameScreen::HowToPlay => holdem_guide().await,
        GameScreen::History => holdem_history().await,
        GameScreen::Replay => holdem_replay().await,
        GameScreen::Lesson => holdem_lesson().await,
        GameScreen::Night => holdem_night().await,
        GameScreen::CountNights => count_holdem_nights().await,
        GameScreen::HouseRules => Ok(|| ().into_any()),
    }
}

lazy_screen!(holdem_table in holdem: {
    accept_dropped_files();
    view! { <TableScreen<Holdem> /> }
});
lazy_screen!(holdem_guide in holdem_sheets: view! { <HowToPlay<Holdem> /> });
lazy_screen!(holdem_history in holdem_sheets: view! { <HistoryOrFiles /> });
lazy_screen!(holdem_replay in holdem_sheets: {
    accept_dropped_files();
    view! { <RecordReplay<Holdem> /> <FileReplay /> }
});
lazy_screen!(holdem_lesson in holdem_sheets: {
    accept_dropped_files();
    view! { <LessonScreen script=lesson() tips=lesson_tips() /> }
});
lazy_screen!(holdem_night in holdem_sheets: view! { <NightResult<Holdem> /> });
lazy_screen!(count_holdem_nights in holdem_sheets: view! { <CountNights<Holdem> /> });

//! Each of Hold'em's screens, and the part of the download that it is in.

use leptos::prelude::*;

use super::hand_files::{FileReplay, HistoryWithFiles, accept_pasted_hands, take_up};
use super::hand_log::HandLog;
use super::profile::Figures;
use super::range_grid::HintChart;
use super::setup::SetupForm;
use crate::engine::holdem::Holdem;
use crate::table::holdem::lesson;
use crate::text::holdem::lesson_tips;
use crate::ui::library::use_library;
use crate::ui::part::{GameScreen, LoadError, Screen};
use crate::ui::screens::replay::RecordReplay;
use crate::ui::screens::{
    CountNights, Drills, HowToPlay, KeepLibrary, LessonScreen, NightResult, OwnTrend, TableScreen,
    TonightsStars,
};

pub async fn load(screen: GameScreen) -> Result<Screen, LoadError> {
    match screen {
        GameScreen::Table => holdem_table().await,
        _ => holdem_sheets(screen).await,
    }
}

lazy_screen!(holdem_table in holdem: {
    accept_pasted_hands();
    view! { <TableScreen<Holdem> /> }
});
lazy_screen!(holdem_sheets in holdem_sheets: match {
    HowToPlay => view! { <HowToPlay<Holdem> /> },
    History => view! { <HistoryWithFiles /> },
    Replay => {
        accept_pasted_hands();
        view! { <RecordReplay<Holdem> /> <FileReplay /> }
    },
    Lesson => {
        accept_pasted_hands();
        view! { <LessonScreen script=lesson() tips=lesson_tips() /> }
    },
    Drills => view! { <Drills<Holdem> elsewhere=take_up /> },
    Trend => view! { <OwnTrend<Holdem> /> },
    Stars => view! { <TonightsStars<Holdem> /> },
    Chart => view! { <HintChart /> },
    Night => view! { <NightResult<Holdem> /> },
    CountNights => view! { <CountNights<Holdem> /> },
    Library => view! { <KeepLibrary library={use_library::<Holdem>()} /> },
    Log => view! { <HandLog /> },
    Setup => view! { <SetupForm /> },
    Profile => view! { <Figures /> },
});

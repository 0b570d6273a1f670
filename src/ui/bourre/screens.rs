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
use crate::ui::screens::{
    CountNights, Drills, HowToPlay, KeepLibrary, LessonScreen, NightResult, OwnTrend, TableScreen,
    TonightsStars,
};

pub async fn load(screen: GameScreen) -> Result<Screen, LoadError> {
    match screen {
        GameScreen::Table => Ok(|| view! { <TableScreen<Bourre> /> }.into_any()),
        GameScreen::Lesson => bourre_lesson().await,
        _ => bourre_sheets(screen).await,
    }
}

lazy_screen!(bourre_lesson in lesson: view! { <LessonScreen script=lesson() tips=lesson_tips() /> });
lazy_screen!(bourre_sheets in sheets: match {
    HowToPlay => view! { <HowToPlay<Bourre> /> },
    History => view! { <OwnHistory<Bourre> /> },
    Replay => view! { <RecordReplay<Bourre> /> },
    HouseRules => view! { <HouseRulesForm /> },
    Drills => view! { <Drills<Bourre> /> },
    Trend => view! { <OwnTrend<Bourre> /> },
    Stars => view! { <TonightsStars<Bourre> /> },
    Night => view! { <NightResult<Bourre> /> },
    CountNights => view! { <CountNights<Bourre> /> },
    Library => view! { <KeepLibrary library={use_library::<Bourre>()} /> },
});

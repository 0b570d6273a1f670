//! Each of War's screens, and the part of the download that it is in.

use leptos::prelude::*;

use crate::engine::war::War;
use crate::ui::part::{GameScreen, LoadError, Screen};
use crate::ui::screens::history::HistoryWithoutHands;
use crate::ui::screens::{HowToPlay, TableScreen};

pub async fn load(screen: GameScreen) -> Result<Screen, LoadError> {
    match screen {
        GameScreen::HowToPlay => war_guide().await,
        GameScreen::History => war_history().await,
        // War has nothing to replay or to score, and needs no lesson.
        _ => war_table().await,
    }
}

lazy_screen!(war_table in war: view! { <TableScreen<War> /> });
lazy_screen!(war_guide in sheets: view! { <HowToPlay<War> /> });
lazy_screen!(war_history in sheets: view! { <HistoryWithoutHands<War> /> });

//! Each of War's screens, and the part of the download that it is in.

use leptos::prelude::*;

use crate::engine::war::War;
use crate::ui::part::{GameScreen, LoadError, Screen};
use crate::ui::screens::history::HistoryWithoutHands;
use crate::ui::screens::{HowToPlay, TableScreen};

pub async fn load(screen: GameScreen) -> Result<Screen, LoadError> {
    match screen {
        GameScreen::Table => war_table().await,
        _ => war_sheets(screen).await,
    }
}

lazy_screen!(war_table in war: view! { <TableScreen<War> /> });
lazy_screen!(war_sheets in sheets: match {
    HowToPlay => view! { <HowToPlay<War> /> },
    History => view! { <HistoryWithoutHands<War> /> },
});

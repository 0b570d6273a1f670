//! Each game's screens, and the part of the download that each is in.

use std::pin::Pin;

use leptos::prelude::*;

use super::friends::{FriendsScreen, GameForFriends};
use super::front_room::{FrontRoom, GameOnOffer};
use super::guide::HowToPlay;
use super::hand_files::{FileReplay, HistoryOrFiles, accept_dropped_files};
use super::history::{HistoryWithoutHands, OwnHistory};
use super::lesson::LessonScreen;
use super::night::{CountNights, NightResult};
use super::part::{LoadError, Part, Screen};
use super::progress::ProgressCourier;
use super::replay::RecordReplay;
use super::settings::SettingsForm;
use super::table::TableScreen;
use crate::engine::bourre::Bourre;
use crate::engine::holdem::Holdem;
use crate::engine::war::War;
use crate::table::GameId;
use crate::ui::games::HouseRulesForm;

pub fn load_part(part: Part) -> Pin<Box<dyn Future<Output = Result<Screen, LoadError>>>> {
    Box::pin(async move {
        match part {
            Part::Table(GameId::Bourre) => Ok((|| view! { <TableScreen<Bourre> /> }.into_any()) as Screen),
            Part::Settings => settings().await,
            Part::FrontRoom => front_room().await,
            Part::Friends => friends().await,
            Part::Progress => progress().await,
            Part::HouseRules => house_rules().await,
            Part::Night(GameId::Bourre) => bourre_night().await,
            Part::CountNights(GameId::Bourre) => count_bourre_nights().await,
            Part::CountNights(GameId::Holdem) => count_holdem_nights().await,
            Part::HowToPlay(GameId::Bourre) => bourre_guide().await,
            Part::History(GameId::Bourre) => bourre_history().await,
            Part::Replay(GameId::Bourre) => bourre_replay().await,
            Part::Lesson(GameId::Bourre) => bourre_lesson().await,
            // War has nothing to replay or to score, and needs no lesson.
            Part::Table(GameId::War)
            | Part::Replay(GameId::War)
            | Part::Lesson(GameId::War)
            | Part::CountNights(GameId::War)
            | Part::Night(GameId::War) => war_table().await,
            Part::HowToPlay(GameId::War) => war_guide().await,
            Part::History(GameId::War) => war_history().await,
            Part::Table(GameId::Holdem) => holdem_table().await,
            Part::HowToPlay(GameId::Holdem) => holdem_guide().await,
            Part::History(GameId::Holdem) => holdem_history().await,
            Part::Replay(GameId::Holdem) => holdem_replay().await,
            Part::Night(GameId::Holdem) => holdem_night().await,
            Part::Lesson(GameId::Holdem) => holdem_lesson().await,
        }
    })
}

/// Declares an `async fn` that fetches the named part and returns a screen. Whatever only that screen uses
/// is cut out of the main module. Without the `split` feature, there is nothing to fetch.
macro_rules! lazy_screen {
    ($name:ident in $part:ident: $screen:expr) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $name() -> Result<Screen, LoadError> {
            Ok(|| $screen.into_any())
        }

        #[cfg(not(feature = "split"))]
        async fn $name() -> Result<Screen, LoadError> {
            Ok(|| $screen.into_any())
        }
    };
}

// The part with a game's table is named by its slug, so that `boot.js` can start to fetch it early.
lazy_screen!(war_table in war: view! { <TableScreen<War> /> });
lazy_screen!(holdem_table in holdem: {
    accept_dropped_files();
    view! { <TableScreen<Holdem> /> }
});
lazy_screen!(bourre_lesson in lesson: view! { <LessonScreen<Bourre> /> });
lazy_screen!(holdem_lesson in holdem_sheets: {
    accept_dropped_files();
    view! { <LessonScreen<Holdem> /> }
});

lazy_screen!(front_room in club: {
    let games = vec![GameOnOffer::of::<Bourre>(), GameOnOffer::of::<War>(), GameOnOffer::of::<Holdem>()];
    view! { <FrontRoom games /> }
});
lazy_screen!(friends in friends: {
    let games = vec![GameForFriends::of::<Bourre>(), GameForFriends::of::<War>(), GameForFriends::of::<Holdem>()];
    view! { <FriendsScreen games /> }
});
lazy_screen!(progress in progress: view! { <ProgressCourier /> });
lazy_screen!(house_rules in sheets: view! { <HouseRulesForm /> });
lazy_screen!(bourre_night in sheets: view! { <NightResult<Bourre> /> });
lazy_screen!(holdem_night in holdem_sheets: view! { <NightResult<Holdem> /> });
lazy_screen!(count_bourre_nights in sheets: view! { <CountNights<Bourre> /> });
lazy_screen!(count_holdem_nights in holdem_sheets: view! { <CountNights<Holdem> /> });
lazy_screen!(settings in sheets: view! { <SettingsForm /> });
lazy_screen!(bourre_guide in sheets: view! { <HowToPlay<Bourre> /> });
lazy_screen!(war_guide in sheets: view! { <HowToPlay<War> /> });
lazy_screen!(holdem_guide in holdem_sheets: view! { <HowToPlay<Holdem> /> });
lazy_screen!(war_history in sheets: view! { <HistoryWithoutHands<War> /> });
lazy_screen!(bourre_history in sheets: view! { <OwnHistory<Bourre> /> });
lazy_screen!(bourre_replay in sheets: view! { <RecordReplay<Bourre> /> });
lazy_screen!(holdem_history in holdem_sheets: view! { <HistoryOrFiles /> });
lazy_screen!(holdem_replay in holdem_sheets: {
    accept_dropped_files();
    view! { <RecordReplay<Holdem> /> <FileReplay /> }
});

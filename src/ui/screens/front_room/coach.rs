//! The coach's corner: each game's drills and accuracy, and the way to its report.

use leptos::prelude::*;

use super::Progress;
use crate::records::drills::DRILLS_A_SET;
use crate::records::inbox;
use crate::table::GameId;
use crate::text;
use crate::ui::components::{Button, say};
use crate::ui::part::{GameScreen, Part};
use crate::ui::route::Route;
use crate::ui::screens::drills::training;
use crate::ui::screens::loader::Lazy;
use crate::ui::state::{HistoryTab, Overlays};

#[component]
pub fn CoachCorner(games: Vec<GameId>) -> impl IntoView {
    view! {
        <section class="ledger coach-corner" aria-labelledby="coach">
            <h2 id="coach">{t!(drills::corner)}</h2>
            <p class="about">{t!(drills::pitch)}</p>
            <div class="coached-games">{games.into_iter().map(|game| view! { <CoachedGame game /> }).collect_view()}</div>
        </section>
    }
}

#[component]
fn CoachedGame(game: GameId) -> impl IntoView {
    let (progress, route, overlays): (Progress, Route, Overlays) =
        (expect_context(), expect_context(), expect_context());
    let today = Memo::new(move |_| {
        progress.changed.track();
        training(progress.storage, game).unwrap_or_default()
    });
    let has_hands = Memo::new(move |had: Option<&bool>| {
        overlays.sheet.track();
        had == Some(&true) || inbox::has_any(&progress.get(), game)
    });
    let train = move || {
        let class = if today.read().done_today() < DRILLS_A_SET { "primary" } else { "" };
        view! { <Button label=t!(drills::train) class on_press=move || route.go_to_drills(game) /> }
    };
    let open_report = move || {
        overlays.history_game.set(Some(game));
        overlays.open_history(HistoryTab::Report);
    };
    view! {
        <section data-coached=game.slug() aria-label=t!(drills::other_game, game)>
            <div class="drills-today">
                <p><strong>{say(game)}</strong> <span>{move || say(text::drills::today(&today.read()))}</span></p>
                {train}
            </div>
            <Show when=move || has_hands.get()>
                <Lazy part=Part::Game(game, GameScreen::Trend) />
                <Button label=t!(drills::report) on_press=open_report />
            </Show>
        </section>
    }
}

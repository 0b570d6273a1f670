//! The club's own sheets. The code of each is fetched when it is opened.

use leptos::prelude::*;

use super::loader::Lazy;
use crate::table::GameId;
use crate::ui::components::{Sheet, say};
use crate::ui::part::{GameScreen, Part};
use crate::ui::state::{Overlays, SheetName};

#[component]
pub fn Sheets(game: GameId) -> impl IntoView {
    let open = expect_context::<Overlays>().sheet;
    let sheet = move |(name, title, part)| {
        view! {
            <Sheet title=say(title) open=Signal::derive(move || open.get() == Some(name)) on_close=move || open.set(None)>
                <Lazy part />
            </Sheet>
        }
    };
    let sheets = [
        (SheetName::HowToPlay, msg!(club::how_to_play), Part::Game(game, GameScreen::HowToPlay)),
        (SheetName::History, msg!(club::history), Part::Game(game, GameScreen::History)),
        (SheetName::Settings, msg!(club::settings), Part::Settings),
        (SheetName::HouseRules, msg!(club::house_rules), Part::Game(game, GameScreen::HouseRules)),
        (SheetName::Stars, msg!(club::tonights_stars), Part::Game(game, GameScreen::Stars)),
    ];
    sheets.into_iter().map(sheet).collect_view()
}

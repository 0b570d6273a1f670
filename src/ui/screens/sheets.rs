//! The club's own sheets. The code of each is fetched when it is opened.

use leptos::prelude::*;

use super::loader::Lazy;
use super::part::Part;
use crate::table::GameId;
use crate::text::ClubText;
use crate::ui::components::{Sheet, say};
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
        (SheetName::HowToPlay, ClubText::HowToPlay, Part::HowToPlay(game)),
        (SheetName::History, ClubText::History, Part::History(game)),
        (SheetName::Settings, ClubText::Settings, Part::Settings),
        (SheetName::HouseRules, ClubText::HouseRules, Part::HouseRules),
    ];
    sheets.into_iter().map(sheet).collect_view()
}

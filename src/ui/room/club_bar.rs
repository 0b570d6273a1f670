//! What every table has in its header. A wide screen has a row of labelled buttons, and any other has the Menu.

use leptos::prelude::*;

use super::game_links::GameLinks;
use super::menu::{Destination, Menu};
use crate::platform::socket;
use crate::records::FriendsRoute;
use crate::table::GameId;
use crate::ui::components::{Icon, IconShape, say};
use crate::ui::route::Route;
use crate::ui::session::use_shared_table;
use crate::ui::settings::{Preference, Settings};
use crate::ui::state::{Overlays, SheetName};

#[component]
pub fn ClubBar(
    current: GameId,
    /// The game's own log, if it has one.
    #[prop(optional)]
    log: Option<Destination>,
) -> impl IntoView {
    let (settings, overlays) = (expect_context::<Settings>(), expect_context::<Overlays>());
    let route = expect_context::<Route>();
    let sheets = [
        (msg!(club::history), IconShape::History, SheetName::History),
        (msg!(club::how_to_play), IconShape::Help, SheetName::HowToPlay),
        (msg!(club::settings), IconShape::Settings, SheetName::Settings),
    ];
    let sheet = |(label, shape, sheet)| Destination {
        label: say(label),
        shape,
        class: "",
        open: (move || overlays.open(sheet)).into(),
    };
    let (label, open) = match use_shared_table() {
        Some(table) => (msg!(club::table), table.open_sheet),
        None => (msg!(club::play_with_friends), (move || route.go_to_friends(FriendsRoute::Form)).into()),
    };
    let friends = socket::has_server().then(|| Destination {
        label: say(label),
        shape: IconShape::Friends,
        class: "menu-only",
        open,
    });
    let stars = route.address.read_untracked().options.venue().map(|_| Destination {
        class: "to-stars",
        ..sheet((msg!(club::tonights_stars), IconShape::Star, SheetName::Stars))
    });
    let destinations: Vec<Destination> =
        stars.into_iter().chain(friends).chain(log).chain(sheets.map(sheet)).collect();
    let front_room = Destination {
        label: t!(club::front_room),
        shape: IconShape::FrontRoom,
        class: "to-front-room",
        open: (move || route.go_to_front_room()).into(),
    };
    let button = |Destination { label, shape, class, open }| {
        view! {
            <button type="button" class=format!("icon-button {class}") title=label on:click=move |_| open.run(())>
                <Icon shape />
                <span>{label.clone()}</span>
            </button>
        }
    };
    view! {
        <div class="club-bar">
            <GameLinks current />
            {[front_room].into_iter().chain(destinations.clone()).map(button).collect_view()}
            <button
                type="button"
                class="icon-button"
                title=t!(club::mute)
                aria-keyshortcuts="M"
                aria-pressed=move || (!settings.is_on(Preference::SOUND)).to_string()
                on:click=move |_| settings.toggle(Preference::SOUND)
            >
                <Icon shape=IconShape::Sound />
                <Icon shape=IconShape::Muted />
                <span>{t!(club::mute)}</span>
            </button>
            <Menu current destinations />
        </div>
    }
}

//! What every table has in its header. A wide screen has a row of icons, and any other has the Menu.

use leptos::prelude::*;

use super::game_links::GameLinks;
use super::menu::{Destination, Menu};
use crate::platform::socket;
use crate::records::FriendsRoute;
use crate::table::GameId;
use crate::text::ClubText;
use crate::ui::components::{Icon, IconButton, IconShape, say};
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
        (ClubText::History, IconShape::History, SheetName::History),
        (ClubText::HowToPlay, IconShape::Help, SheetName::HowToPlay),
        (ClubText::Settings, IconShape::Settings, SheetName::Settings),
    ];
    let sheet = |(label, shape, sheet)| Destination {
        label: say(label),
        shape,
        class: "",
        open: (move || overlays.open(sheet)).into(),
    };
    let friends = (socket::has_server() && use_shared_table().is_none()).then(|| Destination {
        label: say(ClubText::PlayWithFriends),
        shape: IconShape::Friends,
        class: "to-friends",
        open: (move || route.go_to_friends(FriendsRoute::Form)).into(),
    });
    let destinations: Vec<Destination> = friends.into_iter().chain(log).chain(sheets.map(sheet)).collect();
    let icon =
        |Destination { label, shape, class, open }| view! { <IconButton label shape class on_press=open /> };
    view! {
        <div class="club-bar">
            <GameLinks current />
            <IconButton label=say(ClubText::FrontRoom) shape=IconShape::FrontRoom class="to-front-room" on_press=move || route.go_to_front_room() />
            {destinations.iter().cloned().map(icon).collect_view()}
            <button
                type="button"
                class="icon-button"
                title=say(ClubText::Mute)
                aria-label=say(ClubText::Mute)
                aria-keyshortcuts="M"
                aria-pressed=move || (!settings.is_on(Preference::Sound)).to_string()
                on:click=move |_| settings.toggle(Preference::Sound)
            >
                <Icon shape=IconShape::Sound />
                <Icon shape=IconShape::Muted />
            </button>
            <Menu current destinations />
        </div>
    }
}

//! What every table has in its header: the other games, History, How to play, sound and settings.

use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::records::unfinished;
use crate::table::GameId;
use crate::text::ClubText;
use crate::ui::components::{Icon, IconButton, IconShape, say};
use crate::ui::route::Route;
use crate::ui::settings::{Preference, Settings};
use crate::ui::state::{ClubStorage, Overlays, SheetName};

/// Any children are buttons of the game's own.
#[component]
pub fn ClubBar(current: GameId, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (route, settings, overlays): (Route, Settings, Overlays) =
        (expect_context(), expect_context(), expect_context());
    let embedding = route.address.read_untracked().embedding.clone();
    let offered: Vec<GameId> = GameId::ALL.into_iter().filter(|&game| embedding.offers(game)).collect();
    let switcher = (offered.len() > 1).then(|| {
        view! {
            <nav class="games" aria-label=say(ClubText::Games)>
                {offered.into_iter().map(|game| view! { <GameLink game current /> }).collect_view()}
            </nav>
        }
    });
    let open = move |sheet| move || overlays.open(sheet);
    view! {
        <div class="club-bar">
            {switcher}
            {children.map(|children| children())}
            <IconButton label=say(ClubText::History) shape=IconShape::History on_press=open(SheetName::History) />
            <IconButton label=say(ClubText::HowToPlay) shape=IconShape::Help on_press=open(SheetName::HowToPlay) />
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
            <IconButton label=say(ClubText::Settings) shape=IconShape::Settings on_press=open(SheetName::Settings) />
        </div>
    }
}

#[component]
fn GameLink(game: GameId, current: GameId) -> impl IntoView {
    let (route, storage) = (expect_context::<Route>(), expect_context::<ClubStorage>());
    // The link to the game on show leads from a side table to the player's own.
    let side_table = move || if game == current { None } else { unfinished::get(&storage.get(), game) };
    // The link is followed by hand, because in a `srcdoc` frame it would resolve against the host's address.
    let follow = move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            if route.address.read().slot() != game.slug() {
                route.go_to(game, side_table());
            }
        }
    };
    view! {
        <a
            href=move || route.address.read().to(game, side_table()).to_fragment()
            aria-current=(game == current).then_some("page")
            on:click=follow
        >
            {say(ClubText::ShortTitle(game))}
        </a>
    }
}

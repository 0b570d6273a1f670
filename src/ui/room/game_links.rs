use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::records::unfinished;
use crate::table::GameId;
use crate::ui::components::say;
use crate::ui::route::Route;
use crate::ui::session::use_shared_table;
use crate::ui::state::ClubStorage;

/// Links to the games on offer. There are none if that is only one, or at a table for friends, which
/// they would leave without a word.
#[component]
pub fn GameLinks(current: GameId) -> impl IntoView {
    let embedding = expect_context::<Route>().address.read_untracked().embedding.clone();
    let offered: Vec<GameId> = GameId::ALL.into_iter().filter(|&game| embedding.offers(game)).collect();
    (offered.len() > 1 && use_shared_table().is_none()).then(|| {
        view! {
            <nav class="games" aria-label=t!(club::games)>
                {offered.into_iter().map(|game| view! { <GameLink game current /> }).collect_view()}
            </nav>
        }
    })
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
            {say(game)}
        </a>
    }
}

//! The `main` element of a table or a replay.

use leptos::prelude::*;

use super::by_ear::{ByEar, read_out};
use crate::table::VenueId;
use crate::table::pace::MOMENT;
use crate::ui::components::Announcer;
use crate::ui::route::Route;
use crate::ui::session::{GameUi, Scene};
use crate::ui::settings::{Look, Preference, Settings};
use crate::ui::state::{Overlays, Pauses};

/// The `main` element, with the page's hooks, which `docs/embedding.md` lists.
#[component]
pub fn Main<G: GameUi>(
    scene: Scene<G>,
    #[prop(optional)] is_replay: bool,
    #[prop(optional)] is_drill: bool,
    children: Children,
) -> impl IntoView {
    let (settings, pauses) = (expect_context::<Settings>(), expect_context::<Pauses>());
    let paused = t!(club::paused);
    // A venue has its own felt and cards. A replay or a lesson is at the club, whatever table it hides.
    let is_at_table = !expect_context::<Overlays>().hides_table();
    let venue = expect_context::<Route>().address.read_untracked().options.venue().filter(|_| is_at_table);
    let look = move |look| venue.or_else(|| settings.look(look)).map(VenueId::slug);
    view! {
        <main
            tabindex="-1"
            class:still=move || settings.is_still()
            class:four-colours=move || settings.is_on(Preference::FOUR_COLOURS)
            class:classic=move || settings.has_classic_deck(G::ID)
            style=("--moment", move || format!("{}ms", settings.speed().scale(MOMENT).min(MOMENT)))
            class:loading=move || pauses.is_loading.get()
            inert=move || pauses.by_host.get() || pauses.is_loading.get()
            data-paused=move || pauses.by_host.get().then(|| paused.clone())
            data-game=G::ID.slug()
            data-venue=venue.map(VenueId::slug)
            data-felt=move || look(Look::Felt)
            data-back=move || look(Look::CardBack)
            data-replay=is_replay
            data-drill=is_drill
            data-turn=move || if scene.may_act() { "you" } else { "wait" }
            data-seq=move || scene.seq().to_string()
            data-pot=move || scene.with_view(G::pot).0.to_string()
            data-carried-off=move || scene.with_status(|status| status.carried_off.to_string())
            data-trump=move || scene.with_view(G::trump).map(|suit| suit.letter().to_string()).unwrap_or_default()
        >
            {children()}
            <ByEar on_ask=move |subject| read_out(scene, subject) />
            <Announcer />
        </main>
    }
}

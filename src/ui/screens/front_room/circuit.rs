//! The Circuit, as a wall of postcards.

use leptos::prelude::*;

use super::{GameOnOffer, Progress};
use crate::records::circuit::{self, Star};
use crate::table::{Face, Origin, SideTable, VenueId};
use crate::text;
use crate::ui::components::{Explained, Portrait, say};
use crate::ui::route::Route;
use crate::ui::screens::night::{Ending, Stars};

#[component]
pub fn Circuit(games: Vec<GameOnOffer>) -> impl IntoView {
    let (progress, games) = (expect_context::<Progress>(), StoredValue::new(games));
    let stars = Memo::new(move |_| {
        let nights =
            VenueId::all().flat_map(|venue| games.get_value().into_iter().map(move |game| (game, venue)));
        let earned: usize = nights.clone().map(|(game, venue)| best_stars(progress, game, venue)).sum();
        t!(circuit::stars, earned, most = nights.count() * Star::ALL.len())
    });
    let is_finished =
        Memo::new(move |_| VenueId::all().all(|venue| circuit::has_passed(&progress.get(), venue)));
    view! {
        <section class="circuit" aria-labelledby="circuit">
            <div class="circuit-head">
                <h2 id="circuit">{t!(circuit::title)}</h2>
                <p class="star-count"><span class="star earned" />{move || stars.get()}</p>
            </div>
            <p class="about">{say(text::circuit::introduction())}</p>
            <Show when=move || is_finished.get()>
                <Ending />
            </Show>
            <ol>{VenueId::all().map(|venue| view! { <Postcard venue games /> }).collect_view()}</ol>
        </section>
    }
}

fn best_stars(progress: Progress, game: GameOnOffer, venue: VenueId) -> usize {
    circuit::best_night(&progress.get(), game.id, venue).map_or(0, |night| night.stars.len())
}

#[component]
fn Postcard(venue: VenueId, games: StoredValue<Vec<GameOnOffer>>) -> impl IntoView {
    let progress = expect_context::<Progress>();
    let is_open = Memo::new(move |_| circuit::is_open(&progress.get(), venue));
    let notes = text::circuit::notes(venue, games.read_value().iter().map(|game| game.id));
    let terms = games.read_value().iter().flat_map(|game| text::guide::glossary(game.id)).collect();
    let regular = |&(character, _): &(_, _)| {
        view! { <span title=say(character)><Portrait face=Some(Face::Regular(character)) /></span> }
    };
    view! {
        <li class="postcard" class:closed=move || !is_open.get() data-venue=venue.slug() aria-label=say(venue)>
            <div class="venue-picture"><div class="cast">{venue.get().cast.iter().map(regular).collect_view()}</div></div>
            <h3>{say(venue)} <small>{say(text::circuit::place(venue))}</small></h3>
            <p class="about">{say(text::circuit::story(venue))} " " {notes.map(|notes| view! { <Explained text=say(notes) terms /> })}</p>
            <Show when=move || is_open.get() fallback=move || view! { <p class="how-to-open">{say(text::circuit::closed(venue))}</p> }>
                <div class="nights">{games.get_value().into_iter().map(|game| view! { <NightButton venue game /> }).collect_view()}</div>
            </Show>
        </li>
    }
}

#[component]
fn NightButton(venue: VenueId, game: GameOnOffer) -> impl IntoView {
    let (progress, route) = (expect_context::<Progress>(), expect_context::<Route>());
    let stars = Memo::new(move |_| best_stars(progress, game, venue));
    let under_way = Memo::new(move |_| {
        let store = progress.get();
        game.left_off(&store, Origin::Venue(venue))
            .filter(|_| !circuit::is_night_counted(&store, game.id, venue))
    });
    let detail = move || match under_way.get() {
        Some(left_off) => t!(front_room::under_way, hand = left_off.hand),
        None => say(text::circuit::night(venue, game.id)),
    };
    let play = move |_| {
        circuit::clear_counted_night(&mut progress.storage.get(), game.id, venue);
        route.go_to(game.id, Some(SideTable::Venue(venue)));
    };
    view! {
        <button type="button" class="button" class:primary=move || under_way.read().is_some() on:click=play>
            <strong>{say(game.id)}</strong>
            {move || view! { <Stars earned=stars.get() /> }}
            <small>{detail}<br />{say(text::circuit::star(Star::Goal, venue, game.id))}</small>
        </button>
    }
}

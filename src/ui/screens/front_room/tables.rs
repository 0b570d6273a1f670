//! The player's own table at each game, as they left it.

use leptos::prelude::*;

use super::{GameOnOffer, Progress};
use crate::engine::parse_cards;
use crate::records::unfinished;
use crate::table::{Origin, TableOptions};
use crate::text;
use crate::ui::components::{Button, FaceUpCard, say};
use crate::ui::route::Route;

#[component]
pub fn Tables(games: Vec<GameOnOffer>) -> impl IntoView {
    view! {
        <section class="tables" aria-label=t!(front_room::tables)>
            {games.into_iter().map(|game| view! { <OwnTable game /> }).collect_view()}
        </section>
    }
}

#[component]
fn OwnTable(game: GameOnOffer) -> impl IntoView {
    let (progress, route, id) = (expect_context::<Progress>(), expect_context::<Route>(), game.id);
    let left_off = Memo::new(move |_| game.left_off(&progress.get(), Origin::OwnTable));
    let beside = Memo::new(move |_| unfinished::get(&progress.get(), id));
    let label = move || {
        say(if left_off.get().is_some() {
            msg!(front_room::back_to_the_table)
        } else {
            msg!(front_room::sit_down)
        })
    };
    let go_on = move || {
        let origin = TableOptions::beside(Some(beside.get()?)).origin();
        let label = t!(front_room::unfinished, table = origin);
        Some(view! { <Button label class="look-back" on_press=move || route.go_to(id, beside.get()) /> })
    };
    let cards = parse_cards(game.emblem).unwrap_or_default();
    view! {
        <section class="own-table" data-table=id.slug() aria-label=say(text::club::title(id))>
            <div class="small-felt" aria-hidden="true" on:click=move |_| route.go_to(id, None)>
                {cards.into_iter().map(|card| view! { <FaceUpCard card /> }).collect_view()}
            </div>
            <h2>{say(text::club::title(id))}</h2>
            <p class="about">{say(text::front_room::about(id))}</p>
            <p class="left-off">{move || say(text::front_room::left_off(id, left_off.get()))}</p>
            <Button label=Signal::derive(label) class="primary" on_press=move || route.go_to(id, None) />
            {go_on}
        </section>
    }
}

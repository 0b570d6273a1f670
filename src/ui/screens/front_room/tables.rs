//! The player's own table at each game, as they left it.

use leptos::prelude::*;

use super::{GameOnOffer, Progress};
use crate::engine::parse_cards;
use crate::records::unfinished;
use crate::table::{GameId, Origin, TableOptions};
use crate::text::ClubText;
use crate::text::front_room::FrontRoomText;
use crate::ui::components::{Button, FaceUpCard, say};
use crate::ui::route::Route;

#[component]
pub fn Tables(games: Vec<GameOnOffer>) -> impl IntoView {
    view! {
        <section class="tables" aria-label=say(FrontRoomText::Tables)>
            {games.into_iter().map(|game| view! { <OwnTable game /> }).collect_view()}
        </section>
    }
}

/// The cards that stand for a game.
fn emblem(game: GameId) -> &'static str {
    match game {
        GameId::Bourre => "9h Jh Qh Kh Ah",
        GameId::War => "Kc Kd",
        GameId::Holdem => "As Ad",
    }
}

#[component]
fn OwnTable(game: GameOnOffer) -> impl IntoView {
    let (progress, route, id) = (expect_context::<Progress>(), expect_context::<Route>(), game.id);
    let left_off = Memo::new(move |_| game.left_off(&progress.get(), Origin::OwnTable));
    let beside = Memo::new(move |_| unfinished::get(&progress.get(), id));
    let label = move || {
        say(if left_off.get().is_some() { FrontRoomText::BackToTheTable } else { FrontRoomText::SitDown })
    };
    let go_on = move || {
        let origin = TableOptions::beside(Some(beside.get()?)).origin();
        let label = say(FrontRoomText::Unfinished(origin));
        Some(view! { <Button label class="look-back" on_press=move || route.go_to(id, beside.get()) /> })
    };
    let cards = parse_cards(emblem(id)).unwrap_or_default();
    view! {
        <section class="own-table" data-table=id.slug() aria-label=say(ClubText::Title(id))>
            <div class="small-felt" aria-hidden="true" on:click=move |_| route.go_to(id, None)>
                {cards.into_iter().map(|card| view! { <FaceUpCard card /> }).collect_view()}
            </div>
            <h2>{say(ClubText::Title(id))}</h2>
            <p class="about">{say(FrontRoomText::About(id))}</p>
            <p class="left-off">{move || say(FrontRoomText::LeftOff(id, left_off.get()))}</p>
            <Button label=Signal::derive(label) class="primary" on_press=move || route.go_to(id, None) />
            {go_on}
        </section>
    }
}

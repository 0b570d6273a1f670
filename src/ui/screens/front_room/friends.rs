//! The way to a table for friends, where the page has a server to host one.

use leptos::prelude::*;

use super::Progress;
use crate::records::FriendsRoute;
use crate::records::seats::{self, HeldSeat};
use crate::table::GameId;
use crate::text::Phrase;
use crate::ui::components::{Button, say};
use crate::ui::route::Route;

const TABLES_LISTED: usize = 3;

#[component]
pub fn FriendsCorner() -> impl IntoView {
    let (progress, route) = (expect_context::<Progress>(), expect_context::<Route>());
    let back_to = move |HeldSeat { code, game, name, .. }| {
        let game = Phrase::from(game.as_deref().and_then(GameId::from_slug));
        let label = say(Phrase::joined(" · ", [game, name.unwrap_or_else(|| code.grouped()).into()]));
        view! { <Button label on_press=move || route.go_to_friends(FriendsRoute::Table { code: code.clone(), token: None }) /> }
    };
    view! {
        <section class="friends-corner" aria-labelledby="friends">
            <div>
                <h2 id="friends">{t!(club::play_with_friends)}</h2>
                <p>{t!(friends::pitch)}</p>
            </div>
            <div class="actions">
                {move || seats::all(&progress.get()).into_iter().take(TABLES_LISTED).map(back_to).collect_view()}
                <Button label=t!(friends::open_a_table) class="primary" on_press=move || route.go_to_friends(FriendsRoute::Form) />
            </div>
        </section>
    }
}

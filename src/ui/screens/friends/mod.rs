//! Tables for friends: the form that opens one, and a visit to one.

mod at_table;
mod badge;
mod chat;
mod form;
mod frame;
mod held_seats;
mod invite;
mod join;
mod lobby;
mod outgoing;
mod people;
mod results;
mod state;
mod table_menu;
mod visit;

use leptos::prelude::*;

use self::form::{OpenTableForm, SettingsDraft};
use self::state::Friends;
use self::visit::Visit;
use crate::records::FriendsRoute;
use crate::table::{GameId, TableOptions};
use crate::ui::route::Route;
use crate::ui::session::GameUi;

/// What these screens need of a game.
#[derive(Clone, Copy)]
pub struct GameForFriends {
    id: GameId,
    draft: fn(&TableOptions) -> SettingsDraft,
    follow: fn(Friends) -> AnyView,
}

impl GameForFriends {
    pub fn of<G: GameUi>() -> GameForFriends {
        GameForFriends { id: G::ID, draft: SettingsDraft::of::<G>, follow: at_table::follow::<G> }
    }
}

#[component]
pub fn FriendsScreen(mut games: Vec<GameForFriends>) -> impl IntoView {
    let address = expect_context::<Route>().address.get_untracked();
    games.retain(|game| address.embedding.offers(game.id));
    match address.friends {
        Some(FriendsRoute::Table { code, token }) => view! { <Visit code token games /> }.into_any(),
        _ => view! { <OpenTableForm games /> }.into_any(),
    }
}

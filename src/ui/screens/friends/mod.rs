//! Tables for friends: the form that opens one, and a visit to one.

mod actions;
mod at_table;
mod badge;
mod bank;
mod chat;
mod claims;
mod countdown;
mod form;
mod held_seats;
mod invite;
mod join;
mod lobby;
mod log;
mod news;
mod outgoing;
mod own_options;
mod people;
mod requests;
mod results;
mod rules;
mod setup;
mod state;
mod table_menu;
mod turn;
mod visit;

use std::rc::Rc;

use leptos::prelude::*;

use self::form::OpenTableForm;
use self::setup::GameForm;
use self::state::Friends;
use self::visit::Visit;
use crate::records::FriendsRoute;
use crate::table::GameId;
use crate::ui::route::Route;
use crate::ui::session::GameUi;

/// Draws the room of the game that is being followed, if one is on.
type DrawRoom = Rc<dyn Fn() -> Option<AnyView>>;

/// What these screens need of a game.
#[derive(Clone, Copy)]
pub struct GameForFriends {
    id: GameId,
    form: GameForm,
    follow: fn(Friends) -> DrawRoom,
}

impl GameForFriends {
    pub fn of<G: GameUi>() -> GameForFriends {
        GameForFriends { id: G::ID, form: GameForm::of::<G>(), follow: at_table::follow::<G> }
    }
}

/// The games that this page offers. It is the context of these screens.
#[derive(Clone, Copy)]
struct GamesOnOffer(StoredValue<Vec<GameForFriends>>);

impl GamesOnOffer {
    fn get(self, id: GameId) -> Option<GameForFriends> {
        self.0.read_value().iter().copied().find(|game| game.id == id)
    }
}

#[component]
pub fn FriendsScreen(mut games: Vec<GameForFriends>) -> impl IntoView {
    let address = expect_context::<Route>().address.get_untracked();
    games.retain(|game| address.embedding.offers(game.id));
    provide_context(GamesOnOffer(StoredValue::new(games)));
    match address.friends {
        Some(FriendsRoute::Table { code, token }) => view! { <Visit code token /> }.into_any(),
        _ => view! { <OpenTableForm /> }.into_any(),
    }
}

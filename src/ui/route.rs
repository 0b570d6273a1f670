//! The address bar.
//!
//! There is no `leptos_router`, because an address is a fragment with options, and must also work from a file
//! and in a sandboxed frame.

use leptos::ev;
use leptos::prelude::*;

use super::components::{Notices, Words, on_window};
use super::state::{ClubStorage, Overlays};
use crate::platform::{clock, host, page, site, socket};
use crate::records::{Address, AddressError, FriendsRoute, Store, unfinished};
use crate::table::{GameId, SideTable, TableOptions};
use crate::text;

const LAST_GAME: &str = "last-game";

#[derive(Clone, Copy)]
pub struct Route {
    pub address: RwSignal<Address>,
}

impl Route {
    /// Reads the address, and goes on following it.
    pub fn follow() -> Route {
        let (words, route) = (expect_context::<Words>(), Route { address: RwSignal::default() });
        let (storage, notices, overlays): (ClubStorage, Notices, Overlays) =
            (expect_context(), expect_context(), expect_context());
        let follow = move || {
            let (fragment, today) = (page::fragment(), clock::today());
            // The address says which storage to use, and that says which game was played last.
            storage.use_namespace(&Address::read(&fragment, GameId::default(), today).0.embedding.store);
            let last_played = storage.get().read(LAST_GAME).and_then(|slug| GameId::from_slug(&slug));
            let (mut address, mut errors) = Address::read(&fragment, last_played.unwrap_or_default(), today);
            if address.friends.is_some() && !socket::has_server() {
                (address, errors) = (address.to_front_room(), vec![AddressError::NoServer]);
            }
            let names_its_game = fragment.to_ascii_lowercase().contains(address.game.slug());
            if !names_its_game && address.is_local_table() && address.options == TableOptions::default() {
                address.options.side_table = unfinished::get(&storage.get(), address.game);
            }
            // Back and a reload must return to this table, and not to tomorrow's or to the last one played.
            let is_daily = matches!(address.options.side_table, Some(SideTable::Daily(_)));
            if is_daily || !fragment.starts_with(&format!("#/{}", address.route())) {
                page::replace_fragment(&address.to_fragment());
            }
            note_last_game(storage, address.game);
            errors.iter().for_each(|error| notices.add(words.say(error)));
            overlays.close_all();
            overlays.history_game.set(None);
            route.address.set(address);
        };
        follow();
        on_window(ev::hashchange, move |_| follow());
        close_replays_on_back(overlays);
        let title = Memo::new(move |_| {
            let address = route.address.read();
            let title =
                if address.is_local_table() { text::club::title(address.game) } else { text::club::name() };
            (address.route(), words.0.get().say(title))
        });
        Effect::new(move || document().set_title(&title.read().1));
        route
    }

    /// The game whose History would open here. The front room and a table for friends choose their own.
    pub fn history_game(self, overlays: Overlays) -> GameId {
        let address = self.address.read();
        overlays.history_game.get().filter(|_| !address.is_local_table()).unwrap_or(address.game)
    }

    /// The game on offer here that opens files of hands, if there is one.
    pub fn game_for_hand_files(self) -> Option<GameId> {
        GameId::ALL
            .into_iter()
            .find(|game| game.info().opens_hand_files && self.address.read().embedding.offers(*game))
    }

    /// Goes to the player's own table at this game, or to one beside it.
    pub fn go_to(self, game: GameId, side_table: Option<SideTable>) {
        page::go_to_fragment(&self.address.read_untracked().to(game, side_table).to_fragment());
    }

    pub fn go_to_front_room(self) {
        page::go_to_fragment(&self.address.read_untracked().to_front_room().to_fragment());
    }

    pub fn go_to_drills(self, game: GameId) {
        page::go_to_fragment(&self.address.read_untracked().to_drills(game).to_fragment());
    }

    pub fn go_to_friends(self, route: FriendsRoute) {
        page::go_to_fragment(&self.address.read_untracked().to_friends(route).to_fragment());
    }

    /// Changes the address without adding to the browser's history.
    pub fn amend(self, change: impl FnOnce(&mut Address)) {
        self.address.update(change);
        page::replace_fragment(&self.address.read_untracked().to_fragment());
    }
}

/// Notes the game that an address which names none is to open.
pub fn note_last_game(storage: ClubStorage, game: GameId) {
    // If storage fails, the table's own save says so.
    let _ = storage.get().write(LAST_GAME, game.slug());
}

/// Gives a replay or a lesson an entry in the browser's history, so that Back closes it and does not leave the game.
fn close_replays_on_back(overlays: Overlays) {
    let is_open = Memo::new(move |_| overlays.hides_table());
    // A replay that is closed by its button takes its entry with it, which takes the browser a moment.
    let is_going_back = RwSignal::new(false);
    Effect::new(move |was_open: Option<bool>| {
        match (is_open.get(), page::is_at_overlay_entry()) {
            _ if is_going_back.get() => {}
            (true, false) => page::push_overlay_entry(),
            // A frame shares its history with the host page, whose own last step must not be undone.
            (false, true) if was_open == Some(true) && !host::is_framed() => {
                is_going_back.set(true);
                page::go_back();
            }
            _ => {}
        }
        is_open.get()
    });
    on_window(ev::popstate, move |_| {
        if is_going_back.get() {
            is_going_back.set(false);
        } else if !page::is_at_overlay_entry() {
            overlays.back_to_table();
        }
    });
}

/// How a table is passed on. It has none of this page's own options.
pub enum Invitation {
    Link(String),
    /// The page's address would be of no use to anyone else.
    Code(String),
}

pub fn invitation_to(game: GameId, options: TableOptions) -> Invitation {
    let address = Address { game, options, ..Address::default() };
    let host_page = expect_context::<Route>().address.read_untracked().embedding.share.clone();
    // A portal keeps its games on a host that is no place to send a friend.
    let own_page = || page::address_with("").filter(|_| !host::is_framed());
    match host_page.or_else(site::share_page).or_else(own_page) {
        Some(page) => Invitation::Link(page + &address.to_fragment()),
        None => Invitation::Code(address.to_code()),
    }
}

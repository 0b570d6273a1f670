//! The address bar. leptos_router has no hash routing, which a static page at any path needs.

use leptos::ev;
use leptos::prelude::*;

use super::components::{Notices, on_window, use_text};
use super::state::{ClubStorage, Overlays};
use crate::platform::{clock, page};
use crate::records::{Address, Store};
use crate::table::{GameId, SideTable};
use crate::text::ClubText;

const LAST_GAME: &str = "last-game";

#[derive(Clone, Copy)]
pub struct Route {
    pub address: RwSignal<Address>,
}

impl Route {
    /// Reads the address, and goes on following it.
    pub fn follow() -> Route {
        let (text, route) = (use_text(), Route { address: RwSignal::default() });
        let (storage, notices, overlays): (ClubStorage, Notices, Overlays) =
            (expect_context(), expect_context(), expect_context());
        let follow = move || {
            let (fragment, today) = (page::fragment(), clock::today());
            // The address says which storage to use, and that says which game was played last.
            storage.use_namespace(&Address::read(&fragment, GameId::default(), today).0.embedding.store);
            let last_played = storage.get().read(LAST_GAME).and_then(|slug| GameId::from_slug(&slug));
            let (address, errors) = Address::read(&fragment, last_played.unwrap_or_default(), today);
            // Back and a reload must return to this table, and not to tomorrow's or to the last one played.
            let is_daily = matches!(address.options.side_table, Some(SideTable::Daily(_)));
            if is_daily || !fragment.starts_with(&format!("#/{}", address.game.slug())) {
                page::replace_fragment(&address.to_fragment());
            }
            // If storage fails, the table's own save says so.
            let _ = storage.get().write(LAST_GAME, address.game.slug());
            document().set_title(&text.say(ClubText::Title(address.game)));
            errors.iter().for_each(|error| notices.add(text.say(error)));
            overlays.close_all();
            route.address.set(address);
        };
        follow();
        on_window(ev::hashchange, move |_| follow());
        route
    }

    /// Goes to the player's own table at this game, or to one beside it.
    pub fn go_to(self, game: GameId, side_table: Option<SideTable>) {
        page::go_to_fragment(&self.address.read_untracked().to(game, side_table).to_fragment());
    }

    /// Changes the address without adding to the browser's history.
    pub fn amend(self, change: impl FnOnce(&mut Address)) {
        self.address.update(change);
        page::replace_fragment(&self.address.read_untracked().to_fragment());
    }
}

/// The whole address of a side table. It is for someone else, so it has none of this page's own options.
pub fn link_to(game: GameId, side_table: SideTable) -> String {
    page::address_with(&Address::default().to(game, Some(side_table)).to_fragment())
}

//! Keeping a seat's token. If storage refuses it, the tab holds it, so that a reload does not cost the seat.

use crate::records::seats::{self, HeldSeat};
use crate::table::friends::TableCode;
use crate::ui::state::ClubStorage;

pub fn keep(storage: ClubStorage, seat: HeldSeat) {
    let (key, token) = (key(storage, &seat.code), seat.token.clone());
    let written = seats::add(&mut storage.get(), seat);
    if let Some(tab) = storage.get().browser.of_the_tab() {
        let _ = if written.is_ok() { tab.remove_item(&key) } else { tab.set_item(&key, &token) };
    }
    storage.warn_if_failed(written);
}

pub fn token_for(storage: ClubStorage, code: &TableCode) -> Option<String> {
    storage
        .get()
        .browser
        .of_the_tab()
        .and_then(|tab| tab.get_item(&key(storage, code)).ok()?)
        .or_else(|| seats::token_for(&storage.get(), code))
}

fn key(storage: ClubStorage, code: &TableCode) -> String {
    storage.get().browser.full_key(&format!("seat:{}", code.as_str()))
}

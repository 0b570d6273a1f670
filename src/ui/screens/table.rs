//! A live table: its game's room, the club's sheets, and whatever interrupts it.

use std::marker::PhantomData;

use leptos::prelude::*;

use super::interruptions::Interruptions;
use super::main_element::Main;
use super::sheets::Sheets;
use super::site_defaults::apply_site_defaults;
use crate::platform::save_slot::SaveSlot;
use crate::records::{Address, AddressError, Store, circuit, unfinished};
use crate::table::{Command, OptionError, Origin, SaveError, SideTable, TableOptions};
use crate::text;
use crate::ui::components::{Announcements, Notices, say};
use crate::ui::route::Route;
use crate::ui::session::{GameUi, Interruption, LocalConnection, Session};
use crate::ui::state::{ClubStorage, Overlays};

#[component]
pub fn TableScreen<G: GameUi>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let (route, notices) = (expect_context::<Route>(), expect_context::<Notices>());
    let storage = expect_context::<ClubStorage>();
    let closed_venue = move |address: &Address| {
        address.options.venue().filter(|&venue| !circuit::is_open(&storage.get(), venue))
    };
    Effect::new(move || {
        if let Some(venue) = closed_venue(&route.address.get()) {
            notices.add(say(&AddressError::Option(OptionError::VenueClosed(venue))));
            route.amend(|address| *address = address.to_front_room());
        }
    });
    // Only a game's own code can tell whether a shared deal is one of its own.
    Effect::new(move || {
        let address = route.address.get();
        if let Some(error) = deal_error::<G>(&address.options).filter(|_| address.game == G::ID) {
            notices.add(say(&AddressError::Option(OptionError::Deal(error))));
            route.amend(|address| address.options = TableOptions::default());
        }
    });
    let address = route.address.get_untracked();
    (deal_error::<G>(&address.options).is_none() && closed_venue(&address).is_none()).then(|| {
        let is_first_table = storage.get().read(&address.slot()).is_none();
        let slot = SaveSlot::claim(storage.get(), G::ID, address.slot());
        let (connection, opening) = LocalConnection::<G>::open(slot, address.options.clone());
        let session = Session::start(connection, opening);
        keep_log_while_hidden(address.slot());
        if is_first_table {
            untrack(|| apply_site_defaults(session));
        }
        let follow = move |now| untrack(|| follow_address(session, &address.slot(), now));
        // The first time is before anything is drawn, so that a table about to be replaced never shows.
        follow(route.address.get_untracked());
        Effect::watch(move || route.address.get(), move |now, _, _| follow(now.clone()), false);
        if session.results().is_repeat() && !untrack(|| session.is_over()) {
            notices.add(t!(club::daily_already_played));
        }
        if let Origin::Venue(venue) = session.options().origin()
            && !untrack(|| session.is_over())
        {
            let goal = say(text::club::tonights_goal(venue, G::ID));
            notices.add(goal.clone());
            on_cleanup(move || notices.withdraw(&goal));
        }
        untrack(|| show_result_if_over(session));
        remember_if_unfinished(session, storage);
        provide_context(session);
        view! { <LiveTable session /> }
    })
}

/// A save holds only the hand in play, so the earlier hands' lines are kept aside during a replay.
fn keep_log_while_hidden(slot: String) {
    let (overlays, announcements) = (expect_context::<Overlays>(), expect_context::<Announcements>());
    if let Some((_, lines)) = overlays.hidden_log.write_value().take().filter(|log| log.0 == slot) {
        announcements.restore(lines);
    }
    on_cleanup(move || {
        overlays
            .hidden_log
            .set_value(untrack(|| overlays.hides_table()).then(|| (slot, announcements.lines())));
    });
}

/// A table that has ended opens on its result, as after a reload or a replay of one of its hands.
fn show_result_if_over<G: GameUi>(session: Session<G>) {
    let has_length = session.scene.with_status(|status| status.length.is_some());
    if has_length && session.is_over() && session.interruption.read().is_none() {
        session.show_result();
    }
}

/// Notes a side table that is under way, so that a switch of game and back returns to it.
fn remember_if_unfinished<G: GameUi>(session: Session<G>, storage: ClubStorage) {
    let has_play = Memo::new(move |_| session.has_play());
    Effect::new(move || {
        let side_table = has_play.get().then(|| untrack(|| session.side_table())).flatten();
        // If storage fails, the table's own save says so.
        let _ = unfinished::set(&mut storage.get(), G::ID, side_table);
    });
}

fn deal_error<G: GameUi>(options: &TableOptions) -> Option<SaveError> {
    if let Some(SideTable::Deal(deal)) = &options.side_table { deal.open::<G>().err() } else { None }
}

/// Opens the table that the address asks for, or asks first if that would throw away play.
fn follow_address<G: GameUi>(session: Session<G>, slot: &str, address: Address) {
    let (asked, playing) = (&address.options, session.options());
    // A table in another slot is about to take this one's place.
    let is_leaving = !address.is_local_table() || address.slot() != slot || deal_error::<G>(asked).is_some();
    match session.interruption.get() {
        Some(Interruption::OtherOptions(_)) if is_leaving || asked.resumes(&playing) => {
            session.interruption.set(None)
        }
        Some(Interruption::TakenOver(_)) => {}
        _ if is_leaving || asked.resumes(&playing) => {}
        _ if session.has_play() => {
            session.interruption.set(Some(Interruption::OtherOptions(address.options)));
        }
        _ => {
            session.send(Command::Reopen(address.options));
            apply_site_defaults(session);
        }
    }
}

#[component]
fn LiveTable<G: GameUi>(session: Session<G>) -> impl IntoView {
    view! {
        <Main scene=session.scene>
            {G::room(session)}
            <Sheets game=G::ID />
            <Interruptions session />
        </Main>
    }
}

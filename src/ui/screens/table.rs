//! A live table: its game's room, the club's sheets, and whatever interrupts it.

use std::marker::PhantomData;

use leptos::prelude::*;

use super::interruptions::Interruptions;
use super::loader::Lazy;
use super::main_element::Main;
use super::part::Part;
use crate::platform::save_slot::SaveSlot;
use crate::records::{Address, AddressError};
use crate::table::{Command, GameId, OptionError, SaveError, SideTable, TableOptions};
use crate::text::ClubText;
use crate::ui::components::{Notices, Sheet, say};
use crate::ui::games::Playable;
use crate::ui::route::Route;
use crate::ui::session::{Interruption, LocalConnection, Session};
use crate::ui::state::{ClubStorage, Overlays, SheetName};

#[component]
pub fn TableScreen<G: Playable>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let (route, notices) = (expect_context::<Route>(), expect_context::<Notices>());
    // Only a game's own code can tell whether a shared deal is one of its own.
    Effect::new(move || {
        let address = route.address.get();
        if let Some(error) = deal_error::<G>(&address.options).filter(|_| address.game == G::ID) {
            notices.add(say(&AddressError::Option(OptionError::Deal(error))));
            route.amend(|address| address.options = TableOptions::default());
        }
    });
    let address = route.address.get_untracked();
    deal_error::<G>(&address.options).is_none().then(|| {
        let slot = SaveSlot::claim(expect_context::<ClubStorage>().get(), G::ID, address.slot());
        let (connection, opening) = LocalConnection::<G>::open(slot, address.options.clone());
        let session = Session::start(connection, opening);
        let follow = move |now| untrack(|| follow_address(session, &address.slot(), now));
        // The first time is before anything is drawn, so that a table about to be replaced never shows.
        follow(route.address.get_untracked());
        Effect::watch(move || route.address.get(), move |now, _, _| follow(now.clone()), false);
        view! { <LiveTable session /> }
    })
}

fn deal_error<G: Playable>(options: &TableOptions) -> Option<SaveError> {
    if let Some(SideTable::Deal(deal)) = &options.side_table { deal.open::<G>().err() } else { None }
}

/// Opens the table that the address asks for, or asks first if that would throw away play.
fn follow_address<G: Playable>(session: Session<G>, slot: &str, address: Address) {
    let (asked, playing) = (&address.options, session.options());
    // A finished daily table gives way to a later one, but its result is not lost to an old link.
    let goes_back = matches!(
        (&asked.side_table, &playing.side_table),
        (Some(SideTable::Daily(asked)), Some(SideTable::Daily(played))) if asked < played
    );
    // A table in another slot is about to take this one's place.
    let is_leaving = address.slot() != slot || deal_error::<G>(asked).is_some();
    match session.interruption.get() {
        Some(Interruption::OtherOptions(_)) if is_leaving || asked.resumes(&playing) => {
            session.interruption.set(None)
        }
        Some(Interruption::OtherTab) => {}
        _ if is_leaving || asked.resumes(&playing) => {}
        _ if session.has_play() || (goes_back && session.is_over()) => {
            session.interruption.set(Some(Interruption::OtherOptions(address.options)));
        }
        _ => session.send(Command::Reopen(address.options)),
    }
}

#[component]
fn LiveTable<G: Playable>(session: Session<G>) -> impl IntoView {
    view! {
        <Main scene=session.scene may_act=Signal::derive(move || session.may_act())>
            {G::room(session)}
            <Sheets game=G::ID />
            <Interruptions session />
        </Main>
    }
}

/// The club's own sheets. The code of each is fetched when it is opened.
#[component]
fn Sheets(game: GameId) -> impl IntoView {
    let open = expect_context::<Overlays>().sheet;
    let sheet = move |(name, title, part)| {
        view! {
            <Sheet title=say(title) open=Signal::derive(move || open.get() == Some(name)) on_close=move || open.set(None)>
                <Lazy part />
            </Sheet>
        }
    };
    let sheets = [
        (SheetName::HowToPlay, ClubText::HowToPlay, Part::HowToPlay(game)),
        (SheetName::History, ClubText::History, Part::History(game)),
        (SheetName::Settings, ClubText::Settings, Part::Settings),
    ];
    sheets.into_iter().map(sheet).collect_view()
}

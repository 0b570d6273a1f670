//! Whose hands are shown: the player's own, under whichever names, or those of someone in the imported hands.

use leptos::prelude::*;

use super::Listing;
use crate::platform::clock;
use crate::records::library::{Names, Player, players};
use crate::table::{DOUBLE_TAP_GUARD, Timestamp};
use crate::ui::components::{Button, Dropdown, Sheet, Switch};
use crate::ui::library::HandLibrary;
use crate::ui::state::Overlays;

/// How many players can be picked from.
const PLAYERS_LISTED: usize = 60;

fn players_of(library: HandLibrary, containing: &str) -> Vec<Player> {
    library.hands_changed.track();
    library
        .catalogue
        .read_untracked()
        .as_ref()
        .map(|it| players(it, containing, PLAYERS_LISTED))
        .unwrap_or_default()
}

#[component]
pub fn PlayerPicker() -> impl IntoView {
    let (library, overlays) = (expect_context::<Listing>().library, expect_context::<Overlays>());
    let (players, chosen) = (
        Memo::new(move |_| players_of(library, "")),
        Memo::new(move |_| library.filter.read().player.clone()),
    );
    let options = Signal::derive(move || {
        let mut names: Vec<String> = players.get().into_iter().map(|player| player.name).collect();
        names.extend(chosen.get().filter(|name| !names.contains(name)));
        [(String::new(), t!(library::me))]
            .into_iter()
            .chain(names.into_iter().map(|name| (name.clone(), name)))
            .collect()
    });
    let choose = move |name: String| {
        library.filter.write().player = Some(name).filter(|name| !name.is_empty());
        overlays.first_row.set(0);
    };
    view! {
        <Show when=move || !players.read().is_empty()>
            <div class="whose-hands">
                <Dropdown label=t!(hand_files::review_as) options value=Signal::derive(move || chosen.get().unwrap_or_default()) on_change=choose />
                <NamesButton label=t!(library::my_names) />
            </div>
            <OwnerQuestion players />
        </Show>
    }
}

/// Stays until it is answered, since meanwhile that player's results count as the reader's own.
#[component]
fn OwnerQuestion(players: Memo<Vec<Player>>) -> impl IntoView {
    let (library, answered_at) =
        (expect_context::<Listing>().library, StoredValue::new(Timestamp::default()));
    let asked = Memo::new(move |_| {
        let (players, names) = (players.read(), library.names.read());
        let is_open =
            |it: &&Player| it.is_owner && Names::is_real(&it.name) && names.answer(&it.name).is_none();
        players.iter().find(is_open).map(|player| player.name.clone())
    });
    let answer = move |is_mine: bool| {
        // The second half of a double tap would answer for the next name.
        if clock::now().0.abs_diff(answered_at.get_value().0) > DOUBLE_TAP_GUARD.into() {
            answered_at.set_value(clock::now());
            asked.get_untracked().iter().for_each(|name| library.set_name(name, is_mine));
        }
    };
    view! {
        <Show when=move || asked.read().is_some()>
            <div class="kept owner-question">
                <span>{move || asked.get().map(|name| t!(hand_files::is_it_you, name))}</span>
                <Button label=t!(hand_files::it_is_not_me) on_press=move || answer(false) />
                <Button label=t!(hand_files::it_is_me) on_press=move || answer(true) />
            </div>
        </Show>
    }
}

#[component]
pub fn NamesButton(label: String) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label on_press=move || is_open.set(true) />
        <Sheet title=t!(library::my_names) open=is_open on_close=move || is_open.set(false)><NameSwitches /></Sheet>
    }
}

#[component]
fn NameSwitches() -> impl IntoView {
    let (library, typed) = (expect_context::<Listing>().library, RwSignal::new(String::new()));
    let found = Memo::new(move |_| -> Vec<Player> {
        players_of(library, &typed.read()).into_iter().filter(|player| Names::is_real(&player.name)).collect()
    });
    let switch = move |Player { name, is_owner }| {
        let name = StoredValue::new(name);
        let checked =
            Signal::derive(move || library.names.read().answer(&name.read_value()).unwrap_or(is_owner));
        view! { <Switch label=name.get_value() checked on_toggle=move || library.set_name(&name.read_value(), !checked.get_untracked()) /> }
    };
    view! {
        <div class="my-names">
            <p class="dialog-text">{t!(library::names_explained)}</p>
            <input type="search" aria-label=t!(library::find_a_name) placeholder=t!(library::find_a_name) bind:value=typed />
            <For each=move || found.get() key=|player| (player.name.clone(), player.is_owner) children=switch />
            <p class="dialog-text" hidden=move || !found.read().is_empty()>{t!(library::no_such_name)}</p>
        </div>
    }
}

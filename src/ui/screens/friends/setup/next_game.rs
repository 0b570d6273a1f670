//! The sheet in which the host sets up the next game at this table.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::{SetupDraft, SetupFields};
use crate::table::GameId;
use crate::table::friends::Request;
use crate::ui::components::{Sheet, say};
use crate::ui::screens::friends::state::use_friends;
use crate::ui::screens::friends::table_menu::OpenSheets;

/// `game` is the one that the table has now.
#[component]
pub fn NextGameSheet(game: GameId) -> impl IntoView {
    let (friends, sheets) = (use_friends(), expect_context::<OpenSheets>());
    view! {
        <Sheet title=t!(friends::next_game) open=Signal::derive(move || sheets.setup.get() && friends.is_host()) on_close=move || sheets.setup.set(false)>
            <NextGameForm game />
        </Sheet>
    }
}

#[component]
fn NextGameForm(game: GameId) -> impl IntoView {
    let (friends, sheets) = (use_friends(), expect_context::<OpenSheets>());
    let (draft, chosen, problem) = (SetupDraft::new(), RwSignal::new(game), RwSignal::new(None));
    let save = move |submit: SubmitEvent| {
        submit.prevent_default();
        match friends.trouble(say).map_or_else(|| draft.submit(chosen.get()), Err) {
            Ok(setup) => {
                friends.ask(Request::SetUp(chosen.get(), setup));
                sheets.setup.set(false);
            }
            Err(wrong) => problem.set(Some(wrong)),
        }
    };
    let too_many = move || {
        let (seats, people) = (draft.seats.get(), friends.lobby.read().members.len());
        (1..people).contains(&seats).then(|| t!(friends::too_many_for_the_seats, seats, people))
    };
    let current = (game, friends.setup.read_untracked().value.clone());
    view! {
        <form class="open-table" on:submit=save on:input=move |_| problem.set(None)>
            <SetupFields draft game=chosen on_choose_game=move |game: GameId| chosen.set(game) current />
            <div class="submit">
                <p class="aside" role="status">{too_many}</p>
                <p class="problem" role="alert">{move || problem.get()}</p>
                <button type="submit" class="button primary">{t!(friends::save)}</button>
            </div>
        </form>
    }
}

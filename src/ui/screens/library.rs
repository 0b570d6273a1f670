//! Keeps each game's library open from the time that it has a hand, whichever screen is on show.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::loader::Background;
use crate::records::inbox;
use crate::table::GameId;
use crate::ui::components::{Answer, Question};
use crate::ui::library::{HandLibrary, use_database};
use crate::ui::part::{GameScreen, Part};
use crate::ui::state::ClubStorage;

/// Fetches a library's code only once the first table is drawn, so that no number of hands can delay that.
#[component]
pub fn LoadLibraries(is_table_shown: Signal<bool>) -> impl IntoView {
    let storage = expect_context::<ClubStorage>();
    let library = move |game: GameId| {
        let is_wanted = Memo::new(move |was_wanted: Option<&bool>| {
            storage.hands_kept();
            storage.epoch();
            was_wanted == Some(&true) || (is_table_shown.get() && inbox::has_any(&storage.get(), game))
        });
        view! { <Background part=Part::Game(game, GameScreen::Library) is_wanted=is_wanted.into() /> }
    };
    GameId::ALL.into_iter().filter(|game| game.info().keeps_hands).map(library).collect_view()
}

#[component]
pub fn KeepLibrary(library: HandLibrary) -> impl IntoView {
    let database = use_database();
    let close = move || library.is_out_of_room.set(false);
    let export = move || {
        close();
        spawn_local(database.export());
    };
    view! {
        <Show when=move || library.is_out_of_room.get()>
            <Question
                title=t!(library::no_room_title)
                text=t!(library::no_room)
                safe=Answer::new(t!(library::not_now), close)
                other=Answer::new(t!(history::export_everything), export)
            />
        </Show>
    }
}

//! Getting a player's attention when the table is waiting for them.

use leptos::ev;
use leptos::prelude::*;

use super::countdown::seconds_left;
use super::state::{Friends, use_friends};
use crate::platform::audio::Sound;
use crate::platform::wake_lock::WakeLock;
use crate::table::Hosted;
use crate::table::friends::Stage;
use crate::text;
use crate::ui::components::{on_window, use_text};
use crate::ui::route::Route;
use crate::ui::settings::{Preference, Settings};
use crate::ui::state::{Overlays, Sounds};

/// Gives the tab the table's name, marks that while it is the viewer's turn, and chimes as that comes.
pub fn call_to_turn(friends: Friends) {
    let (settings, sounds, text) = (expect_context::<Settings>(), expect_context::<Sounds>(), use_text());
    let (overlays, route) = (expect_context::<Overlays>(), expect_context::<Route>());
    let is_asked = Memo::new(move |_| friends.is_own_turn());
    let title = Memo::new(move |_| {
        let game = friends.game.get().filter(|_| friends.lobby.read().stage == Stage::Playing);
        let title = game.map_or(text::club::name(), text::club::title);
        text.say(if is_asked.get() { msg!(friends::your_turn, title) } else { title })
    });
    Effect::new(move || {
        // Once the address has moved on, the title is the next screen's.
        if route.address.read_untracked().friends.is_some() {
            document().set_title(&title.read());
        }
    });
    let chime = move |&is_asked: &bool, _: Option<&bool>, _| {
        // Where every round asks everyone, a chime for each would only nag someone who is looking on.
        let nags =
            friends.game.get_untracked().is_some_and(|game| with_game!(game, G => G::IS_DEALT_BY_PLAYERS));
        if is_asked
            && untrack(|| {
                settings.is_on(Preference::SOUND) && (!nags || document().hidden() || overlays.hides_table())
            })
        {
            sounds.play(Sound::CHIME);
        }
    };
    Effect::watch(move || is_asked.get(), chime, false);
}

/// Keeps the screen awake while a game is on.
pub fn keep_awake(friends: Friends) {
    let is_visible = RwSignal::new(!document().hidden());
    on_window(ev::visibilitychange, move |_| is_visible.set(!document().hidden()));
    let is_wanted = Memo::new(move |_| {
        is_visible.get() && friends.game.get().is_some() && friends.lobby.read().stage == Stage::Playing
    });
    LocalResource::new(move || {
        let is_wanted = is_wanted.get();
        async move { if is_wanted { WakeLock::request().await } else { None } }
    });
}

/// The way back from a sheet or a replay, while it is the viewer's turn.
#[component]
pub fn CallBack(
    /// Closes the sheet that this is on.
    #[prop(optional)]
    close: Option<Callback<()>>,
) -> impl IntoView {
    let (friends, overlays) = (use_friends(), expect_context::<Overlays>());
    let seconds = Memo::new(move |_| seconds_left(friends, friends.own()?.seat?).map(|left| left.seconds));
    let go_back = move |_| {
        close.into_iter().for_each(|close| close.run(()));
        overlays.close_all();
    };
    view! {
        <Show when=move || friends.is_own_turn()>
            <button type="button" class="button primary call-back" aria-label=t!(friends::back_to_table) on:click=go_back>
                {t!(friends::call_back)}
                {move || seconds.get().map(|seconds| format!(" · {seconds}"))}
            </button>
        </Show>
    }
}

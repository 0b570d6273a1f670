//! The root of the page: its lasting state, and which screen is on show.

use leptos::ev;
use leptos::prelude::*;

use super::components::{Focus, Notices, OpenDialogs, Scope, Words, on_window};
use super::dropped_files::answer_dropped_files;
use super::input::Input;
use super::language;
use super::part::{GameScreen, LoadPart, Part};
use super::parts::load_part;
use super::route::Route;
use super::screens::{HostKeepsProgress, LoadFailed, LoadLibraries, Loader, warn_of_wrong_defaults};
use super::settings::{Preference, Settings};
use super::state::{ClubStorage, Lasting, Overlays, Pauses, Sounds};
use crate::platform::host::{self, Notice, Request};
use crate::platform::{bubble, fit, page};
use crate::records::{FriendsRoute, Language};
use crate::table::{GameId, Pause};
use crate::text::Text;

/// All that decides which screen is on show. When any of it changes, the screen is made afresh.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ScreenKey {
    part: Part,
    slot: String,
    games_on_offer: Vec<GameId>,
    storage_epoch: u32,
    language: Language,
    /// A number that tells the replay on show from those before it.
    replay: Option<u32>,
}

#[component]
pub fn App(text: Text<'static>) -> impl IntoView {
    let words = Words(RwSignal::new(text));
    provide_context(words);
    provide_context(Lasting(Owner::current().unwrap_or_default()));
    provide_context::<LoadPart>(load_part);
    provide_context(OpenDialogs::default());
    provide_context(Focus::watch());
    provide_context(Sounds::new());
    provide_context(Notices::start());
    let (overlays, storage) = (Overlays::new(), ClubStorage::new());
    provide_context(overlays);
    provide_context(storage);
    let route = Route::follow();
    provide_context(route);
    let settings = Settings::new();
    provide_context(settings);
    language::follow_the_setting();
    warn_of_wrong_defaults();
    answer_dropped_files();
    Effect::new(move || fit::set_large_text(settings.is_on(Preference::LARGE_TEXT)));
    on_window(ev::resize, |_| {
        bubble::place();
    });

    let replays = Memo::new(move |last: Option<&u32>| {
        overlays.replay.track();
        last.map_or(0, |last| last + 1)
    });
    let wanted = Memo::new(move |_| {
        let address = route.address.read();
        // A table for friends shows replays and lessons itself, so that it stays connected meanwhile.
        let is_visit = matches!(address.friends, Some(FriendsRoute::Table { .. }));
        ScreenKey {
            part: match &*overlays.replay.read() {
                _ if is_visit => Part::Friends,
                Some(replay) => Part::Game(replay.game, GameScreen::Replay),
                None if address.is_front_room => Part::FrontRoom,
                None if address.is_drills => Part::Game(address.game, GameScreen::Drills),
                None if overlays.lesson.get() => Part::Game(address.game, GameScreen::Lesson),
                None if address.friends.is_some() => Part::Friends,
                None => Part::Game(address.game, GameScreen::Table),
            },
            slot: address.slot(),
            games_on_offer: address.embedding.games.clone(),
            storage_epoch: storage.epoch(),
            language: words.0.get().language(),
            replay: (overlays.replay.read().is_some() && !is_visit).then(|| replays.get()),
        }
    });
    // The last screen stays on show until the code of the next has arrived.
    let loader = Loader::start(Signal::derive(move || wanted.read().part));
    let shown = Memo::new(move |last: Option<&Option<ScreenKey>>| {
        if loader.screen(wanted.read().part).is_some() { Some(wanted.get()) } else { last.cloned().flatten() }
    });
    let is_loading = Signal::derive(move || shown.get() != Some(wanted.get()));
    provide_context(watch_pauses(is_loading));

    Effect::new(move |was_ready: Option<bool>| {
        let game = shown.read().as_ref().map(|_| route.address.read_untracked().game);
        if let (Some(game), None | Some(false)) = (game, was_ready) {
            page::find("#loading").iter().for_each(|placeholder| placeholder.remove());
            host::tell(game, Notice::Ready);
        }
        game.is_some()
    });
    let shown_fragment = StoredValue::new(String::new());
    Effect::new(move || {
        if !is_loading.get() {
            shown_fragment.set_value(route.address.read().to_fragment());
        }
    });
    let go_back = move || {
        overlays.back_to_table();
        page::go_to_fragment(&shown_fragment.read_value());
    };
    view! {
        <Input>
            <For each=move || shown.get() key=ScreenKey::clone let:key>
                <Scope>{untrack(|| loader.screen(key.part).map(|screen| screen()))}</Scope>
            </For>
            <LoadFailed loader can_go_back=Signal::derive(move || shown.read().is_some()) on_go_back=go_back />
            <HostKeepsProgress />
            <LoadLibraries is_table_shown=Signal::derive(move || shown.read().is_some()) />
        </Input>
    }
}

/// Follows the dialogs, the host page's requests, and whether the page can be seen.
fn watch_pauses(is_loading: Signal<bool>) -> Pauses {
    let (dialogs, overlays, settings): (OpenDialogs, Overlays, Settings) =
        (expect_context(), expect_context(), expect_context());
    let (by_host, is_hidden) = (RwSignal::new(false), RwSignal::new(document().hidden()));
    on_window(ev::visibilitychange, move |_| is_hidden.set(document().hidden()));
    on_window(ev::message, move |message| match host::read_request(&message) {
        Some(Request::Pause) => by_host.set(true),
        Some(Request::Resume) => by_host.set(false),
        Some(Request::Mute) => settings.muted_by_host.set(true),
        Some(Request::Unmute) => settings.muted_by_host.set(false),
        Some(Request::LoadProgress { .. }) | None => {}
    });
    let pause = Memo::new(move |_| {
        if by_host.get() || is_loading.get() {
            Pause::Everything
        } else if is_hidden.get() || dialogs.any() || overlays.has_sheet_open() {
            Pause::Table
        } else {
            Pause::None
        }
    });
    Pauses { pause, by_host, is_loading }
}

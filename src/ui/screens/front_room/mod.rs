//! The club's front room, from which every table is a tap away.

mod calendar;
mod circuit;
mod coach;
mod daily;
mod friends;
mod tables;

use leptos::ev;
use leptos::prelude::*;

use self::circuit::Circuit;
use self::coach::CoachCorner;
use self::daily::DailyBoard;
use self::friends::FriendsCorner;
use self::tables::Tables;
use super::history::Statistics;
use super::loader::Background;
use super::night::NightCounted;
use super::sheets::Sheets;
use crate::platform::socket;
use crate::platform::storage::Storage;
use crate::records::{LeftOff, Night, Store};
use crate::table::{GameId, GameInfo, Origin};
use crate::text;
use crate::ui::components::{
    Announcements, Button, Choices, IconButton, IconShape, RichText, Scope, ToastStrip, on_window, say,
};
use crate::ui::part::{GameScreen, Part};
use crate::ui::route::Route;
use crate::ui::session::GameUi;
use crate::ui::settings::{Look, Settings};
use crate::ui::state::{ClubStorage, HistoryTab, Overlays, Pauses, SheetName};

/// What the front room needs to know of a game.
#[derive(Clone, Copy)]
pub struct GameOnOffer {
    id: GameId,
    emblem: &'static str,
    read_save: fn(&str) -> Option<LeftOff>,
}

impl GameOnOffer {
    pub fn of<G: GameUi>() -> GameOnOffer {
        GameOnOffer { id: G::ID, emblem: G::EMBLEM, read_save: LeftOff::read::<G> }
    }

    fn left_off(self, store: &dyn Store, table: Origin) -> Option<LeftOff> {
        (self.read_save)(&store.read(&table.slot(self.id))?)
    }
}

/// The storage, as something to follow: play in another tab shows here at once.
#[derive(Clone, Copy)]
struct Progress {
    storage: ClubStorage,
    changed: Trigger,
}

impl Progress {
    fn get(self) -> Storage {
        self.changed.track();
        self.storage.get()
    }
}

#[component]
pub fn FrontRoom(mut games: Vec<GameOnOffer>) -> impl IntoView {
    let (settings, pauses, overlays): (Settings, Pauses, Overlays) =
        (expect_context(), expect_context(), expect_context());
    let route = expect_context::<Route>();
    let (address, chosen) = (route.address.get_untracked(), Memo::new(move |_| route.history_game(overlays)));
    games.retain(|game| address.embedding.offers(game.id));
    let those = |offers: fn(&GameInfo) -> bool| -> Vec<GameOnOffer> {
        games.iter().copied().filter(|game| offers(game.id.info())).collect()
    };
    let (daily, on_circuit) = (those(|game| game.has_daily_table), those(|game| game.venue_goals.is_some()));
    let with_nights = those(|game| game.has_daily_table || game.venue_goals.is_some());
    let progress = Progress { storage: expect_context(), changed: Trigger::new() };
    on_window(ev::storage, move |_| progress.changed.notify());
    provide_context(progress);
    provide_context(Announcements::default());
    provide_context(NightCounted(progress.changed));
    let count_nights = |game: &GameOnOffer| {
        let is_due = !Night::all_uncounted(&progress.storage.get(), game.id).is_empty();
        view! { <Background part=Part::Game(game.id, GameScreen::CountNights) is_wanted=Signal::stored(is_due) /> }
    };
    let counting = with_nights.iter().map(count_nights).collect_view();
    let has_a_chair =
        games.iter().any(|game| game.left_off(&progress.storage.get(), Origin::OwnTable).is_some());
    let coached: Vec<GameId> = those(|game| game.keeps_hands).iter().map(|game| game.id).collect();
    let with_hands = coached.first().copied();
    let open_history = move || {
        overlays
            .history_game
            .set(Some(chosen.get_untracked()).filter(|game| game.info().keeps_hands).or(with_hands));
        overlays.open(SheetName::History);
    };
    let (paused, look) = (t!(club::paused), move |look| settings.look(look).map(|venue| venue.slug()));
    view! {
        <main
            tabindex="-1"
            class:still=move || settings.is_still()
            class:loading=move || pauses.is_loading.get()
            inert=move || pauses.by_host.get() || pauses.is_loading.get()
            data-paused=move || pauses.by_host.get().then(|| paused.clone())
            data-screen="club"
            data-felt=move || look(Look::Felt)
            data-back=move || look(Look::CardBack)
        >
            <div class="front-room">
                <header class="front-door">
                    <h1><span class="eyebrow" aria-hidden="true"><RichText text="✦ ✦ ✦".into() /></span>{say(text::club::name())}</h1>
                    <p>{say(if has_a_chair { msg!(front_room::welcome) } else { msg!(front_room::first_welcome) })}</p>
                    <IconButton label=t!(club::history) shape=IconShape::History class="to-history" on_press=open_history />
                    <IconButton label=t!(club::settings) shape=IconShape::Settings on_press=move || overlays.open(SheetName::Settings) />
                </header>
                <div class="floor">
                    <Tables games=games.clone() />
                    {socket::has_server().then(|| view! { <FriendsCorner /> })}
                    {(!coached.is_empty()).then(|| view! { <CoachCorner games=coached /> })}
                    {(!daily.is_empty()).then(|| view! { <DailyBoard games=daily /> })}
                    {(!on_circuit.is_empty()).then(|| view! { <Circuit games=on_circuit /> })}
                    <Ledger games chosen />
                    {(!socket::has_server()).then(|| view! { <p class="no-server">{t!(friends::needs_a_server)}</p> })}
                </div>
            </div>
            {counting}
            <ToastStrip />
            <For each=move || [chosen.get()] key=|&game| game let:game><Scope><Sheets game /></Scope></For>
        </main>
    }
}

/// The player's statistics, a game at a time.
#[component]
fn Ledger(games: Vec<GameOnOffer>, chosen: Memo<GameId>) -> impl IntoView {
    let (progress, overlays) = (expect_context::<Progress>(), expect_context::<Overlays>());
    let labels: Vec<String> = games.iter().map(|game| say(game.id)).collect();
    let games = StoredValue::new(games);
    let place = Signal::derive(move || {
        games.read_value().iter().position(|game| game.id == chosen.get()).unwrap_or(0)
    });
    let choose = move |place: usize| overlays.history_game.set(Some(games.read_value()[place].id));
    let choices = (labels.len() > 1).then(|| {
        view! { <Choices legend=t!(club::games) unseen_legend=true labels chosen=place on_choose=choose /> }
    });
    let statistics = move || {
        progress.changed.track();
        view! { <Statistics game=chosen.get() /> }
    };
    view! {
        <section class="ledger" aria-labelledby="ledger">
            <h2 id="ledger">{t!(front_room::statistics)}</h2>
            {choices}
            {statistics}
            <Show when=move || chosen.get().info().keeps_hands>
                <Button label=t!(library::past_hands) on_press=move || overlays.open_history(HistoryTab::Hands) />
            </Show>
        </section>
    }
}

//! A game's library as signals: its hands, the filter on them, and the work that keeps it up to date.

mod database;
mod reviewer;

use std::rc::Rc;

use futures::lock::Mutex;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

pub use self::database::{ClubDatabase, use_database};
use crate::platform::clock::{self, LOCAL_ZONE};
use crate::platform::database::BrowserDatabase;
use crate::records::library::{
    self, Catalogue, Database, Digest, Filter, FoundHand, HANDS_A_STEP, Indexer, Library, Names, NewHand,
};
use crate::records::{StorageError, inbox};
use crate::table::{Coach, GameId};
use crate::ui::components::on_window;
use crate::ui::state::{ClubStorage, Lasting, use_lasting};

/// The endings of the keys by which another tab shows that it has changed the library or the player's names.
const NEWS_KEYS: [&str; 3] = [":library", ":names", ":import:tab"];

type Shared = Rc<Mutex<Library<BrowserDatabase>>>;

#[derive(Clone, Copy)]
pub struct HandLibrary {
    pub indexer: Indexer,
    storage: ClubStorage,
    database: ClubDatabase,
    library: StoredValue<Option<Shared>, LocalStorage>,
    /// There is none until it has been read.
    pub catalogue: RwSignal<Option<Catalogue>>,
    /// Is notified when hands may have come or gone, and not when only the coach's verdicts have changed.
    pub hands_changed: Trigger,
    pub names: RwSignal<Names>,
    pub filter: RwSignal<Filter>,
    /// The filter's cards, as they were typed.
    pub typed_cards: RwSignal<String>,
    pub is_review_stopped: RwSignal<bool>,
    /// How many hands are listed that the database has refused.
    pub waiting: RwSignal<usize>,
    /// Whether the database failed when it was last read, so that hands may be missing from the list.
    pub is_unreachable: RwSignal<bool>,
    /// Whether the player is to be told that the browser has run out of room.
    pub is_out_of_room: RwSignal<bool>,
}

#[derive(Clone, Copy, Default)]
struct Libraries(StoredValue<Vec<HandLibrary>>);

/// This game's library. It is opened the first time that it is asked for, and is kept up to date from then on.
pub fn use_library<G: Coach>() -> HandLibrary {
    HandLibrary::of(Indexer::of::<G>(LOCAL_ZONE))
}

impl HandLibrary {
    fn of(indexer: Indexer) -> HandLibrary {
        let Libraries(all) = use_lasting(Libraries::default);
        let open = all.read_value().iter().copied().find(|open| open.game() == indexer.game);
        open.unwrap_or_else(|| {
            let library = expect_context::<Lasting>().0.with(|| untrack(|| HandLibrary::start(indexer)));
            all.write_value().push(library);
            library
        })
    }

    fn start(indexer: Indexer) -> HandLibrary {
        let it = HandLibrary {
            indexer,
            storage: expect_context(),
            database: use_database(),
            library: StoredValue::new_local(None),
            catalogue: RwSignal::default(),
            hands_changed: Trigger::new(),
            names: RwSignal::default(),
            filter: RwSignal::default(),
            typed_cards: RwSignal::default(),
            is_review_stopped: RwSignal::default(),
            waiting: RwSignal::default(),
            is_unreachable: RwSignal::default(),
            is_out_of_room: RwSignal::default(),
        };
        Effect::new(move |last_epoch: Option<u32>| {
            let epoch = it.storage.epoch();
            if last_epoch.is_some_and(|last| last != epoch) {
                it.library.set_value(None);
                it.catalogue.set(None);
                it.clear_filter();
            }
            it.storage.hands_kept();
            spawn_local(it.catch_up());
            epoch
        });
        on_window(ev::storage, move |change| {
            if change.key().is_none_or(|key| NEWS_KEYS.iter().any(|ending| key.ends_with(ending))) {
                spawn_local(it.catch_up());
            }
        });
        reviewer::start(it);
        it
    }

    pub fn game(self) -> GameId {
        self.indexer.game
    }

    /// Whether the hands will still be here after the page has closed.
    pub fn is_lasting(self) -> bool {
        self.database.get().is_lasting()
    }

    pub fn clear_filter(self) {
        self.filter.set(Filter::default());
        self.typed_cards.set(String::new());
    }

    pub fn set_name(self, name: &str, is_mine: bool) {
        self.storage.warn_if_failed(Names::set(&mut self.storage.get(), self.game(), name, is_mine));
        self.read_names();
    }

    fn read_names(self) {
        let names = Names::read(&self.storage.get(), self.game());
        if *self.names.read_untracked() != names {
            self.names.set(names);
        }
    }

    fn shared(self) -> Shared {
        let open = || Rc::new(Mutex::new(Library::new(self.database.get(), self.indexer)));
        self.library.write_value().get_or_insert_with(open).clone()
    }

    /// Shows the library as it stands, unless a backup or another embed's storage has taken its place.
    fn show(self, shared: &Shared, library: &Library<BrowserDatabase>) {
        if Rc::ptr_eq(shared, &self.shared()) {
            self.catalogue.set(Some(library.catalogue()));
            self.waiting.set(library.waiting());
        }
    }

    /// Takes in the hands in the inbox, and whatever other tabs or an import have added.
    pub async fn catch_up(self) {
        // A host may replace the storage meanwhile, and the old one must still go by its own database.
        let (shared, database, mut store) = (self.shared(), self.database.get(), self.storage.get());
        let mut library = shared.lock().await;
        let refreshed = library.refresh().await;
        for (step, keys) in library.arrivals(&store).chunks(HANDS_A_STEP).enumerate() {
            if step > 0 {
                clock::give_way().await;
            }
            if library.take_in(&mut store, keys).await == Err(StorageError::Full)
                && self.database.is_first_warning()
            {
                self.is_out_of_room.set(true);
            }
        }
        if !database.is_lasting() {
            inbox::trim(&mut store, self.game());
        }
        // Every tab must give the same count, or each would answer the other's for ever.
        if database.is_lasting() && refreshed.is_ok() {
            inbox::signal(&mut store, self.game(), library.catalogue().hands() - library.waiting());
        }
        self.is_unreachable.set(refreshed == Err(StorageError::Blocked));
        self.read_names();
        self.show(&shared, &library);
        self.hands_changed.notify();
    }

    /// Says of each hand whether it was new. They are shown at the next `catch_up`.
    pub async fn add(self, hands: &[NewHand]) -> Result<Vec<bool>, StorageError> {
        self.storage.ask_to_persist();
        self.shared().lock().await.add(hands).await
    }

    /// Deletes these hands, or with none given, all.
    pub async fn delete(self, ids: Option<Vec<Digest>>) -> Result<(), StorageError> {
        let (shared, mut store) = (self.shared(), self.storage.get());
        let deleted = match ids {
            Some(ids) => shared.lock().await.delete(&mut store, &ids).await,
            None => shared.lock().await.delete_all(&mut store).await,
        };
        self.catch_up().await;
        deleted
    }

    pub async fn hands(self, ids: &[Digest]) -> Vec<FoundHand> {
        library::hands(&*self.database.get(), &self.storage.get(), self.game(), ids).await
    }
}

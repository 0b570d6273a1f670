//! Every hand of a game that the player has played or imported, each once. `docs/saves.md` gives the layout.

mod card_pattern;
mod database;
mod filter;
mod index;
mod indexer;
mod names;
mod pages;
mod stored;
mod totals;
mod trend;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

pub use card_pattern::CardPattern;
pub use database::{Change, Database, Expected, MemoryDatabase};
pub use filter::{Filter, Listed, Only, Selection, SourceChoice, Viewpoint};
pub use index::{Catalogue, Entry, Group, HandSource, Page, Stakes, Summary, Version};
pub use indexer::{Indexer, NewHand, OwnHand};
pub use names::{Names, Player, players};
pub use pages::is_page_key;
pub use stored::{Digest, Import, StoredHand};
pub use totals::{Totals, Winnings};
pub use trend::{HabitChange, Trend};

use self::pages::{Edit, Pages};
use self::stored::prefix_of_hands;
use super::{StorageError, Store, inbox};
use crate::table::{GameId, SaveError};

/// How many hands are indexed in one step, where they have no place in the index yet.
pub const HANDS_A_STEP: usize = 20;

pub struct Library<D> {
    database: Rc<D>,
    indexer: Indexer,
    pages: Pages,
    /// The hands in the inbox that the database would not take. They are listed with the rest.
    waiting: Arc<Page>,
    /// The keys in the inbox that have been dealt with and must stay there, each with its hand.
    left_in_inbox: HashMap<String, (Digest, String)>,
}

impl<D: Database> Library<D> {
    pub fn new(database: Rc<D>, indexer: Indexer) -> Library<D> {
        let pages = Pages::new(indexer.game);
        Library { database, indexer, pages, waiting: Arc::default(), left_in_inbox: HashMap::new() }
    }

    pub fn catalogue(&self) -> Catalogue {
        let waiting =
            (!self.waiting.entries.is_empty()).then(|| self.waiting.without(|id| self.pages.has(id)));
        Catalogue(self.pages.all.values().cloned().chain(waiting.map(Arc::new)).collect())
    }

    /// How many hands are listed that the database does not have.
    pub fn waiting(&self) -> usize {
        self.waiting.entries.iter().filter(|entry| !self.pages.has(entry.id)).count()
    }

    /// Catches up with other tabs, and mends the index if it may not match the hands.
    pub async fn refresh(&mut self) -> Result<(), StorageError> {
        self.pages.refresh(&*self.database).await?;
        while !self.pages.is_checked() {
            self.check().await?;
            if !self.pages.is_checked() {
                self.pages.refresh(&*self.database).await?;
            }
        }
        Ok(())
    }

    /// Gives each stored hand an entry, and drops the entries that have no hand. Another tab may cut it short.
    async fn check(&mut self) -> Result<(), StorageError> {
        let (game, prefix) = (self.indexer.game, prefix_of_hands(self.indexer.game));
        let keys = self.database.keys(prefix.clone()).await?;
        let stored: HashSet<Digest> =
            keys.iter().filter_map(|key| Digest::from_hex(key.strip_prefix(&prefix)?)).collect();
        let unlisted: Vec<Digest> = stored.iter().copied().filter(|&id| !self.pages.has(id)).collect();
        for ids in unlisted.chunks(10 * HANDS_A_STEP) {
            let mut edit = Edit::default();
            for (&id, hand) in ids.iter().zip(read(&*self.database, game, ids).await?) {
                let hand = hand.and_then(Result::ok).unwrap_or(StoredHand::Own(String::new()));
                let NewHand { group, entry, .. } = self.indexer.index(id, hand);
                self.pages.put(&mut edit, &group, &entry);
            }
            if !self.pages.commit(&*self.database, edit).await? {
                return Ok(());
            }
        }
        let mended = |pages: &Pages| Edit { ends_check: true, ..pages.without(|id| !stored.contains(&id)) };
        let committed = self.pages.commit(&*self.database, mended(&self.pages)).await;
        if committed.is_err() {
            self.pages.set_pages(mended(&self.pages).pages.into_iter().collect());
        }
        committed.map(drop)
    }

    /// Adds the hands that are not here yet, and says of each whether it was new.
    pub async fn add(&mut self, hands: &[NewHand]) -> Result<Vec<bool>, StorageError> {
        let are_new = loop {
            self.refresh().await?;
            let (mut edit, mut seen) = (Edit::default(), HashSet::new());
            let are_new: Vec<bool> = hands
                .iter()
                .map(|hand| !self.pages.has(hand.entry.id) && seen.insert(hand.entry.id))
                .collect();
            hands.iter().zip(&are_new).filter(|hand| *hand.1).for_each(|(hand, _)| self.put(&mut edit, hand));
            if self.pages.commit(&*self.database, edit).await? {
                break are_new;
            }
        };
        let copies: Vec<&NewHand> =
            hands.iter().zip(&are_new).filter(|hand| !hand.1).map(|hand| hand.0).collect();
        while !self.merge(&copies).await? {
            self.refresh().await?;
        }
        Ok(are_new)
    }

    fn put(&self, edit: &mut Edit, NewHand { hand, group, entry }: &NewHand) {
        self.pages.put(edit, group, entry);
        edit.hands.push(Change::Put(entry.id.key(self.indexer.game), hand.write().into_bytes()));
    }

    /// Takes from second copies of imported hands whatever the first ones lack.
    async fn merge(&mut self, copies: &[&NewHand]) -> Result<bool, StorageError> {
        let adds =
            |copy: &&&NewHand| self.pages.entry(copy.entry.id).is_some_and(|kept| copy.entry.adds_to(kept));
        let copies: Vec<&NewHand> = copies.iter().filter(adds).copied().collect();
        if copies.is_empty() {
            return Ok(true);
        }
        let ids: Vec<Digest> = copies.iter().map(|copy| copy.entry.id).collect();
        let mut merged: HashMap<Digest, NewHand> = HashMap::new();
        for (copy, kept) in copies.into_iter().zip(read(&*self.database, self.indexer.game, &ids).await?) {
            let id = copy.entry.id;
            let (kept, entry) = match merged.get(&id) {
                Some(kept) => (Some(kept.hand.clone()), Some(&kept.entry)),
                None => (kept.and_then(Result::ok), self.pages.entry(id)),
            };
            if let (Some(StoredHand::File(kept)), StoredHand::File(hand), Some(entry)) =
                (kept, &copy.hand, entry)
            {
                let hand = kept.merged_with(hand.clone(), copy.entry.is_finished && !entry.is_finished);
                merged.insert(id, self.indexer.index(id, StoredHand::File(hand)));
            }
        }
        let mut edit = Edit::default();
        merged.values().for_each(|hand| self.put(&mut edit, hand));
        self.pages.commit(&*self.database, edit).await
    }

    /// The keys in the inbox that are still to be taken in.
    pub fn arrivals(&mut self, store: &dyn Store) -> Vec<String> {
        self.follow_inbox(store);
        let mut keys = inbox::hands(store, self.indexer.game);
        keys.retain(|key| !self.left_in_inbox.contains_key(key));
        keys
    }

    /// Forgets the hands that another tab has moved or deleted. Their keys may have been used again.
    fn follow_inbox(&mut self, store: &dyn Store) {
        self.left_in_inbox.retain(|key, (_, text)| store.read(key).as_ref() == Some(text));
        let left: HashSet<Digest> = self.left_in_inbox.values().map(|hand| hand.0).collect();
        self.waiting = Arc::new(self.waiting.without(|id| !left.contains(&id)));
    }

    /// Moves hands from the inbox. Each stays there until the database has it for good, so none can be lost.
    pub async fn take_in(&mut self, store: &mut dyn Store, keys: &[String]) -> Result<(), StorageError> {
        let texts: Vec<(&String, String)> =
            keys.iter().filter_map(|key| Some((key, store.read(key)?))).collect();
        let index = |(_, text): &(&String, String)| {
            self.indexer.index(Digest::of(text), StoredHand::Own(text.clone()))
        };
        let hands: Vec<NewHand> = texts.iter().map(index).collect();
        let added = self.add(&hands).await;
        for ((key, text), NewHand { group, entry, .. }) in texts.into_iter().zip(&hands) {
            if added.is_err() {
                Arc::make_mut(&mut self.waiting).put(group, entry);
            }
            if added.is_err() || !self.database.is_lasting() {
                self.left_in_inbox.insert(key.clone(), (entry.id, text));
            // Another tab may have moved it too, and written a later hand in its place.
            } else if store.read(key) == Some(text) {
                store.remove(key);
            }
        }
        added.map(drop)
    }

    /// Stores what has been worked out about hands. If that fails, it is still known until the page closes.
    pub async fn set_summaries(&mut self, findings: &[(Version, Summary)]) -> Result<(), StorageError> {
        // What was found in a copy that has since been replaced is no longer true.
        let set = |page: &mut Page, (version, summary): &(Version, Summary)| {
            let same = page.entries.iter_mut().filter(|entry| entry.version() == *version);
            same.for_each(|entry| entry.set_summary(summary.clone()));
        };
        findings.iter().for_each(|finding| set(Arc::make_mut(&mut self.waiting), finding));
        let edit_of = |pages: &Pages| {
            let mut edit = Edit::default();
            for finding in findings {
                pages.page_of(&mut edit, finding.0.id).into_iter().for_each(|page| set(page, finding));
            }
            edit
        };
        let stored = self.change(edit_of).await;
        if stored.is_err() {
            self.pages.set_pages(edit_of(&self.pages).pages.into_iter().collect());
        }
        stored
    }

    pub async fn delete(&mut self, store: &mut dyn Store, ids: &[Digest]) -> Result<(), StorageError> {
        let (game, gone) = (self.indexer.game, ids.iter().copied().collect::<HashSet<Digest>>());
        self.forget_in_inbox(store, |id| gone.contains(&id));
        self.remove(&|id| gone.contains(&id), &|| ids.iter().map(|id| Change::Delete(id.key(game))).collect())
            .await
    }

    pub async fn delete_all(&mut self, store: &mut dyn Store) -> Result<(), StorageError> {
        let prefix = prefix_of_hands(self.indexer.game);
        self.forget_in_inbox(store, |_| true);
        self.remove(&|_| true, &|| vec![Change::DeleteAll(prefix.clone())]).await
    }

    async fn remove(
        &mut self,
        is_gone: &dyn Fn(Digest) -> bool,
        hands: &dyn Fn() -> Vec<Change>,
    ) -> Result<(), StorageError> {
        let removed = self.change(|pages| Edit { hands: hands(), ..pages.without(is_gone) }).await;
        if removed != Err(StorageError::Full) {
            return removed;
        }
        // With no room even for the changed index, the hands go first, and the index is mended afterwards.
        let changes = hands().into_iter().chain([Change::Delete(self.pages.manifest_key())]).collect();
        self.database.commit(None, changes).await?;
        // Even if the mended index cannot be stored, this tab has it.
        let _ = self.refresh().await;
        Ok(())
    }

    /// Takes deleted hands out of the inbox. Any that were refused will be tried again, since there may now be room.
    fn forget_in_inbox(&mut self, store: &mut dyn Store, is_gone: impl Fn(Digest) -> bool) {
        self.follow_inbox(store);
        for (key, _) in self.left_in_inbox.iter().filter(|(_, hand)| is_gone(hand.0)) {
            store.remove(key);
        }
        self.left_in_inbox.retain(|_, hand| !is_gone(hand.0) && !self.database.is_lasting());
        self.waiting = Arc::new(self.waiting.without(is_gone));
    }

    async fn change(&mut self, edit_of: impl Fn(&Pages) -> Edit) -> Result<(), StorageError> {
        loop {
            self.refresh().await?;
            if self.pages.commit(&*self.database, edit_of(&self.pages)).await? {
                return Ok(());
            }
        }
    }
}

/// A hand as it was asked for. It is `None` if it has been deleted.
pub type FoundHand = Option<Result<StoredHand, SaveError>>;

async fn read(
    database: &impl Database,
    game: GameId,
    ids: &[Digest],
) -> Result<Vec<FoundHand>, StorageError> {
    let values = database.get(ids.iter().map(|id| id.key(game)).collect()).await?;
    let read = |bytes: Vec<u8>| StoredHand::read(String::from_utf8_lossy(&bytes).into());
    Ok(values.into_iter().map(|bytes| bytes.map(read)).collect())
}

/// Reads hands from the database, or from the inbox if they are still there.
pub async fn hands(
    database: &impl Database,
    store: &dyn Store,
    game: GameId,
    ids: &[Digest],
) -> Vec<FoundHand> {
    let mut hands = read(database, game, ids).await.unwrap_or_else(|_| vec![None; ids.len()]);
    if hands.iter().any(Option::is_none) {
        for text in inbox::hands(store, game).iter().filter_map(|key| store.read(key)) {
            let id = Digest::of(&text);
            if let Some(place) = ids.iter().position(|&wanted| wanted == id) {
                hands[place] = Some(Ok(StoredHand::Own(text)));
            }
        }
    }
    hands
}

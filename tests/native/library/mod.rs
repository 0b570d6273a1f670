//! The library of hands, on a database that can be made to fail.

mod finding;
mod importing;
mod keeping;
mod training;

use std::cell::Cell;
use std::rc::Rc;

use bayou_club::internal::hand_files::{FileImport, HandError, Money, PIECE};
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::library::*;
use bayou_club::internal::*;

use crate::properties::Exercised;
use crate::support::{Memory, Room, stream};

const STARS: &str = include_str!("../../fixtures/stars.txt");
const POKER_NOW: &str = include_str!("../../fixtures/pokernow.csv");

#[derive(Default)]
struct Disk {
    memory: MemoryDatabase,
    /// How many more commits that store anything will succeed, if there is a limit.
    commits_left: Cell<Option<usize>>,
    /// Whether each commit first lets another tab have a turn.
    is_slow: Cell<bool>,
}

impl Database for Disk {
    fn is_lasting(&self) -> bool {
        true
    }

    async fn get(&self, keys: Vec<String>) -> Result<Vec<Option<Vec<u8>>>, StorageError> {
        self.memory.get(keys).await
    }

    async fn keys(&self, prefix: String) -> Result<Vec<String>, StorageError> {
        self.memory.keys(prefix).await
    }

    async fn commit(&self, expected: Option<Expected>, changes: Vec<Change>) -> Result<bool, StorageError> {
        if self.is_slow.get() {
            yield_now().await;
        }
        if let Some(left) =
            self.commits_left.get().filter(|_| changes.iter().any(|it| matches!(it, Change::Put(..))))
        {
            self.commits_left.set(Some(left.checked_sub(1).ok_or(StorageError::Full)?));
        }
        self.memory.commit(expected, changes).await
    }
}

/// A page with one game's library open.
struct Tab {
    disk: Rc<Disk>,
    library: Library<Disk>,
    indexer: Indexer,
    store: Memory,
}

impl Tab {
    fn new<G: Coach>() -> Tab {
        Tab::open(Rc::default(), Indexer::of::<G>(TimeZone::UTC), Memory::with_room(usize::MAX))
    }

    fn open(disk: Rc<Disk>, indexer: Indexer, store: Memory) -> Tab {
        let mut library = Library::new(disk.clone(), indexer);
        let _ = block_on(library.refresh());
        Tab { disk, library, indexer, store }
    }

    fn reloaded(&self) -> Tab {
        Tab::open(self.disk.clone(), self.indexer, self.store.clone())
    }

    fn hands(&self) -> usize {
        self.library.catalogue().hands()
    }

    fn take_in(&mut self) {
        for keys in self.library.arrivals(&self.store).chunks(7) {
            let _ = block_on(self.library.take_in(&mut self.store, keys));
        }
    }

    /// How many hands were new, already there and unreadable.
    fn import(&mut self, text: &str) -> [usize; 3] {
        let (hands, faults): (Vec<_>, Vec<_>) =
            read(text.as_bytes(), PIECE).into_iter().partition(Result::is_ok);
        let are_new = block_on(self.library.add(&hands.into_iter().flatten().collect::<Vec<_>>())).unwrap();
        let new = are_new.iter().filter(|&&is_new| is_new).count();
        [new, are_new.len() - new, faults.len()]
    }

    fn select(&self, filter: &Filter) -> Selection {
        let names = Names::read(&self.store, self.indexer.game);
        Viewpoint::new(filter, &names, &self.indexer).select(&self.library.catalogue())
    }

    fn stored(&self, id: Digest) -> StoredHand {
        block_on(hands(&*self.disk, &self.store, self.indexer.game, &[id])).remove(0).unwrap().unwrap()
    }

    /// Does all that the page would in its spare time, and returns how many hands the coach looked at.
    fn review(&mut self, filter: &Filter) -> usize {
        let (selection, indexer) = (self.select(&Filter { only: Only::All, ..filter.clone() }), self.indexer);
        let (mut done, mut reviewed) = (Vec::new(), 0);
        for hand in selection.iter().filter(|hand| hand.lacks_summary() || hand.lacks_review()) {
            let (stored, seat) = (self.stored(hand.entry.id), hand.seat.unwrap());
            let mut summary = hand.summary.cloned().unwrap_or_else(|| indexer.summary(Some(&stored), seat));
            summary.review =
                (!summary.cards.is_empty()).then(|| block_on(indexer.review(Some(&stored), seat)));
            reviewed += usize::from(summary.review.is_some());
            done.push((hand.entry.version(), summary));
        }
        block_on(self.library.set_summaries(&done)).unwrap();
        reviewed
    }

    fn totals(&mut self, filter: &Filter) -> Totals {
        self.review(filter);
        Totals::of(&self.select(filter), &self.indexer)
    }
}

fn read(bytes: &[u8], piece: usize) -> Vec<Result<NewHand, HandError>> {
    let import = Import { at: Timestamp(1_800_000_000_000), name: None, files: 1 };
    let (mut file, mut hands) = (FileImport::new(None, import, TimeZone::UTC), Vec::new());
    for piece in bytes.chunks(piece) {
        file.push(piece);
        hands.extend(&mut file);
    }
    file.finish();
    hands.into_iter().chain(file).collect()
}

fn played<G: Exercised>(query: &str, hands: u64) -> Vec<FinishedHand> {
    let (mut room, chance) = (Room::<G>::open(query), &mut stream("library"));
    let finish = |hand| {
        room.now = Timestamp(hand * 60_000);
        room.finish_a_hand(chance)
    };
    (1..=hands).map(finish).collect()
}

fn with_own_hands<G: Exercised + Coach>(query: &str, hands: u64) -> (Tab, Vec<FinishedHand>) {
    let (mut tab, hands) = (Tab::new::<G>(), played::<G>(query, hands));
    hands.iter().for_each(|hand| inbox::add(&mut tab.store, G::ID, hand.record.as_ref().unwrap()).unwrap());
    (tab, hands)
}

/// The fixture's hands over and over, each with a number of its own.
fn many_hands(numbers: std::ops::Range<usize>) -> String {
    let sample: Vec<&str> = STARS.trim().split("\n\n\n").collect();
    numbers
        .map(|it| sample[it % 2].replacen(&format!("#{}", 1001 + it % 2), &format!("#{it}"), 1) + "\n\n\n")
        .collect()
}

fn as_player(name: &str) -> Filter {
    Filter { player: Some(name.into()), ..Filter::default() }
}

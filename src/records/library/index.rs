//! The index: enough of each hand to list, narrow and total them all without opening any.
//!
//! It is stored in pages, since a browser reads a few large values far sooner than many small ones. All of it
//! can be worked out again from the hands, so a page that cannot be read costs only time.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Digest, Import};
use crate::engine::{CardSet, Chips, Seat};
use crate::records::hand_files::{Money, Units};
use crate::records::review::HandReview;
use crate::table::{HandCounts, Outline, Timestamp};

/// The first byte of a page. Raise it with any change to the types here, since their fields are stored unnamed.
const FORMAT: u8 = 2;
pub(super) const HANDS_A_PAGE: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum HandSource {
    OwnTable,
    Daily,
    Circuit,
    SharedDeal,
    Friends,
    /// Anywhere but the club, by its name if the hand gives one.
    Site(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stakes {
    pub money: Money,
    /// The blinds, or the ante and nothing, in hundredths. In a tournament they rise, and are left out.
    pub amounts: [i64; 2],
}

impl Stakes {
    pub fn new(money: Money, amounts: [Chips; 2], units: Units) -> Stakes {
        let amounts = amounts.map(|amount| units.in_cents(amount.0 as i64));
        Stakes { amounts: if money == Money::TournamentChips { [0; 2] } else { amounts }, money }
    }
}

/// What many hands have in common, and a page therefore holds once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub source: HandSource,
    pub import: Option<Import>,
    pub stakes: Stakes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: Digest,
    pub at: Timestamp,
    /// The place of its group in its page.
    pub(in crate::records) group: usize,
    /// The pot, in the game's units.
    pub pot: f32,
    pub is_big_pot: bool,
    /// Whether the record reaches the hand's result.
    pub is_finished: bool,
    /// Whether its cards may have been known beforehand, so that it counts in no figures.
    pub is_practice: bool,
    /// An imported hand's players, seat by seat, a name to a line.
    pub players: String,
    /// A bit for each seat whose own history of the hand this is.
    pub owners: u16,
    /// How the hand went for each player that it has been looked at for. The first history's owner comes first.
    pub summaries: Vec<Summary>,
}

/// A hand as it is kept now. This changes when a second copy adds to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Version {
    pub id: Digest,
    is_finished: bool,
    owners: u16,
}

impl Entry {
    /// All that is known of a hand that cannot be opened.
    pub fn new(id: Digest, at: Timestamp) -> Entry {
        Entry {
            id,
            at,
            group: 0,
            pot: 0.0,
            is_big_pot: false,
            is_finished: false,
            is_practice: false,
            players: String::new(),
            owners: 0,
            summaries: Vec::new(),
        }
    }

    pub fn version(&self) -> Version {
        Version { id: self.id, is_finished: self.is_finished, owners: self.owners }
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, &str)> {
        (0..u16::BITS as u8).map(Seat).zip(self.players.split_terminator('\n'))
    }

    pub fn is_owner(&self, seat: Seat) -> bool {
        self.owners.checked_shr(seat.0.into()).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn summary(&self, seat: Seat) -> Option<&Summary> {
        self.summaries.iter().find(|summary| summary.seat == seat)
    }

    pub(super) fn set_summary(&mut self, summary: Summary) {
        match self.summaries.iter_mut().find(|old| old.seat == summary.seat) {
            Some(old) => *old = summary,
            None => self.summaries.push(summary),
        }
    }

    /// Whether this copy of a hand has something that the `kept` one lacks.
    pub(super) fn adds_to(&self, kept: &Entry) -> bool {
        let is_known = |name| kept.players().any(|player| player.1 == name && kept.is_owner(player.0));
        let has_new_owner = self.players().any(|(seat, name)| self.is_owner(seat) && !is_known(name));
        !kept.players.is_empty() && (has_new_owner || (self.is_finished && !kept.is_finished))
    }
}

/// How a hand went for one player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub seat: Seat,
    pub position: u8,
    /// The cards that they were dealt, if those are known.
    #[serde(with = "as_bits")]
    pub cards: CardSet,
    /// What they won, in hundredths of the hand's money.
    pub net: i64,
    pub net_in_units: f32,
    pub counts: HandCounts,
    pub review: Option<HandReview>,
}

impl Summary {
    pub fn of(seat: Seat, Outline { position, counts, .. }: Outline, cards: CardSet) -> Summary {
        Summary { seat, position, cards, counts: HandCounts::of(&counts), ..Summary::default() }
    }

    /// The verdict of this version of the coach.
    pub fn review_by(&self, coach: u16) -> Option<&HandReview> {
        self.review.as_ref().filter(|review| review.coach == coach)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub groups: Vec<Group>,
    pub entries: Vec<Entry>,
}

impl Page {
    pub(super) fn read(bytes: &[u8]) -> Option<Page> {
        let page: Page = postcard::from_bytes(bytes.strip_prefix(&[FORMAT])?).ok()?;
        page.entries.iter().all(|entry| entry.group < page.groups.len()).then_some(page)
    }

    pub(super) fn write(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![FORMAT]).expect("a page holds nothing that postcard cannot")
    }

    pub fn group_of(&self, entry: &Entry) -> &Group {
        &self.groups[entry.group]
    }

    /// Adds a hand, or replaces the one that has its id.
    pub(super) fn put(&mut self, group: &Group, entry: &Entry) {
        let place = self.groups.iter().rposition(|known| known == group).unwrap_or_else(|| {
            self.groups.push(group.clone());
            self.groups.len() - 1
        });
        let entry = Entry { group: place, ..entry.clone() };
        match self.entries.iter_mut().find(|old| old.id == entry.id) {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
    }

    /// The page without some of its hands, and without the names of files that only those came from.
    pub(super) fn without(&self, is_gone: impl Fn(Digest) -> bool) -> Page {
        let mut rest = Page::default();
        self.entries.iter().filter(|entry| !is_gone(entry.id)).for_each(|it| rest.put(self.group_of(it), it));
        rest
    }
}

/// The whole index at one moment, with the earliest additions first. It is cheap to clone.
#[derive(Clone, Default)]
pub struct Catalogue(pub Vec<Arc<Page>>);

impl PartialEq for Catalogue {
    fn eq(&self, other: &Catalogue) -> bool {
        self.0.iter().map(Arc::as_ptr).eq(other.0.iter().map(Arc::as_ptr))
    }
}

impl Catalogue {
    pub fn hands(&self) -> usize {
        self.0.iter().map(|page| page.entries.len()).sum()
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (&Group, &Entry)> {
        self.0.iter().flat_map(|page| page.entries.iter().map(|entry| (page.group_of(entry), entry)))
    }

    /// Each different value that the hands' groups have, in order.
    pub fn each<T: Ord>(&self, value: impl Fn(&Group) -> Option<&T>) -> Vec<&T> {
        let values: BTreeSet<&T> = self.0.iter().flat_map(|page| &page.groups).filter_map(value).collect();
        values.into_iter().collect()
    }
}

/// A set of cards is otherwise stored as their names, which is slow to read a hundred thousand times.
mod as_bits {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::engine::CardSet;

    pub fn serialize<S: Serializer>(cards: &CardSet, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(cards.bits())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<CardSet, D::Error> {
        u64::deserialize(deserializer).map(CardSet::from_bits)
    }
}

//! Narrowing the library to the hands that the list, the report and the statistics are about.

use std::cmp::Reverse;
use std::ops::Range;

use chrono::{Days, NaiveDate, NaiveTime};

use super::{
    CardPattern, Catalogue, Entry, Group, HandSource, Import, Indexer, Names, Page, Stakes, Summary,
};
use crate::engine::Seat;
use crate::records::review::HandReview;
use crate::table::Timestamp;

#[derive(Clone, Debug, PartialEq)]
pub enum SourceChoice {
    Club,
    Imported,
    One(HandSource),
    Import(Import),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Only {
    #[default]
    All,
    Mistakes,
    BigPots,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Someone in the imported hands whose hands are wanted, in place of the player's own.
    pub player: Option<String>,
    pub source: Option<SourceChoice>,
    /// The first day and the last.
    pub days: [Option<NaiveDate>; 2],
    pub stakes: Option<Stakes>,
    pub position: Option<u8>,
    pub cards: CardPattern,
    /// The smallest pot, in the game's units.
    pub pot: Option<u32>,
    pub only: Only,
}

impl Filter {
    /// How many of its choices are made, besides the player and `only`.
    pub fn choices(&self) -> usize {
        let has_days = self.days != [None; 2];
        let made = [
            self.source.is_some(),
            has_days,
            self.stakes.is_some(),
            self.position.is_some(),
            !self.cards.is_empty(),
            self.pot.is_some(),
        ];
        made.into_iter().filter(|&is_made| is_made).count()
    }

    fn takes_group(&self, group: &Group) -> bool {
        let is_from = |choice: &SourceChoice| match choice {
            SourceChoice::Club => group.import.is_none(),
            SourceChoice::Imported => group.import.is_some(),
            SourceChoice::One(source) => *source == group.source,
            SourceChoice::Import(import) => Some(import) == group.import.as_ref(),
        };
        self.source.as_ref().is_none_or(is_from) && self.stakes.as_ref().is_none_or(|it| *it == group.stakes)
    }
}

/// A filter, with all else that decides whose seat each hand is seen from.
pub struct Viewpoint<'a> {
    filter: &'a Filter,
    names: &'a Names,
    coach: u16,
    times: Range<Timestamp>,
}

/// A hand in the list.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub group: &'a Group,
    pub entry: &'a Entry,
    /// The seat of the player in question. There is none in a stranger's hand.
    pub seat: Option<Seat>,
    /// How it went for that seat, once that has been worked out.
    pub summary: Option<&'a Summary>,
    pub review: Option<&'a HandReview>,
}

impl<'a> Listed<'a> {
    fn new(page: &'a Page, entry: &'a Entry, seat: Option<Seat>, coach: u16) -> Listed<'a> {
        let summary = seat.and_then(|seat| entry.summary(seat));
        Listed {
            group: page.group_of(entry),
            entry,
            seat,
            summary,
            review: summary.and_then(|it| it.review_by(coach)),
        }
    }

    pub fn lacks_summary(&self) -> bool {
        self.seat.is_some() && self.summary.is_none()
    }

    /// Whether the coach has still to look at it. It cannot if the player's cards are not known.
    pub fn lacks_review(&self) -> bool {
        self.review.is_none() && self.summary.is_some_and(|summary| !summary.cards.is_empty())
    }
}

impl<'a> Viewpoint<'a> {
    pub fn new(filter: &'a Filter, names: &'a Names, indexer: &Indexer) -> Viewpoint<'a> {
        let midnight = |day: NaiveDate| indexer.zone.instant(day.and_time(NaiveTime::MIN));
        let end = filter.days[1].and_then(|last| last.checked_add_days(Days::new(1)));
        let times = filter.days[0].map_or(Timestamp(0), midnight)..end.map_or(Timestamp(u64::MAX), midnight);
        Viewpoint { filter, names, coach: indexer.coach, times }
    }

    /// The page's hands that match as far as is known, whatever the coach finds. Each comes with its place.
    pub fn candidates<'p>(&self, page: &'p Page) -> impl Iterator<Item = (usize, Listed<'p>)> {
        let filter = self.filter;
        let groups: Vec<bool> = page.groups.iter().map(|group| filter.takes_group(group)).collect();
        let is_taken = move |(_, entry): &(usize, &Entry)| {
            groups[entry.group]
                && self.times.contains(&entry.at)
                && filter.pot.is_none_or(|least| entry.pot >= least as f32)
                && (filter.only != Only::BigPots || entry.is_big_pot)
        };
        page.entries.iter().enumerate().filter(is_taken).filter_map(move |(place, entry)| {
            let seat = match &filter.player {
                Some(name) => Some(entry.players().find(|player| player.1 == name)?.0),
                None if entry.players.is_empty() => entry.summaries.first().map(|own| own.seat),
                None => self.names.seat_in(entry),
            };
            let hand = Listed::new(page, entry, seat, self.coach);
            let fits = |it: &Summary| {
                filter.position.is_none_or(|at| at == it.position) && filter.cards.matches(it.cards)
            };
            hand.summary.map_or(seat.is_some() || !self.asks_of_the_seat(), fits).then_some((place, hand))
        })
    }

    fn asks_of_the_seat(&self) -> bool {
        self.filter.position.is_some() || !self.filter.cards.is_empty()
    }

    pub fn select(&self, catalogue: &Catalogue) -> Selection {
        let mut selection =
            Selection { catalogue: catalogue.clone(), coach: self.coach, ..Selection::default() };
        for (page, hands) in catalogue.0.iter().enumerate() {
            for (place, hand) in self.candidates(hands) {
                let is_due = hand.lacks_summary() || hand.lacks_review();
                selection.unsummarised += usize::from(hand.lacks_summary());
                selection.reviewed += usize::from(hand.review.is_some());
                selection.to_review += usize::from(is_due || hand.review.is_some());
                let has_mistake = hand.review.is_some_and(|review| !review.mistakes.is_empty());
                let is_unsure = hand.lacks_summary() && self.asks_of_the_seat();
                if !is_unsure && (has_mistake || self.filter.only != Only::Mistakes) {
                    selection.hands.push(Chosen { at: hand.entry.at, page, place, seat: hand.seat });
                }
            }
        }
        // Of two hands at one time, the later to be added is taken for the later.
        selection.hands.reverse();
        selection.hands.sort_by_key(|hand| Reverse(hand.at));
        selection.counts_practice = self.filter.source == Some(SourceChoice::One(HandSource::SharedDeal));
        selection
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Chosen {
    at: Timestamp,
    page: usize,
    place: usize,
    seat: Option<Seat>,
}

/// The hands that a filter lets through, newest first.
#[derive(Clone, Default, PartialEq)]
pub struct Selection {
    catalogue: Catalogue,
    coach: u16,
    hands: Vec<Chosen>,
    /// Whether the hands that count in no figures are the very ones that were asked for.
    pub(super) counts_practice: bool,
    /// How many of the hands the coach is to look at, and how many of those it has.
    pub to_review: usize,
    pub reviewed: usize,
    /// How many have still to be opened from the chosen player's seat.
    pub unsummarised: usize,
}

impl Selection {
    pub fn len(&self) -> usize {
        self.hands.len()
    }

    pub fn is_empty(&self) -> bool {
        self.hands.is_empty()
    }

    pub fn get(&self, place: usize) -> Option<Listed<'_>> {
        self.hands.get(place).map(|hand| self.listed(hand))
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Listed<'_>> + ExactSizeIterator {
        self.hands.iter().map(|hand| self.listed(hand))
    }

    fn listed(&self, hand: &Chosen) -> Listed<'_> {
        let page = &self.catalogue.0[hand.page];
        Listed::new(page, &page.entries[hand.place], hand.seat, self.coach)
    }
}

//! What the library needs of a game, as plain functions, so that the rest of it is compiled once for all games.

use super::{Digest, Entry, Group, HandSource, Stakes, StoredHand, Summary};
use crate::engine::{CardSet, Seat, Task};
use crate::records::hand_files::{FileHand, Money, Units};
use crate::records::review::HandReview;
use crate::records::{Record, Replay, SeenHand, TimeZone, inbox, is_seen_hand};
use crate::table::{Coach, Count, GameId, Origin, Rate, RestoreError, Timestamp};

/// A hand with what the index says of it.
#[derive(Clone)]
pub struct NewHand {
    pub hand: StoredHand,
    pub group: Group,
    pub entry: Entry,
}

#[derive(Clone, Copy)]
pub struct Indexer {
    pub game: GameId,
    pub coach: u16,
    pub counted_rates: &'static [(Rate, Count)],
    pub zone: TimeZone,
    describe: fn(Digest, &StoredHand, TimeZone) -> Option<(Group, Entry)>,
    summary: fn(&StoredHand, Seat) -> Option<Summary>,
    review: fn(&StoredHand, Seat) -> Option<Task<HandReview>>,
}

impl Indexer {
    pub fn of<G: Coach>(zone: TimeZone) -> Indexer {
        Indexer {
            game: G::ID,
            coach: G::VERSION,
            counted_rates: G::COUNTED_RATES,
            zone,
            describe: describe::<G>,
            summary: |hand, seat| imported::<G>(hand)?.summary(seat),
            review: review::<G>,
        }
    }

    /// A hand that cannot be opened is kept all the same, since a later version may open it.
    pub fn index(&self, id: Digest, hand: StoredHand) -> NewHand {
        let unknown = || {
            let stakes = Stakes { money: Money::Club, amounts: [0; 2] };
            (
                Group { source: HandSource::OwnTable, import: None, stakes },
                Entry::new(id, Timestamp::default()),
            )
        };
        let (group, entry) = (self.describe)(id, &hand, self.zone).unwrap_or_else(unknown);
        NewHand { hand, group, entry }
    }

    /// How an imported hand went for the player at this seat. A hand that is lost or unreadable counts for nothing.
    pub fn summary(&self, hand: Option<&StoredHand>, seat: Seat) -> Summary {
        hand.and_then(|hand| (self.summary)(hand, seat)).unwrap_or(Summary { seat, ..Summary::default() })
    }

    pub fn review(&self, hand: Option<&StoredHand>, seat: Seat) -> Task<HandReview> {
        let nothing = HandReview::empty(self.coach);
        hand.and_then(|hand| (self.review)(hand, seat)).unwrap_or_else(|| Task::new(async { nothing }))
    }
}

/// The check on the game leaves the readers of poker files out of any other game's code.
fn imported<G: Coach>(hand: &StoredHand) -> Option<&FileHand> {
    match hand {
        StoredHand::File(hand) if const { G::INFO.opens_hand_files } => Some(hand),
        _ => None,
    }
}

/// A hand that was played at the club, alone or with friends.
pub struct OwnHand<G: Coach> {
    pub replay: Replay<G>,
    /// A hand with friends has none.
    pub origin: Option<Origin>,
    pub at: Timestamp,
    pub number: u32,
    pub net: i64,
}

impl<G: Coach> OwnHand<G> {
    pub fn read(text: &str) -> Result<OwnHand<G>, RestoreError<G::Refusal>> {
        if is_seen_hand(text) {
            let hand = SeenHand::<G>::read(text)?;
            return Ok(OwnHand {
                origin: None,
                at: hand.at,
                number: hand.number,
                net: hand.net,
                replay: hand.replay(),
            });
        }
        let record = Record::<G>::read(text)?;
        Ok(OwnHand {
            replay: record.replay(),
            origin: Some(record.origin),
            at: record.entries.first().map(|entry| entry.at).unwrap_or_default(),
            number: record.end.hand_number(),
            net: record.report().net,
        })
    }

    pub fn final_view(&self) -> &G::View {
        &self.replay.frames[self.replay.frames.len() - 1].view
    }

    /// The cards that the player was dealt, before any were exchanged or played.
    pub fn cards(&self) -> CardSet {
        // The first frame may be of the table as the hand before left it.
        let frames = self.replay.frames.iter().skip_while(|frame| frame.event.is_none());
        let held: Vec<CardSet> = frames.map(|frame| G::cards(&frame.view)).collect();
        held.into_iter().rev().max_by_key(|cards| cards.len()).unwrap_or_default()
    }
}

fn describe<G: Coach>(id: Digest, hand: &StoredHand, zone: TimeZone) -> Option<(Group, Entry)> {
    let StoredHand::Own(text) = hand else {
        let hand = imported::<G>(hand)?;
        return hand.index(id, &hand.play().ok()?, zone).ok();
    };
    let hand = OwnHand::<G>::read(text).ok()?;
    let (outline, unit) = (G::outline(hand.final_view()), G::unit(hand.final_view()));
    let source = match hand.origin {
        Some(Origin::OwnTable) => HandSource::OwnTable,
        Some(Origin::Daily(_)) => HandSource::Daily,
        Some(Origin::Venue(_)) => HandSource::Circuit,
        Some(Origin::Deal) => HandSource::SharedDeal,
        None => HandSource::Friends,
    };
    let money = if outline.is_tournament { Money::TournamentChips } else { Money::Club };
    let stakes = Stakes::new(money, outline.stakes, Units::Whole);
    let entry = Entry {
        pot: outline.pot.roughly() / unit,
        is_big_pot: outline.is_big_pot,
        is_finished: true,
        is_practice: source == HandSource::SharedDeal || inbox::is_practice(text),
        summaries: vec![Summary {
            net: Units::Whole.in_cents(hand.net),
            net_in_units: hand.net as f32 / unit,
            ..Summary::of(hand.replay.seating.origin(), outline, hand.cards())
        }],
        ..Entry::new(id, hand.at)
    };
    Some((Group { source, import: None, stakes }, entry))
}

fn review<G: Coach>(hand: &StoredHand, seat: Seat) -> Option<Task<HandReview>> {
    if let StoredHand::Own(text) = hand {
        return Some(Task::new(OwnHand::<G>::read(text).ok()?.replay.review()));
    }
    let (played, viewer) = imported::<G>(hand)?.open(Some(seat)).ok()?;
    Some(Task::new(played.replay(viewer).ok()?.review()))
}

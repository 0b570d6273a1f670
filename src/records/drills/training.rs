//! Which drill comes next, and when a miss comes back.

use std::collections::HashSet;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::engine::Seat;
use crate::records::library::{Digest, Listed};
use crate::records::review::Mistake;
use crate::records::{StorageError, Store, set_aside};
use crate::table::{GameId, SaveError, Theme, Verdict, wire};

const FORMAT: u32 = 1;
pub const DRILLS_A_SET: usize = 5;
/// The days until a miss comes back, and until it does so again after each right answer. Then it is learnt.
const GAPS: [i32; 4] = [1, 3, 7, 21];
/// How many misses, and how many hands that have been drilled, are remembered. The oldest give way.
const MOST_KEPT: usize = 1000;

/// Where a drill comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// A decision in the library, by the place of its frame.
    Own {
        hand: Digest,
        seat: Seat,
        place: usize,
    },
    Fresh {
        seed: String,
        theme: Theme,
    },
}

/// A drill that was answered wrongly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub source: Source,
    theme: Option<Theme>,
    /// The first wrong answer, in the stored form of a move.
    pub answer: String,
    /// How many times it has come back.
    pub returns: usize,
    /// How many times running it has been answered rightly since.
    right: usize,
    /// The day on which it comes back.
    due: i32,
}

/// What the next drill is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Due {
    Miss(Miss),
    Mistake(Source),
    /// A fresh one, to be found in this run of hands.
    Fresh {
        run: String,
        theme: Theme,
    },
}

/// Format 1 of a player's drills at one game. A day is a number, counted from the start of the common era.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Training {
    format: u32,
    day: i32,
    /// How each of that day's drills went.
    verdicts: Vec<Verdict>,
    /// How many of those came before the set that is under way.
    set_start: usize,
    /// The one theme that the player has asked for in this set.
    pub theme: Option<Theme>,
    misses: Vec<Miss>,
    /// The hands in the library that have given a drill.
    drilled: Vec<Digest>,
}

fn key(game: GameId) -> String {
    format!("{}:drills", game.slug())
}

impl Training {
    /// The drills as they stand today. Damaged ones start afresh, and it fails only for a newer format.
    pub fn read(store: &dyn Store, game: GameId, today: NaiveDate) -> Result<Training, SaveError> {
        let (stored, day) = (store.read(&key(game)), today.num_days_from_ce());
        let training = match stored.map(|text| wire::read_versioned::<Training>(&text, FORMAT)) {
            Some(Err(error @ SaveError::Newer { .. })) => return Err(error),
            read => read.and_then(Result::ok).unwrap_or_default(),
        };
        let Training { misses, drilled, .. } = training.clone();
        let new_day = Training { format: FORMAT, day, misses, drilled, ..Training::default() };
        Ok(if training.day == day { training } else { new_day })
    }

    /// Changes what is stored. That is read afresh, since another tab may have added to it.
    pub fn change(
        store: &mut dyn Store,
        game: GameId,
        today: NaiveDate,
        change: impl FnOnce(&mut Training),
    ) -> Result<(), StorageError> {
        let Ok(mut training) = Training::read(store, game, today) else { return Ok(()) };
        let is_damaged = |text: &String| wire::read_versioned::<Training>(text, FORMAT).is_err();
        if let Some(damaged) = store.read(&key(game)).filter(is_damaged) {
            set_aside::add(store, game, &damaged)?;
        }
        change(&mut training);
        store.write(&key(game), &wire::write(&training))
    }

    pub fn done_today(&self) -> usize {
        self.verdicts.len()
    }

    /// How each drill has gone in the set that is under way, or has just ended.
    pub fn set(&self) -> &[Verdict] {
        self.verdicts.get(self.set_start..).unwrap_or_default()
    }

    pub fn start_a_set(&mut self, theme: Option<Theme>) {
        (self.set_start, self.theme) = (self.verdicts.len(), theme);
    }

    /// How many misses will have come back by tomorrow.
    pub fn due_tomorrow(&self) -> usize {
        self.misses.iter().filter(|miss| miss.due <= self.day + 1).count()
    }

    /// The next drill, unless the set is done: a miss that is due, or else the costliest clear mistake in a
    /// hand of the `library` that has given none yet, or else a fresh one on each of the game's `themes` in turn.
    pub fn next<'a>(&self, library: impl Iterator<Item = Listed<'a>>, themes: &[Theme]) -> Option<Due> {
        let is_wanted = |theme: Option<Theme>| self.theme.is_none() || self.theme == theme;
        let due = self.misses.iter().filter(|miss| miss.due <= self.day && is_wanted(miss.theme));
        let miss = due.min_by_key(|miss| miss.due).cloned().map(Due::Miss);
        let own = || {
            let is_clear = |mistake: &Mistake| mistake.is_clear && is_wanted(mistake.theme);
            let drilled: HashSet<&Digest> = self.drilled.iter().collect();
            let mistakes = library
                .filter_map(|hand| Some((hand.review?.costliest(is_clear)?, hand.entry.id, hand.seat?)));
            let (Mistake { place, .. }, hand, seat) = mistakes
                .filter(|(_, hand, _)| !drilled.contains(hand))
                .max_by(|one, other| one.0.cost.total_cmp(&other.0.cost))?;
            Some(Due::Mistake(Source::Own { hand, seat, place }))
        };
        let fresh = || {
            let number = self.verdicts.len();
            let theme = self.theme.filter(|theme| themes.contains(theme));
            let theme = theme.or(themes.get(number % themes.len().max(1)).copied())?;
            Some(Due::Fresh { run: format!("{}/{number}", self.day), theme })
        };
        (self.set().len() < DRILLS_A_SET).then(|| miss.or_else(own).or_else(fresh)).flatten()
    }

    /// Notes how a drill went. `answer` is the stored form of the move.
    pub fn answer(&mut self, source: Source, theme: Option<Theme>, answer: String, verdict: Verdict) {
        self.verdicts.push(verdict);
        let earlier = self.misses.iter().find(|miss| miss.source == source).cloned();
        self.pass_over(&source);
        let miss = match (earlier, verdict) {
            (None, Verdict::Mistake) => Miss { source, theme, answer, returns: 0, right: 0, due: 0 },
            (None, _) => return,
            (Some(miss), Verdict::Mistake) => {
                Miss { returns: miss.returns.saturating_add(1), right: 0, ..miss }
            }
            (Some(miss), _) => {
                Miss { returns: miss.returns.saturating_add(1), right: miss.right.saturating_add(1), ..miss }
            }
        };
        self.misses.extend(GAPS.get(miss.right).map(|gap| Miss { due: self.day + gap, ..miss }));
        keep_latest(&mut self.misses);
    }

    /// Sets this drill no more, as when its hand has been deleted.
    pub fn pass_over(&mut self, source: &Source) {
        self.misses.retain(|miss| miss.source != *source);
        if let Source::Own { hand, .. } = source {
            self.drilled.retain(|other| other != hand);
            self.drilled.push(*hand);
            keep_latest(&mut self.drilled);
        }
    }
}

fn keep_latest<T>(list: &mut Vec<T>) {
    list.drain(..list.len().saturating_sub(MOST_KEPT));
}

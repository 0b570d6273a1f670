//! The terms of a tournament: its levels and breaks, its late entry and its prizes.

use serde::{Deserialize, Serialize};

use super::Placing;
use crate::engine::{Chips, Stakes};
use crate::table::checkpoint::{read_stakes, write_stakes};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    /// After the last of these, each level has twice the stakes of the one before.
    pub schedule: Vec<Period>,
    /// Late entries and rebuys are taken through this many levels, and any break that follows them.
    pub late_levels: u8,
    /// The percentage of the prize pool that each place takes, from first down.
    pub prizes: Vec<u8>,
}

/// A level, or with no stakes, a break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "PeriodV1", into = "PeriodV1")]
pub struct Period {
    pub minutes: u16,
    pub stakes: Option<Stakes>,
}

/// A period is written short, so that the longest schedule fits in one message.
#[derive(Serialize, Deserialize)]
struct PeriodV1(u16, Option<[u64; 3]>);

impl From<Period> for PeriodV1 {
    fn from(period: Period) -> PeriodV1 {
        PeriodV1(period.minutes, period.stakes.map(write_stakes))
    }
}

impl From<PeriodV1> for Period {
    fn from(PeriodV1(minutes, stakes): PeriodV1) -> Period {
        Period { minutes, stakes: stakes.map(read_stakes) }
    }
}

impl Period {
    pub fn millis(self) -> u64 {
        60_000 * u64::from(self.minutes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Turbo,
    Standard,
    Long,
}

impl Preset {
    pub const ALL: [Preset; 3] = [Preset::Turbo, Preset::Standard, Preset::Long];

    pub fn minutes(self) -> u16 {
        [5, 10, 15][self as usize]
    }

    /// The schedule that starts at these stakes. Unless they have an ante, one comes in with the fourth level.
    pub fn schedule(self, opening: Stakes) -> Vec<Period> {
        let (ladder, levels_between_breaks): (&[usize], usize) = match self {
            Preset::Turbo => (&[1, 2, 3, 5, 8, 12, 20, 30, 50, 80], usize::MAX),
            Preset::Standard => (&[1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64], 6),
            Preset::Long => (&[1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 60], 4),
        };
        let mut schedule = Vec::new();
        for (place, &times) in ladder.iter().enumerate() {
            if place > 0 && place % levels_between_breaks == 0 {
                schedule.push(Period { minutes: 5, stakes: None });
            }
            let mut stakes = opening.times(times);
            if stakes.ante.is_zero() && place >= 3 {
                stakes.ante = stakes.big_blind / 10;
            }
            schedule.push(Period { minutes: self.minutes(), stakes: Some(stakes) });
        }
        schedule
    }
}

/// Why some terms make no tournament. A break goes by the number of the level before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TournamentFault {
    TooManyRows,
    /// A schedule must start and end with a level.
    NoLevel,
    Minutes(usize),
    Stakes(usize),
    FirstLevelTakesTheStack,
    Prizes,
}

impl Tournament {
    pub const MOST_PERIODS: usize = 40;
    pub const MOST_MINUTES: u16 = 180;
    pub const MOST_PRIZES: usize = 9;

    pub(super) fn check(&self, stack: Chips) -> Result<(), TournamentFault> {
        let Tournament { schedule, prizes, .. } = self;
        if schedule.len() > Tournament::MOST_PERIODS {
            return Err(TournamentFault::TooManyRows);
        }
        for (place, period) in schedule.iter().enumerate() {
            if !(1..=Tournament::MOST_MINUTES).contains(&period.minutes) {
                return Err(TournamentFault::Minutes(self.level_at(place)));
            }
            if period.stakes.is_some_and(|stakes| !stakes.are_sound(Chips::MOST_SET)) {
                return Err(TournamentFault::Stakes(self.level_at(place)));
            }
        }
        let [first, last] = [schedule.first(), schedule.last()].map(|period| period?.stakes);
        if !first.filter(|_| last.is_some()).ok_or(TournamentFault::NoLevel)?.leave_chips_in(stack) {
            return Err(TournamentFault::FirstLevelTakesTheStack);
        }
        let are_shares = prizes.iter().map(|&share| usize::from(share)).sum::<usize>() == 100
            && prizes.is_sorted_by(|higher, lower| higher >= lower && *lower > 0)
            && prizes.len() <= Tournament::MOST_PRIZES;
        if are_shares { Ok(()) } else { Err(TournamentFault::Prizes) }
    }

    /// The period at this place in the schedule, or past its end.
    pub fn period(&self, place: usize) -> Period {
        let last = self.schedule.len().saturating_sub(1);
        let period =
            self.schedule.get(place.min(last)).copied().unwrap_or(Period { minutes: 1, stakes: None });
        // After seventeen doublings the blinds are above every chip in play.
        let times = 1 << place.saturating_sub(last).min(17);
        Period { stakes: period.stakes.map(|stakes| stakes.times(times)), ..period }
    }

    /// The number of the level at this place, or of the one before a break.
    pub fn level_at(&self, place: usize) -> usize {
        let breaks = self.schedule.iter().take(place + 1).filter(|period| period.stakes.is_none());
        place + 1 - breaks.count()
    }

    /// The stakes of the level at this place, or of the one after a break.
    pub fn stakes_from(&self, place: usize) -> Option<Stakes> {
        (place..=place + self.schedule.len()).find_map(|place| self.period(place).stakes)
    }

    pub fn is_entry_open_at(&self, place: usize) -> bool {
        self.level_at(place) <= self.late_levels.into()
    }
}

/// Turns the chips of these standings, which are in order, into prizes. Those who still have chips each get
/// the lowest of their prizes, and share the rest by their stacks. Those who tie share theirs equally.
pub(super) fn award_prizes(shares: &[u8], standings: &mut [Placing]) {
    let stacks: Vec<u64> = standings.iter().map(|it| it.account.unwrap_or_default().holding.0).collect();
    let mut by_place: Vec<u64> = shares.iter().map(|&share| share.into()).collect();
    by_place.resize(stacks.len(), 0);
    let mut prizes = divide(stacks.iter().sum(), &by_place);
    let still_in = stacks.iter().take_while(|&&stack| stack > 0).count();
    if let Some(&lowest) = prizes[..still_in].last() {
        let rest = divide(prizes[..still_in].iter().map(|prize| prize - lowest).sum(), &stacks[..still_in]);
        prizes.iter_mut().zip(rest).for_each(|(prize, part)| *prize = lowest + part);
    }
    let mut first = still_in;
    for tied in standings[still_in..].chunk_by(|one, other| one.place == other.place) {
        let theirs = &mut prizes[first..][..tied.len()];
        theirs.copy_from_slice(&divide(theirs.iter().sum(), &vec![1; tied.len()]));
        first += tied.len();
    }
    for (placing, prize) in standings.iter_mut().zip(prizes) {
        let account = placing.account.get_or_insert_default();
        (account.holding, account.cashed_out) = (Chips::ZERO, Chips(prize));
        placing.score = account.net();
    }
}

/// Divides an amount in proportion to these weights. Odd chips go one each to the first.
fn divide(amount: u64, weights: &[u64]) -> Vec<u64> {
    let whole = u128::from(weights.iter().sum::<u64>().max(1));
    let part = |&weight: &u64| (u128::from(amount) * u128::from(weight) / whole) as u64;
    let odd = amount - weights.iter().map(part).sum::<u64>();
    (0..).zip(weights).map(|(place, weight)| part(weight) + u64::from(place < odd)).collect()
}

//! A player's statistics at one game, over all its tables.

use serde::{Deserialize, Serialize};

use crate::table::{Count, GameId, HandId, SaveError, Tally, wire};

const FORMAT: u32 = 1;
const MOST_POINTS: usize = 240;
/// Only a recent hand can come a second time, from another tab or from a server that missed the page's answer.
const HANDS_REMEMBERED: usize = 100;

#[derive(Serialize, Deserialize)]
struct StatsV1 {
    format: u32,
    counts: Tally,
    chart: Vec<i64>,
    stride: u32,
    #[serde(default)]
    counted: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    counts: Tally,
    /// `Net` after every `stride` hands. It is thinned as it grows, so that it can be kept for good.
    chart: Vec<i64>,
    stride: u32,
    /// The ids of the latest hands. They are stored with the counts, so that the two cannot disagree.
    counted: Vec<String>,
}

impl Default for Stats {
    fn default() -> Stats {
        Stats { counts: Tally::default(), chart: Vec::new(), stride: 1, counted: Vec::new() }
    }
}

impl Stats {
    /// The storage key of this game's statistics.
    pub fn key(game: GameId) -> String {
        format!("{}:stats", game.slug())
    }

    pub fn read(text: &str) -> Result<Stats, SaveError> {
        let StatsV1 { counts, chart, stride, counted, .. } = wire::read_versioned(text, FORMAT)?;
        Ok(Stats { counts, chart, stride, counted })
    }

    pub fn write(self) -> String {
        let Stats { counts, chart, stride, counted } = self;
        wire::write(&StatsV1 { format: FORMAT, counts, chart, stride, counted })
    }

    pub fn get(&self, count: Count) -> i64 {
        self.counts.get(count)
    }

    pub fn tally(&self) -> &Tally {
        &self.counts
    }

    /// Notes that this hand is being counted, and says whether that is for the first time.
    pub fn admit(&mut self, HandId(id): &HandId) -> bool {
        let is_new = !self.counted.contains(id);
        if is_new {
            self.counted.insert(0, id.clone());
            self.counted.truncate(HANDS_REMEMBERED);
        }
        is_new
    }

    pub fn add(&mut self, tally: &[(Count, i64)]) {
        let played = self.get(Count::PLAYED);
        self.counts.add(tally);
        if self.get(Count::PLAYED) > played && self.get(Count::PLAYED) % i64::from(self.stride.max(1)) == 0 {
            self.chart.push(self.get(Count::NET));
        }
        if self.chart.len() >= MOST_POINTS {
            self.chart = self.chart.as_chunks().0.iter().map(|&[_, later]| later).collect();
            self.stride = self.stride.saturating_mul(2);
        }
    }

    /// `Net` from the first hand to the latest, at even steps but for the last.
    pub fn chart(&self) -> Vec<i64> {
        let latest = Some(self.get(Count::NET))
            .filter(|_| self.get(Count::PLAYED) % i64::from(self.stride.max(1)) != 0);
        [0].into_iter().chain(self.chart.iter().copied()).chain(latest).collect()
    }
}

//! A player's statistics at one game, over all its tables.

use super::save::{COUNT, read_versioned};
use super::{SaveError, json};

const FORMAT: u32 = 1;
const MOST_POINTS: usize = 240;

/// They are stored in this order, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// In War, whole games.
    Played,
    Won,
    /// Chips won less chips lost; in War, games.
    Net,
    /// Stayed in, or put chips in by choice before the flop.
    Entered,
    Bourred,
    RaisedBeforeTheFlop,
    Showdowns,
    ShowdownsWon,
    HundredthsOfBigBlinds,
    /// The most ties in one round of War. It is a record, not a sum.
    LongestWar,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    counts: Vec<i64>,
    /// `Net` after every `stride` hands. It is thinned as it grows, so that it can be kept for good.
    chart: Vec<i64>,
    stride: u32,
}

impl Default for Stats {
    fn default() -> Stats {
        Stats { counts: Vec::new(), chart: Vec::new(), stride: 1 }
    }
}

impl Stats {
    pub fn read(text: &str) -> Result<Stats, SaveError> {
        let json = read_versioned(text, FORMAT)?;
        Ok(Stats {
            stride: json.number("stride", COUNT)? as u32,
            counts: json.signed_numbers("counts")?,
            chart: json.signed_numbers("chart")?,
        })
    }

    pub fn write(&self) -> String {
        let list = |numbers: &[i64]| json::list(numbers.iter().map(i64::to_string));
        format!(
            r#"{{"format":{FORMAT},"counts":{},"chart":{},"stride":{}}}"#,
            list(&self.counts),
            list(&self.chart),
            self.stride
        )
    }

    pub fn get(&self, count: Count) -> i64 {
        self.counts.get(count as usize).copied().unwrap_or(0)
    }

    /// None while there is nothing to divide by.
    pub fn rate(&self, count: Count, out_of: Count) -> Option<f32> {
        (self.get(out_of) > 0).then(|| self.get(count) as f32 / self.get(out_of) as f32)
    }

    pub fn add(&mut self, tally: &[(Count, i64)]) {
        let played = self.get(Count::Played);
        for &(count, amount) in tally {
            let so_far = self.get(count);
            self.counts.resize(self.counts.len().max(count as usize + 1), 0);
            self.counts[count as usize] =
                if count == Count::LongestWar { so_far.max(amount) } else { so_far.saturating_add(amount) };
        }
        if self.get(Count::Played) > played && self.get(Count::Played) % i64::from(self.stride.max(1)) == 0 {
            self.chart.push(self.get(Count::Net));
        }
        if self.chart.len() >= MOST_POINTS {
            self.chart = self.chart.as_chunks().0.iter().map(|&[_, later]| later).collect();
            self.stride = self.stride.saturating_mul(2);
        }
    }

    /// `Net` from the first hand to the latest, at even steps but for the last.
    pub fn chart(&self) -> Vec<i64> {
        let latest = Some(self.get(Count::Net))
            .filter(|_| self.get(Count::Played) % i64::from(self.stride.max(1)) != 0);
        [0].into_iter().chain(self.chart.iter().copied()).chain(latest).collect()
    }
}

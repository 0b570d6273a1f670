/// How fast play is shown. It changes only durations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

    pub fn slug(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Speed> {
        Speed::ALL.into_iter().find(|speed| speed.slug().eq_ignore_ascii_case(slug))
    }

    /// How long something takes at this speed, given its milliseconds at normal speed.
    pub fn scale(self, millis: u32) -> u32 {
        millis * [160, 100, 50, 0][self as usize] / 100
    }
}

//! What the History sheet says.

use super::figures::{net, percent};
use super::{GameText, Phrase};
use crate::records::BackupContents;
use crate::table::{Count, GameId, Tally};

impl From<BackupContents> for Phrase {
    fn from(
        BackupContents { tables, hands, games_with_statistics: games, settings }: BackupContents,
    ) -> Phrase {
        if tables + hands + games + settings == 0 {
            return msg!(history::holds_nothing);
        }
        Phrase::all_of([
            (tables > 0).then(|| msg!(history::holds_tables, tables)),
            (hands > 0).then(|| msg!(history::holds_hands, hands)),
            (settings > 0).then(|| msg!(history::holds_settings, settings)),
            (games > 0).then(|| msg!(history::holds_statistics, games)),
        ])
    }
}

pub fn charted(game: GameId) -> Phrase {
    with_game!(game, G => G::charted())
}

pub fn statistics(game: GameId, tally: &Tally) -> Vec<(Phrase, Phrase)> {
    with_game!(game, G => G::statistics(tally))
}

/// The statistics that a game of hands for chips starts with.
pub(super) fn hands_and_chips(game: GameId, tally: &Tally) -> [(Phrase, Phrase); 3] {
    [
        (msg!(history::hands_played), tally.get(Count::PLAYED).into()),
        (msg!(history::hands_won), count_and_rate(tally, Count::WON, Count::PLAYED)),
        (msg!(history::chips_won), net(game, tally.get(Count::NET))),
    ]
}

/// A statistic, or a dash while there is nothing to work it out from.
pub(super) fn or_dash(value: Option<Phrase>) -> Phrase {
    value.unwrap_or("—".into())
}

pub(super) fn rate(tally: &Tally, count: Count, out_of: Count) -> Phrase {
    or_dash(tally.rate(count, out_of).map(percent))
}

pub(super) fn count_and_rate(tally: &Tally, count: Count, out_of: Count) -> Phrase {
    msg!(history::count_and_rate, count = tally.get(count), rate = rate(tally, count, out_of))
}

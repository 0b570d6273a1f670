//! What becomes of a finished hand.

use crate::platform::host::{self, Notice};
use crate::records::{Stats, StorageError, Store, archive, set_aside};
use crate::table::{Count, FinishedHand, GameId, SaveError};
use crate::ui::state::ClubStorage;

/// Puts a hand in the statistics and the history, and tells the host page. It calls `on_set_aside` if the
/// statistics so far could not be read.
pub fn record_hand(storage: ClubStorage, game: GameId, hand: FinishedHand, on_set_aside: &dyn Fn()) {
    let FinishedHand { report, record } = hand;
    storage.warn_if_failed(add_to_stats(&mut storage.get(), game, &report.tally, on_set_aside));
    if let Some(record) = record {
        storage.warn_if_failed(archive::add(&mut storage.get(), game, &record));
    }
    host::tell(game, Notice::HandFinished { won: report.won, net: report.net });
    if let Some(won) = report.game_won {
        host::tell(game, Notice::GameOver { won });
    }
}

/// The statistics are read afresh each time, since another tab may have added to them.
fn add_to_stats(
    store: &mut dyn Store,
    game: GameId,
    tally: &[(Count, i64)],
    on_set_aside: &dyn Fn(),
) -> Result<(), StorageError> {
    let stored = store.read(&Stats::key(game));
    let before = match stored.as_deref().map(|text| (Stats::read(text), text)) {
        None => Stats::default(),
        Some((Ok(stats), _)) => stats,
        // An old tab left open over an update must not restart the new version's counts.
        Some((Err(SaveError::Newer { .. }), _)) => return Ok(()),
        Some((Err(_), unreadable)) => {
            set_aside::add(store, game, unreadable)?;
            on_set_aside();
            Stats::default()
        }
    };
    let mut stats = before.clone();
    stats.add(tally);
    if stats == before { Ok(()) } else { store.write(&Stats::key(game), &stats.write()) }
}

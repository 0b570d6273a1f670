//! Par, which is what the coach wins from the player's seat.

use super::{Next, Opponents, Person, Recorded, SharedDeal, SideTable, Table, TableOptions};
use crate::engine::{Input, Secret, Turn, yield_now};

/// Plays the hand that `key` shuffles from this start, with the coach making the player's moves from the
/// player's view. The opponents have the luck that they had, so a player who took every hint has made par exactly.
pub async fn par<G: Recorded>(key: Secret, start: (G, Opponents)) -> Option<i64> {
    let deal = SideTable::Deal(SharedDeal::new(key, &start.0, start.1.level));
    let people = Person::alone();
    let (mut table, seat) =
        (Table::new(start, TableOptions::beside(Some(deal)), key, &people, key), people[0].0);
    while !table.is_over() {
        if table.next_for(seat) == Next::You {
            let view = table.game.view(seat);
            let choice = match table.game.turn() {
                Turn::Open => G::dealing_move(&view),
                _ => G::coach_move(view, &table.roster).await,
            };
            table.apply(Input::Move(seat, choice?)).ok()?;
        } else if !table.advance() {
            return None;
        }
        yield_now().await;
    }
    Some(table.winnings(seat))
}

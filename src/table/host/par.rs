//! Par, which is what the coach wins from the player's seat.

use crate::engine::{Input, Secret, Turn, yield_now};
use crate::table::{Coach, Next, Opponents, Person, SharedDeal, SideTable, Table, TableOptions};

/// Plays the hand that `key` shuffles from this start, with the coach making the player's moves from the
/// player's view. The opponents have the luck that they had, so a player who took every hint has made par exactly.
pub async fn par<G: Coach>(key: Secret, start: (G, Opponents)) -> Option<i64> {
    let deal = SideTable::Deal(SharedDeal::new(key, &start.0, start.1.level));
    let people = Person::alone();
    let (mut table, seat) =
        (Table::new(start, TableOptions::beside(Some(deal)), key, &people, key), people[0].0);
    while !table.is_over() {
        if table.next_for(seat) == Next::You {
            let view = table.game.view(seat);
            let choice = match table.game.turn() {
                Turn::Open => G::dealing_move(&view),
                _ => crate::table::coach_move::<G>(view, &table.roster).await,
            };
            table.apply(Input::Move(seat, choice?)).ok()?;
        } else if !table.advance() {
            return None;
        }
        yield_now().await;
    }
    Some(table.winnings(seat))
}

//! A table that comes back from a backup must not deal again the cards that its players saw after it was made.

use std::mem;

use super::state::Phase;
use super::{FriendsTable, Shared};
use crate::engine::Secret;

impl<G: Shared> FriendsTable<G> {
    /// Draws every later hand from `entropy`. A hand that could still be called off is dealt afresh too.
    pub fn rekey(&mut self, entropy: Secret) {
        (self.entropy, self.needs_new_secret, self.is_unsaved) = (entropy, true, true);
        if let Some(table) = self.table_mut().filter(|table| table.game.may_call_off()) {
            table.game = table.start.0.clone();
            table.inputs.clear();
            table.shuffler = Default::default();
        }
    }

    /// Changes the game's secret as a hand is dealt, since the key of the hand before it must stay as it was.
    pub(super) fn renew_secret_if_needed(&mut self) {
        if let Phase::Playing(table) = &mut self.phase
            && mem::take(&mut self.needs_new_secret)
        {
            let old = mem::replace(&mut table.secret, Secret::hash(&[&self.entropy.0, b"restored"]));
            self.earlier_secrets.push((table.game.hand_number(), old));
        }
    }
}

//! A table that comes back from a backup must not deal again the cards that its players saw after it was made.

use std::mem;

use super::FriendsTable;
use super::state::Phase;
use crate::engine::Secret;
use crate::table::Hosted;

impl<G: Hosted> FriendsTable<G> {
    /// Draws every later hand from `entropy`. A hand that could still be called off is dealt afresh too.
    pub fn rekey(&mut self, entropy: Secret) {
        (self.group.entropy, self.needs_new_secret, self.group.is_unsaved) = (entropy, true, true);
        if let Some(table) = self.table_mut().filter(|table| table.game().may_call_off()) {
            table.call_off_hand();
        }
    }

    /// Changes the game's secret as a hand is dealt, since the key of the hand before it must stay as it was.
    pub(super) fn renew_secret_if_needed(&mut self) {
        if let Phase::Playing(table) = &mut self.phase
            && mem::take(&mut self.needs_new_secret)
        {
            let old = table.replace_secret(Secret::hash(&[&self.group.entropy.0, b"restored"]));
            self.earlier_secrets.push((table.game().hand_number(), old));
        }
    }
}

//! Where one game's table is kept, and which tab may write to it.

use super::entropy;
use super::storage::{self, NotKept};
use crate::table::GameId;

pub struct SaveSlot {
    game: GameId,
    /// What was stored when this tab last looked. Any other value is another tab's doing.
    holder: Option<String>,
    save: Option<String>,
    /// Why the stored text must stay as it is: it could not be read, nor copied aside.
    frozen: Option<NotKept>,
}

impl SaveSlot {
    /// Takes the table from whichever tab had it.
    pub fn claim(game: GameId) -> SaveSlot {
        // A claim that cannot be stored loses nothing: the other tab still stops at our first save.
        let _ = storage::write(&holder_key(game), &entropy().to_hex()[..16]);
        let (holder, save) = (storage::read_shared(&holder_key(game)), storage::read_shared(game.slug()));
        let mut slot = SaveSlot { game, holder, save: save.clone(), frozen: None };
        // Back from another game, play resumes from memory while the unreadable save is still in place.
        if let Some(unreadable) = save.filter(|save| set_aside_saves(game).contains(save)) {
            slot.set_aside(&unreadable);
        }
        slot
    }

    /// Takes the table back, as the other tab left it.
    pub fn reclaim(game: GameId) -> SaveSlot {
        storage::forget_unkept(game.slug());
        SaveSlot::claim(game)
    }

    pub fn read(&self) -> Option<String> {
        storage::read(self.game.slug())
    }

    pub fn is_taken_over(&self) -> bool {
        // Cleared storage is nobody's claim.
        let changed = |key: &str, ours: &Option<String>| {
            storage::read_shared(key).is_some_and(|stored| Some(&stored) != ours.as_ref())
        };
        changed(&holder_key(self.game), &self.holder) || changed(self.game.slug(), &self.save)
    }

    pub fn write(&mut self, save: String) -> Result<(), NotKept> {
        if let Some(reason) = self.frozen {
            storage::hold_in_memory(self.game.slug(), &save);
            return Err(reason);
        }
        storage::write(self.game.slug(), &save)?;
        self.save = Some(save);
        Ok(())
    }

    /// Copies an unreadable save to a key of its own, so that a fresh table cannot overwrite it.
    pub fn set_aside(&mut self, unreadable: &str) {
        let earlier = set_aside_saves(self.game);
        let number = earlier.iter().position(|save| save == unreadable).unwrap_or(earlier.len()) + 1;
        self.frozen = storage::write(&set_aside_key(self.game, number), unreadable).err();
    }
}

/// The saves that could not be opened, oldest first.
pub fn set_aside_saves(game: GameId) -> Vec<String> {
    (1..).map_while(|number| storage::read(&set_aside_key(game, number))).collect()
}

fn holder_key(game: GameId) -> String {
    format!("{}:tab", game.slug())
}

fn set_aside_key(game: GameId, number: usize) -> String {
    format!("{}:set-aside:{number}", game.slug())
}

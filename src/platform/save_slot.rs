//! Where one table is kept, and which tab may write to it.

use super::entropy;
use super::storage::{self, Shared};
use crate::table::{GameId, NotKept, Store};

pub struct SaveSlot {
    game: GameId,
    key: String,
    /// What was stored when this tab last looked. Any other value is another tab's doing.
    holder: Option<String>,
    save: Option<String>,
    /// Why the stored text must stay as it is: it could not be read, nor copied aside.
    frozen: Option<NotKept>,
}

impl SaveSlot {
    /// Takes the table from whichever tab had it.
    pub fn claim(game: GameId, key: String) -> SaveSlot {
        // A claim that cannot be stored loses nothing: the other tab still stops at our first save.
        let _ = storage::write(&holder_key(&key), &entropy().to_hex()[..16]);
        let (holder, save) = (Shared.read(&holder_key(&key)), Shared.read(&key));
        let mut slot = SaveSlot { game, key, holder, save: save.clone(), frozen: None };
        // Back from another game, play resumes from memory while the unreadable save is still in place.
        if let Some(unreadable) = save.filter(|save| set_aside_saves(game).contains(save)) {
            slot.set_aside(&unreadable);
        }
        slot
    }

    /// Takes the table back, as the other tab left it.
    pub fn reclaim(&self) -> SaveSlot {
        storage::forget_unkept(&self.key);
        SaveSlot::claim(self.game, self.key.clone())
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn read(&self) -> Option<String> {
        storage::read(&self.key)
    }

    pub fn is_taken_over(&self) -> bool {
        // Cleared storage is nobody's claim.
        let changed = |key: &str, ours: &Option<String>| {
            Shared.read(key).is_some_and(|stored| Some(&stored) != ours.as_ref())
        };
        changed(&holder_key(&self.key), &self.holder) || changed(&self.key, &self.save)
    }

    pub fn write(&mut self, save: String) -> Result<(), NotKept> {
        if let Some(reason) = self.frozen {
            storage::hold_in_memory(&self.key, &save);
            return Err(reason);
        }
        storage::write(&self.key, &save)?;
        self.save = Some(save);
        Ok(())
    }

    /// So that a fresh table cannot overwrite an unreadable one.
    pub fn set_aside(&mut self, unreadable: &str) {
        self.frozen = set_aside(self.game, unreadable).err();
    }
}

/// Copies unreadable text to a key of its own.
pub fn set_aside(game: GameId, unreadable: &str) -> Result<(), NotKept> {
    let earlier = set_aside_saves(game);
    let number = earlier.iter().position(|save| save == unreadable).unwrap_or(earlier.len()) + 1;
    storage::write(&set_aside_key(game, number), unreadable)
}

/// The saves that could not be opened, oldest first.
pub fn set_aside_saves(game: GameId) -> Vec<String> {
    (1..).map_while(|number| storage::read(&set_aside_key(game, number))).collect()
}

fn holder_key(key: &str) -> String {
    format!("{key}:tab")
}

fn set_aside_key(game: GameId, number: usize) -> String {
    format!("{}:set-aside:{number}", game.slug())
}

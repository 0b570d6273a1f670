//! What stops a table until the player has answered.

use super::dom::El;
use super::widgets::{Answer, question};
use crate::platform::files;
use crate::table::{GameId, SaveError, TableOptions};

#[derive(Clone, Debug, PartialEq)]
pub enum Interruption {
    UnreadableSave {
        error: SaveError,
        save: String,
    },
    /// The address asks for a table other than the one in play.
    OtherOptions(TableOptions),
    OtherTab,
    /// The daily table, or the shared deal, has been played.
    Over,
}

pub fn download_set_aside(game: GameId, save: &str) {
    // The save stays set aside, so a refused download loses nothing.
    let _ = files::download(&format!("bayou-club-{}-save.json", game.slug()), save);
}

pub fn unreadable_save(game: GameId, error: &SaveError, save: String, go_on: Answer) -> El {
    question(
        "Your saved table could not be opened",
        &format!("{error} It has been set aside, unchanged, and this is a fresh table."),
        go_on,
        Some(Answer::new("Download the old save", move || download_set_aside(game, &save))),
    )
}

pub fn other_options(keep: Answer, replace: Answer) -> El {
    let text =
        "This address sets up a different table. Your chips and any hand in progress here would be lost.";
    question("Start a new table?", text, keep, Some(replace))
}

pub fn other_tab(play_here: Answer) -> El {
    let text = "Play has stopped here so that neither tab undoes the other. Take the table back at any time.";
    question("This table is open in another tab", text, play_here, None)
}

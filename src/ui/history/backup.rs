//! Exporting everything, and importing it.

use leptos::prelude::*;

use super::note;
use crate::engine::Thought;
use crate::platform::files::{self, Contents};
use crate::platform::page;
use crate::platform::storage::{self, Latest, Shared};
use crate::table::{Backup, TableOptions, phh};
use crate::ui::club::Club;
use crate::ui::dom::{El, el, group, nothing, redrawn};
use crate::ui::names::{count, joined};
use crate::ui::widgets::{Answer, button, file_button, question};

pub(super) fn backup(club: &'static Club) -> El {
    // The text of a backup that has been read, or else why it could not be.
    let (offered, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let export = || {
        let _ = files::download(
            &format!("bayou-club-backup-{}.json", page::today()),
            &Backup::of(&Latest).write(),
        );
    };
    // The sheet may have been closed by the time that the file is read.
    let consider = move |contents: Contents| {
        let text = contents
            .map(|bytes| Thought::new(async move { phh::decode(&bytes).await }).finish())
            .map_err(String::from);
        match text.and_then(|text| Backup::read(&text).map(|_| text).map_err(|error| error.to_string())) {
            Ok(text) => drop((offered.try_set(text), problem.try_set(String::new()))),
            Err(reason) => {
                drop(problem.try_set(format!("That file cannot be imported. {reason} Nothing has changed.")))
            }
        }
    };
    let import = file_button("Import a backup", Box::new(move |file| files::read(&file, Box::new(consider))));
    let ask = move || {
        Backup::read(&offered.get())
            .map_or_else(|_| nothing(), |backup| confirm(club, backup, offered, problem))
    };
    group([
        note(&format!(
            "This browser holds {}. A backup carries it all to another, in one file.",
            describe(&Backup::of(&Latest))
        )),
        el(".actions").child(button("Export everything", export)).child(import),
        el("p.problem[role=alert]").says(move || problem.get()),
        redrawn(move || offered.read().len(), ask),
    ])
}

fn describe(backup: &Backup) -> String {
    let [tables, hands, statistics, settings] = backup.contents();
    let mut parts = vec![count(tables, "table"), count(hands, "past hand"), count(settings, "setting")];
    parts.retain(|part| !part.starts_with('0'));
    parts.extend((statistics > 0).then(|| format!("statistics for {}", count(statistics, "game"))));
    if parts.is_empty() { "nothing".into() } else { joined(&parts) }
}

fn confirm(club: &'static Club, backup: Backup, offered: RwSignal<String>, problem: RwSignal<String>) -> El {
    let text = format!(
        "It has {}. That replaces everything here: {}.",
        describe(&backup),
        describe(&Backup::of(&Latest))
    );
    let replace = move || {
        offered.set(String::new());
        if let Err(reason) = backup.restore(&mut Shared) {
            return problem.set(format!(
                "The backup cannot be imported, because storage is {}. Nothing has changed.",
                reason.state()
            ));
        }
        storage::forget_all_unkept();
        club.history.open.set(false);
        club.show_options(TableOptions::default());
        club.read_storage_again();
        club.notify("The backup has been imported.".into());
    };
    let keep = Answer::new("Keep what I have", move || offered.set(String::new()));
    question("Import this backup?", &text, keep, Some(Answer::new("Replace it all", replace)))
}

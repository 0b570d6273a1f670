//! Exporting everything, and importing it.

use leptos::html;
use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;
use leptos::task::spawn_local;
use web_sys::File;

use crate::platform::clock::in_slices;
use crate::platform::{files, focus, save_slot};
use crate::records::hand_files::has_game_id;
use crate::records::library::Database;
use crate::records::{Backup, BackupContents, FileError, LARGEST_BACKUP, decode_text};
use crate::table::TableOptions;
use crate::text::{self, Phrase};
use crate::ui::components::{Answer, Button, Dialog, FileButton, Question, say, use_text};
use crate::ui::library::use_database;
use crate::ui::route::Route;
use crate::ui::state::{ClubStorage, Overlays, SheetName};

/// How many bytes at the start of a file are searched for the sign of a poker site's JSON.
const START: usize = 4000;

async fn read(file: &File) -> Result<Backup, Phrase> {
    if file.size() > LARGEST_BACKUP as f64 {
        return Err(FileError::TooLargeForBackup.into());
    }
    let text = decode_text(&files::read(file, 0..LARGEST_BACKUP).await?);
    in_slices(Backup::read(text)).await.map_err(|error| (&error).into())
}

#[component]
pub fn ExportEverything() -> impl IntoView {
    let (database, is_busy) = (use_database(), RwSignal::new(false));
    let export = move || {
        is_busy.set(true);
        // It goes on if the sheet is closed.
        spawn_local(async move {
            database.export().await;
            is_busy.try_set(false);
        });
    };
    let label = move || if is_busy.get() { t!(library::exporting) } else { t!(history::export_everything) };
    view! { <Button label=Signal::derive(label) disabled=is_busy on_press=export /> }
}

#[component]
pub fn BackupSection() -> impl IntoView {
    let (database, route, overlays) =
        (use_database(), expect_context::<Route>(), expect_context::<Overlays>());
    let (offered, problem, is_reading) =
        (RwSignal::new(None), RwSignal::new(String::new()), RwSignal::new(false));
    let (backup, present) = (StoredValue::new(None), RwSignal::new(None));
    spawn_local_scoped_with_cancellation(async move { present.set(Some(database.contents().await)) });
    let owner = StoredValue::new(Owner::current().unwrap_or_default());
    let import = move |file: File| {
        let work = async move {
            let start = files::read(&file, 0..START).await.unwrap_or_default();
            if has_game_id(&decode_text(&start)) {
                if untrack(|| route.history_game(overlays)).info().opens_hand_files {
                    return overlays.open_files(SheetName::History, vec![file]);
                }
                return problem
                    .set(say(text::club::file_not_wanted(untrack(|| route.game_for_hand_files()))));
            }
            problem.set(String::new());
            is_reading.set(true);
            match read(&file).await {
                Ok(read) => {
                    let contents = [read.contents(), database.contents().await];
                    let is_fleeting = read.has_library() && !database.get().is_lasting();
                    backup.set_value(Some(read));
                    offered.set(Some((contents, is_fleeting)));
                }
                Err(reason) => problem.set(t!(history::not_imported, reason)),
            }
            is_reading.set(false);
        };
        owner.get_value().with(|| spawn_local_scoped_with_cancellation(work));
    };
    let section = NodeRef::<html::Section>::new();
    Effect::new(move || {
        if let Some(section) = section.get()
            && let Some(file) = overlays.take_files(SheetName::Settings).pop()
        {
            import(file);
            // The section is at the sheet's foot, and any fault in the file is told there.
            request_animation_frame(move || focus::scroll_into_view(&section, ".sheet-body"));
        }
    });
    view! {
        <section node_ref=section class="backup">
            <h3>{t!(history::backup)}</h3>
            <p class="dialog-text">{move || present.get().map_or_else(|| t!(club::loading), |present| t!(history::browser_holds, present))}</p>
            <div class="actions">
                <ExportEverything />
                <FileButton label=t!(history::import_backup) on_pick=move |picked| picked.into_iter().for_each(import) />
            </div>
            <p class="dialog-text" role="status" hidden=move || !is_reading.get()>{t!(library::reading_backup)}</p>
            <p class="problem" role="alert">{move || problem.get()}</p>
            <p class="dialog-text">{t!(history::may_be_deleted)}</p>
        </section>
        <ShowLet some=move || offered.get() let((contents, is_fleeting))>
            <ImportQuestion backup contents is_fleeting problem on_close=move || offered.set(None) />
        </ShowLet>
    }
}

#[component]
fn ImportQuestion(
    backup: StoredValue<Option<Backup>>,
    /// What the backup holds, and what it would replace.
    contents: [BackupContents; 2],
    /// Whether its hands would last only until the page closes.
    is_fleeting: bool,
    problem: RwSignal<String>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (storage, route, overlays): (ClubStorage, Route, Overlays) =
        (expect_context(), expect_context(), expect_context());
    let (database, text, is_restoring) = (use_database(), use_text(), RwSignal::new(false));
    let warning = msg!(history::import_warning, offered = contents[0], present = contents[1]);
    let warning = Phrase::sentences([warning, is_fleeting.then(|| msg!(library::backup_is_fleeting)).into()]);
    let replace = move || {
        let Some(backup) = backup.write_value().take() else { return };
        is_restoring.set(true);
        // Half of a backup would be worse than none, so nothing cancels this.
        spawn_local(async move {
            let restored = database.restore(backup).await;
            on_close.try_run(());
            if let Err(error) = restored {
                problem.try_set(text.say(msg!(history::backup_not_stored, state = error)));
                return;
            }
            storage.get().forget_all_unsaved();
            save_slot::stop_open_tables(&mut storage.get());
            overlays.close_all();
            route.amend(|address| address.options = TableOptions::default());
            storage.read_again();
            storage.notify(msg!(history::imported));
        });
    };
    let restoring = || {
        view! {
            <Dialog class="question" label=t!(library::restoring)><p class="dialog-text" role="status">{t!(library::restoring)}</p></Dialog>
        }
    };
    view! {
        <Show when=move || !is_restoring.get() fallback=restoring>
            <Question
                title=t!(history::import_title)
                text=say(warning.clone())
                safe=Answer::new(t!(history::keep_what_i_have), move || on_close.run(()))
                other=Answer::new(t!(history::replace_it_all), replace)
            />
        </Show>
    }
}

//! Exporting everything, and importing it.

use leptos::html;
use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;
use web_sys::File;

use crate::platform::{clock, files, focus, save_slot};
use crate::records::{Backup, FileError, LARGEST_BACKUP, LARGEST_FILE, decode_text};
use crate::table::TableOptions;
use crate::ui::components::{Answer, Button, FileButton, Notices, Question, say};
use crate::ui::route::Route;
use crate::ui::state::{ClubStorage, Overlays};

#[component]
pub fn BackupSection() -> impl IntoView {
    let storage = expect_context::<ClubStorage>();
    let (offered, problem) = (RwSignal::new(None), RwSignal::new(String::new()));
    let export = move || {
        let name = format!("bayou-club-backup-{}.json", clock::today());
        files::download(&name, "application/json", &Backup::of(&storage.get()).without_seats().write());
    };
    let import = move |file: File| {
        spawn_local_scoped_with_cancellation(async move {
            // A file over the limit for any file is told that one.
            let is_too_large = (LARGEST_BACKUP + 1..=LARGEST_FILE).contains(&(file.size() as usize));
            let bytes =
                if is_too_large { Err(FileError::TooLargeForBackup) } else { files::read(file).await };
            match bytes.map(|bytes| Backup::read(&decode_text(&bytes))) {
                Ok(Ok(backup)) => {
                    problem.set(String::new());
                    offered.set(Some(backup));
                }
                Ok(Err(error)) => problem.set(t!(history::not_imported, reason = &error)),
                Err(error) => problem.set(t!(history::not_imported, reason = error)),
            }
        });
    };
    let dropped = expect_context::<Overlays>().dropped_backup;
    let section = NodeRef::<html::Section>::new();
    Effect::new(move || {
        dropped.track();
        if let Some(section) = section.get()
            && let Some(file) = dropped.write_untracked().take()
        {
            import(file);
            // The section is at the sheet's foot, and any fault in the file is told there.
            request_animation_frame(move || focus::scroll_into_view(&section, ".sheet-body"));
        }
    });
    view! {
        <section node_ref=section class="backup">
            <h3>{t!(history::backup)}</h3>
            <p class="dialog-text">{t!(history::browser_holds, present = Backup::of(&storage.get()).contents())}</p>
            <div class="actions">
                <Button label=t!(history::export_everything) on_press=export />
                <FileButton label=t!(history::import_backup) on_pick=move |picked| picked.into_iter().for_each(import) />
            </div>
            <p class="problem" role="alert">{move || problem.get()}</p>
            <p class="dialog-text">{t!(history::may_be_deleted)}</p>
        </section>
        <ShowLet some=move || offered.get() let:backup>
            <ImportQuestion backup problem on_close=move || offered.set(None) />
        </ShowLet>
    }
}

#[component]
fn ImportQuestion(
    backup: Backup,
    problem: RwSignal<String>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (storage, route, overlays, notices): (ClubStorage, Route, Overlays, Notices) =
        (expect_context(), expect_context(), expect_context(), expect_context());
    let warning = msg!(
        history::import_warning,
        offered = backup.contents(),
        present = Backup::of(&storage.get()).contents()
    );
    let replace = move || {
        on_close.run(());
        if let Err(error) = backup.restore(&mut storage.get().browser) {
            return problem.set(t!(history::backup_not_stored, state = error));
        }
        storage.get().forget_all_unsaved();
        save_slot::stop_open_tables(&mut storage.get());
        overlays.close_all();
        route.amend(|address| address.options = TableOptions::default());
        storage.read_again();
        notices.add(t!(history::imported));
    };
    view! {
        <Question
            title=t!(history::import_title)
            text=say(warning)
            safe=Answer::new(t!(history::keep_what_i_have), move || on_close.run(()))
            other=Answer::new(t!(history::replace_it_all), replace)
        />
    }
}

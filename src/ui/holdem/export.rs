//! One hand as a PHH file.

use leptos::prelude::*;

use crate::engine::Game;
use crate::engine::holdem::Holdem;
use crate::platform::{files, site};
use crate::records::Record;
use crate::records::hand_files::phh;
use crate::text::Text;
use crate::ui::components::{Button, use_text};

/// The hand as PHH, with its players named as the page names them.
pub fn to_phh(text: Text, record: &Record<Holdem>) -> String {
    phh::export(record, &|seat| text.at_table(&record.seating).say(seat))
}

#[component]
pub fn ExportButton(record: Record<Holdem>) -> impl IntoView {
    let text = use_text();
    let export = move || {
        let name = format!("{}-hand-{}.phh", site::file_prefix(), record.end.hand_number());
        files::download(&name, phh::MEDIA_TYPE, &to_phh(text, &record));
    };
    view! { <Button label=t!(hand_files::export_hand) on_press=export /> }
}

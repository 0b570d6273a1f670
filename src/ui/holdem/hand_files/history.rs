//! Hold'em's History, which also takes hands from files.

use leptos::prelude::*;

use super::export::ExportListed;
use super::import::use_importer;
use super::news::{ImportNews, UnreadHands};
use crate::engine::holdem::Holdem;
use crate::platform::clock::LOCAL_ZONE;
use crate::platform::files;
use crate::records::hand_files::has_game_id;
use crate::records::library::StoredHand;
use crate::text::holdem::hand_files;
use crate::text::{Phrase, Text};
use crate::ui::components::FileButton;
use crate::ui::screens::history::{HandRow, HistoryWithHands, RowKey, own_row};
use crate::ui::state::{HistoryTab, Overlays, SheetName};

#[component]
pub fn HistoryWithFiles() -> impl IntoView {
    let (overlays, importer) = (expect_context::<Overlays>(), use_importer());
    Effect::new(move || {
        let files = overlays.take_files(SheetName::History);
        if !files.is_empty() {
            overlays.open_history(HistoryTab::Hands);
            importer.start(files);
        }
    });
    let actions = move || {
        view! {
            <FileButton label=t!(hand_files::open) multiple=true on_pick=move |files| overlays.open_files(SheetName::History, files) />
            <PasteField />
        }
    };
    view! { <HistoryWithHands<Holdem> describe=row actions export=ExportListed news=ImportNews footer=UnreadHands /> }
}

fn row(text: Text, hand: &StoredHand, key: RowKey) -> Result<HandRow, Phrase> {
    let StoredHand::File(hand) = hand else { return own_row::<Holdem>(text, hand, key) };
    let played = hand.open(key.seat).map_err(|error| Phrase::from(&error))?.0;
    let seating = played.seating(key.seat.filter(|_| !key.is_of_another));
    let text = text.at_table(&seating).in_units(played.units);
    let net = key.seat.map(|seat| played.net_of(seat)).filter(|_| played.is_finished());
    Ok(HandRow {
        heading: text.say(hand_files::row_heading(played.name.as_deref(), &played.source, LOCAL_ZONE)),
        place: text.say(hand_files::place_and_stakes(&played.source)),
        tag: text.say(hand_files::tag(&played.oddities)),
        summary: text
            .say(hand_files::hand_summary(key.seat.and_then(|seat| played.hole_of(seat)), &played.winners())),
        board: text.say(hand_files::board(&played.hand.board().collect::<Vec<_>>())),
        player: key.seat.map(|seat| played.name_of(seat)).unwrap_or_default(),
        net: net.map(|net| text.say(hand_files::net(&played.source, net))).unwrap_or_default(),
        is_loss: net.is_some_and(|net| net < 0),
    })
}

/// A phone needs a field to paste into.
#[component]
fn PasteField() -> impl IntoView {
    let overlays = expect_context::<Overlays>();
    view! {
        <textarea
            class="paste"
            rows="1"
            aria-label=t!(hand_files::paste_label)
            placeholder=t!(hand_files::paste_placeholder)
            on:input:target=move |input| {
                let (field, pasted) = (input.target(), input.target().value());
                if pasted.contains('\n') || has_game_id(&pasted) {
                    field.set_value("");
                    overlays.open_files(SheetName::History, files::of_text(&pasted).into_iter().collect());
                }
            }
        />
    }
}

//! The Hands tab at the Hold'em table, which lists the player's own hands or an open file's.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use super::open::{open_file, open_text};
use crate::engine::holdem::Holdem;
use crate::engine::{Seat, yield_now};
use crate::platform::clock::in_slices;
use crate::platform::files;
use crate::platform::storage::Storage;
use crate::records::phh::{self, PhhError, PlayedHand, Section};
use crate::records::{Record, Store, archive};
use crate::table::GameId;
use crate::text::history::FileText;
use crate::text::{Figure, Text};
use crate::ui::components::{Button, FileButton, Focus, Scope, say, use_text};
use crate::ui::games::to_phh;
use crate::ui::screens::history::{HandList, OwnHands, Row};
use crate::ui::state::{ClubStorage, HandFile, HandIndex, HandLocation, HistoryTab, Overlays, ReplaySource};

/// The count of hands read so far is shown in steps of this many.
const PROGRESS_STEP: usize = 200;

#[component]
pub fn HandsOrFile() -> impl IntoView {
    let hand_file = expect_context::<Overlays>().hand_file;
    let own_hands = || view! { <Scope><OwnHands<Holdem>><FileActions /></OwnHands<Holdem>></Scope> };
    view! {
        <Show when=move || hand_file.read().is_some() fallback=own_hands>
            <Scope><OpenFile /></Scope>
        </Show>
    }
}

#[component]
fn FileActions() -> impl IntoView {
    let (overlays, focus, storage): (Overlays, Focus, ClubStorage) =
        (expect_context(), expect_context(), expect_context());
    let (text, has_hands) = (use_text(), !archive::hands(&storage.get(), GameId::Holdem).is_empty());
    let export = move || {
        spawn_local_scoped_with_cancellation(async move {
            files::download(
                "bayou-club-hands.phhs",
                phh::MEDIA_TYPE,
                &in_slices(bundle(text, storage.get())).await,
            );
        });
    };
    let paste = move |pasted: String| {
        if pasted.contains('\n') {
            focus.move_on();
            open_text(overlays, pasted);
        }
    };
    view! {
        {has_hands.then(|| view! { <Button label=say(FileText::ExportAll) on_press=export /> })}
        <FileButton label=say(FileText::Open) on_pick=move |file| open_file(overlays, file) />
        // A phone needs a field to paste into.
        <textarea
            class="paste"
            rows="1"
            aria-label=say(FileText::PasteLabel)
            placeholder=say(FileText::PastePlaceholder)
            on:input:target=move |input| paste(input.target().value())
        />
    }
}

/// All the hands in the history as one `.phhs` file, oldest first.
async fn bundle(text: Text<'_>, storage: Storage) -> String {
    let keys = archive::hands(&storage, GameId::Holdem);
    let records = keys.iter().rev().filter_map(|key| Record::<Holdem>::read(&storage.read(key)?).ok());
    let mut bundle = String::new();
    for (number, record) in (1..).zip(records) {
        bundle += &format!("[{number}]\n{}\n", to_phh(text, &record));
        yield_now().await;
    }
    bundle
}

#[component]
fn OpenFile() -> impl IntoView {
    let (overlays, text, hands_read) = (expect_context::<Overlays>(), use_text(), RwSignal::new(0));
    let hand_file = overlays.hand_file;
    // Another file cancels the reading of this one, since it makes the effect run again.
    Effect::new(move || {
        if let Some(HandFile { name, text: Ok(contents), index: None }) = hand_file.get() {
            hands_read.set(0);
            spawn_local_scoped_with_cancellation(async move {
                let index = in_slices(index(&contents, hands_read)).await;
                if let ([only], []) = (&index.good[..], &index.bad[..]) {
                    overlays.replay.set(Some(ReplaySource::File(contents[only.bytes.clone()].into())));
                }
                hand_file.set(Some(HandFile { name, text: Ok(contents), index: Some(Arc::new(index)) }));
            });
        }
    });
    let status = move || {
        let HandFile { name, text: contents, index } = hand_file.get()?;
        let name = name.as_deref();
        Some(text.say(match (contents, index) {
            (Err(error), _) => FileText::Unread { name, error },
            (Ok(_), None) => FileText::Reading { name, hands: hands_read.get() },
            (Ok(_), Some(index)) => FileText::Read { name, good: index.good.len(), bad: index.bad.len() },
        }))
    };
    let list = move || {
        let HandFile { text: Ok(contents), index: Some(index), .. } = hand_file.get()? else { return None };
        let total = index.good.len() + index.bad.len();
        Some(view! { <Scope><HandList total row=move |place| row(text, &contents, &index, place) /></Scope> })
    };
    let close = move || {
        hand_file.set(None);
        overlays.open_history(HistoryTab::Hands);
    };
    view! {
        <div class="actions">
            <Button label=say(FileText::BackToMyHands) on_press=close />
            <FileButton label=say(FileText::Open) on_pick=move |file| open_file(overlays, file) />
        </div>
        // Each status is a new node, which screen readers announce more surely than changed text.
        <p class="dialog-text" role="status">
            <For each=status key=String::clone children=|status| status />
        </p>
        {list}
    }
}

async fn index(contents: &str, hands_read: RwSignal<usize>) -> HandIndex {
    let mut index = HandIndex::default();
    for (count, section) in (1_usize..).zip(phh::split(contents)) {
        let bytes = section.start..section.start + section.text.len();
        let list = if play(&section).is_ok() { &mut index.good } else { &mut index.bad };
        list.push(HandLocation { bytes, first_line: section.first_line });
        if count.is_multiple_of(PROGRESS_STEP) {
            hands_read.set(count);
        }
        yield_now().await;
    }
    index
}

/// Plays a hand, and checks that it can be shown on the felt.
fn play(section: &Section) -> Result<PlayedHand, PhhError> {
    let hand = phh::play_section(section)?;
    hand.check_fit().map_err(|cause| PhhError { hand: section.name.map(Into::into), ..cause.into() })?;
    Ok(hand)
}

/// The hands that cannot be opened come first, so that they are seen.
fn row(text: Text, contents: &str, index: &HandIndex, place: usize) -> Row {
    let location = index.bad.get(place).unwrap_or_else(|| &index.good[place - index.bad.len()]);
    let source = &contents[location.bytes.clone()];
    let name = phh::split(source).next().and_then(|section| section.name);
    let played = match play(&Section { name, text: source, first_line: location.first_line, start: 0 }) {
        Ok(played) => played,
        Err(error) => return Row::Unreadable(text.say(&error)),
    };
    let (seating, board) = (played.seating(), played.hand.board().collect::<Vec<_>>());
    let text = text.at_table(&seating).in_units(played.units);
    let gains = played.hand.players().iter().map(|player| player.stack.saturating_sub(player.starting_stack));
    let best = Seat::all(seating.roster.seats()).zip(gains).max_by_key(|&(_, gain)| gain);
    let (winner, gain) = best.filter(|(_, gain)| !gain.is_zero()).unzip();
    Row::Hand {
        heading: text.say(FileText::HandHeading(name)),
        origin: String::new(),
        summary: text.say(FileText::HandSummary { winner, board: &board }),
        net: gain.map(|gain| text.say(Figure::Gain(gain))).unwrap_or_default(),
        is_loss: false,
        source: ReplaySource::File(source.into()),
    }
}

//! The rows of a list of hands. Only the hands on show are read from the database.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use super::Listing;
use crate::engine::Seat;
use crate::platform::clock::{self, LOCAL_ZONE};
use crate::platform::focus;
use crate::records::hand_files::{Money, Units};
use crate::records::library::{Digest, FoundHand, Listed, OwnHand, Stakes, StoredHand, Version};
use crate::text::{self, CoachText, Phrase, Text};
use crate::ui::components::{RichText, use_text};
use crate::ui::state::{Opening, Overlays, ReplaySource};

/// All that decides what a row says of its hand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RowKey {
    pub id: Digest,
    /// The seat that the hand is seen from. There is none in a stranger's hand.
    pub seat: Option<Seat>,
    /// Whether that seat is someone else's, who is being reviewed.
    pub is_of_another: bool,
    version: Version,
    /// The place of a decision's frame, if the row is about that.
    pub decision: Option<usize>,
}

impl RowKey {
    pub(super) fn of(hand: &Listed, is_of_another: bool) -> RowKey {
        let version = hand.entry.version();
        RowKey { id: hand.entry.id, seat: hand.seat, is_of_another, version, decision: None }
    }
}

#[derive(Clone, Default)]
pub struct HandRow {
    pub heading: String,
    /// Where the hand was played, and for what stakes.
    pub place: String,
    /// The mark of a hand from a side table or an unusual one. Any other has none.
    pub tag: String,
    pub summary: String,
    pub board: String,
    /// Whose result `net` is, in an imported hand.
    pub player: String,
    pub net: String,
    pub is_loss: bool,
}

/// Puts a hand into words, or says why it cannot be opened.
pub type Describe = fn(Text, &StoredHand, RowKey) -> Result<HandRow, Phrase>;

pub fn own_row<G: CoachText>(text: Text, hand: &StoredHand, _: RowKey) -> Result<HandRow, Phrase> {
    let stored = if let StoredHand::Own(stored) = hand { stored } else { "" };
    let hand = OwnHand::<G>::read(stored)?;
    let (view, outline) = (hand.final_view(), G::outline(hand.final_view()));
    let stakes = text::library::stakes(G::ID, &Stakes::new(Money::Club, outline.stakes, Units::Whole));
    let stakes = if outline.is_tournament { msg!(hand_files::stakes_in_tournament, stakes) } else { stakes };
    let when = text::library::when(hand.at, LOCAL_ZONE, clock::now());
    Ok(HandRow {
        heading: text.say(msg!(history::hand_heading, number = hand.number, when)),
        place: text.say(Phrase::joined(" · ", [text::club::name(), stakes])),
        tag: text.say(hand.origin.map_or(msg!(club::with_friends), Phrase::from)),
        summary: text
            .at_table(&hand.replay.seating)
            .say(text::library::summary(hand.cards(), G::summary(view))),
        net: text.say(text::figures::net(G::ID, hand.net)),
        is_loss: hand.net < 0,
        ..HandRow::default()
    })
}

/// A hand with its words, or the reason why it has none.
pub(super) type Row = Result<(StoredHand, HandRow), String>;

/// Follows these keys with their rows. The last rows stay until the next have been read, so the list never blinks.
pub(super) fn rows_of(keys: Memo<Vec<RowKey>>) -> RwSignal<Vec<(RowKey, Row)>> {
    let (Listing { library, describe, .. }, text, rows) = (expect_context(), use_text(), RwSignal::default());
    Effect::new(move || {
        let keys = keys.get();
        spawn_local_scoped_with_cancellation(async move {
            let hands = library.hands(&keys.iter().map(|key| key.id).collect::<Vec<_>>()).await;
            let row = |(key, hand): (RowKey, FoundHand)| {
                let hand = hand.map_or(Err(msg!(library::hand_is_missing)), |hand| {
                    hand.map_err(|error| (&error).into())
                });
                let row = hand.and_then(|hand| describe(text, &hand, key).map(|row| (hand, row)));
                (key, row.map_err(|reason| text.say(msg!(history::unreadable_hand, reason))))
            };
            rows.set(keys.into_iter().zip(hands).map(row).collect());
        });
    });
    rows
}

#[component]
pub(super) fn ListedHand(
    key: RowKey,
    row: Row,
    /// What the coach found in the hand.
    #[prop(into)]
    remark: Signal<Option<String>>,
    #[prop(into)] opening: Signal<Opening>,
) -> impl IntoView {
    let (hand, HandRow { heading, place, tag, summary, board, player, net, is_loss }) = match row {
        Ok(row) => row,
        Err(reason) => return Either::Left(view! { <span class="unreadable">{reason}</span> }),
    };
    let (overlays, button) = (expect_context::<Overlays>(), NodeRef::<html::Button>::new());
    let game = expect_context::<Listing>().library.game();
    // Back from a replay, the focus returns to the row that it was opened from.
    if overlays.focused_row.get_value() == Some((key.id, key.decision)) {
        Effect::new(move || {
            if let Some(button) = button.get() {
                overlays.focused_row.set_value(None);
                focus::give(&button);
                focus::scroll_into_view(&button, ".history-tab");
            }
        });
    }
    let replay = move |_| {
        overlays.focused_row.set_value(Some((key.id, key.decision)));
        let opening = opening.get_untracked();
        overlays.replay.set(Some(ReplaySource {
            game,
            hand: hand.clone(),
            seat: key.seat,
            opening,
            is_from_review: false,
        }));
    };
    let line = |class: &'static str, text: String| {
        (!text.is_empty()).then(|| view! { <span class=class><RichText text /></span> })
    };
    Either::Right(view! {
        <button node_ref=button type="button" class="hand-row" on:click=replay>
            <span class="when">{heading.split_inclusive('\n').map(|line| view! { <span>{line.to_owned()}</span> }).collect_view()}</span>
            <span class="what">
                {line("where", place)}
                {line("origin", tag)}
                <RichText text=summary />
                {line("where", board)}
            </span>
            <span class="outcome">
                {line("whose", player)}
                <span class="net" class:lost=is_loss>{net}</span>
                {move || remark.get().map(|remark| view! { <span class="mistakes">{remark}</span> })}
            </span>
        </button>
    })
}

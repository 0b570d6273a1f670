//! A list of hands, which may be far too long to draw whole.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use crate::platform::focus;
use crate::platform::page::find;
use crate::text::history::HistoryText;
use crate::ui::components::{Button, RichText, say};
use crate::ui::state::{Overlays, ReplaySource};

const ROWS_A_PAGE: usize = 20;

pub enum Row {
    Hand {
        heading: String,
        /// It marks a hand from a side table, and is otherwise empty.
        origin: String,
        summary: String,
        net: String,
        is_loss: bool,
        source: ReplaySource,
    },
    /// A hand that cannot be opened, with the reason why.
    Unreadable(String),
}

#[component]
pub fn HandList(
    total: usize,
    /// Reads the row at this place.
    row: impl Fn(usize) -> Row + Send + Sync + 'static,
) -> impl IntoView {
    let first_row = expect_context::<Overlays>().first_row;
    let first = move || Some(first_row.get()).filter(|&first| first < total).unwrap_or(0);
    let end = move || total.min(first() + ROWS_A_PAGE);
    let turn_to = move |place: usize| {
        first_row.set(place.min(total.saturating_sub(1)) / ROWS_A_PAGE * ROWS_A_PAGE);
        find(".history-tab").iter().for_each(|tab| tab.set_scroll_top(0));
    };
    let row = StoredValue::new(row);
    view! {
        <ol class="hand-list">
            <For each=move || first()..end() key=|&place| place let:place>
                <HandRow place row=row.read_value()(place) />
            </For>
        </ol>
        <div class="pager" hidden={total <= ROWS_A_PAGE}>
            <Button label=say(HistoryText::First) on_press=move || turn_to(0) />
            <Button label=say(HistoryText::Back) on_press=move || turn_to(first().saturating_sub(ROWS_A_PAGE)) />
            <span>{move || say(HistoryText::Page { first: first() + 1, last: end(), total })}</span>
            <Button label=say(HistoryText::Next) on_press=move || turn_to(end()) />
            <Button label=say(HistoryText::Last) on_press=move || turn_to(total) />
        </div>
    }
}

#[component]
fn HandRow(place: usize, row: Row) -> impl IntoView {
    let (heading, origin, summary, net, is_loss, source) = match row {
        Row::Hand { heading, origin, summary, net, is_loss, source } => {
            (heading, origin, summary, net, is_loss, source)
        }
        Row::Unreadable(reason) => return Either::Left(view! { <li class="unreadable">{reason}</li> }),
    };
    let (overlays, button) = (expect_context::<Overlays>(), NodeRef::<html::Button>::new());
    // Back from a replay, the focus returns to the row that it was opened from.
    if overlays.focused_row.get_value() == Some(place) {
        Effect::new(move || {
            if let Some(button) = button.get() {
                focus::give(&button);
                focus::scroll_into_view(&button, ".history-tab");
            }
        });
    }
    let replay = move |_| {
        overlays.focused_row.set_value(Some(place));
        overlays.replay.set(Some(source.clone()));
    };
    Either::Right(view! {
        <li>
            <button node_ref=button type="button" on:click=replay>
                <span class="when">{heading}</span>
                <span class="what">
                    {(!origin.is_empty()).then(|| view! { <span class="origin">{origin}</span> })}
                    <RichText text=summary />
                </span>
                <span class="net" class:lost=is_loss>{net}</span>
            </button>
        </li>
    })
}

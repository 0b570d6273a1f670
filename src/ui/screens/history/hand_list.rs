//! A list of hands, which may be far too long to draw whole.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use super::hand_set::{HandRow, Hands, ReviewProgress, Row};
use crate::platform::focus;
use crate::platform::page::find;
use crate::table::GameId;
use crate::text;
use crate::ui::components::{Button, Choices, RichText, use_text};
use crate::ui::state::{HandFilter, Opening, Overlays, ReplaySource};

const ROWS_A_PAGE: usize = 20;
const FILTERS: [HandFilter; 3] = [HandFilter::All, HandFilter::Mistakes, HandFilter::BigPots];

#[component]
pub fn HandList(game: GameId, hands: Hands) -> impl IntoView {
    let (Overlays { first_row, study, .. }, text) = (expect_context(), use_text());
    let (has_hands, is_reviewed, count) = (hands.hands() > 0, hands.has_player(), hands.hands());
    let hands = StoredValue::new(hands);
    let has_pot = game.info().has_pot;
    // The choice may have been made at another game.
    let filter = move || match study.filter.get() {
        HandFilter::BigPots if !has_pot => HandFilter::All,
        chosen => chosen,
    };
    let places = Memo::new(move |_| -> Vec<usize> {
        let hands = hands.read_value();
        match filter() {
            HandFilter::Mistakes if has_hands => study
                .progress
                .read()
                .marks
                .iter()
                .enumerate()
                .filter(|mark| mark.1.0 > 0)
                .map(|mark| mark.0)
                .collect(),
            HandFilter::BigPots if has_hands => (0..count).filter(|&place| hands.is_big_pot(place)).collect(),
            _ => (0..hands.rows()).collect(),
        }
    });
    let total = move || places.read().len();
    let first = move || Some(first_row.get()).filter(|&first| first < total()).unwrap_or(0);
    let end = move || total().min(first() + ROWS_A_PAGE);
    let turn_to = move |row: usize| {
        first_row.set(row.min(total().saturating_sub(1)) / ROWS_A_PAGE * ROWS_A_PAGE);
        find(".history-tab").iter().for_each(|tab| tab.set_scroll_top(0));
    };
    let row = move |place: usize| {
        let mark =
            Memo::new(move |_| study.progress.read().marks.get(place).copied().filter(|mark| mark.0 > 0));
        let opening = Signal::derive(move || {
            if study.filter.get() == HandFilter::Mistakes { Opening::FirstTip } else { Opening::Start }
        });
        let remark = Signal::derive(move || {
            mark.get()
                .map(|(mistakes, cost)| t!(review::mark, mistakes, cost = text::review::cost(game, cost)))
        });
        view! { <ListedHand place row=hands.read_value().row(text, place) remark opening /> }
    };
    let filter = view! {
        <Choices
            legend=t!(review::filter)
            unseen_legend=true
            labels=[t!(review::all_hands), t!(review::mistakes)].into_iter().chain(has_pot.then(|| t!(review::big_pots))).collect()
            chosen=Signal::derive(move || filter() as usize)
            on_choose=move |place: usize| {
                study.filter.set(FILTERS[place]);
                first_row.set(0);
            }
        />
    };
    view! {
        {has_hands.then_some(filter)}
        {(has_hands && is_reviewed).then(|| view! { <ReviewProgress total=count /> })}
        <ol class="hand-list">
            <For each=move || places.read()[first()..end()].to_vec() key=|&place| place children=row />
        </ol>
        <p class="dialog-text" hidden=move || { total() > 0 }>{t!(review::none_match)}</p>
        <div class="pager" hidden=move || { total() <= ROWS_A_PAGE }>
            <Button label=t!(history::first) on_press=move || turn_to(0) />
            <Button label=t!(history::back) on_press=move || turn_to(first().saturating_sub(ROWS_A_PAGE)) />
            <span>{move || t!(history::page, first = first() + 1, last = end(), total = total())}</span>
            <Button label=t!(history::next) on_press=move || turn_to(end()) />
            <Button label=t!(history::last) on_press=move || turn_to(total()) />
        </div>
    }
}

#[component]
pub fn ListedHand(
    /// What tells this row from the others in its list.
    place: usize,
    row: Row,
    /// What the coach found in the hand.
    #[prop(into)]
    remark: Signal<Option<String>>,
    #[prop(into)] opening: Signal<Opening>,
) -> impl IntoView {
    let HandRow { heading, place: played_at, tag, summary, net, is_loss, hand } = match row {
        Ok(row) => row,
        Err(reason) => return Either::Left(view! { <li class="unreadable">{reason}</li> }),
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
        overlays.replay.set(Some(ReplaySource { hand: hand.clone(), opening: opening.get_untracked() }));
    };
    Either::Right(view! {
        <li>
            <button node_ref=button type="button" on:click=replay>
                <span class="when">{heading.split_inclusive('\n').map(|line| view! { <span>{line.to_owned()}</span> }).collect_view()}</span>
                <span class="what">
                    {(!played_at.is_empty()).then(|| view! { <span class="where">{played_at}</span> })}
                    {(!tag.is_empty()).then(|| view! { <span class="origin">{tag}</span> })}
                    <RichText text=summary />
                </span>
                <span class="outcome">
                    <span class="net" class:lost=is_loss>{net}</span>
                    {move || remark.get().map(|remark| view! { <span class="mistakes">{remark}</span> })}
                </span>
            </button>
        </li>
    })
}

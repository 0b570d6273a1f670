//! The Hands tab: a list that may be far too long to draw whole.

use leptos::prelude::*;

use super::Listing;
use super::delete::{DeleteHand, DeleteMany, Deletion};
use super::progress::ReviewProgress;
use super::rows::{ListedHand, Row, RowKey, rows_of};
use crate::platform::clock;
use crate::platform::page::find;
use crate::records::inbox::HANDS_KEPT;
use crate::records::library::Only;
use crate::table::SideTable;
use crate::text;
use crate::ui::components::{Button, say};
use crate::ui::route::Route;
use crate::ui::screens::ExportEverything;
use crate::ui::state::{Opening, Overlays};

const ROWS_A_PAGE: usize = 20;

#[component]
pub fn HandList(actions: ViewFn, export: ViewFn, news: ViewFn, footer: ViewFn) -> impl IntoView {
    let (Listing { library, selection, .. }, overlays): (Listing, Overlays) =
        (expect_context(), expect_context());
    let (game, first_row, deletion) = (library.game(), overlays.first_row, Deletion::provide());
    let kept = Memo::new(move |_| library.catalogue.read().as_ref().map_or(0, |catalogue| catalogue.hands()));
    let total = Memo::new(move |_| selection.read().len());
    let first = move || first_row.get().min(total.get().saturating_sub(1)) / ROWS_A_PAGE * ROWS_A_PAGE;
    let end = move || total.get().min(first() + ROWS_A_PAGE);
    let turn_to = move |row: usize| {
        first_row.set(row);
        find(".history-tab").iter().for_each(|tab| tab.set_scroll_top(0));
    };
    let keys = Memo::new(move |_| {
        let (places, selection, is_of_another) =
            (first()..end(), selection.read(), library.filter.read().player.is_some());
        places.filter_map(|place| Some(RowKey::of(&selection.get(place)?, is_of_another))).collect()
    });
    let rows = rows_of(keys);
    let opening = Signal::derive(move || {
        if library.filter.read().only == Only::Mistakes { Opening::FirstTip } else { Opening::Start }
    });
    let row = move |(key, row): (RowKey, Row)| {
        let mark = Memo::new(move |_| {
            let (places, selection) = (first()..end(), selection.read());
            let review = places
                .filter_map(|place| selection.get(place))
                .find(|hand| hand.entry.id == key.id)?
                .review?;
            (!review.mistakes.is_empty()).then(|| (review.mistakes.len(), review.cost()))
        });
        let remark = Signal::derive(move || {
            mark.get()
                .map(|(mistakes, cost)| t!(review::mark, mistakes, cost = text::review::cost(game, cost)))
        });
        let name = row.as_ref().map(|row| row.1.heading.replace('\n', ", ")).unwrap_or_default();
        view! { <li><ListedHand key row remark opening /><DeleteHand id=key.id name /></li> }
    };
    let (is_first, is_last) =
        (Signal::derive(move || first() == 0), Signal::derive(move || end() == total.get()));
    let has_hands = move || kept.get() > 0;
    view! {
        <div class="actions">{actions.run()}</div>
        {news.run()}
        <Keeping />
        <div class="kept" hidden=move || !has_hands()>
            <span data-hands=move || kept.get().to_string()>{move || say(text::library::kept(total.get(), kept.get()))}</span>
            {export.run()}
            <Button
                label=Signal::derive(move || if deletion.is_offered.get() { t!(library::done) } else { t!(library::start_deleting) })
                on_press=move || deletion.is_offered.update(|is_offered| *is_offered = !*is_offered)
            />
        </div>
        <DeleteMany />
        <ReviewProgress />
        <ol class="hand-list"><For each=move || rows.get() key=|row| row.0 children=row /></ol>
        <p class="dialog-text" hidden=move || { total.get() > 0 }>
            {move || if has_hands() { t!(review::none_match) } else { t!(history::no_hands_yet) }}
        </p>
        <div class="pager" hidden=move || { total.get() <= ROWS_A_PAGE }>
            <Button label=t!(history::first) disabled=is_first on_press=move || turn_to(0) />
            <Button label=t!(history::back) disabled=is_first on_press=move || turn_to(first().saturating_sub(ROWS_A_PAGE)) />
            <span>{move || t!(history::page, first = first() + 1, last = end(), total = total.get())}</span>
            <Button label=t!(history::next) disabled=is_last on_press=move || turn_to(end()) />
            <Button label=t!(history::last) disabled=is_last on_press=move || turn_to(total.get()) />
        </div>
        {footer.run()}
        <PlayDaily />
    }
}

/// Says so if the hands are not all safely stored.
#[component]
fn Keeping() -> impl IntoView {
    let library = expect_context::<Listing>().library;
    view! {
        {(!library.is_lasting()).then(|| view! { <p class="footnote">{t!(library::not_lasting, hands = HANDS_KEPT)}</p> })}
        <Show when=move || library.is_unreachable.get()><p class="problem">{t!(library::unreachable)}</p></Show>
        <Show when=move || { library.waiting.get() > 0 && !library.is_unreachable.get() }>
            <p class="problem">{move || t!(library::waiting, hands = library.waiting.get())}</p>
            <ExportEverything />
        </Show>
    }
}

#[component]
fn PlayDaily() -> impl IntoView {
    let (route, overlays) = (expect_context::<Route>(), expect_context::<Overlays>());
    let game = expect_context::<Listing>().library.game();
    let play = move || {
        overlays.close_all();
        route.go_to(game, Some(SideTable::Daily(clock::today())));
    };
    game.info().has_daily_table.then(|| view! { <Button label=t!(history::play_daily) on_press=play /> })
}

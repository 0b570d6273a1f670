//! The History sheet.

mod code;
mod deal;
mod delete;
mod filters;
mod hand_list;
mod names;
mod progress;
mod report;
mod rows;
mod statistics;

use std::marker::PhantomData;

use leptos::prelude::*;

use self::code::CodeField;
pub use self::deal::Proof;
use self::deal::ThisDeal;
use self::filters::Filters;
use self::hand_list::HandList;
pub use self::names::NamesButton;
use self::report::Report;
pub use self::rows::{Describe, HandRow, RowKey, own_row};
use self::statistics::ListStatistics;
pub use self::statistics::Statistics;
use crate::platform::page::find;
use crate::records::library::{Selection, Totals, Viewpoint};
use crate::text::CoachText;
use crate::ui::components::{Choices, Scope, say};
use crate::ui::library::{HandLibrary, use_library};
use crate::ui::session::{GameUi, Scene};
use crate::ui::state::{HistoryTab, Overlays};

/// What History's tabs share. It is their context.
#[derive(Clone, Copy)]
pub struct Listing {
    pub library: HandLibrary,
    pub selection: Memo<Selection>,
    totals: Memo<Totals>,
    describe: Describe,
    is_filter_open: RwSignal<bool>,
}

#[component]
pub fn OwnHistory<G: GameUi + CoachText>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    view! { <HistoryWithHands<G> describe={own_row::<G>} /> }
}

#[component]
pub fn HistoryWithHands<G: GameUi + CoachText>(
    describe: Describe,
    /// The game's own tools, at the top of the Hands tab.
    #[prop(optional, into)]
    actions: ViewFn,
    /// What it offers to do with the listed hands.
    #[prop(optional, into)]
    export: ViewFn,
    /// What stands over the list, and what follows it.
    #[prop(optional, into)]
    news: ViewFn,
    #[prop(optional, into)] footer: ViewFn,
    #[prop(optional)] _game: PhantomData<G>,
) -> impl IntoView {
    let scene = use_context::<Scene<G>>();
    let this_deal = move || view! { {scene.map(|scene| view! { <ThisDeal scene /> })} <CodeField /> };
    let hands = move || view! { <HandList actions=actions.clone() export=export.clone() news=news.clone() footer=footer.clone() /> };
    view! { <LibraryTabs library={use_library::<G>()} describe hands this_deal /> }
}

#[component]
fn LibraryTabs(
    library: HandLibrary,
    describe: Describe,
    #[prop(into)] hands: ViewFn,
    #[prop(into)] this_deal: ViewFn,
) -> impl IntoView {
    let selection = Memo::new(move |_| {
        let (filter, names) = (library.filter.read(), library.names.read());
        let viewpoint = Viewpoint::new(&filter, &names, &library.indexer);
        library.catalogue.read().as_ref().map(|catalogue| viewpoint.select(catalogue)).unwrap_or_default()
    });
    let totals = Memo::new(move |_| Totals::of(&selection.read(), &library.indexer));
    provide_context(Listing { library, selection, totals, describe, is_filter_open: RwSignal::new(false) });
    let filtered = move |tab: ViewFn| {
        let loading = || view! { <p class="dialog-text">{t!(club::loading)}</p> };
        let tab = StoredValue::new(tab);
        ViewFn::from(move || {
            view! {
                <Show when=move || library.catalogue.read().is_some() fallback=loading>
                    <Scope><Filters /> {untrack(|| tab.read_value().run())}</Scope>
                </Show>
            }
        })
    };
    let tabs = vec![
        (HistoryTab::Hands, filtered(hands)),
        (HistoryTab::Report, filtered(Report.into())),
        (HistoryTab::ThisDeal, this_deal),
        (HistoryTab::Statistics, filtered(ListStatistics.into())),
    ];
    view! { <Tabs tabs /> }
}

#[component]
pub fn HistoryWithoutHands<G: GameUi>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    view! { <div class="history-tab"><Statistics game=G::ID /></div> }
}

#[component]
fn Tabs(tabs: Vec<(HistoryTab, ViewFn)>) -> impl IntoView {
    let overlays = expect_context::<Overlays>();
    let label = |tab| match tab {
        HistoryTab::Hands => msg!(history::hands),
        HistoryTab::ThisDeal => msg!(history::this_deal),
        HistoryTab::Statistics => msg!(history::statistics),
        HistoryTab::Report => msg!(history::report),
    };
    let labels = tabs.iter().map(|&(tab, _)| say(label(tab))).collect();
    let names: Vec<HistoryTab> = tabs.iter().map(|&(tab, _)| tab).collect();
    let names = StoredValue::new(names);
    let chosen = Memo::new(move |_| {
        names.read_value().iter().position(|&tab| tab == overlays.history_tab.get()).unwrap_or(0)
    });
    Effect::watch(
        move || chosen.get(),
        |_, _, _| find(".history-tab").iter().for_each(|tab| tab.set_scroll_top(0)),
        false,
    );
    let tab = move |(place, (_, content)): (usize, (HistoryTab, ViewFn))| {
        let content = StoredValue::new(content);
        view! {
            <Show when=move || chosen.get() == place>
                <Scope>{untrack(|| content.read_value().run())}</Scope>
            </Show>
        }
    };
    view! {
        <div class="history">
            <Choices
                legend=t!(history::show)
                unseen_legend=true
                labels
                chosen
                on_choose=move |place: usize| overlays.open_history(names.read_value()[place])
            />
            <div class="history-tab">{tabs.into_iter().enumerate().map(tab).collect_view()}</div>
        </div>
    }
}

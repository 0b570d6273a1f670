//! The History sheet.

mod code;
mod deal;
mod hand_list;
mod hands;
mod statistics;

use std::marker::PhantomData;

use leptos::prelude::*;

use self::code::CodeField;
pub use self::deal::Proof;
use self::deal::ThisDeal;
pub use self::hand_list::{HandList, Row};
pub use self::hands::OwnHands;
pub use self::statistics::Statistics;
use crate::text::history::HistoryText;
use crate::ui::components::{Choices, Scope, say};
use crate::ui::games::{Playable, Replayable};
use crate::ui::session::use_scene;
use crate::ui::state::{HistoryTab, Overlays};

#[component]
pub fn HistoryWithHands<G: Replayable>(
    /// The contents of the Hands tab.
    #[prop(into)]
    hands: ViewFn,
    #[prop(optional)] _game: PhantomData<G>,
) -> impl IntoView {
    let this_deal = ViewFn::from(|| view! { <ThisDeal scene={use_scene::<G>()} /> <CodeField /> });
    let tabs = vec![
        (HistoryTab::Hands, hands),
        (HistoryTab::ThisDeal, this_deal),
        (HistoryTab::Statistics, statistics::<G>.into()),
    ];
    view! { <Tabs tabs /> }
}

#[component]
pub fn HistoryWithoutHands<G: Playable>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    view! { <div class="history-tab">{statistics::<G>()}</div> }
}

fn statistics<G: Playable>() -> impl IntoView {
    view! { <Statistics game=G::ID figures=G::STATISTICS charted=G::CHARTED /> }
}

#[component]
fn Tabs(tabs: Vec<(HistoryTab, ViewFn)>) -> impl IntoView {
    let overlays = expect_context::<Overlays>();
    let label = |tab| match tab {
        HistoryTab::Hands => HistoryText::Hands,
        HistoryTab::ThisDeal => HistoryText::ThisDeal,
        HistoryTab::Statistics => HistoryText::Statistics,
    };
    let labels = tabs.iter().map(|&(tab, _)| say(label(tab))).collect();
    let names: Vec<HistoryTab> = tabs.iter().map(|&(tab, _)| tab).collect();
    let names = StoredValue::new(names);
    let chosen = Memo::new(move |_| {
        names.read_value().iter().position(|&tab| tab == overlays.history_tab.get()).unwrap_or(0)
    });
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
                legend=say(HistoryText::Show)
                unseen_legend=true
                labels
                chosen
                on_choose=move |place: usize| overlays.open_history(names.read_value()[place])
            />
            <div class="history-tab">{tabs.into_iter().enumerate().map(tab).collect_view()}</div>
        </div>
    }
}

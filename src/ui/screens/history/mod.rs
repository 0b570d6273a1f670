//! The History sheet.

mod code;
mod deal;
mod hand_list;
mod hand_set;
mod hands;
mod report;
mod statistics;

use std::marker::PhantomData;

use leptos::prelude::*;

use self::code::CodeField;
pub use self::deal::Proof;
use self::deal::ThisDeal;
use self::hand_list::HandList;
use self::hand_set::review_in_the_background;
pub use self::hand_set::{HandRow, HandSet, Hands, Row};
pub use self::hands::{PlayMore, own_hands};
use self::report::Report;
pub use self::statistics::Statistics;
use crate::text::CoachText;
use crate::ui::components::{Choices, Scope, say};
use crate::ui::session::{GameUi, use_scene};
use crate::ui::state::{HistoryTab, Overlays};

#[component]
pub fn OwnHistory<G: GameUi + CoachText>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    view! { <HistoryWithHands<G> hands=Some(own_hands::<G>()) footer=|| view! { <PlayMore game=G::ID /> } /> }
}

#[component]
pub fn HistoryWithHands<G: GameUi + CoachText>(
    /// There are none while a file is being read.
    #[prop(into)]
    hands: Signal<Option<Hands>>,
    /// What stands at the top of the Hands tab.
    #[prop(optional, into)]
    actions: ViewFn,
    /// What stands at its foot.
    #[prop(into)]
    footer: ViewFn,
    /// What says whose hands these are, on the tabs that show them.
    #[prop(optional, into)]
    subject: ViewFn,
    #[prop(optional)] _game: PhantomData<G>,
) -> impl IntoView {
    let with_hands = move |draw: fn(Hands) -> AnyView| {
        view! { <For each=move || hands.get() key=|hands| hands.id() let:hands><Scope>{untrack(|| draw(hands))}</Scope></For> }
    };
    let reviewer = with_hands(|hands| {
        review_in_the_background(hands);
        ().into_any()
    });
    let list = |hands: Hands| (hands.rows() > 0).then(|| view! { <HandList game=G::ID hands /> }).into_any();
    let report = |hands| view! { <Report game=G::ID hands /> }.into_any();
    let this_deal = ViewFn::from(|| view! { <ThisDeal scene={use_scene::<G>()} /> <CodeField /> });
    let subject_of_report = subject.clone();
    let tabs = vec![
        (
            HistoryTab::Hands,
            ViewFn::from(move || (actions.run(), subject.run(), with_hands(list), footer.run())),
        ),
        (HistoryTab::Report, ViewFn::from(move || (subject_of_report.run(), with_hands(report)))),
        (HistoryTab::ThisDeal, this_deal),
        (HistoryTab::Statistics, statistics::<G>.into()),
    ];
    view! { {reviewer} <Tabs tabs /> }
}

#[component]
pub fn HistoryWithoutHands<G: GameUi>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    view! { <div class="history-tab">{statistics::<G>()}</div> }
}

fn statistics<G: GameUi>() -> impl IntoView {
    view! { <Statistics game=G::ID /> }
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

//! Choosing how many chips to buy, where the host has set a range.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::engine::Chips;
use crate::table::friends::{Denial, Preferences, Request};
use crate::text::read_amount;
use crate::ui::components::{Sheet, TextField, say};
use crate::ui::screens::friends::state::use_friends;
use crate::ui::screens::friends::table_menu::OpenSheets;

#[component]
pub fn BuySheet() -> impl IntoView {
    let (friends, sheets) = (use_friends(), expect_context::<OpenSheets>());
    let range = Memo::new(move |_| friends.own().filter(|own| own.purchase.is_none())?.may_buy);
    // The host's answer, or the end of a hand, may leave nothing to buy.
    Effect::new(move || {
        if range.get().is_none() {
            sheets.buy.set(false);
        }
    });
    let form = move |range @ [least, most]: [Chips; 2]| {
        let usual = friends.lobby.with_untracked(|lobby| lobby.preferences.buy_in.or(lobby.buy_in));
        let buy = move |chips| friends.ask(Request::BuyChips(Some(chips)));
        view! { <AmountForm label=t!(bank::chips_to_buy, least, most) button=t!(bank::buy) range first=usual on_choose=buy /> }
    };
    view! {
        <Sheet title=t!(bank::buy_chips) open=sheets.buy on_close=move || sheets.buy.set(false)>
            {move || range.get().map(form)}
        </Sheet>
    }
}

/// What the viewer starts the next game with.
#[component]
pub fn BuyInField() -> impl IntoView {
    let friends = use_friends();
    let range = Memo::new(move |_| friends.terms().bank.buy_ins.filter(|_| friends.own().is_some()));
    let chosen = move || friends.lobby.with(|lobby| lobby.preferences.buy_in.or(lobby.buy_in));
    let choose = move |chips| {
        let preferences = friends.lobby.read_untracked().preferences;
        friends.ask(Request::Prefer(Preferences { buy_in: Some(chips), ..preferences }));
    };
    move || {
        let range @ [least, most] = range.get()?;
        Some(view! {
            <section>
                <AmountForm label=t!(bank::your_buy_in, least, most) range first=untrack(chosen) on_choose=choose />
                <p class="aside" role="status">{move || t!(bank::buy_in_is, chips = chosen().map(|chips| chips.clamp(least, most)))}</p>
            </section>
        })
    }
}

#[component]
fn AmountForm(
    label: String,
    /// Without a button, each amount that is typed is chosen at once.
    #[prop(optional)]
    button: Option<String>,
    range: [Chips; 2],
    first: Option<Chips>,
    on_choose: impl Fn(Chips) + Copy + 'static,
) -> impl IntoView {
    let typed = RwSignal::new(first.unwrap_or_default().clamp(range[0], range[1]).0.to_string());
    let is_wrong = RwSignal::new(false);
    let chips =
        Memo::new(move |_| read_amount(&typed.read()).ok().filter(|it| (range[0]..=range[1]).contains(it)));
    let is_live = button.is_none();
    let choose = move || chips.get().into_iter().for_each(on_choose);
    let check = move || is_wrong.set(chips.get().is_none());
    let submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        check();
        choose();
    };
    view! {
        <form class="amount-form" on:submit=submit on:change=move |_| check() on:input=move |_| if is_live { choose() }>
            <TextField label typed />
            {button.map(|label| view! { <button type="submit" class="button">{label}</button> })}
            <p class="problem" role="alert">{move || (is_wrong.get() && chips.get().is_none()).then(|| say(Denial::Amount(range)))}</p>
        </form>
    }
}

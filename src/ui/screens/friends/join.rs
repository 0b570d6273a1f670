//! Giving a name, and sitting down.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::state::use_friends;
use crate::table::Person;
use crate::table::friends::{Denial, Guest, Request};
use crate::text::read_amount;
use crate::ui::components::{TextField, say};
use crate::ui::screens::settings::{NameField, PortraitChoice};
use crate::ui::settings::Settings;

/// The player, by the name and the portrait in their settings.
pub fn guest(settings: Settings) -> Guest {
    let Person { name, portrait, .. } = settings.person.get_untracked();
    Guest { name: name.unwrap_or_default(), portrait, buy_in: None }
}

/// The form that seats a guest, or changes the name of a player. Any children are more buttons.
#[component]
pub fn SitForm(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (friends, settings) = (use_friends(), expect_context::<Settings>());
    let is_seated = untrack(|| friends.own().is_some());
    let range = Memo::new(move |_| friends.terms().bank.buy_ins.filter(|_| !is_seated));
    let buy_in = RwSignal::new(String::new());
    Effect::new(move || {
        range.track();
        buy_in.set(friends.lobby.read_untracked().buy_in.unwrap_or_default().0.to_string());
    });
    let sit = move |submit: SubmitEvent| {
        submit.prevent_default();
        match range.get().map(|range| read_amount(&buy_in.read()).or(Err(Denial::Amount(range)))).transpose()
        {
            Ok(buy_in) => friends.ask(Request::Sit(Guest { buy_in, ..guest(settings) })),
            Err(denial) => friends.denial.set(Some(denial)),
        }
    };
    view! {
        <form class="sit-form" on:submit=sit on:input=move |_| friends.denial.set(None)>
            <NameField />
            {move || range.get().map(|[least, most]| view! { <TextField label=t!(bank::your_buy_in, least, most) typed=buy_in /> })}
            <PortraitChoice unchosen=t!(friends::any_portrait) />
            <div class="submit">
                <Problem />
                <div class="dialog-buttons">
                    {children.map(|children| children())}
                    <button type="submit" class="button primary" data-action=(!is_seated).then_some("sit")>
                        {say(if is_seated { msg!(friends::save) } else { msg!(friends::sit) })}
                    </button>
                </div>
            </div>
        </form>
    }
}

/// Why the last request was turned down, or why none can be sent.
#[component]
pub fn Problem() -> impl IntoView {
    let friends = use_friends();
    let denial = move || friends.denial.get().map(say);
    view! { <p class="problem" role="alert">{move || friends.trouble(say).or_else(denial)}</p> }
}

//! Giving a name, and sitting down.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::state::use_friends;
use crate::table::Person;
use crate::table::friends::{Guest, Request};
use crate::ui::components::say;
use crate::ui::screens::settings::{NameField, PortraitChoice};
use crate::ui::settings::Settings;

/// The player, by the name and the portrait in their settings.
pub fn guest(settings: Settings) -> Guest {
    let Person { name, portrait, .. } = settings.person.get_untracked();
    Guest { name: name.unwrap_or_default(), portrait }
}

/// Any children are more buttons.
#[component]
pub fn SitForm(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (friends, settings) = (use_friends(), expect_context::<Settings>());
    let sit = move |submit: SubmitEvent| {
        submit.prevent_default();
        friends.ask(Request::Sit(guest(settings)));
    };
    view! {
        <form class="sit-form" on:submit=sit>
            <NameField />
            <PortraitChoice unchosen=t!(friends::any_portrait) />
            <Problem />
            <div class="dialog-buttons">
                {children.map(|children| children())}
                <button type="submit" class="button primary" data-action="sit">{t!(friends::sit)}</button>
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

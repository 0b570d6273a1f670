//! The place to paste a friend's code, or a link to another copy of the club.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::platform::{clock, page};
use crate::ui::components::{Button, use_text};
use crate::ui::route::Route;
use crate::ui::state::Overlays;

#[component]
pub fn CodeField() -> impl IntoView {
    let (route, overlays, text) = (expect_context::<Route>(), expect_context::<Overlays>(), use_text());
    let (pasted, problem) = (StoredValue::new(String::new()), RwSignal::new(String::new()));
    let open = move || match route.address.get_untracked().with_code(&pasted.read_value(), clock::today()) {
        Ok(address) => {
            overlays.close_all();
            page::go_to_fragment(&address.to_fragment());
        }
        Err(error) => problem.set(text.say(&error)),
    };
    let open_on_enter = move |press: KeyboardEvent| {
        if press.key() == "Enter" {
            press.prevent_default();
            open();
        }
    };
    view! {
        <h3>{t!(history::friends_deal)}</h3>
        <div class="copyable">
            <textarea
                rows="1"
                autocapitalize="off"
                spellcheck="false"
                aria-label=t!(history::paste_code)
                placeholder=t!(history::paste_code)
                on:input:target=move |input| pasted.set_value(input.target().value())
                on:keydown=open_on_enter
            />
            <Button label=t!(history::open_code) on_press=open />
        </div>
        <p class="problem" role="alert">{move || problem.get()}</p>
    }
}

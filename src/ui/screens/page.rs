//! The page around whatever is not played on the felt.

use leptos::prelude::*;

use crate::ui::components::{Announcements, IconButton, IconShape, ToastStrip};
use crate::ui::route::Route;
use crate::ui::settings::Settings;
use crate::ui::state::Pauses;

#[component]
pub fn Page(
    /// Its `data-screen` hook.
    screen: &'static str,
    eyebrow: String,
    #[prop(into)] title: Signal<String>,
    children: Children,
) -> impl IntoView {
    let (settings, pauses, route): (Settings, Pauses, Route) =
        (expect_context(), expect_context(), expect_context());
    provide_context(Announcements::default());
    let paused = t!(club::paused);
    view! {
        <main
            tabindex="-1"
            class:still=move || settings.is_still()
            inert=move || pauses.by_host.get() || pauses.is_loading.get()
            data-paused=move || pauses.by_host.get().then(|| paused.clone())
            data-screen=screen
        >
            <div class="front-room">
                <div class="club-page">
                    <header>
                        <p class="eyebrow">{eyebrow}</p>
                        <h1><bdi>{move || title.get()}</bdi></h1>
                        <IconButton label=t!(club::front_room) shape=IconShape::FrontRoom on_press=move || route.go_to_front_room() />
                    </header>
                    <div class="club-page-body">{children()}</div>
                </div>
            </div>
            <ToastStrip />
        </main>
    }
}

//! The Menu, which holds what a narrow header has no room for.

use leptos::prelude::*;

use super::game_links::GameLinks;
use crate::table::GameId;
use crate::ui::components::{Button, Icon, IconShape, Sheet, Switch};
use crate::ui::settings::{Preference, Settings};

/// A sheet that the header leads to.
#[derive(Clone)]
pub struct Destination {
    pub label: String,
    pub shape: IconShape,
    /// Any classes for its button in a wide header.
    pub class: &'static str,
    pub open: Callback<()>,
}

#[component]
pub fn Menu(current: GameId, destinations: Vec<Destination>) -> impl IntoView {
    let (is_open, destinations) = (RwSignal::new(false), StoredValue::new(destinations));
    let item = move |Destination { label, shape, open, .. }| {
        let go = move |_| {
            is_open.set(false);
            open.run(());
        };
        view! { <button type="button" class="menu-item" on:click=go><Icon shape />{label}</button> }
    };
    view! {
        <Button label=t!(club::menu) class="menu-button" on_press=move || is_open.set(true) />
        <Sheet title=t!(club::menu) open=is_open on_close=move || is_open.set(false)>
            <div class="menu">
                <div on:click=move |_| is_open.set(false)><GameLinks current /></div>
                {destinations.get_value().into_iter().map(item).collect_view()}
                <div class="menu-item"><Icon shape=IconShape::Sound /><SoundSwitch /></div>
            </div>
        </Sheet>
    }
}

#[component]
pub fn SoundSwitch() -> impl IntoView {
    let settings = expect_context::<Settings>();
    view! {
        <Switch
            label=t!(club::sound)
            checked=Signal::derive(move || settings.is_on(Preference::SOUND))
            on_toggle=move || settings.toggle(Preference::SOUND)
        />
    }
}

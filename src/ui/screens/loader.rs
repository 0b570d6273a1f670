//! Fetching a part, and saying so if that fails.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::page;
use crate::ui::components::{Button, Dialog, Scope};
use crate::ui::part::{LoadPart, Part, Screen};

/// Fetches whichever part is wanted.
#[derive(Clone, Copy)]
pub struct Loader {
    loaded: RwSignal<Vec<(Part, Screen)>>,
    failed: RwSignal<Option<Part>>,
    wanted: Signal<Part>,
    load: LoadPart,
}

impl Loader {
    pub fn start(wanted: Signal<Part>) -> Loader {
        let loader = Loader {
            loaded: RwSignal::default(),
            failed: RwSignal::new(None),
            wanted,
            load: expect_context(),
        };
        Effect::new(move || loader.fetch(wanted.get()));
        loader
    }

    /// The part's screen, once it has arrived.
    pub fn screen(self, part: Part) -> Option<Screen> {
        self.loaded.read().iter().find(|&&(loaded, _)| loaded == part).map(|&(_, screen)| screen)
    }

    fn has_failed(self) -> bool {
        self.failed.get() == Some(self.wanted.get())
    }

    fn try_again(self) {
        self.fetch(self.wanted.get_untracked());
    }

    fn fetch(self, part: Part) {
        self.failed.set(None);
        if untrack(|| self.screen(part)).is_none() {
            // A fetch cannot be called off, so it may outlive whatever wanted it.
            spawn_local(async move {
                match (self.load)(part).await {
                    Ok(screen) => self.loaded.try_update(|loaded| loaded.push((part, screen))),
                    Err(_) => self.failed.try_update(|failed| *failed = Some(part)),
                };
            });
        }
    }
}

/// A part that is drawn in place, once it has arrived.
#[component]
pub fn Lazy(part: Part) -> impl IntoView {
    let loader = Loader::start(Signal::stored(part));
    move || match loader.screen(part) {
        Some(screen) => EitherOf3::A(untrack(screen)),
        None if loader.has_failed() => EitherOf3::B(view! {
            <p class="dialog-text" role="alert">{t!(club::load_failed)}</p>
            <Retry loader />
        }),
        None => EitherOf3::C(view! { <p class="dialog-text" role="status">{t!(club::loading)}</p> }),
    }
}

/// A part that works behind the screen, for as long as it is wanted. Nothing is said while it loads.
#[component]
pub fn Background(part: Part, is_wanted: Signal<bool>) -> impl IntoView {
    let load = move || {
        let loader = Loader::start(Signal::stored(part));
        move || loader.screen(part).map(untrack)
    };
    view! { <Show when=move || is_wanted.get()><Scope>{load()}</Scope></Show> }
}

/// The dialog for a whole screen that could not be fetched.
#[component]
pub fn LoadFailed(
    loader: Loader,
    /// Whether there is an earlier screen to go back to.
    can_go_back: Signal<bool>,
    #[prop(into)] on_go_back: Callback<()>,
) -> impl IntoView {
    let go_back = move || can_go_back.get_untracked().then_some(on_go_back);
    view! {
        <Show when=move || loader.has_failed()>
            <Dialog class="question" label=t!(club::load_failed_title) on_dismiss=go_back()>
                <h2>{t!(club::load_failed_title)}</h2>
                <p class="dialog-text" role="alert">{t!(club::load_failed)}</p>
                <Retry loader on_go_back=go_back() />
            </Dialog>
        </Show>
    }
}

#[component]
fn Retry(loader: Loader, #[prop(optional_no_strip)] on_go_back: Option<Callback<()>>) -> impl IntoView {
    view! {
        <div class="dialog-buttons">
            {on_go_back.map(|on_press| view! { <Button label=t!(club::go_back) on_press /> })}
            <Button label=t!(club::reload) on_press=page::reload />
            <Button label=t!(club::try_again) class="primary" on_press=move || loader.try_again() />
        </div>
    }
}

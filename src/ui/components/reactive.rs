//! Three additions to Leptos that a page needs if it is to stay open for thousands of hands.

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use leptos::reactive::graph::Source;
use leptos::tachys::reactive_graph::OwnedView;
use wasm_bindgen::JsCast;

/// Wraps a part that comes and goes, and that has lists or conditions of its own.
///
/// When Leptos removes a part, it disposes of its signals at once, but drops its nested effects a moment
/// later. One that was already due would read a disposed signal, and panic. A scope pauses them first.
#[component]
pub fn Scope(children: Children) -> impl IntoView {
    // Owners are cleaned up in the order in which they were made.
    let (first, content) = (Owner::new(), Owner::new());
    let to_pause = content.clone();
    first.with(|| on_cleanup(move || to_pause.pause()));
    on_cleanup(move || drop(first));
    OwnedView::new_with_owner(content.with(children), content)
}

pub trait Publish<T> {
    /// Sets a signal that short-lived parts, such as cards and buttons, read.
    ///
    /// A signal remembers every effect that has read it, removed ones too. This makes it forget them all,
    /// which is safe because the live ones have just been woken, and will read it again.
    fn publish(&self, value: T);
}

impl<T: Send + Sync + 'static> Publish<T> for RwSignal<T> {
    fn publish(&self, value: T) {
        self.set(value);
        self.clear_subscribers();
    }
}

/// Listens on the window for as long as the calling component is in the page.
pub fn on_window<E: EventDescriptor<EventType: JsCast> + 'static>(
    event: E,
    handler: impl Fn(E::EventType) + 'static,
) {
    // An event can fire in the middle of an effect, which must not come to depend on what the handler reads.
    let listener = window_event_listener(event, move |event| untrack(|| handler(event)));
    on_cleanup(move || listener.remove());
}

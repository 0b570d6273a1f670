//! Toasts: the table's own, and notices from the club.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::announcements::LineList;
use super::{Announcements, RichText};
use crate::text::Line;

const NOTICE_MILLIS: u32 = 6000;

/// Notices that are waiting to be read. They outlast any one table, and the first is on show.
#[derive(Clone, Copy)]
pub struct Notices(RwSignal<Vec<String>>);

impl Notices {
    /// Starts to show each notice in turn.
    pub fn start() -> Notices {
        let notices = Notices(RwSignal::default());
        let on_show = Memo::new(move |_| notices.on_show());
        // An effect holds on to what it returns, and a timer that is dropped is cancelled.
        Effect::new(move |_| {
            on_show
                .read()
                .is_some()
                .then(|| Timeout::new(NOTICE_MILLIS, move || drop(notices.0.write().remove(0))))
        });
        notices
    }

    pub fn add(self, notice: String) {
        if !self.0.read_untracked().contains(&notice) {
            self.0.write().push(notice);
        }
    }

    /// Shows a notice at once, because it would be out of date if it waited its turn.
    pub fn add_first(self, notice: String) {
        self.withdraw(&notice);
        self.0.write().insert(0, notice);
    }

    /// Takes back a notice that has stopped being true.
    pub fn withdraw(self, notice: &str) {
        if self.0.read_untracked().iter().any(|waiting| waiting == notice) {
            self.0.write().retain(|waiting| waiting != notice);
        }
    }

    fn on_show(self) -> Option<String> {
        self.0.read().first().cloned()
    }
}

/// The strip that is kept free for toasts. A notice from the club goes ahead of the table's toast.
#[component]
pub fn ToastStrip(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (notices, announcements) = (expect_context::<Notices>(), expect_context::<Announcements>());
    let draw =
        |Line { text, .. }| view! { <p class="toast" aria-hidden="true"><RichText text /></p> }.into_any();
    view! {
        <div class="toast-strip" role="status">
            <For each=move || notices.on_show() key=String::clone let:notice>
                <p class="toast notice">{notice}</p>
            </For>
            <Show when=move || notices.on_show().is_none()>
                <LineList lines=announcements.toast draw />
            </Show>
            {children.map(|children| children())}
        </div>
    }
}

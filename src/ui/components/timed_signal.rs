use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// A signal that empties itself after a while. A timer ends it, and not an animation, so that it also
/// goes away when motion is switched off.
pub struct TimedSignal<T> {
    value: RwSignal<Option<T>>,
    /// Dropping the timer cancels it.
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl<T> Clone for TimedSignal<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for TimedSignal<T> {}

impl<T: Send + Sync + 'static> Default for TimedSignal<T> {
    fn default() -> Self {
        TimedSignal { value: RwSignal::new(None), timer: StoredValue::new_local(None) }
    }
}

impl<T: Clone + Send + Sync + 'static> TimedSignal<T> {
    pub fn get(self) -> Option<T> {
        self.value.get()
    }

    pub fn show(self, value: T, millis: u32) {
        self.value.set(Some(value));
        self.timer.set_value(Some(Timeout::new(millis, move || self.value.set(None))));
    }

    /// Empties it now, and says whether it held anything.
    pub fn clear(self) -> bool {
        let was_shown = self.value.read_untracked().is_some();
        if was_shown {
            self.value.set(None);
        }
        was_shown
    }
}

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::engine::Chips;
use crate::ui::settings::Settings;

const TICK_MILLIS: u32 = 45;

/// Follows an amount, and counts up to it whenever it grows, as its chips slide over.
pub fn counting_up(amount: impl Fn() -> Chips + Send + Sync + 'static) -> Signal<Chips> {
    let (settings, target) = (expect_context::<Settings>(), Memo::new(move |_| amount()));
    let reached = RwSignal::new(target.get_untracked());
    // An effect holds on to what it returns, and a timer that is dropped is cancelled.
    Effect::new(move |_| {
        let (from, to) = (reached.get(), target.get());
        if from > to || (from < to && untrack(|| settings.is_still())) {
            reached.set(to);
            return None;
        }
        // Each tick covers a third of what is left, so the count slows as it arrives.
        let tick = move || {
            reached.try_set(from + Chips((to.0 - from.0).div_ceil(3)));
        };
        (from < to).then(|| Timeout::new(untrack(|| settings.speed().scale(TICK_MILLIS)), tick))
    });
    reached.into()
}

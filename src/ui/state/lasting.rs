//! State that lasts as long as the page, but whose code loads later, so that `App` cannot provide it.

use leptos::prelude::*;

/// The owner of the whole page.
#[derive(Clone)]
pub struct Lasting(pub Owner);

/// The page's one value of this type. The first caller makes it, and any effects that it starts go on for good.
pub fn use_lasting<T: Clone + Send + Sync + 'static>(make: impl FnOnce() -> T) -> T {
    use_context().unwrap_or_else(|| {
        expect_context::<Lasting>().0.with(|| {
            let value = untrack(make);
            provide_context(value.clone());
            value
        })
    })
}

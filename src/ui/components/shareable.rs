use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, Copyable};
use crate::platform::share::{can_share, share};

/// Text to copy or, where the device has a share sheet, to hand to that.
#[component]
pub fn Shareable(label: String, text: String) -> impl IntoView {
    let button = can_share(&text).then(|| {
        let text = text.clone();
        view! { <Button label=t!(night::share) on_press=move || spawn_local(share(text.clone())) /> }
    });
    view! { <div class="shareable"><Copyable label text /> {button}</div> }
}

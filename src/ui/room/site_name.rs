//! A site's own name, for the tables whose felt has no room for it.

use leptos::prelude::*;

use crate::platform::site;

#[component]
pub fn SiteName() -> impl IntoView {
    site::club_name().map(|name| view! { <span class="site-name" translate="no">{name}</span> })
}

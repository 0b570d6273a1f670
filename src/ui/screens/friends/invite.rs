//! The links that bring a friend to the table, and a seat to another device.

use leptos::prelude::*;

use super::state::use_friends;
use crate::platform::page;
use crate::records::{Address, FriendsRoute};
use crate::table::friends::TableCode;
use crate::ui::components::{Copyable, QrCode, Shareable};

/// The address of a table, with none of this page's own options.
pub fn link_to(code: TableCode, token: Option<String>) -> String {
    let address = Address::default().to_friends(FriendsRoute::Table { code, token });
    page::address_with(&address.to_fragment()).unwrap_or_default()
}

#[component]
pub fn Invite() -> impl IntoView {
    let code = use_friends().link.code.get_value();
    let link = link_to(code.clone(), None);
    let is_local = ["//localhost", "//127.0.0.1", "//[::1]"].iter().any(|host| link.contains(host));
    view! {
        <section class="invite" data-invite=link.clone()>
            <h2>{t!(friends::invite)}</h2>
            <Shareable label=t!(friends::invite_link) text=link.clone() />
            <div class="code-and-picture">
                <QrCode label=t!(friends::qr_code) text=link.clone() />
                <p>{t!(friends::table_code)} <strong translate="no">{code.grouped()}</strong></p>
            </div>
            {is_local.then(|| view! { <p class="aside">{t!(friends::only_this_computer)}</p> })}
        </section>
    }
}

#[component]
pub fn MoveSeat() -> impl IntoView {
    let (link, is_open) = (use_friends().link, RwSignal::new(false));
    // The link is not in the page until it is asked for, so that it is not on show by accident.
    let content = move || {
        let text = link_to(link.code.get_value(), Some(link.token.get().filter(|_| is_open.get())?));
        Some(view! {
            <div class="code-and-picture">
                <QrCode label=t!(friends::qr_code) text=text.clone() />
                <p>{t!(friends::move_seat_explained)}</p>
            </div>
            <Copyable label=t!(friends::seat_link) text />
        })
    };
    view! {
        <details class="move-seat" on:toggle=move |_| is_open.set(!is_open.get())>
            <summary tabindex="0">{t!(friends::move_seat)}</summary>
            {content}
        </details>
    }
}

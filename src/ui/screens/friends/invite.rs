//! The links that bring a friend to the table, and a seat to another device.

use leptos::prelude::*;

use super::state::use_friends;
use crate::platform::{host, page, socket};
use crate::records::{Address, FriendsRoute};
use crate::table::friends::TableCode;
use crate::ui::components::{Copyable, QrCode, Shareable};
use crate::ui::session::Link;

/// The address of a table, with none of this page's own options. A frame's own address may lead nowhere by
/// itself, so it gives the server's.
pub fn link_to(link: Link, token: Option<String>) -> String {
    let table = FriendsRoute::Table { code: link.code.get_value(), token };
    let public = link.public_origin.get().map(|origin| origin + "/");
    let own = page::address_with("").filter(|_| !host::is_framed());
    public.or(own).or_else(socket::server_address).unwrap_or_default()
        + &Address::default().to_friends(table).to_fragment()
}

#[component]
pub fn Invite() -> impl IntoView {
    let link = use_friends().link;
    // A tunnel has another address each time that the server starts.
    let address = Memo::new(move |_| link_to(link, None));
    move || view! { <Invitation code=link.code.get_value() link=address.get() /> }
}

#[component]
fn Invitation(code: TableCode, link: String) -> impl IntoView {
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
        let text = link_to(link, Some(link.token.get().filter(|_| is_open.get())?));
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

//! What a table for friends adds to a game's room: three buttons in its header, and their sheets.

use leptos::prelude::*;

use super::bank::{BuySheet, LedgerButton, LedgerSheet};
use super::chat::{Chat, KEEPS_CHAT_OPEN};
use super::claims::Claims;
use super::invite::{Invite, link_to};
use super::join::{Problem, SitForm};
use super::log::TableLog;
use super::own_options::{OwnOptions, PlayOptions};
use super::people::People;
use super::rules::Rules;
use super::state::{Friends, use_friends};
use crate::platform::{focus, page};
use crate::table::friends::Request;
use crate::ui::components::{Button, Icon, IconShape, Sheet, Switch, say};
use crate::ui::settings::Settings;

/// Which sheets are open. That outlasts a change of seat, which draws the room afresh.
#[derive(Clone, Copy, Default)]
pub struct OpenSheets {
    pub chat: RwSignal<bool>,
    pub table: RwSignal<bool>,
    pub ledger: RwSignal<bool>,
    pub buy: RwSignal<bool>,
    pub setup: RwSignal<bool>,
    /// Whether a watcher has put away the offer of a seat.
    pub only_watches: RwSignal<bool>,
}

impl OpenSheets {
    pub fn close_for_next_stage(self) {
        [self.chat, self.table, self.ledger, self.buy, self.setup]
            .into_iter()
            .for_each(|sheet| sheet.set(false));
    }

    /// Asks for chips, or first asks how many if there is a choice.
    pub fn buy_chips(self, friends: Friends) {
        match friends.own().and_then(|own| own.may_buy) {
            Some([least, most]) if least < most => {
                friends.denial.set(None);
                self.table.set(false);
                self.buy.set(true);
            }
            _ => friends.ask(Request::BuyChips(None)),
        }
    }
}

#[component]
pub fn Controls() -> impl IntoView {
    let (friends, sheets) = (use_friends(), expect_context::<OpenSheets>());
    let invitation = move || link_to(friends.link, None);
    let open_chat = move |_| match page::find(".docked-chat input").filter(|field| field.client_width() > 0) {
        Some(field) => focus::give(&field),
        None => {
            friends.unread.set(0);
            sheets.chat.set(true);
        }
    };
    let open_table = move |_| {
        friends.denial.set(None);
        sheets.table.set(true);
    };
    view! {
        <button
            type="button"
            class="icon-button chat-button"
            class:unread=move || { friends.unread.get() > 0 }
            title=t!(friends::chat)
            aria-label=move || t!(friends::unread, lines = friends.unread.get())
            aria-keyshortcuts="G"
            on:click=open_chat
        >
            <Icon shape=IconShape::Chat />
            <span>{t!(friends::chat)}</span>
        </button>
        <LedgerButton />
        <button
            type="button"
            class="button table-button"
            aria-keyshortcuts="N"
            data-invite=move || (!sheets.table.get()).then(invitation)
            on:click=open_table
        >
            {t!(club::table)}
        </button>
    }
}

#[component]
pub fn TableSheets() -> impl IntoView {
    let (friends, sheets, settings) =
        (use_friends(), expect_context::<OpenSheets>(), expect_context::<Settings>());
    let (close_chat, only_watch) = (move || sheets.chat.set(false), move || sheets.only_watches.set(true));
    let dock_chat = move || {
        settings.toggle(KEEPS_CHAT_OPEN);
        close_chat();
    };
    let offers_seat = Memo::new(move |_| {
        let lobby = friends.lobby.read();
        let may_claim = !lobby.claimable.is_empty() && lobby.own().is_none();
        let is_allowed = lobby.claim.as_ref().is_some_and(|claim| claim.is_allowed);
        (friends.may_sit() || may_claim) && !is_allowed && !sheets.only_watches.get()
    });
    let is_new = move || friends.may_sit() && friends.lobby.read().claim.is_none();
    let watch_button = move || view! { <Button label=t!(friends::just_watch) on_press=only_watch /> };
    let no_seat = move || {
        let why =
            move || friends.lobby.with(|lobby| lobby.no_seat.filter(|_| lobby.claim.is_none()).map(say));
        view! { <p class="dialog-text">{why}</p> <Problem /> <div class="dialog-buttons">{watch_button()}</div> }
    };
    view! {
        <Sheet title=t!(friends::chat) open=sheets.chat on_close=close_chat>
            <Chat on_emote=close_chat />
            <div class="dock-switch">
                <Switch label=t!(friends::keep_chat_open) checked=Signal::derive(move || settings.is_on(KEEPS_CHAT_OPEN)) on_toggle=dock_chat />
            </div>
        </Sheet>
        <Sheet title=t!(club::table) open=sheets.table on_close=move || sheets.table.set(false)>
            <div class="table-sheet">
                <p class="table-name">{move || say(friends.table_name())}</p>
                <PlayOptions />
                <Problem />
                <People />
                <Invite />
                <Rules />
                <TableLog />
                <OwnOptions />
            </div>
        </Sheet>
        <LedgerSheet />
        <BuySheet />
        <Sheet title=t!(friends::take_a_seat) open=offers_seat on_close=only_watch>
            <Claims />
            <Show when=is_new fallback=no_seat><SitForm>{watch_button()}</SitForm></Show>
            <Rules />
        </Sheet>
    }
}

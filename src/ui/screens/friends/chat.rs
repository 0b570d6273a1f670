//! The chat, with its ready-made remarks.

use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;

use super::log::Ears;
use super::outgoing::Outgoing;
use super::state::use_friends;
use super::table_menu::OpenSheets;
use crate::platform::focus;
use crate::table::friends::{Emote, Happening, LogEntry, Request, Said};
use crate::ui::components::{Button, IconButton, IconShape, Scope, Switch, say, use_text};
use crate::ui::settings::{Preference, Settings};

/// Whether a wide screen keeps the chat open beside the felt.
pub const KEEPS_CHAT_OPEN: Preference = Preference::new("setting:keep-chat-open", false);

#[component]
pub fn DockedChat() -> impl IntoView {
    let (settings, sheets) = (expect_context::<Settings>(), expect_context::<OpenSheets>());
    view! {
        <Show when=move || settings.is_on(KEEPS_CHAT_OPEN) && !sheets.chat.get()>
            <section class="panel docked-chat">
                <h2>
                    {t!(friends::chat)}
                    <IconButton label=t!(friends::put_chat_away) shape=IconShape::Close on_press=move || settings.toggle(KEEPS_CHAT_OPEN) />
                </h2>
                <Scope><Chat /></Scope>
            </section>
        </Show>
    }
}

#[component]
pub fn Chat(
    /// What to do once the viewer has sent a ready-made remark. After a typed line they may well type another.
    #[prop(optional, into)]
    on_emote: Option<Callback<()>>,
) -> impl IntoView {
    let (friends, settings, text) = (use_friends(), expect_context::<Settings>(), use_text());
    let Outgoing { draft, problem, .. } = friends.outgoing;
    let speak = move |said: Said| {
        friends.outgoing.note_sent(said.clone());
        if friends.is_connected() {
            friends.ask(Request::Say(said));
        } else {
            friends.outgoing.refuse_all(&text.say(msg!(friends::not_sent)));
        }
    };
    let field = NodeRef::<html::Input>::new();
    let send = move |submit: SubmitEvent| {
        submit.prevent_default();
        // After a click on Send, the next line's Enter would otherwise press a button.
        field.get().iter().for_each(|field| focus::give(field));
        let words = std::mem::take(&mut *draft.write());
        if !words.trim().is_empty() {
            speak(Said::Text(words));
        }
    };
    let send_emote = move |emote| {
        speak(Said::Emote(emote));
        on_emote.filter(|_| friends.is_connected()).into_iter().for_each(|done| done.run(()));
    };
    let emote = move |emote| view! { <Button label=say(emote) on_press=move || send_emote(emote) /> };
    let ears = Ears::new(friends);
    let said = |entry: &LogEntry| matches!(entry.what, Happening::Said(..));
    let lines = Memo::new(move |_| ears.entries().into_iter().filter(said).collect::<Vec<_>>());
    let line = move |entry: LogEntry| {
        let Happening::Said(from, said) = entry.what else { return None };
        Some(view! { <li><b><bdi>{from.name}</bdi></b>" "<bdi>{text.say(&said)}</bdi></li> })
    };
    // A docked chat is hidden on a narrow screen, where its lines have not been read.
    let list = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if friends.unread.get() > 0 && list.get().is_some_and(|list| list.offset_width() > 0) {
            friends.unread.set(0);
        }
    });
    view! {
        <div class="chat">
            // The list is laid out from the bottom, and so stays scrolled to its newest line.
            <div node_ref=list class="chat-lines" role="log" tabindex="0" aria-label=t!(friends::chat)>
                <ol><For each=move || lines.get() key=|line| (line.at, line.number) children=line /></ol>
                <p class="aside" hidden=move || !lines.read().is_empty()>{t!(friends::nothing_said)}</p>
            </div>
            <div class="emotes" hidden=move || !friends.lobby.read().may_chat>{Emote::ALL.map(emote)}</div>
            <form class="one-line" hidden=move || !friends.lobby.read().may_chat on:submit=send>
                <input node_ref=field type="text" aria-label=t!(friends::message) placeholder=t!(friends::message) autocomplete="off" maxlength=Said::LONGEST.to_string() data-keeps-typing="" data-first-focus="" bind:value=draft />
                <button type="submit" class="button">{t!(friends::send)}</button>
            </form>
            <p class="problem" role="alert" hidden=move || problem.read().is_none()>{problem}</p>
            <Switch
                label=t!(friends::mute_chat)
                checked=Signal::derive(move || settings.is_on(Preference::MUTE_CHAT))
                on_toggle=move || settings.toggle(Preference::MUTE_CHAT)
            />
        </div>
    }
}

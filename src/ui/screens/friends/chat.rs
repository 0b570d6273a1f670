//! The chat, with its ready-made remarks.

use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;

use super::outgoing::Outgoing;
use super::state::{ChatLine, use_friends};
use crate::platform::focus;
use crate::table::friends::{Emote, Request, Said};
use crate::text::Text;
use crate::ui::components::{Button, Switch, say, use_text};
use crate::ui::settings::{Preference, Settings};

pub fn words_of(text: Text, said: &Said) -> String {
    match said {
        Said::Text(words) => words.clone(),
        Said::Emote(emote) => text.say(*emote),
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
    let line = move |ChatLine { from, said, .. }| view! { <li><b><bdi>{from.name}</bdi></b>" "<bdi>{words_of(text, &said)}</bdi></li> };
    view! {
        <div class="chat">
            // The list is laid out from the bottom, and so stays scrolled to its newest line.
            <div class="chat-lines" role="log" tabindex="0" aria-label=t!(friends::chat)>
                <ol><For each=move || friends.chat.get() key=|line| line.number children=line /></ol>
                <p class="aside" hidden=move || !friends.chat.read().is_empty()>{t!(friends::nothing_said)}</p>
            </div>
            <div class="emotes" hidden=move || friends.own().is_none()>{Emote::ALL.map(emote)}</div>
            <form class="one-line" hidden=move || friends.own().is_none() on:submit=send>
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

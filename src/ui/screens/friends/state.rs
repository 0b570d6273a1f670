//! What the page knows of a table for friends, apart from its cards.

use leptos::prelude::*;

use super::outgoing::Outgoing;
use crate::engine::Seat;
use crate::platform::clock;
use crate::table::friends::{Clock, Denial, LobbyState, MemberView, Request, Said, Terms};
use crate::table::{Person, PersonId, Timestamp};
use crate::text::Phrase;
use crate::ui::session::{Link, LinkState};

const CHAT_LINES: usize = 60;

#[derive(Clone, PartialEq)]
pub struct ChatLine {
    pub number: usize,
    pub from: Person,
    pub said: Said,
}

#[derive(Clone, Copy)]
pub struct Friends {
    pub link: Link,
    pub lobby: RwSignal<LobbyState>,
    pub terms: RwSignal<Terms>,
    /// The game's settings, in words.
    pub rules: RwSignal<Vec<String>>,
    /// The seats whose clock is running, and when it runs out by this device's time.
    pub clock: RwSignal<Option<(Vec<Seat>, Timestamp)>>,
    /// Why the last request was turned down.
    pub denial: RwSignal<Option<Denial>>,
    pub chat: RwSignal<Vec<ChatLine>>,
    pub outgoing: Outgoing,
    pub muted: RwSignal<Vec<PersonId>>,
    /// Whether the viewer has asked to leave, and the table has yet to say that they have.
    pub is_leaving: RwSignal<bool>,
}

pub fn use_friends() -> Friends {
    expect_context()
}

impl Friends {
    pub fn new(link: Link) -> Friends {
        Friends {
            link,
            lobby: RwSignal::default(),
            terms: RwSignal::default(),
            rules: RwSignal::default(),
            clock: RwSignal::default(),
            denial: RwSignal::default(),
            chat: RwSignal::default(),
            outgoing: Outgoing::default(),
            muted: RwSignal::default(),
            is_leaving: RwSignal::new(false),
        }
    }

    pub fn ask(self, request: Request<()>) {
        self.denial.set(None);
        self.link.send(&request);
    }

    pub fn is_connected(self) -> bool {
        self.link.state.get() == LinkState::Open
    }

    pub fn is_host(self) -> bool {
        self.lobby.read().is_host()
    }

    /// The viewer, if they have a seat or are waiting for one.
    pub fn own(self) -> Option<MemberView> {
        self.lobby.read().own().cloned()
    }

    pub fn may_sit(self) -> bool {
        self.own().is_none() && self.lobby.read().no_seat.is_none()
    }

    pub fn host_name(self) -> String {
        let lobby = self.lobby.read();
        let host = lobby.members.iter().find(|member| member.person.id == lobby.host);
        host.and_then(|host| host.person.name.clone()).unwrap_or_default()
    }

    pub fn set_clock(self, clock: Option<Clock>) {
        self.clock.set(
            clock.map(|clock| (clock.seats, Timestamp(clock::now().0.saturating_add(clock.millis_left)))),
        );
    }

    /// Adds a line to the chat, and returns false if its speaker is muted.
    pub fn hear(self, from: Person, said: Said, is_all_muted: bool) -> bool {
        let is_own = self.lobby.read().you == Some(from.id);
        if is_own {
            self.outgoing.confirm();
        }
        let is_heard = is_own || !(is_all_muted || self.muted.read().contains(&from.id));
        if is_heard {
            let mut chat = self.chat.write();
            let number = chat.last().map_or(1, |last| last.number + 1);
            chat.push(ChatLine { number, from, said });
            chat.retain(|line| line.number + CHAT_LINES > number);
        }
        is_heard
    }

    /// What is wrong with the connection, if anything.
    pub fn trouble<T>(self, word: impl Fn(Phrase) -> T) -> Option<T> {
        match &*self.link.state.read() {
            LinkState::Open => None,
            LinkState::Connecting => Some(word(msg!(friends::connecting))),
            LinkState::Broken(None) => Some(word(msg!(friends::reconnecting))),
            LinkState::Broken(Some(reason)) | LinkState::Closed(reason) => Some(word(Phrase::from(reason))),
        }
    }
}

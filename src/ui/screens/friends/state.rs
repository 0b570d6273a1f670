//! What the page knows of a table for friends, apart from its cards.

use leptos::prelude::*;

use super::outgoing::Outgoing;
use crate::engine::Seat;
use crate::platform::clock;
use crate::table::friends::{Clock, Company, Denial, MemberView, Request, Said, Terms};
use crate::table::{Person, PersonId, Timestamp};
use crate::text::friends::FriendsText;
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
    pub company: RwSignal<Company>,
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
            company: RwSignal::default(),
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
        self.company.read().is_host()
    }

    /// The viewer, if they have a seat or are waiting for one.
    pub fn own(self) -> Option<MemberView> {
        self.company.read().own().cloned()
    }

    pub fn may_sit(self) -> bool {
        self.own().is_none() && self.company.read().no_seat.is_none()
    }

    pub fn host_name(self) -> String {
        let company = self.company.read();
        let host = company.members.iter().find(|member| member.person.id == company.host);
        host.and_then(|host| host.person.name.clone()).unwrap_or_default()
    }

    pub fn set_clock(self, clock: Option<Clock>) {
        self.clock.set(
            clock.map(|clock| (clock.seats, Timestamp(clock::now().0.saturating_add(clock.millis_left)))),
        );
    }

    /// Adds a line to the chat, and returns false if its speaker is muted.
    pub fn hear(self, from: Person, said: Said, is_all_muted: bool) -> bool {
        let is_own = self.company.read().you == Some(from.id);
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
    pub fn trouble<T>(self, word: impl Fn(FriendsText) -> T) -> Option<T> {
        match &*self.link.state.read() {
            LinkState::Open => None,
            LinkState::Connecting => Some(word(FriendsText::Connecting)),
            LinkState::Broken(None) => Some(word(FriendsText::Reconnecting)),
            LinkState::Broken(Some(reason)) | LinkState::Closed(reason) => {
                Some(word(FriendsText::Goodbye(reason)))
            }
        }
    }
}

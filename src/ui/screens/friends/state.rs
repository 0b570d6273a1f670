//! What the page knows of a table for friends, apart from its cards.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use serde_json::Value;

use super::outgoing::Outgoing;
use crate::engine::Seat;
use crate::platform::clock;
use crate::platform::socket::Obstacle;
use crate::table::friends::{
    Clock, Denial, LevelClock, LobbyState, LogEntry, MemberView, Request, Season, Terms, Tournament,
};
use crate::table::{GameId, PersonId, Timestamp};
use crate::text::{self, Phrase};
use crate::ui::components::Announcements;
use crate::ui::session::{Link, LinkState};

/// What the host has chosen, whatever the game.
#[derive(Clone)]
pub struct TableSetup {
    pub name: Option<String>,
    pub terms: Terms,
    pub tournament: Option<Tournament>,
    /// The game's settings, in words.
    pub rules: Vec<Phrase>,
    /// The whole `Setup`, for the form that changes it.
    pub value: Value,
}

#[derive(Clone, Copy)]
pub struct Friends {
    pub link: Link,
    /// The game that the lobby is of, once a lobby has come on this visit.
    pub game: RwSignal<Option<GameId>>,
    pub lobby: RwSignal<LobbyState>,
    pub setup: RwSignal<TableSetup>,
    /// Each clock is as the table last gave it, with this device's time then.
    pub clock: RwSignal<Option<(Clock, Timestamp)>>,
    pub level: RwSignal<Option<(LevelClock, Timestamp)>>,
    tick: Trigger,
    /// Why the last request was turned down.
    pub denial: RwSignal<Option<Denial>>,
    /// The table's log with its chat, oldest first.
    pub log: RwSignal<Vec<LogEntry>>,
    pub unread: RwSignal<usize>,
    pub season: RwSignal<Option<Season>>,
    pub outgoing: Outgoing,
    pub muted: RwSignal<Vec<PersonId>>,
    /// Whether the viewer has asked to leave, and the table has yet to say that they have.
    pub is_leaving: RwSignal<bool>,
    /// Whether a link to a seat has been opened, and the table has yet to say what came of it.
    pub has_tried_seat_link: StoredValue<bool>,
    /// A count that changes when the room must be drawn afresh.
    pub room: RwSignal<u32>,
    /// A trigger for whenever the table has sent its hand or its log afresh.
    pub caught_up: Trigger,
    /// What the room on show tells its news through.
    pub announcements: StoredValue<Option<Announcements>>,
}

pub fn use_friends() -> Friends {
    expect_context()
}

impl Friends {
    pub fn new(link: Link) -> Friends {
        let terms = Terms::usual(GameId::default());
        let friends = Friends {
            link,
            game: RwSignal::default(),
            lobby: RwSignal::default(),
            setup: RwSignal::new(TableSetup {
                name: None,
                terms,
                tournament: None,
                rules: Vec::new(),
                value: Value::Null,
            }),
            clock: RwSignal::default(),
            level: RwSignal::default(),
            tick: Trigger::new(),
            denial: RwSignal::default(),
            log: RwSignal::default(),
            unread: RwSignal::default(),
            season: RwSignal::default(),
            outgoing: Outgoing::default(),
            muted: RwSignal::default(),
            is_leaving: RwSignal::default(),
            has_tried_seat_link: StoredValue::default(),
            room: RwSignal::default(),
            caught_up: Trigger::new(),
            announcements: StoredValue::default(),
        };
        let is_timed = Memo::new(move |_| friends.clock.read().is_some() || friends.level.read().is_some());
        // An effect holds on to what it returns, and a timer that is dropped is cancelled.
        Effect::new(move |_| is_timed.get().then(|| Interval::new(250, move || friends.tick.notify())));
        friends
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

    pub fn terms(self) -> Terms {
        self.setup.read().terms
    }

    pub fn table_name(self) -> Phrase {
        text::friends::table_name(self.setup.read().name.as_deref(), &self.lobby.read().founder)
    }

    /// The viewer, if they have a seat or are waiting for one.
    pub fn own(self) -> Option<MemberView> {
        self.lobby.read().own().cloned()
    }

    pub fn member_at(self, seat: Seat) -> Option<MemberView> {
        self.lobby.read().members.iter().find(|member| member.seat == Some(seat)).cloned()
    }

    pub fn may_sit(self) -> bool {
        self.own().is_none() && self.lobby.read().no_seat.is_none()
    }

    pub fn host_name(self) -> String {
        let lobby = self.lobby.read();
        let host = lobby.members.iter().find(|member| member.person.id == lobby.host);
        host.and_then(|host| host.person.name.clone()).unwrap_or_default()
    }

    /// The seats that the table is waiting for.
    pub fn seats_asked(self) -> Vec<Seat> {
        self.clock.read().iter().flat_map(|(clock, _)| &clock.seats).map(|&(seat, _)| seat).collect()
    }

    pub fn is_own_turn(self) -> bool {
        self.is_connected()
            && self.own().and_then(|own| own.seat).is_some_and(|seat| self.seats_asked().contains(&seat))
    }

    /// The milliseconds since this time. Whatever reads them is run again a few times a second.
    pub fn millis_since(self, at: Timestamp) -> u64 {
        self.tick.track();
        clock::now().0.saturating_sub(at.0)
    }

    /// The milliseconds that the turn has lasted. It starts only once the last move has been shown.
    pub fn turn_millis(self) -> Option<u64> {
        self.clock
            .read()
            .as_ref()
            .map(|(clock, at)| self.millis_since(*at).saturating_add_signed(clock.millis_gone))
    }

    pub fn is_on_a_break(self) -> bool {
        let is_break = |(level, _): (LevelClock, _)| {
            Some(self.setup.read().tournament.as_ref()?.period(level.period).stakes.is_none())
        };
        self.level.get().and_then(is_break) == Some(true)
    }

    /// What is wrong with the connection, if anything.
    pub fn trouble<T>(self, word: impl Fn(Phrase) -> T) -> Option<T> {
        match &*self.link.state.read() {
            LinkState::Open => None,
            LinkState::Connecting => Some(word(msg!(friends::connecting))),
            LinkState::Broken(None) => {
                Some(word(self.link.obstacle.get().map_or(msg!(friends::reconnecting), why_no_socket)))
            }
            LinkState::Broken(Some(reason)) | LinkState::Closed(reason) => Some(word(Phrase::from(reason))),
        }
    }
}

pub fn why_no_socket(obstacle: Obstacle) -> Phrase {
    match obstacle {
        Obstacle::SocketsBlocked => msg!(friends::sockets_blocked),
        Obstacle::OriginRefused => msg!(friends::origin_refused),
    }
}

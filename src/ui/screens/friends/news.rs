//! What the page does with the news of a table that is no part of its play.

use leptos::prelude::*;
use serde_json::json;

use super::log::{Ears, line_of};
use super::state::{Friends, TableSetup};
use crate::platform::clock;
use crate::table::friends::{Denial, Happening, LobbyState, LogEntry, News, Said, Stage};
use crate::table::{GameId, PersonId};
use crate::text::{GameText, Text};
use crate::ui::components::{Notices, use_text};

/// A bubble has room for this many characters, in two lines. The chat has the rest.
const BUBBLE_LENGTH: usize = 56;
/// The page remembers this many lines of the log and the chat.
const LOG_LENGTH: usize = 300;

#[derive(Clone, Copy)]
pub struct Receiver {
    friends: Friends,
    text: Text<'static>,
    notices: Notices,
    ears: Ears,
    /// The latest notice of new blinds.
    blinds: StoredValue<String>,
}

impl Receiver {
    pub fn new(friends: Friends) -> Receiver {
        Receiver {
            friends,
            text: use_text(),
            notices: expect_context(),
            ears: Ears::new(friends),
            blinds: StoredValue::default(),
        }
    }

    pub fn receive<G: GameText>(self, news: News<G>) {
        let friends = self.friends;
        match news {
            News::Setup(setup) => {
                let (value, rules) = (json!(setup), G::describe(&setup.settings, setup.terms.bank));
                friends.setup.set(TableSetup {
                    name: setup.name,
                    terms: setup.terms,
                    tournament: setup.tournament,
                    rules,
                    value,
                });
            }
            News::LobbyState(lobby) => self.take_lobby(lobby, G::ID),
            News::Clock(turn) => friends.clock.set(turn.map(|turn| (turn, clock::now()))),
            News::Level(level) => friends.level.set(Some((level, clock::now()))),
            News::Log { entries, is_fresh } => self.take_entries(entries, is_fresh),
            News::Season(season) => friends.season.set(Some(season)),
            News::Denied(denial) => self.take_denial(denial),
            News::Update(_) | News::Missed(_) | News::Goodbye(_) => {}
        }
    }

    fn take_lobby(self, lobby: LobbyState, game: GameId) {
        let Receiver { friends, text, notices, .. } = self;
        if lobby.is_last_hand && !friends.lobby.read().is_last_hand {
            notices.add(text.say(msg!(friends::last_hand)));
        } else if !lobby.is_last_hand {
            notices.withdraw(&text.say(msg!(friends::last_hand)));
        }
        let has_grown = lobby.members.len() > friends.lobby.read().members.len();
        if has_grown && friends.denial.get() == Some(Denial::TooFewPlayers) {
            friends.denial.set(None);
        }
        if std::mem::take(&mut *friends.has_tried_seat_link.write_value()) && lobby.you.is_none() {
            notices.add(text.say(msg!(friends::seat_link_spent)));
        }
        if lobby.stage != Stage::Playing {
            friends.level.set(None);
        }
        friends.lobby.set(lobby);
        friends.game.set(Some(game));
    }

    fn take_denial(self, denial: Denial) {
        let words = self.text.say(denial);
        self.friends.denial.set(Some(denial));
        self.friends.outgoing.refuse(words.clone());
        if let Some(announcements) = self.friends.announcements.get_value() {
            announcements.speak(words.clone());
            self.notices.add(words);
        }
    }

    fn take_entries(self, mut entries: Vec<LogEntry>, is_fresh: bool) {
        let friends = self.friends;
        entries.retain(|entry| !friends.log.read().contains(entry));
        friends.log.update(|log| {
            log.extend(entries.iter().cloned());
            log.sort_by_key(|entry| entry.at);
            log.drain(..log.len().saturating_sub(LOG_LENGTH));
        });
        if is_fresh {
            entries.iter().for_each(|entry| self.announce(&entry.what));
        } else {
            friends.caught_up.notify();
        }
    }

    fn announce(self, what: &Happening) {
        let Receiver { friends, text, notices, .. } = self;
        let (line, felt) = (line_of(text, what), friends.announcements.get_value());
        let is_own = |name: &String| friends.own().is_some_and(|own| own.person.name.as_ref() == Some(name));
        match what {
            Happening::Said(from, said) => return self.hear(from.id, said, line.text),
            Happening::NewHost(name) if is_own(name) => notices.add(text.say(msg!(friends::you_are_host))),
            // What changes the game for everyone must not be lost among the toasts of the play.
            Happening::NewHost(_) | Happening::SeatGiven { .. } | Happening::SeatKept(_) => {
                notices.add(line.text.clone())
            }
            // The lobby has brought this notice.
            Happening::LastHand => {}
            // A notice would follow the one who left into the front room.
            Happening::Left(_) if friends.is_leaving.get_untracked() => {}
            Happening::Left(_) | Happening::EntryClosed if felt.is_some() => notices.add(line.text.clone()),
            Happening::BlindsSet(_) | Happening::Level { .. } if felt.is_some() => {
                notices.withdraw(&std::mem::replace(&mut *self.blinds.write_value(), line.text.clone()));
                notices.add_first(line.text.clone())
            }
            Happening::RebuyAnswered { who, .. } | Happening::Corrected(who, _) if is_own(who) => {
                notices.add(line.text.clone())
            }
            _ => felt.into_iter().for_each(|felt| felt.toast(line.text.clone())),
        }
        if let Some(felt) = felt {
            felt.speak(line.text.clone());
            felt.log(line);
        }
    }

    fn hear(self, from: PersonId, said: &Said, line: String) {
        let friends = self.friends;
        if friends.lobby.read().you == Some(from) {
            friends.outgoing.confirm();
        } else if self.ears.hear(from) {
            *friends.unread.write() += 1;
        }
        if let Some(felt) = friends.announcements.get_value().filter(|_| self.ears.hear(from)) {
            let seat =
                friends.lobby.read().members.iter().find(|it| it.person.id == from).and_then(|it| it.seat);
            let words = self.text.say(said);
            let ellipsis = if words.chars().count() > BUBBLE_LENGTH { "…" } else { "" };
            felt.chat(seat, format!("{words:.BUBBLE_LENGTH$}").trim_end().to_owned() + ellipsis, line);
        }
    }
}

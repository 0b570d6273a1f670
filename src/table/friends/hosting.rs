//! Who the host is, and what only they may do.

use serde_json::Value;

use super::group::Group;
use super::state::Phase;
use super::{Denial, FriendsTable, Goodbye, Happening, Request, Setup};
use crate::table::{Command, GameId, Hosted, PersonId, Table, Timestamp};

/// How many milliseconds the host may be gone before the role passes on. It is longer before the game,
/// when they are likely to be in another app, sending the link.
pub(super) const HOST_AWAY: u64 = 15_000;
const HOST_AWAY_INVITING: u64 = 120_000;

impl Group {
    fn is_here(&self, id: PersonId) -> bool {
        self.players().any(|member| member.person.id == id && self.is_connected(member))
    }

    /// Gives the role back to the owner, or passes it on from a host who has no seat, and notes when one goes missing.
    pub(super) fn find_a_host(&mut self) {
        if self.is_here(self.owner) {
            self.make_host(self.owner);
        } else if self.players().all(|member| member.person.id != self.host) {
            self.pass_on_hosting();
        }
        let is_missed = !self.is_here(self.host) && self.players().any(|member| self.is_connected(member));
        self.host_missed_since = is_missed.then(|| self.host_missed_since.unwrap_or(self.now));
    }

    /// Makes a host of the connected player who came first, or else of any player.
    pub(super) fn pass_on_hosting(&mut self) {
        let heir = self.players().find(|member| self.is_connected(member)).or(self.players().next());
        self.make_host(heir.map_or(self.host, |member| member.person.id));
    }

    fn make_host(&mut self, id: PersonId) {
        if id != self.host {
            (self.host, self.host_missed_since) = (id, None);
            self.note(Happening::NewHost(self.name_of(id)));
        }
    }

    /// A host who only stands in for the owner hands on no more than that.
    fn hand_on_hosting(&mut self, id: PersonId) -> Result<(), Denial> {
        self.players().find(|member| member.person.id == id).ok_or(Denial::NotNow)?;
        if self.host == self.owner {
            self.owner = id;
        }
        self.make_host(id);
        Ok(())
    }
}

impl<G: Hosted> FriendsTable<G> {
    /// When the role passes on, if the host is missing.
    pub(super) fn new_host_due(&self) -> Option<Timestamp> {
        let wait = if matches!(self.phase, Phase::Gathering) { HOST_AWAY_INVITING } else { HOST_AWAY };
        self.group.host_missed_since.map(|since| Timestamp(since.0 + wait))
    }

    pub(super) fn carry_out_for_host(&mut self, request: Request<Command<G>>) -> Result<(), Denial> {
        match request {
            // A double tap asks for what has just been done.
            Request::Start if self.table().is_some() => {}
            Request::End | Request::CallOff if matches!(self.phase, Phase::Ended(_)) => {}
            Request::Lock(is_locked) if is_locked == self.group.is_locked => {}
            Request::AddSeat(seats) if seats <= self.opening.seats() => {}
            Request::Start => self.start()?,
            Request::SetUp(game, setup) => self.set_up(game, setup)?,
            Request::Lock(is_locked) => {
                self.group.is_locked = is_locked;
                self.group.note(Happening::Locked(is_locked));
            }
            Request::Remove(id) => self.remove(id)?,
            Request::MakeHost(id) => self.group.hand_on_hosting(id)?,
            Request::AddSeat(_) => self.add_seat()?,
            Request::SetBank(bank) => self.set_bank(bank)?,
            _ if self.table().is_none() => return Err(Denial::NotNow),
            Request::SetBlinds(stakes) => self.set_blinds(stakes)?,
            Request::AnswerRebuy(id, is_allowed) => self.answer_rebuy(id, is_allowed),
            Request::Correct(id, by) => self.correct(id, by)?,
            Request::EndBreak => self.end_break()?,
            Request::Pause(is_paused) if is_paused == self.is_paused => {}
            Request::Pause(is_paused) => {
                self.is_paused = is_paused;
                self.group.note(Happening::Paused(is_paused));
            }
            Request::End if self.table().is_some_and(Table::is_in_a_hand) => {
                if !std::mem::replace(&mut self.is_last_hand, true) {
                    self.group.note(Happening::LastHand);
                    // There is no next hand for any chips to come with.
                    self.group.members.iter_mut().for_each(|member| member.purchase = None);
                }
                self.is_paused = false;
            }
            Request::End => self.end(),
            Request::CallOff if self.may_call_off() => self.end(),
            Request::CallOff => return Err(Denial::TooLateToCallOff),
            _ => return Err(Denial::NotNow),
        }
        Ok(())
    }

    fn remove(&mut self, id: PersonId) -> Result<(), Denial> {
        let member = self.group.member(id).filter(|_| id != self.group.host).ok_or(Denial::NotNow)?;
        if member.has_a_place() {
            let name = member.name();
            self.group.dismiss(member.token_hash, Goodbye::Removed);
            self.group.note(Happening::Removed(name));
            self.stand_up(id);
        }
        Ok(())
    }

    fn add_seat(&mut self) -> Result<(), Denial> {
        let seats = self.opening.seats() + 1;
        if seats > self.opening.most_seats() || !self.admits_latecomers() {
            return Err(Denial::NotNow);
        }
        let settings = G::with_seats(&self.setup.settings, seats as u8);
        self.change_setup(Setup { settings, ..self.setup.clone() })?;
        self.group.note(Happening::SeatAdded { seats });
        Ok(())
    }

    /// Checks the next game's setup, and leaves it for the table's owner to [take](FriendsTable::take_handover).
    fn set_up(&mut self, game: GameId, setup: Value) -> Result<(), Denial> {
        if self.table().is_some() {
            return Err(Denial::NotNow);
        }
        with_game!(game, Next => Setup::<Next>::read(&setup)?.checked().map(drop))?;
        self.next_game = Some((game, setup));
        Ok(())
    }
}

//! A table for friends, and the visitors who connect to it.

use super::members::Member;
use super::missed::PastHandV1;
use super::{Attempt, Clock, Denial, Goodbye, Guest, LobbyState, News, Results, Setup, Terms};
use crate::engine::{Purse, Seat, Secret};
use crate::table::{Character, HandId, Hosted, PersonId, Roster, Table, Timestamp};

/// Tells one connection from the others. The server chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VisitorId(pub u64);

/// Someone who is connected. They are a member once they have sat down.
pub(super) struct Visitor {
    pub id: VisitorId,
    pub token_hash: Secret,
    pub page: u32,
    /// The game and the seat whose frames they are being sent.
    pub following: Option<(u32, Seat)>,
    pub lobby: Option<LobbyState>,
    /// The clock as they were last told it, with its deadline in place of the time left.
    pub clock: Option<Clock>,
    /// When they said each of their latest lines of chat.
    pub said_at: Vec<Timestamp>,
    /// The latest finished hands that they have been sent.
    pub hands_sent: Vec<HandId>,
}

/// The limits that are the server's to choose.
#[derive(Clone, Copy)]
pub struct TableLimits {
    pub most_watchers: usize,
    /// The most characters in a name.
    pub longest_name: usize,
}

pub(super) enum Phase<G: Hosted> {
    Gathering,
    Playing(Box<Table<G>>),
    Ended(Results),
}

/// The people around a [`Table`]. Its owner passes on what visitors do, lets it [`work`](FriendsTable::work), stores it if it
/// [has changed](FriendsTable::take_save), and only then delivers its [news](FriendsTable::take_news).
pub struct FriendsTable<G: Hosted> {
    pub(super) setup: Setup<G>,
    pub(super) limits: TableLimits,
    /// A game as these settings open it.
    pub(super) opening: G,
    /// Each game's secret comes from this, which is itself never shown.
    pub(super) entropy: Secret,
    /// Whether the game in progress is to change its secret at the next deal.
    pub(super) needs_new_secret: bool,
    /// The secrets that this game has given up, each with the last hand that it dealt.
    pub(super) earlier_secrets: Vec<(u32, Secret)>,
    pub(super) games: u32,
    pub(super) phase: Phase<G>,
    pub(super) members: Vec<Member>,
    /// The regulars who have given up a seat in this game, with their chips.
    pub(super) regulars_gone: Vec<(Character, Purse)>,
    /// No id is given twice, so that nobody inherits what others' pages have noted of someone who has gone.
    pub(super) next_id: PersonId,
    pub(super) past_hands: Vec<PastHandV1>,
    pub(super) host: PersonId,
    /// Whether the game ends after the hand in play.
    pub(super) is_last_hand: bool,
    pub(super) is_paused: bool,
    pub(super) is_locked: bool,
    pub(super) visitors: Vec<Visitor>,
    pub(super) host_missed_since: Option<Timestamp>,
    pub(super) outbox: Vec<(VisitorId, News<G>)>,
    /// Whether anything has changed since the last save was taken.
    pub(super) is_unsaved: bool,
}

impl<G: Hosted> FriendsTable<G> {
    /// A table with its host seated. `token_hash` is the hash of the host's token.
    pub fn open(
        setup: Setup<G>,
        host: Guest,
        token_hash: Secret,
        entropy: Secret,
        limits: TableLimits,
    ) -> Result<FriendsTable<G>, Denial> {
        let mut table = FriendsTable::empty(setup, entropy, limits)?;
        table.add_member(host, token_hash)?;
        Ok(table)
    }

    pub(super) fn empty(
        Setup { settings, terms }: Setup<G>,
        entropy: Secret,
        limits: TableLimits,
    ) -> Result<FriendsTable<G>, Denial> {
        if !Terms::TURN_SECONDS.contains(&terms.turn_seconds) {
            return Err(Denial::TurnClock);
        }
        let opening = G::open(&settings, &mut entropy.hand_stream(0)).map_err(Denial::InvalidTable)?;
        Ok(FriendsTable {
            setup: Setup { settings: opening.settings_of(), terms },
            limits,
            opening,
            entropy,
            needs_new_secret: false,
            earlier_secrets: Vec::new(),
            games: 0,
            phase: Phase::Gathering,
            members: Vec::new(),
            regulars_gone: Vec::new(),
            next_id: PersonId::default(),
            past_hands: Vec::new(),
            host: PersonId::default(),
            is_last_hand: false,
            is_paused: false,
            is_locked: false,
            visitors: Vec::new(),
            host_missed_since: None,
            outbox: Vec::new(),
            is_unsaved: false,
        })
    }

    /// Whether this is the token of someone who has sat down here.
    pub fn knows(&self, token_hash: Secret) -> bool {
        self.member_with(token_hash).is_some()
    }

    /// Gives a member a new token, and closes any connection that has the old one.
    pub fn replace_token(&mut self, old: Secret, new: Secret) {
        if self.knows(new) || self.visitors.iter().any(|visitor| visitor.token_hash == new) {
            return;
        }
        if let Some(member) = self.members.iter_mut().find(|member| member.token_hash == old) {
            (member.token_hash, self.is_unsaved) = (new, true);
            self.dismiss(old, Goodbye::TokenRetired);
        }
    }

    /// Lets a visitor in. A member's older connection is closed, since it may only look alive.
    pub fn connect(
        &mut self,
        id: VisitorId,
        token_hash: Secret,
        Attempt { page, is_retry }: Attempt,
    ) -> Result<(), Goodbye> {
        // A phone that wakes up must not take back a seat that was moved while it slept.
        if is_retry
            && self.visitors.iter().any(|visitor| visitor.token_hash == token_hash && visitor.page != page)
        {
            return Err(Goodbye::SeatMoved);
        }
        if !self.member_with(token_hash).is_some_and(|member| member.wants_seat) {
            if self.is_locked {
                return Err(Goodbye::Denied(Denial::Locked));
            }
            // A free seat is never kept from a guest by those who only watch.
            let free_seats = if self.why_no_seat(token_hash).is_none() { self.free_seats() } else { 0 };
            if self.watchers() >= self.limits.most_watchers + free_seats {
                return Err(Goodbye::TooManyWatchers);
            }
        }
        self.dismiss(token_hash, Goodbye::SeatMoved);
        let visitor = Visitor {
            id,
            token_hash,
            page,
            following: None,
            lobby: None,
            clock: None,
            said_at: Vec::new(),
            hands_sent: Vec::new(),
        };
        self.visitors.push(visitor);
        if let Some(member) = self
            .members
            .iter_mut()
            .find(|member| member.token_hash == token_hash && member.timeouts > 0 && !is_retry)
        {
            (member.timeouts, self.is_unsaved) = (0, true);
        }
        self.outbox.push((id, News::Setup(self.setup.clone())));
        Ok(())
    }

    pub fn disconnect(&mut self, id: VisitorId) {
        self.visitors.retain(|visitor| visitor.id != id);
    }

    /// Closes the connection that has this token, if there is one.
    pub(super) fn dismiss(&mut self, token_hash: Secret, reason: Goodbye) {
        if let Some(place) = self.visitors.iter().position(|visitor| visitor.token_hash == token_hash) {
            self.outbox.push((self.visitors.remove(place).id, News::Goodbye(reason)));
        }
    }

    /// The game in progress, if there is one.
    pub fn table(&self) -> Option<&Table<G>> {
        if let Phase::Playing(table) = &self.phase { Some(table) } else { None }
    }

    pub(super) fn table_mut(&mut self) -> Option<&mut Table<G>> {
        if let Phase::Playing(table) = &mut self.phase { Some(table) } else { None }
    }

    pub(super) fn member_with(&self, token_hash: Secret) -> Option<&Member> {
        self.members.iter().find(|member| member.token_hash == token_hash)
    }

    pub(super) fn member_mut(&mut self, id: PersonId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.person.id == id)
    }

    pub(super) fn member_at(&self, seat: Seat) -> Option<&Member> {
        self.member_in(self.table()?.roster(), seat)
    }

    pub(super) fn member_in(&self, roster: &Roster, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| roster.seat_of(member.person.id) == Some(seat))
    }

    pub(super) fn seat_of(&self, member: &Member) -> Option<Seat> {
        self.table()?.roster().seat_of(member.person.id)
    }

    /// The members who have a seat or are waiting for one.
    pub(super) fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.wants_seat)
    }

    pub(super) fn is_connected(&self, member: &Member) -> bool {
        self.visitors.iter().any(|visitor| visitor.token_hash == member.token_hash)
    }

    pub(super) fn watchers(&self) -> usize {
        self.visitors.len() - self.players().filter(|member| self.is_connected(member)).count()
    }

    pub(super) fn free_seats(&self) -> usize {
        self.opening.seats().saturating_sub(self.players().count())
    }
}

//! A table for friends: a group, and the one kind of game that it is playing.

use std::mem;

use serde_json::Value;

use super::group::{Group, Told};
use super::members::Member;
use super::{
    Attempt, Denial, Goodbye, Guest, Happening, LevelClock, News, Results, Setup, TableLimits, VisitorId,
};
use crate::engine::{Purse, Seat, Secret, Stakes};
use crate::table::{Character, GameId, Hosted, Roster, Table, Timestamp};

pub(super) enum Phase<G: Hosted> {
    Gathering,
    Playing(Box<Table<G>>),
    Ended(Results),
}

/// The people around a [`Table`]. Its owner passes on what visitors do, lets it [`work`](FriendsTable::work), stores it if it
/// [has changed](FriendsTable::take_changes), and only then delivers its [news](FriendsTable::take_news).
pub struct FriendsTable<G: Hosted> {
    pub(super) group: Group,
    pub(super) setup: Setup<G>,
    /// A game as these settings open it.
    pub(super) opening: G,
    pub(super) phase: Phase<G>,
    /// Whether the game in progress is to change its secret at the next deal.
    pub(super) needs_new_secret: bool,
    /// The secrets that this game has given up, each with the last hand that it dealt.
    pub(super) earlier_secrets: Vec<(u32, Secret)>,
    /// The regulars who have given up a seat in this game, with their chips.
    pub(super) regulars_gone: Vec<(Character, Purse)>,
    /// The blinds that the host has changed this game to.
    pub(super) blinds: Option<Stakes>,
    pub(super) level: LevelClock,
    /// Whether the game ends after the hand in play.
    pub(super) is_last_hand: bool,
    pub(super) is_paused: bool,
    pub(super) next_game: Option<(GameId, Value)>,
    pub(super) outbox: Vec<(VisitorId, News<G>)>,
}

/// A group on its way to the game that its host has set up, with all its visitors.
pub struct Handover {
    pub game: GameId,
    setup: Value,
    group: Group,
}

impl<G: Hosted> FriendsTable<G> {
    /// A table with its host seated. `token_hash` is the hash of the host's token.
    pub fn open(
        setup: Setup<G>,
        host: Guest,
        token_hash: Secret,
        entropy: Secret,
        limits: TableLimits,
        now: Timestamp,
    ) -> Result<FriendsTable<G>, Denial> {
        let mut table = FriendsTable::around(Group { entropy, limits, now, ..Group::default() }, setup)?;
        table.sit(token_hash, host)?;
        Ok(table)
    }

    pub(super) fn around(group: Group, setup: Setup<G>) -> Result<FriendsTable<G>, Denial> {
        let (setup, opening) = setup.checked()?;
        Ok(FriendsTable {
            group,
            setup,
            opening,
            phase: Phase::Gathering,
            needs_new_secret: false,
            earlier_secrets: Vec::new(),
            regulars_gone: Vec::new(),
            blinds: None,
            level: LevelClock::default(),
            is_last_hand: false,
            is_paused: false,
            next_game: None,
            outbox: Vec::new(),
        })
    }

    /// The group, if its host has just set up the next game. This table then has nobody, and is of no more use.
    pub fn take_handover(&mut self) -> Option<Handover> {
        let (game, setup) = self.next_game.take()?;
        Some(Handover { game, setup, group: mem::take(&mut self.group) })
    }

    pub fn take_over(Handover { setup, group, .. }: Handover) -> Result<FriendsTable<G>, Denial> {
        let mut table = FriendsTable::around(group, Setup::read(&setup)?)?;
        table.group.members.iter_mut().for_each(Member::start_afresh);
        for visitor in &mut table.group.visitors {
            visitor.told =
                Told { log: visitor.told.log, hands: mem::take(&mut visitor.told.hands), ..Told::default() };
        }
        table.group.note(Happening::SetUp(G::ID));
        table.unseat_the_extra();
        Ok(table)
    }

    /// Changes the terms of this game, and has everyone told.
    pub(super) fn change_setup(&mut self, setup: Setup<G>) -> Result<(), Denial> {
        (self.setup, self.opening) = setup.checked()?;
        self.group.visitors.iter_mut().for_each(|visitor| visitor.told.has_setup = false);
        Ok(())
    }

    /// Whether this is the token of someone who has sat down here, or who has been allowed a place.
    pub fn knows(&self, token_hash: Secret) -> bool {
        self.group.knows(token_hash)
    }

    /// Gives a member a new token, and closes any connection that has the old one.
    pub fn replace_token(&mut self, old: Secret, new: Secret) {
        self.group.replace_token(old, new);
    }

    pub fn connect(&mut self, id: VisitorId, token_hash: Secret, attempt: Attempt) -> Result<(), Goodbye> {
        let free_seats = if self.why_no_seat(token_hash).is_none() { self.free_seats() } else { 0 };
        self.group.connect(id, token_hash, attempt, free_seats)
    }

    pub fn disconnect(&mut self, id: VisitorId) {
        let gone = self.group.visitors.extract_if(.., |visitor| visitor.id == id).last();
        // When a member was last seen is stored.
        self.group.is_unsaved |= gone.is_some_and(|gone| self.knows(gone.token_hash));
    }

    /// Whether there is chat that would be lost with this table, since it is never stored.
    pub fn has_chat(&self) -> bool {
        self.group.log.has_chat()
    }

    /// The game in progress, if there is one.
    pub fn table(&self) -> Option<&Table<G>> {
        if let Phase::Playing(table) = &self.phase { Some(table) } else { None }
    }

    pub(super) fn table_mut(&mut self) -> Option<&mut Table<G>> {
        if let Phase::Playing(table) = &mut self.phase { Some(table) } else { None }
    }

    /// Whether it is played for chips that people bring and take away.
    pub(super) fn is_cash_game(&self) -> bool {
        self.opening.starting_stack().is_some() && !self.opening.is_tournament()
    }

    pub(super) fn member_at(&self, seat: Seat) -> Option<&Member> {
        self.member_in(self.table()?.roster(), seat)
    }

    pub(super) fn member_in(&self, roster: &Roster, seat: Seat) -> Option<&Member> {
        self.group.member(roster.occupant(seat)?.person_id()?)
    }

    pub(super) fn seat_of(&self, member: &Member) -> Option<Seat> {
        self.table()?.roster().seat_of(member.person.id)
    }
}

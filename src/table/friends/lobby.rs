//! Who is at a table and how its evening stands, as each visitor is told it.

use serde::{Deserialize, Serialize};

use super::members::Member;
use super::state::Phase;
use super::{Denial, FriendsTable, Placing, Results};
use crate::engine::{Chips, Seat, Stakes};
use crate::table::{Hosted, Person, PersonId, Table};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyState {
    pub stage: Stage,
    /// How many games have been started here.
    pub games: u32,
    pub is_paused: bool,
    pub is_locked: bool,
    /// Whether the host has ended the game, which stops after the hand in play.
    pub is_last_hand: bool,
    /// Whether the host may still call that last hand off.
    pub may_call_off: bool,
    pub may_add_seat: bool,
    /// Whether too few can be dealt in.
    pub lacks_players: bool,
    /// Whether it is played for chips that people bring and take away.
    pub is_cash_game: bool,
    /// The usual buy-in, in a game that is played for chips.
    pub buy_in: Option<Chips>,
    /// The stakes from the next hand on, in a game with blinds.
    pub stakes: Option<Stakes>,
    /// Whether the host has changed those from the ones that the game opened with.
    pub has_changed_blinds: bool,
    pub seats: u8,
    pub host: PersonId,
    /// The name of whoever came first, by which a table that has no name is known.
    pub founder: String,
    /// Those who have a seat or are waiting for one.
    pub members: Vec<MemberView>,
    pub watchers: usize,
    /// The standings of the game in progress, as of its last finished hand.
    pub ledger: Vec<Placing>,

    // The rest differs from one visitor to the next.
    /// Who the receiver is, if they have ever sat down.
    pub you: Option<PersonId>,
    pub preferences: Preferences,
    /// Whether the receiver has a seat, or is in line for one.
    pub may_chat: bool,
    /// Why the receiver cannot sit down, if they cannot.
    pub no_seat: Option<Denial>,
    /// Whether the table is locked against the receiver, who is told nothing but what they may claim.
    pub is_outside: bool,
    /// The people who are away, and whose place the receiver may ask for.
    pub claimable: Vec<Person>,
    pub claim: Option<Claim>,
    /// The people whose place someone has asked for, if the receiver may allow that.
    pub claims_to_answer: Vec<Person>,
}

impl LobbyState {
    /// The receiver, if they have a seat or are waiting for one.
    pub fn own(&self) -> Option<&MemberView> {
        self.members.iter().find(|member| Some(member.person.id) == self.you)
    }

    pub fn is_host(&self) -> bool {
        self.own().is_some_and(|own| own.person.id == self.host)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Gathering,
    Playing,
    Ended(Results),
}

/// The receiver's own request for someone's place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub person: Person,
    /// Whether it has been allowed, and waits only for the hand in play to end.
    pub is_allowed: bool,
}

/// What a player has asked to be done for them from now on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// Whether they would wait for a big blind that they have missed, and not post it.
    pub waits_for_blind: bool,
    pub sits_out_at_blind: bool,
    pub straddles: bool,
    /// What they start a game with, where the host has set a range.
    pub buy_in: Option<Chips>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberView {
    pub person: Person,
    pub seat: Option<Seat>,
    pub is_away: bool,
    pub sits_out: bool,
    pub is_out_of_chips: bool,
    /// The least and the most chips that they could buy now.
    pub may_buy: Option<[Chips; 2]>,
    /// The chips that they have asked for, and whether those still need the host's approval.
    pub purchase: Option<(Chips, bool)>,
    /// What the host has asked to be added to their stack before the next hand, or taken off it.
    pub correction: i64,
    /// Whether they are ready to play, and the blinds are keeping them out of this hand.
    pub is_kept_out: bool,
}

impl<G: Hosted> FriendsTable<G> {
    /// The lobby, without what differs from one visitor to the next.
    pub(super) fn lobby(&self) -> LobbyState {
        let group = &self.group;
        LobbyState {
            stage: match &self.phase {
                Phase::Gathering => Stage::Gathering,
                Phase::Playing(_) => Stage::Playing,
                Phase::Ended(results) => Stage::Ended(results.clone()),
            },
            games: group.games,
            is_paused: self.is_paused,
            is_locked: group.is_locked,
            is_last_hand: self.is_last_hand,
            may_call_off: self.is_last_hand && self.may_call_off(),
            may_add_seat: self.opening.seats() < self.opening.most_seats() && self.admits_latecomers(),
            lacks_players: self.table().is_some_and(Table::lacks_players),
            is_cash_game: self.is_cash_game(),
            buy_in: self.buy_in(None),
            stakes: self.set_stakes().or(self.opening.opening_stakes()),
            has_changed_blinds: self.blinds.is_some(),
            seats: self.opening.seats() as u8,
            host: group.host,
            founder: group.members.first().map(Member::name).unwrap_or_default(),
            members: group.players().map(|member| self.view_of(member)).collect(),
            watchers: group.onlookers().filter(|visitor| !visitor.is_outside).count(),
            ledger: self.standings(),
            ..LobbyState::default()
        }
    }

    fn view_of(&self, member: &Member) -> MemberView {
        let (seat, table) = (self.seat_of(member), self.table());
        let is_kept_out = |(table, seat): (&Table<G>, Seat)| {
            let game = table.game();
            table.is_in_a_hand()
                && game.house_options().is_some()
                && !game.is_out(seat)
                && !game.was_dealt_in(seat)
        };
        MemberView {
            person: member.person.clone(),
            seat,
            is_away: !self.group.is_connected(member),
            sits_out: member.sits_out(),
            is_out_of_chips: self.is_out_of_chips(member),
            may_buy: self.purchase_range(member).ok(),
            purchase: member.purchase.map(|purchase| (purchase.chips, !purchase.is_approved)),
            correction: member.correction,
            is_kept_out: !member.sits_out() && table.zip(seat).is_some_and(is_kept_out),
        }
    }
}

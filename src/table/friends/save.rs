//! A table for friends as text. `docs/hosting.md` describes the format.

use crate::table::Hosted;
use serde::{Deserialize, Serialize};

use super::members::Member;
use super::missed::PastHandV1;
use super::state::Phase;
use super::{FriendsTable, Placing, Results, Setup, TableLimits, Terms};
use crate::engine::{InvalidTable, Level, Purse, Seat, Secret};
use crate::table::checkpoint::PurseV1;
use crate::table::{
    Character, Damage, GameId, Mascot, Occupant, Opponents, Person, PersonId, RestoreError, SaveError, Table,
    wire,
};

const FORMAT: u32 = 1;

/// `C` is the game's checkpoint.
#[derive(Serialize, Deserialize)]
struct FriendsV1<C> {
    format: u32,
    game: String,
    /// A fresh game, which holds the settings.
    opening: C,
    bots: Option<String>,
    turn_seconds: u32,
    allows_rebuys: bool,
    allows_hints: bool,
    shows_keys: bool,
    entropy: Secret,
    games: u32,
    members: Vec<MemberV1>,
    regulars_gone: Vec<(Character, PurseV1)>,
    host: u32,
    is_paused: bool,
    is_locked: bool,
    phase: PhaseV1,
    #[serde(default)]
    next_id: u32,
    #[serde(default)]
    is_last_hand: bool,
    #[serde(default)]
    past_hands: Vec<PastHandV1>,
    #[serde(default)]
    needs_new_secret: bool,
    #[serde(default)]
    earlier_secrets: Vec<(u32, Secret)>,
}

#[derive(Serialize, Deserialize)]
struct MemberV1 {
    id: u32,
    name: Option<String>,
    portrait: Option<String>,
    #[serde(rename = "pass")]
    token_hash: Secret,
    wants_seat: bool,
    purse: Option<PurseV1>,
    sits_out: bool,
    timeouts: u8,
    wants_chips: bool,
    #[serde(default)]
    waits_for_blind: bool,
    #[serde(default)]
    free_return: Option<(Seat, u32)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PhaseV1 {
    Gathering,
    /// The table is in the format of any other save.
    Playing {
        seats: Vec<OccupantV1>,
        table: String,
        /// The seats that have made the move that starts a round, and wait for the others to.
        #[serde(default)]
        ready: Vec<Seat>,
    },
    /// Each of the standings is who played, their place and their score.
    Ended {
        standings: Vec<(OccupantV1, u8, i64)>,
        hands: u32,
        secret: Option<Secret>,
        #[serde(default)]
        is_called_off: bool,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OccupantV1 {
    Member(u32),
    Bot(Option<Character>),
    Nobody,
}

/// The game that a saved table plays.
pub fn game_of_save(text: &str) -> Result<GameId, SaveError> {
    #[derive(Deserialize)]
    struct Heading {
        game: String,
    }
    GameId::from_slug(&wire::read_versioned::<Heading>(text, FORMAT)?.game).ok_or(Damage::OtherGame.into())
}

impl<G: Hosted> FriendsTable<G> {
    /// The table as text, if it has changed. That must be stored before anyone is told of the change.
    pub fn take_save(&mut self) -> Option<String> {
        std::mem::take(&mut self.is_unsaved).then(|| self.save())
    }

    pub fn save(&self) -> String {
        let Terms { bots, turn_seconds, allows_rebuys, allows_hints, shows_keys } = self.setup.terms;
        let placing = |placing: &Placing| (write_occupant(&placing.occupant), placing.place, placing.score);
        wire::write(&FriendsV1 {
            format: FORMAT,
            game: G::ID.slug().into(),
            opening: self.opening.checkpoint(&Opponents::default()),
            bots: bots.map(|level| level.slug().into()),
            turn_seconds,
            allows_rebuys,
            allows_hints,
            shows_keys,
            entropy: self.entropy,
            games: self.games,
            members: self.members.iter().map(write_member).collect(),
            regulars_gone: self
                .regulars_gone
                .iter()
                .map(|&(regular, purse)| (regular, PurseV1::from(&purse)))
                .collect(),
            host: self.host.0,
            is_paused: self.is_paused,
            is_locked: self.is_locked,
            next_id: self.next_id.0,
            is_last_hand: self.is_last_hand,
            past_hands: self.past_hands.clone(),
            needs_new_secret: self.needs_new_secret,
            earlier_secrets: self.earlier_secrets.clone(),
            phase: match &self.phase {
                Phase::Gathering => PhaseV1::Gathering,
                Phase::Playing(table) => PhaseV1::Playing {
                    seats: table.roster().occupants().iter().map(write_occupant).collect(),
                    table: table.save(),
                    ready: table.seats_ready(),
                },
                Phase::Ended(Results { standings, hands, secrets, is_called_off }) => PhaseV1::Ended {
                    standings: standings.iter().map(placing).collect(),
                    hands: *hands,
                    secret: secrets.last().map(|&(_, secret)| secret),
                    is_called_off: *is_called_off,
                },
            },
        })
    }

    pub fn restore(text: &str, limits: TableLimits) -> Result<FriendsTable<G>, RestoreError<G::Refusal>> {
        let save: FriendsV1<G::Checkpoint> = wire::read_versioned(text, FORMAT)?;
        let FriendsV1 { turn_seconds, allows_rebuys, allows_hints, shows_keys, .. } = save;
        let bots = save.bots.as_deref().and_then(Level::from_slug);
        let terms = Terms { bots, turn_seconds, allows_rebuys, allows_hints, shows_keys };
        let setup = Setup { settings: G::from_checkpoint(save.opening)?.0.settings_of(), terms };
        let empty =
            FriendsTable::empty(setup, save.entropy, limits).or(Err(SaveError::from(InvalidTable::Rules)))?;
        let members: Vec<Member> = save.members.into_iter().map(read_member).collect();
        let occupant = |stored| match stored {
            OccupantV1::Member(id) => {
                let member = members.iter().find(|member| member.person.id.0 == id);
                member.map_or(Occupant::Nobody, |member| Occupant::Person(member.person.clone()))
            }
            OccupantV1::Bot(character) => Occupant::Bot { character, level: bots.unwrap_or_default() },
            OccupantV1::Nobody => Occupant::Nobody,
        };
        let phase = match save.phase {
            PhaseV1::Gathering => Phase::Gathering,
            PhaseV1::Playing { seats, table, ready } => {
                let mut table = Table::<G>::restore(&table, &[], save.entropy)?;
                table.admit_friends(seats.into_iter().map(occupant).collect(), turn_seconds, &ready);
                Phase::Playing(Box::new(table))
            }
            PhaseV1::Ended { standings, hands, secret, is_called_off } => {
                let placing = |(stored, place, score)| Placing { occupant: occupant(stored), place, score };
                Phase::Ended(Results {
                    standings: standings.into_iter().map(placing).collect(),
                    hands,
                    secrets: Results::list_secrets(&save.earlier_secrets, secret),
                    is_called_off,
                })
            }
        };
        let ids_used = members.iter().map(|member| member.person.id.0.saturating_add(1));
        Ok(FriendsTable {
            games: save.games,
            next_id: PersonId(ids_used.fold(save.next_id, u32::max)),
            is_last_hand: save.is_last_hand,
            past_hands: save.past_hands,
            needs_new_secret: save.needs_new_secret,
            earlier_secrets: save.earlier_secrets,
            phase,
            members,
            regulars_gone: save
                .regulars_gone
                .into_iter()
                .map(|(regular, purse)| (regular, Purse::from(purse)))
                .collect(),
            host: PersonId(save.host),
            is_paused: save.is_paused,
            is_locked: save.is_locked,
            ..empty
        })
    }
}

fn write_occupant(occupant: &Occupant) -> OccupantV1 {
    match *occupant {
        Occupant::Person(Person { id, .. }) => OccupantV1::Member(id.0),
        Occupant::Bot { character, .. } => OccupantV1::Bot(character),
        Occupant::Nobody => OccupantV1::Nobody,
    }
}

fn write_member(member: &Member) -> MemberV1 {
    MemberV1 {
        id: member.person.id.0,
        name: member.person.name.clone(),
        portrait: member.person.portrait.map(|mascot| mascot.slug().into()),
        token_hash: member.token_hash,
        wants_seat: member.wants_seat,
        purse: member.purse.as_ref().map(PurseV1::from),
        sits_out: member.chose_to_sit_out,
        timeouts: member.timeouts,
        wants_chips: member.wants_chips,
        waits_for_blind: member.waits_for_blind,
        free_return: member.free_return,
    }
}

fn read_member(stored: MemberV1) -> Member {
    let portrait = stored.portrait.as_deref().and_then(Mascot::from_slug);
    Member {
        person: Person { id: PersonId(stored.id), name: stored.name, portrait },
        token_hash: stored.token_hash,
        wants_seat: stored.wants_seat,
        purse: stored.purse.map(Purse::from),
        chose_to_sit_out: stored.sits_out,
        timeouts: stored.timeouts,
        wants_chips: stored.wants_chips,
        waits_for_blind: stored.waits_for_blind,
        free_return: stored.free_return,
    }
}

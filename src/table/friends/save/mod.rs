//! A table for friends as text. `docs/hosting.md` describes the format.
//!
//! Format 2 only adds fields to format 1, so the same types read both.

mod changes;
mod members;
mod standings;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use self::changes::Changes;
pub(super) use self::changes::Stored;
use self::members::{MemberV2, OccupantV2};
use self::standings::{ResultsV2, SeasonV2};
use super::group::Group;
use super::log::Log;
use super::members::Member;
use super::missed::PastHandV1;
use super::state::Phase;
use super::{
    Bank, FriendsTable, LevelClock, LogEntry, PastGame, Rebuys, Setup, TableLimits, Terms, Tournament,
};
use crate::engine::{Chips, InvalidTable, Level, Purse, Seat, Secret};
use crate::table::checkpoint::{PurseV1, read_stakes, write_stakes};
use crate::table::{
    Character, Damage, GameId, Hosted, Opponents, PersonId, RestoreError, SaveError, Table, wire,
};

const FORMAT: u32 = 2;

/// `C` is the game's checkpoint. The three long fields are written [apart](Changes).
#[derive(Serialize, Deserialize)]
struct FriendsV2<C> {
    format: u32,
    game: String,
    /// A fresh game, which holds the settings.
    opening: C,
    bots: Option<String>,
    turn_seconds: Option<u32>,
    allows_rebuys: bool,
    allows_hints: bool,
    shows_keys: bool,
    entropy: Secret,
    games: u32,
    members: Vec<MemberV2>,
    regulars_gone: Vec<(Character, PurseV1)>,
    host: u32,
    is_paused: bool,
    is_locked: bool,
    phase: PhaseV2,
    #[serde(default)]
    next_id: u32,
    #[serde(default)]
    is_last_hand: bool,
    #[serde(default, skip_serializing)]
    past_hands: Vec<PastHandV1>,
    #[serde(default)]
    needs_new_secret: bool,
    #[serde(default)]
    earlier_secrets: Vec<(u32, Secret)>,

    // Format 1 has none of the rest.
    name: Option<String>,
    owner: Option<u32>,
    #[serde(default)]
    approves_rebuys: bool,
    buy_ins: Option<[Chips; 2]>,
    #[serde(default)]
    allows_straddles: bool,
    #[serde(default)]
    allows_running_twice: bool,
    tournament: Option<Tournament>,
    /// The tournament's place in its schedule, and the milliseconds of that period that have gone.
    #[serde(default)]
    level: (u16, u64),
    blinds: Option<[u64; 3]>,
    #[serde(default, skip_serializing)]
    log: VecDeque<LogEntry>,
    #[serde(skip_serializing)]
    season: Option<SeasonV2>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PhaseV2 {
    Gathering,
    /// The table is in the format of any other save.
    Playing {
        seats: Vec<OccupantV2>,
        table: String,
        /// The seats that have made the move that starts a round, and wait for the others to.
        #[serde(default)]
        ready: Vec<Seat>,
    },
    Ended(ResultsV2),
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
    /// The save, without its long fields.
    fn core(&self) -> String {
        let (group, terms) = (&self.group, self.setup.terms);
        wire::write(&FriendsV2 {
            format: FORMAT,
            game: G::ID.slug().into(),
            opening: self.opening.checkpoint(&Opponents::default()),
            bots: terms.bots.map(|level| level.slug().into()),
            turn_seconds: terms.turn_seconds,
            allows_rebuys: terms.bank.rebuys != Rebuys::Never,
            allows_hints: terms.allows_hints,
            shows_keys: terms.shows_keys,
            entropy: group.entropy,
            games: group.games,
            members: group.members.iter().map(MemberV2::from).collect(),
            regulars_gone: self
                .regulars_gone
                .iter()
                .map(|(regular, purse)| (*regular, purse.into()))
                .collect(),
            host: group.host.0,
            is_paused: self.is_paused,
            is_locked: group.is_locked,
            phase: match &self.phase {
                Phase::Gathering => PhaseV2::Gathering,
                Phase::Playing(table) => PhaseV2::Playing {
                    seats: table.roster().occupants().iter().map(OccupantV2::from).collect(),
                    table: table.save(),
                    ready: table.seats_ready(),
                },
                Phase::Ended(results) => PhaseV2::Ended(results.into()),
            },
            next_id: group.next_id.0,
            is_last_hand: self.is_last_hand,
            past_hands: Vec::new(),
            needs_new_secret: self.needs_new_secret,
            earlier_secrets: self.earlier_secrets.clone(),
            name: self.setup.name.clone(),
            owner: Some(group.owner.0),
            approves_rebuys: terms.bank.rebuys == Rebuys::OnApproval,
            buy_ins: terms.bank.buy_ins,
            allows_straddles: terms.allows_straddles,
            allows_running_twice: terms.allows_running_twice,
            tournament: self.setup.tournament.clone(),
            level: (self.level.period.try_into().unwrap_or(u16::MAX), self.level.millis_gone),
            blinds: self.blinds.map(write_stakes),
            log: VecDeque::new(),
            season: None,
        })
    }

    pub fn restore(text: &str, limits: TableLimits) -> Result<FriendsTable<G>, RestoreError<G::Refusal>> {
        let save: FriendsV2<G::Checkpoint> = wire::read_versioned(text, FORMAT)?;
        let terms = save.terms();
        let members: Vec<Member> = save.members.into_iter().map(Member::from).collect();
        let level = terms.bots.unwrap_or_default();
        let occupant = |stored: OccupantV2| stored.read(&members, level);
        let mut season = save.season.map(|season| season.read(&occupant)).unwrap_or_default();
        let phase = match save.phase {
            PhaseV2::Gathering => Phase::Gathering,
            PhaseV2::Playing { seats, table, ready } => {
                let mut table = Table::<G>::restore(&table, &[], save.entropy)?;
                table.admit_friends(seats.into_iter().map(occupant).collect(), &ready);
                Phase::Playing(Box::new(table))
            }
            PhaseV2::Ended(results) => Phase::Ended(results.read(&occupant, &save.earlier_secrets)),
        };
        // Format 1 kept only the last game's standings, which start the season.
        if let (1, Phase::Ended(results)) = (save.format, &phase) {
            season.add(PastGame { number: save.games, game: G::ID, at: None, results: results.clone() });
        }
        let ids_used = members.iter().map(|member| member.person.id.0.saturating_add(1));
        let group = Group {
            limits,
            entropy: save.entropy,
            games: save.games,
            next_id: PersonId(ids_used.fold(save.next_id, u32::max)),
            members,
            host: PersonId(save.host),
            owner: PersonId(save.owner.unwrap_or(save.host)),
            is_locked: save.is_locked,
            past_hands: save.past_hands,
            log: Log::of(save.log),
            season,
            ..Group::default()
        };
        let settings = G::from_checkpoint(save.opening)?.0.settings_of();
        let setup = Setup { name: save.name, settings, terms, tournament: save.tournament };
        Ok(FriendsTable {
            phase,
            needs_new_secret: save.needs_new_secret,
            earlier_secrets: save.earlier_secrets,
            regulars_gone: save
                .regulars_gone
                .into_iter()
                .map(|(regular, purse)| (regular, Purse::from(purse)))
                .collect(),
            blinds: save.blinds.map(read_stakes),
            level: LevelClock { period: save.level.0.into(), millis_gone: save.level.1, is_running: false },
            is_last_hand: save.is_last_hand,
            is_paused: save.is_paused,
            ..FriendsTable::around(group, setup).or(Err(SaveError::from(InvalidTable::Rules)))?
        })
    }
}

impl<C> FriendsV2<C> {
    fn terms(&self) -> Terms {
        let rebuys = match (self.allows_rebuys, self.approves_rebuys) {
            (false, _) => Rebuys::Never,
            (true, true) => Rebuys::OnApproval,
            (true, false) => Rebuys::Freely,
        };
        Terms {
            bots: self.bots.as_deref().and_then(Level::from_slug),
            turn_seconds: self.turn_seconds,
            bank: Bank { rebuys, buy_ins: self.buy_ins },
            allows_straddles: self.allows_straddles,
            allows_running_twice: self.allows_running_twice,
            allows_hints: self.allows_hints,
            shows_keys: self.shows_keys,
        }
    }
}

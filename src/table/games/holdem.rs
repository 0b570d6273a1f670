use serde::{Deserialize, Serialize};

use super::{AbsencesV1, PurseV1, read_level};
use crate::engine::holdem::{
    self, Bet, Choice, Config, Decision, Entrants, Event, Format, Holdem, Move, Need, SEATS, SeatView,
    Stakes, Standing, View, bot,
};
use crate::engine::{Chips, FastRng, Game, InvalidTable, Opponent, Purse, Seat, Stream, Task, Turn};
use crate::table::descriptor::{Descriptor, RuleSet};
use crate::table::hosted::first_word;
use crate::table::{
    Count, Damage, GameId, Hosted, Notes, Opponents, Recorded, Report, Roster, SaveError, TableOptions,
    VenueId,
};

pub static DESCRIPTOR: Descriptor = Descriptor {
    slug: "holdem",
    rule_sets: &[
        RuleSet { slug: Format::Cash.slug(), players: SEATS },
        RuleSet { slug: Format::SitAndGo.slug(), players: SEATS },
    ],
    house_rules: None,
    default_players: Config::DEFAULT_SEATS,
    keeps_hands: true,
    seats_regulars: true,
    plays_for_dollars: false,
    has_betting: true,
    opens_hand_files: true,
    has_lesson: true,
    prefers_classic_deck: true,
};

#[derive(Serialize, Deserialize)]
pub struct CheckpointV1 {
    rules: String,
    opponents: Option<String>,
    stack: u64,
    /// The small blind, the big blind and the ante.
    stakes: [u64; 3],
    purses: Vec<PurseV1>,
    places: Vec<u8>,
    button: u8,
    big_blind: Option<u8>,
    /// The hands dealt at this table, and in this game.
    hands: [u32; 2],
    #[serde(default)]
    notes: Vec<Vec<u64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    absences: Option<AbsencesV1>,
    /// The seats that were not in the last hand, those that owe a big blind, and those that wait for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    entrants: Option<[Vec<Seat>; 3]>,
}

impl Format {
    /// The format's name in addresses and saves.
    pub const fn slug(self) -> &'static str {
        match self {
            Format::Cash => "cash",
            Format::SitAndGo => "sit-and-go",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Format> {
        [Format::Cash, Format::SitAndGo].into_iter().find(|format| format.slug() == slug)
    }
}

/// The roster's notes on each seat, as Hold'em's computer players read them.
pub(super) fn holdem_notes(roster: &Roster) -> Vec<holdem::Notes> {
    roster.notes().map(|notes| holdem::Notes::from_figures(&notes.0)).collect()
}

/// The coach's advice. The same view, with the same notes, always gets the same.
pub fn holdem_advice(view: View, roster: &Roster) -> Task<Option<bot::Advice>> {
    let notes = holdem_notes(roster);
    Task::new(async move { bot::advise(&view, Opponent::COACH, &notes, &mut FastRng::FIXED.clone()).await })
}

impl Hosted for Holdem {
    const ID: GameId = GameId::Holdem;
    type Settings = Config;
    type Checkpoint = CheckpointV1;

    fn settings(options: &TableOptions) -> Config {
        if let Some(venue) = options.venue().map(VenueId::get) {
            let (starting_stack, stakes) = (venue.holdem.stack, venue.holdem.stakes);
            return Config { format: Format::Cash, seats: venue.seats(), starting_stack, stakes };
        }
        Config {
            format: options.rules.as_deref().and_then(Format::from_slug).unwrap_or_default(),
            seats: options.players_at(Self::ID),
            ..Config::default()
        }
    }

    fn open(&config: &Config, chance: &mut Stream) -> Result<Holdem, InvalidTable> {
        let game = Holdem::new(config, Seat(chance.below(config.seats.into()) as u8))?;
        if config.leaves_chips_to_bet() { Ok(game) } else { Err(InvalidTable::BlindsTakeTheStack) }
    }

    fn has_play(&self) -> bool {
        self.standing().hands_this_game > 0
    }

    fn is_at_rest(&self) -> bool {
        self.turn() == Turn::Open
    }

    fn length(&self, options: &TableOptions) -> Option<u32> {
        options.venue().map(|venue| venue.get().holdem.hands)
    }

    fn is_private(choice: &Move) -> bool {
        *choice == Move::TopUp
    }

    fn is_routine(&self) -> bool {
        matches!(self.need(), Some(Need::Show(_)))
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.is_done(seat)
    }

    fn sits_out(&self, seat: Seat) -> bool {
        self.standing().absences.sits_out(seat)
    }

    fn was_dealt_in(&self, seat: Seat) -> bool {
        let player = self.hand().and_then(|hand| hand.players().get(seat.index()));
        player.is_some_and(|player| player.status != holdem::Status::Out)
    }

    fn checkpoint(&self, opponents: &Opponents) -> CheckpointV1 {
        let standing = self.standing();
        let Config { format, starting_stack, stakes, .. } = standing.config;
        let notes_on =
            |seat| opponents.notes.get(seat).map(|notes: &Notes| notes.0.clone()).unwrap_or_default();
        CheckpointV1 {
            rules: format.slug().into(),
            opponents: Some(opponents.level.slug().into()),
            stack: starting_stack.0,
            stakes: [stakes.small_blind.0, stakes.big_blind.0, stakes.ante.0],
            purses: standing.purses.iter().map(PurseV1::from).collect(),
            places: standing.places.clone(),
            button: standing.button.0,
            big_blind: standing.big_blind.map(|seat| seat.0),
            hands: [standing.hands_dealt, standing.hands_this_game],
            notes: (0..self.seats()).map(notes_on).collect(),
            absences: AbsencesV1::write(&standing.absences),
            entrants: Some(standing.entrants.clone())
                .filter(|entrants| *entrants != Entrants::default())
                .map(|Entrants { seats, owing, waiting }| [seats, owing, waiting]),
        }
    }

    fn from_checkpoint(checkpoint: CheckpointV1) -> Result<(Holdem, Opponents), SaveError> {
        let [small_blind, big_blind, ante] = checkpoint.stakes.map(Chips);
        let config = Config {
            format: Format::from_slug(&checkpoint.rules).ok_or(Damage::UnknownRules)?,
            seats: checkpoint.purses.len().try_into().unwrap_or(0),
            starting_stack: Chips(checkpoint.stack),
            stakes: Stakes { small_blind, big_blind, ante },
        };
        let [seats, owing, waiting] = checkpoint.entrants.unwrap_or_default();
        let standing = Standing {
            config,
            purses: checkpoint.purses.into_iter().map(Purse::from).collect(),
            button: Seat(checkpoint.button),
            big_blind: checkpoint.big_blind.map(Seat),
            hands_dealt: checkpoint.hands[0],
            hands_this_game: checkpoint.hands[1],
            places: checkpoint.places,
            absences: AbsencesV1::read(checkpoint.absences),
            entrants: Entrants { seats, owing, waiting },
        };
        let notes = checkpoint.notes.into_iter().map(Notes).collect();
        Ok((
            Holdem::resume(standing)?,
            Opponents { notes, ..Opponents::at_level(read_level(checkpoint.opponents)?) },
        ))
    }

    fn ends_hand(event: &Event) -> bool {
        matches!(event, Event::Finished { .. })
    }

    fn report(&self, start: &Holdem, seat: Seat) -> Report {
        let (view, net) = (self.view(seat), self.purse(seat).net() - start.purse(seat).net());
        let (at, won) = (view.at(seat), !view.won_by(seat).is_zero());
        let before_the_flop = |test: fn(&Decision) -> bool| {
            view.decisions
                .iter()
                .any(|decision| decision.seat == seat && decision.spot.board == 0 && test(decision))
        };
        let after_the_flop = |test: fn(&Decision) -> bool| {
            let own =
                view.decisions.iter().filter(|decision| decision.seat == seat && decision.spot.board > 0);
            own.filter(|decision| test(decision)).count() as i64
        };
        let reached_the_end = |at: &&SeatView| at.is_in() || at.mucked;
        let showdown = reached_the_end(&&at) && view.seats.iter().filter(reached_the_end).count() > 1;
        let tally = vec![
            (Count::Played, 1),
            (Count::Won, won.into()),
            (Count::Net, net),
            (
                Count::Entered,
                before_the_flop(|decision| !matches!(decision.bet, Bet::Fold | Bet::Check)).into(),
            ),
            (Count::RaisedBeforeTheFlop, before_the_flop(|decision| decision.raised_to().is_some()).into()),
            (Count::Showdowns, showdown.into()),
            (Count::ShowdownsWon, (showdown && won).into()),
            (Count::HundredthsOfBigBlinds, 100 * net / view.stakes.big_blind.0 as i64),
            (Count::BetsAfterTheFlop, after_the_flop(|decision| decision.raised_to().is_some())),
            (Count::CallsAfterTheFlop, after_the_flop(|decision| matches!(decision.bet, Bet::Call(_)))),
        ];
        Report { won, net, game_won: at.place.map(|place| place == 1), tally }
    }

    fn take_notes(&self, roster: &mut Roster) {
        for (seat, stored) in Seat::all(self.seats()).zip(roster.notes_mut()) {
            let mut notes = holdem::Notes::from_figures(&stored.0);
            self.decisions().iter().filter(|decision| decision.seat == seat).for_each(|own| notes.add(own));
            stored.0 = notes.figures();
        }
    }

    fn purse(&self, seat: Seat) -> Purse {
        self.standing().purses.get(seat.index()).copied().unwrap_or_default()
    }

    fn write_move(choice: &Move) -> String {
        match choice {
            Move::Deal => "deal".into(),
            Move::Fold => "fold".into(),
            Move::CheckOrCall => "call".into(),
            Move::RaiseTo(amount) => format!("raise {}", amount.0),
            Move::Show => "show".into(),
            Move::Muck => "muck".into(),
            Move::Rebuy => "rebuy".into(),
            Move::TopUp => "top-up".into(),
            Move::Again => "again".into(),
        }
    }

    fn read_move(text: &str) -> Option<Move> {
        Some(match first_word(text) {
            ("deal", "") => Move::Deal,
            ("fold", "") => Move::Fold,
            ("call", "") => Move::CheckOrCall,
            ("raise", amount) => Move::RaiseTo(Chips(amount.parse().ok()?)),
            ("show", "") => Move::Show,
            ("muck", "") => Move::Muck,
            ("rebuy", "") => Move::Rebuy,
            ("top-up", "") => Move::TopUp,
            ("again", "") => Move::Again,
            _ => return None,
        })
    }

    fn dealing_move(view: &View) -> Option<Move> {
        (view.choice == Some(Choice::Deal)).then_some(Move::Deal)
    }

    fn bot_move(view: View, who: Opponent, roster: &Roster, mut rng: FastRng) -> Task<Option<Move>> {
        let notes = holdem_notes(roster);
        Task::new(async move { bot::choose(&view, who, &notes, &mut rng).await })
    }
}

impl Recorded for Holdem {
    fn revealed(&self, seat: Seat) -> View {
        View::revealed(self, seat)
    }

    fn has_folded(&self, seat: Seat) -> bool {
        self.view(seat).at(seat).status == holdem::Status::Folded
    }

    fn coach_move(view: View, roster: &Roster) -> Task<Option<Move>> {
        let advice = holdem_advice(view, roster);
        Task::new(async move { Some(advice.await?.choice) })
    }
}

//! How a table hosts Bourré, for one player or for friends.

use serde::{Deserialize, Serialize};

use super::{counts, pace, save, venues};
use crate::engine::bourre::{Bourre, Choice, Event, Move, Rules, View, bot};
use crate::engine::{
    Absences, Chips, FastRng, Game, InvalidTable, Lineup, Opponent, Purse, Seat, Stream, Task, Turn,
};
use crate::table::hosted::STAND_IN;
use crate::table::{
    Count, Frame, GameId, GameInfo, Hosted, HouseRules, Opponents, Report, Roster, RuleSet, SaveError, Score,
    TableOptions,
};

const RULE_SETS: &[RuleSet] = &[
    RuleSet { slug: Rules::CLUB.slug(), players: Rules::CLUB.seats() },
    RuleSet { slug: Rules::TRADITIONAL.slug(), players: Rules::TRADITIONAL.seats() },
    RuleSet { slug: HouseRules::SLUG, players: Rules::CLUB.as_house().seats() },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BourreSettings {
    pub rules: Rules,
    pub players: u8,
}

impl Hosted for Bourre {
    const ID: GameId = GameId::Bourre;
    const INFO: &'static GameInfo = &GameInfo {
        house_rules: Some(|code| Rules::from_code(code).is_ok()),
        venue_goals: Some(venues::GOALS),
        has_pot: true,
        has_daily_table: true,
        has_lesson: true,
        keeps_hands: true,
        seats_regulars: true,
        has_rebuys: true,
        ..GameInfo::plain(RULE_SETS, 4)
    };
    type Settings = BourreSettings;
    type Checkpoint = save::CheckpointV1;

    fn settings(options: &TableOptions) -> BourreSettings {
        if let Some(venue) = options.venue() {
            return BourreSettings { rules: venues::rules_at(venue), players: venue.get().seats() };
        }
        let house = options.house.as_ref().and_then(|house| Rules::from_code(&house.code).ok());
        let rules = house.or_else(|| Rules::from_slug(options.rules.as_deref()?)).unwrap_or(Rules::CLUB);
        BourreSettings { rules, players: options.players_at(Self::ID) }
    }

    fn open(
        &BourreSettings { rules, players }: &BourreSettings,
        _: &mut Stream,
    ) -> Result<Bourre, InvalidTable> {
        // Resuming vets the figures, which may have come in a message.
        Bourre::resume(Bourre::new(rules, players).match_state().clone())
    }

    fn has_play(&self) -> bool {
        self.hand_number() > 0
    }

    fn is_at_rest(&self) -> bool {
        self.is_between_hands() && self.turn() == Turn::Open
    }

    fn length(&self, _: &TableOptions) -> Option<u32> {
        self.match_state().rules.hands.map(u32::from)
    }

    fn announce_last_hand(&mut self) {
        self.call_last_hand();
    }

    fn is_simultaneous(&self) -> bool {
        self.is_declaring()
    }

    fn absences(&self) -> Option<&Absences> {
        Some(&self.match_state().absences)
    }

    fn checkpoint(&self, opponents: &Opponents) -> save::CheckpointV1 {
        save::checkpoint(self, opponents)
    }

    fn from_checkpoint(checkpoint: save::CheckpointV1) -> Result<(Bourre, Opponents), SaveError> {
        save::from_checkpoint(checkpoint)
    }

    fn ends_hand(event: &Event) -> bool {
        matches!(event, Event::Settled(_))
    }

    fn report(&self, start: &Bourre, seat: Seat) -> Report {
        let (view, net) = (self.view(seat), self.purse(seat).net() - start.purse(seat).net());
        let won = view.outcome().is_some_and(|outcome| outcome.winners.contains(&seat));
        let mut tally = counts::of_hand(&view);
        tally.push((Count::NET, net));
        Report { won, net, game_won: None, score: self.purse(seat).net(), tally }
    }

    fn purse(&self, seat: Seat) -> Purse {
        self.match_state().purses.get(seat.index()).copied().unwrap_or_default()
    }

    fn write_move(choice: &Move) -> String {
        save::write_move(choice)
    }

    fn read_move(text: &str) -> Option<Move> {
        save::read_move(text)
    }

    fn dealing_move(view: &View) -> Option<Move> {
        match view.choice? {
            Choice::Again => Some(Move::Again),
            Choice::Deal => Some(Move::Deal),
            _ => None,
        }
    }

    fn bot_move(view: View, who: Opponent, _: &Roster, mut rng: FastRng) -> Task<Option<Move>> {
        Task::new(async move { bot::choose(&view, who, &mut rng).await })
    }

    fn stand_in_move(view: View, roster: &Roster, rng: FastRng) -> Task<Option<Move>> {
        match view.choice {
            Some(Choice::StayOrFold { must_stay: false, .. }) => Task::new(async { Some(Move::Fold) }),
            // Whether to buy more chips is left to the person.
            Some(Choice::Rebuy) => Task::new(async { None }),
            _ => Self::bot_move(view, STAND_IN, roster, rng),
        }
    }

    fn pace(frame: &Frame<Bourre>) -> u32 {
        pace::pace(frame)
    }

    fn settings_of(&self) -> BourreSettings {
        BourreSettings { rules: self.match_state().rules, players: self.seats() as u8 }
    }

    fn result_time(frame: &Frame<Bourre>) -> u32 {
        pace::result_time(frame)
    }

    fn with_seats(&settings: &BourreSettings, players: u8) -> BourreSettings {
        BourreSettings { players, ..settings }
    }

    fn most_seats(&self) -> usize {
        (*self.match_state().rules.seats().end()).into()
    }

    fn starting_stack(&self) -> Option<Chips> {
        Some(self.match_state().rules.starting_stack)
    }

    fn may_reseat(&self) -> bool {
        self.is_between_hands()
    }

    fn with_lineup(&self, lineup: Lineup) -> Option<Bourre> {
        self.reseated(lineup).ok()
    }

    fn may_call_off(&self) -> bool {
        self.is_before_the_first_lead()
    }

    fn is_short(&self, seat: Seat, purse: Purse) -> bool {
        let is_excused = self.match_state().excused.contains(&seat) && purse == self.purse(seat);
        purse.chips < self.match_state().rules.ante && !is_excused
    }

    fn scores(&self) -> Vec<Score> {
        self.closing_purses().into_iter().map(|purse| Score::of(purse.net())).collect()
    }

    fn withdraw_choice(view: &mut View) {
        view.choice = None;
    }
}

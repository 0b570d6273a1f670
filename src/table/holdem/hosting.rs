//! How a table hosts Hold'em, for one player or for friends.

use super::{counts, pace, save, venues};
use crate::engine::holdem::{self, Choice, Config, Event, Format, Holdem, Move, Need, SEATS, View, bot};
use crate::engine::{
    Absences, Chips, FastRng, Game, HouseOptions, InvalidTable, Lineup, Opponent, Purse, Seat, Stakes,
    Stream, Task, Turn,
};
use crate::table::{
    Count, Frame, GameId, GameInfo, Hosted, Opponents, Report, Roster, RuleSet, SaveError, Score,
    TableOptions,
};

const RULE_SETS: &[RuleSet] = &[
    RuleSet { slug: Format::Cash.slug(), players: SEATS },
    RuleSet { slug: Format::SitAndGo.slug(), players: SEATS },
];

/// After this many decisions in one hand of Hold'em, the only raise left is all-in. Real hands have under 50.
const MOST_DECISIONS: usize = 200;

/// The roster's notes on each seat, as Hold'em's computer players read them.
fn notes_of(roster: &Roster) -> Vec<holdem::Notes> {
    roster.notes().map(|notes| holdem::Notes::from_figures(&notes.0)).collect()
}

impl Hosted for Holdem {
    const ID: GameId = GameId::Holdem;
    const INFO: &'static GameInfo = &GameInfo {
        venue_goals: Some(venues::GOALS),
        has_pot: true,
        has_daily_table: true,
        has_lesson: true,
        keeps_hands: true,
        keeps_seat_statistics: true,
        seats_regulars: true,
        has_rebuys: true,
        has_top_ups: true,
        usual_turn_seconds: Some(30),
        opens_hand_files: true,
        prefers_classic_deck: true,
        ..GameInfo::plain(RULE_SETS, Config::DEFAULT_SEATS)
    };
    type Settings = Config;
    type Checkpoint = save::CheckpointV1;

    fn settings(options: &TableOptions) -> Config {
        if let Some(venue) = options.venue() {
            let venues::CashNight { stack, stakes, .. } = venues::night_at(venue);
            return Config {
                format: Format::Cash,
                seats: venue.get().seats(),
                starting_stack: stack,
                stakes,
            };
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
        self.match_state().hands_this_game > 0
    }

    fn is_at_rest(&self) -> bool {
        self.turn() == Turn::Open
    }

    fn length(&self, options: &TableOptions) -> Option<u32> {
        options.venue().map(|venue| venues::night_at(venue).hands)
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

    fn absences(&self) -> Option<&Absences> {
        Some(&self.match_state().absences)
    }

    fn was_dealt_in(&self, seat: Seat) -> bool {
        let player = self.hand().and_then(|hand| hand.players().get(seat.index()));
        player.is_some_and(|player| player.status != holdem::Status::Out)
    }

    fn checkpoint(&self, opponents: &Opponents) -> save::CheckpointV1 {
        save::checkpoint(self, opponents)
    }

    fn from_checkpoint(checkpoint: save::CheckpointV1) -> Result<(Holdem, Opponents), SaveError> {
        save::from_checkpoint(checkpoint)
    }

    fn ends_hand(event: &Event) -> bool {
        matches!(event, Event::Finished { .. })
    }

    fn report(&self, start: &Holdem, seat: Seat) -> Report {
        let (view, net) = (self.view(seat), self.purse(seat).net() - start.purse(seat).net());
        let in_big_blinds = 100 * net / view.stakes.big_blind.0 as i64;
        let mut tally = counts::of_hand(&view);
        tally.extend([(Count::NET, net), (counts::HUNDREDTHS_OF_BIG_BLINDS, in_big_blinds)]);
        let game_won = view.at(seat).place.map(|place| place == 1);
        Report { won: !view.won_by(seat).is_zero(), net, game_won, score: self.purse(seat).net(), tally }
    }

    fn take_notes(&self, roster: &mut Roster) {
        for (seat, stored) in Seat::all(self.seats()).zip(roster.notes_mut()) {
            let mut notes = holdem::Notes::from_figures(&stored.0);
            self.decisions().iter().filter(|decision| decision.seat == seat).for_each(|own| notes.add(own));
            stored.0 = notes.figures();
        }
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
        (view.choice == Some(Choice::Deal)).then_some(Move::Deal)
    }

    fn bot_move(view: View, who: Opponent, roster: &Roster, mut rng: FastRng) -> Task<Option<Move>> {
        let notes = notes_of(roster);
        Task::new(async move { bot::choose(&view, who, &notes, &mut rng).await })
    }

    fn pace(frame: &Frame<Holdem>) -> u32 {
        pace::pace(frame)
    }

    fn result_time(frame: &Frame<Holdem>) -> u32 {
        pace::result_time(frame)
    }

    fn settings_of(&self) -> Config {
        self.match_state().config
    }

    fn with_seats(&config: &Config, seats: u8) -> Config {
        Config { seats, ..config }
    }

    fn most_seats(&self) -> usize {
        (*SEATS.end()).into()
    }

    fn starting_stack(&self) -> Option<Chips> {
        Some(self.match_state().config.starting_stack)
    }

    fn is_tournament(&self) -> bool {
        self.match_state().config.format == Format::SitAndGo
    }

    fn opening_stakes(&self) -> Option<Stakes> {
        Some(self.match_state().config.stakes)
    }

    fn may_reseat(&self) -> bool {
        self.need().is_none()
    }

    fn with_lineup(&self, lineup: Lineup) -> Option<Holdem> {
        self.reseated(lineup).ok()
    }

    fn house_options(&self) -> Option<&HouseOptions> {
        Some(&self.match_state().options)
    }

    fn next_big_blind(&self) -> Option<Seat> {
        self.upcoming_big_blind()
    }

    fn is_settled(&self) -> bool {
        self.need() == Some(Need::Nothing)
    }

    fn is_unprompted(choice: &Move) -> bool {
        matches!(choice, Move::Expose(_))
    }

    fn waiting_for_blind(&self) -> Option<&[Seat]> {
        (!self.is_tournament()).then(|| &self.match_state().entrants.waiting[..])
    }

    fn hands_free_to_miss(&self, seat: Seat) -> Option<u32> {
        self.hands_before_big_blind(seat)
    }

    fn may_call_off(&self) -> bool {
        self.has_betting_left()
    }

    fn is_past_the_limit(&self, seat: Seat, choice: &Move) -> bool {
        self.decisions().len() >= MOST_DECISIONS
            && matches!(*choice, Move::RaiseTo(amount) if amount < self.view(seat).at(seat).all_in_amount())
    }

    fn omit_earlier_decisions(view: &mut View, event: Option<&Event>) -> usize {
        let is_decision = matches!(event, Some(Event::Acted { .. }));
        let earlier = view.decisions.len().saturating_sub(is_decision.into());
        view.decisions = view.decisions.split_off(earlier);
        earlier
    }

    fn restore_decisions(view: &mut View, earlier: &View, omitted: usize) {
        view.decisions.splice(..0, earlier.decisions.iter().take(omitted).copied());
    }

    fn is_short(&self, _: Seat, purse: Purse) -> bool {
        purse.chips.is_zero()
    }

    fn is_won(&self) -> bool {
        self.match_state().places.contains(&1)
    }

    fn scores(&self) -> Vec<Score> {
        let score = |(purse, &place): (&Purse, &u8)| match place {
            // Those who are out of a Sit & Go have all lost the same, so their places tell them apart.
            2.. => Score { rank: i64::MIN + i64::from(u8::MAX - place), amount: purse.net() },
            _ if self.is_tournament() => Score { rank: purse.chips.0 as i64, amount: purse.net() },
            _ => Score::of(purse.net()),
        };
        self.match_state().purses.iter().zip(&self.match_state().places).map(score).collect()
    }

    fn withdraw_choice(view: &mut View) {
        (view.choice, view.spot) = (None, None);
    }

    fn absent_move(view: View, sits_out: bool, _: &Roster, _: FastRng) -> Task<Option<Move>> {
        let checks = view.may_check() && !(sits_out && view.config.format == Format::SitAndGo);
        let choice = match view.choice {
            Some(Choice::RunTwice) => Move::RunTwice(false),
            _ if checks => Move::CheckOrCall,
            _ => Move::Fold,
        };
        Task::new(async move { Some(choice) })
    }
}

//! How a table hosts War, for one player or for friends.

use super::{LONGEST_WAR, pace, save};
use crate::engine::war::{Event, Length, Move, Stage, View, War};
use crate::engine::{FastRng, Game, InvalidTable, Opponent, Seat, Stream, Task};
use crate::table::pace::RESULT;
use crate::table::{
    Count, Frame, GameId, GameInfo, Hosted, Opponents, Report, Roster, RuleSet, SaveError, Score,
    TableOptions,
};

const RULE_SETS: &[RuleSet] = &[
    RuleSet { slug: Length::Classic.slug(), players: 2..=2 },
    RuleSet { slug: Length::Quick.slug(), players: 2..=2 },
];

impl Hosted for War {
    const ID: GameId = GameId::War;
    const INFO: &'static GameInfo = &GameInfo::plain(RULE_SETS, 2);
    const IS_DEALT_BY_PLAYERS: bool = true;
    type Settings = Length;
    type Checkpoint = save::CheckpointV1;

    fn settings(options: &TableOptions) -> Length {
        options.rules.as_deref().and_then(Length::from_slug).unwrap_or_default()
    }

    fn open(&length: &Length, _: &mut Stream) -> Result<War, InvalidTable> {
        Ok(War::new(length, 1))
    }

    fn has_play(&self) -> bool {
        self.is_under_way()
    }

    fn reached(&self) -> u32 {
        self.view(Seat::default()).round as u32
    }

    fn is_at_rest(&self) -> bool {
        self.stage() == Stage::Ready
    }

    fn checkpoint(&self, _: &Opponents) -> save::CheckpointV1 {
        save::checkpoint(self)
    }

    fn from_checkpoint(checkpoint: save::CheckpointV1) -> Result<(War, Opponents), SaveError> {
        save::from_checkpoint(checkpoint)
    }

    fn ends_hand(event: &Event) -> bool {
        matches!(event, Event::Collected(_) | Event::Drawn)
    }

    fn report(&self, _: &War, seat: Seat) -> Report {
        let view = self.view(seat);
        let game_won = view.is_over().then_some(view.stage == Stage::Won(seat));
        let mut tally = vec![(LONGEST_WAR, view.wars as i64)];
        if let Some(won) = game_won {
            let lost = !won && view.stage != Stage::Drawn;
            tally.extend([
                (Count::PLAYED, 1),
                (Count::WON, won.into()),
                (Count::NET, i64::from(won) - i64::from(lost)),
            ]);
        }
        let won = view.spoils.is_some_and(|spoils| spoils.winner == seat);
        Report { won, net: 0, game_won, score: view.round as i64, tally }
    }

    fn write_move(choice: &Move) -> String {
        save::write_move(choice)
    }

    fn read_move(text: &str) -> Option<Move> {
        save::read_move(text)
    }

    fn dealing_move(view: &View) -> Option<Move> {
        (view.stage == Stage::Ready).then_some(Move::Flip)
    }

    fn bot_move(view: View, _: Opponent, _: &Roster, _: FastRng) -> Task<Option<Move>> {
        Task::new(async move { War::dealing_move(&view) })
    }

    fn pace(frame: &Frame<War>) -> u32 {
        pace::pace(frame)
    }

    fn result_time(frame: &Frame<War>) -> u32 {
        // Most rounds need no time, since each player starts the next for themselves.
        if frame.event.as_ref().is_some_and(War::ends_hand) && pace::pace(frame) > 0 { RESULT } else { 0 }
    }

    fn settings_of(&self) -> Length {
        self.match_state().length
    }

    fn is_won(&self) -> bool {
        self.view(Seat::ONLOOKER).is_over()
    }

    fn scores(&self) -> Vec<Score> {
        self.match_state().decks.iter().map(|deck| Score::of(deck.len() as i64)).collect()
    }
}

use serde::{Deserialize, Serialize};

use crate::engine::war::{Event, Length, Move, Stage, Standing, View, War};
use crate::engine::{FastRng, Game, InvalidTable, Opponent, Seat, Stream, Task, parse_cards, write_cards};
use crate::table::descriptor::{Descriptor, RuleSet};
use crate::table::hosted::first_word;
use crate::table::{Count, Damage, GameId, Hosted, Opponents, Report, Roster, SaveError, TableOptions};

pub static DESCRIPTOR: Descriptor = Descriptor {
    slug: "war",
    rule_sets: &[
        RuleSet { slug: Length::Classic.slug(), players: 2..=2 },
        RuleSet { slug: Length::Quick.slug(), players: 2..=2 },
    ],
    house_rules: None,
    default_players: 2,
    keeps_hands: false,
    seats_regulars: false,
    plays_for_dollars: false,
    has_betting: false,
    opens_hand_files: false,
    has_lesson: false,
    prefers_classic_deck: false,
};

#[derive(Serialize, Deserialize)]
pub struct CheckpointV1 {
    rules: String,
    number: u32,
    /// Each side's cards from the top, with spaces between them.
    decks: [String; 2],
    history: Vec<u8>,
}

impl Length {
    /// The length's name in addresses and saves.
    pub const fn slug(self) -> &'static str {
        match self {
            Length::Classic => "classic",
            Length::Quick => "quick",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Length> {
        [Length::Classic, Length::Quick].into_iter().find(|length| length.slug() == slug)
    }
}

impl Hosted for War {
    const ID: GameId = GameId::War;
    type Settings = Length;
    type Checkpoint = CheckpointV1;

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

    fn checkpoint(&self, _: &Opponents) -> CheckpointV1 {
        let Standing { length, game_number, decks, history } = self.standing();
        CheckpointV1 {
            rules: length.slug().into(),
            number: *game_number,
            decks: decks.each_ref().map(|deck| write_cards(deck.iter().copied())),
            history: history.clone(),
        }
    }

    fn from_checkpoint(checkpoint: CheckpointV1) -> Result<(War, Opponents), SaveError> {
        let [first, second] =
            checkpoint.decks.map(|deck| parse_cards(&deck).or(Err(InvalidTable::NotOnePack)));
        let standing = Standing {
            length: Length::from_slug(&checkpoint.rules).ok_or(Damage::UnknownRules)?,
            game_number: checkpoint.number,
            decks: [first?, second?],
            history: checkpoint.history,
        };
        Ok((War::resume(standing)?, Opponents::default()))
    }

    fn ends_hand(event: &Event) -> bool {
        matches!(event, Event::Collected(_) | Event::Drawn)
    }

    fn report(&self, _: &War, seat: Seat) -> Report {
        let view = self.view(seat);
        let game_won = view.is_over().then_some(view.stage == Stage::Won(seat));
        let mut tally = vec![(Count::LongestWar, view.wars as i64)];
        if let Some(won) = game_won {
            let lost = !won && view.stage != Stage::Drawn;
            tally.extend([
                (Count::Played, 1),
                (Count::Won, won.into()),
                (Count::Net, i64::from(won) - i64::from(lost)),
            ]);
        }
        Report { won: view.spoils.is_some_and(|spoils| spoils.winner == seat), net: 0, game_won, tally }
    }

    fn write_move(choice: &Move) -> String {
        match choice {
            Move::Flip => "flip".into(),
            Move::Restart(length) => format!("restart {}", length.slug()),
        }
    }

    fn read_move(text: &str) -> Option<Move> {
        match first_word(text) {
            ("flip", "") => Some(Move::Flip),
            ("restart", length) => Length::from_slug(length).map(Move::Restart),
            _ => None,
        }
    }

    fn dealing_move(view: &View) -> Option<Move> {
        (view.stage == Stage::Ready).then_some(Move::Flip)
    }

    fn bot_move(view: View, _: Opponent, _: &Roster, _: FastRng) -> Task<Option<Move>> {
        Task::new(async move { War::dealing_move(&view) })
    }
}

use super::{read_bytes, unknown_rules, write_bytes};
use crate::engine::war::{Event, Length, Move, Stage, Standing, View, War};
use crate::engine::{Dice, Game, Seat, Stream, Thought, parse_cards, write_cards};
use crate::table::hosted::first_word;
use crate::table::json::{self, Json, quote, wrong};
use crate::table::save::{COUNT, damaged};
use crate::table::{Count, GameId, Hosted, Report, SaveError, TableOptions};

impl Length {
    /// The name in addresses and saves.
    pub fn slug(self) -> &'static str {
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

    fn open(options: &TableOptions, _: &mut Stream) -> War {
        War::new(options.rules.and_then(Length::from_slug).unwrap_or_default(), 1)
    }

    fn has_play(&self) -> bool {
        self.is_under_way()
    }

    fn is_at_rest(&self) -> bool {
        self.stage() == Stage::Ready
    }

    fn write_checkpoint(&self) -> String {
        let Standing { length, game_number, decks, history } = self.standing();
        let decks = json::list(decks.iter().map(|deck| quote(&write_cards(deck.iter().copied()))));
        format!(
            r#"{{"rules":"{}","number":{game_number},"decks":{decks},"history":{}}}"#,
            length.slug(),
            write_bytes(history)
        )
    }

    fn read_checkpoint(checkpoint: &Json) -> Result<War, SaveError> {
        let [first, second] = checkpoint.texts("decks")?[..] else { return Err(wrong("decks")) };
        let deck = |text: &str| parse_cards(text).map_err(|error| damaged(&error.to_string()));
        let standing = Standing {
            length: Length::from_slug(checkpoint.text("rules")?).ok_or_else(unknown_rules)?,
            game_number: checkpoint.number("number", COUNT)? as u32,
            decks: [deck(first)?, deck(second)?],
            history: read_bytes(checkpoint, "history")?,
        };
        War::resume(standing).map_err(damaged)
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

    fn bot_move(view: View, _: Dice) -> Thought<Option<Move>> {
        Thought::new(async move { (view.stage == Stage::Ready).then_some(Move::Flip) })
    }
}

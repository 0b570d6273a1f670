//! Which message says what at War. The words are in `war.ftl`.

mod guide;
mod table;

pub use table::{ending, message, restart_warning};

use super::guide::Guide;
use super::history::{count_and_rate, or_dash};
use super::{GameText, Narration, Phrase, Subject, Text};
use crate::engine::war::{Length, View, War};
use crate::records::LeftOff;
use crate::table::friends::Bank;
use crate::table::war::LONGEST_WAR;
use crate::table::{Count, Frame, Tally};

impl GameText for War {
    fn name() -> Phrase {
        msg!(war::name)
    }

    fn title() -> Phrase {
        msg!(war::title)
    }

    fn about() -> Phrase {
        msg!(war::about)
    }

    fn left_off(left_off: LeftOff) -> Phrase {
        msg!(war::left_off, round = left_off.hand)
    }

    fn statistics(tally: &Tally) -> Vec<(Phrase, Phrase)> {
        let ties = tally.get(LONGEST_WAR);
        vec![
            (msg!(war::games), tally.get(Count::PLAYED).into()),
            (msg!(war::games_won), count_and_rate(tally, Count::WON, Count::PLAYED)),
            (msg!(war::longest_war), or_dash((ties > 0).then(|| msg!(war::ties, ties)))),
        ]
    }

    fn charted() -> Phrase {
        msg!(war::chart_of_games)
    }

    fn score(cards: i64) -> Phrase {
        msg!(war::card_count, cards)
    }

    fn game_length(_: u32) -> Option<Phrase> {
        None
    }

    fn narration(_: Text, frame: &Frame<War>) -> Narration {
        table::narration(frame)
    }

    fn spoken_prompt(view: &View) -> Phrase {
        ending(view)
    }

    fn read_out(text: Text, view: &View, subject: Subject) -> Phrase {
        table::read_out(text, view, subject)
    }

    fn guide(_: &View) -> Guide {
        guide::guide()
    }

    fn describe(&length: &Length, _: Bank) -> Vec<Phrase> {
        vec![length.into()]
    }
}

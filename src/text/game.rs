//! What the club's shared screens say of a game.

use super::figures::{net, tenths};
use super::guide::{Guide, Term};
use super::review::{StyleTable, in_tenths};
use super::{Narration, Phrase, Subject, Text};
use crate::engine::Chips;
use crate::records::LeftOff;
use crate::table::friends::Bank;
use crate::table::{Coach, Frame, Habit, Hosted, Tally, Theme, VenueId};

/// The messages that a game offers to the screens that it shares with the others.
pub trait GameText: Hosted<Refusal: Into<Phrase>> {
    /// The game's short name, such as "Bourré".
    fn name() -> Phrase;

    /// The game's full name, such as "Bayou Bourré".
    fn title() -> Phrase;

    /// The game in one line, for the front room.
    fn about() -> Phrase;

    /// A figure with the sign of the game's unit, if that has one: "$35".
    fn amount(figure: Phrase) -> Phrase {
        figure
    }

    /// An amount that must make sense alone: "120 chips".
    fn amount_in_full(amount: Chips) -> Phrase {
        Self::amount(amount.into())
    }

    /// A seat's result in the standings of a game with friends.
    fn score(amount: i64) -> Phrase {
        net(Self::ID, amount)
    }

    /// How long a game with friends was, if that is worth saying.
    fn game_length(hands: u32) -> Option<Phrase> {
        Some(msg!(friends::hands_played, hands))
    }

    /// Where the player's own table stands.
    fn left_off(left_off: LeftOff) -> Phrase;

    /// The lines that tell a frame.
    fn narration(text: Text, frame: &Frame<Self>) -> Narration;

    /// What the player is asked, for a screen reader.
    fn spoken_prompt(view: &Self::View) -> Phrase;

    /// One thing about the table, for someone who plays by ear.
    fn read_out(text: Text, view: &Self::View, subject: Subject) -> Phrase;

    /// What the player should know of frames that were played out of sight, if anything.
    fn remark_on_skipped(_: &[Frame<Self>]) -> Option<Phrase> {
        None
    }

    /// The contents of "How to play" at this table.
    fn guide(view: &Self::View) -> Guide;

    /// The game's own words, which explain themselves on a tap.
    fn glossary() -> Vec<Term> {
        Vec::new()
    }

    /// A table's settings in a few short lines, for guests to read.
    fn describe(settings: &Self::Settings, bank: Bank) -> Vec<Phrase>;

    /// The name and the value of each figure on the Statistics tab.
    fn statistics(tally: &Tally) -> Vec<(Phrase, Phrase)>;

    /// Those of the figures that are the game's own, and are no amounts.
    fn rates(_: &Tally) -> Vec<(Phrase, Phrase)> {
        Vec::new()
    }

    /// The name of the result for each 100 hands, if the statistics give that.
    fn per_100() -> Option<Phrase> {
        None
    }

    /// A table's stakes, from the two amounts of an [`Outline`](crate::table::Outline).
    fn stakes(amounts: [Phrase; 2]) -> Phrase {
        Phrase::joined("/", amounts)
    }

    /// What the chart of the statistics counts.
    fn charted() -> Phrase;

    /// What is wrong with a code of house rules, in a game that has them.
    fn house_rules_fault(_code: &str) -> Option<Phrase> {
        None
    }

    /// The length and the stakes of a night at this venue, in a game that is on the Circuit.
    fn night(_: VenueId) -> Phrase {
        Phrase::default()
    }

    /// What stands out in the game's rules at this venue, if anything does.
    fn venue_note(_: VenueId) -> Option<Phrase> {
        None
    }

    /// What a mistake cost, from the figure that the coach's judgement gives.
    fn cost(cost: f32) -> Phrase {
        Self::amount(tenths(in_tenths(cost)))
    }

    /// The name of a habit that the coach has found, and the way out of it.
    fn habit(_: Habit) -> (Phrase, Phrase) {
        Default::default()
    }

    fn theme_name(_: Theme) -> Phrase {
        Phrase::default()
    }

    /// The rates that the report measures a player's style by.
    fn style() -> StyleTable {
        StyleTable::default()
    }
}

/// The coach's words.
pub trait CoachText: GameText + Coach {
    fn hint(view: &Self::View, advice: &Self::Advice) -> Phrase;

    /// What the coach says of a move that it would not have made.
    fn second_opinion(view: &Self::View, advice: &Self::Advice, made: &Self::Move) -> Phrase;

    /// The hint as it is given once this move has been made.
    fn hint_after(view: &Self::View, advice: &Self::Advice, _made: &Self::Move) -> Phrase {
        Self::hint(view, advice)
    }

    /// The hand so far, for someone who comes to it at this decision.
    fn story(view: &Self::View) -> Phrase;

    /// The cards and the pot at a decision, in one line.
    fn situation(view: &Self::View) -> Phrase;

    fn move_name(view: &Self::View, choice: &Self::Move) -> Phrase;

    /// How a hand ended, for its line in the history, from the view at its end.
    fn summary(view: &Self::View) -> Phrase;
}

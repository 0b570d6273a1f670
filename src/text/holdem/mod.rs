//! Which message says what at Hold'em. The words are in `holdem.ftl`, and in `hand-files.ftl` for recorded hands.

mod coach;
mod drills;
mod guide;
mod habits;
pub mod hand_files;
mod hands;
mod holdings;
mod lesson;
mod narration;
mod read_out;
mod reasons;
mod statistics;
mod table;

pub use coach::odds;
pub use hands::hand_name;
pub use holdings::{grid_label, likeliest_hands};
pub use lesson::lesson_tips;
pub use narration::{award, event_lines};
pub use statistics::profile;
pub use table::{
    Blind, Preset, all_in_warning, ante_size, big_bet, big_bet_warning, blind_mark, blinds_too_high, eyebrow,
    introduction, new_table_warning, pot_sizes, prompt, raise, seat_action, table_heading,
};

use super::figures::{big_blinds, tenths};
use super::guide::{Guide, Term};
use super::review::{StyleTable, in_tenths};
use super::{CoachText, GameText, Narration, Phrase, Subject, Text};
use crate::engine::Chips;
use crate::engine::holdem::bot::Advice;
use crate::engine::holdem::{Config, Holdem, Move, Refusal, View};
use crate::records::LeftOff;
use crate::table::friends::Bank;
use crate::table::holdem::night_at;
use crate::table::{Frame, Habit, Tally, Theme, VenueId};

impl GameText for Holdem {
    fn name() -> Phrase {
        msg!(holdem::name)
    }

    fn title() -> Phrase {
        msg!(holdem::title)
    }

    fn about() -> Phrase {
        msg!(holdem::about)
    }

    fn amount_in_full(amount: Chips) -> Phrase {
        Phrase::deferred(move |text| match text.big_blind {
            Some(_) => amount.into(),
            None => msg!(holdem::chips, figure = amount, count = amount.0),
        })
    }

    fn left_off(LeftOff { hand, stack, .. }: LeftOff) -> Phrase {
        msg!(holdem::left_off, hand, stack = Self::amount_in_full(stack))
    }

    fn statistics(tally: &Tally) -> Vec<(Phrase, Phrase)> {
        statistics::own(tally)
    }

    fn rates(tally: &Tally) -> Vec<(Phrase, Phrase)> {
        statistics::rates(tally)
    }

    fn per_100() -> Option<Phrase> {
        Some(msg!(holdem::per_100))
    }

    fn charted() -> Phrase {
        msg!(history::chart_of_chips)
    }

    fn night(venue: VenueId) -> Phrase {
        let night = night_at(venue);
        msg!(
            holdem::night,
            hands = night.hands,
            small = night.stakes.small_blind,
            big = night.stakes.big_blind
        )
    }

    fn cost(cost: f32) -> Phrase {
        big_blinds(tenths(in_tenths(cost)))
    }

    fn narration(text: Text, frame: &Frame<Holdem>) -> Narration {
        narration::narration(text, frame)
    }

    fn spoken_prompt(view: &View) -> Phrase {
        table::spoken_prompt(view)
    }

    fn read_out(text: Text, view: &View, subject: Subject) -> Phrase {
        read_out::read_out(text, view, subject)
    }

    fn guide(_: &View) -> Guide {
        guide::guide()
    }

    fn glossary() -> Vec<Term> {
        guide::glossary()
    }

    fn describe(&config: &Config, bank: Bank) -> Vec<Phrase> {
        vec![table::describe(config, bank)]
    }

    fn habit(habit: Habit) -> (Phrase, Phrase) {
        habits::habit(habit)
    }

    fn theme_name(theme: Theme) -> Phrase {
        drills::theme_name(theme)
    }

    fn style() -> StyleTable {
        habits::style()
    }
}

impl CoachText for Holdem {
    fn hint(view: &View, advice: &Advice) -> Phrase {
        coach::hint(view, advice)
    }

    fn second_opinion(view: &View, advice: &Advice, &made: &Move) -> Phrase {
        coach::second_opinion(view, advice, made)
    }

    fn story(view: &View) -> Phrase {
        drills::story(view)
    }

    fn situation(view: &View) -> Phrase {
        coach::situation(view)
    }

    fn move_name(view: &View, &choice: &Move) -> Phrase {
        coach::move_name(view, choice)
    }

    fn summary(view: &View) -> Phrase {
        hands::summary(view)
    }
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Phrase {
        refused(refusal, Phrase::from)
    }
}

/// The reason, with amounts as `write` gives them.
fn refused(refusal: Refusal, write: impl Fn(Chips) -> Phrase) -> Phrase {
    match refusal {
        Refusal::NotYourTurn => msg!(holdem::refused_not_your_turn),
        Refusal::NotNow => msg!(holdem::refused_not_now),
        Refusal::NoSuchPlayer => msg!(holdem::refused_no_such_player),
        Refusal::NotThePack => msg!(holdem::refused_not_the_pack),
        Refusal::TooManyCards => msg!(holdem::refused_too_many_cards),
        Refusal::NotTheCardsDealt => msg!(holdem::refused_not_the_cards_dealt),
        Refusal::NotReopened => msg!(holdem::refused_not_reopened),
        Refusal::NoTopUp => msg!(holdem::refused_no_top_up),
        Refusal::NobodyToAnswer => msg!(holdem::refused_nobody_to_answer),
        Refusal::MustShow => msg!(holdem::refused_must_show),
        Refusal::UnknownCards => msg!(holdem::refused_unknown_cards),
        Refusal::DealtTwice(card) => msg!(holdem::refused_dealt_twice, card = card.to_string()),
        Refusal::BelowMinimum(least) => msg!(holdem::refused_below_minimum, least = write(least)),
        Refusal::MoreThanStack(most) => msg!(holdem::refused_more_than_stack, most = write(most)),
    }
}

//! Which message says what at Bourré. The words are in `bourre.ftl`.

mod coach;
mod drills;
mod guide;
mod habits;
mod lesson;
mod narration;
mod read_out;
mod result;
mod rules;
mod table;

pub use lesson::{lesson_tips, put_back};
pub use result::{change, next_pot, penalty, result_summary, result_title, tricks_taken};
pub use rules::{rule_list, switch_choices, switch_explained};
pub use table::{
    card_name, centre, fresh_table_warning, new_deal_warning, phase, prompt, seat_status, stay_in,
    trick_number, trump_suit,
};

use super::figures::{abridged, decimal, grouped};
use super::guide::{Guide, Term};
use super::history::{hands_and_chips, rate};
use super::review::{StyleTable, in_tenths};
use super::{CoachText, GameText, Narration, Phrase, Subject, Text};
use crate::engine::Chips;
use crate::engine::bourre::bot::Advice;
use crate::engine::bourre::{Bourre, Move, Rules, View};
use crate::records::LeftOff;
use crate::table::bourre::{BOURRED, BourreSettings, STAYED, rules_at};
use crate::table::friends::Bank;
use crate::table::{Count, Frame, Habit, Hosted, Tally, Theme, VenueId};

pub fn dollars(amount: Chips) -> Phrase {
    Bourre::amount(amount.into())
}

/// An amount for a tight place, such as "$123k".
pub fn abridged_dollars(amount: Chips, most_figures: u32) -> Phrase {
    Bourre::amount(abridged(amount, most_figures))
}

impl GameText for Bourre {
    fn name() -> Phrase {
        msg!(bourre::name)
    }

    fn title() -> Phrase {
        msg!(bourre::title)
    }

    fn about() -> Phrase {
        msg!(bourre::about)
    }

    fn amount(figure: Phrase) -> Phrase {
        msg!(bourre::dollars, figure)
    }

    fn left_off(LeftOff { hand, stack, .. }: LeftOff) -> Phrase {
        msg!(bourre::left_off, hand, stack = dollars(stack))
    }

    fn statistics(tally: &Tally) -> Vec<(Phrase, Phrase)> {
        hands_and_chips(Self::ID, tally).into_iter().chain(Self::rates(tally)).collect()
    }

    fn rates(tally: &Tally) -> Vec<(Phrase, Phrase)> {
        vec![
            (msg!(bourre::stay_rate), rate(tally, STAYED, Count::PLAYED)),
            (msg!(bourre::bourres), tally.get(BOURRED).into()),
        ]
    }

    fn stakes([ante, _]: [Phrase; 2]) -> Phrase {
        msg!(bourre::stakes, ante)
    }

    fn charted() -> Phrase {
        msg!(history::chart_of_chips)
    }

    fn night(venue: VenueId) -> Phrase {
        let rules = rules_at(venue);
        msg!(bourre::night, hands = rules.hands, ante = dollars(rules.ante))
    }

    fn venue_note(venue: VenueId) -> Option<Phrase> {
        Some(match venue.index() {
            0 => msg!(bourre::back_porch_note),
            1 => msg!(bourre::fishing_camp_note),
            2 => msg!(bourre::dance_hall_note),
            3 => msg!(bourre::cane_river_note),
            4 => msg!(bourre::courtyard_note),
            _ => msg!(bourre::riverboat_note),
        })
    }

    fn cost(cost: f32) -> Phrase {
        let (whole, tenth) = (in_tenths(cost) / 10, in_tenths(cost) % 10);
        Self::amount(if tenth == 0 { grouped(whole) } else { decimal(whole, tenth * 10) })
    }

    fn narration(text: Text, frame: &Frame<Bourre>) -> Narration {
        narration::narration(text, frame)
    }

    fn spoken_prompt(view: &View) -> Phrase {
        prompt(view, 0)
    }

    fn read_out(text: Text, view: &View, subject: Subject) -> Phrase {
        read_out::read_out(text, view, &view.in_order(view.hand), subject)
    }

    fn remark_on_skipped(frames: &[Frame<Bourre>]) -> Option<Phrase> {
        table::remark_on_skipped(frames)
    }

    fn guide(view: &View) -> Guide {
        guide::guide(view.rules)
    }

    fn glossary() -> Vec<Term> {
        guide::glossary()
    }

    fn describe(settings: &BourreSettings, _: Bank) -> Vec<Phrase> {
        rule_list(settings.rules)
    }

    fn house_rules_fault(code: &str) -> Option<Phrase> {
        Rules::from_code(code).err().map(Phrase::from)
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

impl CoachText for Bourre {
    fn hint(view: &View, advice: &Advice) -> Phrase {
        coach::hint(view, advice)
    }

    fn second_opinion(view: &View, advice: &Advice, &made: &Move) -> Phrase {
        coach::second_opinion(view, advice, made)
    }

    fn hint_after(view: &View, advice: &Advice, &made: &Move) -> Phrase {
        coach::hint_after(view, advice, made)
    }

    fn story(view: &View) -> Phrase {
        drills::story(view)
    }

    fn situation(view: &View) -> Phrase {
        coach::situation(view)
    }

    fn move_name(_: &View, &choice: &Move) -> Phrase {
        coach::move_name(choice)
    }

    fn summary(view: &View) -> Phrase {
        result::summary(view)
    }
}

//! The Bayou Bourré table.

mod choreography;
mod felt;
mod hand;
mod header;
mod host_fields;
mod house_rules;
mod last_trick;
mod moves;
mod panels;
mod questions;
mod result;
mod room;
mod rule_fields;
mod seats;
mod state;

use leptos::prelude::*;

pub use self::house_rules::HouseRulesForm;
use self::room::{Dialogs, LessonRoom, ReplayRoom, RetryRoom, Room};
use self::state::TableState;
use super::{Hostable, Playable, Replayable, Teachable};
use crate::engine::bourre::bot::Advice;
use crate::engine::bourre::{Bourre, Choice, Event, Move, Phase, View};
use crate::engine::{Chips, Seat, Suit, Task};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::table::{
    BourrePointer, BourreSettings, Frame, Judgement, NewControls, Roster, Seating, bourre_advice,
};
use crate::text::bourre::{
    BourreText, Hint, HowToPlay, Narration, ReadOut, RuleList, SecondOpinion, Summary,
};
use crate::text::guide::Guide;
use crate::text::history::{Charted, Statistic};
use crate::text::review::{MoveName, Situation};
use crate::text::{Line, Moment, Subject, Text};
use crate::ui::session::{Coached, Presented, Session};

impl Presented for Bourre {
    fn narrate(text: Text, frame: &Frame<Bourre>) -> Vec<Line> {
        text.say(Narration(frame))
    }

    fn spoken_prompt(text: Text, view: &View) -> String {
        text.say(BourreText::Prompt(view, 0))
    }

    fn is_result(view: &View) -> bool {
        view.outcome().is_some()
    }

    /// After "New deal", the player has not seen how the last hand ended, or why there is no new one.
    fn remark_on_skipped(text: Text, frames: &[Frame<Bourre>]) -> Option<String> {
        let (shown, unseen) = frames.split_last()?;
        let result = unseen.iter().find_map(|frame| match &frame.event {
            Some(Event::Settled(outcome)) => Some(BourreText::UnseenResult(&frame.view, outcome)),
            _ => None,
        });
        let is_short = shown.view.choice == Some(Choice::Rebuy);
        result.or(is_short.then_some(BourreText::NeedChipsToAnte)).map(|remark| text.say(remark))
    }

    fn read_out(text: Text, view: &View, subject: Subject) -> String {
        text.say(ReadOut(view, &hand::sorted(view, view.hand), subject))
    }

    fn is_move(event: &Event) -> bool {
        use Event::*;
        matches!(event, Stayed(..) | Folded(_) | Declared(_) | Revealed(_) | Exchanged { .. } | Played(..))
    }

    fn is_in_play(view: &View) -> bool {
        matches!(view.phase, Phase::Shuffling | Phase::InHand(_))
    }

    fn new_controls(frame: &Frame<Bourre>) -> NewControls {
        choreography::new_controls(frame)
    }

    fn moment(frame: &Frame<Bourre>, _: Seat) -> Option<Moment> {
        choreography::moment(frame)
    }

    fn before_change(frame: &Frame<Bourre>, animator: &mut Animator) {
        choreography::before_change(frame, animator);
    }

    fn animate(frame: &Frame<Bourre>, animator: &Animator) {
        choreography::animate(frame, animator);
    }

    fn sound(frame: &Frame<Bourre>, seating: &Seating) -> Option<Sound> {
        choreography::sound(frame, seating)
    }

    fn pot(view: &View) -> Chips {
        view.pot
    }

    fn trump(view: &View) -> Option<Suit> {
        view.trump()
    }
}

impl Coached for Bourre {
    fn can_advise(view: &View) -> bool {
        matches!(view.choice, Some(Choice::StayOrFold { .. } | Choice::Exchange | Choice::Play { .. }))
    }

    fn advise(view: View, _: &Roster) -> Task<Option<Advice>> {
        bourre_advice(view)
    }

    fn advised_move(advice: &Advice) -> Move {
        advice.best().choice
    }

    fn hint(text: Text, view: &View, advice: &Advice) -> String {
        text.say(Hint(view, advice))
    }
}

impl Playable for Bourre {
    const STATISTICS: &'static [Statistic] = &[
        Statistic::Hands,
        Statistic::HandsWon,
        Statistic::ChipsWon,
        Statistic::StayRate,
        Statistic::Bourres,
    ];
    const CHARTED: Charted = Charted::Chips;

    fn room(session: Session<Bourre>) -> AnyView {
        provide_context(TableState::new(session));
        view! {
            <Room />
            <Dialogs />
        }
        .into_any()
    }

    fn guide(text: Text, view: &View) -> Guide {
        text.say(HowToPlay(view.rules))
    }

    fn regulars(view: &View) -> usize {
        usize::from(*view.rules.seats().end()) - 1
    }
}

impl Hostable for Bourre {
    fn settings_fields(first: BourreSettings) -> (AnyView, Signal<Result<BourreSettings, String>>) {
        host_fields::host_fields(first)
    }

    fn describe(text: Text, settings: &BourreSettings) -> Vec<String> {
        text.say(RuleList(settings.rules))
    }
}

impl Teachable for Bourre {
    fn lesson_room(session: Session<Bourre>, header: AnyView, next_button: AnyView) -> AnyView {
        provide_context(TableState::new(session));
        view! { <LessonRoom header next_button /> }.into_any()
    }

    fn spotlight(pointer: BourrePointer) -> Option<&'static str> {
        match pointer {
            BourrePointer::Trump => Some("trump"),
            BourrePointer::FollowSuit | BourrePointer::Ruff => Some("lead"),
            _ => None,
        }
    }
}

impl Replayable for Bourre {
    fn summary(text: Text, view: &View) -> String {
        text.say(Summary(view))
    }

    fn settings_of(view: &View) -> BourreSettings {
        BourreSettings { rules: view.rules, players: view.seats.len() as u8 }
    }

    fn replay_room(header: AnyView, controls: AnyView) -> AnyView {
        view! { <ReplayRoom header controls /> }.into_any()
    }

    fn retry_room(session: Session<Bourre>, header: AnyView) -> AnyView {
        provide_context(TableState::new(session));
        view! { <RetryRoom header /> }.into_any()
    }

    fn second_opinion(text: Text, view: &View, judgement: &Judgement<Bourre>) -> String {
        text.say(SecondOpinion(view, &judgement.advice, judgement.made))
    }

    fn situation(text: Text, view: &View) -> String {
        text.say(Situation::Bourre(view))
    }

    fn move_name(text: Text, _: &View, &choice: &Move) -> String {
        text.say(MoveName::Bourre(choice))
    }
}

//! The "Your move" panel.

use leptos::prelude::*;

use super::state::{TableState, use_table};
use crate::engine::bourre::{Bourre, Choice, Move, Phase, Stance, View};
use crate::table::Command;
use crate::text::{self, GameText};
use crate::ui::components::{Button, Explained, MoveButton, RichText, say};
use crate::ui::room::links::{LessonButton, offers_lesson};
use crate::ui::session::HintButton;

#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    Deal,
    Stay,
    Fold,
    Exchange,
    Again,
    Rebuy,
    Skip,
    ShowResult,
    FreshTable,
}

/// The order in which the buttons stand. As in Hold'em, the way on is last: on the right, or at the bottom.
const CONTROLS: [Control; 9] = {
    use Control::*;
    [Fold, ShowResult, FreshTable, Deal, Stay, Exchange, Again, Rebuy, Skip]
};

/// Any children are more buttons.
#[component]
pub fn YourMove(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let table = use_table();
    let TableState { session, coach, selected, .. } = table;
    let scene = session.scene;
    // Advice on an exchange stands only while its cards are the ones picked.
    let hint = Memo::new(move |_| {
        let is_outdated =
            matches!(coach.advised_move(), Some(Move::Exchange(discards)) if discards != selected.get());
        coach.hint().filter(|_| !is_outdated || coach.holds_moves())
    });
    let offers_lesson = offers_lesson(session);
    let prompt = session.prompt(move || {
        scene.with_text(|text, view| {
            text.say(if offers_lesson.get() {
                msg!(bourre::goal)
            } else {
                text::bourre::prompt(view, selected.get().len())
            })
        })
    });
    let prepare = move |choice| {
        if let Move::Exchange(discards) = choice {
            selected.set(discards);
        }
    };
    let is_in_play = |view: &View| matches!(view.phase, Phase::InHand(_)) && !view.own_stance().is_out();
    let has_last_trick = |view: &View| !view.gathered.is_empty() && view.outcome().is_none();
    // Among friends, "Your move" would be taken for a call to hurry.
    let is_others_turn = Memo::new(move |_| session.shared.is_some() && table.choice().is_none());
    let offered = Memo::new(move |_| offered(table));
    let button = move |control| {
        view! {
            <Show when=move || offered.get().contains(&control)>
                <ControlButton control />
            </Show>
        }
    };
    view! {
        <section class="panel your-move" aria-labelledby="your-move">
            <h2 id="your-move">{move || say(if is_others_turn.get() { msg!(club::at_the_table) } else { msg!(club::your_move) })}</h2>
            <p class="prompt" class:hinted=move || hint.read().is_some() tabindex="-1" data-focus-rest="">
                {move || match hint.get() {
                    Some(text) => view! { <Explained text terms=Bourre::glossary() /> }.into_any(),
                    None => view! { <RichText text=prompt.get() /> }.into_any(),
                }}
            </p>
            <div class="moves">
                <Show when=move || offers_lesson.get()>
                    <LessonButton />
                </Show>
                <Show when=move || scene.with_view(has_last_trick) && !coach.holds_moves() && !coach.insists()>
                    <Button label=t!(bourre::last_trick) class="look-back" keys="L" on_press=move || table.last_trick_open.set(true) />
                </Show>
                {CONTROLS.into_iter().map(button).collect_view()}
                {children.map(|children| children())}
                {session.shared.map(|table| (table.actions)())}
                <Show when=move || scene.with_view(is_in_play) && coach.gives_hints()>
                    <HintButton session coach prepare />
                </Show>
            </div>
        </section>
    }
}

fn offered(table: TableState) -> &'static [Control] {
    match table.choice() {
        _ if table.session.shared.is_some_and(|table| table.has_action.get()) => &[],
        _ if table.coach.holds_moves() => &[],
        Some(Choice::Deal) => &[Control::Deal],
        Some(Choice::Rebuy) if table.session.side_table().is_some() => &[Control::Rebuy],
        Some(Choice::Rebuy) => &[Control::Rebuy, Control::FreshTable],
        Some(Choice::StayOrFold { must_stay: true, .. }) => &[Control::Stay],
        Some(Choice::StayOrFold { .. }) => &[Control::Stay, Control::Fold],
        Some(Choice::Exchange) => &[Control::Exchange],
        Some(Choice::Again) if table.result_put_aside.get() => &[Control::Again, Control::ShowResult],
        None if table.session.shared.is_some() => &[],
        None if table.session.scene.with_view(|view| view.at(view.seat).stance == Stance::Folded) => {
            &[Control::Skip]
        }
        _ => &[],
    }
}

#[component]
pub fn ControlButton(control: Control) -> impl IntoView {
    let table = use_table();
    let TableState { session, coach, .. } = table;
    let (hook, keys, primary) = match control {
        Control::Deal => (Some("deal"), "D Enter Space", true),
        Control::Stay => (Some("stay"), "S", true),
        Control::Fold => (Some("fold"), "F", false),
        Control::Exchange => (Some("exchange"), "E", true),
        Control::Again => (Some("again"), "D", true),
        Control::Rebuy => (Some("rebuy"), "B", true),
        Control::Skip => (None, "K", true),
        Control::ShowResult => (None, "V", false),
        Control::FreshTable => (None, "T", false),
    };
    let label = move || {
        session.scene.with_text(|text, view| match control {
            Control::Deal if view.at(view.seat).skips_next_ante => text.say(msg!(club::deal)),
            Control::Deal => text.say(msg!(bourre::ante_and_deal)),
            Control::Stay => text.say(text::bourre::stay_in(view)),
            Control::Fold => text.say(msg!(club::fold)),
            Control::Exchange => text.say(msg!(bourre::exchange_selected)),
            Control::Again if session.is_over() => text.say(msg!(club::finish)),
            Control::Again => text.say(msg!(bourre::deal_again)),
            Control::Rebuy => {
                text.say(msg!(bourre::rebuy, stack = text::bourre::dollars(view.rules.starting_stack)))
            }
            Control::Skip => text.say(msg!(club::skip_to_result)),
            Control::ShowResult => text.say(msg!(bourre::show_result)),
            Control::FreshTable => text.say(msg!(club::fresh_table)),
        })
    };
    let choice = move || match control {
        Control::Deal => Some(Move::Deal),
        Control::Stay => Some(Move::Stay),
        Control::Fold => Some(Move::Fold),
        Control::Exchange => Some(Move::Exchange(table.selected.get())),
        Control::Again => Some(Move::Again),
        Control::Rebuy => Some(Move::Rebuy),
        Control::Skip | Control::ShowResult | Control::FreshTable => None,
    };
    let press = move || match (choice(), control) {
        (Some(choice), _) => session.make_move(choice),
        (None, Control::Skip) => session.send(Command::Skip),
        (None, Control::ShowResult) => table.result_put_aside.set(false),
        (None, _) => table.change_setup(|_| {}),
    };
    // With other cards picked than the advised ones, the one button is still the way on.
    let advised = move || {
        let is_advised = Some(coach.advised_move()?) == choice();
        (is_advised || control != Control::Exchange).then_some(is_advised)
    };
    view! {
        <MoveButton
            label=Signal::derive(label)
            hook
            keys
            primary
            advised=Signal::derive(advised)
            enabled=Signal::derive(move || if control == Control::Skip { !session.is_guarded() } else { session.may_act() })
            on_press=press
        />
    }
}

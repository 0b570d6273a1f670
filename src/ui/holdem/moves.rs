//! The panel of moves: what is legal now, and between hands the results.

use leptos::prelude::*;

use super::out_of_turn::{ExposeButtons, PreActions};
use super::sizing::Sizing;
use super::state::{TableState, use_table};
use super::status::StatusLine;
use crate::engine::holdem::{Choice, Holdem, Move, View};
use crate::table::{Command, Origin};
use crate::text;
use crate::ui::components::MoveButton;
use crate::ui::room::links::{LessonButton, more_to_see, offers_lesson};
use crate::ui::session::{Session, use_scene};
use crate::ui::settings::Settings;

#[derive(Clone, Copy, PartialEq)]
enum Control {
    TopUp,
    Deal,
    Fold,
    Check,
    Call,
    Raise,
    RunOnce,
    RunTwice,
    FreshTable,
    Rebuy,
    Again,
    Skip,
}

/// The order in which the buttons stand.
const CONTROLS: [Control; 12] = {
    use Control::*;
    [TopUp, Deal, Fold, Check, Call, Raise, RunOnce, RunTwice, FreshTable, Rebuy, Again, Skip]
};

#[component]
pub fn YourMove(
    /// What stands in the place of the bet sizes and the results.
    #[prop(optional)]
    choices: Option<AnyView>,
    /// Any more buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let table = use_table();
    let scene = table.session.scene;
    let (settings, offers_lesson) = (expect_context::<Settings>(), offers_lesson(table.session));
    let introduction = move || {
        scene.with_text(|text, view| match table.session.options().origin() {
            Origin::Deal => text.say(msg!(holdem::shared_deal_introduction)),
            _ => text.say(text::holdem::introduction(view)),
        })
    };
    let usual_choices = move || {
        view! {
            <Show when=move || table.raise_range().is_some_and(|(least, most)| least < most) && !table.coach.holds_moves()>
                <Sizing />
            </Show>
            <PreActions />
            <Awards />
            {move || scene.with_view(|view| !view.in_hand && !view.awards.is_empty()).then(more_to_see)}
            <Show when=move || scene.with_view(View::awaits_first_hand) && table.session.shared.is_none()>
                <p class="introduction">{introduction}</p>
            </Show>
        }
        .into_any()
    };
    let offered = Memo::new(move |_| offered(table));
    let button = move |control| {
        view! {
            <Show when=move || offered.read().contains(&control)>
                <ControlButton control />
            </Show>
        }
    };
    view! {
        <section
            class="panel holdem-moves"
            class:off-turn=move || scene.with_view(|view| view.in_hand && view.choice.is_none())
            class:with-odds=move || settings.is_on(super::SHOWS_ODDS)
            class:win=move || scene.with_view(|view| !view.won_by(view.seat).is_zero())
            aria-label=t!(club::your_move)
        >
            <StatusLine offers_lesson />
            <div class="holdem-choices">{choices.unwrap_or_else(usual_choices)}</div>
            <div class="moves">
                {CONTROLS.into_iter().map(button).collect_view()}
                {children.map(|children| children())}
                {table.session.shared.map(|table| view! { <ExposeButtons has_action=table.has_action /> {(table.actions)()} })}
                <Show when=move || offers_lesson.get()>
                    <LessonButton />
                </Show>
            </div>
        </section>
    }
}

#[component]
fn Awards() -> impl IntoView {
    let scene = use_scene::<Holdem>();
    let awards = Memo::new(move |_| {
        scene.with_text(|text, view| {
            view.awards_from_main_pot()
                .map(|award| text.say(text::holdem::award(view, award)))
                .collect::<Vec<_>>()
        })
    });
    move || {
        let awards = Some(awards.get()).filter(|awards| !awards.is_empty())?;
        // The list scrolls, so the count beside it says whether there is more.
        let count = (awards.len() > 1).then(|| t!(holdem::pot_count, pots = awards.len()));
        Some(view! {
            {count.map(|count| view! { <p class="pot-count">{count}</p> })}
            <ol class="log awards" tabindex="0" aria-label=t!(holdem::pots)>
                {awards.into_iter().map(|award| view! { <li>{award}</li> }).collect_view()}
            </ol>
        })
    }
}

fn offered(TableState { session, coach, .. }: TableState) -> Vec<Control> {
    session.scene.with_view(|view| match view.choice {
        _ if session.shared.is_some_and(|table| table.has_action.get()) => Vec::new(),
        _ if coach.holds_moves() => Vec::new(),
        Some(_) if session.is_over() => vec![Control::Deal],
        Some(Choice::Deal) if may_top_up(session, view) => vec![Control::TopUp, Control::Deal],
        Some(Choice::Deal) => vec![Control::Deal],
        Some(Choice::Rebuy) if session.side_table().is_some() => vec![Control::Rebuy],
        Some(Choice::Rebuy) => vec![Control::FreshTable, Control::Rebuy],
        Some(Choice::Again) => vec![Control::Again],
        Some(Choice::RunTwice) => vec![Control::RunOnce, Control::RunTwice],
        Some(Choice::Bet(options)) => {
            // Folding when a check is free only ever loses.
            let answers =
                if view.may_check() { &[Control::Check][..] } else { &[Control::Fold, Control::Call] };
            answers.iter().copied().chain(options.raise.is_ok().then_some(Control::Raise)).collect()
        }
        _ if view.in_hand && !view.may_bet_again() && session.shared.is_none() => vec![Control::Skip],
        _ => Vec::new(),
    })
}

/// A shared deal is played with the stacks that it came with.
fn may_top_up(session: Session<Holdem>, view: &View) -> bool {
    view.config.top_up(view.at(view.seat).purse.chips).is_some() && session.options().origin() != Origin::Deal
}

#[component]
fn ControlButton(control: Control) -> impl IntoView {
    let table = use_table();
    let TableState { session, coach, .. } = table;
    let (hook, keys, primary) = match control {
        Control::Deal => (Some("deal"), "D Enter Space", true),
        Control::Fold => (Some("fold"), "F", false),
        Control::Check => (Some("check"), "C", true),
        Control::Call => (Some("call"), "C", false),
        Control::Raise => (Some("raise"), "R", false),
        Control::RunOnce => (Some("run-once"), "O", false),
        Control::RunTwice => (Some("run-twice"), "T", true),
        Control::Rebuy => (Some("rebuy"), "B", true),
        Control::Again => (Some("again"), "D", true),
        Control::TopUp => (None, "U", false),
        Control::Skip => (None, "K", false),
        Control::FreshTable => (None, "N", false),
    };
    let label = move || {
        session.scene.with_text(|text, view| match control {
            Control::Deal if session.is_over() => text.say(msg!(club::finish)),
            Control::Deal if view.awaits_first_hand() => text.say(msg!(club::deal)),
            Control::Deal => text.say(msg!(holdem::next_hand)),
            Control::Fold => text.say(msg!(club::fold)),
            Control::Check => text.say(msg!(holdem::check)),
            Control::Call => text.say(msg!(holdem::call, amount = view.cost_of(Move::CheckOrCall))),
            Control::Raise => text.say(text::holdem::raise(view, table.raise_amount())),
            Control::RunOnce => text.say(msg!(holdem::run_once)),
            Control::RunTwice => text.say(msg!(holdem::run_twice)),
            Control::Rebuy => text.say(msg!(holdem::rebuy, stack = view.config.starting_stack)),
            Control::TopUp => text.say(msg!(holdem::top_up)),
            Control::Again => text.say(msg!(holdem::new_sit_and_go)),
            Control::Skip => text.say(msg!(club::skip_to_result)),
            Control::FreshTable => text.say(msg!(club::fresh_table)),
        })
    };
    let press = move || match control {
        Control::Deal => session.make_move(Move::Deal),
        Control::Fold => session.make_move(Move::Fold),
        Control::Check | Control::Call => table.bet(Move::CheckOrCall),
        Control::Raise => table.raise(),
        Control::RunOnce | Control::RunTwice => {
            session.make_move(Move::RunTwice(control == Control::RunTwice))
        }
        Control::Rebuy => session.make_move(Move::Rebuy),
        Control::TopUp => session.make_move(Move::TopUp),
        Control::Again => session.make_move(Move::Again),
        Control::Skip => session.send(Command::Skip),
        Control::FreshTable => table.setup_open.set(true),
    };
    let is_this = move |advised| match advised {
        Move::Deal => control == Control::Deal,
        Move::Fold => control == Control::Fold,
        Move::RaiseTo(_) => control == Control::Raise,
        _ => matches!(control, Control::Check | Control::Call),
    };
    view! {
        <MoveButton
            label=Signal::derive(label)
            hook
            keys
            primary
            takes_focus=control == Control::Call
            advised=Signal::derive(move || coach.advised_move().map(is_this))
            enabled=Signal::derive(move || if control == Control::Skip { !session.is_guarded() } else { session.may_act() })
            on_press=press
        />
    }
}

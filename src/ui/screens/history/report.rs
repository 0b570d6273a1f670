//! The Report tab: results, what the mistakes cost, and the habits behind them.

use leptos::prelude::*;

use super::hand_list::{HandRow, ListedHand};
use super::hand_set::{Hands, ReviewProgress};
use crate::engine::holdem::Position;
use crate::records::review::{Mistake, StudyReport};
use crate::table::{GameId, Habit, Rate};
use crate::text::review::ReviewText;
use crate::ui::components::{say, use_text};
use crate::ui::state::{Opening, Overlays};

const BY_POSITION: [Rate; 3] = [Rate::Vpip, Rate::Pfr, Rate::ThreeBet];
const AT_ANY_POSITION: [Rate; 3] = [Rate::ContinuationBet, Rate::FoldToBet, Rate::Stay];

#[component]
pub fn Report(game: GameId, hands: Hands) -> impl IntoView {
    let nothing = match hands.hands() {
        0 => Some(ReviewText::NothingToReview),
        _ => (!hands.has_player()).then_some(ReviewText::PickAPlayer),
    };
    if let Some(reason) = nothing {
        return view! { <p class="dialog-text">{say(reason)}</p> }.into_any();
    }
    let progress = expect_context::<Overlays>().study.progress;
    let report = Memo::new(move |_| progress.read().report.clone());
    let left_out =
        move || Some(progress.with(|it| it.marks.len() - it.report.hands)).filter(|&hands| hands > 0);
    let has_mistakes = Memo::new(move |_| report.read().mistakes() > 0);
    view! {
        <ReviewProgress total=hands.hands() />
        <dl class="figures totals">{move || figures(game, &report.read())}</dl>
        <p class="footnote">{say(ReviewText::Estimates)} " " {move || left_out().map(|hands| say(ReviewText::LeftOut(hands)))}</p>
        <p class="dialog-text" hidden=move || has_mistakes.get()>{say(ReviewText::NoMistakes)}</p>
        <section class="findings" hidden=move || !has_mistakes.get()>
            <h3>{say(ReviewText::Costliest)}</h3>
            <Costliest game hands report />
            <h3>{say(ReviewText::Habits)}</h3>
            <ol class="habits">{move || report.read().worst_habits().into_iter().map(|it| habit(game, it)).collect_view()}</ol>
        </section>
        {move || style(&report.read())}
    }
    .into_any()
}

fn figures(game: GameId, report: &StudyReport) -> impl IntoView + use<> {
    let figures = [
        (ReviewText::Result(report.hands), ReviewText::Net(game, report.net)),
        (ReviewText::ResultPer100, ReviewText::Net(game, report.per_100(report.net))),
        (ReviewText::MistakeCount, ReviewText::OutOf(report.mistakes(), report.decisions)),
        (ReviewText::CostPer100, ReviewText::Cost(game, report.per_100(report.cost()))),
    ];
    figures.map(|(name, value)| view! { <div><dt>{say(name)}</dt><dd>{say(value)}</dd></div> })
}

#[component]
fn Costliest(game: GameId, hands: Hands, report: Memo<StudyReport>) -> impl IntoView {
    let text = use_text();
    let row = move |(hand, Mistake { place, decision, cost, habit }): (usize, Mistake)| {
        let row = hands.row(text, hand).map(|row| HandRow {
            tag: text.say(ReviewText::HabitName(habit)),
            net: text.say(ReviewText::Net(game, -cost)),
            is_loss: true,
            ..row
        });
        let remark = Some(text.say(ReviewText::Decision(decision)));
        view! { <ListedHand place={place * hands.hands() + hand} row remark opening=Opening::Decision(place) /> }
    };
    view! {
        <ol class="hand-list costliest">
            <For each=move || report.read().costliest.clone() key=|(hand, mistake)| (*hand, mistake.place) children=row />
        </ol>
    }
}

fn habit(game: GameId, (habit, times, cost): (Habit, usize, f32)) -> impl IntoView {
    view! {
        <li>
            <strong>{say(ReviewText::HabitName(habit))}</strong>
            <span class="mistakes">{say(ReviewText::HabitCost(game, times, cost))}</span>
            <p>{say(ReviewText::HabitAdvice(habit))}</p>
        </li>
    }
}

/// The player's rates, each beside the coach's.
fn style(report: &StudyReport) -> Option<impl IntoView + use<>> {
    let pair = |position: Option<Position>, rate: Rate| {
        let [own, coach] = report.frequency(position, rate)?.shares();
        Some(view! { {say(ReviewText::Share(own))} " " <small>{say(ReviewText::CoachsShare(coach))}</small> })
    };
    let row = |position: Option<Position>| {
        let hands = report.frequency(position, Rate::Vpip).map_or(0, |rate| rate.chances);
        view! {
            <tr>
                <th scope="row">{say(ReviewText::Position(position))} " " <small>{say(ReviewText::HandCount(hands))}</small></th>
                {BY_POSITION.map(|rate| view! { <td>{pair(position, rate)}</td> })}
            </tr>
        }
    };
    let positions = report.positions();
    let table = (!positions.is_empty()).then(|| {
        view! {
            <table class="rates">
                <thead>
                    <tr>
                        <th scope="col">{say(ReviewText::PositionHeading)}</th>
                        {BY_POSITION.map(|rate| view! { <th scope="col">{say(ReviewText::Rate(rate))}</th> })}
                    </tr>
                </thead>
                <tbody>{positions.into_iter().map(Some).chain([None]).map(row).collect_view()}</tbody>
            </table>
        }
    });
    let figure = |rate| {
        pair(None, rate)
            .map(|pair| view! { <div><dt>{say(ReviewText::Rate(rate))}</dt><dd>{pair}</dd></div> })
    };
    (report.decisions > 0).then(|| {
        view! {
            <h3>{say(ReviewText::Style)}</h3>
            <p class="footnote">{say(ReviewText::StyleExplained)}</p>
            {table}
            <dl class="figures">{AT_ANY_POSITION.map(figure)}</dl>
        }
    })
}

//! The Report tab: results, what the mistakes cost, and the habits behind them.

use leptos::prelude::*;

use super::hand_list::ListedHand;
use super::hand_set::{HandRow, Hands, ReviewProgress};
use crate::records::review::{Mistake, StudyReport};
use crate::table::{GameId, Habit, Rate};
use crate::text::review::StyleTable;
use crate::text::{self, Phrase};
use crate::ui::components::{say, use_text};
use crate::ui::state::{Opening, Overlays};

#[component]
pub fn Report(game: GameId, hands: Hands) -> impl IntoView {
    let nothing = match hands.hands() {
        0 => Some(msg!(review::nothing_to_review)),
        _ => (!hands.has_player()).then_some(msg!(review::pick_a_player)),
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
        <p class="footnote">{t!(review::estimates)} " " {move || left_out().map(|hands| t!(review::left_out, hands))}</p>
        <p class="dialog-text" hidden=move || has_mistakes.get()>{t!(review::no_mistakes)}</p>
        <section class="findings" hidden=move || !has_mistakes.get()>
            <h3>{t!(review::costliest)}</h3>
            <Costliest game hands report />
            <h3>{t!(review::habits)}</h3>
            <ol class="habits">{move || report.read().worst_habits().into_iter().map(|it| habit(game, it)).collect_view()}</ol>
        </section>
        {move || style(game, &report.read())}
    }
    .into_any()
}

fn figures(game: GameId, report: &StudyReport) -> impl IntoView + use<> {
    let figures = [
        (msg!(review::result, hands = report.hands), text::review::net(game, report.net)),
        (msg!(review::result_per_100), text::review::net(game, report.per_100(report.net))),
        (
            msg!(review::mistake_count),
            msg!(review::out_of, part = report.mistakes(), whole = report.decisions),
        ),
        (msg!(review::cost_per_100), text::review::cost(game, report.per_100(report.cost()))),
    ];
    figures.map(|(name, value)| view! { <div><dt>{say(name)}</dt><dd>{say(value)}</dd></div> })
}

#[component]
fn Costliest(game: GameId, hands: Hands, report: Memo<StudyReport>) -> impl IntoView {
    let text = use_text();
    let row = move |(hand, Mistake { place, decision, cost, habit }): (usize, Mistake)| {
        let row = hands.row(text, hand).map(|row| HandRow {
            tag: text.say(text::review::habit(game, habit).0),
            net: text.say(text::review::net(game, -cost)),
            is_loss: true,
            ..row
        });
        let remark = Some(text.say(msg!(review::decision, number = decision)));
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
            <strong>{say(text::review::habit(game, habit).0)}</strong>
            <span class="mistakes">{t!(review::habit_cost, times, cost = text::review::cost(game, cost))}</span>
            <p>{say(text::review::habit(game, habit).1)}</p>
        </li>
    }
}

/// The player's rates, each beside the coach's.
fn style(game: GameId, report: &StudyReport) -> Option<impl IntoView + use<>> {
    let StyleTable { by_position, mut positions, overall } = text::review::style(game);
    let pair = |position: Option<u8>, rate: Rate| {
        let [own, coach] = report.frequency(position, rate)?.shares().map(text::figures::percent);
        Some(view! { {say(own)} " " <small>{t!(review::coachs_share, share = coach)}</small> })
    };
    let hands_at = |position| Some(report.frequency(position, by_position.first()?.0)?.chances);
    let row = |(position, name): (Option<u8>, Phrase)| {
        view! {
            <tr>
                <th scope="row">{say(name)} " " <small>{t!(review::hand_count, hands = hands_at(position))}</small></th>
                {by_position.iter().map(|&(rate, _)| view! { <td>{pair(position, rate)}</td> }).collect_view()}
            </tr>
        }
    };
    positions.retain(|&(position, _)| hands_at(Some(position)).is_some());
    let table = (!positions.is_empty()).then(|| {
        let rows = positions.into_iter().map(|(position, name)| (Some(position), name));
        view! {
            <table class="rates">
                <thead>
                    <tr>
                        <th scope="col">{t!(review::position_heading)}</th>
                        {by_position.iter().map(|(_, name)| view! { <th scope="col">{say(name.clone())}</th> }).collect_view()}
                    </tr>
                </thead>
                <tbody>{rows.chain([(None, msg!(review::all_positions))]).map(row).collect_view()}</tbody>
            </table>
        }
    });
    let figure = |(rate, name): (Rate, Phrase)| {
        pair(None, rate).map(|pair| view! { <div><dt>{say(name)}</dt><dd>{pair}</dd></div> })
    };
    (report.decisions > 0).then(|| {
        view! {
            <h3>{t!(review::style)}</h3>
            <p class="footnote">{t!(review::style_explained)}</p>
            {table}
            <dl class="figures">{overall.into_iter().map(figure).collect_view()}</dl>
        }
    })
}

//! The Report tab: results, what the mistakes cost, and the habits behind them.

use leptos::prelude::*;

use super::Listing;
use super::progress::ReviewProgress;
use super::rows::{HandRow, ListedHand, Row, RowKey, rows_of};
use super::statistics::{Figures, LeftOut};
use crate::records::is_seen_hand;
use crate::records::library::{StoredHand, Totals};
use crate::records::review::Mistake;
use crate::table::{GameId, Habit, Rate};
use crate::text::review::StyleTable;
use crate::text::{self, Phrase};
use crate::ui::components::{Button, Explained, say, use_text};
use crate::ui::screens::trend::TrendChart;
use crate::ui::state::{Opening, Overlays, ReplaySource};

#[component]
pub fn Report() -> impl IntoView {
    let Listing { library, totals, selection, .. } = expect_context();
    let (game, has_mistakes) = (library.game(), Memo::new(move |_| totals.read().accuracy.mistakes > 0));
    let nothing = move || {
        let has_hands = library.catalogue.read().as_ref().is_some_and(|catalogue| catalogue.hands() > 0);
        match (has_hands, selection.read().is_empty()) {
            (false, _) => Some(t!(review::nothing_to_review)),
            (true, is_empty) => is_empty.then(|| t!(review::none_match)),
        }
    };
    let unknown = move || Some(totals.read().with_unknown_cards).filter(|&hands| hands > 0);
    view! {
        <ReviewProgress />
        <LeftOut />
        <Show when=move || { totals.read().hands() > 0 } fallback=move || view! { <p class="dialog-text">{nothing}</p> }>
            <Figures class="totals" figures=Signal::derive(move || text::library::report(game, &totals.read())) />
            <p class="footnote">{t!(review::estimates)} " " {move || unknown().map(|hands| t!(review::left_out, hands))}</p>
            <TrendChart game selection />
            <p class="dialog-text" hidden=move || has_mistakes.get() || totals.read().reviewed == 0>{t!(review::no_mistakes)}</p>
            <section class="findings" hidden=move || !has_mistakes.get()>
                <h3>{t!(review::costliest)}</h3>
                <Costliest />
                <h3>{t!(review::habits)}</h3>
                <ol class="habits">{move || totals.read().worst_habits().into_iter().map(|it| habit(game, it)).collect_view()}</ol>
            </section>
            {move || style(game, &totals.read())}
        </Show>
    }
}

#[component]
fn Costliest() -> impl IntoView {
    let (Listing { library, totals, selection, .. }, text) = (expect_context(), use_text());
    let overlays = expect_context::<Overlays>();
    let mistakes = Memo::new(move |_| -> Vec<(RowKey, Mistake)> {
        let (totals, selection, is_of_another) =
            (totals.read(), selection.read(), library.filter.read().player.is_some());
        let keyed = |&(place, mistake): &(usize, Mistake)| {
            let mut key = RowKey::of(&selection.get(place)?, is_of_another);
            key.decision = Some(mistake.place);
            Some((key, mistake))
        };
        totals.costliest.iter().filter_map(keyed).collect()
    });
    let (game, rows) =
        (library.game(), rows_of(Memo::new(move |_| mistakes.read().iter().map(|it| it.0).collect())));
    let row = move |(key, row): (RowKey, Row)| {
        let Mistake { place, decision, cost, habit, .. } =
            mistakes.read_untracked().iter().find(|it| it.0 == key)?.1;
        let (tag, net) =
            (text.say(text::review::habit(game, habit).0), text.say(text::review::net(game, -cost)));
        let row = row.map(|(hand, row)| (hand, HandRow { tag, net, is_loss: true, ..row }));
        let remark = Some(text.say(msg!(review::decision, number = decision)));
        // A hand with friends has no deck to be played on from.
        let has_deck = |hand: &StoredHand| !matches!(hand, StoredHand::Own(text) if is_seen_hand(text));
        let retry = row.as_ref().ok().map(|row| row.0.clone()).filter(has_deck).map(|hand| {
            let source = ReplaySource { game, hand, seat: key.seat, opening: Opening::Retry(place), is_from_review: false };
            view! { <Button label=text.say(msg!(night::retry)) class="look-back" on_press=move || overlays.replay.set(Some(source.clone())) /> }
        });
        Some(view! { <li><ListedHand key row remark opening=Opening::Decision(place) />{retry}</li> })
    };
    view! { <ol class="hand-list costliest"><For each=move || rows.get() key=|row| row.0 children=row /></ol> }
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
fn style(game: GameId, report: &Totals) -> impl IntoView + use<> {
    let StyleTable { by_position, mut positions, overall } = text::review::style(game);
    let explained = |name: Phrase| view! { <Explained text=say(name) terms=text::guide::glossary(game) /> };
    let pair = |position: Option<u8>, rate: Rate| {
        let frequency = report.frequency(position, rate)?;
        let coach = frequency
            .coachs_share()
            .map(|share| t!(review::coachs_share, share = text::figures::percent(share)));
        Some(view! { {say(text::figures::percent(frequency.share()))} " " <small>{coach}</small> })
    };
    let hands_at = |position| Some(report.frequency(position, by_position.first()?.0)?.chances);
    let row = |(position, name): (Option<u8>, Phrase)| {
        view! {
            <tr>
                <th scope="row">{explained(name)} " " <small>{t!(review::hand_count, hands = hands_at(position))}</small></th>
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
                        {by_position.iter().map(|(_, name)| view! { <th scope="col">{explained(name.clone())}</th> }).collect_view()}
                    </tr>
                </thead>
                <tbody>{rows.chain([(None, msg!(review::all_positions))]).map(row).collect_view()}</tbody>
            </table>
        }
    });
    let figure = |(rate, name): (Rate, Phrase)| {
        pair(None, rate).map(|pair| view! { <div><dt>{explained(name)}</dt><dd>{pair}</dd></div> })
    };
    view! {
        <h3>{t!(review::style)}</h3>
        <p class="footnote">{t!(review::style_explained)}</p>
        {table}
        <dl class="figures">{overall.into_iter().map(figure).collect_view()}</dl>
    }
}

//! The season: each player's totals, and every game.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::ledger::Ledger;
use crate::table::GameId;
use crate::table::friends::{PastGame, Season, Total};
use crate::text::{Phrase, figures};
use crate::ui::components::say;
use crate::ui::screens::friends::results::StandingsList;
use crate::ui::screens::friends::state::use_friends;

#[component]
pub fn SeasonTab() -> impl IntoView {
    let friends = use_friends();
    let season = Memo::new(move |_| friends.season.get());
    move || {
        match season.get() {
        None => view! { <p class="dialog-text">{t!(club::loading)}</p> }.into_any(),
        Some(season) if season.games.is_empty() => view! { <p class="dialog-text">{t!(bank::no_games)}</p> }.into_any(),
        Some(Season { games, totals }) => view! {
            {GameId::ALL.map(|game| view! { <Totals game totals={totals.iter().filter(|it| it.game == game).cloned().collect()} /> })}
            <section>
                <h3>{t!(bank::each_game)}</h3>
                {games.into_iter().rev().map(|past| view! { <Game past /> }).collect_view()}
            </section>
        }
        .into_any(),
    }
    }
}

#[component]
fn Totals(game: GameId, mut totals: Vec<Total>) -> impl IntoView {
    let (has_chips, you) = (game.info().has_pot, use_friends().lobby.read_untracked().you);
    totals.sort_by_key(|total| Reverse((has_chips.then_some(total.score), total.won)));
    let row = |Total { occupant, played, won, score, .. }: Total| {
        view! {
            <tr class:own={you.is_some() && occupant.person_id() == you}>
                <th scope="row"><bdi>{say(&occupant)}</bdi></th>
                <td>{played.to_string()}</td>
                <td>{won.to_string()}</td>
                {has_chips.then(|| view! { <td class="net" class:loss={score < 0}>{say(figures::net(game, score))}</td> })}
            </tr>
        }
    };
    let headings = [msg!(bank::player), msg!(bank::played), msg!(bank::won)]
        .into_iter()
        .chain(has_chips.then(|| msg!(bank::net)));
    (!totals.is_empty()).then(|| {
        view! {
            <section>
                <h3>{say(game)}</h3>
                <table class="accounts">
                    <thead><tr>{headings.map(|heading| view! { <th scope="col">{say(heading)}</th> }).collect_view()}</tr></thead>
                    <tbody>{totals.into_iter().map(row).collect_view()}</tbody>
                </table>
            </section>
        }
    })
}

/// A game's line, which opens on its standings and its ledger.
#[component]
fn Game(past: PastGame) -> impl IntoView {
    let (PastGame { number, game, at, results }, is_open) = (past, RwSignal::new(false));
    let winners = results.standings.iter().filter(|placing| placing.place == 1);
    let won_by = (winners.clone().count() < results.standings.len())
        .then(|| msg!(bank::won_by, who = Phrase::all_of(winners.map(|placing| &placing.occupant))));
    let line = Phrase::joined(
        " · ",
        [Some(msg!(bank::game_number, number)), at.map(figures::day), Some(game.into()), won_by],
    );
    let content = move || {
        let results = is_open.get().then(|| results.clone())?;
        let ledger = at.filter(|_| game.info().has_pot).map(
            |at| view! { <Ledger game rows=results.standings.clone() called_off=results.called_off() at /> },
        );
        Some(view! { <div class="past-game"><StandingsList game results /> {ledger}</div> })
    };
    view! {
        <details on:toggle:target=move |toggle| is_open.set(toggle.target().open())>
            <summary tabindex="0">{say(line)}</summary>
            {content}
        </details>
    }
}

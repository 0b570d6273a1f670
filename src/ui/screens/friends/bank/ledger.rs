//! A game's ledger: what each player has bought, holds and has cashed out, and who pays whom.

use leptos::prelude::*;

use crate::platform::{clock, files};
use crate::table::friends::{Placing, Stage};
use crate::table::{GameId, Timestamp};
use crate::text::friends::ledger::{amounts, as_csv, as_text, columns, payments};
use crate::text::{Phrase, figures};
use crate::ui::components::{Button, Shareable, say, use_text};
use crate::ui::screens::friends::state::use_friends;

/// The ledger of the game in progress, or else of the last.
#[component]
pub fn CurrentLedger() -> impl IntoView {
    let friends = use_friends();
    let shown = Memo::new(move |_| {
        let (lobby, game) = (friends.lobby.read(), friends.game.get()?);
        match &lobby.stage {
            Stage::Playing => Some((game, lobby.ledger.clone(), None)),
            Stage::Ended(results) => Some((game, results.standings.clone(), results.called_off())),
            Stage::Gathering => {
                let last = friends.season.read().as_ref()?.games.last()?.clone();
                Some((last.game, last.results.standings.clone(), last.results.called_off()))
            }
        }
    });
    let note = move || {
        let lobby = friends.lobby.read();
        let more = match (lobby.is_cash_game, lobby.stakes) {
            (false, _) => Some(msg!(bank::prizes_come_later)),
            (true, None) => Some(msg!(bank::pot_is_shared)),
            (true, Some(_)) => None,
        };
        let is_open = lobby.stage == Stage::Playing && lobby.buy_in.is_some();
        is_open.then(|| view! { <p class="aside">{say(Phrase::sentences([Some(msg!(bank::as_of_last_hand)), more]))}</p> })
    };
    let ledger = move || match shown.get() {
        Some((game, rows, called_off)) if game.info().has_pot => {
            view! { <Ledger game rows called_off at=clock::now() is_current=true /> }.into_any()
        }
        Some(_) => view! { <p class="dialog-text">{t!(bank::no_chips)}</p> }.into_any(),
        None => view! { <p class="dialog-text">{t!(bank::no_ledger)}</p> }.into_any(),
    };
    view! { {ledger} {note} }
}

#[component]
pub fn Ledger(
    game: GameId,
    rows: Vec<Placing>,
    /// The number of a last hand whose bets went back.
    called_off: Option<u32>,
    at: Timestamp,
    /// Whether it is the one that the hooks describe.
    #[prop(optional)]
    is_current: bool,
) -> impl IntoView {
    let (friends, text) = (use_friends(), use_text());
    let (you, name) = untrack(|| (friends.lobby.read().you, friends.table_name()));
    let row = |row: &Placing| {
        let cells = amounts(row)
            .map(|chips| view! { <td>{chips.map(|chips| say(figures::amount(game, chips.0)))}</td> });
        view! {
            <tr class:own={you.is_some() && row.occupant.person_id() == you} data-net=is_current.then(|| row.score.to_string())>
                <th scope="row"><bdi>{say(&row.occupant)}</bdi></th>
                {cells}
                <td class="net" class:loss={row.score < 0}>{say(figures::net(game, row.score))}</td>
            </tr>
        }
    };
    let title = say(Phrase::joined(" · ", [name, game.into(), figures::day(at)]));
    let called_off = called_off.map(|hand| t!(friends::called_off, hand));
    let heading = [title].into_iter().chain(called_off.clone()).collect::<Vec<_>>().join("\n");
    let (copied, csv) = (as_text(text, &heading, game, &rows), as_csv(text, &rows));
    let save = move || {
        files::download(
            &format!("ledger-{}-{}.csv", game.slug(), clock::LOCAL_ZONE.date(at)),
            "text/csv",
            &csv,
        )
    };
    view! {
        <table class="accounts" data-ledger=is_current>
            <thead><tr>{columns().map(|heading| view! { <th scope="col">{say(heading)}</th> })}</tr></thead>
            <tbody>{rows.iter().map(row).collect_view()}</tbody>
        </table>
        // A past game's standings say this already.
        {called_off.filter(|_| is_current).map(|words| view! { <p class="aside">{words}</p> })}
        <section>
            <h3>{t!(bank::who_pays_whom)}</h3>
            <ul class="payments">{payments(game, &rows).into_iter().map(|line| view! { <li>{say(line)}</li> }).collect_view()}</ul>
        </section>
        <Shareable label=t!(bank::ledger_as_text) text=copied />
        <Button label=t!(bank::save_csv) on_press=save />
    }
}

//! All the terms of the game, for those who are to play it.

use leptos::prelude::*;

use super::state::use_friends;
use crate::table::friends::{Period, Tournament};
use crate::text::friends::{terms, tournament};
use crate::text::{Phrase, figures};
use crate::ui::components::say;

#[component]
pub fn Rules() -> impl IntoView {
    let friends = use_friends();
    let lines = Memo::new(move |_| {
        let (setup, lobby) = (friends.setup.read(), friends.lobby.read());
        let has_decisions = friends.game.get().is_some_and(|game| game.info().keeps_hands);
        let of_chips: Vec<Phrase> = match &setup.tournament {
            Some(terms) => tournament::terms(terms, setup.terms.bank).into(),
            None => Vec::from_iter(lobby.is_cash_game.then(|| setup.terms.bank.into())),
        };
        let changed =
            lobby.stakes.filter(|_| lobby.has_changed_blinds).map(|stakes| msg!(bank::blinds_now, stakes));
        let lines = setup
            .rules
            .iter()
            .cloned()
            .chain(changed)
            .chain(of_chips)
            .chain(terms(setup.terms, has_decisions));
        lines.map(say).collect::<Vec<_>>()
    });
    let schedule = Memo::new(move |_| friends.setup.read().tournament.clone());
    view! {
        <section class="table-terms">
            <h2>{t!(friends::rules)}</h2>
            <ul class="rules">{move || lines.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            {move || schedule.get().map(|terms| view! { <Schedule terms /> })}
        </section>
    }
}

#[component]
fn Schedule(terms: Tournament) -> impl IntoView {
    let row = |(place, &Period { minutes, stakes }): (usize, &Period)| {
        view! {
            <tr>
                <th scope="row">{say(tournament::period_name(&terms, place))}</th>
                <td>{stakes.map(|it| t!(holdem::blind_sizes, small = it.small_blind, big = it.big_blind))}</td>
                <td>{stakes.filter(|it| !it.ante.is_zero()).map(|it| say(it.ante))}</td>
                <td>{say(figures::grouped(minutes.into()))}</td>
            </tr>
        }
    };
    let headings =
        [msg!(tournament::level_column), msg!(bank::blinds), msg!(bank::ante), msg!(tournament::minutes)];
    view! {
        <details>
            <summary tabindex="0">{t!(tournament::schedule)}</summary>
            <table class="accounts">
                <thead><tr>{headings.map(|heading| view! { <th scope="col">{say(heading)}</th> })}</tr></thead>
                <tbody>{terms.schedule.iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        </details>
    }
}

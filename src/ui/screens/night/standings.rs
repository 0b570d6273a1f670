use std::cmp::Reverse;

use leptos::prelude::*;

use crate::table::GameId;
use crate::text::{self, Standings};
use crate::ui::components::{Mood, Player, Portrait, say};

/// Every player, from the one who won the most.
#[component]
pub fn StandingsList(game: GameId, mut players: Vec<Player>, winnings: Vec<i64>) -> impl IntoView {
    let match_state = |player: &Player| Standings { game, winnings: &winnings, viewer: player.seat };
    players.sort_by_key(|player| Reverse(match_state(player).net()));
    let row = |player: Player| {
        let (place, net) = (match_state(&player).place(), match_state(&player).net());
        let mood = match (place, net) {
            (1, 1..) => Mood::Pleased,
            (_, ..=-1) => Mood::Sore,
            _ => Mood::Calm,
        };
        view! {
            <li class:own=player.position == 0>
                <span class="place">{t!(night::place, place)}</span>
                <Portrait face=player.portrait mood />
                <span class="result-name">{player.name}</span>
                <span class="net" class:loss={net < 0}>{say(text::figures::net(game, net))}</span>
            </li>
        }
    };
    view! { <ol class="standings" aria-label=t!(night::standings)>{players.into_iter().map(row).collect_view()}</ol> }
}

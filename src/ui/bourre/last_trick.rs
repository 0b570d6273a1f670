//! Another look at the trick that has just been gathered.

use leptos::prelude::*;

use super::played_card::PlayedCard;
use super::state::use_table;
use crate::engine::bourre::View;
use crate::ui::components::Sheet;

#[component]
pub fn LastTrick() -> impl IntoView {
    let table = use_table();
    let scene = table.session.scene;
    let contents = move || {
        let view = scene.with_view(View::clone);
        let trick = view.gathered.last()?;
        let (winner, _) = trick.best(view.trump()?)?;
        let play = |&(seat, card)| {
            view! {
                <li class:won=seat == winner>
                    <PlayedCard card />
                    <span class="played-by">{scene.player(seat).name}</span>
                </li>
            }
        };
        Some(view! {
            <ol class="last-trick">{trick.plays.iter().map(play).collect_view()}</ol>
            <p class="dialog-text">{scene.say(|_| msg!(bourre::trick_taken, who = winner, number = view.gathered.len()))}</p>
        })
    };
    view! {
        <Sheet title=t!(bourre::last_trick) open=table.last_trick_open on_close=move || table.last_trick_open.set(false)>
            {untrack(contents)}
        </Sheet>
    }
}

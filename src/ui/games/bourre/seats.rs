//! The players around the felt.

use leptos::prelude::*;

use super::felt::PlayedCard;
use super::hand::{Hand, sorted};
use crate::engine::bourre::{Bourre, HAND_SIZE, Phase, Stage, Stance, View};
use crate::engine::{Card, Seat};
use crate::text::Figure;
use crate::text::bourre::BourreText;
use crate::ui::components::{
    CardBacks, CardList, CardOutlines, DealerButton, Player, PlayerList, Portrait, SeatFrame, say,
};
use crate::ui::session::use_scene;

#[component]
pub fn Opponents() -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let opponents = move || scene.players().into_iter().skip(1).collect::<Vec<_>>();
    let draw = |player: Player| {
        let (seat, character) = (player.seat, player.portrait);
        view! {
            <PlayerSeat player>
                <Fan seat />
                <Portrait character />
            </PlayerSeat>
        }
        .into_any()
    };
    view! {
        <div class="opponents" data-opponents=move || scene.with_view(|view| (view.seats.len() - 1).to_string())>
            <PlayerList players=Signal::derive(opponents) draw />
        </div>
    }
}

#[component]
pub fn OwnSeat(held_card: Callback<(Card,), AnyView>) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let player = scene.players().into_iter().next().unwrap_or_default();
    let tricks = move || {
        scene.say(|text, view| {
            let own = view.at(view.seat);
            (view.trick_number() > 0 && own.stance == Stance::Staying)
                .then(|| text.say(BourreText::TrickCount(own.tricks)))
        })
    };
    view! {
        <PlayerSeat player>
            <span class="your-tricks">{tricks}</span>
            <Hand held_card />
        </PlayerSeat>
    }
}

/// A player's name, status and chips. The children are their cards.
#[component]
fn PlayerSeat(player: Player, children: Children) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let (seat, name, is_own) = (player.seat, player.name.clone(), player.position == 0);
    let classes = move |view: &View| {
        let has_won = view.phase == Phase::InHand(Stage::TrickWon(seat))
            || view.outcome().is_some_and(|outcome| outcome.winners.contains(&seat));
        vec![
            (if is_own { "you" } else { "opponent" }, true),
            ("active", view.to_act == Some(seat)),
            ("folded", view.at(seat).stance == Stance::Folded),
            ("winner", has_won),
        ]
    };
    let status = move || scene.say(|text, view| text.say(BourreText::SeatStatus(view, seat)));
    let status = if is_own { scene.once_ready(status, String::new()) } else { Signal::derive(status) };
    let purse = Memo::new(move |_| scene.with_view(|view| view.at(seat).purse));
    view! {
        <SeatFrame player purse classes=Signal::derive(move || scene.with_view(classes))>
            <span class="seat-name"><span class="seat-dot" />{name}</span>
            <span class="seat-status">{move || status.get()}</span>
            <span class="seat-chips">{move || say(Figure::AbridgedDollars(purse.get().chips, if is_own { 6 } else { 4 }))}</span>
            <DealerButton label=say(BourreText::Dealer) shown=Signal::derive(move || scene.with_view(|view| view.dealer == seat)) />
            <span class="seat-anchor" />
            {children()}
        </SeatFrame>
    }
}

/// An opponent's cards: backs, and the turned card while it lies face up at the dealer's seat.
#[component]
fn Fan(seat: Seat) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let face_up = move || scene.with_view(|view| sorted(view, view.face_up_at(seat)));
    let held = move || scene.with_view(|view| view.at(seat).cards);
    let face_down =
        move || scene.with_view(|view| view.at(seat).cards.saturating_sub(view.face_up_at(seat).len()));
    view! {
        <div class="fan compact" class:face-up=move || { held() > 0 && face_down() == 0 }>
            <Show when=move || held() == 0>
                <CardOutlines count=HAND_SIZE />
            </Show>
            <CardBacks count=Signal::derive(face_down) />
            <CardList cards=Signal::derive(face_up) draw=|card: Card| view! { <PlayedCard card /> }.into_any() />
        </div>
    }
}

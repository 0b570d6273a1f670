//! The players around the felt.

use leptos::prelude::*;

use super::hand::Hand;
use super::played_card::PlayedCard;
use crate::engine::bourre::{Bourre, HAND_SIZE, Phase, Stage, Stance, View};
use crate::engine::{Card, Seat};
use crate::text;
use crate::ui::components::{
    CardBacks, CardList, CardOutlines, DealerButton, Mood, Player, PlayerList, Portrait, SeatFrame, say,
};
use crate::ui::session::{counting_up, use_scene};

#[component]
pub fn Opponents() -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let opponents = move || scene.players().into_iter().skip(1).collect::<Vec<_>>();
    let draw = |player: Player| {
        let seat = player.seat;
        view! { <PlayerSeat player><Fan seat /></PlayerSeat> }.into_any()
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

    let tricks = move || {
        scene.with_text(|text, view| {
            let own = view.at(view.seat);
            (view.trick_number() > 0 && own.stance == Stance::Staying)
                .then(|| text.say(msg!(bourre::trick_count, tricks = own.tricks)))
        })
    };
    let draw = move |player: Player| {
        // An onlooker looks on from behind the first seat, and sees only the backs of its cards.
        let seat = player.seat;
        let is_onlooker = untrack(|| scene.with_view(|view| view.seat == Seat::ONLOOKER));
        let cards = if is_onlooker {
            view! { <div class="hand"><Fan seat /></div> }.into_any()
        } else {
            view! { <Hand held_card /> }.into_any()
        };
        view! {
            <PlayerSeat player>
                <span class="your-tricks">{tricks}</span>
                {cards}
            </PlayerSeat>
        }
        .into_any()
    };
    view! { <PlayerList players=Signal::derive(move || scene.players().into_iter().take(1).collect::<Vec<_>>()) draw /> }
}

/// A player's name, status and chips. The children are their cards.
#[component]
fn PlayerSeat(player: Player, children: Children) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let (seat, name, face, is_own) =
        (player.seat, player.name.clone(), player.portrait, player.position == 0);
    let mood = Memo::new(move |_| scene.with_view(|view| mood(view, seat)));
    let classes = move |view: &View| {
        vec![
            (if is_own { "you" } else { "opponent" }, true),
            ("active", view.to_act == Some(seat)),
            ("folded", view.at(seat).stance.is_out()),
            ("winner", mood.get() == Mood::Pleased),
        ]
    };
    let status = move || scene.say(|view| text::bourre::seat_status(view, seat, is_own));
    let status = if is_own { scene.once_ready(status, String::new()) } else { Signal::derive(status) };
    let purse = Memo::new(move |_| scene.with_view(|view| view.at(seat).purse));
    let chips = counting_up(move || purse.get().chips);
    // A trick joins the pile once it has slid over.
    let gathered = move || {
        scene.with_view(|view| {
            view.at(seat)
                .tricks
                .saturating_sub(usize::from(view.phase == Phase::InHand(Stage::TrickWon(seat))))
        })
    };
    let is_bourred =
        move || scene.with_view(|view| view.outcome().is_some_and(|outcome| outcome.paid_by(seat).is_some()));
    view! {
        <SeatFrame player purse classes=Signal::derive(move || scene.with_view(classes))>
            <span class="seat-name"><span class="seat-dot" /><span>{name}</span></span>
            <span class="seat-status">{move || status.get()}</span>
            <span class="seat-chips">{move || say(text::bourre::abridged_dollars(chips.get(), if is_own { 6 } else { 4 }))}</span>
            <DealerButton label=t!(bourre::dealer) shown=Signal::derive(move || scene.with_view(|view| view.dealer == seat)) />
            <span class="seat-anchor" />
            {children()}
            <Portrait face mood />
            <span class="won-tricks">
                <CardBacks count=Signal::derive(gathered) />
            </span>
            // The seat's status says it for a screen reader.
            <span class="stamp" aria-hidden="true" hidden=move || !is_bourred()>{t!(bourre::stamp)}</span>
        </SeatFrame>
    }
}

pub fn mood(view: &View, seat: Seat) -> Mood {
    match &view.phase {
        Phase::InHand(Stage::TrickWon(winner)) if *winner == seat => Mood::Pleased,
        Phase::Complete(outcome) if outcome.winners.contains(&seat) => Mood::Pleased,
        Phase::Complete(outcome) if outcome.paid_by(seat).is_some() => Mood::Sore,
        _ => Mood::Calm,
    }
}

/// An opponent's cards: backs, and the turned card while it lies face up at the dealer's seat.
#[component]
fn Fan(seat: Seat) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let face_up = move || scene.with_view(|view| view.in_order(view.face_up_at(seat)));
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

//! The players around the felt.

use leptos::prelude::*;

use super::hand::Hand;
use super::played_card::PlayedCard;
use crate::engine::bourre::{Bourre, HAND_SIZE, Phase, Stage, Stance, View};
use crate::engine::{Card, Purse, Seat};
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
        let (seat, look) = (player.seat, look_at(player.seat));
        view! { <PlayerSeat player look><Fan seat look /></PlayerSeat> }.into_any()
    };
    view! {
        <div class="opponents" data-opponents=move || opponents().len().to_string()>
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
        let (seat, look) = (player.seat, look_at(player.seat));
        let is_onlooker = untrack(|| scene.with_view(|view| view.seat == Seat::ONLOOKER));
        let cards = if is_onlooker {
            view! { <div class="hand"><Fan seat look /></div> }.into_any()
        } else {
            view! { <Hand held_card /> }.into_any()
        };
        view! {
            <PlayerSeat player look>
                <span class="your-tricks">{tricks}</span>
                {cards}
            </PlayerSeat>
        }
        .into_any()
    };
    view! { <PlayerList players=Signal::derive(move || scene.players().into_iter().take(1).collect::<Vec<_>>()) draw /> }
}

/// What one seat shows, besides its status and any face-up cards. Most frames change one seat, and so redraw only that one.
#[derive(PartialEq)]
struct Look {
    purse: Purse,
    mood: Mood,
    /// The tricks on its pile, which a trick joins once it has slid over.
    gathered: usize,
    is_dealer: bool,
    is_to_act: bool,
    is_out: bool,
    is_bourred: bool,
    held: usize,
    face_down: usize,
}

impl Look {
    fn of(view: &View, seat: Seat) -> Look {
        let at = view.at(seat);
        Look {
            purse: at.purse,
            mood: mood(view, seat),
            gathered: at
                .tricks
                .saturating_sub(usize::from(view.phase == Phase::InHand(Stage::TrickWon(seat)))),
            is_dealer: view.dealer == seat,
            is_to_act: view.to_act == Some(seat),
            is_out: at.stance.is_out(),
            is_bourred: view.outcome().is_some_and(|outcome| outcome.paid_by(seat).is_some()),
            held: at.cards,
            face_down: at.cards.saturating_sub(view.face_up_at(seat).len()),
        }
    }
}

fn look_at(seat: Seat) -> Memo<Look> {
    let scene = use_scene::<Bourre>();
    Memo::new(move |_| scene.with_view(|view| Look::of(view, seat)))
}

/// A player's name, status and chips. The children are their cards.
#[component]
fn PlayerSeat(player: Player, look: Memo<Look>, children: Children) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let (seat, name, face, is_own) =
        (player.seat, player.name.clone(), player.portrait, player.position == 0);
    let classes = move || {
        let look = look.read();
        vec![
            (if is_own { "you" } else { "opponent" }, true),
            ("active", look.is_to_act),
            ("folded", look.is_out),
            ("winner", look.mood == Mood::Pleased),
        ]
    };
    let status = move || scene.say(|view| text::bourre::seat_status(view, seat, is_own));
    let status = if is_own { scene.once_ready(status, String::new()) } else { Signal::derive(status) };
    let chips = counting_up(move || look.read().purse.chips);
    view! {
        <SeatFrame player purse=Signal::derive(move || look.read().purse) classes=Signal::derive(classes)>
            <span class="seat-name"><span class="seat-dot" /><span>{name}</span></span>
            <span class="seat-status">{move || status.get()}</span>
            <span class="seat-chips">{move || say(text::bourre::abridged_dollars(chips.get(), if is_own { 6 } else { 4 }))}</span>
            <DealerButton label=t!(bourre::dealer) shown=Signal::derive(move || look.read().is_dealer) />
            <span class="seat-anchor" />
            {children()}
            <Portrait face mood=Signal::derive(move || look.read().mood) />
            <span class="won-tricks">
                <CardBacks count=Signal::derive(move || look.read().gathered) />
            </span>
            // The seat's status says it for a screen reader.
            <span class="stamp" aria-hidden="true" hidden=move || !look.read().is_bourred>{t!(bourre::stamp)}</span>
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
fn Fan(seat: Seat, look: Memo<Look>) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    // Read from the frame, since `look` would remember the list that each deal makes.
    let face_up = move || scene.with_view(|view| view.in_order(view.face_up_at(seat)));
    let (held, face_down) = (move || look.read().held, move || look.read().face_down);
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

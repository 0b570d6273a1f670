//! The players around the oval.

use leptos::prelude::*;

use super::profile::ProfileButton;
use crate::engine::holdem::{Holdem, Holding, SeatView, Status, View};
use crate::engine::{Card, Chips, Seat};
use crate::text::holdem::Blind;
use crate::text::{self, Phrase, Text};
use crate::ui::components::{
    CardBacks, CardList, DealerButton, FaceUpCard, Mood, Player, PlayerList, Portrait, SeatFrame, say,
};
use crate::ui::session::{counting_up, use_scene};

/// Each table size's places on the grid, clockwise from the viewer's, which is `y`. Top centre is `t`.
const PLACES: [&str; 9] =
    ["yt", "ycf", "ybtg", "ybdeg", "yactfh", "yabdegh", "yabctfgh", "yabcdefgh", "yabcdtefgh"];

/// Each hand's chance of winning, during a run-out.
type Chances = Vec<(Seat, f32)>;

/// All that one seat shows. Most frames change one seat, and so redraw only that one.
#[derive(PartialEq)]
struct Look {
    at: SeatView,
    place: Option<char>,
    action: String,
    won: Chips,
    mood: Mood,
    blind: Option<Blind>,
    is_to_act: bool,
    is_all_in: bool,
}

impl Look {
    fn of(text: Text, view: &View, seat: Seat, position: usize, chances: &Chances) -> Look {
        let (at, won) = (view.at(seat), view.won_by(seat));
        let chance = chances.iter().find(|&&(shown, _)| shown == seat).map(|&(_, share)| share);
        Look {
            at,
            place: PLACES[view.seats.len() - 2].chars().nth(position),
            action: text.say(text::holdem::seat_action(view, seat, chance)),
            won,
            mood: match at.status {
                _ if !won.is_zero() => Mood::Pleased,
                // A seat has lost only once every pot has been paid.
                Status::Active | Status::AllIn if view.pots.is_empty() && !view.awards.is_empty() => {
                    Mood::Sore
                }
                _ => Mood::Calm,
            },
            blind: match view.blinds {
                Some([_, big]) if big == seat => Some(Blind::Big),
                Some([small, _]) if small == seat => Some(Blind::Small),
                _ => None,
            },
            is_to_act: view.to_act == Some(seat),
            is_all_in: at.status == Status::AllIn && view.in_hand && won.is_zero(),
        }
    }

    fn classes(&self) -> Vec<(&'static str, bool)> {
        vec![
            ("active", self.is_to_act),
            ("shown", self.at.holding.cards().is_some() || self.at.exposed.is_some()),
            ("empty", self.at.holding == Holding::Nothing && self.at.exposed.is_none()),
            ("folded", !self.at.is_in()),
            ("all-in", self.is_all_in),
            ("winner", !self.won.is_zero()),
        ]
    }
}

#[component]
pub fn Seats() -> impl IntoView {
    let scene = use_scene::<Holdem>();
    // The chances take thousands of deals to work out, so that is done only when the cards change.
    let cards = Memo::new(move |_| {
        scene.with_view(|view| view.has_run_out_chances().then_some((view.hand_number, view.board.len())))
    });
    let chances = Memo::new(move |_| {
        cards.get().map(|_| untrack(|| scene.with_view(View::run_out_chances))).unwrap_or_default()
    });
    let unit = Memo::new(move |_| scene.unit());
    let draw = move |player: Player| view! { <PlayerSeat player chances unit /> }.into_any();
    view! { <PlayerList players=Signal::derive(move || scene.players()) draw /> }
}

#[component]
fn PlayerSeat(player: Player, chances: Memo<Chances>, unit: Memo<Option<Chips>>) -> impl IntoView {
    let scene = use_scene::<Holdem>();
    let Player { seat, position, name, portrait, .. } = player.clone();
    let look = Memo::new(move |_| {
        chances.with(|chances| scene.with_text(|text, view| Look::of(text, view, seat, position, chances)))
    });
    let backs = move || match look.with(|look| (look.at.holding, look.at.exposed)) {
        (Holding::FaceDown, None) => 2,
        (Holding::FaceDown | Holding::Nothing, Some(_)) => 1,
        _ => 0,
    };
    // Read from the frame, since `look` would remember the list that each deal makes.
    let face_up = |at: SeatView| at.holding.cards().map_or(Vec::from_iter(at.exposed), Vec::from);
    let cards = move || scene.with_view(|view| face_up(view.at(seat)));
    let blind = move |word: fn(Blind) -> Phrase| look.read().blind.map(|blind| say(word(blind)));
    let is_own = position == 0;
    // A figure is written again when its unit changes, but not on every frame.
    let figure = move |figure: Phrase| unit.with(|_| untrack(|| scene.say(|_| figure)));
    let (stack, won) =
        (counting_up(move || look.read().at.purse.chips), counting_up(move || look.read().won));
    let in_front = Memo::new(move |_| {
        let amount = match look.with(|look| (look.won, look.at.bet)) {
            (Chips::ZERO, Chips::ZERO) => None,
            (Chips::ZERO, bet) => Some(Phrase::from(bet)),
            _ => Some(text::figures::signed(1, won.get())),
        };
        amount.map(figure).unwrap_or_default()
    });
    view! {
        <SeatFrame
            player
            purse=Signal::derive(move || look.read().at.purse)
            classes=Signal::derive(move || look.read().classes())
            place=Signal::derive(move || look.read().place)
        >
            {(portrait.is_none() && position == 0).then(|| view! { <span class="portrait mascot crest" /> })}
            <Portrait face=portrait mood=Signal::derive(move || look.read().mood) />
            // The `aria-label` is a hook, so it stays in English. A screen reader is given the other label.
            {is_own.then(|| view! { <span id="your-hand" hidden>{t!(club::your_hand)}</span> })}
            <div
                class="hole"
                class:compact=!is_own
                role=is_own.then_some("group")
                aria-label=is_own.then_some("Your hand")
                aria-labelledby=is_own.then_some("your-hand")
            >
                <CardBacks count=Signal::derive(backs) />
                <CardList cards=Signal::derive(cards) draw=|card: Card| view! { <LitCard card /> }.into_any() />
            </div>
            <DealerButton label=t!(holdem::button) shown=Signal::derive(move || look.read().at.position == 0) />
            <span class="blind" role="img" aria-label=move || blind(Phrase::from) hidden=move || look.read().blind.is_none()>
                {move || blind(text::holdem::blind_mark)}
            </span>
            <div class="plate">
                <span class="seat-name">{name}</span>
                <span class="seat-chips" hidden=move || look.with(|look| look.at.purse.chips.is_zero() && !look.action.is_empty())>
                    {move || figure(text::figures::abridged(stack.get(), 5))}
                </span>
                <span class="seat-action">{move || look.read().action.clone()}</span>
            </div>
            {(!is_own).then(|| view! { <ProfileButton seat /> })}
            <span class="bet" class:nothing=move || in_front.read().is_empty()>
                <span class="chip" />
                <span>{move || in_front.get()}</span>
            </span>
        </SeatFrame>
    }
}

/// A face-up card that lights up when it is one of the winning five.
#[component]
pub fn LitCard(card: Card) -> impl IntoView {
    let scene = use_scene::<Holdem>();
    let winning = Memo::new(move |_| scene.with_view(View::winning_cards));
    view! {
        <span
            class:marked=move || winning.get().contains(card)
            class:dimmed=move || !winning.get().is_empty() && !winning.get().contains(card)
        >
            <FaceUpCard card />
        </span>
    }
}

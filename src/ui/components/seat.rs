//! What a seat has in every game.

use leptos::prelude::*;

use super::{Announcements, Scope};
use crate::engine::{Purse, Seat};
use crate::platform::bubble;
use crate::table::{Character, Face};

/// Who sits at a seat, as the viewer sees them.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Player {
    pub seat: Seat,
    /// How many places clockwise from the viewer they sit. The viewer is at 0.
    pub position: usize,
    pub name: String,
    pub portrait: Option<Face>,
    /// Whether nobody sits there at all, as may be at a table for friends.
    pub is_empty: bool,
}

/// Draws each player, and again only if someone else takes their seat.
#[component]
pub fn PlayerList(
    #[prop(into)] players: Signal<Vec<Player>>,
    #[prop(into)] draw: Callback<(Player,), AnyView>,
) -> impl IntoView {
    let players = Memo::new(move |_| players.get());
    view! {
        <For each=move || players.get() key=Player::clone let:player>
            <Scope>{draw.run((player,))}</Scope>
        </For>
    }
}

/// A player's place at the felt, with the hooks that describe it.
#[component]
pub fn SeatFrame(
    player: Player,
    #[prop(into)] purse: Signal<Purse>,
    /// The classes besides `seat`, each with whether it applies now.
    #[prop(into)]
    classes: Signal<Vec<(&'static str, bool)>>,
    /// Its named place on the table's grid, if the table has one.
    #[prop(optional, into)]
    place: Signal<Option<char>>,
    children: Children,
) -> impl IntoView {
    let class = move || {
        let applied = classes.get().into_iter().filter_map(|(class, applies)| applies.then_some(class));
        std::iter::once(if player.is_empty { "seat vacant" } else { "seat" })
            .chain(applied)
            .collect::<Vec<_>>()
            .join(" ")
    };
    view! {
        <div
            class=class
            role="group"
            aria-label=player.name
            data-seat=player.position.to_string()
            data-place=move || place.get().map(String::from)
            data-chips=move || purse.get().chips.0.to_string()
            data-bought=move || purse.get().bought.0.to_string()
        >
            {children()}
            <SeatMarks seat=player.seat />
        </div>
    }
}

/// How a portrait looks. It follows only what everyone has seen, so it is no tell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Calm,
    Pleased,
    Sore,
}

#[component]
pub fn Portrait(face: Option<Face>, #[prop(optional, into)] mood: Signal<Mood>) -> impl IntoView {
    let (class, place) = match face? {
        Face::Regular(character) => match (character as u8).checked_sub(Character::CLUB.len() as u8) {
            None => ("portrait", character as u8),
            Some(place) => ("portrait host", place),
        },
        Face::Mascot(mascot) => ("portrait mascot", mascot as u8),
    };
    let mood = move || match mood.get() {
        Mood::Calm => "calm",
        Mood::Pleased => "pleased",
        Mood::Sore => "sore",
    };
    Some(view! { <span class=class aria-hidden="true" data-mood=mood style=("--face", place.to_string()) /> })
}

/// A table for friends provides this as a context, to mark each seat with its clock or its absence.
#[derive(Clone, Copy)]
pub struct SeatBadge(pub fn(Seat) -> AnyView);

/// What lies over a seat.
#[component]
pub fn SeatMarks(seat: Seat) -> impl IntoView {
    view! {
        {use_context().map(|SeatBadge(badge)| badge(seat))}
        <Bubble seat />
    }
}

/// What the player at this seat has just said. The log has it too, and tells a screen reader.
#[component]
fn Bubble(seat: Seat) -> impl IntoView {
    let speech = expect_context::<Announcements>().speech;
    move || {
        let (_, text) = speech.get().filter(|&(speaker, _)| speaker == seat)?;
        // By then it is in the page, and the rest of this frame is drawn.
        queue_microtask(|| {
            bubble::place();
        });
        Some(view! { <span class="bubble" aria-hidden="true">{text}</span> })
    }
}

#[component]
pub fn DealerButton(label: String, #[prop(into)] shown: Signal<bool>) -> impl IntoView {
    view! {
        <span class="dealer-button" role="img" aria-label=label.clone() title=label hidden=move || !shown.get()>
            {t!(club::dealer_mark)}
        </span>
    }
}

//! The players around the oval.

use leptos::prelude::*;

use super::felt::lit_card;
use super::{Page, words};
use crate::engine::holdem::{Holding, Status, View};
use crate::engine::{CardSet, Seat};
use crate::ui::live::{live, rows};
use crate::ui::names::{YOU, name};
use crate::ui::widgets::card_back;

/// Each table size's places on the grid, clockwise from yours. `t` is top centre.
const PLACES: [&str; 8] = ["yt", "ycf", "ybtg", "ybdeg", "yactfh", "yabdegh", "yabctfgh", "yabcdefgh"];

pub fn seats(page: Page, winning: Memo<CardSet>) -> AnyView {
    let driver = page.driver;
    // Sampled, so worked out only when the cards change.
    let cards_on_show =
        driver.watch(|view| view.has_run_out_chances().then_some((view.hand_number, view.board.len())));
    let chances = Memo::new(move |_| {
        cards_on_show.get().map(|_| untrack(|| driver.view(View::run_out_chances))).unwrap_or_default()
    });
    let all = move || driver.view(|view| Seat::all(view.seats.len()).collect());
    rows(all, |seat| seat.0.into(), move |at| seat(page, at, winning, chances))
}

fn seat(page: Page, seat: Seat, winning: Memo<CardSet>, chances: Memo<Vec<(Seat, f32)>>) -> AnyView {
    let driver = page.driver;
    let at = driver.watch(move |view| view.at(seat));
    let won = driver.watch(move |view| view.won_by(seat));
    let place = move |view: &View| {
        PLACES[view.seats.len() - 2].chars().nth(seat.index()).map(String::from).unwrap_or_default()
    };
    let action = move || match chances.read().iter().find(|&&(shown, _)| shown == seat) {
        Some(&(_, share)) if at.get().status == Status::AllIn => format!("All-in {}", percent(share)),
        Some(&(_, share)) => percent(share),
        None => words::seat_action(at.get(), driver.view(|view| view.in_hand && view.awards.is_empty())),
    };
    let in_front = move || match (won.get(), at.get().bet) {
        (won, _) if !won.is_zero() => format!("+{won}"),
        (_, bet) if !bet.is_zero() => bet.to_string(),
        _ => String::new(),
    };
    let blind = driver
        .watch(move |view| view.blinds.and_then(|blinds| blinds.iter().position(|&blind| blind == seat)));
    let face_up = move || at.get().holding.cards().into_iter().flatten().collect();
    let backs = move || if at.get().holding == Holding::FaceDown { vec![0, 1] } else { Vec::new() };
    view! {
        <div
            class="seat"
            class:active=live(move || driver.view(|view| view.to_act == Some(seat)))
            class:folded=live(move || !at.get().is_in())
            class:all-in=live(move || at.get().status == Status::AllIn && driver.view(|view| view.in_hand))
            class:winner=live(move || !won.get().is_zero())
            role="group"
            aria-label=name(seat)
            data-place=live(move || driver.view(place))
            data-seat=seat.0.to_string()
            data-chips=live(move || at.get().purse.chips.0.to_string())
            data-bought=live(move || at.get().purse.bought.0.to_string())
        >
            <div
                class=if seat == YOU { "hole" } else { "hole compact" }
                role=(seat == YOU).then_some("group")
                aria-label=(seat == YOU).then_some("Your hand")
            >
                {rows(backs, |&back| back, |_| card_back())}
                {rows(face_up, |shown| shown.id().into(), move |shown| lit_card(shown, winning))}
            </div>
            <span class="dealer-button" role="img" aria-label="Button" hidden=live(move || driver.view(|view| view.button != seat))>
                "D"
            </span>
            <span
                class="blind"
                role="img"
                aria-label=live(move || if blind.get() == Some(0) { "Small blind" } else { "Big blind" })
                hidden=live(move || blind.get().is_none())
            >
                {live(move || if blind.get() == Some(0) { "SB" } else { "BB" })}
            </span>
            <div class="plate">
                <span class="seat-name">{name(seat)}</span>
                <span class="seat-chips" hidden=live(move || at.get().purse.chips.is_zero() && !action().is_empty())>{live(move || at.get().purse.chips.to_string())}</span>
                <span class="seat-action">{live(action)}</span>
            </div>
            <span class="bet" class:nothing=live(move || in_front().is_empty())><span class="chip"></span>{live(in_front)}</span>
        </div>
    }
    .into_any()
}

/// Rounding never turns a slim chance into none, or a near certainty into one.
fn percent(share: f32) -> String {
    let rounded = (share * 100.0).round() as u32;
    format!("{}%", if share > 0.0 && share < 1.0 { rounded.clamp(1, 99) } else { rounded })
}

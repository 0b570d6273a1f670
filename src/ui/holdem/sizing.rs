//! Choosing how much to bet: presets, a slider and a typed amount.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::Page;
use super::moves::{Action, press};
use crate::engine::Chips;
use crate::engine::holdem::Options;
use crate::platform::clipboard;
use crate::ui::dom::{El, el};
use crate::ui::widgets::{button, value_of};

/// With the percentage of the pot that each adds to a call.
const PRESETS: [(&str, Option<usize>); 5] =
    [("Min", Some(0)), ("½ pot", Some(50)), ("¾ pot", Some(75)), ("Pot", Some(100)), ("All-in", None)];

/// The amount chosen, or what to tell a player who has typed a wrong one.
pub fn amount(page: &'static Page) -> Result<Chips, String> {
    let Some((options, Ok((least, most)))) = page.options().map(|options| (options, options.raise)) else {
        return Err(String::new());
    };
    let typed = if least == most { Some(most) } else { Chips::from_typed(&page.typed.read()) };
    typed
        .filter(|&amount| options.check_raise(amount).is_ok())
        .ok_or_else(|| format!("Enter {least} to {most}."))
}

pub fn sizing(page: &'static Page, options: Options, (least, most): (Chips, Chips)) -> El {
    let (pot, stakes) = page.driver.view(|view| (view.pot, view.stakes));
    let choose = move |amount: Chips| page.typed.set(amount.clamp(least, most).0.to_string());
    choose(least);
    let chosen = move || amount(page).unwrap_or(least);

    let preset = move |(key, (label, percent)): (u8, (&'static str, Option<usize>))| {
        let size = percent.and_then(|percent| options.raise_by_pot(pot, percent)).unwrap_or(most);
        button(label, move || choose(size)).attr("aria-keyshortcuts", &key.to_string())
    };
    let slide = move |input: Event| {
        let raw = Chips(value_of(&input).parse().unwrap_or(0));
        let rounded = Chips((raw + stakes.small_blind / 2).0 / stakes.small_blind.0 * stakes.small_blind.0);
        choose(if raw == least || raw == most { raw } else { rounded });
    };
    let on_key = move |on_slider: bool| {
        move |key: Event| {
            let key: KeyboardEvent = key.unchecked_into();
            match key.key().as_str() {
                "ArrowUp" => choose(chosen() + stakes.big_blind),
                "ArrowDown" => choose(chosen().saturating_sub(stakes.big_blind)),
                "ArrowRight" if on_slider => choose(chosen() + stakes.big_blind),
                "ArrowLeft" if on_slider => choose(chosen().saturating_sub(stakes.big_blind)),
                "Enter" if !key.repeat() => press(page, Action::Raise),
                _ => return,
            }
            key.prevent_default();
        }
    };
    let slider = el("input[type=range][aria-label=Bet size][aria-keyshortcuts=S]")
        .attr("min", &least.0.to_string())
        .attr("max", &most.0.to_string())
        .bind_value(move || chosen().0.to_string())
        .on("input", slide)
        .on("keydown", on_key(true));
    let field = el(
        "input[type=text][inputmode=numeric][autocomplete=off][aria-label=Bet amount][aria-keyshortcuts=T]",
    )
    .attr("aria-describedby", "holdem-prompt")
    .state("aria-invalid", move || amount(page).is_err())
    .bind_value(move || page.typed.get())
    .on("input", move |input| page.typed.set(value_of(&input)))
    .on("focus", |focus| {
        focus.target().into_iter().for_each(|field| clipboard::select(field.unchecked_ref()))
    })
    .on("keydown", on_key(false));
    el(".sizing").child(el(".presets").children((1..).zip(PRESETS).map(preset))).child(slider).child(field)
}

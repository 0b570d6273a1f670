//! Choosing how much to bet: presets, a slider and a typed amount.

use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement, KeyboardEvent};

use super::Page;
use super::moves::{Action, press};
use crate::engine::Chips;
use crate::engine::holdem::Options;
use crate::ui::live::live;

/// With the percentage of the pot that each adds to a call.
const PRESETS: [(&str, Option<usize>); 5] =
    [("Min", Some(0)), ("½ pot", Some(50)), ("¾ pot", Some(75)), ("Pot", Some(100)), ("All-in", None)];

/// The amount chosen, or what to tell a player who has typed a wrong one.
pub fn amount(page: Page) -> Result<Chips, String> {
    let Some((options, Ok((least, most)))) = page.options().map(|options| (options, options.raise)) else {
        return Err(String::new());
    };
    let typed = if least == most { Some(most) } else { Chips::from_typed(&page.typed.read()) };
    typed
        .filter(|&amount| options.check_raise(amount).is_ok())
        .ok_or_else(|| format!("Enter {least} to {most}."))
}

pub fn sizing(page: Page, options: Options, (least, most): (Chips, Chips)) -> AnyView {
    let (pot, stakes) = page.driver.view(|view| (view.pot, view.stakes));
    let choose = move |amount: Chips| page.typed.set(amount.clamp(least, most).0.to_string());
    choose(least);
    let chosen = move || amount(page).unwrap_or(least);

    let preset = move |(key, (label, percent)): (u8, (&'static str, Option<usize>))| {
        let size = percent.and_then(|percent| options.raise_by_pot(pot, percent)).unwrap_or(most);
        view! {
            <button type="button" class="button" aria-keyshortcuts=key.to_string() on:click=move |_| choose(size)>
                {label}
            </button>
        }
    };
    let slide = move |input: web_sys::Event| {
        let raw = Chips(event_target_value(&input).parse().unwrap_or(0));
        let rounded = Chips((raw + stakes.small_blind / 2).0 / stakes.small_blind.0 * stakes.small_blind.0);
        choose(if raw == least || raw == most { raw } else { rounded });
    };
    let select_all = |focus: FocusEvent| event_target::<HtmlInputElement>(&focus).select();
    let on_key = move |key: KeyboardEvent| {
        let on_slider = event_target::<HtmlInputElement>(&key).type_() == "range";
        match key.key().as_str() {
            "ArrowUp" => choose(untrack(chosen) + stakes.big_blind),
            "ArrowDown" => choose(untrack(chosen).saturating_sub(stakes.big_blind)),
            "ArrowRight" if on_slider => choose(untrack(chosen) + stakes.big_blind),
            "ArrowLeft" if on_slider => choose(untrack(chosen).saturating_sub(stakes.big_blind)),
            "Enter" if !key.repeat() => untrack(|| press(page, Action::Raise)),
            _ => return,
        }
        key.prevent_default();
    };
    view! {
        <div class="sizing">
            <div class="presets">{(1..).zip(PRESETS).map(preset).collect_view()}</div>
            <input
                type="range"
                aria-label="Bet size"
                aria-keyshortcuts="S"
                min=least.0.to_string()
                max=most.0.to_string()
                prop:value=live(move || chosen().0.to_string())
                on:input=slide
                on:keydown=on_key
            />
            <input
                type="text"
                inputmode="numeric"
                autocomplete="off"
                aria-label="Bet amount"
                aria-keyshortcuts="T"
                aria-describedby="holdem-prompt"
                aria-invalid=live(move || amount(page).is_err().to_string())
                prop:value=live(move || page.typed.get())
                on:input=move |input| page.typed.set(event_target_value(&input))
                on:focus=select_all
                on:keydown=on_key
            />
        </div>
    }
    .into_any()
}

//! Setting up a new table.

use leptos::prelude::*;

use super::Page;
use crate::engine::holdem::{Config, Format, SEATS};
use crate::engine::{Chips, Level};
use crate::platform::entropy;
use crate::ui::dom::{El, el, group};
use crate::ui::focus;
use crate::ui::names::levels;
use crate::ui::widgets::{Answer, dropdown};

const STACKS: [u64; 8] = [100, 200, 500, 1000, 1500, 2000, 5000, 10_000];
const SMALL_BLINDS: [u64; 6] = [1, 5, 10, 25, 50, 100];
const ANTES: [u64; 6] = [0, 1, 2, 5, 10, 25];

pub fn form(page: &'static Page) -> El {
    let driver = page.driver;
    let draft = RwSignal::new(driver.view(|view| view.config));
    let field =
        move |label, options, read: fn(&Config) -> String, write: fn(&mut Config, &str) -> Option<()>| {
            let choose = move |value: &str| {
                write(&mut draft.write(), value);
            };
            dropdown(label, options, Box::new(move || read(&draft.read())), Box::new(choose))
        };
    let amounts = |amounts: &[u64], label: fn(Chips) -> String| {
        amounts.iter().map(|&amount| (amount.to_string(), label(Chips(amount)))).collect()
    };
    let fields = [
        field(
            "Format",
            vec![
                (Format::Cash.slug().into(), "Cash game".into()),
                (Format::SitAndGo.slug().into(), "Sit & Go".into()),
            ],
            |config| config.format.slug().into(),
            |config, slug| Format::from_slug(slug).map(|format| config.format = format),
        ),
        field(
            "Players",
            SEATS.map(|seats| (seats.to_string(), seats.to_string())).collect(),
            |config| config.seats.to_string(),
            |config, seats| seats.parse().ok().map(|seats| config.seats = seats),
        ),
        field(
            "Starting chips",
            amounts(&STACKS, |stack| stack.to_string()),
            |config| config.starting_stack.0.to_string(),
            |config, stack| Chips::from_typed(stack).map(|stack| config.starting_stack = stack),
        ),
        field(
            "Blinds",
            amounts(&SMALL_BLINDS, |small| format!("{small}/{}", small * 2)),
            |config| config.stakes.small_blind.0.to_string(),
            |config, small| {
                Chips::from_typed(small)
                    .map(|small| (config.stakes.small_blind, config.stakes.big_blind) = (small, small * 2))
            },
        ),
        field(
            "Ante",
            amounts(&ANTES, |ante| if ante.is_zero() { "None".into() } else { ante.to_string() }),
            |config| config.stakes.ante.0.to_string(),
            |config, ante| Chips::from_typed(ante).map(|ante| config.stakes.ante = ante),
        ),
        field(
            "Opponents",
            levels(),
            |config| config.opponents.slug().into(),
            |config, slug| Level::from_slug(slug).map(|level| config.opponents = level),
        ),
    ];
    let keep = Answer::new("Keep playing", move || page.setup_open.set(false));
    let start = Answer::new("Start new table", move || {
        page.setup_open.set(false);
        focus::move_on();
        driver.story.clear();
        driver.act(|table| {
            if let Err(cause) = table.set_up(*draft.read(), entropy()) {
                driver.story.remark(format!("No new table: {cause}"));
            }
        });
    });
    let has_play = driver.has_play();
    group([
        el(".table-setup").children(fields),
        el("p.dialog-text")
            .text("A new table ends this game, and its chips are lost.")
            .flag("hidden", move || !has_play),
        el(".dialog-buttons").child(keep.button(has_play)).child(start.button(!has_play)),
    ])
}

//! Setting up a new table.

use leptos::prelude::*;

use super::state::{TableState, use_table};
use crate::engine::holdem::{Config, Format, SEATS};
use crate::engine::{Chips, Level};
use crate::table::Command;
use crate::text::{self, Phrase};
use crate::ui::components::{Button, Dropdown, Focus, say};

const STACKS: [u64; 8] = [100, 200, 500, 1000, 1500, 2000, 5000, 10_000];
const SMALL_BLINDS: [u64; 6] = [1, 5, 10, 25, 50, 100];
const ANTES: [u64; 6] = [0, 1, 2, 5, 10, 25];

#[component]
pub fn SetupForm() -> impl IntoView {
    let (TableState { session, setup_open, .. }, focus) = (use_table(), expect_context::<Focus>());
    let draft = RwSignal::new(session.scene.with_view(|view| view.config));
    let level = RwSignal::new(session.scene.with_seating(|seating| seating.roster.level()));
    let levels = Level::ALL.map(|level| (level.slug().into(), say(level)));
    let is_playable = move || draft.read().leaves_chips_to_bet();
    let start = move || {
        setup_open.set(false);
        focus.move_on();
        session.send(Command::NewTable { settings: draft.get(), level: level.get() });
    };
    let has_play = session.has_play();
    let gold_if = |is_gold| if is_gold { "primary" } else { "" };
    view! {
        <div class="table-setup">
            <TableFields draft />
            <ChipFields draft />
            <Dropdown
                label=t!(club::opponents)
                options=levels.to_vec()
                value=Signal::derive(move || level.get().slug().to_owned())
                on_change=move |slug: String| level.set(Level::from_slug(&slug).unwrap_or_default())
            />
        </div>
        <p class="problem" role="alert">{move || (!is_playable()).then(|| say(text::holdem::blinds_too_high(draft.get().stakes)))}</p>
        <p class="dialog-text" hidden=!has_play>{session.scene.say(text::holdem::new_table_warning)}</p>
        <div class="dialog-buttons">
            <Button label=t!(club::keep_playing) class=gold_if(has_play) on_press=move || setup_open.set(false) />
            <Button label=t!(holdem::start_new_table) class=gold_if(!has_play) disabled=Signal::derive(move || !is_playable()) on_press=start />
        </div>
    }
}

#[component]
pub fn TableFields(draft: RwSignal<Config>) -> impl IntoView {
    let formats = [Format::Cash, Format::SitAndGo].map(|format| (format.slug().into(), say(format)));
    view! {
        <Dropdown
            label=t!(holdem::format)
            options=formats.to_vec()
            value=Signal::derive(move || draft.get().format.slug().to_owned())
            on_change=move |slug: String| draft.write().format = Format::from_slug(&slug).unwrap_or_default()
        />
        <NumberField
            draft
            label=t!(club::players)
            numbers=SEATS.map(u64::from).collect()
            name=Phrase::from
            read=|config| config.seats.into()
            write=|config, seats| config.seats = seats as u8
        />
    }
}

#[component]
pub fn ChipFields(draft: RwSignal<Config>) -> impl IntoView {
    view! {
        <NumberField
            draft
            label=t!(holdem::starting_chips)
            numbers=STACKS.into()
            name=Phrase::from
            read=|config| config.starting_stack.0
            write=|config, stack| config.starting_stack = Chips(stack)
        />
        <NumberField
            draft
            label=t!(holdem::blinds)
            numbers=SMALL_BLINDS.into()
            name=|small| msg!(holdem::blind_sizes, small, big = small * 2)
            read=|config| config.stakes.small_blind.0
            write=|config, small| (config.stakes.small_blind, config.stakes.big_blind) = (Chips(small), Chips(2 * small))
        />
        <NumberField
            draft
            label=t!(holdem::ante)
            numbers=ANTES.into()
            name=text::holdem::ante_size
            read=|config| config.stakes.ante.0
            write=|config, ante| config.stakes.ante = Chips(ante)
        />
    }
}

/// A dropdown for one number in the draft.
#[component]
fn NumberField(
    draft: RwSignal<Config>,
    label: String,
    numbers: Vec<u64>,
    /// How an option is worded.
    name: fn(Chips) -> Phrase,
    read: fn(&Config) -> u64,
    write: fn(&mut Config, u64),
) -> impl IntoView {
    let options: Vec<_> =
        numbers.into_iter().map(|number| (number.to_string(), say(name(Chips(number))))).collect();
    let choose =
        move |number: String| number.parse().into_iter().for_each(|number| write(&mut draft.write(), number));
    view! { <Dropdown label options value=Signal::derive(move || read(&draft.read()).to_string()) on_change=choose /> }
}

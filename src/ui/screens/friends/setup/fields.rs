//! The form's few choices, and all the others under More.

use leptos::prelude::*;
use serde_json::Value;

use super::game::{Chosen, GameFields, Kind};
use super::schedule::{LateEntryField, LevelsField, TournamentDraft, TournamentFields};
use super::{BankDraft, BankFields};
use crate::engine::Level;
use crate::table::friends::Terms;
use crate::table::{GameId, TableOptions};
use crate::text::{self, Phrase};
use crate::ui::components::{Choices, Dropdown, Notices, Scope, Switch, TextField, say};
use crate::ui::route::Route;
use crate::ui::screens::friends::GamesOnOffer;
use crate::ui::state::ClubStorage;

const TURN_SECONDS: [u32; 5] = [10, 15, 30, 60, 120];
/// The value of the `clock` option, and of its field, for no clock.
const NO_CLOCK: &str = "none";

type ReadSetup = Callback<(), Result<Value, String>>;

/// What the form holds.
#[derive(Clone, Copy)]
pub struct SetupDraft {
    /// These two stay as they are when another game is chosen.
    name: RwSignal<String>,
    bots: RwSignal<Option<Level>>,
    /// The seats of the game that is chosen.
    pub seats: RwSignal<usize>,
    read: StoredValue<Option<ReadSetup>>,
    is_more_open: RwSignal<bool>,
    games: GamesOnOffer,
    storage: ClubStorage,
}

impl SetupDraft {
    pub fn new() -> SetupDraft {
        let (name, bots, seats) = (RwSignal::default(), RwSignal::default(), RwSignal::default());
        SetupDraft {
            name,
            bots,
            seats,
            read: StoredValue::default(),
            is_more_open: RwSignal::default(),
            games: expect_context(),
            storage: expect_context(),
        }
    }

    /// The setup, which is remembered for the next time, or what is wrong with it.
    pub fn submit(self, game: GameId) -> Result<Value, String> {
        let setup = self.read.get_value().map_or(Err(String::new()), |read| read.run(()));
        let (storage, form) = (self.storage, self.games.get(game));
        match setup.clone().ok().zip(form) {
            Some((setup, game)) => storage.warn_if_failed((game.form.remember)(&mut storage.get(), setup)),
            // Whatever can be wrong is under More.
            None => self.is_more_open.set(true),
        }
        setup
    }
}

#[component]
pub fn SetupFields(
    draft: SetupDraft,
    #[prop(into)] game: Signal<GameId>,
    #[prop(into)] on_choose_game: Callback<(GameId,)>,
    /// The game that the table has now, and its setup.
    #[prop(optional)]
    current: Option<(GameId, Value)>,
    /// More fields, for under More.
    #[prop(optional, into)]
    extra: ViewFn,
) -> impl IntoView {
    let (SetupDraft { games, storage, .. }, route) = (draft, expect_context::<Route>());
    let ids: Vec<GameId> = games.0.read_value().iter().map(|game| game.id).collect();
    let (labels, ids) = (ids.iter().copied().map(say).collect(), StoredValue::new(ids));
    let place = Signal::derive(move || ids.read_value().iter().position(|&id| id == game.get()).unwrap_or(0));
    let asked = Memo::new(move |_| {
        route.address.with(|address| (game.get(), address.options.clone(), address.clock.clone()))
    });
    let fields = move |(id, options, clock): (GameId, TableOptions, Option<String>)| {
        let given = current.as_ref().filter(|(game, _)| *game == id).map(|(_, setup)| setup);
        let fields = (games.get(id)?.form.fields)(given, &storage.get(), &options);
        if draft.read.read_value().is_none() {
            draft.name.set(fields.first.name.clone().unwrap_or_default());
            draft.bots.set(fields.first.terms.bots);
        }
        Some(view! { <GameSetup draft id fields clock extra=extra.clone() /> })
    };
    let fields = StoredValue::new(fields);
    view! {
        <Choices legend=t!(friends::game) unseen_legend=true labels chosen=place on_choose=move |place: usize| on_choose_game.run((ids.read_value()[place],)) />
        <For each=move || [asked.get()] key=|(game, options, clock)| (*game, options.to_query(), clock.clone()) let:asked>
            <Scope>{untrack(|| fields.read_value()(asked))}</Scope>
        </For>
    }
}

/// The turn clock that a `clock` option names, unless it names none that can be had.
fn read_clock(option: &str) -> Option<Option<u32>> {
    let seconds = option.parse().ok().filter(|seconds| Terms::TURN_SECONDS.contains(seconds));
    seconds.map(Some).or(option.eq_ignore_ascii_case(NO_CLOCK).then_some(None))
}

#[component]
fn GameSetup(
    draft: SetupDraft,
    id: GameId,
    fields: GameFields,
    clock: Option<String>,
    extra: ViewFn,
) -> impl IntoView {
    let GameFields { main, more, kind, first, setup } = fields;
    let named = clock.as_deref().and_then(read_clock);
    if clock.is_some() && named.is_none() {
        let (least, most) = Terms::TURN_SECONDS.into_inner();
        expect_context::<Notices>().add(t!(friends::wrong_clock, least, most));
    }
    let terms =
        RwSignal::new(Terms { turn_seconds: named.unwrap_or(first.terms.turn_seconds), ..first.terms });
    let (bank, tournament) =
        (BankDraft::new(first.terms.bank), TournamentDraft::new(first.tournament.clone(), kind));
    let chosen = move || {
        Ok::<_, String>(Chosen {
            name: Some(draft.name.get()),
            terms: Terms {
                bots: draft.bots.get(),
                // A range that is out of sight is kept, but cannot be at fault.
                bank: bank.bank(true).or_else(|_| bank.bank(kind.get().is_cash_game()))?,
                ..terms.get()
            },
            tournament: if kind.get().is_tournament {
                Some(tournament.terms()?)
            } else {
                first.tournament.clone()
            },
        })
    };
    draft.read.set_value(Some(Callback::new(move |()| setup.run(chosen()?))));
    Effect::new(move || draft.seats.set(kind.get().seats));
    // Where the computer is not one of the regulars, it has no level.
    let has_levels = id.info().seats_regulars;
    let levels = if has_levels {
        Level::ALL.map(|level| (level.slug().to_owned(), say(level))).to_vec()
    } else {
        vec![(Level::default().slug().to_owned(), t!(common::computer))]
    };
    let bots = move || draft.bots.get().map(|level| if has_levels { level } else { Level::default() });
    let has_bank =
        move || kind.get().is_cash_game() || (kind.get().is_tournament && tournament.has_late_entry());
    view! {
        <div class="table-setup">
            {main}
            <Dropdown
                label=t!(friends::empty_seats)
                options=[&levels[..], &[(String::new(), t!(friends::no_bots))]].concat()
                value=Signal::derive(move || bots().map_or("", Level::slug).to_owned())
                on_change=move |slug: String| draft.bots.set(Level::from_slug(&slug))
            />
            <Show when=move || kind.get().is_tournament><LevelsField draft=tournament /></Show>
        </div>
        <details class="more" prop:open=move || draft.is_more_open.get() on:toggle:target=move |toggle| draft.is_more_open.set(toggle.target().open())>
            <summary tabindex="0">
                {t!(friends::more)} " " <small>{move || say(text::friends::clock(terms.get().turn_seconds))}</small>
            </summary>
            <div class="table-setup">
                <TextField label=t!(friends::table_name) typed=draft.name longest=Terms::LONGEST_NAME />
                <ClockField terms />
                {more}
                <Show when=move || kind.get().is_tournament><LateEntryField draft=tournament /></Show>
                <Show when=has_bank><BankFields draft=bank has_range=Signal::derive(move || kind.get().is_cash_game()) /></Show>
                <Show when=move || kind.get().is_tournament><Scope><TournamentFields draft=tournament /></Scope></Show>
                <Switches terms kind has_coach=id.info().keeps_hands />
                <div class="wide">{extra.run()}</div>
            </div>
        </details>
    }
}

#[component]
fn ClockField(terms: RwSignal<Terms>) -> impl IntoView {
    let value = |seconds: Option<u32>| seconds.map_or(NO_CLOCK.into(), |seconds| seconds.to_string());
    let label = |seconds: Option<u32>| {
        say(seconds.map_or(msg!(friends::no_clock), |seconds| msg!(friends::seconds, seconds)))
    };
    let mut clocks = [&TURN_SECONDS.map(Some)[..], &[None, terms.get_untracked().turn_seconds]].concat();
    clocks.sort();
    clocks.dedup();
    view! {
        <Dropdown
            label=t!(friends::turn_clock)
            options={clocks.into_iter().map(|seconds| (value(seconds), label(seconds))).collect::<Vec<_>>()}
            value=Signal::derive(move || value(terms.get().turn_seconds))
            on_change=move |chosen: String| terms.write().turn_seconds = read_clock(&chosen).flatten()
        />
    }
}

#[component]
fn Switches(terms: RwSignal<Terms>, kind: Memo<Kind>, has_coach: bool) -> impl IntoView {
    let switch = move |label: Phrase, field: fn(&mut Terms) -> &mut bool| {
        let checked = Signal::derive(move || *field(&mut terms.get()));
        view! { <Switch label=say(label) checked on_toggle=move || *field(&mut terms.write()) ^= true /> }
    };
    view! {
        <div class="terms wide">
            <Show when=move || kind.get().is_cash_game() && kind.get().stakes.is_some()>
                {switch(msg!(friends::allow_straddles), |terms| &mut terms.allows_straddles)}
                {switch(msg!(friends::allow_running_twice), |terms| &mut terms.allows_running_twice)}
            </Show>
            {has_coach.then(|| switch(msg!(friends::allow_hints), |terms| &mut terms.allows_hints))}
            {switch(msg!(friends::show_keys), |terms| &mut terms.shows_keys)}
            <p class="aside">{t!(friends::show_keys_explained)}</p>
        </div>
    }
}

//! The part of the form that knows which game it is for.

use leptos::prelude::*;
use serde_json::{Value, json};

use crate::engine::{Chips, Secret, Stakes};
use crate::records::{StorageError, Store, table_form};
use crate::table::TableOptions;
use crate::table::friends::{Setup, Terms, Tournament};
use crate::ui::components::say;
use crate::ui::session::{GameUi, SettingsFields};

/// All of a [`Setup`] but the game's own settings.
#[derive(Clone)]
pub struct Chosen {
    pub name: Option<String>,
    pub terms: Terms,
    pub tournament: Option<Tournament>,
}

/// What the other fields need to know of the game that the settings make.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Kind {
    pub seats: usize,
    pub stack: Option<Chips>,
    pub stakes: Option<Stakes>,
    pub is_tournament: bool,
}

impl Kind {
    pub fn is_cash_game(self) -> bool {
        self.stack.is_some() && !self.is_tournament
    }
}

pub struct GameFields {
    pub main: AnyView,
    pub more: AnyView,
    pub kind: Memo<Kind>,
    /// The choices that the form starts from.
    pub first: Chosen,
    /// Makes a [`Setup`] of these fields and the other choices, or says what is wrong with them.
    pub setup: Callback<Chosen, Result<Value, String>>,
}

#[derive(Clone, Copy)]
pub struct GameForm {
    /// The fields, filled from a setup if one is given, and otherwise from the last choices and these options.
    pub fields: fn(Option<&Value>, &dyn Store, &TableOptions) -> GameFields,
    pub remember: fn(&mut dyn Store, Value) -> Result<(), StorageError>,
}

impl GameForm {
    pub fn of<G: GameUi>() -> GameForm {
        GameForm { fields: fields::<G>, remember: table_form::remember::<G> }
    }
}

fn fields<G: GameUi>(given: Option<&Value>, store: &dyn Store, options: &TableOptions) -> GameFields {
    let first = given.and_then(|setup| table_form::as_shown::<G>(store, setup));
    let Setup { name, settings, terms, tournament } =
        first.unwrap_or_else(|| table_form::first_setup(store, options));
    let SettingsFields { main, more, settings } = G::settings_fields(settings);
    // While the settings are wrong, the other fields stay as they were.
    let kind = Memo::new(move |last: Option<&Kind>| {
        let game =
            settings.get().ok().and_then(|it| G::open(&it, &mut Secret::default().hand_stream(0)).ok());
        let kind = |game: G| Kind {
            seats: game.seats(),
            stack: game.starting_stack(),
            stakes: game.opening_stakes(),
            is_tournament: game.is_tournament(),
        };
        game.map(kind).or(last.copied()).unwrap_or_default()
    });
    let setup = move |Chosen { name, terms, tournament }| {
        let setup = Setup::<G> { name, settings: settings.get()?, terms, tournament };
        // The table drops the terms that do not apply. The form keeps them for the next game that they do apply to.
        let tournament = setup.tournament.clone();
        setup.checked().map(|(setup, _)| json!(Setup { terms, tournament, ..setup })).map_err(say)
    };
    GameFields { main, more, kind, first: Chosen { name, terms, tournament }, setup: Callback::new(setup) }
}

//! The form in which a host opens a table, or a guest types a code.

use gloo_timers::callback::Timeout;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use serde_json::{Value, json};

use super::frame::FriendsPage;
use super::join::guest;
use super::{GameForFriends, held_seats};
use crate::engine::Level;
use crate::platform::socket::{Socket, SocketEvent};
use crate::records::seats::HeldSeat;
use crate::records::{AddressError, FriendsRoute};
use crate::table::friends::{Goodbye, Hello, ServerMessage, Setup, TableCode, Terms};
use crate::table::{TableOptions, decode_message, encode_message};
use crate::text;
use crate::ui::components::{Choices, Dropdown, Scope, Switch, say, use_text};
use crate::ui::route::Route;
use crate::ui::screens::settings::NameField;
use crate::ui::session::GameUi;
use crate::ui::settings::Settings;
use crate::ui::state::ClubStorage;

const TURN_SECONDS: [u32; 5] = [10, 15, 30, 60, 120];
const PATIENCE_MILLIS: u32 = 10_000;

/// One game's own fields, and the setup that they make with the host's terms.
pub struct SettingsDraft {
    fields: AnyView,
    setup: Callback<Terms, Result<Value, String>>,
}

impl SettingsDraft {
    pub fn of<G: GameUi>(options: &TableOptions) -> SettingsDraft {
        let (fields, settings) = G::settings_fields(G::settings(options));
        SettingsDraft {
            fields,
            setup: Callback::new(move |terms| Ok(json!(Setup::<G> { settings: settings.get()?, terms }))),
        }
    }
}

#[component]
pub fn OpenTableForm(games: Vec<GameForFriends>) -> impl IntoView {
    let (route, settings, storage): (Route, Settings, ClubStorage) =
        (expect_context(), expect_context(), expect_context());
    let (text, games) = (use_text(), StoredValue::new(games));
    let place = Memo::new(move |_| {
        games.read_value().iter().position(|game| game.id == route.address.read().game).unwrap_or(0)
    });
    let game = move || games.read_value()[place.get()];
    let (terms, problem, setup) =
        (RwSignal::new(Terms::default()), RwSignal::new(None), StoredValue::new(None));
    let fields = move || {
        let (game, options) = (game(), route.address.read().options.clone());
        view! {
            <Scope>{untrack(|| {
                let draft = (game.draft)(&options);
                setup.set_value(Some(draft.setup));
                draft.fields
            })}</Scope>
        }
    };
    // Dropping these gives up the attempt.
    let (attempt, is_opening) =
        (StoredValue::new_local(None::<(Option<Socket>, Timeout)>), RwSignal::new(false));
    let finish = move |trouble: Option<String>| {
        attempt.set_value(None);
        is_opening.set(false);
        problem.set(trouble);
    };
    let on_answer = move |answer: ServerMessage<()>| match answer {
        ServerMessage::Welcome { code, game, token } => {
            finish(None);
            let seat = HeldSeat { code: code.clone(), token, game: Some(game) };
            held_seats::keep(storage, seat);
            route.go_to_friends(FriendsRoute::Table { code, token: None });
        }
        ServerMessage::Goodbye(reason) => finish(Some(text.say(&reason))),
        ServerMessage::News(()) | ServerMessage::Pulse => {}
    };
    let open = move |submit: SubmitEvent| {
        submit.prevent_default();
        let Some(setup) = setup.get_value().filter(|_| !is_opening.get()) else { return };
        let hello = match setup.run(terms.get()) {
            Ok(setup) => {
                encode_message(&Hello::Open { game: game().id.slug().into(), setup, host: guest(settings) })
            }
            Err(wrong) => return finish(Some(wrong)),
        };
        let give_up = move || finish(Some(text.say(msg!(friends::no_answer))));
        let socket = Socket::open("new", move |event| match event {
            SocketEvent::Opened => attempt
                .read_value()
                .iter()
                .flat_map(|(socket, _)| socket)
                .for_each(|socket| socket.send(&hello)),
            SocketEvent::Message(answer) => {
                on_answer(decode_message(&answer).unwrap_or(ServerMessage::Goodbye(Goodbye::OtherVersion)))
            }
            SocketEvent::Closed => give_up(),
        });
        attempt.set_value(Some((socket, Timeout::new(PATIENCE_MILLIS, give_up))));
        is_opening.set(true);
    };
    let choose_game = move |place: usize| {
        route.amend(|address| {
            (address.game, address.options) = (games.read_value()[place].id, TableOptions::default())
        });
    };
    let labels: Vec<String> = games.read_value().iter().map(|game| say(game.id)).collect();
    let has_rebuys = Signal::derive(move || game().id.info().has_rebuys);
    view! {
        <FriendsPage eyebrow=say(text::club::name()) title=t!(club::play_with_friends)>
            <form class="open-table" on:submit=open>
                <p class="dialog-text">{t!(friends::pitch)}</p>
                <NameField />
                <Choices legend=t!(friends::game) unseen_legend=true labels chosen=place on_choose=choose_game />
                <div class="table-setup">{fields} <TermsFields terms has_rebuys /></div>
                <div class="submit">
                    <p class="problem" role="alert">{move || problem.get()}</p>
                    <button type="submit" class="button primary" data-action="open-table">
                        {move || say(if is_opening.get() { msg!(friends::opening) } else { msg!(friends::open_a_table) })}
                    </button>
                </div>
            </form>
            <CodeForm />
        </FriendsPage>
    }
}

#[component]
fn TermsFields(terms: RwSignal<Terms>, has_rebuys: Signal<bool>) -> impl IntoView {
    let levels = Level::ALL.map(|level| (level.slug().to_owned(), say(level)));
    let bots = [&levels[..], &[(String::new(), t!(friends::no_bots))]].concat();
    let clocks = TURN_SECONDS.map(|seconds| (seconds.to_string(), t!(friends::seconds, seconds)));
    let switch = move |label, field: fn(&mut Terms) -> &mut bool| {
        let checked = Signal::derive(move || *field(&mut terms.get()));
        view! { <Switch label=say(label) checked on_toggle=move || *field(&mut terms.write()) ^= true /> }
    };
    view! {
        <Dropdown
            label=t!(friends::empty_seats)
            options=bots
            value=Signal::derive(move || terms.get().bots.map_or("", Level::slug).to_owned())
            on_change=move |slug: String| terms.write().bots = Level::from_slug(&slug)
        />
        <Dropdown
            label=t!(friends::turn_clock)
            options=clocks.to_vec()
            value=Signal::derive(move || terms.get().turn_seconds.to_string())
            on_change=move |seconds: String| terms.write().turn_seconds = seconds.parse().unwrap_or(Terms::default().turn_seconds)
        />
        <div class="terms">
            <Show when=move || has_rebuys.get()>
                {switch(msg!(friends::allow_rebuys), |terms| &mut terms.allows_rebuys)}
                {switch(msg!(friends::allow_hints), |terms| &mut terms.allows_hints)}
            </Show>
            {switch(msg!(friends::show_keys), |terms| &mut terms.shows_keys)}
            <p class="aside">{t!(friends::show_keys_explained)}</p>
        </div>
    }
}

#[component]
fn CodeForm() -> impl IntoView {
    let (route, typed, is_wrong) =
        (expect_context::<Route>(), RwSignal::new(String::new()), RwSignal::new(false));
    let join = move |submit: SubmitEvent| {
        submit.prevent_default();
        // A whole link may have been pasted.
        let code = typed.read().rsplit('/').next().and_then(|end| TableCode::read(end.split('?').next()?));
        is_wrong.set(code.is_none());
        code.into_iter().for_each(|code| route.go_to_friends(FriendsRoute::Table { code, token: None }));
    };
    view! {
        <form class="code-form" on:submit=join>
            <h2>{t!(friends::have_a_code)}</h2>
            <div class="one-line">
                <input type="text" aria-label=t!(friends::code) placeholder="ABCDE-12345" autocomplete="off" autocapitalize="characters" spellcheck="false" bind:value=typed />
                <button type="submit" class="button">{t!(friends::join)}</button>
            </div>
            <p class="problem" role="alert">{move || is_wrong.get().then(|| say(&AddressError::TableCode))}</p>
        </form>
    }
}

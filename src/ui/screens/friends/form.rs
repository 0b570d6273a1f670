//! The form in which a host opens a table, or a guest types a code.

use gloo_timers::callback::Timeout;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::held_seats;
use super::join::guest;
use super::setup::{SetupDraft, SetupFields};
use super::state::why_no_socket;
use crate::platform::socket::{self, Socket, SocketEvent};
use crate::records::seats::HeldSeat;
use crate::records::{AddressError, FriendsRoute};
use crate::table::friends::{Goodbye, Hello, ServerMessage, TableCode};
use crate::table::{GameId, TableOptions, decode_message, encode_message};
use crate::text;
use crate::ui::components::{say, use_text};
use crate::ui::route::{Route, note_last_game};
use crate::ui::screens::page::Page;
use crate::ui::screens::settings::{NameField, PortraitChoice};
use crate::ui::settings::Settings;
use crate::ui::state::ClubStorage;

const PATIENCE_MILLIS: u32 = 10_000;

#[component]
pub fn OpenTableForm() -> impl IntoView {
    let (route, settings, storage): (Route, Settings, ClubStorage) =
        (expect_context(), expect_context(), expect_context());
    let (text, draft, problem) = (use_text(), SetupDraft::new(), RwSignal::new(None));
    let game = Memo::new(move |_| route.address.read().game);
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
            let seat = HeldSeat { code: code.clone(), token, game: Some(game), name: None };
            held_seats::keep(storage, seat);
            route.go_to_friends(FriendsRoute::Table { code, token: None });
        }
        ServerMessage::Goodbye(reason) => finish(Some(text.say(&reason))),
        _ => {}
    };
    let open = move |submit: SubmitEvent| {
        submit.prevent_default();
        if is_opening.get() {
            return;
        }
        note_last_game(storage, game.get());
        let hello = match draft.submit(game.get()) {
            Ok(setup) => {
                encode_message(&Hello::Open { game: game.get().slug().into(), setup, host: guest(settings) })
            }
            Err(wrong) => return finish(Some(wrong)),
        };
        let give_up = move || {
            finish(Some(text.say(msg!(friends::no_answer))));
            spawn_local(async move {
                if let Some(obstacle) = socket::find_obstacle().await {
                    problem
                        .try_update(|shown| shown.as_mut().map(|it| *it = text.say(why_no_socket(obstacle))));
                }
            });
        };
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
    let choose_game = move |game: GameId| {
        route.amend(|address| (address.game, address.options) = (game, TableOptions::default()))
    };
    let portraits = || view! { <PortraitChoice unchosen=t!(friends::any_portrait) /> };
    view! {
        <Page screen="friends" eyebrow=say(text::club::name()) title=t!(club::play_with_friends)>
            <form class="open-table" on:submit=open on:input=move |_| problem.set(None)>
                <p class="dialog-text">{t!(friends::pitch)}</p>
                <NameField />
                <SetupFields draft game on_choose_game=choose_game extra=portraits />
                <div class="submit">
                    <p class="problem" role="alert">{move || problem.get()}</p>
                    <button type="submit" class="button primary" data-action="open-table">
                        {move || say(if is_opening.get() { msg!(friends::opening) } else { msg!(friends::open_a_table) })}
                    </button>
                </div>
            </form>
            <CodeForm />
        </Page>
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
        <form class="code-form" on:submit=join on:input=move |_| is_wrong.set(false)>
            <h2>{t!(friends::have_a_code)}</h2>
            <div class="one-line">
                <input type="text" aria-label=t!(friends::code) placeholder="ABCDE-12345" autocomplete="off" autocapitalize="characters" spellcheck="false" bind:value=typed />
                <button type="submit" class="button">{t!(friends::join)}</button>
            </div>
            <p class="problem" role="alert">{move || is_wrong.get().then(|| say(&AddressError::TableCode))}</p>
        </form>
    }
}

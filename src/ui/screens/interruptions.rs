//! The dialogs that stop a table until the player has answered.

use leptos::prelude::*;

use super::loader::Lazy;
use super::settings::download_set_aside;
use crate::platform::save_slot::Takeover;
use crate::table::{Command, GameId, Origin, Seating, TableOptions};
use crate::text::{self, Standings};
use crate::ui::components::{Answer, Button, Dialog, Question, say};
use crate::ui::part::{GameScreen, Part};
use crate::ui::route::Route;
use crate::ui::session::{GameUi, Interruption, Session};

#[component]
pub fn Interruptions<G: GameUi>(session: Session<G>) -> impl IntoView {
    let route = expect_context::<Route>();
    let dismiss = move || session.interruption.set(None);
    // The address is made to say what is on the table, so that a reload asks nothing.
    let stay_at_table = move || route.amend(|address| address.options = session.options());
    let reopen = move |options: TableOptions| {
        dismiss();
        session.send(Command::Reopen(options));
    };
    let dialog = move |interruption| match interruption {
        Interruption::UnreadableSave { reason, save } => view! {
            <Question
                title=t!(club::unreadable_save_title)
                text=t!(club::unreadable_save, reason = &reason)
                safe=Answer::new(t!(club::play_on), dismiss)
                other=Answer::new(t!(club::download_old_save), move || download_set_aside(G::ID, &save))
            />
        }
        .into_any(),
        Interruption::OtherOptions(options) => view! {
            <Question
                title=t!(club::other_options_title)
                text=t!(club::other_options)
                safe=Answer::new(t!(club::keep_my_table), stay_at_table)
                other=Answer::new(t!(club::new_table), move || reopen(options.clone()))
            />
        }
        .into_any(),
        Interruption::TakenOver(by) => {
            let (title, text) = match by {
                Takeover::OtherTab => (msg!(club::other_tab_title), msg!(club::other_tab)),
                Takeover::Backup => (msg!(club::restored_title), msg!(club::restored)),
            };
            let play_here = move || {
                session.reconnect();
                stay_at_table();
            };
            let safe = Answer::new(t!(club::play_here), play_here);
            view! { <Question title=say(title) text=say(text) safe /> }.into_any()
        }
        Interruption::Over => {
            let winnings =
                session.scene.with_status(|status| status.final_winnings.clone()).unwrap_or_default();
            let viewer = session.scene.with_seating(Seating::origin);
            let standings = Standings { game: G::ID, winnings: &winnings, viewer };
            let (is_win, on_dismiss) = (standings.net() > 0, Some(dismiss.into()));
            match session.options().origin() {
                Origin::Deal => {
                    let result = say(text::club::deal_result(standings));
                    view! {
                        <Dialog class="question" is_win label=t!(club::deal_over) on_dismiss>
                            <DealResult game=G::ID result on_play_again=move || reopen(session.options()) />
                        </Dialog>
                    }
                    .into_any()
                }
                origin => view! {
                    <Dialog class="night" is_win label=say(text::night::title(origin)) on_dismiss>
                        <Lazy part=Part::Game(G::ID, GameScreen::Night) />
                    </Dialog>
                }
                .into_any(),
            }
        }
    };
    let interruption = Memo::new(move |_| session.interruption.get());
    move || interruption.get().map(|interruption| untrack(|| dialog(interruption)))
}

/// How a shared deal ended.
#[component]
fn DealResult(game: GameId, result: String, #[prop(into)] on_play_again: Callback<()>) -> impl IntoView {
    let route = expect_context::<Route>();
    view! {
        <h2>{t!(club::deal_over)}</h2>
        <p class="dialog-text">{result}</p>
        <div class="dialog-buttons">
            <Button label=t!(club::play_it_again) on_press=on_play_again />
            <Button label=t!(club::back_to_my_table) class="primary" on_press=move || route.go_to(game, None) />
        </div>
    }
}

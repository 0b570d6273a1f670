//! The dialogs that stop a table until the player has answered.

use leptos::prelude::*;

use super::loader::Lazy;
use super::part::Part;
use super::settings::download_set_aside;
use crate::platform::save_slot::Takeover;
use crate::table::{Command, GameId, Origin, Seating, TableOptions};
use crate::text::night::NightText;
use crate::text::{ClubText, SideTableText, Standings};
use crate::ui::components::{Answer, Button, Dialog, Question, say};
use crate::ui::route::Route;
use crate::ui::session::{Interruption, Presented, Session};

#[component]
pub fn Interruptions<G: Presented>(session: Session<G>) -> impl IntoView {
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
                title=say(ClubText::UnreadableSaveTitle)
                text=say(ClubText::UnreadableSave(&reason))
                safe=Answer::new(say(ClubText::PlayOn), dismiss)
                other=Answer::new(say(ClubText::DownloadOldSave), move || download_set_aside(G::ID, &save))
            />
        }
        .into_any(),
        Interruption::OtherOptions(options) => view! {
            <Question
                title=say(ClubText::OtherOptionsTitle)
                text=say(ClubText::OtherOptions)
                safe=Answer::new(say(ClubText::KeepMyTable), stay_at_table)
                other=Answer::new(say(ClubText::NewTable), move || reopen(options.clone()))
            />
        }
        .into_any(),
        Interruption::TakenOver(by) => {
            let (title, text) = match by {
                Takeover::OtherTab => (ClubText::OtherTabTitle, ClubText::OtherTab),
                Takeover::Backup => (ClubText::RestoredTitle, ClubText::Restored),
            };
            let play_here = move || {
                session.reconnect();
                stay_at_table();
            };
            let safe = Answer::new(say(ClubText::PlayHere), play_here);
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
                    let result = say(SideTableText::DealResult(standings));
                    view! {
                        <Dialog class="question" is_win label=say(SideTableText::DealOver) on_dismiss>
                            <DealResult game=G::ID result on_play_again=move || reopen(session.options()) />
                        </Dialog>
                    }
                    .into_any()
                }
                origin => view! {
                    <Dialog class="night" is_win label=say(NightText::Title(origin)) on_dismiss>
                        <Lazy part=Part::Night(G::ID) />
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
        <h2>{say(SideTableText::DealOver)}</h2>
        <p class="dialog-text">{result}</p>
        <div class="dialog-buttons">
            <Button label=say(SideTableText::PlayItAgain) on_press=on_play_again />
            <Button label=say(SideTableText::BackToMyTable) class="primary" on_press=move || route.go_to(game, None) />
        </div>
    }
}

//! The dialogs that stop a table until the player has answered.

use leptos::either::Either;
use leptos::prelude::*;

use super::settings::download_set_aside;
use crate::platform::save_slot::Takeover;
use crate::table::{Command, GameId, Seating, SideTable, TableOptions};
use crate::text::{ClubText, SideTableText, Standings};
use crate::ui::components::{Answer, Button, Copyable, Dialog, Question, say};
use crate::ui::route::{Invitation, Route, invitation_to};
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
        Interruption::Over => view! {
            <SideTableResult
                game=G::ID
                side_table=session.side_table()
                winnings=session.scene.with_status(|status| status.final_winnings.clone()).unwrap_or_default()
                seating=session.scene.with_seating(Seating::clone)
                on_stay=dismiss
                on_play_again=move || reopen(session.options())
            />
        }
        .into_any(),
    };
    let interruption = Memo::new(move |_| session.interruption.get());
    move || interruption.get().map(|interruption| untrack(|| dialog(interruption)))
}

/// How a daily table or a shared deal ended.
#[component]
fn SideTableResult(
    game: GameId,
    side_table: Option<SideTable>,
    winnings: Vec<i64>,
    seating: Seating,
    #[prop(into)] on_stay: Callback<()>,
    #[prop(into)] on_play_again: Callback<()>,
) -> impl IntoView {
    let route = expect_context::<Route>();
    let standings = Standings { game, winnings: &winnings, viewer: seating.origin() };
    let (title, text, line_to_share) = match side_table {
        Some(SideTable::Daily(date)) => {
            let (Invitation::Link(link) | Invitation::Code(link)) =
                &invitation_to(game, SideTable::Daily(date));
            let line = say(SideTableText::LineToShare { standings, date, link });
            (SideTableText::DailyOver, SideTableText::DailyResult(standings, date), Some(line))
        }
        _ => (SideTableText::DealOver, SideTableText::DealResult(standings), None),
    };
    let (title, text, is_daily) = (say(title), say(text), line_to_share.is_some());
    view! {
        <Dialog class="question" is_win={standings.net() > 0} label=title.clone() on_dismiss=Some(on_stay)>
            <h2>{title}</h2>
            <p class="dialog-text">{text}</p>
            {line_to_share.map(|text| view! { <Copyable label=say(SideTableText::ResultToShare) text /> })}
            <div class="dialog-buttons">
                {if is_daily {
                    Either::Left(view! { <Button label=say(ClubText::SeeTheTable) on_press=on_stay /> })
                } else {
                    Either::Right(view! { <Button label=say(SideTableText::PlayItAgain) on_press=on_play_again /> })
                }}
                <Button label=say(SideTableText::BackToMyTable) class="primary" on_press=move || route.go_to(game, None) />
            </div>
        </Dialog>
    }
}

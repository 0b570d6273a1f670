//! A past hand, played on from one of its decisions against the computer.

use leptos::prelude::*;

use crate::platform::entropy;
use crate::records::hand_files::Units;
use crate::table::{Retry, Seating, Table};
use crate::text::{self, CoachText};
use crate::ui::components::{Button, Focus, Notices, use_text};
use crate::ui::screens::main_element::Main;
use crate::ui::session::{GameUi, LocalConnection, Session};
use crate::ui::state::{Opening, Overlays};

#[component]
pub fn RetryScreen<G: GameUi + CoachText>(
    retry: Option<Retry<G>>,
    /// What the player won or lost in the hand as it was played.
    net_then: i64,
    #[prop(optional)] units: Units,
    /// The players of a hand from a file.
    #[prop(optional)]
    players: Option<Seating>,
) -> impl IntoView {
    let (overlays, focus) = (expect_context::<Overlays>(), expect_context::<Focus>());
    let reopen = move |opening: fn(usize) -> Opening| {
        focus.move_on();
        overlays.replay.update(|source| {
            if let Some(source) = source
                && let Opening::Retry(place) = source.opening
            {
                source.opening = opening(place);
            }
        });
    };
    let go_back = move || reopen(Opening::Decision);
    let start_over = move || reopen(Opening::Retry);
    let opened =
        retry.and_then(|retry| Some((retry.seat, retry.net_before, Table::retry(retry, entropy())?)));
    let Some((seat, net_before, table)) = opened else {
        expect_context::<Notices>().add(t!(review::cannot_retry));
        Effect::new(move |_| go_back());
        return None;
    };
    let (connection, opening) = LocalConnection::unsaved(table);
    let session = Session::start_as(connection, opening, units, players);
    // "Finish" is the only thing that can interrupt this table.
    Effect::new(move |_| session.interruption.read().is_some().then(go_back));
    let text = use_text().in_units(units);
    let eyebrow = move || {
        let net =
            session.scene.with_status(|status| status.final_winnings.as_ref()?.get(seat.index()).copied());
        text.say(net.map_or(msg!(review::retry_explained), |net| {
            text::review::retry_result(G::ID, net - net_before, net_then)
        }))
    };
    let header = view! {
        <header class="masthead">
            <div class="title">
                <p class="eyebrow" role="status">{eyebrow}</p>
                <h1>{t!(review::retry)}</h1>
            </div>
            <div class="table-controls">
                <Button label=t!(review::start_over) keys="O" on_press=start_over />
                <Button label=t!(review::back_to_review) keys="Escape" on_press=go_back />
            </div>
        </header>
    };
    Some(view! { <Main scene=session.scene>{G::retry_room(session, header.into_any())}</Main> })
}

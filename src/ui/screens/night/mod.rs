//! The result of a table that has ended: a daily table, a night on the Circuit, or a game of a set length.

mod accuracy;
mod chart;
mod daily;
mod scoring;
mod standings;
mod venue;

use std::marker::PhantomData;

use leptos::prelude::*;

use self::accuracy::NightAccuracy;
use self::chart::NightChart;
use self::daily::DailyExtras;
pub use self::daily::{Countdown, Marks};
pub use self::scoring::{CountNights, NightCounted};
use self::scoring::{Score, Scoring};
use self::standings::StandingsList;
pub use self::venue::{Ending, Stars, TonightsStars};
use self::venue::{NextVenueButton, VenueOutcome};
use crate::platform::{focus, page};
use crate::table::{Command, Origin, Seating};
use crate::text::{self, CoachText, Standings};
use crate::ui::components::{Button, Player, say};
use crate::ui::route::Route;
use crate::ui::session::{GameUi, Session};

#[component]
pub fn NightResult<G: GameUi + CoachText>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let session = expect_context::<Session<G>>();
    let (scene, origin) = (session.scene, session.options().origin());
    let (winnings, length) = scene.with_status(|status| (status.final_winnings.clone(), status.length));
    let (winnings, length) = (winnings.unwrap_or_default(), length.unwrap_or_default());
    let standings =
        Standings { game: G::ID, winnings: &winnings, viewer: scene.with_seating(Seating::origin) };
    let scoring = Scoring::start::<G>(origin, &winnings, length);
    let play_again = move || {
        session.interruption.set(None);
        session.send(match origin {
            Origin::OwnTable => Command::NewTable {
                settings: scene.with_view(G::settings_like),
                level: scene.with_seating(|seating| seating.roster.level()),
            },
            _ => Command::Reopen(session.options()),
        });
    };
    view! {
        <div class="night-head">
            <h2>{say(text::night::title(origin))}</h2>
            <p class="dialog-text">{say(text::night::result(standings, length))}</p>
        </div>
        <Details scoring players=scene.players() winnings=winnings.clone() />
        <Buttons scoring on_stay=move || session.interruption.set(None) on_play_again=play_again />
    }
}

#[component]
fn Details(scoring: Scoring, players: Vec<Player>, winnings: Vec<i64>) -> impl IntoView {
    let outcome = match scoring.origin {
        Origin::Daily(date) => {
            view! { <NightAccuracy scoring /> <DailyExtras scoring date winnings=winnings.clone() /> }
                .into_any()
        }
        Origin::Venue(venue) => view! { <VenueOutcome scoring venue /> <NightAccuracy scoring /> }.into_any(),
        Origin::OwnTable | Origin::Deal => view! { <NightAccuracy scoring /> }.into_any(),
    };
    view! {
        <div class="night-body" tabindex="0" role="group" aria-label=say(text::night::title(scoring.origin))>
            <div>{outcome}</div>
            <div><NightChart scoring /> <StandingsList game=scoring.game players winnings /></div>
        </div>
    }
}

#[component]
fn Buttons(
    scoring: Scoring,
    #[prop(into)] on_stay: Callback<()>,
    #[prop(into)] on_play_again: Callback<()>,
) -> impl IntoView {
    let route = expect_context::<Route>();
    // The dialog opened before this code had arrived, and a venue's buttons change once it is scored.
    let is_working = Memo::new(move |_| matches!(*scoring.score.read(), Score::Working(_)));
    Effect::new(move || {
        is_working.track();
        request_animation_frame(|| {
            page::find(".night .dialog-buttons > :last-child").iter().for_each(focus::give)
        });
    });
    let front_room =
        move || view! { <Button label=t!(club::front_room) on_press=move || route.go_to_front_room() /> };
    let see_table = move || view! { <Button label=t!(club::see_the_table) on_press=on_stay /> };
    let buttons = match scoring.origin {
        Origin::Daily(_) => view! {
            {see_table()}
            {front_room()}
            <Button label=t!(club::back_to_my_table) class="primary" on_press=move || route.go_to(scoring.game, None) />
        }
        .into_any(),
        // A fresh night would throw away the hands that are still being reviewed, and so their stars.
        Origin::Venue(venue) => view! {
            {front_room()}
            <Button label=t!(night::play_again) class="primary" disabled=is_working on_press=on_play_again />
            <NextVenueButton scoring venue />
        }
        .into_any(),
        Origin::OwnTable | Origin::Deal => view! {
            {see_table()}
            <Button label=t!(night::play_again) class="primary" on_press=on_play_again />
        }
        .into_any(),
    };
    view! { <div class="dialog-buttons">{buttons}</div> }
}

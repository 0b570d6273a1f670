//! What the result of a night on the Circuit adds: its stars, and what they open.

use std::marker::PhantomData;

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use super::scoring::{Score, Scoring, review};
use crate::engine::Seat;
use crate::records::circuit::{self, NightResult, STARS_FOR_A_BACK, STARS_TO_PASS, Star};
use crate::records::{Accuracy, Night, Record};
use crate::table::{Coach, Face, Origin, SideTable, VenueId};
use crate::text::{self, Standings};
use crate::ui::components::{Button, Mood, Portrait, say};
use crate::ui::library::use_library;
use crate::ui::route::Route;
use crate::ui::state::ClubStorage;

#[component]
pub fn VenueOutcome(scoring: Scoring, venue: VenueId) -> impl IntoView {
    let earned = Memo::new(move |_| match scoring.score.get() {
        Score::Working(_) => None,
        Score::Done(scorecard) => {
            Some(NightResult::new(scoring.winnings.get_value(), scorecard, venue.goal(scoring.game)).stars)
        }
    });
    let star = move |star: Star| {
        let is_earned = move || earned.get().is_some_and(|earned| earned.contains(&star));
        view! {
            <li>
                <span class="star" class:earned=is_earned role="img" aria-label=move || t!(circuit::earned, is_earned = is_earned()) />
                {say(text::circuit::star(star, venue, scoring.game))}
            </li>
        }
    };
    view! {
        <section class="venue-outcome">
            <ul class="night-stars">{Star::ALL.map(star)}</ul>
            <div role="status">{move || earned.read().is_some().then(|| view! { <Prizes scoring venue /> })}</div>
        </section>
    }
}

/// What earns each of the stars, for a night that is under way.
#[component]
pub fn TonightsStars<G: Coach>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let venue = expect_context::<Route>().address.read_untracked().options.venue()?;
    let night = Night::read(&expect_context::<ClubStorage>().get(), &Origin::Venue(venue).slot(G::ID));
    let latest = night.latest::<G>();
    let so_far = latest.as_ref().map(|Record { end, .. }| {
        let winnings: Vec<i64> = Seat::all(end.seats()).map(|seat| end.purse(seat).net()).collect();
        let standings = Standings { game: G::ID, winnings: &winnings, viewer: Seat::default() };
        t!(circuit::so_far, result = text::night::result(standings, end.hand_number()))
    });
    let (accuracy, library) = (RwSignal::new(None), use_library::<G>());
    if let Some(records) = latest.and_then(|last| night.records::<G>(last.end.hand_number())) {
        spawn_local_scoped_with_cancellation(async move {
            let mut sum = Accuracy::default();
            for record in &records {
                sum += Accuracy::of(&review(library, record).await);
            }
            accuracy.set(Some(sum.score()));
        });
    }
    let accuracy = move || accuracy.get().map(|score| t!(circuit::accuracy_so_far, score));
    let condition = |star: Star| {
        view! {
            <li>
                <span class="star" />
                <strong>{say(text::circuit::star(star, venue, G::ID))}</strong>
                <p>{say(text::circuit::star_explained(star))}</p>
            </li>
        }
    };
    Some(
        view! { <ul class="star-conditions">{Star::ALL.map(condition)}</ul> <p class="prizes" role="status">{so_far} " " {accuracy}</p> },
    )
}

#[component]
fn Prizes(scoring: Scoring, venue: VenueId) -> impl IntoView {
    let stars = circuit::stars_at(&scoring.storage.get(), venue);
    let has_just_reached = |needed: usize| (scoring.stars_before + 1..=stars).contains(&needed);
    let (has_just_passed, back) = (has_just_reached(STARS_TO_PASS), has_just_reached(STARS_FOR_A_BACK));
    let news = [
        (stars < STARS_TO_PASS).then(|| text::circuit::stars_wanted(venue, STARS_TO_PASS - stars)),
        venue.next().filter(|_| has_just_passed).map(|venue| msg!(circuit::opened, venue)),
        (has_just_passed || back).then_some(text::circuit::looks_won(venue, has_just_passed, back)),
    ];
    view! {
        {(has_just_passed && venue.next().is_none()).then(|| view! { <Ending /> })}
        <p class="prizes">{news.into_iter().flatten().map(say).collect::<Vec<_>>().join(" ")}</p>
    }
}

/// The hosts of every venue see the player off.
#[component]
pub fn Ending() -> impl IntoView {
    let host = |venue: VenueId| view! { <Portrait face=Some(Face::Regular(venue.get().host())) mood=Mood::Pleased /> };
    view! {
        <div class="ending">
            <div class="hosts">{VenueId::all().map(host).collect_view()}</div>
            <h3>{t!(circuit::ending_title)}</h3>
            <p>{t!(circuit::ending)}</p>
        </div>
    }
}

#[component]
pub fn NextVenueButton(scoring: Scoring, venue: VenueId) -> impl IntoView {
    let route = expect_context::<Route>();
    let open = Memo::new(move |_| {
        let is_scored = matches!(*scoring.score.read(), Score::Done(_));
        venue.next().filter(|&next| is_scored && circuit::is_open(&scoring.storage.get(), next))
    });
    let button = move |next: VenueId| {
        let go = move || {
            circuit::clear_counted_night(&mut scoring.storage.get(), scoring.game, next);
            route.go_to(scoring.game, Some(SideTable::Venue(next)));
        };
        view! { <Button label=t!(circuit::next_venue) class="primary" on_press=go /> }
    };
    move || open.get().map(button)
}

/// A night's stars at a glance.
#[component]
pub fn Stars(earned: usize) -> impl IntoView {
    view! {
        <span class="stars" role="img" aria-label=t!(circuit::stars, earned, most = Star::ALL.len())>
            {(0..Star::ALL.len()).map(|place| view! { <span class="star" class:earned={place < earned} /> }).collect_view()}
        </span>
    }
}

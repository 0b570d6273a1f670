//! The player's own past hands.

use std::marker::PhantomData;
use std::sync::Arc;

use leptos::prelude::*;

use super::hand_set::{HandRow, HandSet, Hands, Row};
use crate::engine::Task;
use crate::platform::clock;
use crate::records::review::HandReview;
use crate::records::{Record, Replay, SeenHand, Store, archive, is_seen_hand};
use crate::table::{GameId, SideTable};
use crate::text::{self, CoachText, Text};
use crate::ui::components::Button;
use crate::ui::route::Route;
use crate::ui::session::GameUi;
use crate::ui::state::{ClubStorage, Overlays, PastHand, StudyState};

struct OwnHands<G> {
    storage: ClubStorage,
    study: StudyState,
    /// The hands' keys in storage, newest first.
    keys: Vec<String>,
    game: PhantomData<G>,
}

pub fn own_hands<G: GameUi + CoachText>() -> Hands {
    let (storage, study) = (expect_context::<ClubStorage>(), expect_context::<Overlays>().study);
    let hands =
        OwnHands { storage, study, keys: archive::hands(&storage.get(), G::ID), game: PhantomData::<G> };
    let names: Vec<String> = (0..hands.hands()).map(|place| hands.name(place)).collect();
    study.own_reviews.write_value().retain(|name, _| names.contains(name));
    Hands(Arc::new(hands))
}

impl<G: GameUi + CoachText> OwnHands<G> {
    /// A backup may bring other hands under the same keys, and starts another epoch.
    fn name(&self, place: usize) -> String {
        format!("{} {}", untrack(|| self.storage.epoch()), self.keys.get(place).map_or("", String::as_str))
    }

    fn stored(&self, place: usize) -> String {
        self.storage.get().read(&self.keys[place]).unwrap_or_default()
    }

    /// The hand's replay, and what the player won in it.
    fn replay(&self, place: usize) -> Option<(Replay<G>, i64)> {
        let stored = self.stored(place);
        if is_seen_hand(&stored) {
            SeenHand::<G>::read(&stored)
                .ok()
                .map(|hand| (hand.net, hand))
                .map(|(net, hand)| (hand.replay(), net))
        } else {
            Record::<G>::read(&stored).ok().map(|record| (record.replay(), record.report().net))
        }
    }
}

impl<G: GameUi + CoachText> HandSet for OwnHands<G> {
    fn id(&self) -> String {
        format!("{} of {}", self.name(0), self.keys.len())
    }

    fn hands(&self) -> usize {
        self.keys.len()
    }

    fn row(&self, text: Text, place: usize) -> Row {
        let stored = self.stored(place);
        let row = if is_seen_hand(&stored) { seen_row::<G>(text, stored) } else { row::<G>(text, stored) };
        row.map_err(|reason| text.say(msg!(history::unreadable_hand, reason = &reason)))
    }

    fn is_big_pot(&self, place: usize) -> bool {
        let stored = self.stored(place);
        let last_view = match is_seen_hand(&stored) {
            true => {
                SeenHand::<G>::read(&stored).ok().and_then(|mut hand| hand.frames.pop()).map(|last| last.view)
            }
            false => Record::<G>::read(&stored).ok().map(|record| record.final_view()),
        };
        last_view.is_some_and(|view| G::is_big_pot(&view))
    }

    fn review(&self, place: usize) -> Task<Option<HandReview>> {
        let (name, reviews) = (self.name(place), self.study.own_reviews);
        let known = reviews.read_value().get(&name).cloned();
        let hand = known.is_none().then(|| self.replay(place)).flatten();
        Task::new(async move {
            let Some((replay, net)) = hand else { return known };
            let review = replay.review(net).await;
            reviews.write_value().insert(name, review.clone());
            Some(review)
        })
    }
}

fn row<G: GameUi + CoachText>(text: Text, stored: String) -> Row {
    let record = Record::<G>::read(&stored).map_err(|error| text.say(error))?;
    let (at, net) = (record.entries.first().map(|entry| entry.at).unwrap_or_default(), record.report().net);
    Ok(HandRow {
        place: String::new(),
        heading: text.say(text::history::hand_heading(record.end.hand_number(), at)),
        tag: text.say(record.origin),
        summary: text.at_table(&record.seating).say(G::summary(&record.final_view())),
        net: text.say(text::figures::net(G::ID, net)),
        is_loss: net < 0,
        hand: PastHand::Own(stored),
    })
}

fn seen_row<G: GameUi + CoachText>(text: Text, stored: String) -> Row {
    let hand = SeenHand::<G>::read(&stored).map_err(|error| text.say(&error))?;
    let summary = hand.frames.last().map(|last| text.at_table(&hand.seating).say(G::summary(&last.view)));
    Ok(HandRow {
        place: String::new(),
        heading: text.say(text::history::hand_heading(hand.number, hand.at)),
        tag: text.say(msg!(club::with_friends)),
        summary: summary.unwrap_or_default(),
        net: text.say(text::figures::net(G::ID, hand.net)),
        is_loss: hand.net < 0,
        hand: PastHand::Own(stored),
    })
}

/// What follows the player's own hands: a way to play more.
#[component]
pub fn PlayMore(game: GameId) -> impl IntoView {
    let (route, overlays) = (expect_context::<Route>(), expect_context::<Overlays>());
    let is_empty = archive::hands(&expect_context::<ClubStorage>().get(), game).is_empty();
    let play_daily = move || {
        overlays.close_all();
        route.go_to(game, Some(SideTable::Daily(clock::today())));
    };
    view! {
        {is_empty.then(|| view! { <p class="dialog-text">{t!(history::no_hands_yet)}</p> })}
        {game.info().has_daily_table.then(|| view! { <Button label=t!(history::play_daily) on_press=play_daily /> })}
    }
}

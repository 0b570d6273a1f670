//! The player's own past hands.

use std::marker::PhantomData;

use leptos::either::Either;
use leptos::prelude::*;

use super::hand_list::{HandList, Row};
use crate::platform::clock;
use crate::records::{Record, SeenHand, Store, archive, is_seen_hand};
use crate::table::SideTable;
use crate::text::history::HistoryText;
use crate::text::{ClubText, Figure, SideTableText, Text};
use crate::ui::components::{Button, say, use_text};
use crate::ui::games::Replayable;
use crate::ui::route::Route;
use crate::ui::state::{ClubStorage, Overlays, ReplaySource};

/// Any children are more buttons.
#[component]
pub fn OwnHands<G: Replayable>(
    #[prop(optional)] children: Option<Children>,
    #[prop(optional)] _game: PhantomData<G>,
) -> impl IntoView {
    let (route, overlays, text) = (expect_context::<Route>(), expect_context::<Overlays>(), use_text());
    let storage = expect_context::<ClubStorage>().get();
    let keys = archive::hands(&storage, G::ID);
    let total = keys.len();
    let row = move |place: usize| row::<G>(text, storage.read(&keys[place]).unwrap_or_default());
    let play_daily = move || {
        overlays.close_all();
        route.go_to(G::ID, Some(SideTable::Daily(clock::today())));
    };
    view! {
        <div class="actions">
            <Button label=say(HistoryText::PlayDaily) on_press=play_daily />
            {children.map(|children| children())}
        </div>
        {match total {
            0 => Either::Left(view! { <p class="dialog-text">{say(HistoryText::NoHandsYet)}</p> }),
            total => Either::Right(view! { <HandList total row /> }),
        }}
    }
}

fn row<G: Replayable>(text: Text, stored: String) -> Row {
    if is_seen_hand(&stored) {
        return seen_row::<G>(text, stored);
    }
    let record = match Record::<G>::read(&stored) {
        Ok(record) => record,
        Err(error) => return Row::Unreadable(text.say(HistoryText::UnreadableHand(&text.say(error)))),
    };
    let (at, net) = (record.entries.first().map(|entry| entry.at).unwrap_or_default(), record.report().net);
    Row::Hand {
        heading: text.say(HistoryText::HandHeading(record.end.hand_number(), at)),
        origin: text.say(SideTableText::Origin(record.origin)),
        summary: G::summary(text.at_table(&record.seating), &record.final_view()),
        net: text.say(Figure::Net(G::ID, net)),
        is_loss: net < 0,
        source: ReplaySource::History(stored),
    }
}

fn seen_row<G: Replayable>(text: Text, stored: String) -> Row {
    let hand = match SeenHand::<G>::read(&stored) {
        Ok(hand) => hand,
        Err(error) => return Row::Unreadable(text.say(HistoryText::UnreadableHand(&text.say(&error)))),
    };
    Row::Hand {
        heading: text.say(HistoryText::HandHeading(hand.number, hand.at)),
        origin: text.say(ClubText::WithFriends),
        summary: hand
            .frames
            .last()
            .map(|last| G::summary(text.at_table(&hand.seating), &last.view))
            .unwrap_or_default(),
        net: text.say(Figure::Net(G::ID, hand.net)),
        is_loss: hand.net < 0,
        source: ReplaySource::History(stored),
    }
}

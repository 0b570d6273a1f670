//! A drill from a hand that has no deck: one from a file, or one with friends.

use futures::FutureExt;
use futures::future::LocalBoxFuture;

use crate::engine::Seat;
use crate::engine::holdem::Holdem;
use crate::platform::entropy;
use crate::records::SeenHand;
use crate::records::drills::Scenario;
use crate::records::hand_files::{PlayedHand, phh, play_all};
use crate::records::library::{Digest, StoredHand};
use crate::table::Coach;
use crate::text::Text;

pub fn take_up(
    text: Text<'static>,
    hand: StoredHand,
    seat: Seat,
    place: usize,
) -> LocalBoxFuture<'static, Option<Scenario<Holdem>>> {
    let scenario = async move {
        let (played, seat, place) = match hand {
            StoredHand::File(hand) => (hand.open(Some(seat)).ok()?.0, seat, place),
            StoredHand::Own(stored) => as_recorded(text, &stored, place)?,
        };
        played.scenario(seat, place, entropy()).await
    };
    scenario.boxed_local()
}

/// A hand with friends as its export reads, with its player's seat and the decision's place there.
fn as_recorded(text: Text, stored: &str, place: usize) -> Option<(PlayedHand, Seat, usize)> {
    let seen = SeenHand::<Holdem>::read(stored).ok()?;
    let (earlier, name) =
        (seen.frames.get(place)?.view.decisions.len(), |seat: Seat| text.at_table(&seen.seating).say(seat));
    let played = play_all(&phh::export_seen(Digest::of(stored), &seen, &name)?).next()?.ok()?;
    let (seat, replay) = (played.hero?, played.replay(played.hero).ok()?);
    let mut views = replay.frames.iter().map(|frame| &frame.view);
    let place = views.position(|view| view.decisions.len() == earlier && Holdem::can_advise(view))?;
    Some((played, seat, place))
}

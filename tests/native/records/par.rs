use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::*;

use crate::properties::Exercised;
use crate::support::{Memory, Room, YOU, stream};

/// Plays a table to its end, and scores it from what was stored.
fn score<G: Exercised + Coach>(query: &str, follows_coach: bool) -> (Scorecard, i64) {
    let (mut room, mut store, mut chance) =
        (Room::<G>::open(query), Memory::with_room(usize::MAX), stream(query));
    while !room.is_over() {
        let roster = room.table.roster().clone();
        let finished = room.finish_a_hand_with(|view| {
            let advice = follows_coach.then(|| block_on(coach_move::<G>(view.clone(), &roster))).flatten();
            advice.unwrap_or_else(|| G::legal_move(view, &mut chance))
        });
        Night::follow::<G>(&mut store, "table", &Update::HandFinished(finished)).unwrap();
    }
    let status = &room.latest().status;
    let records = Night::read(&store, "table").records::<G>(status.length.unwrap()).unwrap();
    let pars: Vec<i64> = records.iter().map(|record| block_on(record.par()).unwrap()).collect();
    (Scorecard::new(&records, &pars, follows_coach), status.final_winnings.as_ref().unwrap()[YOU.index()])
}

fn check<G: Exercised + Coach>(query: &str) {
    for follows_coach in [true, false] {
        let (scorecard, won) = score::<G>(query, follows_coach);
        assert_eq!(scorecard.hands.iter().map(|hand| hand.net).sum::<i64>(), won, "{query}");
        assert_eq!(
            scorecard.hands.iter().all(|hand| hand.net == hand.par),
            follows_coach,
            "{query}: {scorecard:?}"
        );
    }
}

#[test]
fn taking_every_hint_makes_par_on_every_hand_and_playing_at_random_does_not() {
    for query in ["daily=2026-12-25", "venue=dance-hall", "venue=cane-river"] {
        check::<Bourre>(query);
        check::<Holdem>(query);
    }
}

#[test]
fn the_swings_are_the_largest_gain_and_loss_with_the_larger_first() {
    let swings = |hands: &[(i64, i64)]| {
        let hands = hands.iter().map(|&(net, par)| HandScore { mark: Mark::Lost, net, par }).collect();
        Scorecard { hands, took_hints: false }.swings()
    };
    assert_eq!(swings(&[(50, 50), (10, -5), (-5, 20), (0, 1), (3, 0)]), [2, 1]);
    assert_eq!(swings(&[(50, 50), (10, -5)]), [1]);
    assert_eq!(swings(&[(50, 50)]), [0; 0]);
}

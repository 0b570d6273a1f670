use bayou_club::internal::bourre::{self, Bourre};
use bayou_club::internal::holdem::{self, Holdem};
use bayou_club::internal::review::{Habit, HandReview, Mistake};
use bayou_club::internal::*;

use crate::properties::Exercised;
use crate::support::{Memory, Room, YOU, stream};

/// A review of so many decisions, with a mistake for each of these parts of the pot.
pub fn review(decisions: usize, shares: &[f32]) -> HandReview {
    let mistake = |(place, &share)| Mistake {
        place,
        decision: 1,
        cost: 10.0 * share,
        share,
        is_clear: true,
        habit: Habit(0),
        theme: None,
    };
    HandReview {
        decisions,
        mistakes: shares.iter().enumerate().map(mistake).collect(),
        ..HandReview::empty(0)
    }
}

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
    let reviews: Vec<HandReview> = records.iter().map(|record| block_on(record.replay().review())).collect();
    (Scorecard::new(&records, &reviews), status.final_winnings.as_ref().unwrap()[YOU.index()])
}

fn check<G: Exercised + Coach>(query: &str) {
    for follows_coach in [true, false] {
        let (scorecard, won) = score::<G>(query, follows_coach);
        assert_eq!(scorecard.hands.iter().map(|hand| hand.net).sum::<i64>(), won, "{query}");
        let score = scorecard.accuracy.unwrap().score();
        assert!(
            if follows_coach { score == 100 } else { score < circuit::ACCURACY_FOR_A_STAR },
            "{query}: {score}"
        );
        assert_eq!(scorecard.costliest.len(), if follows_coach { 0 } else { 2 });
        assert!(
            scorecard.costliest.is_sorted_by(|one, other| one.cost >= other.cost && one.hand != other.hand)
        );
    }
}

#[test]
fn following_the_coach_scores_100_and_playing_at_random_earns_no_star() {
    for query in ["daily=2026-12-25", "venue=dance-hall"] {
        check::<Bourre>(query);
        check::<Holdem>(query);
    }
}

#[test]
fn a_mistake_counts_by_its_part_of_the_pot_up_to_a_fifth() {
    let score = |decisions, shares: &[f32]| Accuracy::of(&review(decisions, shares)).score();
    assert_eq!([score(10, &[]), score(10, &[0.1]), score(10, &[0.2]), score(10, &[9.0])], [100, 85, 72, 72]);
    assert_eq!([score(0, &[]), score(1, &[1.0]), score(10_000_000, &[0.02])], [100, 0, 99]);
}

#[test]
fn folding_rubbish_before_the_flop_does_not_water_down_a_mistake() {
    let mut room = Room::<Holdem>::open("seed=rubbish&players=6");
    let mut fold_a_hand = || {
        let finished = room.finish_a_hand_with(|view| match view.options() {
            Some(_) if view.may_check() => holdem::Move::CheckOrCall,
            Some(_) => holdem::Move::Fold,
            None => Holdem::legal_move(view, &mut stream("between hands")),
        });
        block_on(Record::<Holdem>::read(&finished.record.unwrap()).ok().unwrap().replay().review())
    };
    let rubbish: Vec<_> = (0..8).map(|_| fold_a_hand()).filter(|hand| hand.routine == 1).collect();
    let night: Accuracy = rubbish.iter().chain([&review(10, &[0.2])]).map(Accuracy::of).sum();
    assert!(rubbish.len() >= 3, "{rubbish:?}");
    assert_eq!((night.decisions, night.score()), (10 + rubbish.len(), 72));
}

#[test]
fn a_hinted_decision_is_marked_once_in_its_own_hand_even_over_a_reload() {
    let mut room = Room::<Bourre>::open("seed=hints");
    room.make(YOU, bourre::Move::Deal).unwrap();
    room.run();
    (0..2).for_each(|_| room.send(YOU, Command::NoteHint).unwrap());
    let (mut room, chance) = (Room::<Bourre>::restore(&room.table.save()).unwrap(), &mut stream("moves"));
    let mut hinted = || {
        let record = Record::<Bourre>::read(&room.finish_a_hand(chance).record.unwrap()).ok().unwrap();
        block_on(record.replay().review()).hinted
    };
    assert_eq!([hinted(), hinted()], [1, 0]);
}

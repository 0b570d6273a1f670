//! At a cash table nobody gains by sitting out, and nobody posts the same blind twice running.

use bayou_club::internal::holdem::{Config, Event, Holdem, Move, Status};
use proptest::collection::vec;

use super::*;
use crate::support::for_all;

/// What a hand began with.
#[derive(Clone, Debug, PartialEq)]
struct Start {
    button: u8,
    blinds: [u8; 2],
    dealt_in: Vec<u8>,
    /// Those who posted a big blind out of turn.
    posted: Vec<u8>,
}

fn table(seats: u8) -> Holdem {
    Holdem::new(Config { seats, ..Config::default() }, Seat(0)).unwrap()
}

fn seats(numbers: &[u8]) -> Vec<Seat> {
    numbers.iter().copied().map(Seat).collect()
}

fn out(numbers: &[u8]) -> Lineup {
    Lineup { sitting_out: seats(numbers), ..Lineup::default() }
}

/// Changes the lineup, by way of a checkpoint, and plays a hand in which everyone folds.
fn play(game: &mut Holdem, lineup: Lineup) -> Start {
    let reseated = game.reseated(Lineup { purses: game.match_state().purses.clone(), ..lineup }).unwrap();
    let stored = serde_json::to_string(&reseated.checkpoint(&Opponents::default())).unwrap();
    *game = Holdem::from_checkpoint(serde_json::from_str(&stored).unwrap()).unwrap().0;
    let Ok(Event::Started { posts, .. }) = game.apply(&Input::Move(Seat(0), Move::Deal)) else {
        panic!("no deal")
    };
    let view = game.view(Seat::ONLOOKER);
    let blinds = view.blinds.unwrap().map(|seat| seat.0);
    let posted = posts.iter().filter(|post| !blinds.contains(&post.seat.0));
    assert!(posted.clone().all(|post| post.blind == view.stakes.big_blind));
    let mut posted: Vec<u8> = posted.map(|post| post.seat.0).collect();
    posted.sort();
    let dealt_in = view.seats.iter().filter(|at| at.status != Status::Out).map(|at| at.seat.0).collect();
    while game.need().is_some() {
        let input = match game.turn() {
            Turn::Shuffle(cards) => Input::Shuffled(cards.iter().collect()),
            Turn::Seat(seat) => Input::Move(seat, Move::Fold),
            _ => Input::Step,
        };
        game.apply(&input).unwrap();
    }
    Start { button: view.button.0, blinds, dealt_in, posted }
}

/// Four seats. Seat 3 has sat out the second hand, and so its big blind.
fn after_a_missed_blind() -> Holdem {
    let mut game = table(4);
    assert_eq!(play(&mut game, out(&[])).blinds, [1, 2]);
    assert_eq!(play(&mut game, out(&[3])).blinds, [2, 0]);
    game
}

#[test]
fn whoever_missed_a_big_blind_is_not_dealt_in_between_the_button_and_the_blinds_and_then_posts_one() {
    let mut game = after_a_missed_blind();
    assert_eq!(
        play(&mut game, out(&[])),
        Start { button: 2, blinds: [0, 1], dealt_in: vec![0, 1, 2], posted: vec![] }
    );
    assert_eq!(
        play(&mut game, out(&[])),
        Start { button: 0, blinds: [1, 2], dealt_in: vec![0, 1, 2, 3], posted: vec![3] }
    );
    assert_eq!(
        play(&mut game, out(&[])),
        Start { button: 1, blinds: [2, 3], dealt_in: vec![0, 1, 2, 3], posted: vec![] }
    );
}

#[test]
fn they_may_wait_for_the_big_blind_instead() {
    let mut game = after_a_missed_blind();
    let hands =
        [(); 3].map(|()| play(&mut game, Lineup { waiting_for_blind: seats(&[3]), ..Lineup::default() }));
    assert_eq!(hands.each_ref().map(|hand| hand.dealt_in.len()), [3, 3, 4]);
    assert_eq!((hands[2].blinds, hands.iter().all(|hand| hand.posted.is_empty())), ([2, 3], true));
}

#[test]
fn a_latecomer_owes_nothing_but_someone_who_left_and_sits_down_again_does() {
    for (is_new, posted) in [(true, vec![]), (false, vec![3])] {
        let mut game = after_a_missed_blind();
        play(&mut game, out(&[3]));
        let (newcomers, returners) = if is_new { (seats(&[3]), vec![]) } else { (vec![], seats(&[3])) };
        let hand = play(&mut game, Lineup { newcomers, returners, ..Lineup::default() });
        assert_eq!((hand.dealt_in.len(), hand.posted), (4, posted));
    }
}

#[test]
fn if_fewer_than_three_would_be_dealt_in_they_come_in_free() {
    let mut game = table(3);
    assert_eq!([&[][..], &[0]].map(|away| play(&mut game, out(away)).blinds), [[1, 2], [2, 1]]);
    assert_eq!(
        play(&mut game, out(&[])),
        Start { button: 0, blinds: [1, 2], dealt_in: vec![0, 1, 2], posted: vec![] }
    );
}

#[test]
fn a_hand_stored_before_this_rule_keeps_its_blinds() {
    let game = after_a_missed_blind();
    let back =
        game.reseated(Lineup { purses: game.match_state().purses.clone(), ..Lineup::default() }).unwrap();
    let mut stored = serde_json::to_value(back.checkpoint(&Opponents::default())).unwrap();
    stored.as_object_mut().unwrap().remove("entrants").unwrap();
    let mut game = Holdem::from_checkpoint(serde_json::from_value(stored).unwrap()).unwrap().0;
    game.apply(&Input::Move(Seat(0), Move::Deal)).unwrap();
    assert_eq!(game.view(Seat(0)).blinds, Some([Seat(3), Seat(0)]));
}

#[test]
fn over_random_comings_and_goings_no_blind_is_dodged_or_paid_twice() {
    for_all(400, (2..=9u8, vec((0..9u8, 0..9u8, 0..12u8), 1..60)), |(size, changes)| {
        let (mut game, mut away, mut owing) = (table(size), Vec::<u8>::new(), Vec::<u8>::new());
        let (mut last, mut waits) = (play(&mut game, out(&[])), vec![0; size.into()]);
        for (one, other, kind) in changes {
            for seat in [one, other].into_iter().take(usize::from(kind % 3)).filter(|&seat| seat < size) {
                if away.contains(&seat) {
                    away.retain(|&other| other != seat);
                } else if away.len() + 2 < size.into() {
                    away.push(seat);
                }
            }
            let waiting_for_blind = if kind > 8 { Seat::all(size.into()).collect() } else { vec![] };
            let hand = play(&mut game, Lineup { waiting_for_blind, ..out(&away) });
            let between = |from: u8, to: u8| {
                (1..size).map(move |step| (from + step) % size).take_while(move |&seat| seat != to)
            };
            let is_entrant = |seat: &u8| !last.dealt_in.contains(seat);
            let stayers = hand.dealt_in.iter().filter(|seat| !is_entrant(seat)).count();
            let is_free = [hand.button, hand.blinds[0]].iter().any(is_entrant);
            assert!(!is_free || stayers < 3, "{last:?} then {hand:?}");
            assert_ne!(hand.blinds[1], last.blinds[1], "{last:?} then {hand:?}");
            if hand.dealt_in.len() > 2 && !is_free {
                assert_ne!(hand.blinds[0], last.blinds[0], "{last:?} then {hand:?}");
                assert_eq!(
                    between(hand.button, hand.blinds[1]).filter(|seat| hand.dealt_in.contains(seat)).count(),
                    1
                );
                let due = hand
                    .dealt_in
                    .iter()
                    .copied()
                    .filter(|seat| owing.contains(seat) && *seat != hand.blinds[1]);
                assert_eq!(hand.posted, due.collect::<Vec<_>>(), "{last:?} then {hand:?}");
            }
            owing.retain(|seat| !hand.dealt_in.contains(seat));
            owing.extend(between(last.blinds[1], hand.blinds[1]).filter(|seat| away.contains(seat)));
            for (seat, waited) in (0..).zip(&mut waits) {
                *waited = if away.contains(&seat) || hand.dealt_in.contains(&seat) { 0 } else { *waited + 1 };
                assert!(*waited <= 2 * size, "seat {seat} is never dealt in");
            }
            last = hand;
        }
    });
}

#[test]
fn whoever_leaves_and_sits_down_again_owes_a_big_blind_only_if_it_passed_their_seat() {
    for (hands_missed, owes) in [(1, false), (2, false), (3, true)] {
        let mut evening = Evening::<Holdem>::start("players=5", NO_BOTS, 5);
        let bea = evening.seat(BEA);
        let fold_round = |evening: &mut Evening<Holdem>| {
            while evening.game().need().is_some() {
                match (0..5).find(|&page| evening.is_asked(page)) {
                    Some(page) => evening.make(page, "fold").unwrap(),
                    None => assert!(evening.tick()),
                }
            }
            evening.play_to_hand(evening.game().hand_number() + 1);
        };
        evening.play_to_hand(1);
        while evening.game().view(bea).blinds.unwrap()[0] != bea {
            fold_round(&mut evening);
        }
        evening.send(BEA, Request::Leave);
        (0..hands_missed).for_each(|_| fold_round(&mut evening));
        evening.send(BEA, Request::Sit(guest(BEA)));
        fold_round(&mut evening);
        while evening.game().view(bea).at(bea).status == Status::Out {
            fold_round(&mut evening);
        }
        let view = evening.game().view(bea);
        let has_posted = view.blinds.unwrap()[1] != bea && view.at(bea).bet == Chips(10);
        assert_eq!(has_posted, owes, "after {hands_missed} hands");
    }
}

#[test]
fn sitting_out_before_each_big_blind_costs_a_big_blind_each_time() {
    for waits in [false, true] {
        let mut evening = Evening::<Holdem>::start("players=4", NO_BOTS, 4);
        evening.prefer(BEA, Preferences { waits_for_blind: waits, ..Preferences::default() });
        let (bea, mut dodges, mut paid, mut kept_out) = (evening.seat(BEA), 0, 0, 0);
        for hand in 1..=16 {
            evening.play_to_hand(hand);
            let view = evening.game().view(bea);
            paid += usize::from(view.at(bea).bet == Chips(10));
            kept_out += usize::from(evening.pages[BEA].lobby.own().unwrap().is_kept_out);
            let dodges_next = view.blinds.unwrap()[1].left(4) == bea && view.at(bea).status != Status::Out;
            dodges += usize::from(dodges_next);
            evening.send(BEA, if dodges_next { Request::SitOut } else { Request::ComeBack });
            let is_told = evening.pages[BEA].lobby.own().unwrap().is_kept_out;
            assert_eq!(is_told, view.at(bea).status == Status::Out);
            while evening.game().need().is_some() {
                match (0..4).find(|&page| evening.is_asked(page)) {
                    Some(page) => evening.make(page, "fold").unwrap(),
                    None => assert!(evening.tick()),
                }
            }
        }
        assert!(
            dodges >= 2 && kept_out >= 2 && paid + 1 >= dodges,
            "{dodges} dodges, {paid} paid, {kept_out} kept out"
        );
    }
}

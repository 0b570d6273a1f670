mod support;

use bayou_club_solver::{
    AllIn, Caller, Entry, Flop, KINDS, Node, Outcomes, Point, Problem, Solution, Street, Work,
};
use support::{against, exploitability, river};

fn solve(street: &Street, iterations: u16) -> Solution {
    Work::new(Problem::Street(street.clone()), iterations).finish()
}

fn moves(street: &Street, at: usize) -> Vec<usize> {
    let Point::Choice { moves, .. } = &street.nodes[at].point else { panic!("node {at} has no choice") };
    moves.clone().collect()
}

/// Some hands from a pack of 20 cards, with made-up ranks and weights.
fn small_river(seed: u32) -> Street {
    let hands: Vec<[u8; 2]> =
        (0..20).flat_map(|one| (0..one).map(move |other| [one, other].map(card))).collect();
    let mut state = seed;
    let mut draw = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 24) as u8
    };
    let ranks = hands.iter().map(|_| 1 + draw() % 30).collect();
    let weights = [(); 2].map(|()| hands.iter().map(|_| f32::from(draw()).powi(2) / 4e6).collect());
    river(hands, ranks, weights, &[0.33, 0.75])
}

fn card(number: u8) -> u8 {
    16 * (number % 4) + number / 4
}

/// The second player has the best hand or the worst, and the first always the one between.
fn polarised(size: f32) -> Street {
    river(vec![[0, 1], [2, 3], [4, 5]], vec![1, 2, 3], [vec![0.0, 1.0, 0.0], vec![0.5, 0.0, 0.5]], &[size])
}

#[test]
fn a_polarised_player_bluffs_and_is_called_as_theory_says() {
    for size in [1.0, 0.5] {
        let street = polarised(size);
        let Solution { chances, worths } = solve(&street, 2000);
        let bet = moves(&street, moves(&street, 0)[0])[1];
        let found =
            [chances[bet][2], chances[bet][0], 1.0 - chances[moves(&street, bet)[0]][1], worths[bet][2]];
        let known = [1.0, size / (1.0 + size), 1.0 / (1.0 + size), 50.0 + 100.0 * size / (1.0 + size)];
        for (found, known) in found.into_iter().zip(known) {
            assert!((found / known - 1.0).abs() < 0.02, "{size}: {found}, not {known}");
        }
    }
}

#[test]
fn a_solved_river_gives_up_little_to_a_best_response() {
    for street in [1, 2, 3].map(small_river) {
        let [guessed, solved] =
            [2, 200].map(|iterations| exploitability(&street, &solve(&street, iterations)));
        assert!((0.0..0.3).contains(&solved) && guessed > 10.0, "{solved}, from {guessed}");
    }
}

#[test]
fn of_two_equal_hands_the_one_that_blocks_the_best_hand_calls() {
    let hands = vec![[0, 1], [2, 3], [4, 6], [4, 5], [5, 7]];
    let weights = [vec![0.0, 0.5, 0.5, 0.0, 0.0], vec![0.5, 0.0, 0.0, 0.25, 0.25]];
    let street = river(hands, vec![1, 2, 2, 3, 3], weights, &[1.0]);
    let fold = moves(&street, moves(&street, moves(&street, 0)[0])[1])[0];
    let folds = &solve(&street, 1000).chances[fold];
    assert!(folds[2] < 0.02 && folds[1] > 0.9, "{folds:?}");
}

#[test]
fn an_all_in_with_a_card_to_come_is_worth_its_equity_over_every_run_out() {
    let mut street = small_river(4);
    let on = |river: u8| {
        let rank = |hand: &[u8; 2]| {
            let is_flush = hand.iter().all(|card| card >> 4 == river >> 4);
            let value = ((hand[0] & 15) + (hand[1] & 15) + 1) * (1 + (river & 15)) % 11;
            if hand.contains(&river) { 0 } else { 1 + value + 20 * u8::from(is_flush) }
        };
        street.hands.iter().map(rank).collect()
    };
    street.ranks = (0..20).map(card).map(on).collect();
    let points = [
        Point::Choice { player: 0, moves: 1..3 },
        Point::Fold { player: 0, stake: 50.0 },
        Point::Call { stake: 100.0, behind: 0.0 },
    ];
    street.nodes = points.map(|point| Node { point, liking: 0.0 }).into();
    let [won, met] = [100.0, 0.0]
        .map(|stake| against(&street, &street.weights[1], |lead| stake * lead + f32::from(stake == 0.0)));
    for (found, (won, met)) in solve(&street, 5).worths[2].iter().zip(won.iter().zip(met)) {
        assert!((found - won / met).abs() < 0.01, "{found}, not {}", won / met);
    }
}

#[test]
fn the_answer_to_a_new_size_gives_a_bluff_no_more_than_it_had() {
    let mut street = polarised(1.0);
    let points = [
        Point::Choice { player: 1, moves: 1..3 },
        Point::Declined,
        Point::Choice { player: 0, moves: 3..5 },
        Point::Fold { player: 0, stake: 50.0 },
        Point::Call { stake: 350.0, behind: 0.0 },
    ];
    street.nodes = points.map(|point| Node { point, liking: 0.0 }).into();
    street.entry = Some(Entry { worths: vec![-50.0, 0.0, 100.0], allowance: 1.0 });
    let Solution { chances, worths } = solve(&street, 1000);
    assert!((chances[4][1] - 0.25).abs() < 0.01 && worths[2][0] < -49.0, "{chances:?} {worths:?}");
}

/// Published solutions of this game push 58% of hands at ten big blinds.
#[test]
fn the_small_blind_pushes_the_known_share_of_hands() {
    let all: Vec<f32> =
        (0..KINDS).map(|kind| [12.0, 6.0, 4.0][((kind / 13).cmp(&(kind % 13)) as i8 + 1) as usize]).collect();
    let showdown = Outcomes { won: 10.0, lost: -10.0 };
    let problem = AllIn {
        weights: all.clone(),
        folding: -0.5,
        flop: Flop { is_open: false, outcomes: showdown, rival: all.clone(), realised: 1.0 },
        unopposed: 1.0,
        callers: vec![Caller { weights: all.clone(), folding: Some(-1.0), own: showdown, pushers: showdown }],
    };
    let pushes = &Work::new(Problem::AllIn(problem), 200).finish().chances[2];
    let share = pushes.iter().zip(&all).map(|(chance, hands)| chance * hands).sum::<f32>() / 1326.0;
    assert!((share - 0.583).abs() < 0.01, "{share}");
}

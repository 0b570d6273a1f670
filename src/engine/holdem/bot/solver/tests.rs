use super::super::range::Range;
use super::super::strength::{HANDS, pairs, place, set_of};
use super::buckets::Ladder;
use super::*;
use crate::engine::holdem::{Move, Value};
use crate::engine::{CardSet, Chips, FastRng, block_on, parse_cards};

fn unbet(pot: u64, most: u64) -> Betting {
    Betting { player: 0, gathered: Chips(pot), bets: [Chips::ZERO; 2], most: Chips(most), raises: 0 }
}

/// One player has the best hand or the worst, and the other always the one between.
#[test]
fn a_polarised_player_bluffs_and_is_called_as_theory_says() {
    for (size, opens) in [(1.0, &[100]), (0.5, &[50])] {
        let menu = Menu { opens, raises: &[], ..Menu::for_street(5, Chips(1), Chips(2)) };
        let mut root = menu.tree::<3>(unbet(100, 1000), None);
        block_on(solve(&mut root, &Ladder, &[[0.0, 1.0, 0.0], [0.5, 0.0, 0.5]], 2000));
        let checked_to = root.turn().unwrap().branches[0].next.turn().unwrap();
        let facing = checked_to.branches[1].next.turn().unwrap();
        let found =
            [checked_to.chance(1, 2), checked_to.chance(1, 0), facing.chance(1, 1), checked_to.worth(1, 2)];
        let known = [1.0, size / (1.0 + size), 1.0 / (1.0 + size), 50.0 + 100.0 * size / (1.0 + size)];
        for (found, known) in found.into_iter().zip(known) {
            assert!((found / known - 1.0).abs() < 0.02, "{size}: {found}, not {known}");
        }
    }
}

/// A river played hand by hand, with no buckets, and with each player's cards denied to the other.
struct River {
    hands: Vec<(usize, CardSet, Value)>,
    buckets: Box<Buckets>,
}

impl River {
    /// What each of this player's hands wins by the best answer to the other's strategy.
    fn best_response(&self, node: &Node<BUCKETS>, player: usize, rival: &[f32]) -> Vec<f32> {
        let against = |payoff: &dyn Fn(Value, Value) -> f32| {
            let total = |&(_, cards, own): &(usize, CardSet, Value)| {
                let possible = self.hands.iter().zip(rival).filter(|(hand, _)| (hand.1 & cards).is_empty());
                possible.map(|(hand, weight)| weight * payoff(own, hand.2)).sum()
            };
            self.hands.iter().map(total).collect()
        };
        let turn = match node {
            Node::Fold { player: folder, stake } => {
                return against(&|_, _| if *folder == player { -stake } else { *stake });
            }
            Node::Called(called) => {
                return against(&|own, theirs| called.stake * f32::from(own.cmp(&theirs) as i8));
            }
            Node::Turn(turn) => turn,
        };
        let values = turn.branches.iter().enumerate().map(|(place, branch)| {
            let chance = |hand| {
                if turn.player == player {
                    1.0
                } else {
                    turn.chance(place, self.buckets.of(turn.player, hand))
                }
            };
            let rival: Vec<f32> =
                self.hands.iter().zip(rival).map(|(hand, weight)| weight * chance(hand.0)).collect();
            self.best_response(&branch.next, player, &rival)
        });
        let join = |one: f32, other: f32| if turn.player == player { one.max(other) } else { one + other };
        values
            .reduce(|all, more| all.into_iter().zip(more).map(|(all, more)| join(all, more)).collect())
            .unwrap()
    }
}

/// The part of the pot that a best response gains, on average over the two seats.
fn exploitability(board: &str, iterations: u16) -> f32 {
    let (board, mut rng) = (parse_cards(board).unwrap(), FastRng::FIXED);
    let seen: CardSet = board.iter().copied().collect();
    let ranges = [(); 2].map(|()| {
        let mut range = Range::all().without(seen);
        range.reweigh(&Vec::from_iter((0..HANDS).map(|_| rng.fraction().powi(3))), 0.0);
        range
    });
    let hands =
        pairs().iter().map(|&hole| set_of(hole)).enumerate().filter(|hand| (hand.1 & seen).is_empty());
    let river = River {
        hands: hands.map(|(place, cards)| (place, cards, Value::of(cards | seen))).collect(),
        buckets: block_on(Buckets::new(&board, [&ranges[0], &ranges[1]])),
    };
    let mut root = Menu::for_street(5, Chips(1), Chips(2)).tree(unbet(100, 400), None);
    let spreads = [0, 1].map(|player| river.buckets.spread(player, &ranges[player]));
    block_on(solve(&mut root, &*river.buckets, &spreads, iterations));

    let weights = ranges
        .map(|range| range.chances())
        .map(|all| Vec::from_iter(river.hands.iter().map(|hand| all[hand.0])));
    let mean = |node: &Node<BUCKETS>, player: usize| {
        let values = river.best_response(node, player, &weights[1 - player]);
        values.iter().zip(&weights[player]).map(|(value, weight)| value * weight).sum::<f32>()
    };
    let deals = mean(&Node::Fold { player: 1, stake: 1.0 }, 0);
    (mean(&root, 0) + mean(&root, 1)) / deals / 2.0 / 100.0
}

#[test]
fn a_solved_river_gives_up_little_to_a_best_response() {
    for board in ["Ks 9h 4c 2d 7s", "As Ts 6s 5h 3s", "8d 8c Qh Jh 9c", "Ah Kh 7d 6h 2c"] {
        let [guessed, solved] = [3, ITERATIONS].map(|iterations| exploitability(board, iterations));
        println!("{board}: {:.2}% of the pot, from {:.0}%", 100.0 * solved, 100.0 * guessed);
        assert!((0.0..0.025).contains(&solved) && guessed > 0.1, "{board}: {solved}, from {guessed}");
    }
}

#[test]
fn a_draw_is_not_in_the_bucket_of_a_pair_with_its_equity() {
    let (board, all) = (parse_cards("Ks 9s 2d").unwrap(), Range::all());
    let buckets = block_on(Buckets::new(&board, [&all, &all]));
    let bucket = |hole| buckets.of(0, place(parse_cards(hole).unwrap().try_into().unwrap()));
    assert_eq!([bucket("5s 4s") % 2, bucket("8h 8c") % 2], [1, 0]);
    assert_eq!(bucket("Kh Kc") / 2, BUCKETS / 2 - 1);
}

#[test]
fn a_bet_that_was_seen_is_the_only_size_and_is_no_more_than_the_stacks() {
    let root = Menu::for_street(3, Chips(5), Chips(10)).tree::<BUCKETS>(unbet(50, 300), Some(Chips(900)));
    let moves = Vec::from_iter(root.turn().unwrap().branches.iter().map(|branch| branch.choice));
    assert_eq!(moves, [Move::CheckOrCall, Move::RaiseTo(Chips(300))]);
}

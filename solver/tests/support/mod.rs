//! A river to solve, and a slow, plain best response to measure the solution by.

use bayou_club_solver::{Later, Node, Point, Solution, Street};

/// Bets of these parts of a pot of 100, a raise, and then all-in for 500.
pub fn river(hands: Vec<[u8; 2]>, ranks: Vec<u8>, weights: [Vec<f32>; 2], bets: &[f32]) -> Street {
    fn grow(nodes: &mut Vec<Node>, at: usize, player: usize, stakes: [f32; 2], sizes: [&[f32]; 3]) {
        let (own, faced, first) = (stakes[player], stakes[1 - player], nodes.len());
        let raises =
            sizes[0].iter().map(|size| (faced * (1.0 + 2.0 * size)).min(550.0)).filter(|&to| to > faced);
        let fold = (faced > own).then_some(Point::Fold { player, stake: own });
        let ends = fold.into_iter().chain([Point::Call { stake: faced, behind: 550.0 - faced }]);
        nodes.extend(
            ends.chain(raises.clone().map(|_| Point::Declined)).map(|point| Node { point, liking: 0.0 }),
        );
        let end = nodes.len();
        nodes[at].point = Point::Choice { player, moves: first..end };
        if at == 0 {
            grow(nodes, first, 1, stakes, sizes);
        }
        for (next, to) in (end - raises.clone().count()..).zip(raises) {
            let stakes = if player == 0 { [to, faced] } else { [faced, to] };
            grow(nodes, next, 1 - player, stakes, [sizes[1], sizes[2], &[]]);
        }
    }
    let mut nodes = vec![Node { point: Point::Declined, liking: 0.0 }];
    grow(&mut nodes, 0, 0, [50.0; 2], [bets, &[0.55], &[100.0]]);
    Street { hands, ranks: vec![ranks], weights, nodes, later: Later::default(), entry: None }
}

/// The percentage of the pot that a best response gains, on average over the two seats.
pub fn exploitability(street: &Street, solution: &Solution) -> f32 {
    let mean = |values: Vec<f32>, player: usize| {
        values.iter().zip(&street.weights[player]).map(|(a, b)| a * b).sum::<f32>()
    };
    let won =
        [0, 1].map(|player| mean(respond(street, solution, 0, player, &street.weights[1 - player]), player));
    (won[0] + won[1]) / 2.0 / mean(against(street, &street.weights[1], |_| 1.0), 0)
}

/// What each hand wins from the `rival` hands that it can meet, given the payoff when it is ahead (1), level or
/// behind (-1). It is a mean over the run-outs that both can see.
pub fn against(street: &Street, rival: &[f32], payoff: impl Fn(f32) -> f32) -> Vec<f32> {
    let total = |(own, cards): (usize, &[u8; 2])| {
        let apart =
            (0..rival.len()).filter(|&other| cards.iter().all(|card| !street.hands[other].contains(card)));
        let mean = |other: usize| {
            let open = street.ranks.iter().filter(|ranks| ranks[own] > 0 && ranks[other] > 0);
            let won = open.clone().map(|ranks| payoff(f32::from(ranks[own].cmp(&ranks[other]) as i8)));
            rival[other] * won.sum::<f32>() / open.count() as f32
        };
        apart.filter(|&other| rival[other] > 0.0).map(mean).sum()
    };
    street.hands.iter().enumerate().map(total).collect()
}

fn respond(street: &Street, solution: &Solution, at: usize, own: usize, rival: &[f32]) -> Vec<f32> {
    match street.nodes[at].point.clone() {
        Point::Fold { player, stake } => {
            against(street, rival, |_| if player == own { -stake } else { stake })
        }
        Point::Call { stake, .. } => against(street, rival, |lead| lead * stake),
        Point::Choice { player, moves } => {
            let values = moves.map(|next| {
                let coming =
                    rival.iter().zip(&solution.chances[next]).map(|(weight, chance)| weight * chance);
                respond(
                    street,
                    solution,
                    next,
                    own,
                    &if player == own { rival.to_vec() } else { coming.collect() },
                )
            });
            let join = |(one, other): (f32, f32)| if player == own { one.max(other) } else { one + other };
            values.reduce(|all, more| all.into_iter().zip(more).map(join).collect()).unwrap()
        }
        Point::Declined => unreachable!("these trees have no entry"),
    }
}

//! What a stack is worth in a tournament that pays several places, by the Independent Chip Model: each place
//! goes to one of the players left, in proportion to their chips.

/// The worth of one player's stack, on a scale at which all the stacks are worth the chips in play. With one
/// prize to play for, that is its own chips.
pub fn worth(stacks: &[f32], prizes: &[u8], player: usize) -> f32 {
    // Everyone here is sure of the last of their places, so only what is above that is played for.
    let prize = |place: usize| f32::from(prizes.get(place).copied().unwrap_or(0));
    let above_last = |place: usize| prize(place) - prize(stacks.len() - 1);
    let (pool, chips) = ((0..stacks.len()).map(above_last).sum::<f32>(), stacks.iter().sum::<f32>());
    if prizes.len() < 2 || pool <= 0.0 {
        return stacks[player];
    }
    // For each set of the others, how likely they are to take the top places.
    let (mut chances, mut won) = (vec![0.0; 1 << stacks.len()], 0.0);
    chances[0] = 1.0;
    for placed in (0..chances.len()).filter(|placed| placed >> player & 1 == 0) {
        let left = || (0..stacks.len()).filter(move |other| placed >> other & 1 == 0);
        let each = chances[placed] / left().map(|other| stacks[other]).sum::<f32>().max(1e-9);
        won += each * stacks[player] * above_last(placed.count_ones() as usize);
        left().for_each(|other| chances[placed | 1 << other] += each * stacks[other]);
    }
    won / pool * chips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_stacks_share_the_prizes_as_the_model_says() {
        // The three take 38.39%, 32.75% and 28.86% of a pool that is paid 50, 30, 20.
        let in_the_pool =
            |player| 20.0 + 40.0 * worth(&[5000.0, 3000.0, 2000.0], &[50, 30, 20], player) / 10_000.0;
        for (player, known) in [38.39, 32.75, 28.86].into_iter().enumerate() {
            assert!((in_the_pool(player) - known).abs() < 0.01, "{}", in_the_pool(player));
        }
    }

    #[test]
    fn chips_are_worth_themselves_heads_up_or_with_one_prize_and_none_are_worth_nothing() {
        assert!((worth(&[700.0, 300.0], &[50, 30, 20], 0) - 700.0).abs() < 0.01);
        assert_eq!(worth(&[700.0, 200.0, 100.0], &[100], 1), 200.0);
        assert_eq!(worth(&[700.0, 300.0, 0.0], &[50, 30, 20], 2), 0.0);
    }
}

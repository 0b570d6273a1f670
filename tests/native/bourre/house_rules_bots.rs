//! The regulars play a sound game under any house rules.

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    AsTheOthers,
    AlwaysStay,
    AlwaysFold,
}

/// A seeded sample of every switch, stake and number of seats. The first is a table that once stood still.
fn sample(tables: usize) -> Vec<(Rules, u8)> {
    let mut chance = stream("house rules");
    let mut draw = |place: usize| {
        let ante = [1, 5, 5, 10][chance.below(4)];
        let stack = Chips(ante * [5, 20, 20, 100][chance.below(4)]);
        let start = Rules { ante: Chips(ante), starting_stack: stack, ..Rules::CLUB.as_house() };
        let mut rules = RuleSwitch::ALL
            .into_iter()
            .fold(start, |rules, switch| switch.set(rules, chance.below(switch.words().len())));
        if rules.matches_pot() {
            rules.penalty = Penalty::MatchPot {
                cap: [None, Some(2), Some(10), Some(10)][chance.below(4)].map(|antes| Chips(antes * ante)),
            };
        }
        (Rules { hands: None, ..rules }, 2 + (place % 7) as u8)
    };
    let stood_still = Rules::from_code("5-100-pay-once-fold-4-follow-split-pot50-never").unwrap();
    [(stood_still, 8)].into_iter().chain((1..tables).map(&mut draw)).collect()
}

struct Outcome {
    /// The first seat's antes won a hand, and the standard error of that.
    won: f32,
    error: f32,
    no_contests: f32,
}

impl Outcome {
    /// Where staying on anything is right, everyone does, and the habit only breaks even give or take its luck.
    fn is_a_win(&self) -> bool {
        self.won > 3.0 * self.error
    }
}

/// Plays games of 30 hands.
fn play(rules: Rules, seats: u8, level: Level, habit: Habit, games: u32) -> Outcome {
    const HANDS: u32 = 30;
    let (mut won, mut uncontested) = (Vec::new(), 0);
    for number in 0..games {
        let mut game = Bourre::new(rules, seats);
        let (mut chance, roster) =
            (stream(&format!("game {number}")), crate::properties::bots(&game, &Opponents::at_level(level)));
        let mut rng = chance.fast_rng();
        while game.hand_number() < HANDS || game.turn() != Turn::Open {
            let input = match game.turn() {
                Turn::Step => Input::Step,
                Turn::Shuffle(cards) => Input::Shuffled(chance.shuffle(cards)),
                Turn::Open => {
                    Input::Move(YOU, if game.is_between_hands() { Move::Deal } else { Move::Again })
                }
                Turn::Seat(seat) => {
                    let view = game.view(seat);
                    let who = if seat == YOU {
                        Opponent { level: Level::Regular, style: Style::Steady }
                    } else {
                        roster.bot(seat).unwrap()
                    };
                    Input::Move(
                        seat,
                        match (view.choice, habit) {
                            (Some(Choice::StayOrFold { .. }), Habit::AlwaysStay) if seat == YOU => Move::Stay,
                            (Some(Choice::StayOrFold { must_stay: false, .. }), Habit::AlwaysFold)
                                if seat == YOU =>
                            {
                                Move::Fold
                            }
                            _ => block_on(bot::choose(&view, who, &mut rng)).unwrap(),
                        },
                    )
                }
            };
            if let Event::Settled(outcome) = game.apply(&input).unwrap() {
                uncontested += u32::from(!outcome.contested);
            }
        }
        won.push(game.closing_purses()[0].net() as f32 / rules.ante.0 as f32 / HANDS as f32);
    }
    let games = games as f32;
    let mean = won.iter().sum::<f32>() / games;
    let variance = won.iter().map(|won| (won - mean).powi(2)).sum::<f32>() / (games - 1.0);
    Outcome {
        won: mean,
        error: (variance / games).sqrt(),
        no_contests: uncontested as f32 / games / HANDS as f32,
    }
}

fn check(level: Level, tables: usize, games: u32) {
    let (mut faults, mut won_by_staying) = (Vec::new(), 0.0);
    for (rules, seats) in sample(tables) {
        let [usual, staying, folding] = [Habit::AsTheOthers, Habit::AlwaysStay, Habit::AlwaysFold]
            .map(|habit| play(rules, seats, level, habit, games));
        let line = format!(
            "{seats} at {}: no contest {:.2}, staying {:+.2} ± {:.2}, folding {:+.2}",
            rules.to_code(),
            usual.no_contests,
            staying.won,
            2.0 * staying.error,
            folding.won
        );
        println!("{line}");
        won_by_staying += staying.won;
        if (seats >= 4 && usual.no_contests > 0.25) || staying.is_a_win() || folding.won > 0.0 {
            faults.push(line);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(won_by_staying < 0.0, "always staying won {won_by_staying} antes a hand, summed over the tables");
}

#[test]
fn under_any_house_rules_no_habit_beats_regulars_and_most_hands_are_played() {
    check(Level::Regular, 120, 60);
}

#[test]
#[ignore = "slow; scripts/test --full runs it"]
fn under_any_house_rules_no_habit_beats_experts_and_most_hands_are_played() {
    check(Level::Expert, 4, 4);
}

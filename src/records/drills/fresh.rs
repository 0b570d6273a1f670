//! Drills that come from no hand of the player's. The computer plays every seat until a decision will do.

use crate::engine::{Input, Seat, Secret, Turn, yield_now};
use crate::table::{Coach, Opponents, Retry, Roster, STAND_IN, Theme};

/// The most hands that are dealt in search of one drill. The rarest theme needs under a tenth as many.
const MOST_HANDS: usize = 5000;

/// The first drill on this theme in a run of hands, with the seed that deals it.
pub async fn find<G: Coach>(run: &str, theme: Theme) -> Option<(String, Retry<G>)> {
    for hand in 0..MOST_HANDS {
        let seed = format!("{run}/{hand}");
        if let Some(retry) = deal(&seed, theme).await {
            return Some((seed, retry));
        }
    }
    None
}

/// The drill on this theme in the hand that the seed deals, if it has one.
pub async fn deal<G: Coach>(seed: &str, theme: Theme) -> Option<Retry<G>> {
    let mut chance = Secret::from_seed(&format!("drill {seed}")).shuffles();
    let start = G::open(&G::drill_table(theme, &mut chance), &mut chance).ok()?;
    let (seat, opponents) = (Seat(chance.below(start.seats()) as u8), Opponents::default());
    let roster = Roster::new(G::INFO, start.seats(), &[], &opponents);
    let (mut game, mut inputs) = (start.clone(), Vec::new());
    loop {
        yield_now().await;
        let input = match game.turn() {
            Turn::Open => Input::Move(seat, G::dealing_move(&game.view(seat))?),
            Turn::Shuffle(cards) => Input::Shuffled(chance.shuffle(cards)),
            Turn::Step => Input::Step,
            Turn::Seat(to_act) => {
                let view = game.view(to_act);
                let choice = G::bot_move(view.clone(), STAND_IN, &roster, chance.fast_rng()).await?;
                if to_act == seat && G::theme(&view) == Some(theme) {
                    let judgement = G::judge(view.clone(), choice.clone(), &roster).await?;
                    if G::makes_a_drill(&view, &judgement) {
                        return Some(Retry { start, opponents, inputs, seat, net_before: 0 });
                    }
                }
                Input::Move(to_act, choice)
            }
        };
        if G::ends_hand(&game.apply(&input).ok()?) || game.has_folded(seat) {
            return None;
        }
        inputs.push(input);
    }
}

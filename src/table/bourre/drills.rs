//! Which Bourré decisions make drills.

use super::BourreSettings;
use crate::engine::Stream;
use crate::engine::bourre::{Bourre, Choice, Rules, View};
use crate::table::{CLEAR_MISTAKE, Judgement, Theme};

pub const STAYING: Theme = Theme(0);
pub const THE_DRAW: Theme = Theme(1);
pub const AVOIDING_A_BOURRE: Theme = Theme(2);

pub(super) const THEMES: &[Theme] = &[STAYING, THE_DRAW, AVOIDING_A_BOURRE];

/// Nobody is tempted by a move that gives up over this part of the pot.
const TEMPTING: f32 = 0.3;
/// A card is a way into a bourré if it adds this much to the chance of one.
const RISKY: f32 = 0.05;

pub(super) fn theme(view: &View) -> Option<Theme> {
    match view.choice? {
        Choice::StayOrFold { unopposed: false, must_stay: false } => Some(STAYING),
        Choice::Exchange => Some(THE_DRAW),
        Choice::Play { legal } if legal.len() > 1 && view.at(view.seat).tricks == 0 => {
            Some(AVOIDING_A_BOURRE)
        }
        _ => None,
    }
}

pub(super) fn table(chance: &mut Stream) -> BourreSettings {
    BourreSettings { rules: Rules::CLUB, players: 3 + chance.below(3) as u8 }
}

pub(super) fn makes_a_drill(view: &View, judgement: &Judgement<Bourre>) -> bool {
    let advice = &judgement.advice;
    let wrong = judgement.moves.iter().filter(|it| !advice.approves(it.choice, view));
    let least_wrong = wrong.map(|it| judgement.share_of(it.cost)).reduce(f32::min);
    let has_a_risk = advice.prospects.iter().any(|it| it.bourred - advice.best().bourred >= RISKY);
    least_wrong.is_some_and(|share| (CLEAR_MISTAKE..TEMPTING).contains(&share))
        && (has_a_risk || theme(view) != Some(AVOIDING_A_BOURRE))
}

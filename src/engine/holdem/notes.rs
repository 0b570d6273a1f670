//! How often a player bets and folds, next to how often a sound player would. Anyone at the table
//! could keep these: no card comes into them.

use super::{Bet, Decision, Size, Spot};

/// A spot is before the flop or after it, and faces no raise, one, or more.
const KINDS_OF_SPOT: usize = 6;
/// Counts are in hundredths, so that they can be stored exactly.
const ONE: u16 = 100;
/// Past this many chances the old ones fade, so that a change of gear shows.
const MEMORY: u16 = 150 * ONE;
/// How many chances' worth of evidence the usual rate counts for.
const PRIOR_WEIGHT: f32 = 5.0;
/// The parts of all bets and raises that are at least large, and oversize.
const USUAL_LARGE: f32 = 0.35;
const USUAL_OVERSIZE: f32 = 0.1;

/// How likely a player is to fold and to raise. The rest is checking or calling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    pub fold: f32,
    pub raise: f32,
}

/// How much more often than a sound player someone folds and raises, from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Leaning {
    pub fold: f32,
    pub raise: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Rate {
    chances: u16,
    taken: u16,
    /// How many of the chances a sound player would have taken.
    usual: u16,
}

impl Rate {
    fn add(&mut self, taken: bool, usual: f32) {
        if usual == 0.0 {
            return;
        }
        let kept = |count: u16| if self.chances >= MEMORY { count / 4 * 3 } else { count };
        *self = Rate {
            chances: kept(self.chances) + ONE,
            taken: kept(self.taken) + ONE * u16::from(taken),
            usual: kept(self.usual) + (usual * f32::from(ONE) + 0.5) as u16,
        };
    }

    /// The part of the chances taken beyond the usual, shrunk by what luck could explain.
    fn excess(self) -> f32 {
        let [chances, taken, usual] =
            [self.chances, self.taken, self.usual].map(|count| f32::from(count) / f32::from(ONE));
        let (excess, luck) = (taken - usual, 0.35 * chances.sqrt());
        (excess - excess.clamp(-luck, luck)) / (chances + PRIOR_WEIGHT)
    }

    /// Scales the odds of `usual` as this player's odds have differed from the usual ones so far.
    fn adjust(self, usual: f32) -> f32 {
        if self.chances == 0 {
            return usual;
        }
        let [chances, taken, expected] =
            [self.chances, self.taken, self.usual].map(|count| f32::from(count) / f32::from(ONE));
        let expected = (expected / chances).clamp(0.02, 0.98);
        let seen = (taken + PRIOR_WEIGHT * expected) / (chances + PRIOR_WEIGHT);
        let likely = usual * seen / expected;
        likely / (likely + (1.0 - usual) * (1.0 - seen) / (1.0 - expected))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The rates of folding and raising in each kind of spot, and then of oversize raises and large ones.
    rates: [Rate; 2 * KINDS_OF_SPOT + 2],
}

impl Notes {
    pub fn add(&mut self, decision: &Decision) {
        let (place, usual) = (place(decision.spot.board, decision.spot.raises), usual(&decision.spot));
        self.rates[place].add(decision.bet == Bet::Fold, usual.fold);
        self.rates[place + 1].add(decision.raised_to().is_some(), usual.raise);
        if let Some(size) = decision.size() {
            self.rates[2 * KINDS_OF_SPOT].add(size == Size::Oversize, USUAL_OVERSIZE);
            if decision.spot.board > 0 || decision.spot.raises > 0 {
                self.rates[2 * KINDS_OF_SPOT + 1].add(size >= Size::Large, USUAL_LARGE);
            }
        }
    }

    pub fn habit(&self, spot: &Spot) -> Habit {
        let (place, usual) = (place(spot.board, spot.raises), usual(spot));
        let fold = self.rates[place].adjust(usual.fold);
        Habit { fold, raise: self.rates[place + 1].adjust(usual.raise).min(1.0 - fold) }
    }

    /// The player's leanings with no raise, one, and more, on a street with this many shared cards.
    pub fn leanings(&self, board: usize) -> [Leaning; 3] {
        let rate = |raises, offset: usize| self.rates[place(board, raises) + offset].excess();
        [0, 1, 2].map(|raises| Leaning { fold: rate(raises, 0), raise: rate(raises, 1) })
    }

    /// Whether the player is so far from sound, on such a street, that their habits say more than theory does.
    pub fn is_off_balance(&self, board: usize) -> bool {
        let [unraised, raised, _] = self.leanings(board);
        let folds_oddly = if board == 0 { unraised.fold.abs() > 0.35 } else { raised.fold.abs() > 0.25 };
        folds_oddly
            || unraised.raise.abs() > 0.42
            || raised.raise > 0.35
            || self.rates[2 * KINDS_OF_SPOT].excess() > 0.4
    }

    /// The part of the player's raises that are at least this size.
    pub fn raises_of(&self, size: Size) -> f32 {
        match size {
            Size::Modest => 1.0,
            Size::Large => self.rates[2 * KINDS_OF_SPOT + 1].adjust(USUAL_LARGE),
            Size::Oversize => self.rates[2 * KINDS_OF_SPOT].adjust(USUAL_OVERSIZE),
        }
    }

    /// The counts as they are stored. There are none for a player who has not been seen.
    pub fn figures(&self) -> Vec<u64> {
        self.rates
            .iter()
            .filter(|_| *self != Notes::default())
            .flat_map(|rate| [rate.chances, rate.taken, rate.usual])
            .map(u64::from)
            .collect()
    }

    /// Reads stored counts. Any that no play could have given are brought into range.
    pub fn from_figures(figures: &[u64]) -> Notes {
        let mut notes = Notes::default();
        for (rate, &[chances, taken, usual]) in notes.rates.iter_mut().zip(figures.as_chunks().0) {
            let chances = chances.min((MEMORY + ONE).into());
            *rate = Rate {
                chances: chances as u16,
                taken: taken.min(chances) as u16,
                usual: usual.min(chances) as u16,
            };
        }
        notes
    }
}

fn place(board: usize, raises: u32) -> usize {
    2 * (3 * usize::from(board > 0) + raises.min(2) as usize)
}

/// The part of all hands that a sound player opens with, by how many are still to act.
pub(super) fn opening_share(spot: &Spot) -> f32 {
    const BY_PLAYERS_BEHIND: [f32; 9] = [0.2, 0.48, 0.44, 0.29, 0.22, 0.18, 0.15, 0.13, 0.12];
    let share =
        if spot.dealt_in == 2 && spot.unheard == 1 { 0.8 } else { BY_PLAYERS_BEHIND[spot.unheard.min(8)] };
    let limpers = spot.rivals - spot.unheard;
    if limpers > 0 && spot.unheard > 0 { share * 0.6 } else { share }
}

/// What a sound player does here, over all the hands that they could hold.
pub(super) fn usual(spot: &Spot) -> Habit {
    let price = spot.price();
    let (plays_on, raises) = match (spot.board, spot.raises) {
        (0, 0) => (opening_share(spot) + if price < 0.3 { 0.15 } else { 0.07 }, 0.9 * opening_share(spot)),
        (0, raises) => {
            let by_price = match (raises, spot.invested) {
                (_, true) => ((0.57 - price) * 2.4).max(0.18),
                (1, false) if spot.dealt_in == 2 => ((0.52 - price) * 2.9).max(0.08),
                (1, false) => ((0.49 - price) * 2.2).max(0.05),
                _ => ((0.49 - price) * 0.8).max(0.03),
            };
            // Short stacks push light, and are called light.
            let for_a_push = if price > 0.38 && spot.rivals == 1 {
                3.0 * spot.big_blind.roughly() / spot.call.roughly()
            } else {
                0.0
            };
            let plays_on = by_price.max(for_a_push.min(0.5));
            (plays_on, 0.22 * plays_on.min(0.6))
        }
        (_, 0) => (1.0, 0.15 + 0.27 / spot.rivals.max(1) as f32),
        (_, raises) => {
            let size = price / (1.0 - 2.0 * price).max(0.03);
            let odds_of_folding =
                (0.1 + size) * if spot.rivals > 1 { 1.6 } else { 1.0 } * if raises > 1 { 0.85 } else { 1.0 };
            let plays_on = 1.0 / (1.0 + odds_of_folding);
            (plays_on, 0.17 * plays_on)
        }
    };
    Habit {
        fold: if spot.call.is_zero() { 0.0 } else { (1.0 - plays_on).max(0.03) },
        raise: if spot.can_raise { raises } else { 0.0 },
    }
}

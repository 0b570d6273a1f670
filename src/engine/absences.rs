//! The players who are missing from a table at which people come and go.

use super::{Chips, HouseOptions, InvalidTable, Purse, Seat};

/// Who is at each seat from the next hand on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    /// There are more of these than before if a seat has been added.
    pub purses: Vec<Purse>,
    pub sitting_out: Vec<Seat>,
    /// The seats that would sooner wait for the big blind than post one that they have missed.
    pub waiting_for_blind: Vec<Seat>,
    /// The seats just taken by someone who is new to this game.
    pub newcomers: Vec<Seat>,
    /// The seats just taken by someone who had left it.
    pub returners: Vec<Seat>,
    pub options: HouseOptions,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Absences {
    /// The seats that keep their chips but are not dealt in.
    pub sitting_out: Vec<Seat>,
    /// What those who have left had won between them, or lost. The chips still add up with it.
    pub carried_off: i64,
}

impl Absences {
    pub fn sits_out(&self, seat: Seat) -> bool {
        self.sitting_out.contains(&seat)
    }

    /// The absences once these purses have taken the places of those `before`.
    pub(super) fn after(&self, before: &[Purse], purses: &[Purse], sitting_out: Vec<Seat>) -> Absences {
        let winnings = |purses: &[Purse]| purses.iter().map(|purse| purse.net()).sum::<i64>();
        Absences { sitting_out, carried_off: self.carried_off + winnings(before) - winnings(purses) }
    }

    /// Checks that the stacks, the pot and what was carried off come to all the buy-ins.
    pub(super) fn check_balance(&self, purses: &[Purse], pot: Chips) -> Result<(), InvalidTable> {
        let amount = Chips(self.carried_off.unsigned_abs());
        let (chips, bought) =
            if self.carried_off > 0 { (amount, Chips::ZERO) } else { (Chips::ZERO, amount) };
        let all = [purses, &[Purse { chips, bought }]].concat();
        if Purse::all_balance(&all, pot) { Ok(()) } else { Err(InvalidTable::ChipsDoNotAddUp) }
    }
}

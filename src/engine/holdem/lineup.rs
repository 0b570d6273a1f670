//! The table as people come and go between hands.

use super::{Config, Entrants, Holdem, MatchState};
use crate::engine::{Chips, Game, InvalidTable, Lineup, Purse, Seat};

impl Holdem {
    /// The table between hands, with this lineup. The last hand is cleared away, so that a newcomer is not
    /// shown the cards of whoever had their seat.
    pub fn reseated(&self, lineup: Lineup) -> Result<Holdem, InvalidTable> {
        let Lineup { purses, sitting_out, waiting_for_blind, newcomers, returners, options } = lineup;
        let absences = self.match_state.absences.after(&self.match_state.purses, &purses, sitting_out);
        let mut entrants = Entrants { waiting: waiting_for_blind, ..self.match_state.entrants.clone() };
        for &seat in newcomers.iter().chain(&returners) {
            entrants.seats.retain(|&other| other != seat);
            entrants.seats.push(seat);
            entrants.owing.retain(|&other| other != seat);
        }
        // Otherwise leaving before the big blind and sitting down again would dodge it.
        entrants.owing.extend(returners);
        let (config, places) =
            (Config { seats: purses.len() as u8, ..self.match_state.config }, self.places_with(&purses));
        Holdem::resume(MatchState {
            config,
            purses,
            places,
            absences,
            entrants,
            options,
            ..self.match_state.clone()
        })
    }

    /// How many more hands this seat can miss without missing its big blind. It is `None` if it owes one now.
    pub fn hands_before_big_blind(&self, seat: Seat) -> Option<u32> {
        let MatchState { button, big_blind, entrants, .. } = &self.match_state;
        let before_it = |from: Seat| from.clockwise(self.seats()).take_while(move |&other| other != seat);
        let last = big_blind.unwrap_or(*button);
        let ahead = before_it(last).filter(|&other| self.stack_in_play(other) > Chips::ZERO).count();
        // Without a player who was in the blinds, the button and both blinds move two places.
        let was_a_blind = seat != *button && !before_it(*button).any(|other| other == last);
        (!entrants.owing.contains(&seat)).then_some(ahead.saturating_sub(was_a_blind.into()) as u32)
    }

    /// The seat that would post the big blind if a hand were dealt now.
    pub fn upcoming_big_blind(&self) -> Option<Seat> {
        self.rotation().next().map(|positions| positions.big_blind)
    }

    /// The finishing places once these purses are in play. Whoever enters a tournament, or enters it again,
    /// will finish ahead of all who are out.
    fn places_with(&self, purses: &[Purse]) -> Vec<u8> {
        let mut places = self.match_state.places.clone();
        places.resize(purses.len(), 0);
        for seat in Seat::all(purses.len()) {
            if self.purse_at(seat).chips.is_zero() && !purses[seat.index()].chips.is_zero() {
                let given_up = std::mem::take(&mut places[seat.index()]);
                let is_ahead = |place: u8| place > 0 && (given_up == 0 || place <= given_up);
                places.iter_mut().filter(|place| is_ahead(**place)).for_each(|place| *place += 1);
            }
        }
        places
    }
}

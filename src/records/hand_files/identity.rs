//! What tells one recorded hand from all others, in whichever file and format it comes.
//!
//! The library stores these digests, so a change here would let every stored hand in a second time.

use super::{PlayedHand, phh};
use crate::engine::holdem::Action;
use crate::records::library::Digest;

impl PlayedHand {
    /// A digest that is the same for every copy of this hand: two players' histories of it, and its export.
    pub fn digest(&self) -> Digest {
        let (source, seats) = (&self.source, self.setup.button.clockwise(self.names.len()));
        if let Some(own) = source.id.as_deref().filter(|_| source.place.as_deref() == Some(phh::CLUB))
            && let Some(digest) = Digest::from_hex(own)
        {
            return digest;
        }
        let mut facts = vec![source.number.map(|number| number.to_string()).unwrap_or_default()];
        facts.extend(
            seats.flat_map(|seat| [self.name_of(seat), self.units.write(self.setup.stacks[seat.index()])]),
        );
        match &source.id {
            // The play is left out, so that a copy that was cut short is known for the same hand.
            Some(id) => facts.push(id.clone()),
            None => {
                // Which hole cards a site's history has depends on whose it is.
                let is_public =
                    |action: &Action| action.bettor().is_some() || matches!(action, Action::DealBoard(_));
                let mut actions = self.actions_with_known_cards();
                actions.retain(|it| {
                    is_public(it) || (!self.setup.as_recorded && matches!(it, Action::DealHole(..)))
                });
                facts.extend(source.date.map(|date| date.to_string()));
                facts.extend(actions.iter().map(|action| self.write_action(action)));
            }
        }
        Digest::of(&facts.join("\n"))
    }
}

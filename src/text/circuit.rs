//! What is said of the Circuit and its venues.

use crate::records::circuit::Star;
use crate::table::{GameId, VenueId};

#[derive(Clone, Copy)]
pub enum CircuitText {
    Title,
    Introduction,
    Name(VenueId),
    Place(VenueId),
    Story(VenueId),
    HouseRule(VenueId),
    /// The seats, the length and the stakes of a night.
    Night(VenueId, GameId),
    Stars {
        earned: usize,
        of: usize,
    },
    Star(Star, VenueId, GameId),
    Earned(bool),
    /// How to open a venue that is still closed.
    Closed(VenueId),
    Opened(VenueId),
    /// How many more stars this venue needs before it is passed.
    StarsWanted(VenueId, usize),
    LooksWon {
        venue: VenueId,
        felt: bool,
        back: bool,
    },
    NextVenue,
    EndingTitle,
    Ending,
}

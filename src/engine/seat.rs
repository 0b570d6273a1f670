use serde::{Deserialize, Serialize};

/// A place at the table. Seats count clockwise from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// A seat that is at no table, so its view holds only what is public.
    pub const ONLOOKER: Seat = Seat(u8::MAX);

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn all(seats: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..seats as u8).map(Seat)
    }

    pub fn left(self, seats: usize) -> Seat {
        Seat(((self.index() + 1) % seats) as u8)
    }

    /// How many places clockwise from `origin` this seat is.
    pub fn places_from(self, origin: Seat, seats: usize) -> usize {
        (self.index() + seats - origin.index()) % seats
    }

    /// Every seat in turn, from this seat's left round to this seat.
    pub fn clockwise(self, seats: usize) -> impl Iterator<Item = Seat> + Clone {
        (1..=seats).map(move |step| Seat(((self.index() + step) % seats) as u8))
    }
}

//! Who sits where. The rules know only seat numbers.

use serde::{Deserialize, Serialize};

use super::{Character, Face, GameInfo, Mascot, Origin, Tally};
use crate::engine::{Level, Opponent, Seat, Style};

/// Tells a table who a command is from. The connection vouches for it, so a command never names its sender.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: Option<String>,
    pub portrait: Option<Mascot>,
}

/// Whether this would turn the rest of a sentence round, and not just the name that it is in.
pub fn overrides_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes typed text into a name, on one line and of at most this many characters. Blank text is no name.
pub(super) fn tidy_name(typed: &str, longest: usize) -> Option<String> {
    let letters = typed.trim().chars().filter(|&letter| !letter.is_control() && !overrides_direction(letter));
    let name: String = letters.take(longest).collect();
    (!name.is_empty()).then(|| name.trim_end().into())
}

impl Person {
    /// The most characters in a name that a person gives themselves. A seat has room for no more.
    pub const LONGEST_NAME: usize = 12;

    pub fn tidy_name(typed: &str) -> Option<String> {
        tidy_name(typed, Person::LONGEST_NAME)
    }

    /// The people at a table in the page: one, at the first seat. Saves and records of format 1 store no
    /// roster, and mean this one.
    pub fn alone() -> [(Seat, Person); 1] {
        [(Seat(0), Person::default())]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    Person(Person),
    /// A computer player. In a game that does not seat the regulars, it has no character.
    Bot {
        character: Option<Character>,
        level: Level,
    },
    /// Only a table for friends has empty seats.
    Nobody,
}

impl Occupant {
    pub fn person_id(&self) -> Option<PersonId> {
        if let Occupant::Person(person) = self { Some(person.id) } else { None }
    }

    pub fn portrait(&self) -> Option<Face> {
        match self {
            Occupant::Person(person) => person.portrait.map(Face::Mascot),
            Occupant::Bot { character, .. } => character.map(Face::Regular),
            Occupant::Nobody => None,
        }
    }
}

/// What the Experts have noted about how one seat plays. Each game gives the counts their meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes(pub Vec<u64>);

/// The part of a roster that is saved with a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opponents {
    pub level: Level,
    /// The notes on each seat. A seat past the end has none yet.
    pub notes: Vec<Notes>,
    /// How each seat has played so far, in a game that shows that.
    pub tallies: Vec<Tally>,
    /// Who takes the free seats, each at a level of their own, before the club's regulars do.
    pub cast: &'static [(Character, Level)],
}

impl Opponents {
    pub fn at_level(level: Level) -> Opponents {
        Opponents { level, ..Opponents::default() }
    }

    /// A venue has its own regulars. They are not saved, since a save names its venue.
    pub(super) fn for_table(self, origin: Origin) -> Opponents {
        Opponents { cast: if let Origin::Venue(venue) = origin { venue.get().cast } else { &[] }, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Place {
    occupant: Occupant,
    notes: Notes,
    tally: Tally,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    places: Vec<Place>,
}

impl Roster {
    /// Seats the people, and fills the other seats with computer players. A person whose seat is taken,
    /// or is not at this table, gets the first free one.
    pub fn new(game: &GameInfo, seats: usize, people: &[(Seat, Person)], opponents: &Opponents) -> Roster {
        let mut seated: Vec<Option<Person>> = vec![None; seats];
        for (wanted, person) in people {
            let mut choices = std::iter::once(wanted.index()).chain(0..seats);
            if let Some(free) = choices.find(|&seat| seated.get(seat) == Some(&None)) {
                seated[free] = Some(person.clone());
            }
        }
        let regulars = Character::CLUB.into_iter().map(|character| (character, opponents.level));
        let mut cast = opponents.cast.iter().copied().chain(regulars).filter(|_| game.seats_regulars);
        let mut bot = || match cast.next() {
            Some((character, level)) => Occupant::Bot { character: Some(character), level },
            None => Occupant::Bot { character: None, level: opponents.level },
        };
        let place = |(seat, person): (usize, Option<Person>)| Place {
            occupant: person.map_or_else(&mut bot, Occupant::Person),
            notes: opponents.notes.get(seat).cloned().unwrap_or_default(),
            tally: opponents.tallies.get(seat).cloned().unwrap_or_default(),
        };
        Roster { places: seated.into_iter().enumerate().map(place).collect() }
    }

    /// The players of a hand that was recorded elsewhere.
    pub fn of_names(names: &[Option<String>]) -> Roster {
        let place = |name: &Option<String>| Place {
            occupant: Occupant::Person(Person { name: name.clone(), ..Person::default() }),
            notes: Notes::default(),
            tally: Tally::default(),
        };
        Roster { places: names.iter().map(place).collect() }
    }

    pub fn seats(&self) -> usize {
        self.places.len()
    }

    pub fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.places.get(seat.index()).map(|place| &place.occupant)
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        Seat::all(self.seats()).filter_map(|seat| match self.occupant(seat)? {
            Occupant::Person(person) => Some((seat, person)),
            Occupant::Bot { .. } | Occupant::Nobody => None,
        })
    }

    pub fn seat_of(&self, id: PersonId) -> Option<Seat> {
        self.people().find(|(_, person)| person.id == id).map(|(seat, _)| seat)
    }

    /// How the computer plays this seat, unless a person holds it.
    pub fn bot(&self, seat: Seat) -> Option<Opponent> {
        let &Occupant::Bot { character, level } = self.occupant(seat)? else { return None };
        Some(Opponent { level, style: character.map_or(Style::Steady, Character::style) })
    }

    /// The regular who plays this seat, if one does.
    pub fn character(&self, seat: Seat) -> Option<Character> {
        if let Occupant::Bot { character, .. } = self.occupant(seat)? { *character } else { None }
    }

    pub fn portrait(&self, seat: Seat) -> Option<Face> {
        self.occupant(seat)?.portrait()
    }

    pub(super) fn occupants(&self) -> Vec<Occupant> {
        self.places.iter().map(|place| place.occupant.clone()).collect()
    }

    pub(super) fn set_occupants(&mut self, occupants: Vec<Occupant>) {
        self.places.iter_mut().zip(occupants).for_each(|(place, occupant)| place.occupant = occupant);
    }

    /// Gives a seat to a newcomer, of whom nothing is known yet.
    pub(super) fn replace(&mut self, seat: Seat, occupant: Occupant) {
        self.places[seat.index()] = Place { occupant, notes: Notes::default(), tally: Tally::default() };
    }

    /// Adds an empty seat after the last.
    pub(super) fn add_seat(&mut self) -> Seat {
        self.places.push(Place {
            occupant: Occupant::Nobody,
            notes: Notes::default(),
            tally: Tally::default(),
        });
        Seat(self.places.len() as u8 - 1)
    }

    pub fn is_empty(&self, seat: Seat) -> bool {
        self.occupant(seat) == Some(&Occupant::Nobody)
    }

    /// The level of the table's computer players.
    pub fn level(&self) -> Level {
        Seat::all(self.seats()).find_map(|seat| self.bot(seat)).map_or_else(Level::default, |bot| bot.level)
    }

    /// The notes on each seat, in seat order.
    pub fn notes(&self) -> impl Iterator<Item = &Notes> {
        self.places.iter().map(|place| &place.notes)
    }

    pub(super) fn notes_mut(&mut self) -> impl Iterator<Item = &mut Notes> {
        self.places.iter_mut().map(|place| &mut place.notes)
    }

    pub fn tally(&self, seat: Seat) -> Tally {
        self.places.get(seat.index()).map(|place| place.tally.clone()).unwrap_or_default()
    }

    pub(super) fn tallies_mut(&mut self) -> impl Iterator<Item = &mut Tally> {
        self.places.iter_mut().map(|place| &mut place.tally)
    }

    /// What a save holds of the opponents.
    pub fn opponents(&self) -> Opponents {
        let tallies = self.places.iter().map(|place| place.tally.clone()).collect();
        Opponents { level: self.level(), notes: self.notes().cloned().collect(), tallies, cast: &[] }
    }
}

/// A roster as one viewer sees it. "You" is the viewer's seat, and the others are drawn from there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub roster: Roster,
    /// An onlooker has no seat, and looks on from the first.
    pub viewer: Option<Seat>,
}

impl Seating {
    pub fn is_viewer(&self, seat: Seat) -> bool {
        self.viewer == Some(seat)
    }

    /// The seat that is drawn at the bottom of the screen.
    pub fn origin(&self) -> Seat {
        self.viewer.unwrap_or_default()
    }

    /// How many places clockwise from the viewer this seat is drawn.
    pub fn position(&self, seat: Seat) -> usize {
        seat.places_from(self.origin(), self.roster.seats().max(1))
    }

    /// Every seat clockwise, starting with the viewer's.
    pub fn clockwise(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.origin().clockwise(self.roster.seats()).collect();
        seats.rotate_right(usize::from(self.roster.seats() > 0));
        seats
    }
}

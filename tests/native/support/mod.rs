//! What the tests share.

mod audit;
mod choices;
mod memory;
mod room;

pub use audit::Audit;
use bayou_club::internal::*;
pub use choices::{Chance, Choices, choices, damaged, for_all, for_all_damage};
pub use memory::Memory;
pub use room::{Room, people};

pub const YOU: Seat = Seat(0);

pub fn card(text: &str) -> Card {
    text.parse().unwrap()
}

pub fn cards(text: &str) -> CardSet {
    parse_cards(text).unwrap().into_iter().collect()
}

pub fn stream(seed: &str) -> Stream {
    Secret::from_seed(seed).hand_stream(0)
}

pub fn say(phrase: impl Into<Phrase>) -> String {
    Text::plain().say(phrase)
}

/// Reads an address, and words its faults. Today is later than any date that a test names.
pub fn read_address(fragment: &str) -> (Address, Vec<String>) {
    let (address, errors) = Address::read(fragment, GameId::Bourre, "2030-01-01".parse().unwrap());
    (address, errors.iter().map(say).collect())
}

/// The options in a query that has no fault.
pub fn options<G: Hosted>(query: &str) -> TableOptions {
    let (address, notices) = read_address(&format!("#/{}?{query}", G::ID.slug()));
    assert_eq!(notices, [""; 0]);
    address.options
}

/// A game with a stacked pack. Steps in which nobody has a choice are taken at once.
pub struct Stacked<G: Game> {
    pub game: G,
    pub events: Vec<G::Event>,
}

impl<G: Game> Stacked<G> {
    pub fn apply(&mut self, input: Input<G::Move>) {
        self.events.push(self.game.apply(&input).unwrap_or_else(|why| panic!("{input:?}: {why:?}")));
        if self.game.turn() == Turn::Step {
            self.apply(Input::Step);
        }
    }
}

/// Words a phrase for you, at a table of this game with this many seats.
pub fn say_at(game: GameId, seats: usize, phrase: impl Into<Phrase>) -> String {
    let roster = Roster::new(game.info(), seats, &Person::alone(), &Opponents::default());
    Text::plain().at_table(&Seating { roster, viewer: Some(YOU) }).say(phrase)
}

/// A save as the first release wrote it, without each seat's figures, which come last.
pub fn without_tallies(save: &str) -> String {
    save.split_once(r#","tallies":"#).map_or(save.into(), |(rest, _)| format!("{rest}}}"))
}

use crate::text::{Moment, Phrase, Text};

/// A moment's words are those on its banner, if it has one.
impl Phrase for Moment {
    type Words = Option<String>;

    fn english(self, text: Text) -> Option<String> {
        Some(match self {
            Moment::Pot | Moment::Bourre => return None,
            Moment::Sweep => "A clean sweep!".into(),
            Moment::WonAllIn => "All-in, and won!".into(),
            Moment::MonsterHand(category) => format!("{}!", text.say(category)),
            Moment::WonWar(cards) => format!("War won: {cards} cards!"),
            Moment::WonGame => "Champion!".into(),
        })
    }
}

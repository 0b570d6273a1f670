use crate::text::{English, Moment, Text, Wording};

/// A moment's words are those on its banner, if it has one.
impl Wording<English> for Moment {
    fn word(self, text: Text) -> Option<String> {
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

use crate::text::{French, Moment, Text, Wording};

impl Wording<French> for Moment {
    fn word(self, text: Text) -> Option<String> {
        Some(match self {
            Moment::Pot | Moment::Bourre => return None,
            Moment::Sweep => "Les cinq levées !".into(),
            Moment::WonAllIn => "Tapis gagnant !".into(),
            Moment::MonsterHand(category) => format!("{} !", text.say(category)),
            Moment::WonWar(cards) => format!("Bataille : {cards} cartes !"),
            Moment::WonGame => "Victoire !".into(),
        })
    }
}

mod coach;
mod guide;
mod hands;
mod holdings;
mod lesson;
mod narration;
mod read_out;
mod table;

pub(super) use self::holdings::starting_hand;
pub(super) use self::table::raise;
use super::figures::chips;
use crate::engine::Chips;
use crate::engine::holdem::Refusal;
use crate::text::{French, Text, Wording};

impl Wording<French> for Refusal {
    fn word(self, text: Text) -> String {
        refusal(self, &|amount| chips(text, amount))
    }
}

/// The reason, with amounts as `amount` writes them.
pub fn refusal(refusal: Refusal, amount: &dyn Fn(Chips) -> String) -> String {
    match refusal {
        Refusal::NotYourTurn => "Ce n’est pas le tour de ce joueur".into(),
        Refusal::NotNow => "Ce n’est pas possible à ce moment de la main".into(),
        Refusal::NoSuchPlayer => "Ce joueur n’est pas dans la main".into(),
        Refusal::NotThePack => "Un mélange contient chaque carte une fois".into(),
        Refusal::DealtTwice(card) => format!("La carte {card} est donnée deux fois"),
        Refusal::TooManyCards => "Ce n’est pas le bon nombre de cartes".into(),
        Refusal::NotTheCardsDealt => "Ce ne sont pas les cartes données".into(),
        Refusal::NotReopened => {
            "Les enchères ne sont pas rouvertes : un petit tapis n’est pas une relance".into()
        }
        Refusal::NoTopUp => "Seul un tapis entamé, en partie libre, peut être complété".into(),
        Refusal::NobodyToAnswer => "Plus personne ne peut répondre à une relance".into(),
        Refusal::BelowMinimum(least) => format!("C’est sous le minimum de {}", amount(least)),
        Refusal::MoreThanStack(most) => format!("C’est plus que le tapis, qui va jusqu’à {}", amount(most)),
        Refusal::MustShow => "Après un tapis, toutes les mains se montrent".into(),
        Refusal::UnknownCards => "L’abattage ne peut pas être tranché, faute de connaître les cartes".into(),
    }
}

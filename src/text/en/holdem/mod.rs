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
use crate::text::{English, Text, Wording};

impl Wording<English> for Refusal {
    fn word(self, text: Text) -> String {
        refusal(self, &|amount| chips(text, amount))
    }
}

/// The reason, with amounts as `amount` writes them.
pub fn refusal(refusal: Refusal, amount: &dyn Fn(Chips) -> String) -> String {
    match refusal {
        Refusal::NotYourTurn => "That is out of turn".into(),
        Refusal::NotNow => "That cannot be done at this point of the hand".into(),
        Refusal::NoSuchPlayer => "There is no such player in the hand".into(),
        Refusal::NotThePack => "A shuffle must hold each card once".into(),
        Refusal::DealtTwice(card) => format!("The card {card} is dealt twice"),
        Refusal::TooManyCards => "That is the wrong number of cards".into(),
        Refusal::NotTheCardsDealt => "Those are not the cards that were dealt".into(),
        Refusal::NotReopened => "The betting is not reopened: a short all-in is not a full raise".into(),
        Refusal::NoTopUp => "Only a short stack in a cash game can be topped up".into(),
        Refusal::NobodyToAnswer => "Nobody is left to answer a raise".into(),
        Refusal::BelowMinimum(least) => format!("That is below the minimum of {}", amount(least)),
        Refusal::MoreThanStack(most) => {
            format!("That is more than the stack, which reaches {}", amount(most))
        }
        Refusal::MustShow => "After an all-in every hand must be shown".into(),
        Refusal::UnknownCards => "The showdown cannot be decided, because its cards are unknown".into(),
    }
}

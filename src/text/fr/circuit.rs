use super::figures::{chips, dollars, jetons};
use super::grammar::{capitalise, count, count_in_words, of};
use super::venues::{name, the, words};
use crate::engine::Chips;
use crate::records::circuit::{STARS_TO_PASS, Star};
use crate::table::{GameId, VenueId};
use crate::text::circuit::CircuitText;
use crate::text::{French, Text, Wording};

impl Wording<French> for CircuitText {
    fn word(self, text: Text) -> String {
        use CircuitText as T;
        let to_pass = capitalise(&count_in_words(STARS_TO_PASS, "une étoile"));
        match self {
            T::Title => "La Tournée".into(),
            T::Introduction => format!(
                "Six tables à travers la Louisiane. Une soirée rapporte une étoile pour le par, une pour l’objectif et une pour la première place. {to_pass} à une étape ouvrent la suivante."
            ),
            T::Name(venue) => name(venue).into(),
            T::Place(venue) => words(venue).place.into(),
            T::Story(venue) => words(venue).story.into(),
            T::HouseRule(venue) => words(venue).house_rule.into(),
            T::Night(venue, game) => night(text, venue, game),
            T::Stars { earned, of } => format!("{} sur {of}", count(earned, "étoile")),
            T::Star(Star::Par, ..) => "Égaler le par".into(),
            T::Star(Star::Goal, venue, game) => goal(text, venue, game),
            T::Star(Star::First, ..) => "Finir en tête".into(),
            T::Earned(is_earned) => if is_earned { "Gagnée" } else { "Pas gagnée" }.into(),
            T::Closed(venue) => format!("{to_pass} {} l’ouvrent.", venue.previous().map_or("", |it| words(it).at)),
            T::Opened(venue) => format!("{} vous ouvre ses portes.", name(venue)),
            T::StarsWanted(venue, stars) => {
                let prize = venue.next().map_or("finir la Tournée".into(), |next| format!("ouvrir {}", the(next)));
                format!("Encore {} ici pour {prize}.", count_in_words(stars, "une étoile"))
            }
            T::LooksWon { venue, felt, back } => {
                let (looks, verb) = match (felt, back) {
                    (true, true) => ("Le tapis et le dos de cartes", "sont"),
                    (true, false) => ("Le tapis", "est"),
                    (false, _) => ("Le dos de cartes", "est"),
                };
                format!("{looks} {} {verb} à vous, dans les Réglages.", of(&the(venue)))
            }
            T::NextVenue => "Étape suivante".into(),
            T::EndingTitle => "La Tournée est à vous".into(),
            T::Ending => "Le sifflet annonce La Nouvelle-Orléans, et Silk Landry soulève son chapeau. « Gardez la chaise. Vous l’avez méritée. » Mawmaw raconte déjà à tout le bateau qui vous a appris.".into(),
        }
    }
}

pub(super) fn goal(text: Text, venue: VenueId, game: GameId) -> String {
    let size = Chips(venue.goal(game).unsigned_abs());
    let amount = if game.descriptor().has_betting { jetons(text, size) } else { dollars(text, size) };
    match venue.goal(game) {
        1 => "Finir en gain".into(),
        ..=0 => format!("Perdre au plus {amount}"),
        _ => format!("Gagner {amount}"),
    }
}

fn night(text: Text, venue: VenueId, game: GameId) -> String {
    let (rules, holdem) = (venue.get().bourre, &venue.get().holdem);
    if game.descriptor().has_betting {
        let [small, big] =
            [holdem.stakes.small_blind, holdem.stakes.big_blind].map(|blind| chips(text, blind));
        format!("{} mains à {small}/{big}", holdem.hands)
    } else {
        format!("{} mains à {}", rules.hands.unwrap_or_default(), dollars(text, rules.ante))
    }
}

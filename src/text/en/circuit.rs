use super::figures::{chips, dollars};
use super::grammar::{capitalise, count_in_words};
use super::venues::{name, words};
use crate::engine::Chips;
use crate::records::circuit::{STARS_TO_PASS, Star};
use crate::table::{GameId, VenueId};
use crate::text::circuit::CircuitText;
use crate::text::{English, Text, Wording};

impl Wording<English> for CircuitText {
    fn word(self, text: Text) -> String {
        use CircuitText as T;
        let to_pass = capitalise(&count_in_words(STARS_TO_PASS, "star"));
        match self {
            T::Title => "The Circuit".into(),
            T::Introduction => format!(
                "Six tables across Louisiana. A night earns a star for making par, one for reaching its goal and one for finishing first. {to_pass} at a venue open the next."
            ),
            T::Name(venue) => name(venue).into(),
            T::Place(venue) => words(venue).place.into(),
            T::Story(venue) => words(venue).story.into(),
            T::HouseRule(venue) => words(venue).house_rule.into(),
            T::Night(venue, game) => night(text, venue, game),
            T::Stars { earned, of } => format!("{earned} of {of} stars"),
            T::Star(Star::Par, ..) => "Make par".into(),
            T::Star(Star::Goal, venue, game) => goal(text, venue, game),
            T::Star(Star::First, ..) => "Finish first".into(),
            T::Earned(is_earned) => if is_earned { "Earned" } else { "Not earned" }.into(),
            T::Closed(venue) => format!("{to_pass} at the {} open it.", venue.previous().map_or("", name)),
            T::Opened(venue) => format!("The {} is open.", name(venue)),
            T::StarsWanted(venue, stars) => {
                let wanted = capitalise(&count_in_words(stars, "more star"));
                let prize = venue.next().map_or("finish the Circuit".into(), |next| format!("open the {}", name(next)));
                format!("{wanted} here will {prize}.")
            }
            T::LooksWon { venue, felt, back } => {
                let looks = match (felt, back) {
                    (true, true) => "felt and card back are",
                    (true, false) => "felt is",
                    (false, _) => "card back is",
                };
                format!("The {} {looks} yours, in Settings.", name(venue))
            }
            T::NextVenue => "Next venue".into(),
            T::EndingTitle => "Champion of the Circuit".into(),
            T::Ending => "The whistle blows for New Orleans, and Silk Landry tips his hat. “Keep the chair, friend. You’ve earned it.” Mawmaw is already telling the whole boat who taught you.".into(),
        }
    }
}

pub(super) fn goal(text: Text, venue: VenueId, game: GameId) -> String {
    let size = Chips(venue.goal(game).unsigned_abs());
    let amount = if game.descriptor().has_betting {
        format!("{} chips", chips(text, size))
    } else {
        dollars(text, size)
    };
    match venue.goal(game) {
        1 => "Finish ahead".into(),
        ..=0 => format!("Lose no more than {amount}"),
        _ => format!("Win {amount}"),
    }
}

fn night(text: Text, venue: VenueId, game: GameId) -> String {
    let (rules, holdem) = (venue.get().bourre, &venue.get().holdem);
    if game.descriptor().has_betting {
        let [small, big] =
            [holdem.stakes.small_blind, holdem.stakes.big_blind].map(|blind| chips(text, blind));
        format!("{} hands at {small}/{big}", holdem.hands)
    } else {
        format!("{} hands at {}", rules.hands.unwrap_or_default(), dollars(text, rules.ante))
    }
}

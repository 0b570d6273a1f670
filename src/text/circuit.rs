//! What is said of the Circuit and its venues.

use super::{GameText, Phrase};
use crate::engine::Chips;
use crate::records::circuit::{ACCURACY_FOR_A_STAR, STARS_TO_PASS, Star};
use crate::table::{GameId, VenueId};

impl From<VenueId> for Phrase {
    fn from(venue: VenueId) -> Phrase {
        match venue.index() {
            0 => msg!(circuit::back_porch),
            1 => msg!(circuit::fishing_camp),
            2 => msg!(circuit::dance_hall),
            3 => msg!(circuit::cane_river),
            4 => msg!(circuit::courtyard),
            _ => msg!(circuit::riverboat),
        }
    }
}

/// The town or the quarter that a venue is in.
pub fn place(venue: VenueId) -> Phrase {
    match venue.index() {
        0 => msg!(circuit::back_porch_place),
        1 => msg!(circuit::fishing_camp_place),
        2 => msg!(circuit::dance_hall_place),
        3 => msg!(circuit::cane_river_place),
        4 => msg!(circuit::courtyard_place),
        _ => msg!(circuit::riverboat_place),
    }
}

pub fn story(venue: VenueId) -> Phrase {
    match venue.index() {
        0 => msg!(circuit::back_porch_story),
        1 => msg!(circuit::fishing_camp_story),
        2 => msg!(circuit::dance_hall_story),
        3 => msg!(circuit::cane_river_story),
        4 => msg!(circuit::courtyard_story),
        _ => msg!(circuit::riverboat_story),
    }
}

pub fn introduction() -> Phrase {
    msg!(circuit::introduction, stars = STARS_TO_PASS)
}

/// What stands out in these games' rules at a venue.
pub fn notes(venue: VenueId, games: impl IntoIterator<Item = GameId>) -> Option<Phrase> {
    let notes = games.into_iter().filter_map(|game| with_game!(game, G => G::venue_note(venue)));
    notes.reduce(|first, second| Phrase::sentences([first, second]))
}

pub fn night(venue: VenueId, game: GameId) -> Phrase {
    with_game!(game, G => G::night(venue))
}

/// What earns a star.
pub fn star(star: Star, venue: VenueId, game: GameId) -> Phrase {
    match star {
        Star::Accuracy => msg!(circuit::be_accurate, score = ACCURACY_FOR_A_STAR),
        Star::Goal => goal(venue, game),
        Star::First => msg!(circuit::finish_first),
    }
}

pub fn star_explained(star: Star) -> Phrase {
    match star {
        Star::Accuracy => msg!(accuracy::explained),
        Star::Goal => msg!(circuit::goal_explained),
        Star::First => msg!(circuit::finish_first_explained),
    }
}

pub(super) fn goal(venue: VenueId, game: GameId) -> Phrase {
    let goal = venue.goal(game);
    let amount = with_game!(game, G => G::amount_in_full(Chips(goal.unsigned_abs())));
    match goal {
        ..=0 => msg!(circuit::lose_no_more, amount),
        1 => msg!(circuit::finish_ahead),
        _ => msg!(circuit::win, amount),
    }
}

/// How to open a venue that is still closed.
pub fn closed(venue: VenueId) -> Phrase {
    msg!(circuit::closed, stars = STARS_TO_PASS, previous = venue.previous())
}

/// What so many more `stars` at this venue would bring.
pub fn stars_wanted(venue: VenueId, stars: usize) -> Phrase {
    venue
        .next()
        .map_or(msg!(circuit::stars_to_finish, stars), |next| msg!(circuit::stars_to_open, stars, next))
}

pub fn looks_won(venue: VenueId, felt: bool, back: bool) -> Phrase {
    match (felt, back) {
        (true, true) => msg!(circuit::felt_and_back_won, venue),
        (true, false) => msg!(circuit::felt_won, venue),
        (false, _) => msg!(circuit::back_won, venue),
    }
}

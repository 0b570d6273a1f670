//! What is said when a table of a set length has ended.

use std::cmp::Ordering;

use chrono::NaiveDate;

use super::figures::{self, amount, net};
use super::{Phrase, Standings, accuracy, club, review};
use crate::records::daily::Streak;
use crate::records::{Mark, Scorecard, Slip};
use crate::table::{DAILY_HANDS, GameId, Origin};

pub fn title(origin: Origin) -> Phrase {
    match origin {
        Origin::Daily(_) => msg!(night::daily_over),
        Origin::Venue(venue) => msg!(night::venue_over, venue),
        Origin::OwnTable | Origin::Deal => msg!(night::game_over),
    }
}

/// The winnings and the place, after so many `hands`.
pub fn result(standings: Standings, hands: u32) -> Phrase {
    let (place, players) = (standings.place(), standings.winnings.len());
    msg!(night::result, net = net(standings.game, standings.net()), hands, place, players)
}

/// The coach has looked at `done` of the hands so far.
pub fn reviewing(done: usize, hands: u32) -> Phrase {
    msg!(night::reviewing, hand = (done + 1).min(hands as usize), hands)
}

/// The night's accuracy or, in a result that an earlier release stored, how it stood against par.
pub fn score(game: GameId, scorecard: &Scorecard) -> Phrase {
    if let Some(accuracy) = scorecard.accuracy {
        return accuracy::score(accuracy);
    }
    let Some(over_par) = scorecard.over_par() else { return Phrase::default() };
    let amount = amount(game, over_par.unsigned_abs());
    match over_par.cmp(&0) {
        Ordering::Equal => msg!(night::level_with_par),
        Ordering::Greater => msg!(night::better_than_par, amount),
        Ordering::Less => msg!(night::short_of_par, amount),
    }
}

/// The score, and whether hints were taken.
pub fn score_and_hints(game: GameId, scorecard: &Scorecard) -> Phrase {
    msg!(night::shared_score, score = score(game, scorecard), took_hints = scorecard.took_hints)
}

pub fn slip(game: GameId, Slip { hand, cost, .. }: Slip) -> Phrase {
    msg!(night::slip, hand = hand.saturating_add(1), cost = review::cost(game, cost))
}

/// Each hand as won, lost or folded, in words.
pub fn marks(scorecard: &Scorecard) -> Phrase {
    let word = |mark| match mark {
        Mark::Won => msg!(night::mark_won),
        Mark::Lost => msg!(night::mark_lost),
        Mark::Folded => msg!(night::mark_folded),
    };
    msg!(night::marks, marks = Phrase::joined(", ", scorecard.hands.iter().map(|hand| word(hand.mark))))
}

/// How many of the hands have this mark.
pub fn mark_count(scorecard: &Scorecard, mark: Mark) -> Phrase {
    let hands = scorecard.hands.iter().filter(|hand| hand.mark == mark).count();
    match mark {
        Mark::Won => msg!(night::hands_won, hands),
        Mark::Lost => msg!(night::hands_lost, hands),
        Mark::Folded => msg!(night::hands_folded, hands),
    }
}

/// A mark for each hand. The shapes differ as well as the colours.
fn squares(scorecard: &Scorecard) -> String {
    let square = |mark| match mark {
        Mark::Won => '🟩',
        Mark::Lost => '🔻',
        Mark::Folded => '⬜',
    };
    scorecard.hands.iter().map(|hand| square(hand.mark)).collect()
}

pub fn streak(streak: Streak) -> Phrase {
    match (streak.current, streak.longest) {
        (0, 0) => msg!(night::start_a_streak),
        (0, longest) => msg!(night::no_streak, longest),
        (days, longest) if days == longest => msg!(night::streak, days),
        (days, longest) => msg!(night::shorter_streak, days, longest),
    }
}

pub fn next_table(minutes: u64) -> Phrase {
    msg!(night::next_table, hours = minutes / 60, minutes = minutes % 60)
}

pub fn lines_to_share(
    standings: Standings,
    date: NaiveDate,
    scorecard: Option<&Scorecard>,
    link: &str,
) -> Phrase {
    let (game, result) = (standings.game, result(standings, DAILY_HANDS));
    let (iso_date, date) = (date.to_string(), figures::date(date));
    let score = scorecard.map(|scorecard| score_and_hints(game, scorecard));
    let heading = msg!(night::shared_heading, club = club::name(), game, iso_date, date, result);
    Phrase::joined("\n", [heading, scorecard.map(squares).into(), score.into(), link.into()])
}

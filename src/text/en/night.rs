use super::club::short_title;
use super::figures::net;
use super::grammar::{count, ordinal};
use super::venues;
use crate::records::{Mark, Scorecard};
use crate::table::{DAILY_HANDS, GameId, Origin};
use crate::text::night::{NightText, squares};
use crate::text::{English, Standings, Text, Wording};

impl Wording<English> for NightText<'_> {
    fn word(self, text: Text) -> String {
        use NightText as T;
        match self {
            T::Title(Origin::Daily(_)) => "That’s the daily table".into(),
            T::Title(Origin::Venue(venue)) => format!("A night at the {}", venues::name(venue)),
            T::Title(Origin::OwnTable | Origin::Deal) => "That’s the game".into(),
            T::Result(standings, hands) => result(text, standings, hands),
            T::Standings => "Standings".into(),
            T::Place(place) => ordinal(place),
            T::WorkingOutPar { done, of } => {
                format!("The coach is playing your cards: hand {} of {of}…", (done + 1).min(of as usize))
            }
            T::NoPar => "There is no par, because some of these hands were not stored.".into(),
            T::Par => "Par".into(),
            T::OverPar(game, scorecard) => against_par(text, game, scorecard.over_par()),
            T::ParExplained(game, scorecard) => format!(
                "Par is {}: what the coach makes of your cards, seeing only what you saw. You took {}.",
                net(text, game, scorecard.par()),
                hints(scorecard)
            ),
            T::Swing(game, scorecard, place) => {
                let Some(hand) = scorecard.hands.get(place) else { return String::new() };
                let [own, par] = [hand.net, hand.par].map(|amount| net(text, game, amount));
                let verb = if hand.over_par() > 0 { "gained" } else { "lost" };
                format!("You {verb} most on hand {}: {own}, to the coach’s {par}.", place + 1)
            }
            T::Replay => "Replay".into(),
            T::ReplayHand(place) => format!("Replay hand {}", place + 1),
            T::Chart => "Chips won, hand by hand".into(),
            T::Others => "Others".into(),
            T::Marks(scorecard) => {
                let word = |mark| match mark {
                    Mark::Won => "won",
                    Mark::Lost => "lost",
                    Mark::Folded => "folded",
                };
                let words: Vec<&str> = scorecard.hands.iter().map(|hand| word(hand.mark)).collect();
                format!("Hand by hand: {}", words.join(", "))
            }
            T::Streak(streak) => match (streak.current, streak.longest) {
                (0, 0) => "Play today to start a streak".into(),
                (0, longest) => format!("No streak now; your longest was {}", count(longest as usize, "day")),
                (days, longest) if days == longest => format!("{days}-day streak"),
                (days, longest) => format!("{days}-day streak; your longest was {longest}"),
            },
            T::NextTable(minutes) => match (minutes / 60, minutes % 60) {
                (0, minutes) => format!("Next table in {minutes} min"),
                (hours, minutes) => format!("Next table in {hours} h {minutes} min"),
            },
            T::ResultToShare => "Your result, to share".into(),
            T::Share => "Share".into(),
            T::LinesToShare { standings, date, scorecard, link } => {
                let game = standings.game;
                let play = scorecard.map(|scorecard| {
                    format!(
                        "{}\n{}, with {}\n",
                        squares(scorecard),
                        against_par(text, game, scorecard.over_par()),
                        hints(scorecard)
                    )
                });
                let result = result(text, standings, DAILY_HANDS);
                format!(
                    "{} daily {}, {date}: {result}.\n{}{link}",
                    text.club,
                    short_title(game),
                    play.unwrap_or_default()
                )
            }
            T::PlayAgain => "Play again".into(),
        }
    }
}

fn result(text: Text, standings: Standings, hands: u32) -> String {
    let (net, place) = (net(text, standings.game, standings.net()), ordinal(standings.place()));
    format!("{net} in {hands} hands, {place} of {}", standings.winnings.len())
}

/// Golfers would take "over par" for bad news, so it is "better" and "short".
fn against_par(text: Text, game: GameId, over_par: i64) -> String {
    let by = net(text, game, over_par.saturating_abs()).replace('+', "");
    match over_par {
        0 => "Level with par".into(),
        1.. => format!("{by} better than par"),
        _ => format!("{by} short of par"),
    }
}

fn hints(scorecard: &Scorecard) -> &'static str {
    if scorecard.took_hints { "hints" } else { "no hints" }
}

use super::club::short_title;
use super::figures::net;
use super::grammar::{count, ordinal};
use super::venues;
use crate::records::{Mark, Scorecard};
use crate::table::{DAILY_HANDS, GameId, Origin};
use crate::text::night::{NightText, squares};
use crate::text::{French, Standings, Text, Wording};

impl Wording<French> for NightText<'_> {
    fn word(self, text: Text) -> String {
        use NightText as T;
        match self {
            T::Title(Origin::Daily(_)) => "Fin de la table du jour".into(),
            T::Title(Origin::Venue(venue)) => format!("Une soirée {}", venues::words(venue).at),
            T::Title(Origin::OwnTable | Origin::Deal) => "Fin de la partie".into(),
            T::Result(standings, hands) => result(text, standings, hands),
            T::Standings => "Classement".into(),
            T::Place(place) => ordinal(place),
            T::WorkingOutPar { done, of } => {
                format!("Le coach joue vos cartes : main {} sur {of}…", (done + 1).min(of as usize))
            }
            T::NoPar => "Il n’y a pas de par, car certaines mains n’ont pas été conservées.".into(),
            T::Par => "Par".into(),
            T::OverPar(game, scorecard) => against_par(text, game, scorecard.over_par()),
            T::ParExplained(game, scorecard) => format!(
                "Le par est de {} : ce que le coach tire de vos cartes, en ne voyant que ce que vous voyiez. Vous avez joué {}.",
                net(text, game, scorecard.par()),
                hints(scorecard)
            ),
            T::Swing(game, scorecard, place) => {
                let Some(hand) = scorecard.hands.get(place) else { return String::new() };
                let [own, par] = [hand.net, hand.par].map(|amount| net(text, game, amount));
                let which = if hand.over_par() > 0 { "Meilleur" } else { "Pire" };
                format!("{which} écart à la main {} : {own}, contre {par} pour le coach.", place + 1)
            }
            T::Replay => "Revoir".into(),
            T::ReplayHand(place) => format!("Revoir la main {}", place + 1),
            T::Chart => "Gains, main par main".into(),
            T::Others => "Les autres".into(),
            T::Marks(scorecard) => {
                let word = |mark| match mark {
                    Mark::Won => "gagnée",
                    Mark::Lost => "perdue",
                    Mark::Folded => "passée",
                };
                let words: Vec<&str> = scorecard.hands.iter().map(|hand| word(hand.mark)).collect();
                format!("Main par main : {}", words.join(", "))
            }
            T::Streak(streak) => match (streak.current, streak.longest) {
                (0, 0) => "Jouez aujourd’hui pour lancer une série".into(),
                (0, longest) => {
                    format!("Pas de série ; votre record est de {}", count(longest as usize, "jour"))
                }
                (days, longest) if days == longest => format!("Série de {}", count(days as usize, "jour")),
                (days, longest) => format!("Série de {} ; record : {longest}", count(days as usize, "jour")),
            },
            T::NextTable(minutes) => match (minutes / 60, minutes % 60) {
                (0, minutes) => format!("Prochaine table dans {minutes} min"),
                (hours, minutes) => format!("Prochaine table dans {hours} h {minutes:02}"),
            },
            T::ResultToShare => "Votre résultat, à partager".into(),
            T::Share => "Partager".into(),
            T::LinesToShare { standings, date, scorecard, link } => {
                let game = standings.game;
                let play = scorecard.map(|scorecard| {
                    format!(
                        "{}\n{}, {}\n",
                        squares(scorecard),
                        against_par(text, game, scorecard.over_par()),
                        hints(scorecard)
                    )
                });
                let (result, date) = (result(text, standings, DAILY_HANDS), text.formatter.date(date, true));
                format!(
                    "{}, {} du {date} : {result}.\n{}{link}",
                    text.club,
                    short_title(game),
                    play.unwrap_or_default()
                )
            }
            T::PlayAgain => "Rejouer".into(),
        }
    }
}

fn result(text: Text, standings: Standings, hands: u32) -> String {
    let (net, place) = (net(text, standings.game, standings.net()), ordinal(standings.place()));
    format!("{net} en {hands} mains, {place} place sur {}", standings.winnings.len())
}

fn against_par(text: Text, game: GameId, over_par: i64) -> String {
    let by = net(text, game, over_par.saturating_abs()).replace('+', "");
    match over_par {
        0 => "À égalité avec le par".into(),
        1.. => format!("{by} de mieux que le par"),
        _ => format!("{by} de moins que le par"),
    }
}

fn hints(scorecard: &Scorecard) -> &'static str {
    if scorecard.took_hints { "avec conseils" } else { "sans conseil" }
}

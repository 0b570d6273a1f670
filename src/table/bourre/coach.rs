//! The coach's judgement of a Bourré decision. Costs are in dollars.

use super::habits::{self, Position};
use super::{BourreSettings, counts, drills};
use crate::engine::bourre::bot::{self, Advice, Prospect};
use crate::engine::bourre::{Bourre, Choice, Event, Move, Stance, View};
use crate::engine::{Card, CardSet, Chips, FastRng, Game, Seat, Stream, Style, Task};
use crate::table::coach::best_first;
use crate::table::{
    CLEAR_MISTAKE, Coach, Count, Frame, Habit, Judgement, Outline, Rate, Roster, Sample, Theme, Worth,
};

/// A pot is a big one at this many times the antes of a full table.
const BIG_POT: usize = 2;
/// Two moves are worth the same if they differ by no more than this part of the pot.
const SAME_WORTH: f32 = 0.002;

impl Coach for Bourre {
    type Advice = Advice;

    const VERSION: u16 = 1;
    const COUNTED_RATES: &'static [(Rate, Count)] = &[(habits::STAY_RATE, counts::STAYED)];
    const THEMES: &'static [Theme] = drills::THEMES;

    fn can_advise(view: &View) -> bool {
        matches!(view.choice, Some(Choice::StayOrFold { .. } | Choice::Exchange | Choice::Play { .. }))
    }

    fn advise(view: View, _: &Roster) -> Task<Option<Advice>> {
        Task::new(async move { bot::advise(&view, Style::Steady, &mut FastRng::FIXED.clone()).await })
    }

    fn advised_move(advice: &Advice) -> Move {
        advice.best().choice
    }

    fn revealed(&self, seat: Seat) -> View {
        View::revealed(self, seat)
    }

    fn settings_like(view: &View) -> BourreSettings {
        BourreSettings { rules: view.rules, players: view.seats.len() as u8 }
    }

    fn has_folded(&self, seat: Seat) -> bool {
        self.view(seat).at(seat).stance == Stance::Folded
    }

    fn move_made(view: &View, later: &[Frame<Bourre>]) -> Option<Move> {
        let next =
            later.first().filter(|next| next.view.choice != view.choice || next.view.hand != view.hand)?;
        match (view.choice?, &next.event) {
            (Choice::StayOrFold { unopposed: false, must_stay: false }, _) => {
                Some(if next.view.own_stance() == Stance::Staying { Move::Stay } else { Move::Fold })
            }
            // The draw may have had to wait for a shuffle.
            (Choice::Exchange, _) => {
                let drawn = later.iter().find(|frame| frame.view.at(view.seat).drew.is_some())?;
                Some(Move::Exchange(view.hand - drawn.view.hand))
            }
            (Choice::Play { legal }, &Some(Event::Played(_, card))) if legal.len() > 1 => {
                Some(Move::Play(card))
            }
            _ => None,
        }
    }

    fn judge(view: View, made: Move, _: &Roster) -> Task<Option<Judgement<Bourre>>> {
        Task::new(async move {
            let advice = bot::review(&view, made).await?;
            let best = advice.best();
            let worth = |it: &Prospect| Worth {
                choice: it.choice,
                chance: f32::from(it.choice == best.choice),
                cost: (best.chips - it.chips).max(0.0),
            };
            let stay = matches!(made, Move::Stay | Move::Fold).then(|| Sample {
                rate: habits::STAY_RATE,
                was_taken: made == Move::Stay,
                by_the_coach: f32::from(best.choice == Move::Stay),
            });
            let (cost, pot) = (worth(&advice.of(made)?).cost, view.pot.roughly());
            Some(Judgement {
                habit: (!advice.approves(made, &view)).then(|| habit(&view, best.choice, made)),
                cost,
                pot,
                is_clear_mistake: cost >= CLEAR_MISTAKE * pot,
                is_routine: false,
                is_best: cost <= SAME_WORTH * pot,
                moves: best_first(advice.prospects.iter().map(worth).collect()),
                samples: stay.into_iter().collect(),
                advice,
                made,
            })
        })
    }

    fn theme(view: &View) -> Option<Theme> {
        drills::theme(view)
    }

    fn drill_table(_: Theme, chance: &mut Stream) -> BourreSettings {
        drills::table(chance)
    }

    fn makes_a_drill(view: &View, judgement: &Judgement<Bourre>) -> bool {
        drills::makes_a_drill(view, judgement)
    }

    fn cards(view: &View) -> CardSet {
        view.hand
    }

    fn outline(view: &View) -> Outline {
        let pot = view.outcome().map_or(Chips::ZERO, |outcome| outcome.pot);
        let first = view.dealer.clockwise(view.seats.len()).find(|&seat| view.at(seat).stance != Stance::Out);
        let position = match view.seat {
            seat if seat == view.dealer => Position::Dealer,
            seat if Some(seat) == first => Position::First,
            _ => Position::Middle,
        };
        Outline {
            stakes: [view.rules.ante, Chips::ZERO],
            is_tournament: false,
            pot,
            is_big_pot: pot >= view.rules.ante * view.seats.len() * BIG_POT,
            position: position as u8,
            counts: counts::of_hand(view),
        }
    }
}

fn habit(view: &View, advised: Move, made: Move) -> Habit {
    let power = |card: Card| (Some(card.suit()) == view.trump(), card.rank());
    match (made, advised) {
        (Move::Exchange(thrown), Move::Exchange(best)) if (thrown - best).is_empty() => {
            habits::KEEPS_WEAK_CARDS
        }
        (Move::Exchange(_), _) => habits::THROWS_GOOD_CARDS,
        (Move::Play(_), _) if view.trick.plays.is_empty() => habits::POOR_LEADS,
        (Move::Play(played), Move::Play(best)) if power(played) > power(best) => habits::SPENDS_HIGH_CARDS,
        (Move::Play(_), _) => habits::HOLDS_BACK,
        (Move::Stay, _) => habits::STAYS_TOO_OFTEN,
        _ => habits::FOLDS_TOO_OFTEN,
    }
}

//! The coach's judgement of a Bourré decision. Costs are in dollars.

use crate::engine::bourre::bot::{self, Advice, Prospect};
use crate::engine::bourre::{Bourre, Choice, Event, Move, Stance, View};
use crate::engine::{Card, Task};
use crate::table::review::best_first;
use crate::table::{Frame, Habit, Judgement, Rate, Reviewed, Roster, Sample, Worth};

/// A pot is a big one at this many times the antes of a full table.
const BIG_POT: usize = 2;

impl Reviewed for Bourre {
    type Advice = Advice;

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
                rate: Rate::Stay,
                position: None,
                was_taken: made == Move::Stay,
                by_the_coach: f32::from(best.choice == Move::Stay),
            });
            Some(Judgement {
                habit: (!advice.approves(made, &view)).then(|| habit(&view, best.choice, made)),
                cost: worth(&advice.of(made)?).cost,
                moves: best_first(advice.prospects.iter().map(worth).collect()),
                samples: stay.into_iter().collect(),
                advice,
                made,
            })
        })
    }

    fn is_big_pot(view: &View) -> bool {
        view.outcome().is_some_and(|outcome| outcome.pot >= view.rules.ante * view.seats.len() * BIG_POT)
    }
}

fn habit(view: &View, advised: Move, made: Move) -> Habit {
    let power = |card: Card| (Some(card.suit()) == view.trump(), card.rank());
    match (made, advised) {
        (Move::Exchange(thrown), Move::Exchange(best)) if (thrown - best).is_empty() => Habit::KeepsWeakCards,
        (Move::Exchange(_), _) => Habit::ThrowsGoodCards,
        (Move::Play(_), _) if view.trick.plays.is_empty() => Habit::PoorLeads,
        (Move::Play(played), Move::Play(best)) if power(played) > power(best) => Habit::SpendsHighCards,
        (Move::Play(_), _) => Habit::HoldsBack,
        (Move::Stay, _) => Habit::StaysTooOften,
        _ => Habit::FoldsTooOften,
    }
}

//! A recorded hand at one of our tables: to watch, to review, or to take over from any decision.

use super::{Cause, PlayedHand};
use crate::engine::holdem::bot::guess_holes;
use crate::engine::holdem::{Action, Event, Holdem, MOST_RECORDED_SEATS, Move, Need};
use crate::engine::{Card, CardSet, Game, Input, Level, Seat, Secret, Turn};
use crate::records::Replay;
use crate::records::drills::Scenario;
use crate::table::{Opponents, Retry, Roster, Seating};

/// Far more than any real hand has. Each frame holds the betting so far, so there must be a limit.
const MOST_FRAMES: usize = 500;

impl PlayedHand {
    /// Checks that the hand can be shown on the felt.
    pub fn check_fit(&self) -> Result<(), Cause> {
        if self.names.len() > MOST_RECORDED_SEATS {
            Err(Cause::TooManyForTheFelt { players: self.names.len(), seats: MOST_RECORDED_SEATS })
        } else if self.actions.len() > MOST_FRAMES {
            Err(Cause::TooManyActions(MOST_FRAMES))
        } else {
            Ok(())
        }
    }

    pub fn seating(&self, viewer: Option<Seat>) -> Seating {
        Seating { roster: Roster::of_names(&self.names), viewer }
    }

    /// The hand as `viewer` saw it, or an onlooker. The stacks are the chips that could be bet.
    pub fn replay(&self, viewer: Option<Seat>) -> Result<Replay<Holdem>, Cause> {
        let (mut replay, seat) = (Replay::new(self.seating(viewer)), viewer.unwrap_or(Seat::ONLOOKER));
        self.lay_out(|game, event| replay.push(game, seat, Some(event)))?;
        Ok(replay)
    }

    /// Plays the hand on a table, and returns that as the hand leaves it. `show` is given each step.
    pub(super) fn lay_out(&self, mut show: impl FnMut(&Holdem, Event)) -> Result<Holdem, Cause> {
        self.check_fit()?;
        let (mut game, mut started) = Holdem::recorded(&self.setup);
        // Its number at its own table is in the replay's heading, and here it has none.
        if let Event::Started { hand, .. } = &mut started {
            *hand = 0;
        }
        self.payouts.iter().for_each(|payouts| game.pay_as_recorded(payouts.clone()));
        show(&game, started);
        let actions = self.actions_with_known_cards();
        for (place, action) in actions.iter().enumerate() {
            let event =
                game.act_as_recorded(action).map_err(|refusal| Cause::Refused(refusal, self.units))?;
            // The frame must ask whoever did act next, or the coach would miss their decision.
            game.give_turn(actions.get(place + 1).and_then(Action::bettor));
            event.into_iter().for_each(|event| show(&game, event));
            game.step_if(&[Need::Gather]).into_iter().for_each(|event| show(&game, event));
        }
        // A hand that the record left undecided stays so, whatever cards have become known.
        let mut shown = game.clone();
        while let Some(event) = game.step_if(&[Need::Award, Need::Nothing])
            && game.hand().is_some_and(|hand| hand.awards().len() <= self.hand.awards().len())
        {
            show(&game, event);
            shown = game.clone();
        }
        Ok(shown)
    }

    /// Gives a replay's players their whole stacks, with the chips beyond a cap and, at the end, any bounties.
    pub fn show_whole_stacks(&self, replay: &mut Replay<Holdem>) {
        let views = replay.frames.iter_mut().map(|frame| &mut frame.view).chain(&mut replay.revealed);
        for view in views {
            let is_over = !view.in_hand;
            for at in &mut view.seats {
                let so_far = at.purse.chips + self.reserves[at.seat.index()];
                at.purse.chips = if is_over { self.final_stack(at.seat) } else { so_far };
            }
        }
    }

    /// The [`retry`](PlayedHand::retry), in the hand's own money and with its own players.
    pub async fn scenario(&self, seat: Seat, place: usize, chance: Secret) -> Option<Scenario<Holdem>> {
        let retry = self.retry(seat, place, chance).await?;
        Some(Scenario { retry, units: self.units, players: Some(self.seating(Some(seat))) })
    }

    /// The hand as it stood at the replay's frame `place`, for `seat` to play on from. Cards that the record
    /// does not give are drawn by `chance`: a rival's from the hands that the coach would put them on.
    pub async fn retry(&self, seat: Seat, place: usize, chance: Secret) -> Option<Retry<Holdem>> {
        let view = self.replay(Some(seat)).ok()?.frames.into_iter().nth(place)?.view;
        let holes = self.hand.players().iter().flat_map(|player| player.hole.iter().flatten().copied());
        let (known, mut chance) = (holes.chain(self.hand.board()).collect::<CardSet>(), chance.shuffles());
        let mut holes: Vec<Vec<Card>> = self
            .hand
            .players()
            .iter()
            .map(|player| player.hole.iter().flatten().copied().collect())
            .collect();
        for (rival, guess) in guess_holes(&view, known, &mut chance.fast_rng()).await {
            if holes[rival.index()].is_empty() {
                holes[rival.index()] = guess.into();
            }
        }

        let placed = known | holes.iter().flatten().copied().collect();
        let mut spare = chance.shuffle(CardSet::PACK - placed);
        let order: Vec<Seat> = self.setup.button.clockwise(holes.len()).collect();
        let dealt = (0..2).flat_map(|round| order.iter().map(move |seat| (seat.index(), round)));
        let board = |place: usize| self.hand.board().nth(place);
        // A card is burnt before each street.
        let rest = [None, board(0), board(1), board(2), None, board(3), None, board(4)];
        let wanted = dealt.map(|(seat, round)| holes[seat].get(round).copied()).chain(rest);
        let mut pack: Vec<Card> = wanted.map(|card| card.or_else(|| spare.pop())).collect::<Option<_>>()?;
        pack.append(&mut spare);

        let (start, opponents) = (Holdem::recorded(&self.setup).0, Opponents::at_level(Level::Expert));
        let (mut game, mut inputs) = (start.clone(), Vec::new());
        let mut moves = self.actions.iter().filter_map(as_move).take(view.decisions.len());
        loop {
            let input = match game.turn() {
                Turn::Shuffle(_) => Input::Shuffled(pack.clone()),
                Turn::Step => Input::Step,
                _ => match moves.next() {
                    Some(input) => input,
                    None => return Some(Retry { start, opponents, inputs, seat, net_before: 0 }),
                },
            };
            game.apply(&input).ok()?;
            inputs.push(input);
        }
    }
}

fn as_move(action: &Action) -> Option<Input<Move>> {
    match *action {
        Action::Fold(seat) => Some(Input::Move(seat, Move::Fold)),
        Action::CheckOrCall(seat) => Some(Input::Move(seat, Move::CheckOrCall)),
        Action::RaiseTo(seat, amount) => Some(Input::Move(seat, Move::RaiseTo(amount))),
        _ => None,
    }
}

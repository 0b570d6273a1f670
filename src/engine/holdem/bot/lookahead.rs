//! What each line of play is worth, over deals drawn from the opponents' ranges.
//!
//! In each deal every opponent folds, calls or raises as their hand and their habit suggest, and the
//! board runs out. Later streets' betting is not played: it is allowed for in `Lookahead::realised`.

use super::range::{Guess, Range, Response, greater, lesser};
use super::strength::{drawing_outs, grades, set_of};
use super::tendencies::Tendencies;
use crate::engine::holdem::notes::Habit;
use crate::engine::holdem::{Evaluator, MOST_RECORDED_SEATS, SeatView, Spot, Status, View};
use crate::engine::{Card, CardSet, Chips, FastRng, yield_now};

const DEALS_A_SLICE: usize = 100;
const MOST_RIVALS: usize = MOST_RECORDED_SEATS - 1;

/// What `at` would face if the seat now in `spot` made the bet `to`.
fn spot_of(view: &View, spot: &Spot, at: &SeatView, to: Chips) -> Spot {
    let (own, reach) = (view.at(view.seat), at.bet + at.purse.chips);
    let to_match = to.max(spot.to_match);
    let beyond: Chips = view
        .seats
        .iter()
        .map(|other| if other.seat == own.seat { to } else { other.bet }.saturating_sub(reach))
        .sum();
    Spot {
        raises: spot.raises + u32::from(to > spot.to_match),
        to_match,
        call: to_match.min(reach).saturating_sub(at.bet),
        pot: (view.pot + to).saturating_sub(own.bet + beyond),
        unheard: spot.unheard.saturating_sub(1),
        invested: view.decisions.iter().any(|decision| decision.seat == at.seat),
        can_raise: reach > to_match && to < own.bet + own.purse.chips,
        ..*spot
    }
}

#[derive(Default)]
struct Rival {
    pool: Vec<Guess>,
    /// What the rival has put in during the whole hand.
    staked: f32,
    /// The most that the rival can put in during the whole hand.
    reach: f32,
    /// This is 1 if the rival's hand beats this seat's in the deal being tried, and otherwise 0.
    wins: f32,
    /// This is 1 if the two hands tie, and otherwise 0.
    ties: f32,
    standing: f32,
    luck: [f32; 2],
}

/// The sums over the deals in which the betting went one way.
#[derive(Clone, Copy, Default)]
struct Branch {
    deals: f32,
    /// The chips won in those deals. `pot` is what could be won, and `cost` what it took from here.
    won: f32,
    pot: f32,
    cost: f32,
    players: f32,
}

impl Branch {
    fn equity(&self) -> f32 {
        self.won / self.pot.max(f32::MIN_POSITIVE)
    }
}

/// One line of play, which is checking or calling, or one size of raise.
pub struct Line {
    /// This seat's bet on the street once it has taken this line.
    pub to: Chips,
    /// What this seat then has in over the whole hand.
    level: f32,
    /// What a raise over this line would come to, over the whole hand.
    reraise: f32,
    /// How each rival responds to this line.
    responses: Vec<Response>,
    /// Whether a better hand played on in any deal.
    pub can_lose: bool,
    unopposed: Branch,
    called: Branch,
    raised: Branch,
}

impl Line {
    /// Adds one deal. It is the hot loop, and uses arithmetic where a branch would be guessed wrong.
    fn score(&mut self, rivals: &[Rival], dead: &[f32], staked: f32) {
        let (mut playing, mut raised) = ([0.0; MOST_RIVALS], false);
        for ((rival, response), playing) in rivals.iter().zip(&self.responses).zip(&mut playing) {
            let raises = rival.luck[0] < response.raises(rival.standing);
            *playing = f32::from(raises | (rival.luck[1] < response.calls(rival.standing)));
            raised |= raises;
        }
        let level = [self.level, self.reraise][usize::from(raised)];
        // A better hand takes the pot only up to its own stake.
        let (mut lost_up_to, mut sharing, mut players, mut matched) = (0.0, 1.0, 1.0, 0.0);
        let mut stakes = [0.0; MOST_RIVALS];
        for ((rival, &playing), stake) in rivals.iter().zip(&playing).zip(&mut stakes) {
            *stake = lesser(greater(playing * rival.reach, rival.staked), level);
            matched = greater(matched, *stake);
            lost_up_to = greater(lost_up_to, playing * rival.wins * *stake);
            sharing += playing * rival.ties;
            players += playing;
        }
        self.can_lose |= lost_up_to > 0.0;
        // What nobody matches comes back.
        let level = greater(matched, lesser(staked, level));
        let (mut pot, mut won) = (level, level - lost_up_to);
        for stakes in [&stakes[..rivals.len()], dead] {
            for &stake in stakes {
                pot += lesser(stake, level);
                won += greater(lesser(stake, level) - lost_up_to, 0.0);
            }
        }
        let way = usize::from(players > 1.0) + usize::from(raised);
        let branch = &mut *[&mut self.unopposed, &mut self.called, &mut self.raised][way];
        branch.deals += 1.0;
        branch.won += won / sharing;
        branch.pot += pot;
        branch.cost += level - staked;
        branch.players += players;
    }

    fn deals(&self) -> f32 {
        (self.unopposed.deals + self.called.deals + self.raised.deals).max(1.0)
    }

    /// How often everyone folds.
    pub fn folds(&self) -> f32 {
        self.unopposed.deals / self.deals()
    }

    /// The part of the pot won at a showdown, against those who play on.
    pub fn equity(&self) -> f32 {
        let weight = |branch: &Branch| branch.deals * branch.equity();
        match self.called.deals + self.raised.deals {
            0.0 => 1.0,
            deals => (weight(&self.called) + weight(&self.raised)) / deals,
        }
    }

    /// Whether this line's equity is over an even share of the pot.
    pub fn is_ahead(&self) -> bool {
        self.equity() * (self.called.players + self.raised.players) >= self.called.deals + self.raised.deals
    }
}

pub struct Lookahead {
    /// The lines that were weighed. The first is checking or calling.
    pub lines: Vec<Line>,
    rivals: Vec<Rival>,
    hole: [Card; 2],
    board: Vec<Card>,
    staked: f32,
    /// The most that this seat can have at stake against anyone.
    reach: f32,
    /// What each player who has folded left in the pot.
    dead: Vec<f32>,
    /// What position and the kind of hand add to the part of its equity that this seat realises.
    playability: f32,
}

impl Lookahead {
    /// Weighs one line for each of `amounts`, which is this seat's bet on the street after that line.
    pub async fn run(
        view: &View,
        amounts: &[Chips],
        ranges: &[Range],
        tendencies: &Tendencies,
        rng: &mut FastRng,
    ) -> Option<Lookahead> {
        let (own, spot) = (view.at(view.seat), view.spot?);
        let hole = own.holding.cards()?;
        let board: CardSet = view.board.iter().copied().collect();
        let grades = grades(board);
        yield_now().await;

        let others = || view.seats.iter().filter(|at| at.seat != view.seat);
        let live: Vec<&SeatView> = others().filter(|at| at.is_in()).collect();
        let mut rivals = Vec::new();
        for at in &live {
            let pool = ranges[at.seat.index()].without(set_of(hole) | board).pool(&grades, spot.board > 0);
            rivals.push(Rival {
                pool,
                staked: at.staked.roughly(),
                reach: (at.staked + at.purse.chips).roughly(),
                ..Rival::default()
            });
        }

        let reach = rivals
            .iter()
            .fold(0.0, |most, rival| rival.reach.max(most))
            .min((own.staked + own.purse.chips).roughly());
        let line = |&to: &Chips| {
            let response = |at: &&SeatView| {
                let faced = spot_of(view, &spot, at, to);
                let decides = at.status == Status::Active && (at.last_bet.is_none() || !faced.call.is_zero());
                let habit = tendencies.notes_on(at.seat).habit(&faced);
                Response::new(if decides { habit } else { Habit { fold: 0.0, raise: 0.0 } }, &faced)
            };
            let level = (own.staked + to - own.bet).roughly();
            let reraise =
                level + 0.7 * (view.pot + (to - own.bet) + to.saturating_sub(spot.to_match)).roughly();
            let [unopposed, called, raised] = [Branch::default(); 3];
            let responses = live.iter().map(response).collect();
            Line {
                to,
                level,
                reraise: reraise.min(reach).max(level),
                responses,
                can_lose: false,
                unopposed,
                called,
                raised,
            }
        };
        let acts_last = own.position == 0 || live.iter().all(|at| (1..own.position).contains(&at.position));
        let promise = match spot.board {
            0 if hole[0].suit() == hole[1].suit() || hole[0].rank() == hole[1].rank() => 0.08,
            0 => -0.12,
            _ => 0.018 * drawing_outs(set_of(hole), board) as f32,
        };
        let mut lookahead = Lookahead {
            lines: amounts.iter().map(line).collect(),
            rivals,
            hole,
            board: view.board.clone(),
            staked: own.staked.roughly(),
            reach,
            dead: others().filter(|at| !at.is_in()).map(|at| at.staked.roughly()).collect(),
            playability: promise + if acts_last { -0.02 } else { -0.12 },
        };
        let evaluator = Evaluator::ready().await;
        for _ in 0..tendencies.slices() {
            yield_now().await;
            for _ in 0..DEALS_A_SLICE {
                lookahead.try_a_deal(evaluator, rng);
            }
        }
        Some(lookahead)
    }

    fn try_a_deal(&mut self, evaluator: &Evaluator, rng: &mut FastRng) -> Option<()> {
        let mut cards = [self.hole[0]; 7];
        cards[2..2 + self.board.len()].copy_from_slice(&self.board);
        let mut used = cards.into_iter().collect::<CardSet>() | self.hole[1].into();
        let mut guesses = [Guess { hole: self.hole, standing: 0.0 }; MOST_RIVALS];
        for (guess, rival) in guesses.iter_mut().zip(&self.rivals) {
            // Narrow ranges may all want the same few cards.
            let mut tries = (0..30).filter_map(|_| rival.pool.get(rng.below(rival.pool.len())));
            *guess = *tries.find(|guess| (set_of(guess.hole) & used).is_empty())?;
            used = used | set_of(guess.hole);
        }
        for card in &mut cards[2 + self.board.len()..] {
            *card = rng.card_outside(used);
            used.insert(*card);
        }
        let mut value = |[one, other]: [Card; 2]| {
            (cards[0], cards[1]) = (one, other);
            evaluator.seven(&cards)
        };
        let own = value(self.hole);
        // Each rival keeps its luck across the lines, so that they differ only by the bet.
        for (rival, guess) in self.rivals.iter_mut().zip(&guesses) {
            let value = value(guess.hole);
            (rival.wins, rival.ties) = (f32::from(value > own), f32::from(value == own));
            (rival.standing, rival.luck) = (guess.standing, [rng.fraction(), rng.fraction()]);
        }
        for line in &mut self.lines {
            line.score(&self.rivals, &self.dead, self.staked);
        }
        Some(())
    }

    /// The chips that a line gains over folding now. If it is raised, this seat calls or folds, whichever
    /// pays.
    pub fn worth(&self, line: &Line) -> f32 {
        let giving_up = line.raised.deals * (self.staked - line.level);
        let raised = self.realised(&line.raised, line.reraise).max(giving_up);
        (line.unopposed.won - line.unopposed.cost + self.realised(&line.called, line.level) + raised)
            / line.deals()
    }

    /// Allows for the betting to come, in which a strong hand gets more than its equity and a weak one less.
    fn realised(&self, branch: &Branch, level: f32) -> f32 {
        if branch.deals == 0.0 {
            return 0.0;
        }
        let streets = [1.0, 1.0, 1.0, 0.85, 0.6, 0.0][self.board.len()];
        let to_come = streets * ((self.reach - level) * branch.deals / branch.pot.max(1.0)).clamp(0.0, 1.0);
        let edge = (branch.equity() * branch.players / branch.deals - 1.0).clamp(-0.8, 1.0);
        branch.won * (1.0 + to_come * (0.35 * edge + self.playability)) - branch.cost
    }
}

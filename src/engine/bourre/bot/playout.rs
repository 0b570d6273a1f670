//! One imagined hand, played to its end by the Regular's rules of thumb.

use super::regular;
use crate::engine::bourre::legal_plays::PlayContext;
use crate::engine::bourre::trick::{Contest, cards_in};
use crate::engine::bourre::{HAND_SIZE, MOST_SEATS, Move, Stance, View};
use crate::engine::{Card, CardSet, Chips, Seat, Suit};

/// How an imagined hand ended for the seat that imagined it.
#[derive(Default)]
pub struct Ending {
    /// Chips won or lost from here on, with an even share of whatever is left for the next pot.
    pub chips: f32,
    /// The part of the pot that the seat took.
    pub share: f32,
    pub tricks: usize,
    pub bourred: bool,
    pub rivals_bourred: usize,
    pub took_this_trick: bool,
}

/// The strength that each seat yet to speak needs to stay, by how many have stayed before it. It is the same in
/// every imagined hand, and too slow to work out in each.
pub struct Bars([[f32; MOST_SEATS]; MOST_SEATS]);

impl Bars {
    pub fn of(view: &View) -> Bars {
        let mut bars = [[0.0; MOST_SEATS]; MOST_SEATS];
        for seat in view.dealt_in().filter(|&seat| view.at(seat).stance == Stance::Undecided) {
            let (most_stayed, undecided) = view.opposition(seat, |_| true);
            for (stayed, bar) in bars[seat.index()].iter_mut().enumerate().take(most_stayed + 1) {
                *bar = regular::needed(view, seat, stayed, undecided);
            }
        }
        Bars(bars)
    }
}

struct Playout<'a> {
    view: &'a View,
    trump: Suit,
    hands: [CardSet; MOST_SEATS],
    /// The seats that stay, from the dealer's left.
    players: Vec<Seat>,
    tricks: [usize; MOST_SEATS],
}

/// Makes `choice` in a deal with these `hands`, where draws come from `supply`.
pub fn play_out(
    view: &View,
    bars: &Bars,
    trump: Suit,
    hands: [CardSet; MOST_SEATS],
    supply: &[Card],
    choice: Move,
) -> Ending {
    let mut playout =
        Playout { view, trump, hands, players: Vec::with_capacity(MOST_SEATS), tricks: [0; MOST_SEATS] };
    playout.decide(choice, bars);
    if playout.players.len() < 2 {
        return playout.pay(false);
    }
    if !matches!(choice, Move::Play(_)) {
        playout.exchange(choice, supply);
    }
    let took_this_trick = playout.play(choice);
    Ending { took_this_trick, ..playout.pay(true) }
}

impl Playout<'_> {
    fn decide(&mut self, choice: Move, bars: &Bars) {
        let (view, seats) = (self.view, self.view.seats.len());
        for seat in view.dealer.clockwise(seats) {
            let at = &view.seats[seat.index()];
            let stays = match at.stance {
                Stance::Undecided if seat == view.seat => choice == Move::Stay,
                Stance::Undecided => {
                    let (stayed, undecided) = view.opposition(seat, |other| self.players.contains(&other));
                    let strength = regular::strength(self.hands[seat.index()], self.trump);
                    view.must_stay(seat) || stayed + undecided == 0 || strength > bars.0[seat.index()][stayed]
                }
                stance => stance == Stance::Staying,
            };
            if stays {
                self.players.push(seat);
                self.tricks[seat.index()] = at.tricks;
            }
        }
    }

    fn exchange(&mut self, choice: Move, supply: &[Card]) {
        let view = self.view;
        // The first cards are this seat's, so that the others draw the same whatever it does.
        let (own, rest) = supply.split_at(HAND_SIZE.min(supply.len()));
        let (mut rest, mut thrown) = (rest.iter().copied(), CardSet::EMPTY);
        for &seat in self.players.iter().filter(|&&seat| view.at(seat).drew.is_none()) {
            let hand = &mut self.hands[seat.index()];
            let discards = match choice {
                Move::Exchange(discards) if seat == view.seat => discards,
                _ => regular::discards(*hand, self.trump, view.rules.max_exchange()),
            };
            let mut own = own.iter().copied();
            for discard in discards.iter() {
                let drawn = if seat == view.seat { own.next() } else { rest.next() };
                let drawn = drawn.or_else(|| thrown.lowest()).unwrap_or(discard);
                *hand = (*hand - discard.into()) | drawn.into();
                thrown.remove(drawn);
            }
            thrown = thrown | (discards - *hand);
        }
    }

    /// Plays the remaining tricks, and says whether the first of them went to this seat.
    fn play(&mut self, choice: Move) -> bool {
        let (view, trump, players) = (self.view, self.trump, self.players.len());
        let place_of = |seat: Seat| self.players.iter().position(|&player| player == seat).unwrap_or(0);
        let mut chosen = if let Move::Play(card) = choice { Some(card) } else { None };
        let mut turn = if chosen.is_some() { place_of(view.seat) } else { 0 };
        let (mut contest, mut down, mut on_table) =
            (view.trick.contest(trump), view.trick.plays.len(), view.trick.cards());
        let (rule, mut gone, mut first_winner) = (view.rules.play, cards_in(&view.gathered), None);
        loop {
            let seat = self.players[turn];
            let (hand, tricks_won) = (self.hands[seat.index()], self.tricks[seat.index()]);
            let context = PlayContext {
                rule,
                trump,
                hand,
                contest,
                gone,
                tricks_won,
                last_to_play: down + 1 == players,
            };
            let Some(card) = chosen.take().or_else(|| regular::play(&context, context.legal())) else {
                return first_winner == Some(view.seat);
            };
            self.hands[seat.index()].remove(card);
            on_table.insert(card);
            let standing = Contest::after(contest, seat, card, trump);
            if context.last_to_play {
                self.tricks[standing.winner.index()] += 1;
                first_winner = first_winner.or(Some(standing.winner));
                (contest, down, turn, gone) = (None, 0, place_of(standing.winner), gone | on_table);
            } else {
                (contest, down, turn) =
                    (Some(standing), down + 1, if turn + 1 == players { 0 } else { turn + 1 });
            }
        }
    }

    fn pay(&self, contested: bool) -> Ending {
        let (view, rules) = (self.view, self.view.rules);
        let tricks = |seat: &Seat| self.tricks[seat.index()];
        let most = self.players.iter().map(tricks).max().unwrap_or(0);
        let leaders = self.players.iter().filter(|seat| tricks(seat) == most).count();
        let carries = leaders == 0 || (leaders > 1 && rules.ties_carry);
        // Those who have stayed already have paid for it.
        let still_to_pay = |seat: &Seat| match view.at(*seat) {
            at if at.stance == Stance::Undecided => rules.price_of_staying().min(at.purse.chips),
            _ => Chips::ZERO,
        };
        let pot = view.pot + self.players.iter().map(still_to_pay).sum();
        let dealt_in = view.seats.iter().filter(|at| at.stance != Stance::Out).count();
        let (penalty, has_next_ante) = (rules.penalty_for(dealt_in, pot), !rules.ends_by(view.hand_number));
        let mut ending = Ending::default();
        let mut next_pot = if carries { pot.roughly() } else { 0.0 };
        for seat in &self.players {
            let (leads, bourred) = (tricks(seat) == most, contested && tricks(seat) == 0);
            let stack = view.at(*seat).purse.chips - still_to_pay(seat);
            let penalty = if bourred { penalty.min(stack).roughly() } else { 0.0 };
            let excused = has_next_ante && ((bourred && rules.matches_pot()) || (leads && carries));
            let paid = penalty - if excused { rules.ante.roughly() } else { 0.0 };
            next_pot += paid;
            ending.rivals_bourred += usize::from(bourred && *seat != view.seat);
            if *seat == view.seat {
                let share = if leads && !carries { 1.0 / leaders as f32 } else { 0.0 };
                ending = Ending {
                    chips: share * pot.roughly() - paid - still_to_pay(seat).roughly(),
                    share,
                    tricks: tricks(seat),
                    bourred,
                    ..ending
                };
            }
        }
        Ending { chips: ending.chips + next_pot / dealt_in as f32, ..ending }
    }
}

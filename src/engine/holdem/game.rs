//! The table from hand to hand: the pack, the button, rebuys and finishing places.

use super::deal::Deal;
use super::positions::{Positions, Rotation};
use super::{
    BOARD_SIZE, Config, Decision, Entrants, Event, Format, Hand, Move, Need, Post, Refusal, Setup, Stakes,
    Status, View,
};
use crate::engine::{Absences, CardSet, Chips, Game, HouseOptions, Input, InvalidTable, Purse, Seat, Turn};

/// All that lasts from one hand to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchState {
    pub config: Config,
    pub purses: Vec<Purse>,
    pub button: Seat,
    /// The seat that last posted the big blind. It is `None` until this game's first hand.
    pub big_blind: Option<Seat>,
    /// The hands dealt at this table, in all its games.
    pub hands_dealt: u32,
    /// The hands dealt in this cash game or Sit & Go.
    pub hands_this_game: u32,
    /// Each seat's finishing place in a Sit & Go, or 0 while its player is still in.
    pub places: Vec<u8>,
    pub absences: Absences,
    pub entrants: Entrants,
    pub options: HouseOptions,
}

impl MatchState {
    /// The stakes of the hand being played, or of the last one.
    pub fn stakes(&self) -> Stakes {
        self.options.stakes.unwrap_or_else(|| self.config.stakes_for(self.hands_this_game))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holdem {
    /// The table's standing. During a hand, its stacks are kept equal to the hand's.
    pub(super) match_state: MatchState,
    pub(super) deal: Option<Deal>,
}

impl Holdem {
    pub fn new(config: Config, button: Seat) -> Result<Holdem, InvalidTable> {
        Holdem::resume(Holdem::opening(config, button, 0))
    }

    pub(super) fn opening(config: Config, button: Seat, hands_dealt: u32) -> MatchState {
        let seats = config.seats.into();
        let purses = vec![Purse::new(config.starting_stack); seats];
        MatchState {
            config,
            purses,
            button,
            big_blind: None,
            hands_dealt,
            hands_this_game: 0,
            places: vec![0; seats],
            absences: Absences::default(),
            entrants: Entrants::default(),
            options: HouseOptions::default(),
        }
    }

    /// A table between hands, or the reason why there can be no such table.
    pub fn resume(match_state: MatchState) -> Result<Holdem, InvalidTable> {
        match_state.config.check()?;
        let seats = usize::from(match_state.config.seats);
        if [match_state.purses.len(), match_state.places.len()] != [seats; 2] {
            return Err(InvalidTable::SeatsDoNotMatch);
        }
        if match_state.button.index() >= seats {
            return Err(InvalidTable::NoSuchDealer);
        }
        if match_state.options.stakes.is_some_and(|stakes| !stakes.are_sound(Chips::LIMIT)) {
            return Err(InvalidTable::Blinds);
        }
        match_state.absences.check_balance(&match_state.purses, Chips::ZERO)?;
        Ok(Holdem { match_state, deal: None })
    }

    pub fn match_state(&self) -> &MatchState {
        &self.match_state
    }

    /// The hand being played, or the last one.
    pub fn hand(&self) -> Option<&Hand> {
        self.deal.as_ref().map(|deal| &deal.hand)
    }

    /// The betting so far in the hand being played, or in the last one.
    pub fn decisions(&self) -> &[Decision] {
        self.deal.as_ref().map_or(&[], |deal| &deal.decisions)
    }

    /// Whether someone has yet to make a betting decision in this hand. No hand is shown until nobody has.
    pub fn has_betting_left(&self) -> bool {
        let Some(hand) = self.hand().filter(|_| self.need().is_some()) else { return false };
        let with_chips = hand.players().iter().filter(|player| player.status == Status::Active).count();
        matches!(hand.need(), Need::Bet(_)) || (with_chips > 1 && hand.board_size() < BOARD_SIZE)
    }

    /// What the hand in progress needs, if there is one.
    pub fn need(&self) -> Option<Need> {
        self.deal.as_ref().filter(|deal| !deal.finished).map(Deal::need)
    }

    /// The chips that a seat brings to the next hand.
    pub(super) fn stack_in_play(&self, seat: Seat) -> Chips {
        if self.match_state.absences.sits_out(seat) { Chips::ZERO } else { self.purse_at(seat).chips }
    }

    pub(super) fn purse_at(&self, seat: Seat) -> Purse {
        self.match_state.purses.get(seat.index()).copied().unwrap_or_default()
    }

    /// The seats that will be dealt in, clockwise from the left of `seat`.
    fn seated_after(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        seat.clockwise(self.seats()).filter(|&seat| !self.stack_in_play(seat).is_zero())
    }

    fn must_rebuy(&self) -> Option<Seat> {
        // Saves record rebuys in this order, from the last seat back.
        let busted = Seat::all(self.seats())
            .rfind(|&seat| self.purse_at(seat).chips.is_zero() && !self.match_state.absences.sits_out(seat));
        busted.filter(|_| self.match_state.config.format == Format::Cash)
    }

    /// Whether the Sit & Go is over for this seat.
    pub fn is_done(&self, seat: Seat) -> bool {
        self.match_state.config.format == Format::SitAndGo
            && (self.seated_after(seat).count() < 2 || self.purse_at(seat).chips.is_zero())
    }

    pub(super) fn rotation(&self) -> Rotation<'_> {
        let MatchState { button, big_blind, ref entrants, .. } = self.match_state;
        Rotation {
            seats: self.seats(),
            button,
            big_blind,
            ready: self.seated_after(button).collect(),
            entrants,
        }
    }

    fn start_hand(&mut self) -> Result<Event, Refusal> {
        let rotation = self.rotation();
        let positions = rotation.next().ok_or(Refusal::NotNow)?;
        let mut entrants = rotation.entrants_after(&positions);
        // Nobody sits out of a Sit & Go, so nobody there misses a blind. Whoever is out may yet rebuy, though.
        if self.match_state.config.format == Format::SitAndGo {
            entrants
                .seats
                .retain(|seat| self.match_state.options.is_entry_open || rotation.ready.contains(seat));
            entrants.owing.clear();
        }
        self.match_state.entrants = entrants;
        let Positions { button, small_blind, big_blind, dealt_in, posting } = positions;
        let stack = |seat| if dealt_in.contains(&seat) { self.stack_in_play(seat) } else { Chips::ZERO };
        let stacks: Vec<Chips> = Seat::all(self.seats()).map(stack).collect();
        let match_state = &mut self.match_state;
        match_state.hands_dealt = match_state.hands_dealt.wrapping_add(1);
        match_state.hands_this_game = match_state.hands_this_game.saturating_add(1);
        (match_state.button, match_state.big_blind) = (button, Some(big_blind));

        let stakes = match_state.stakes();
        let mut blinds = vec![Chips::ZERO; stacks.len()];
        (blinds[small_blind.index()], blinds[big_blind.index()]) = (stakes.small_blind, stakes.big_blind);
        let straddle = stakes.big_blind * 2;
        let straddler =
            big_blind.clockwise(stacks.len()).find(|seat| dealt_in.contains(seat)).filter(|seat| {
                match_state.options.straddling.contains(seat)
                    && dealt_in.len() >= 3
                    && stacks[seat.index()] >= straddle + stakes.ante
            });
        straddler.into_iter().for_each(|seat| blinds[seat.index()] = straddle);
        let (antes, mut posts) = (vec![stakes.ante; stacks.len()], vec![Chips::ZERO; stacks.len()]);
        posting.iter().for_each(|seat| posts[seat.index()] = stakes.big_blind);
        let setup = Setup {
            stacks,
            antes,
            blinds,
            posts,
            min_bet: stakes.big_blind,
            button,
            trim_antes: true,
            as_recorded: false,
        };
        let started = self.post_blinds(&setup, small_blind, stakes);
        if let Some(deal) = self.deal.as_mut().filter(|_| straddler.is_some()) {
            deal.hand.set_full_raise(straddle);
        }
        Ok(started)
    }

    pub(super) fn post_blinds(&mut self, setup: &Setup, small_blind: Seat, stakes: Stakes) -> Event {
        let hand = Hand::new(setup);
        let from_small_blind = [small_blind].into_iter().chain(small_blind.clockwise(hand.players.len()));
        let posts = from_small_blind
            .take(hand.players.len())
            .map(|seat| Post {
                seat,
                ante: hand.players[seat.index()].ante,
                blind: hand.players[seat.index()].bet,
            })
            .filter(|post| !(post.ante + post.blind).is_zero())
            .collect();
        self.deal = Some(Deal {
            hand,
            small_blind,
            pack: Vec::new(),
            burnt: Vec::new(),
            decisions: Vec::new(),
            agreed: self.match_state.options.may_run_twice.then(Vec::new),
            finished: false,
        });
        Event::Started { hand: self.match_state.hands_this_game, button: setup.button, stakes, posts }
    }

    pub(super) fn follow_stacks(&mut self) {
        if let Some(deal) = self.deal.as_ref().filter(|deal| !deal.finished) {
            for (purse, player) in self.match_state.purses.iter_mut().zip(deal.hand.players()) {
                if player.status != Status::Out {
                    purse.chips = player.stack;
                }
            }
        }
    }

    fn between_hands(&mut self, seat: Seat, choice: Move) -> Result<Event, Refusal> {
        match (choice, self.must_rebuy()) {
            (Move::Deal, None) => self.start_hand(),
            (Move::Rebuy, Some(busted)) if busted == seat => {
                let stack = self.match_state.config.starting_stack;
                self.match_state.purses[seat.index()].buy(stack);
                Ok(Event::Rebought { seat, stack })
            }
            (Move::TopUp, None) => {
                let purse = &mut self.match_state.purses[seat.index()];
                let by = self.match_state.config.top_up(purse.chips).ok_or(Refusal::NoTopUp)?;
                purse.buy(by);
                Ok(Event::ToppedUp { seat, by })
            }
            (Move::Again, None) if self.is_done(seat) => {
                let MatchState { config, button, hands_dealt, .. } = self.match_state;
                let match_state = Holdem::opening(config, button.left(self.seats()), hands_dealt);
                *self = Holdem { match_state, deal: None };
                Ok(Event::Restarted)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Ends the hand and gives out places. Two who go out on one hand are ranked by their starting stacks.
    fn finish(&mut self) -> Event {
        let Some(deal) = &mut self.deal else { return Event::Finished { places: Vec::new() } };
        deal.finished = true;
        let (players, purses) = (deal.hand.players(), &self.match_state.purses);
        let is_final = !self.match_state.options.is_entry_open;
        let standing_after = |seat: Seat| (purses[seat.index()].chips, players[seat.index()].starting_stack);
        let survivors = purses.iter().filter(|purse| !purse.chips.is_zero()).count();
        let placed = Seat::all(players.len()).filter(|seat| {
            let player = &players[seat.index()];
            self.match_state.config.format == Format::SitAndGo
                && player.status != Status::Out
                && (player.stack.is_zero() || (survivors == 1 && is_final))
        });
        let ahead = |seat| {
            Seat::all(players.len()).filter(move |&other| standing_after(other) > standing_after(seat))
        };
        let places: Vec<(Seat, u8)> = placed.map(|seat| (seat, 1 + ahead(seat).count() as u8)).collect();
        for &(seat, place) in &places {
            self.match_state.places[seat.index()] = place;
        }
        Event::Finished { places: if is_final { places } else { Vec::new() } }
    }
}

impl Game for Holdem {
    type Move = Move;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn seats(&self) -> usize {
        self.match_state.purses.len()
    }

    fn hand_number(&self) -> u32 {
        self.match_state.hands_dealt
    }

    fn turn(&self) -> Turn {
        match self.need() {
            None => self.must_rebuy().map_or(Turn::Open, Turn::Seat),
            Some(Need::HoleCards) => Turn::Shuffle(CardSet::PACK),
            Some(Need::Bet(seat) | Need::Show(seat) | Need::Agree(seat)) => Turn::Seat(seat),
            Some(Need::Gather | Need::Board(_) | Need::SecondRun | Need::Award | Need::Nothing) => Turn::Step,
        }
    }

    fn apply(&mut self, input: &Input<Move>) -> Result<Event, Refusal> {
        let (need, seats) = (self.need(), self.seats());
        let event = match (input, need, &mut self.deal) {
            (Input::Move(seat, _), ..) if seat.index() >= seats => Err(Refusal::NoSuchPlayer),
            (&Input::Move(seat, choice), None, _) => self.between_hands(seat, choice),
            (Input::Step, Some(Need::Nothing), _) => Ok(self.finish()),
            (_, Some(_), Some(deal)) => deal.apply(input, self.match_state.button),
            _ => Err(Refusal::NotNow),
        }?;
        self.follow_stacks();
        Ok(event)
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }
}

//! The table from hand to hand: the pack, the button, rebuys and finishing places.

use super::positions::{Positions, Rotation};
use super::{
    Action, BOARD_SIZE, Config, Decision, Entrants, Event, Format, Hand, Move, Need, Post, Refusal, Setup,
    Spot, Stakes, Status, View,
};
use crate::engine::{Absences, Card, CardSet, Chips, Game, Input, InvalidTable, Lineup, Purse, Seat, Turn};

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
}

/// A hand at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deal {
    pub hand: Hand,
    pub small_blind: Seat,
    /// The undealt cards, top first.
    pub pack: Vec<Card>,
    pub burnt: Vec<Card>,
    pub decisions: Vec<Decision>,
    pub finished: bool,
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
        match_state.absences.check_balance(&match_state.purses, Chips::ZERO)?;
        Ok(Holdem { match_state, deal: None })
    }

    /// The table between hands, with this lineup. The last hand is cleared away, so that a newcomer is not
    /// shown the cards of whoever had their seat.
    pub fn reseated(&self, lineup: Lineup) -> Result<Holdem, InvalidTable> {
        let Lineup { purses, sitting_out, waiting_for_blind, newcomers, returners } = lineup;
        let absences = self.match_state.absences.after(&self.match_state.purses, &purses, sitting_out);
        let mut entrants = Entrants { waiting: waiting_for_blind, ..self.match_state.entrants.clone() };
        for &seat in newcomers.iter().chain(&returners) {
            entrants.seats.retain(|&other| other != seat);
            entrants.seats.push(seat);
            entrants.owing.retain(|&other| other != seat);
        }
        // Otherwise leaving before the big blind and sitting down again would dodge it.
        entrants.owing.extend(returners);
        Holdem::resume(MatchState { purses, absences, entrants, ..self.match_state.clone() })
    }

    /// How many more hands this seat can miss without missing its big blind. It is `None` if it owes one now.
    pub fn hands_before_big_blind(&self, seat: Seat) -> Option<u32> {
        let MatchState { button, big_blind, entrants, .. } = &self.match_state;
        let before_it = |from: Seat| from.clockwise(self.seats()).take_while(move |&other| other != seat);
        let last = big_blind.unwrap_or(*button);
        let ahead = before_it(last).filter(|&other| self.stack_in_play(other) > Chips::ZERO).count();
        // Without a player who was in the blinds, the button and both blinds move two places.
        let was_a_blind = seat != *button && !before_it(*button).any(|other| other == last);
        (!entrants.owing.contains(&seat)).then_some(ahead.saturating_sub(was_a_blind.into()) as u32)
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
        self.deal.as_ref().filter(|deal| !deal.finished).map(|deal| deal.hand.need())
    }

    /// The chips that a seat brings to the next hand.
    fn stack_in_play(&self, seat: Seat) -> Chips {
        if self.match_state.absences.sits_out(seat) { Chips::ZERO } else { self.purse_at(seat).chips }
    }

    fn purse_at(&self, seat: Seat) -> Purse {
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

    fn start_hand(&mut self) -> Result<Event, Refusal> {
        let MatchState { button, big_blind, ref entrants, config, .. } = self.match_state;
        let ready = self.seated_after(button).collect();
        let rotation = Rotation { seats: self.seats(), button, big_blind, ready, entrants };
        let positions = rotation.next().ok_or(Refusal::NotNow)?;
        // Nobody comes back into a Sit & Go.
        if config.format == Format::Cash {
            self.match_state.entrants = rotation.entrants_after(&positions);
        }
        let Positions { button, small_blind, big_blind, dealt_in, posting } = positions;
        let stack = |seat| if dealt_in.contains(&seat) { self.stack_in_play(seat) } else { Chips::ZERO };
        let stacks: Vec<Chips> = Seat::all(self.seats()).map(stack).collect();
        let match_state = &mut self.match_state;
        match_state.hands_dealt = match_state.hands_dealt.wrapping_add(1);
        match_state.hands_this_game = match_state.hands_this_game.saturating_add(1);
        (match_state.button, match_state.big_blind) = (button, Some(big_blind));

        let stakes = match_state.config.stakes_for(match_state.hands_this_game);
        let mut blinds = vec![Chips::ZERO; stacks.len()];
        (blinds[small_blind.index()], blinds[big_blind.index()]) = (stakes.small_blind, stakes.big_blind);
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
        Ok(self.post_blinds(&setup, small_blind, stakes))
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
        let players = deal.hand.players();
        let standing_after = |seat: Seat| (players[seat.index()].stack, players[seat.index()].starting_stack);
        let survivors = players.iter().filter(|player| !player.stack.is_zero()).count();
        let placed = Seat::all(players.len()).filter(|seat| {
            let player = &players[seat.index()];
            self.match_state.config.format == Format::SitAndGo
                && player.status != Status::Out
                && (player.stack.is_zero() || survivors == 1)
        });
        let ahead = |seat| {
            Seat::all(players.len()).filter(move |&other| standing_after(other) > standing_after(seat))
        };
        let places: Vec<(Seat, u8)> = placed.map(|seat| (seat, 1 + ahead(seat).count() as u8)).collect();
        for &(seat, place) in &places {
            self.match_state.places[seat.index()] = place;
        }
        Event::Finished { places }
    }
}

impl Deal {
    fn apply(&mut self, input: &Input<Move>, button: Seat) -> Result<Event, Refusal> {
        match (input, self.hand.need()) {
            (Input::Shuffled(pack), Need::HoleCards) => self.deal_hole_cards(pack, button),
            (Input::Step, Need::Board(count)) => {
                self.hand
                    .act(&Action::DealBoard(self.pack[1..=count].iter().copied().map(Some).collect()))?;
                self.burnt.extend(self.pack.drain(..=count).next());
                Ok(Event::Board(self.hand.board().collect()))
            }
            (Input::Step, _) => self.hand.step(),
            (&Input::Move(seat, _), Need::Show(next)) if seat != next => Err(Refusal::NotYourTurn),
            (&Input::Move(seat, Move::Show), Need::Show(_)) => {
                let hole = self.hand.players[seat.index()].known_hole().ok_or(Refusal::UnknownCards)?;
                self.hand.act(&Action::Show(seat, Vec::new())).map(|()| Event::Showed(seat, hole))
            }
            (Input::Move(_, Move::Muck), Need::Show(_)) if self.hand.must_show() => Err(Refusal::MustShow),
            (&Input::Move(seat, Move::Muck), Need::Show(_)) => {
                self.hand.act(&Action::Muck(seat)).map(|()| Event::Mucked(seat))
            }
            (&Input::Move(seat, Move::Fold), _) => self.bet(seat, Action::Fold(seat)),
            (&Input::Move(seat, Move::CheckOrCall), _) => self.bet(seat, Action::CheckOrCall(seat)),
            (&Input::Move(seat, Move::RaiseTo(amount)), _) => self.bet(seat, Action::RaiseTo(seat, amount)),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Deals one card at a time, twice round from the button's left.
    fn deal_hole_cards(&mut self, pack: &[Card], button: Seat) -> Result<Event, Refusal> {
        if !CardSet::PACK.is_ordered_by(pack) {
            return Err(Refusal::NotThePack);
        }
        let players = &self.hand.players;
        let seats: Vec<Seat> = button
            .clockwise(players.len())
            .filter(|seat| players[seat.index()].status != Status::Out)
            .collect();
        let (dealt, rest) = pack.split_at(2 * seats.len());
        for (&seat, &card) in seats.iter().cycle().zip(dealt) {
            self.hand.act(&Action::DealHole(seat, vec![Some(card)]))?;
        }
        self.pack = rest.to_vec();
        Ok(Event::Dealt)
    }

    pub(super) fn bet(&mut self, seat: Seat, action: Action) -> Result<Event, Refusal> {
        let spot = Spot::of(&self.hand, seat, &self.decisions)?;
        self.hand.act(&action)?;
        let player = &self.hand.players[seat.index()];
        let bet = player.last_bet.ok_or(Refusal::NotNow)?;
        self.decisions.push(Decision { seat, spot, bet });
        Ok(Event::Acted { seat, bet, all_in: player.stack.is_zero() })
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
            Some(Need::Bet(seat) | Need::Show(seat)) => Turn::Seat(seat),
            Some(Need::Gather | Need::Board(_) | Need::Award | Need::Nothing) => Turn::Step,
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

mod bots;
mod club_rules;
mod hints;
mod house_rules;
mod house_rules_bots;
mod new_deal;
mod traditional_rules;
mod words;

use bayou_club::internal::bourre::table::{BourreSettings, RuleSwitch};
use bayou_club::internal::bourre::*;
use bayou_club::internal::*;
use proptest::sample::select;

use crate::properties::{self, Exercised, hands};
use crate::support::{Chance, Room, YOU, card, cards, for_all, say, stream};

impl Exercised for Bourre {
    const LONGEST_HAND: usize = 90;
    const USUAL_HAND: usize = 40;

    fn legal_move(view: &View, chance: &mut impl Chance) -> Move {
        match view.choice.unwrap() {
            Choice::Deal => Move::Deal,
            Choice::Again => Move::Again,
            Choice::Rebuy => Move::Rebuy,
            Choice::StayOrFold { must_stay: true, .. } => Move::Stay,
            Choice::StayOrFold { .. } => chance.pick(&[Move::Stay, Move::Stay, Move::Fold]),
            Choice::Exchange => Move::Exchange(
                chance
                    .shuffle(view.hand)
                    .into_iter()
                    .take(chance.below(view.rules.max_exchange() + 1))
                    .collect(),
            ),
            Choice::Play { legal } => Move::Play(chance.card_from(legal)),
        }
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn wild_move(view: &View, chance: &mut impl Chance) -> Move {
        let from =
            if view.hand.is_empty() { CardSet::PACK } else { chance.pick(&[view.hand, CardSet::PACK]) };
        let card = chance.card_from(from);
        let exchange =
            Move::Exchange(from.iter().filter(|&other| other >= card).take(chance.below(6)).collect());
        chance.pick(&[
            Move::Deal,
            Move::Stay,
            Move::Fold,
            exchange,
            Move::Play(card),
            Move::Again,
            Move::Rebuy,
        ])
    }
}

#[test]
fn properties_hold_at_every_table_size() {
    let rules = select(vec![Rules::CLUB, Rules::TRADITIONAL, Rules::traditional(None)]);
    // `Bourre::new` brings the number of seats within what the rules allow.
    for_all(640, (rules, 2..=7u8, hands::<Bourre>(100)), |(rules, seats, hands)| {
        properties::check(Bourre::new(rules, seats), Level::Regular, hands);
    });
}

/// Stays and draws five, which at seven seats runs the stock out.
pub fn greedy(view: &View) -> Option<Move> {
    match view.choice? {
        Choice::StayOrFold { .. } => Some(Move::Stay),
        Choice::Exchange => Some(Move::Exchange(view.hand)),
        _ => None,
    }
}

#[test]
fn properties_hold_when_seven_players_all_stay_and_draw_five() {
    for_all(40, hands::<Bourre>(50), |hands| {
        properties::check_with_habit(Bourre::new(Rules::TRADITIONAL, 7), Level::Regular, hands, greedy);
    });
}

#[test]
fn a_bots_move_does_not_depend_on_cards_that_it_cannot_see() {
    properties::bots_do_not_peek(vec![
        Bourre::new(Rules::CLUB, 2),
        Bourre::new(Rules::CLUB, 5),
        Bourre::new(Rules::TRADITIONAL, 7),
        Bourre::new(Rules { declare_at_once: true, pay_to_stay: true, ..Rules::TRADITIONAL.as_house() }, 8),
    ]);
}

type Stacked = crate::support::Stacked<Bourre>;

impl Stacked {
    fn new(seats: u8) -> Stacked {
        Stacked { game: Bourre::new(Rules::CLUB, seats), events: Vec::new() }
    }

    fn with(stacks: &[u64], dealer: u8, pot: u64) -> Stacked {
        Stacked::under(Rules::CLUB, stacks, dealer, pot)
    }

    /// Seat 0 is taken to have bought whatever makes the chips add up.
    fn under(rules: Rules, stacks: &[u64], dealer: u8, pot: u64) -> Stacked {
        let mut purses: Vec<Purse> = stacks.iter().map(|&stack| Purse::new(Chips(stack))).collect();
        purses[0].bought += Chips(pot);
        let match_state = MatchState {
            absences: Default::default(),
            is_last_hand: false,
            rules,
            purses,
            dealer: Seat(dealer),
            pot: Chips(pot),
            hands_dealt: 1,
            excused: Vec::new(),
        };
        Stacked { game: Bourre::resume(match_state).unwrap(), events: Vec::new() }
    }

    /// Deals these hands, listed from seat 0. The dealer's last card is the one turned.
    fn deal(mut self, hands: &[&str], stock: &str) -> Stacked {
        self.make(0, Move::Deal);
        let hands: Vec<Vec<Card>> = hands.iter().map(|hand| parse_cards(hand).unwrap()).collect();
        let order = self.view(0).dealer.clockwise(hands.len());
        let dealt = order.cycle().zip(0..5 * hands.len());
        let mut pack: Vec<Card> =
            dealt.map(|(seat, count)| hands[seat.index()][count / hands.len()]).collect();
        pack.extend(parse_cards(stock).unwrap());
        pack.extend((CardSet::PACK - pack.iter().copied().collect()).iter());
        self.apply(Input::Shuffled(pack));
        self
    }

    fn make(&mut self, seat: u8, choice: Move) {
        self.apply(Input::Move(Seat(seat), choice));
    }

    fn refusal(&mut self, seat: u8, choice: Move) -> Refusal {
        self.game.apply(&Input::Move(Seat(seat), choice)).unwrap_err()
    }

    fn to_act(&self) -> u8 {
        self.view(0).to_act.expect("someone is to act").0
    }

    /// One letter a player, in turn: `s` stays and `f` folds.
    fn decide(mut self, letters: &str) -> Stacked {
        for letter in letters.chars() {
            self.make(self.to_act(), if letter == 's' { Move::Stay } else { Move::Fold });
        }
        self
    }

    fn exchange(mut self, discards: &str) -> Stacked {
        self.make(self.to_act(), Move::Exchange(cards(discards)));
        self
    }

    fn stand_pat(mut self) -> Stacked {
        while matches!(self.view(0).phase, Phase::InHand(Stage::Exchanging(_))) {
            self = self.exchange("");
        }
        self
    }

    fn play(mut self, plays: &str) -> Stacked {
        for play in plays.split_whitespace() {
            self.make(self.to_act(), Move::Play(card(play)));
        }
        self
    }

    /// Everyone plays their first legal card until the hand is over.
    fn play_out(mut self) -> Stacked {
        self = self.stand_pat();
        while let Turn::Seat(seat) = self.game.turn() {
            let Some(Choice::Play { legal }) = self.view(seat.0).choice else { panic!("not in play") };
            self.make(seat.0, Move::Play(legal.iter().next().unwrap()));
        }
        self
    }

    fn view(&self, seat: u8) -> View {
        self.game.view(Seat(seat))
    }

    fn outcome(&self) -> Outcome {
        self.view(0).outcome().expect("the hand is over").clone()
    }

    fn stacks(&self) -> Vec<u64> {
        self.view(0).seats.iter().map(|seat| seat.purse.chips.0).collect()
    }

    fn tricks(&self) -> Vec<usize> {
        self.view(0).seats.iter().map(|seat| seat.tricks).collect()
    }

    fn pot(&self) -> u64 {
        self.view(0).pot.0
    }
}

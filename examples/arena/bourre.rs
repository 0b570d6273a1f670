//! A sitting at Bourré: the same deals, played once from each seat.

use bayou_club::internal::bourre::{Bourre, Choice, MatchState, Move, Rules, View, bot};
use bayou_club::internal::{Chips, FastRng, Game, Input, Level, Purse, Seat, Secret, Turn, block_on};

use crate::holdem::character;

pub const HANDS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Computer(Level),

    /// Always stays, and exchanges as a Regular.
    NeverFolding(Level),
    /// Always stays, and exchanges and plays at random.
    Random,
}

impl Player {
    pub fn name(self) -> String {
        match self {
            Player::Computer(level) => format!("{level:?}"),

            Player::NeverFolding(level) => format!("{level:?} never folding"),
            Player::Random => "always stay, play at random".into(),
        }
    }

    fn choose(self, view: View, sitting: usize, mut rng: FastRng) -> Move {
        let level = match (self, view.choice) {
            (Player::Computer(level), _) => level,

            (Player::NeverFolding(level), Some(Choice::Play { .. })) => level,
            (Player::Random | Player::NeverFolding(_), Some(Choice::StayOrFold { .. })) => return Move::Stay,
            (Player::Random, Some(Choice::Play { legal })) => {
                return Move::Play(rng.card_from(legal).expect("a card is legal"));
            }
            (Player::Random, Some(Choice::Exchange)) => {
                return Move::Exchange(
                    view.hand.iter().filter(|_| rng.below(2) == 0).take(view.rules.max_exchange()).collect(),
                );
            }
            _ => Level::Regular,
        };
        let who = character(view.seat, level, sitting);
        block_on(bot::choose(&view, who, &mut rng)).expect("it is this seat's turn")
    }
}

/// The hero's winnings over the size of the pots played for: pots a hand.
pub fn sitting(rules: Rules, seats: u8, hero: Player, others: Player, secret: Secret, number: usize) -> f64 {
    // To compare card play alone, each hand has a fresh pot. A carried one would change who stays next.
    let hands_a_table = if matches!(hero, Player::NeverFolding(_)) { 1 } else { HANDS };
    let (mut won, mut pots) = (0.0, 0.0);
    for (hero_seat, first) in Seat::all(seats.into())
        .flat_map(|seat| (0..HANDS).step_by(hands_a_table).map(move |first| (seat, first)))
    {
        // Deep enough that nobody escapes a penalty by being short.
        let purses = vec![Purse::new(Chips(2000)); seats.into()];
        let (dealer, hands_dealt) = (Seat((first % usize::from(seats)) as u8), first as u32);
        let opening = Bourre::new(rules, seats).match_state().clone();
        let mut game =
            Bourre::resume(MatchState { purses, dealer, hands_dealt, ..opening }).expect("a valid table");
        let choose =
            |view: View, rng| if view.seat == hero_seat { hero } else { others }.choose(view, number, rng);
        pots += play(&mut game, (first + hands_a_table) as u32, secret, choose);
        // What is left in the pot is everyone's alike.
        let MatchState { purses, pot, .. } = game.match_state();
        won += purses[hero_seat.index()].net() as f64 + pot.0 as f64 / f64::from(seats);
    }
    won / pots
}

/// Plays up to the ante after hand `last`, which some may have earned the right to skip. Returns the
/// sum of the pots played for.
fn play(game: &mut Bourre, last: u32, secret: Secret, choose: impl Fn(View, FastRng) -> Move) -> f64 {
    let (mut step, mut pots) = (0, 0.0);
    while game.hand_number() <= last {
        let hand = game.hand_number();
        let input = match game.turn() {
            Turn::Step => Input::Step,
            Turn::Shuffle(cards) => Input::Shuffled(secret.hand_stream(hand).shuffle(cards)),
            Turn::Open if game.is_between_hands() => Input::Move(Seat(0), Move::Deal),
            Turn::Open => {
                pots += game.view(Seat(0)).outcome().map_or(0.0, |outcome| outcome.pot.0 as f64);
                Input::Move(Seat(0), Move::Again)
            }
            Turn::Seat(seat) => {
                Input::Move(seat, choose(game.view(seat), secret.bot_stream(seat, hand, step).fast_rng()))
            }
        };
        game.apply(&input).unwrap_or_else(|refusal| panic!("{input:?}: {refusal:?}"));
        step = if game.hand_number() == hand { step + 1 } else { 0 };
    }
    pots
}

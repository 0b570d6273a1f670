//! A sitting at Hold'em: the same deals, played once from each seat.

use bayou_club::internal::holdem::{
    BOARD_SIZE, Config, Evaluator, Hand, Holdem, Move, Need, Notes, View, bot,
};
use bayou_club::internal::{
    Card, CardSet, Character, FastRng, Game, Input, Level, Opponent, Purse, Seat, Secret, Turn, block_on,
};

use crate::partners::Partner;

/// An Expert starts each sitting knowing nothing of its opponents, so its learning is paid for.
pub const HANDS: usize = 100;
const RUN_OUTS: usize = 200;

/// The eight characters take the seats in turn, so that every style is measured.
pub fn character(seat: Seat, level: Level, sitting: usize) -> Opponent {
    Opponent { level, style: Character::ALL[(seat.index() + sitting) % Character::ALL.len()].style() }
}

fn computer(view: &View, who: Opponent, notes: &[Notes], rng: &mut FastRng) -> Move {
    block_on(bot::choose(view, who, notes, rng)).expect("it is this seat's turn")
}

/// The hero's big blinds per 100 hands. Every hand starts 100 big blinds deep.
pub fn sitting(level: Level, partner: Partner, seats: u8, secret: Secret, number: usize) -> f64 {
    let config = Config { seats, ..Config::default() };
    let mut won = 0.0;
    for hero in Seat::all(seats.into()) {
        let mut notes = vec![Notes::default(); seats.into()];
        for hand in 0..HANDS {
            let mut game =
                Holdem::new(config, Seat((hand % usize::from(seats)) as u8)).expect("a valid table");
            let choose = |view: View, rng: &mut FastRng| match (view.seat, partner) {
                (seat, _) if seat == hero => computer(&view, character(seat, level, number), &notes, rng),
                (seat, Partner::Regular) => {
                    computer(&view, character(seat, Level::Regular, number), &notes, rng)
                }
                _ => partner.choose(&view, rng),
            };
            won += play_hand(&mut game, hero, secret, hand as u32, choose) - config.starting_stack.0 as f64;
            game.decisions().iter().for_each(|decision| notes[decision.seat.index()].add(decision));
        }
    }
    100.0 * won / config.stakes.big_blind.0 as f64 / (HANDS * usize::from(seats)) as f64
}

/// The hero's stack afterwards, with an all-in scored by its equity.
fn play_hand(
    game: &mut Holdem,
    hero: Seat,
    secret: Secret,
    number: u32,
    choose: impl Fn(View, &mut FastRng) -> Move,
) -> f64 {
    let (mut input, mut expected) = (Input::Move(hero, Move::Deal), None);
    for step in 0.. {
        game.apply(&input).unwrap_or_else(|refusal| panic!("{input:?}: {refusal:?}"));
        let rng = |seat| secret.bot_stream(seat, number, step).fast_rng();
        let running_out = |hand: &&Hand| hand.is_betting_over() && hand.board().count() < BOARD_SIZE;
        input = match (game.turn(), game.need()) {
            (Turn::Seat(seat), Some(Need::Show(_))) => {
                expected = expected.or_else(|| {
                    game.hand().filter(running_out).map(|hand| expected_stack(hand, hero, &mut rng(hero)))
                });
                Input::Move(seat, Move::Show)
            }
            (_, None) => break,
            (Turn::Seat(seat), _) => Input::Move(seat, choose(game.view(seat), &mut rng(seat))),
            (Turn::Shuffle(cards), _) => Input::Shuffled(secret.hand_stream(number).shuffle(cards)),
            _ => Input::Step,
        };
    }
    let Purse { chips, .. } = game.standing().purses[hero.index()];
    expected.unwrap_or(chips.0 as f64)
}

fn expected_stack(hand: &Hand, hero: Seat, rng: &mut FastRng) -> f64 {
    let (players, pots) = (hand.players(), hand.pots());
    let dealt: CardSet =
        players.iter().filter_map(|player| player.known_hole()).flatten().chain(hand.board()).collect();
    let mut won = 0.0;
    for _ in 0..RUN_OUTS {
        let (mut board, mut used): (Vec<Card>, _) = (hand.board().collect(), dealt);
        while board.len() < BOARD_SIZE {
            board.push(rng.card_outside(used));
            used.insert(board[board.len() - 1]);
        }
        let value = |seat: &Seat| {
            let [one, other] = players[seat.index()].known_hole().expect("every card is known");
            Evaluator::shared().seven(&[one, other, board[0], board[1], board[2], board[3], board[4]])
        };
        for pot in pots.iter().filter(|pot| pot.contenders.contains(&hero)) {
            if pot.contenders.iter().all(|seat| value(seat) <= value(&hero)) {
                won += pot.chips.0 as f64
                    / pot.contenders.iter().filter(|seat| value(seat) == value(&hero)).count() as f64;
            }
        }
    }
    players[hero.index()].stack.0 as f64 + won / RUN_OUTS as f64
}

//! A sitting at Hold'em: the same deals, played once from each seat.

use std::cell::RefCell;

use bayou_club::internal::holdem::{
    BOARD_SIZE, Config, Evaluator, Hand, Holdem, Move, Need, Notes, View, bot,
};
use bayou_club::internal::{
    Card, CardSet, Character, FastRng, Game, Input, Level, Opponent, Seat, Secret, Turn, block_on,
};

use crate::local_response;
use crate::partners::Partner;

/// An Expert starts each sitting knowing nothing of its opponents, so its learning is paid for.
pub const HANDS: usize = 100;
const RUN_OUTS: usize = 200;

/// The eight characters take the seats in turn, so that every style is measured.
pub fn character(seat: Seat, level: Level, sitting: usize) -> Opponent {
    Opponent { level, style: Character::CLUB[(seat.index() + sitting) % Character::CLUB.len()].style() }
}

pub fn computer(view: &View, who: Opponent, notes: &[Notes], rng: &mut FastRng) -> Move {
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
            let (who, mut history) = (character(hero, level, number), Vec::new());
            // Where the computer samples, each hand that it is asked about gets luck of its own.
            let luck = RefCell::new(secret.bot_stream(Seat(u8::MAX), hand as u32, 1).fast_rng());
            let strategy = |view: &View| block_on(bot::strategy(view, who, &notes, &mut luck.borrow_mut()));
            let choose = |game: &Holdem, view: View, rng: &mut FastRng| match (view.seat, partner) {
                (seat, _) if seat == hero => {
                    let choice = computer(&view, who, &notes, rng);
                    history.push((view, choice));
                    choice
                }
                (seat, Partner::Regular) => {
                    computer(&view, character(seat, Level::Regular, number), &notes, rng)
                }
                (seat, Partner::LocalResponse { .. }) if view.board.len() > 3 => {
                    local_response::choose(game, seat, &history, &strategy)
                        .unwrap_or_else(|| partner.choose(&view, rng))
                }
                _ => partner.choose(&view, rng),
            };
            won += play_hand(&mut game, Some(hero), secret, hand as u32, choose)
                - config.starting_stack.0 as f64;
            game.decisions().iter().for_each(|decision| notes[decision.seat.index()].add(decision));
        }
    }
    100.0 * won / config.stakes.big_blind.0 as f64 / (HANDS * usize::from(seats)) as f64
}

/// Plays a hand, and returns the hero's stack less the luck of the board.
///
/// That luck is the change, as each street is dealt, in the hero's share of the pot at a showdown. It averages
/// to nothing whatever anyone does, so taking it away cuts the noise and leaves the mean.
pub fn play_hand(
    game: &mut Holdem,
    hero: Option<Seat>,
    secret: Secret,
    number: u32,
    mut choose: impl FnMut(&Holdem, View, &mut FastRng) -> Move,
) -> f64 {
    let (mut input, mut luck) = (Input::Move(Seat(0), Move::Deal), 0.0);
    let sampler = &mut secret.bot_stream(Seat(u8::MAX), number, 0).fast_rng();
    for step in 0.. {
        let deals_board = matches!(game.need(), Some(Need::Board(_)));
        let mut worth = |game: &Holdem| match (game.hand(), hero) {
            (Some(hand), Some(hero)) if deals_board && hand.players()[hero.index()].is_in() => {
                expected_stack(hand, hero, sampler)
            }
            _ => 0.0,
        };
        let before = worth(game);
        game.apply(&input).unwrap_or_else(|refusal| panic!("{input:?}: {refusal:?}"));
        // While there is betting to come, a card is worth more than the pot so far.
        let stakes = if game.hand().is_some_and(Hand::is_betting_over) { 1.0 } else { 1.5 };
        luck += stakes * (worth(game) - before);
        input = match (game.turn(), game.need()) {
            (Turn::Seat(seat), Some(Need::Show(_))) => Input::Move(seat, Move::Show),
            (_, None) => break,
            (Turn::Seat(seat), _) => Input::Move(
                seat,
                choose(game, game.view(seat), &mut secret.bot_stream(seat, number, step).fast_rng()),
            ),
            (Turn::Shuffle(cards), _) => Input::Shuffled(secret.hand_stream(number).shuffle(cards)),
            _ => Input::Step,
        };
    }
    hero.map_or(0.0, |hero| game.match_state().purses[hero.index()].chips.0 as f64 - luck)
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

//! What must hold at every step of every game. A game implements `Exercised` and calls `check`.

use std::cell::Cell;
use std::collections::HashMap;

use bayou_club::internal::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Audit, Chance, Choices, Room, YOU, choices, for_all, say};

pub trait Exercised: Hosted<Refusal: Into<Phrase>> + Audit {
    /// No hand, or in War no round, may take more inputs than this.
    const LONGEST_HAND: usize;
    /// About how many inputs a hand takes, which decides how many choices are drawn for it.
    const USUAL_HAND: usize;
    /// A computer player makes one move in this many, and the rest are random. Thinking can be slow.
    const BOT_MOVES_ONE_IN: usize = 2;

    /// Any of the moves that the view offers.
    fn legal_move(view: &Self::View, chance: &mut impl Chance) -> Self::Move;

    /// Whether no hand may follow.
    fn is_over(&self) -> bool {
        false
    }

    /// Any move at all, whatever the rules would say to it.
    fn wild_move(view: &Self::View, chance: &mut impl Chance) -> Self::Move;
}

/// The choices for one hand. There are three lists, so that shrinking one leaves the others' meaning alone.
#[derive(Clone, Debug)]
pub struct Script {
    shuffles: Choices,
    moves: Choices,
    /// These pick the wild inputs and the rearrangements that are tried on copies of the game.
    probes: Choices,
}

/// The scripts for up to `most` hands.
pub fn hands<G: Exercised>(most: usize) -> impl Strategy<Value = Vec<Script>> {
    let lists = (choices(200), choices(8 * G::USUAL_HAND), choices(24 * G::USUAL_HAND));
    vec(lists.prop_map(|(shuffles, moves, probes)| Script { shuffles, moves, probes }), 1..=most)
}

/// Plays these hands, and checks every property at every step.
pub fn check<G: Exercised>(game: G, level: Level, hands: Vec<Script>) {
    check_with_habit(game, level, hands, |_| None);
}

/// As `check`, but every player makes the move that `habit` gives, whenever it gives one.
pub fn check_with_habit<G: Exercised>(
    mut game: G,
    level: Level,
    hands: Vec<Script>,
    habit: fn(&G::View) -> Option<G::Move>,
) {
    let mut roster = bots(&game, &Opponents::at_level(level));
    for Script { mut shuffles, mut moves, mut probes } in hands {
        for step in 0.. {
            assert!(step < G::LONGEST_HAND, "the hand does not end: {game:?}");
            a_refused_input_changes_nothing(&game, &mut probes);
            let before = game.clone();
            let input = match game.turn() {
                Turn::Shuffle(cards) => Input::Shuffled(shuffles.shuffle(cards)),
                Turn::Seat(seat) => habit(&game.view(seat)).map_or_else(
                    || legal_input(&game, &roster, &mut moves),
                    |choice| Input::Move(seat, choice),
                ),
                _ => legal_input(&game, &roster, &mut moves),
            };
            let event = game.apply(&input).unwrap_or_else(|why| panic!("{input:?}: {why:?}, in {game:?}"));

            chips_are_conserved(&game);
            no_card_is_lost_or_doubled(&game);
            hidden_cards_change_nothing(&before, &input, &event, &game, &mut probes);
            assert_eq!(read_input::<G>(&write_input::<G>(&input)), Some(input));
            if game.is_over() {
                return;
            }
            if game.is_at_rest() {
                a_checkpoint_holds_all_that_lasts(&game, &roster, &mut probes);
            }
            if G::ends_hand(&event) {
                game.take_notes(&mut roster);
                break;
            }
        }
    }
}

/// A roster with the computer in every seat.
pub fn bots<G: Hosted>(game: &G, opponents: &Opponents) -> Roster {
    Roster::new(G::INFO, game.seats(), &[], opponents)
}

pub fn legal_input<G: Exercised>(game: &G, roster: &Roster, chance: &mut impl Chance) -> Input<G::Move> {
    match game.turn() {
        Turn::Step => Input::Step,
        Turn::Shuffle(cards) => Input::Shuffled(chance.shuffle(cards)),
        Turn::Open => Input::Move(YOU, G::legal_move(&game.view(YOU), chance)),
        Turn::Seat(seat) if chance.below(G::BOT_MOVES_ONE_IN) + 1 < G::BOT_MOVES_ONE_IN => {
            Input::Move(seat, G::legal_move(&game.view(seat), chance))
        }
        Turn::Seat(seat) => {
            let task = G::bot_move(game.view(seat), roster.bot(seat).unwrap(), roster, chance.bot_rng());
            Input::Move(seat, block_on(task).expect("a bot has a move"))
        }
    }
}

fn a_refused_input_changes_nothing<G: Exercised>(game: &G, chance: &mut Choices) {
    // One seat more than there are, since a save may name any seat.
    let seat = Seat(chance.below(game.seats() + 1) as u8);
    let input = match chance.below(8) {
        0 => Input::Step,
        1 => Input::Shuffled(CardSet::PACK.iter().skip(chance.below(3)).collect()),
        _ => Input::Move(seat, G::wild_move(&game.view(seat), chance)),
    };
    let mut tried = game.clone();
    match tried.apply(&input) {
        Err(why) => {
            assert_eq!(&tried, game, "{input:?} was refused");
            assert!(say(why).contains(' '), "a refusal is a sentence");
        }
        Ok(_) => {
            if let (Turn::Seat(_), Input::Move(mover, _)) = (game.turn(), &input) {
                assert!(game.awaits(*mover), "{input:?} was out of turn");
            }
            chips_are_conserved(&tried);
            no_card_is_lost_or_doubled(&tried);
        }
    }
}

fn chips_are_conserved<G: Exercised>(game: &G) {
    let Some((purses, pot)) = game.money() else {
        return assert_eq!(G::ID, GameId::War, "only War is played without chips");
    };
    let stacks: u64 = purses.iter().map(|purse| purse.chips.0).sum();
    assert_eq!(stacks + pot.0, purses.iter().map(|purse| purse.bought.0).sum::<u64>(), "{game:?}");
}

fn no_card_is_lost_or_doubled<G: Exercised>(game: &G) {
    let cards = game.all_cards();
    assert!(cards.is_empty() || CardSet::PACK.is_ordered_by(&cards), "{game:?}");
}

fn a_checkpoint_holds_all_that_lasts<G: Exercised>(game: &G, roster: &Roster, chance: &mut Choices) {
    let text = serde_json::to_string(&game.checkpoint(&roster.opponents())).unwrap();
    let (mut resumed, opponents) = G::from_checkpoint(serde_json::from_str(&text).unwrap()).unwrap();
    assert_eq!(&bots(&resumed, &opponents), roster);
    let (mut original, input) = (game.clone(), legal_input(game, roster, chance));
    assert_eq!(original.apply(&input).unwrap(), resumed.apply(&input).unwrap());
    assert_eq!(original, resumed);
}

/// Gives each of `cards` the place of another. It rotates them, which takes one choice and moves them all.
fn rearrangement(cards: CardSet, chance: &mut Choices) -> impl Fn(Card) -> Card + use<> {
    let by = 1 + chance.below(cards.len().saturating_sub(1));
    let swaps: HashMap<Card, Card> = cards.iter().zip(cards.iter().cycle().skip(by)).collect();
    move |card| swaps.get(&card).copied().unwrap_or(card)
}

/// Swaps the cards that are named in a stored input.
fn relabel_input(input: &str, swap: impl Fn(Card) -> Card) -> String {
    let swap_word = |word: &str| word.parse().map_or(word.into(), |card| swap(card).to_string());
    input.split(' ').map(swap_word).collect::<Vec<String>>().join(" ")
}

fn hidden_cards_change_nothing<G: Exercised>(
    before: &G,
    input: &Input<G::Move>,
    event: &G::Event,
    after: &G,
    chance: &mut Choices,
) {
    let anyone = Seat(chance.below(after.seats()) as u8);
    let to_act = if let Turn::Seat(seat) = after.turn() { Some(seat) } else { None };
    for seat in to_act.into_iter().chain([anyone]) {
        let mut twin = after.clone();
        twin.relabel(&rearrangement(after.hidden_from(seat), chance));
        assert_eq!(twin.view(seat), after.view(seat));
    }

    // The same step, in a world where the cards that stay hidden lie elsewhere, makes the same frame.
    let swap = rearrangement(before.hidden_from(anyone) & after.hidden_from(anyone), chance);
    let mut twin = before.clone();
    twin.relabel(&swap);
    let twin_input = read_input::<G>(&relabel_input(&write_input::<G>(input), swap)).unwrap();
    // Other cards can make the same move illegal, as when they could follow suit.
    if let Ok(twin_event) = twin.apply(&twin_input) {
        assert_eq!((&twin_event, twin.view(anyone)), (event, after.view(anyone)));
    }
}

/// At each level, a hosted bot makes the same move from two saves that differ only in cards it cannot see.
pub fn bots_do_not_peek<G: Exercised>(games: Vec<G>) {
    for level in Level::ALL {
        let compared = Cell::new(0);
        for_all(12, (select(games.clone()), vec(choices(16), 0..120)), |(game, steps)| {
            let mut room = Room::resume(&game, level, &[YOU]);
            for mut chance in steps {
                let twin = twin_for_the_bot_to_act(&room, &mut chance);
                room.step(&mut chance);
                if let Some(mut twin) = twin {
                    assert!(twin.advance());
                    assert_eq!(
                        saved_inputs(&twin.table.save()).pop(),
                        saved_inputs(&room.table.save()).pop()
                    );
                    compared.set(compared.get() + 1);
                }
            }
        });
        assert!(compared.get() > 100, "{level:?}: {compared:?}");
    }
}

fn saved_inputs(save: &str) -> Vec<String> {
    serde_json::from_value(save.parse::<serde_json::Value>().unwrap()["inputs"].take()).unwrap()
}

/// There is no twin unless a bot is to act, and the moves so far are still legal with the other cards.
fn twin_for_the_bot_to_act<G: Exercised>(room: &Room<G>, chance: &mut Choices) -> Option<Room<G>> {
    let (Turn::Seat(seat), Next::Bot) = (room.game().turn(), room.latest().status.next) else { return None };
    let (swap, text) = (rearrangement(room.game().hidden_from(seat), chance), room.table.save());
    let mut save: serde_json::Value = text.parse().unwrap();
    save["inputs"] = saved_inputs(&text).iter().map(|input| relabel_input(input, &swap)).collect();
    Room::<G>::restore(&save.to_string()).ok().filter(|twin| twin.game() != room.game())
}

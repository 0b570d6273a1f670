//! What must hold at every step of every game. A game implements `Exercised` and calls `check`.

use std::collections::HashMap;

use bayou_club::internal::*;

use crate::{pick, stream};

pub trait Exercised: Hosted + Audit {
    /// No hand may take more inputs than this.
    const LONGEST_HAND: usize;
    /// The rest are random. It is fewer where thinking is slow.
    const BOT_MOVES_ONE_IN: usize = 2;

    /// Any of the moves that the view offers.
    fn legal_move(view: &Self::View, chance: &mut Stream) -> Self::Move;

    /// Any move at all, whatever the rules would say to it.
    fn wild_move(view: &Self::View, chance: &mut Stream) -> Self::Move;

    /// What this player would do and, for the coach, every figure behind it.
    fn opinion(view: Self::View, _: Opponent) -> String {
        format!("{:?}", Self::bot_move(view, FastRng::FIXED).finish())
    }
}

/// Plays `hands` hands at random, checking every property at every step.
pub fn check<G: Exercised>(game: G, hands: u32, seed: &str) {
    check_with_habit(game, hands, seed, |_| None);
}

/// As `check`, but every player makes the move that `habit` gives, whenever it gives one.
pub fn check_with_habit<G: Exercised>(
    mut game: G,
    hands: u32,
    seed: &str,
    habit: fn(&G::View) -> Option<G::Move>,
) {
    let chance = &mut stream(seed);
    let last_hand = game.hand_number() + hands;
    let mut steps = 0;
    while game.hand_number() <= last_hand {
        a_refused_input_changes_nothing(&game, chance);
        let before = game.clone();
        let habitual = match game.turn() {
            Turn::Seat(seat) => habit(&game.view(seat)).map(|choice| Input::Move(seat, choice)),
            _ => None,
        };
        let input = habitual.unwrap_or_else(|| legal_input(&game, chance));
        let event = game.apply(&input).unwrap_or_else(|why| panic!("{input:?}: {why}, in {game:?}"));

        steps = if game.hand_number() == before.hand_number() { steps + 1 } else { 0 };
        assert!(steps <= G::LONGEST_HAND, "the hand does not end: {game:?}");
        chips_are_conserved(&game);
        no_card_is_lost_or_doubled(&game);
        hidden_cards_change_nothing(&before, &input, &event, &game, chance);
        assert_eq!(read_input::<G>(&write_input::<G>(&input)), Some(input));
        if game.is_at_rest() {
            a_checkpoint_holds_all_that_lasts(&game, chance);
        }
    }
}

pub fn legal_input<G: Exercised>(game: &G, chance: &mut Stream) -> Input<G::Move> {
    match game.turn() {
        Turn::Step => Input::Step,
        Turn::Shuffle(cards) => Input::Shuffled(chance.shuffle(cards)),
        Turn::Open => Input::Move(Seat(0), G::legal_move(&game.view(Seat(0)), chance)),
        Turn::Seat(seat) if chance.below(G::BOT_MOVES_ONE_IN) > 0 => {
            Input::Move(seat, G::legal_move(&game.view(seat), chance))
        }
        Turn::Seat(seat) => {
            Input::Move(seat, G::bot_move(game.view(seat), chance.fast_rng()).finish().expect("a bot has a move"))
        }
    }
}

fn a_refused_input_changes_nothing<G: Exercised>(game: &G, chance: &mut Stream) {
    // One seat more than there are, since a save may name any seat.
    let seat = Seat(chance.below(game.seats() + 1) as u8);
    let input = match chance.below(8) {
        0 => Input::Step,
        1 => Input::Shuffled(chance.shuffle(CardSet::PACK).split_off(chance.below(3))),
        _ => Input::Move(seat, G::wild_move(&game.view(seat), chance)),
    };
    let mut tried = game.clone();
    match tried.apply(&input) {
        Err(why) => {
            assert_eq!(&tried, game, "{input:?} was refused");
            assert!(why.to_string().contains(' '), "a refusal is a sentence");
        }
        Ok(_) => {
            if let (Turn::Seat(to_act), Input::Move(mover, _)) = (game.turn(), &input) {
                assert_eq!(to_act, *mover, "{input:?} was out of turn");
            }
            chips_are_conserved(&tried);
            no_card_is_lost_or_doubled(&tried);
        }
    }
}

fn chips_are_conserved<G: Exercised>(game: &G) {
    let (purses, pot) = game.money();
    let stacks: u64 = purses.iter().map(|purse| purse.chips.0).sum();
    assert_eq!(stacks + pot.0, purses.iter().map(|purse| purse.bought.0).sum::<u64>(), "{game:?}");
}

fn no_card_is_lost_or_doubled<G: Exercised>(game: &G) {
    let cards = game.all_cards();
    assert!(cards.is_empty() || CardSet::PACK.is_ordered_by(&cards), "{game:?}");
}

fn a_checkpoint_holds_all_that_lasts<G: Exercised>(game: &G, chance: &mut Stream) {
    let (mut original, mut resumed) =
        (game.clone(), G::read_checkpoint(&json::Json::read(&game.write_checkpoint()).unwrap()).unwrap());
    let input = legal_input(game, chance);
    assert_eq!(original.apply(&input).unwrap(), resumed.apply(&input).unwrap());
    assert_eq!(original, resumed);
}

/// A random rearrangement of `cards` among their places.
fn rearrangement(cards: CardSet, chance: &mut Stream) -> impl Fn(Card) -> Card + use<> {
    let swaps: HashMap<Card, Card> = cards.iter().zip(chance.shuffle(cards)).collect();
    move |card| swaps.get(&card).copied().unwrap_or(card)
}

fn hidden_cards_change_nothing<G: Exercised>(
    before: &G,
    input: &Input<G::Move>,
    event: &G::Event,
    after: &G,
    chance: &mut Stream,
) {
    let anyone = pick(&Seat::all(after.seats()).collect::<Vec<_>>(), chance);
    let mut twin = after.clone();
    twin.relabel(&rearrangement(after.hidden_from(anyone), chance));
    assert_eq!(twin.view(anyone), after.view(anyone));

    if let Turn::Seat(seat) = after.turn() {
        let mut twin = after.clone();
        twin.relabel(&rearrangement(after.hidden_from(seat), chance));
        assert_eq!(twin.view(seat), after.view(seat));
        if chance.below(400) == 0 {
            for who in Level::ALL.map(|level| Opponent::at(seat, level)).into_iter().chain([Opponent::COACH])
            {
                assert_eq!(G::opinion(twin.view(seat), who), G::opinion(after.view(seat), who));
            }
        }
    }

    // The same step, in a world where the cards that stay hidden lie elsewhere, makes the same frame.
    let swap = rearrangement(before.hidden_from(anyone) & after.hidden_from(anyone), chance);
    let mut twin = before.clone();
    twin.relabel(&swap);
    let swap_word = |word: &str| word.parse().map_or(word.into(), |card| swap(card).to_string());
    let twin_input = write_input::<G>(input).split(' ').map(swap_word).collect::<Vec<String>>().join(" ");
    // Other cards can make the same move illegal, as when they could follow suit.
    if let Ok(twin_event) = twin.apply(&read_input::<G>(&twin_input).unwrap()) {
        assert_eq!((&twin_event, twin.view(anyone)), (event, after.view(anyone)));
    }
}

use bayou_club::internal::war::*;
use bayou_club::internal::*;

use crate::properties::{self, Exercised, hands, legal_input};
use crate::saves;
use crate::support::{Chance, Room, YOU, cards, for_all, stream};

const COMPUTER: Seat = Seat(1);
/// The most inputs that a whole game may take.
const LONGEST_GAME: usize = 20_000;
const WAR_1: &str = include_str!("../fixtures/war-1.json");

impl Exercised for War {
    const LONGEST_HAND: usize = 50;
    const USUAL_HAND: usize = 3;

    fn legal_move(view: &View, _: &mut impl Chance) -> Move {
        if view.is_over() { Move::Restart(view.length) } else { Move::Flip }
    }

    fn wild_move(_: &View, chance: &mut impl Chance) -> Move {
        chance.pick(&[Move::Flip, Move::Restart(Length::Quick)])
    }
}

/// Decks that start with these cards. You hold `your_count` in all, and the computer the rest.
fn stacked(length: Length, yours: &str, theirs: &str, your_count: usize) -> War {
    let mut decks = [yours, theirs].map(|top| parse_cards(top).unwrap());
    let mut rest = (CardSet::PACK - cards(yours) - cards(theirs)).iter();
    let missing = your_count - decks[0].len();
    decks[0].extend(rest.by_ref().take(missing));
    decks[1].extend(rest);
    War::resume(MatchState { length, game_number: 1, decks, history: Vec::new() }).unwrap()
}

fn classic(yours: &str, theirs: &str, your_count: usize) -> War {
    stacked(Length::Classic, yours, theirs, your_count)
}

/// Plays one round, and returns what happened in it.
fn round(game: &mut War) -> Vec<Event> {
    let chance = &mut stream("round");
    let mut events = vec![game.apply(&Input::Move(YOU, Move::Flip)).unwrap()];
    while game.turn() != Turn::Open {
        events.push(game.apply(&legal_input(game, &Roster::default(), chance)).unwrap());
    }
    events
}

fn flipped(pair: &str) -> Event {
    Event::Flipped(parse_cards(pair).unwrap().try_into().unwrap())
}

fn collected(winner: Seat, cards: usize) -> Event {
    Event::Collected(Spoils { winner, cards, by_default: false })
}

fn burned_by_you(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Burned([true, _]))).count()
}

#[test]
fn the_pack_is_split_evenly() {
    let mut game = War::new(Length::Classic, 1);
    assert_eq!(game.apply(&Input::Shuffled(CardSet::PACK.iter().collect())), Ok(Event::Dealt));
    assert_eq!((game.view(YOU).decks, game.view(YOU).pile), ([26, 26], 0));
}

#[test]
fn the_higher_rank_takes_both_cards_and_aces_are_high() {
    let mut game = classic("7s Kh", "4h Ac", 26);
    assert_eq!(round(&mut game), [flipped("7s 4h"), collected(YOU, 2)]);
    assert_eq!(round(&mut game), [flipped("Kh Ac"), collected(COMPUTER, 2)]);
    assert_eq!((game.view(YOU).round, game.view(YOU).history), (2, vec![27, 26]));
}

#[test]
fn won_cards_are_shuffled_and_go_under_the_deck() {
    let mut game = classic("7s", "4h", 26);
    game.apply(&Input::Move(YOU, Move::Flip)).unwrap();
    assert_eq!(game.turn(), Turn::Shuffle(cards("7s 4h")));
    assert_eq!(game.apply(&Input::Shuffled(parse_cards("7s As").unwrap())), Err(Refusal::NotTheCards));
    game.apply(&Input::Shuffled(parse_cards("4h 7s").unwrap())).unwrap();
    assert_eq!(game.match_state().decks[0][25..], parse_cards("4h 7s").unwrap());
}

#[test]
fn a_single_war_burns_three_cards_each_and_the_battle_card_takes_ten() {
    let mut game = classic("9c Ac Ad Ah 2s", "9d 2c 2d 2h 3s", 26);
    let burn = Event::Burned([true, true]);
    assert_eq!(
        round(&mut game),
        [flipped("9c 9d"), Event::Tied, burn, burn, burn, flipped("2s 3s"), collected(COMPUTER, 10)]
    );
    assert_eq!(game.view(YOU).decks, [21, 31]);
}

#[test]
fn a_double_war_takes_eighteen() {
    let mut game = classic("9c 2c 3c 4c Tc 5c 6c 7c As", "9d 2d 3d 4d Td 5d 6d 7d Ks", 26);
    assert_eq!(round(&mut game).pop(), Some(collected(YOU, 18)));
    assert_eq!((game.view(YOU).wars, game.view(YOU).round), (2, 1));
}

#[test]
fn a_triple_war_takes_twenty_six() {
    let mut game =
        classic("9c 2c 3c 4c Tc 5c 6c 7c Jc 8c Qc Kc 2s", "9d 2d 3d 4d Td 5d 6d 7d Jd 8d Qd Kd 3s", 26);
    assert_eq!(round(&mut game).pop(), Some(collected(COMPUTER, 26)));
    assert_eq!((game.view(YOU).wars, game.view(YOU).decks), (3, [13, 39]));
}

#[test]
fn with_three_two_or_one_card_left_the_last_is_kept_for_the_battle() {
    for (yours, left) in [("9c 2c 3c As", 3), ("9c 2c As", 2), ("9c As", 1)] {
        let mut game = classic(yours, "9d 2d 3d 4d Ks", left + 1);
        let events = round(&mut game);
        assert_eq!(burned_by_you(&events), left - 1);
        assert_eq!(events[events.len() - 2..], [flipped("As Ks"), collected(YOU, left + 6)]);
    }
}

#[test]
fn with_no_card_left_in_a_war_a_side_loses_and_the_other_collects_the_pile() {
    let mut game = classic("9c", "9d", 1);
    let by_default = |winner, cards| Event::Collected(Spoils { winner, cards, by_default: true });
    assert_eq!(round(&mut game), [flipped("9c 9d"), Event::Tied, by_default(COMPUTER, 2)]);
    assert_eq!((game.stage(), game.view(YOU).decks), (Stage::Won(COMPUTER), [0, 52]));

    let mut game = classic("9c 2c 3c 4c Kc", "9d Kd", 50);
    assert_eq!(round(&mut game).pop(), Some(by_default(YOU, 7)));
    assert_eq!(game.stage(), Stage::Won(YOU));
}

#[test]
fn when_both_run_out_the_game_is_a_draw() {
    let deck = |one, other| write_cards((CardSet::PACK.of_suit(one) | CardSet::PACK.of_suit(other)).iter());
    let mut game = classic(&deck(Suit::Clubs, Suit::Hearts), &deck(Suit::Diamonds, Suit::Spades), 26);
    assert_eq!(round(&mut game).pop(), Some(Event::Drawn));
    assert_eq!((game.view(YOU).decks, game.view(YOU).pile, game.stage()), ([0, 0], 52, Stage::Drawn));
    assert_eq!(game.apply(&Input::Move(YOU, Move::Flip)), Err(Refusal::NotNow));
}

#[test]
fn quick_ends_at_35_cards_and_classic_at_52() {
    for (length, held, stage) in [
        (Length::Quick, 33, Stage::Ready),
        (Length::Quick, 34, Stage::Won(YOU)),
        (Length::Classic, 50, Stage::Ready),
        (Length::Classic, 51, Stage::Won(YOU)),
    ] {
        let mut game = stacked(length, "As", "2s", held);
        round(&mut game);
        assert_eq!(game.stage(), stage);
    }
}

#[test]
fn restart_works_in_mid_round_and_deals_the_next_game() {
    let mut room = Room::<War>::open("seed=gumbo");
    room.run();
    let first_deal = room.game().match_state().decks.clone();
    for choice in [Move::Flip, Move::Restart(Length::Quick)] {
        room.make(YOU, choice).unwrap();
    }
    room.run();
    let view = room.game().view(YOU);
    assert_eq!((view.decks, view.round, view.length), ([26, 26], 0, Length::Quick));
    assert_ne!(room.game().match_state().decks, first_deal);
}

#[test]
fn ten_thousand_games_end_with_52_cards_at_every_step() {
    for (length, games, median) in [(Length::Classic, 10_000, 190..220), (Length::Quick, 2000, 25..34)] {
        let mut rounds: Vec<usize> = (1..=games)
            .map(|number| {
                let chance = &mut Secret::from_seed("war").hand_stream(number);
                let mut game = War::new(length, number);
                for _ in 0..LONGEST_GAME {
                    game.apply(&legal_input(&game, &Roster::default(), chance)).unwrap();
                    assert!(CardSet::PACK.is_ordered_by(&game.all_cards()));
                    if matches!(game.stage(), Stage::Won(_) | Stage::Drawn) {
                        return game.view(YOU).round;
                    }
                }
                panic!("game {number} does not end");
            })
            .collect();
        rounds.sort_unstable();
        assert!(median.contains(&rounds[rounds.len() / 2]), "median {}", rounds[rounds.len() / 2]);
    }
}

#[test]
fn properties_hold_at_both_lengths() {
    for length in [Length::Classic, Length::Quick] {
        for_all(25, hands::<War>(600), |rounds| {
            properties::check(War::new(length, 1), Level::Regular, rounds)
        });
    }
}

#[test]
fn it_reloads_at_any_step() {
    saves::reloading_at_any_step_changes_nothing::<War>(&["rules=quick"], 14);
}

#[test]
fn it_survives_damage() {
    saves::no_damage_causes_a_panic::<War>(WAR_1);
    assert_eq!(
        saves::refusal::<War>(&WAR_1.replace("As", "Ah")),
        "It is damaged: the decks do not make up one pack."
    );
}

#[test]
fn format_1_opens_in_mid_war() {
    let view = Room::<War>::restore(WAR_1).unwrap().game().view(YOU);
    assert_eq!((view.length, view.stage, view.round), (Length::Quick, Stage::AtWar([2, 2]), 3));
    assert_eq!((view.decks, view.pile, view.history), ([24, 24], 4, vec![27, 26]));
}

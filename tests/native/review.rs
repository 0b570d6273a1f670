//! The coach's review of past hands and a second try.

use bayou_club::internal::hand_files::{PlayedHand, play_all};
use bayou_club::internal::holdem::bot::Budget;
use bayou_club::internal::holdem::{Holdem, Need};
use bayou_club::internal::*;

use crate::support::{YOU, card};

const STARS: &str = include_str!("../fixtures/stars.txt");

fn imported() -> Vec<PlayedHand> {
    play_all(STARS).map(Result::unwrap).collect()
}

#[test]
fn a_rival_who_has_reraised_is_put_on_strong_hands() {
    let (_, judgement) = imported()[0].replay(Some(YOU)).unwrap().judgements().remove(1);
    let (rival, fits) = block_on(judgement).unwrap().advice.rival;
    // The grid's corners are aces and twos, and seven-two offsuit is in the twos' row.
    assert_eq!((rival, fits.len()), (Seat(2), 169));
    assert!(fits[168] > 0.9 && fits[5] < 0.1, "{fits:?}");
}

/// Plays a table out with the coach's moves, and returns all that its person is told.
fn play_out<G: Coach>(mut table: Table<G>) -> Vec<Update<G>> {
    let (you, now, mut told) = (PersonId::default(), Timestamp::default(), Vec::new());
    loop {
        table.receive(you, Command::Skip, now);
        while table.work(now) {}
        told.extend(table.take_updates(you));
        let seat = table.roster().seat_of(you).unwrap();
        let Some(choice) = block_on(coach_move::<G>(table.game().view(seat), table.roster())) else {
            return told;
        };
        table.receive(you, Command::Move { seq: table.seq(), choice }, now);
    }
}

#[test]
fn an_imported_hand_is_tried_again_from_any_decision_with_its_known_cards() {
    for hand in imported() {
        let replay = hand.replay(Some(YOU)).unwrap();
        for (place, _) in replay.judgements() {
            let entropy = Secret::from_seed(&place.to_string());
            let table =
                Table::<Holdem>::retry(block_on(hand.retry(YOU, place, entropy)).unwrap(), entropy).unwrap();
            assert_eq!(table.game().view(YOU), replay.frames[place].view);
            let rival = table.game().hand().unwrap().players()[2].known_hole().unwrap();
            assert_eq!(rival == [card("Kd"), card("Kh")], hand.hole_of(Seat(2)).is_some());
            assert!(play_out(table).iter().all(|update| !matches!(update, Update::HandFinished(_))));
        }
    }
}

/// Each decision that the review finds must be one that the record holds, and must open as a second try.
fn check_own_hands<G: Coach>() {
    let (you, now, mut decisions) = (PersonId::default(), Timestamp::default(), 0);
    for seed in 0..12 {
        let entropy = Secret::from_seed(&seed.to_string());
        let mut table = Table::<G>::open(TableOptions::default(), &Person::alone(), entropy);
        let deal = G::dealing_move(&table.game().view(YOU)).unwrap();
        table.receive(you, Command::Move { seq: table.seq(), choice: deal }, now);
        let finished = |update| if let Update::HandFinished(hand) = update { hand.record } else { None };
        let record =
            Record::<G>::read(&play_out(table).into_iter().find_map(finished).unwrap()).ok().unwrap();
        let replay = record.replay();
        for (place, judgement) in replay.judgements() {
            let judgement = block_on(judgement).unwrap();
            assert_eq!(Input::Move(YOU, judgement.made.clone()), record.inputs[place]);
            assert_eq!((judgement.habit, judgement.cost), (None, 0.0), "it was the coach's own move");
            assert!(judgement.moves.iter().any(|it| it.choice == judgement.made));

            let table = Table::retry(record.retry(place), entropy).unwrap();
            assert_eq!(table.game().view(YOU), replay.frames[place].view);
            let Some(Update::Skipped(frames)) = play_out(table)
                .into_iter()
                .rfind(|it| matches!(it, Update::Skipped(frames) if !frames.is_empty()))
            else {
                panic!()
            };
            let status = &frames.last().unwrap().status;
            assert!(status.final_winnings.is_some() && status.record.is_none());
            decisions += 1;
        }
    }
    assert!(decisions >= 12);
}

#[test]
fn every_decision_of_ones_own_hands_is_reviewed_and_can_be_tried_again() {
    check_own_hands::<Holdem>();
    check_own_hands::<bourre::Bourre>();
}

#[test]
fn the_coach_prices_an_exchange_that_it_would_never_make() {
    let (you, now) = (PersonId::default(), Timestamp::default());
    let views = (0..40).filter_map(|seed| {
        let mut table = Table::<bourre::Bourre>::open(
            TableOptions::default(),
            &Person::alone(),
            Secret::from_seed(&seed.to_string()),
        );
        for choice in [bourre::Move::Deal, bourre::Move::Stay] {
            table.receive(you, Command::Move { seq: table.seq(), choice }, now);
            table.receive(you, Command::Skip, now);
            while table.work(now) {}
        }
        Some(table.game().view(YOU)).filter(|view| view.choice == Some(bourre::Choice::Exchange))
    });
    let trumps = |view: &bourre::View| view.hand.of_suit(view.trump().unwrap());
    let view = views.into_iter().find(|view| trumps(view).len() == 3).unwrap();
    let made = bourre::Move::Exchange(trumps(&view));
    let judgement = block_on(bourre::Bourre::judge(view, made, &Roster::default())).unwrap();
    assert_eq!(
        (judgement.habit, judgement.moves.last().unwrap().choice),
        (Some(bourre::table::habits::THROWS_GOOD_CARDS), made)
    );
    assert!(judgement.cost > 1.0);
}

/// A hand with odd blinds and stacks, in which everyone's cards are known and each move is chosen by lot.
fn odd_hand(seed: u32) -> String {
    let mut chance = Secret::from_seed(&seed.to_string()).hand_stream(0);
    let (seats, pack) = ([2, 3, 6, 10][chance.below(4)], chance.shuffle(CardSet::PACK));
    let blinds = [[1, 2, 0], [2, 0, 0], [1, 2, 4], [1, 2, -2], [0, 0, 0], [0, 2, -3]][chance.below(6)];
    let blinds: Vec<i32> = (0..seats).map(|seat| blinds.get(seat).copied().unwrap_or(0)).collect();
    let stacks: Vec<u32> = (0..seats).map(|_| [1, 3, 40, 200, 100_000][chance.below(5)]).collect();
    let antes = vec![chance.below(3); seats];
    let text = |actions: &[String]| {
        format!(
            "variant = 'NT'\nantes = {antes:?}\nblinds_or_straddles = {blinds:?}\nmin_bet = 2\nstarting_stacks = {stacks:?}\nactions = {actions:?}"
        )
    };
    let mut actions: Vec<String> = (0..seats)
        .map(|seat| format!("d dh p{} {}{}", seat + 1, pack[2 * seat], pack[2 * seat + 1]))
        .collect();
    loop {
        let hand = play_all(&text(&actions)).next().unwrap().unwrap().hand;
        actions.push(match hand.need() {
            Need::Bet(seat) => match (chance.below(8), hand.options(seat).unwrap().raise) {
                (0, _) => format!("p{} f", seat.0 + 1),
                (1, Ok((least, _))) => format!("p{} cbr {}", seat.0 + 1, least.0),
                _ => format!("p{} cc", seat.0 + 1),
            },
            Need::Board(count) => {
                format!("d db {}", write_cards(pack[30 + hand.board_size()..][..count].iter().copied()))
            }
            Need::Show(seat) => format!("p{} sm -", seat.0 + 1),
            _ => return text(&actions),
        });
    }
}

#[test]
fn the_coach_prices_every_decision_of_any_recorded_hand_and_it_can_be_played_on() {
    Budget::Least.use_on_this_thread();
    let mut decisions = 0;
    for seed in 0..60 {
        let (text, entropy) = (odd_hand(seed), Secret::from_seed("again"));
        let hand = play_all(&text).next().unwrap().unwrap();
        for seat in Seat::all(hand.names.len()).step_by(3) {
            let judgements = hand.replay(Some(seat)).unwrap().judgements();
            if let Some(&(place, _)) = judgements.first() {
                play_out(Table::retry(block_on(hand.retry(seat, place, entropy)).unwrap(), entropy).unwrap());
            }
            for (_, judgement) in judgements {
                let judgement = block_on(judgement).unwrap_or_else(|| panic!("{text}"));
                assert!(judgement.cost.is_finite() && judgement.cost >= 0.0, "{text}");
                decisions += 1;
            }
        }
    }
    assert!(decisions > 150, "{decisions}");
}

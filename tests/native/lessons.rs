//! The hands that teach Bourré and Hold'em.

use bayou_club::internal::holdem::Category;
use bayou_club::internal::*;

use crate::support::{YOU, card, cards, say};

/// Does all that a lesson asks, and returns its frames. `at_each_wait` is given it whenever it waits.
fn follow<G: Hosted>(script: Script<G>, mut at_each_wait: impl FnMut(&mut Lesson<G>, u32)) -> Vec<Frame<G>> {
    let mut lesson = Lesson::new(script);
    let Update::Opened { mut frames, .. } = lesson.opening() else { panic!("a lesson opens a table") };
    while frames.len() < lesson.cues().len() {
        let (seq, next) = frames.last().map(|frame| (frame.seq, frame.status.next)).unwrap();
        if next == Next::You {
            at_each_wait(&mut lesson, seq);
        }
        let command = match lesson.cues()[seq as usize].asked_move.clone() {
            Some(choice) => Command::Move { seq, choice },
            None if next == Next::You => Command::Skip,
            None => Command::Seen { seq },
        };
        let Update::Frame(frame) = lesson.receive(command) else { panic!("frame {seq} leads nowhere") };
        frames.push(frame);
    }
    frames
}

#[test]
fn the_bourre_lesson_deals_what_its_tips_say() {
    let frames = follow(bourre::table::lesson(), |_, _| {});
    let turned = frames.iter().find(|frame| frame.view.turned.is_some()).unwrap();
    assert_eq!((turned.view.turned, turned.view.hand), (Some(card("9h")), cards("Kh 9h As 7c 3d")));

    let end = &frames.last().unwrap().view;
    let winners: Vec<_> = end.gathered.iter().map(|trick| trick.best(Suit::Hearts).unwrap()).collect();
    let expected = [(0, "As"), (1, "Qs"), (0, "9h"), (0, "Kh"), (0, "Qc")];
    assert_eq!(winners, expected.map(|(seat, best)| (Seat(seat), card(best))));
    let outcome = end.outcome().unwrap();
    assert_eq!((&outcome.winners, &outcome.bourred), (&vec![YOU], &vec![(Seat(3), Chips(20))]));
}

#[test]
fn the_bourre_lesson_empties_the_pot_before_the_bourre_fills_it() {
    let frames = follow(bourre::table::lesson(), |_, _| {});
    let chips = |frame: &Frame<bourre::Bourre>| {
        [frame.view.pot, frame.view.at(YOU).purse.chips, frame.view.at(Seat(3)).purse.chips].map(|it| it.0)
    };
    let ending: Vec<_> = frames[frames.len() - 3..].iter().map(chips).collect();
    assert_eq!(ending, [[20, 95, 95], [0, 115, 95], [20, 115, 75]]);
}

#[test]
fn going_back_shows_each_earlier_tip_in_turn() {
    let (mut steps, tips) = (Vec::new(), holdem::text::lesson_tips().len());
    follow(holdem::table::lesson(), |lesson, seq| {
        if lesson.cues()[seq as usize].tip == tips - 2 {
            let mut copy = lesson.clone();
            for _ in 0..tips {
                let Update::Opened { frames, .. } = copy.go_back() else { panic!("the table opens afresh") };
                assert_eq!(frames.last().unwrap().status.next, Next::You);
                steps.push(copy.cues()[frames.len() - 1].tip);
            }
        }
    });
    assert_eq!(steps, [7, 6, 5, 4, 3, 2, 1, 0, 0, 0]);
}

#[test]
fn the_holdem_lesson_ends_with_a_flush_over_two_pair() {
    let end = follow(holdem::table::lesson(), |_, _| {}).pop().unwrap().view;
    assert_eq!(end.board, parse_cards("Ks 9h 4h 2c Jh").unwrap());
    let category = |seat| end.value_of(Seat(seat)).unwrap().category();
    assert_eq!((category(0), category(2)), (Category::Flush, Category::TwoPair));
    assert_eq!(end.won_by(YOU), Chips(345));
}

#[test]
fn a_lesson_waits_for_the_learner_and_takes_only_the_move_that_it_asks_for() {
    let mut waits = 0;
    follow(bourre::table::lesson(), |lesson, seq| {
        waits += 1;
        let wrong =
            [Command::Move { seq, choice: bourre::Move::Fold }, Command::Seen { seq }, Command::NewDeal];
        for command in wrong {
            assert_eq!(lesson.receive(command), Update::Rejected(Rejection::OffScript));
        }
    });
    assert_eq!(waits + 1, bourre::text::lesson_tips().len(), "each tip but the last leads to another");
}

#[test]
fn a_lesson_shows_each_of_its_tips_and_every_one_is_short() {
    let (bourre, holdem) = (bourre::text::lesson_tips(), holdem::text::lesson_tips());
    assert_eq!(Lesson::new(bourre::table::lesson()).cues().last().unwrap().tip + 1, bourre.len());
    assert_eq!(Lesson::new(holdem::table::lesson()).cues().last().unwrap().tip + 1, holdem.len());
    for words in bourre.into_iter().chain(holdem).map(say) {
        assert!(words.chars().count() <= 90, "{words}");
    }
}

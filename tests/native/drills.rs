//! Fresh drills, and a miss that comes back with other cards.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::review::{Theme, Verdict, Worth};
use bayou_club::internal::*;

use crate::support::read_address;

fn verdict<G: Coach>(view: &G::View, made: G::Move) -> Verdict {
    block_on(G::judge(view.clone(), made, &Roster::default())).unwrap().verdict()
}

/// The coach's move, and the cheapest clear mistake.
fn right_and_wrong<G: Coach>(view: &G::View) -> [G::Move; 2] {
    let best = block_on(coach_move::<G>(view.clone(), &Roster::default())).unwrap();
    let judgement = block_on(G::judge(view.clone(), best.clone(), &Roster::default())).unwrap();
    let is_clear = |it: &&Worth<G::Move>| judgement.share_of(it.cost) >= 0.06;
    [best, judgement.moves.iter().find(is_clear).unwrap().choice.clone()]
}

fn fresh<G: Coach>(theme: Theme, run: usize) -> Retry<G> {
    let (seed, retry) = block_on(drills::find::<G>(&run.to_string(), theme)).unwrap();
    assert!(seed.split_once('/').unwrap().1.len() <= 3, "{theme:?} is rare: {seed}");
    assert_eq!(block_on(drills::deal::<G>(&seed, theme)).unwrap().inputs, retry.inputs);
    retry
}

fn check_fresh_drills<G: Coach>(runs: usize) {
    for &theme in G::THEMES {
        let mut answers = Vec::new();
        for run in 0..runs {
            let retry = fresh::<G>(theme, run);
            let view = retry.view().unwrap();
            let [best, wrong] = right_and_wrong::<G>(&view);
            assert_eq!(G::theme(&view), Some(theme));
            assert_eq!(
                [best.clone(), wrong].map(|made| verdict::<G>(&view, made)),
                [Verdict::Best, Verdict::Mistake]
            );
            answers.push(G::write_move(&best));
        }
        assert!(
            answers.iter().any(|answer| *answer != answers[0]),
            "{theme:?} always has the answer {}",
            answers[0]
        );
    }
}

#[test]
fn each_theme_has_fresh_drills_with_a_right_answer_and_a_wrong_one() {
    check_fresh_drills::<Bourre>(8);
    check_fresh_drills::<Holdem>(6);
}

fn check_variations<G: Coach>() {
    let mut with_other_ranks = 0;
    for &theme in G::THEMES {
        let retry = fresh::<G>(theme, 0);
        let view = retry.view().unwrap();
        let missed = G::write_move(&right_and_wrong::<G>(&view)[1]);
        let (first, mut last) = (G::cards(&view), view);
        for time in 0..3 {
            let varied = block_on(drills::vary(&retry, &missed, time)).unwrap().view().unwrap();
            assert!(G::cards(&varied) != first && varied != last, "{theme:?}");
            assert_eq!(G::theme(&varied), Some(theme));
            if !missed.contains("play") && !missed.contains("exchange") {
                assert_eq!(
                    verdict::<G>(&varied, G::read_move(&missed).unwrap()),
                    Verdict::Mistake,
                    "{theme:?}"
                );
            }
            with_other_ranks += usize::from(G::cards(&varied).ranks() != first.ranks());
            last = varied;
        }
    }
    assert!(2 * with_other_ranks > 3 * G::THEMES.len(), "{with_other_ranks}");
}

#[test]
fn a_miss_comes_back_with_other_suits_and_mostly_with_another_rank() {
    check_variations::<Bourre>();
    check_variations::<Holdem>();
}

#[test]
fn a_story_tells_each_round_of_betting() {
    let hand = hand_files::play_all(include_str!("../fixtures/stars.txt")).next().unwrap().unwrap();
    let replay = hand.replay(Some(Seat(0))).unwrap();
    let view = &replay.frames[replay.judgements().last().unwrap().0].view;
    assert_eq!(
        Text::plain().at_table(&replay.seating).in_units(hand.units).say(Holdem::story(view)),
        "Before the flop, you raise to 3.00, Egret raises to 10.00, you call. Flop: Egret bets 15.00, you call. \
        Turn: Egret bets 55.00."
    );
}

#[test]
fn the_drills_address_names_a_game_that_has_a_coach() {
    for (fragment, written, is_wrong) in [
        ("#/train?game=holdem&speed=instant&seed=x", "#/train?game=holdem&speed=instant", false),
        ("#/train", "#/train?game=bourre", false),
        ("#/train?game=war", "#/train?game=bourre", true),
        ("#/train?game=chess", "#/train?game=bourre", true),
        ("#/train?games=war,holdem", "#/train?game=holdem&games=war,holdem", false),
        ("#/train?games=war", "#/war?games=war", true),
    ] {
        let (address, errors) = read_address(fragment);
        assert_eq!((&*address.to_fragment(), errors.len()), (written, usize::from(is_wrong)), "{fragment}");
    }
}

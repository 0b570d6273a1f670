//! Antes, blinds, the deal and "ante × seats" count only those who are dealt in.

use bayou_club::internal::bourre::{Bourre, Rules, Stance};
use bayou_club::internal::holdem::{Config, Holdem};

use super::*;

fn shuffled<G: Game>(game: &mut G) {
    game.apply(&Input::Shuffled(CardSet::PACK.iter().collect())).unwrap();
}

#[test]
fn a_seat_that_sits_out_at_bourre_pays_no_ante_gets_no_cards_and_does_not_deal() {
    let fresh = Bourre::new(Rules::CLUB, 4);
    let mut game = fresh
        .reseated(Lineup {
            purses: fresh.match_state().purses.clone(),
            sitting_out: vec![Seat(0), Seat(2)],
            ..Lineup::default()
        })
        .unwrap();
    game.apply(&Input::Move(Seat(1), bourre::Move::Deal)).unwrap();
    shuffled(&mut game);
    game.apply(&Input::Step).unwrap();
    let view = game.view(Seat(1));
    assert_eq!(
        (view.pot, view.penalty, view.dealer, view.to_act),
        (Chips(10), Chips(10), Seat(1), Some(Seat(3)))
    );
    let seats: Vec<_> =
        view.seats.iter().map(|at| (at.purse.chips.0, at.cards, at.stance == Stance::Out)).collect();
    assert_eq!(seats, [(100, 0, true), (95, 5, false), (100, 0, true), (95, 5, false)]);
}

#[test]
fn a_seat_that_sits_out_at_holdem_posts_no_blind_and_keeps_its_chips() {
    let fresh = Holdem::new(Config { seats: 3, ..Config::default() }, Seat(0)).unwrap();
    let mut game = fresh
        .reseated(Lineup {
            purses: fresh.match_state().purses.clone(),
            sitting_out: vec![Seat(1)],
            ..Lineup::default()
        })
        .unwrap();
    game.apply(&Input::Move(Seat(0), holdem::Move::Deal)).unwrap();
    shuffled(&mut game);
    let view = game.view(Seat(1));
    assert_eq!(view.seats.iter().map(|at| at.purse.chips.0).collect::<Vec<_>>(), [995, 1000, 990]);
    assert_eq!(view.at(Seat(1)).holding, holdem::Holding::Nothing);
}

#[test]
fn with_fewer_than_two_the_table_waits() {
    fn check<G: Hosted>() {
        let mut evening = Evening::<G>::start("players=4", NO_BOTS, 2);
        evening.send(BEA, Request::SitOut);
        evening.play_until(&[], |evening| evening.table.next_due().is_none());
        assert!(evening.pages[ANN].lobby.lacks_players);
        assert_eq!(evening.game().hand_number(), 1);
        evening.arrive(CAL);
        evening.play_to_hand(3);
    }
    check::<Bourre>();
    check::<Holdem>();
}

#[test]
fn an_expert_plays_bourre_round_seats_that_sit_out() {
    let mut evening = Evening::<Bourre>::start(
        "rules=traditional&players=5",
        Terms { bots: Some(Level::Expert), ..TERMS },
        3,
    );
    evening.send(BEA, Request::SitOut);
    evening.send(CAL, Request::SitOut);
    evening.play_to_hand(5);
    assert_eq!(evening.game().purse(evening.seat(BEA)).chips, Chips(495));
}

#[test]
fn an_empty_seat_has_no_share_of_what_is_left_in_the_pot() {
    let mut evening = Evening::<Bourre>::start("players=5", NO_BOTS, 2);
    evening.play_until(&[], |evening| {
        evening.game().view(Seat(0)).outcome().is_some_and(|outcome| !outcome.bourred.is_empty())
    });
    evening.send(ANN, Request::End);
    assert_eq!(evening.results().unwrap().standings.iter().map(|placing| placing.score).sum::<i64>(), 0);
}

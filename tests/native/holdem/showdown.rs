use super::*;

#[test]
fn the_winner_gets_the_whole_pot_and_it_resets() {
    let table = dealt(&[1000; 3]).call_down();
    assert_eq!((table.stacks(), table.view().pot), (vec![1020, 990, 990], Chips::ZERO));
}

#[test]
fn an_uncalled_bet_goes_back() {
    let table = dealt(&[1000; 3]).play("300 f f");
    assert!(
        table
            .events
            .iter()
            .any(|event| matches!(event, Event::Gathered { returned: Some((Seat(2), Chips(290))), .. }))
    );
    assert_eq!((table.view().won_by(Seat(2)), table.stacks()), (Chips(25), vec![995, 990, 1015]));
    assert_eq!(table.view().at(Seat(2)).holding, Holding::FaceDown);
}

#[test]
fn with_nobody_left_to_bet_hands_are_shown_and_the_board_runs_out() {
    let table = dealt(&[300, 1000]).play("1000 c");
    assert_eq!((table.game.need(), table.view().board.len()), (Some(Need::Show(Seat(1))), 0));
    let table = table.play("s s");
    assert_eq!((table.view().board.len(), table.stacks()), (5, vec![600, 700]));
}

#[test]
fn an_all_in_player_stays_in_for_the_main_pot_only() {
    let table = dealt(&[50, 200, 1000, 1000]).play("400 c c c");
    assert_eq!(table.view().pots, [Chips(200), Chips(450), Chips(400)]);
    assert_eq!(table.call_down().stacks(), [200, 450, 1000, 600]);
}

#[test]
fn odd_chips_go_one_each_clockwise_from_the_button() {
    let holes = ["2c 2d", "3c 3d", "4c 4d", "5c 5d"];
    let table = stacks(&[100; 4]).deal(&holes, "As Ks Qs Js Ts").play("c c f c").call_down();
    assert_eq!(table.stacks(), [95, 102, 102, 101]);
}

#[test]
fn each_pot_is_split_by_itself() {
    let holes = ["Ac Kd", "Ad Kc", "7c 2d", "8c 3d", "9c 3h"];
    let table = stacks(&[31, 31, 25, 28, 31]).deal(&holes, "As Ks Qh 4h 5d").play("25 28 31 c c").call_down();
    // 125, 12 and 9 are split one by one, so seat 0 gets two odd chips; as one pot, 146 has none.
    assert_eq!(table.stacks(), [74, 72, 0, 0, 0]);
}

#[test]
fn the_last_river_aggressor_shows_first_or_else_the_first_seat_left_of_the_button() {
    let river = || dealt(&[1000; 3]).play("c c c  c c c  c c 50 c c");
    assert_eq!(river().play("c c c").to_act(), 0);
    assert_eq!(river().play("c 20 60 c c").to_act(), 2);
}

#[test]
fn a_beaten_hand_may_be_mucked_and_stays_hidden() {
    let table = dealt(&[1000; 2]).play("c c  c c  c c  c c  s");
    assert_eq!(
        block_on(bot::choose(&table.game.view(Seat(1)), Opponent::COACH, &[], &mut stream("bot").fast_rng())),
        Some(Move::Muck)
    );
    let table = table.play("m");
    assert_eq!((table.stacks(), table.view().at(Seat(1)).holding), (vec![1010, 990], Holding::Nothing));
}

#[test]
fn after_an_all_in_no_hand_may_be_mucked() {
    let table = dealt(&[10, 1000, 1000]).play("c c c  c c  c c  c c  s");
    assert_eq!(table.refusal(Move::Muck), Refusal::MustShow);
}

#[test]
fn an_award_names_the_kicker_only_when_it_decided() {
    let award = |holes: [&str; 2]| stacks(&[1000; 2]).deal(&holes, "Ac 9d 7h 4s 2c").call_down().view();
    let by_kicker = award(["As Qh", "Ah Jd"]);
    assert_eq!(by_kicker.awards[0].kicker, Some(Rank::QUEEN));
    assert_eq!(by_kicker.winning_cards(), cards("As Ac Qh 9d 7h"));
    assert_eq!(award(["As Qh", "Kh Kd"]).awards[0].kicker, None);
    assert_eq!(award(["As Qh", "Ah Qd"]).awards[0].kicker, None);
}

#[test]
fn a_run_out_gives_each_hands_chances_once_all_are_shown() {
    let mut table = stacks(&[100; 2]).deal(&["As Ah", "Ks Kh"], DRY).play("100 c s");
    assert!(table.view().run_out_chances().is_empty());
    table.game.apply(&Input::Move(YOU, Move::Show)).unwrap();
    assert!((table.view().run_out_chances()[0].1 - 0.826).abs() < 0.01);
    for _ in ["flop", "turn"] {
        table.game.apply(&Input::Step).unwrap();
    }
    assert_eq!(table.view().run_out_chances(), [(Seat(0), 42.0 / 44.0), (Seat(1), 2.0 / 44.0)]);
}

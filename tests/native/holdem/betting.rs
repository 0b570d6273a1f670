use super::*;

fn range(least: u64, most: u64) -> Result<(Chips, Chips), Refusal> {
    Ok((Chips(least), Chips(most)))
}

#[test]
fn blinds_are_deducted_when_a_hand_begins() {
    let table = dealt(&[1000; 4]);
    assert_eq!((table.stacks(), table.view().pot), (vec![995, 990, 1000, 1000], Chips(15)));
}

#[test]
fn antes_are_dead_money_and_do_not_count_towards_a_call() {
    let mut config = Config::default();
    config.stakes.ante = Chips(2);
    let table = Stacked::with(config, &[1000; 3]).deal(&HOLES[..3], DRY);
    assert_eq!(
        (table.view().pot, table.view().pots, table.options().call),
        (Chips(21), vec![Chips(6)], Chips(10))
    );
}

#[test]
fn a_bet_moves_its_chips_from_the_stack_to_the_pot() {
    let table = dealt(&[1000; 4]).play("35");
    assert_eq!(
        (table.stacks()[2], table.view().at(Seat(2)).bet, table.view().pot),
        (965, Chips(35), Chips(50))
    );
}

#[test]
fn before_the_flop_the_turn_starts_left_of_the_big_blind_who_keeps_the_option() {
    assert_eq!(dealt(&[1000; 4]).to_act(), 2);
    let table = dealt(&[1000; 4]).play("c c c");
    assert_eq!(
        (table.to_act(), table.options().call, table.options().raise),
        (1, Chips::ZERO, range(20, 1000))
    );
}

#[test]
fn after_the_flop_the_turn_starts_left_of_the_button() {
    assert_eq!(dealt(&[1000; 4]).play("c c c c").to_act(), 0);
    assert_eq!(dealt(&[1000; 4]).play("c c f c").to_act(), 1);
}

#[test]
fn the_turn_passes_over_those_who_folded_or_are_all_in() {
    let table = dealt(&[1000, 1000, 40, 1000, 1000]).play("40 f c c 200");
    assert_eq!(table.to_act(), 4);
    assert_eq!([2, 3].map(|seat| table.view().at(Seat(seat)).status), [Status::AllIn, Status::Folded]);
    for seat in [2, 3] {
        assert_eq!(
            table.game.clone().apply(&Input::Move(Seat(seat), Move::CheckOrCall)),
            Err(Refusal::NotYourTurn)
        );
    }
}

#[test]
fn heads_up_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop() {
    let table = dealt(&[1000, 1000]);
    assert_eq!((table.view().button, table.stacks(), table.to_act()), (Seat(1), vec![990, 995], 1));
    assert_eq!(table.play("c c").to_act(), 0);
}

#[test]
fn a_short_blind_is_all_in_and_the_others_still_owe_the_full_big_blind() {
    let table = dealt(&[1000, 6, 1000]);
    assert_eq!((table.view().at(Seat(1)).status, table.options().call), (Status::AllIn, Chips(10)));
    assert_eq!(table.refusal(Move::RaiseTo(Chips(19))), Refusal::BelowMinimum(Chips(20)));
}

#[test]
fn a_lone_player_with_chips_owes_only_the_largest_bet_made() {
    let table = dealt(&[1000, 6, 1000]).play("f");
    assert_eq!((table.options().call, table.options().raise), (Chips(1), Err(Refusal::NobodyToAnswer)));
}

#[test]
fn the_smallest_raise_adds_the_largest_full_bet_or_raise_of_the_street() {
    assert_eq!(dealt(&[1000; 4]).options().raise, range(20, 1000));
    assert_eq!(dealt(&[1000; 4]).play("35").options().raise, range(60, 1000));
    assert_eq!(dealt(&[1000; 4]).play("35 135").options().raise, range(235, 1000));
    assert_eq!(dealt(&[1000; 4]).play("100 c c c").options().raise, range(10, 900));
    assert_eq!(dealt(&[1000; 4]).refusal(Move::RaiseTo(Chips(1001))), Refusal::MoreThanStack(Chips(1000)));
}

#[test]
fn all_in_for_less_is_allowed_and_leaves_the_size_of_a_raise_alone() {
    let table = dealt(&[1000, 1000, 1000, 60]).play("50");
    assert_eq!(table.options().raise, range(60, 60));
    assert_eq!(table.play("60").options().raise, range(100, 1000));
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting_to_one_who_has_acted() {
    let table = dealt(&[1000, 1000, 1000, 60]).play("50 60 c c");
    assert_eq!(table.refusal(Move::RaiseTo(Chips(500))), Refusal::NotReopened);
    let checked = dealt(&[1000, 14, 1000]).play("c c c  c 4 c");
    assert_eq!((checked.to_act(), checked.options().raise), (0, Err(Refusal::NotReopened)));
}

#[test]
fn short_all_ins_add_up_and_reopening_is_judged_for_each_player() {
    let table = dealt(&[1000, 1000, 1000, 70, 1000, 90]).play("50 70 c 90 f f");
    assert_eq!((table.to_act(), table.options().raise), (2, range(130, 1000)));
    let table = table.play("c");
    assert_eq!((table.to_act(), table.options().raise), (4, Err(Refusal::NotReopened)));
}

#[test]
fn no_raise_is_offered_when_nobody_could_answer_it() {
    assert_eq!(dealt(&[1000, 300]).play("300").options().raise, Err(Refusal::NobodyToAnswer));
    assert_eq!(dealt(&[1000, 200, 300]).play("300").options().raise, Err(Refusal::NobodyToAnswer));
    assert_eq!(dealt(&[1000, 400, 300]).play("300").options().raise, range(590, 1000));
}

#[test]
fn a_pot_sized_raise_is_the_call_plus_the_pot_after_it() {
    let table = dealt(&[1000; 3]);
    let raise = |percent| table.options().raise_by_pot(table.view().pot, percent).unwrap().0;
    assert_eq!([0, 50, 100, 100_000].map(raise), [20, 22, 35, 1000]);
}

#[test]
fn a_raise_starts_at_two_thirds_of_the_pot_unless_that_is_over_half_the_stack() {
    let usual = |stacks: &[u64], moves| {
        let table = dealt(stacks).play(moves);
        table.options().usual_raise(table.view().pot, Chips(5)).unwrap().0
    };
    assert_eq!(
        [usual(&[1000; 3], ""), usual(&[1000; 3], "30"), usual(&[149, 149, 1000], "30")],
        [25, 75, 50]
    );
}

#[test]
fn typed_amounts_are_understood_or_refused_but_never_guessed() {
    for (text, chips) in
        [("1,000", 1000), ("$60", 60), (" 60 ", 60), ("$ 1 250", 1250), ("60.00", 60), ("60$", 60)]
    {
        assert_eq!(read_amount(text), Ok(Chips(chips)), "{text}");
    }
    for text in ["", "$", "ten", "-60", "+60", "6 0", "1e3", "1,00,000", "99999999999999999999"] {
        assert_eq!(read_amount(text), Err(AmountError::NotANumber), "{text}");
    }
}

#[test]
fn chips_are_whole_so_any_countrys_marks_have_one_meaning() {
    for text in ["60,00", "60,0", "６０", "６０．００", "٦٠", "۶۰", "060"] {
        assert_eq!(read_amount(text), Ok(Chips(60)), "{text}");
    }
    for text in
        ["1.000", "1\u{2009}000", "1\u{202f}000", "1’000", "１，０００", "1.000,00", "1,000.000", "1000,000"]
    {
        assert_eq!(read_amount(text), Ok(Chips(1000)), "{text}");
    }
    for text in ["60,5", "60.5", "1,50", "0.500", "1,000.500", "1234,567"] {
        assert_eq!(read_amount(text), Err(AmountError::NotWhole), "{text}");
    }
}

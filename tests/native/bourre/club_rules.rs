use super::*;

/// Seat 0 deals, turns the ten of hearts, and cannot lose a trick.
const SWEEP: [&str; 4] = ["Ah Kh Qh Jh Th", "2c 3c 4c 5c 6c", "2d 3d 4d 5d 6d", "2s 3s 4s 5s 6s"];

fn sweep() -> Stacked {
    Stacked::new(4).deal(&SWEEP, "7c 8c 9c Tc 7d 8d 9d Td")
}

/// Hearts are trump. Seat 1 takes two tricks, seat 2 two, and seat 0 one.
fn two_two_one(table: Stacked) -> Stacked {
    table
        .deal(&["2c 3c 2d 3d 2h", "Ac Kc 4d 5d 2s", "4c 5c Ad Kd 3s"], "")
        .decide("sss")
        .stand_pat()
        .play("Ac 4c 2c  Kc 5c 3c  4d Ad 2d  Kd 3d 5d  3s 2h 2s")
}

#[test]
fn everyone_starts_with_100_and_you_deal_first() {
    let table = Stacked::new(5);
    assert_eq!((table.stacks(), table.pot(), table.view(0).dealer), (vec![100; 5], 0, Seat(0)));
}

#[test]
fn every_seat_antes_5_and_gets_five_cards() {
    let table = sweep();
    assert_eq!((table.stacks(), table.pot()), (vec![95; 4], 20));
    for seat in 0..4 {
        assert_eq!(table.view(seat).hand, cards(SWEEP[seat as usize]));
    }
}

#[test]
fn the_dealers_fifth_card_names_trump() {
    let table = Stacked::with(&[100; 4], 2, 0).deal(&SWEEP, "");
    assert_eq!(table.view(0).trump(), Some(Suit::Diamonds));
    assert_eq!(table.events.last(), Some(&Event::Turned(card("6d"))));
}

#[test]
fn a_shuffle_must_be_the_whole_pack() {
    let mut table = Stacked::new(2);
    table.make(0, Move::Deal);
    let mut pack: Vec<Card> = CardSet::PACK.iter().collect();
    pack[0] = pack[1];
    assert_eq!(table.game.apply(&Input::Shuffled(pack)), Err(Refusal::NotThePack));
}

#[test]
fn decisions_then_exchanges_go_clockwise_from_the_dealers_left() {
    let mut table = Stacked::with(&[100; 4], 1, 0).deal(&SWEEP, "");
    assert_eq!(table.refusal(0, Move::Stay), Refusal::NotYourTurn);
    let table = table.decide("sfss").stand_pat();
    let exchanged = |seat| Event::Exchanged { seat: Seat(seat), count: 0 };
    assert_eq!(
        table.events[3..],
        [
            Event::Stayed(Seat(2), Chips::ZERO),
            Event::Folded(Seat(3)),
            Event::Stayed(Seat(0), Chips::ZERO),
            Event::Stayed(Seat(1), Chips::ZERO),
            exchanged(2),
            exchanged(0),
            exchanged(1)
        ]
    );
}

#[test]
fn decisions_and_exchanges_are_in_the_open() {
    let seen = sweep().decide("sfss").exchange("2c 3c").view(3);
    assert_eq!((seen.at(Seat(1)).drew, seen.at(Seat(2)).stance), (Some(2), Stance::Folded));
}

#[test]
fn the_last_player_is_still_asked_and_told_that_staying_takes_the_pot() {
    assert_eq!(
        sweep().decide("fff").view(0).choice,
        Some(Choice::StayOrFold { unopposed: true, must_stay: false })
    );
    assert_eq!(
        sweep().decide("fsf").view(0).choice,
        Some(Choice::StayOrFold { unopposed: false, must_stay: false })
    );
    assert_eq!(
        sweep().decide("ff").view(3).choice,
        Some(Choice::StayOrFold { unopposed: false, must_stay: false })
    );
}

#[test]
fn the_turned_card_lies_face_up_until_the_exchange() {
    let table = sweep().decide("sss");
    assert_eq!(table.view(1).face_up(), Some(card("Th")));
    assert_eq!(table.decide("s").view(1).face_up(), None);
}

#[test]
fn trump_stands_if_the_dealer_folds_or_discards_the_turned_card() {
    assert_eq!(sweep().decide("sssf").stand_pat().view(1).trump(), Some(Suit::Hearts));
    let table = sweep().decide("sffs").exchange("").exchange("Th");
    assert_eq!((table.view(0).hand, table.view(1).trump()), (cards("Ah Kh Qh Jh 7c"), Some(Suit::Hearts)));
}

#[test]
fn an_exchange_is_of_0_to_4_cards_that_you_hold() {
    let mut table = sweep().decide("ssss");
    assert_eq!(table.refusal(1, Move::Exchange(cards(SWEEP[1]))), Refusal::TooManyDiscards(4));
    assert_eq!(table.refusal(1, Move::Exchange(cards("Ah"))), Refusal::NotInHand(card("Ah")));
    let table = table.exchange("2c 3c 4c 5c").exchange("");
    assert_eq!((table.view(1).hand, table.view(2).hand), (cards("6c 7c 8c 9c Tc"), cards(SWEEP[2])));
}

#[test]
fn discards_do_not_return_to_the_stock() {
    let table = sweep().decide("ssss").exchange("2c 3c 4c 5c").exchange("2d 3d 4d 5d");
    assert_eq!(table.view(2).hand, cards("6d 7d 8d 9d Td"));
    assert_eq!(table.view(1).discards, cards("2c 3c 4c 5c"));
}

#[test]
fn the_first_lead_is_left_of_the_dealer_skipping_those_who_folded() {
    assert_eq!(sweep().decide("ssss").stand_pat().to_act(), 1);
    assert_eq!(sweep().decide("ffss").stand_pat().to_act(), 3);
    assert_eq!(Stacked::with(&[100; 4], 2, 0).deal(&SWEEP, "").decide("fsss").stand_pat().to_act(), 0);
}

fn mixed() -> Stacked {
    Stacked::new(3)
        .deal(&["3c Kd 2s 3s 2h", "9c 2d 4s 5s 6s", "Ad 7s 8s 3h 4h"], "")
        .decide("sss")
        .stand_pat()
}

#[test]
fn you_must_follow_suit_when_able_and_may_otherwise_play_anything() {
    let table = mixed().play("9c");
    assert_eq!(table.view(2).choice, Some(Choice::Play { legal: cards("Ad 7s 8s 3h 4h") }));
    let mut table = table.play("7s");
    assert_eq!(table.view(0).choice, Some(Choice::Play { legal: cards("3c") }));
    assert_eq!(say(table.refusal(0, Move::Play(card("2h")))), "You must follow suit: play clubs");
    assert_eq!(table.refusal(0, Move::Play(card("Ac"))), Refusal::NotInHand(card("Ac")));
}

#[test]
fn the_highest_card_of_the_suit_led_wins_and_leads_next() {
    let table = mixed().play("9c Ad 3c");
    assert_eq!((table.tricks(), table.to_act()), (vec![0, 1, 0], 1));
    let table = mixed().play("2d Ad Kd");
    assert_eq!((table.tricks(), table.to_act()), (vec![0, 0, 1], 2));
}

#[test]
fn any_trump_beats_the_suit_led_and_a_higher_trump_beats_it() {
    assert_eq!(mixed().play("9c 3h 3c").tricks(), [0, 0, 1]);
    let hands = ["2d 3d 4d 5d 4h", "Ac Kc Qc Jc Tc", "2s 3s 4s 5s 3h"];
    assert_eq!(
        Stacked::new(3).deal(&hands, "").decide("sss").stand_pat().play("Ac 3h 4h").tricks(),
        [1, 0, 0]
    );
}

#[test]
fn when_you_fold_the_others_exchange_and_play_on() {
    let table = sweep().decide("sssf").exchange("2c").play_out();
    assert_eq!((table.tricks(), table.stacks()[0]), (vec![0, 5, 0, 0], 95));
    assert_eq!(table.outcome().bourred, [(Seat(2), Chips(20)), (Seat(3), Chips(20))]);
}

#[test]
fn when_one_stays_it_is_no_contest_and_nobody_is_bourred() {
    let table = sweep().decide("fsff");
    assert!(!table.outcome().contested && table.outcome().bourred.is_empty());
    assert_eq!((table.stacks(), table.pot()), (vec![95, 95, 115, 95], 0));
}

#[test]
fn when_nobody_stays_the_pot_carries() {
    let mut table = sweep().decide("ffff");
    assert!(!table.outcome().contested && table.outcome().winners.is_empty());
    table.make(0, Move::Again);
    let table = table.deal(&SWEEP, "");
    assert_eq!((table.stacks(), table.pot()), (vec![90; 4], 40));
}

#[test]
fn a_split_pot_pays_equal_whole_shares_and_carries_the_rest() {
    let table = two_two_one(Stacked::new(3));
    assert_eq!(table.outcome().winners, [Seat(1), Seat(2)]);
    assert_eq!((table.stacks(), table.pot()), (vec![95, 102, 102], 1));
}

#[test]
fn a_bourre_costs_the_ante_times_the_seats_and_goes_to_the_next_pot() {
    let mut table = sweep().decide("sffs").play_out();
    assert_eq!((table.stacks(), table.pot()), (vec![115, 75, 95, 95], 20));
    table.make(0, Move::Again);
    assert_eq!(table.deal(&SWEEP, "").pot(), 40);
}

#[test]
fn the_penalty_does_not_grow_with_the_pot() {
    let table = Stacked::with(&[100; 4], 0, 60).deal(&SWEEP, "").decide("sffs").play_out();
    assert_eq!((table.stacks(), table.pot()), (vec![175, 75, 95, 95], 20));
}

#[test]
fn a_short_player_who_is_bourred_pays_what_they_have() {
    let table = Stacked::with(&[100, 12, 100, 100], 0, 0).deal(&SWEEP, "").decide("ssfs").play_out();
    assert_eq!((table.stacks(), table.pot()), (vec![115, 0, 75, 95], 27));
}

#[test]
fn a_player_who_cannot_ante_adds_one_starting_stack_before_the_deal() {
    let mut table = Stacked::with(&[5, 4, 100], 0, 0);
    assert_eq!((table.view(0).choice, table.view(1).choice), (None, Some(Choice::Rebuy)));
    assert_eq!(table.refusal(0, Move::Deal), Refusal::NotNow);
    assert_eq!(table.refusal(0, Move::Rebuy), Refusal::NotNow);
    table.make(1, Move::Rebuy);
    assert_eq!(table.events, [Event::Rebought { seat: Seat(1), stack: Chips(100) }]);
    assert_eq!(table.view(0).at(Seat(1)).purse, Purse { chips: Chips(104), bought: Chips(104) });
    assert_eq!(table.view(0).choice, Some(Choice::Deal));
}

#[test]
fn deal_again_moves_the_dealer_and_keeps_the_chips_but_does_not_deal() {
    let mut table = two_two_one(Stacked::new(3));
    table.make(0, Move::Again);
    let view = table.view(0);
    assert_eq!((view.dealer, view.trump(), view.trick_number()), (Seat(1), None, 0));
    assert_eq!((view.phase, view.hand, table.stacks()), (Phase::Ready, CardSet::EMPTY, vec![95, 102, 102]));
}

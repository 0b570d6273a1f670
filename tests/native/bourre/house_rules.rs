//! An example for each switch, and the properties under any set of them.

use proptest::prelude::*;

use super::*;
use crate::support::read_address;

const HOUSE: Rules = Rules::CLUB.as_house();
/// Hearts are trump, and seat 0 takes every trick.
const SWEEP: [&str; 3] = ["Ah Kh Qh Jh Th", "2c 3c 4c 5c 6c", "2d 3d 4d 5d 6d"];
/// Seats 0 and 1 take two tricks each, if they play `TIED_PLAY`.
const TIED: [&str; 3] = ["Ac Kc 2d 3d 2s", "2c 3c Ad Kd 3s", "4c 5c 4d 5d As"];
const TIED_PLAY: &str = "Ad 4d 2d Kd 5d 3d 2c 4c Ac Kc 3c 5c 2s 3s As";

fn table(rules: Rules, seats: usize) -> Stacked {
    Stacked::under(rules, &vec![100; seats], 0, 0)
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let choices = RuleSwitch::ALL.map(|switch| 0..switch.words().len());
    (1..30u64, 5..40u64, 0..5u64, choices, proptest::option::of(1..200u64)).prop_map(
        |(ante, antes, odd, choices, cap)| {
            let amounts = Rules { ante: Chips(ante), starting_stack: Chips(ante * antes + odd), ..HOUSE };
            let rules = RuleSwitch::ALL
                .into_iter()
                .zip(choices)
                .fold(amounts, |rules, (switch, choice)| switch.set(rules, choice));
            if rules.matches_pot() {
                Rules { penalty: Penalty::MatchPot { cap: cap.map(Chips) }, ..rules }
            } else {
                rules
            }
        },
    )
}

#[test]
fn properties_hold_under_any_house_rules_at_two_to_eight_seats() {
    for_all(600, (any_rules(), 2..=8u8, hands::<Bourre>(40)), |(rules, seats, hands)| {
        properties::check(Bourre::new(rules, seats), Level::Regular, hands);
    });
}

#[test]
fn properties_hold_when_eight_players_all_stay_and_draw_five() {
    for_all(40, (any_rules(), hands::<Bourre>(20)), |(rules, hands)| {
        properties::check_with_habit(
            Bourre::new(Rules { most_drawn: 5, ..rules }, 8),
            Level::Regular,
            hands,
            greedy,
        );
    });
}

#[test]
fn an_expert_plays_legally_under_any_house_rules() {
    for_all(24, (any_rules(), 2..=8u8, hands::<Bourre>(2)), |(rules, seats, hands)| {
        properties::check(Bourre::new(rules, seats), Level::Expert, hands);
    });
}

#[test]
fn any_house_rules_come_through_a_link_and_a_save() {
    for_all(200, any_rules(), |rules| {
        let mut room = Room::<Bourre>::open(&format!("players=8&house={}", rules.to_code()));
        room.finish_a_hand(&mut stream("moves"));
        let view = Room::<Bourre>::restore(&room.table.save()).unwrap().game().view(YOU);
        assert_eq!((view.rules, view.seats.len()), (rules, 8));
    });
}

#[test]
fn a_link_with_impossible_rules_names_the_cause() {
    for (code, cause) in [
        ("5-100", "cut short"),
        ("5-24-free-turn-fold-4-follow-split-seats-never", "five antes"),
        ("0-100-free-turn-fold-4-follow-split-seats-never", "ante"),
        ("x-100-free-turn-fold-4-follow-split-seats-never", "whole"),
        ("5-100-free-turn-fold-6-follow-split-seats-never", "drawn"),
    ] {
        let notices = read_address(&format!("#/bourre?house={code}")).1.join(" ");
        assert!(notices.contains(cause), "{code}: {notices}");
    }
}

#[test]
fn house_rules_seat_up_to_eight_with_their_own_ante_and_chips() {
    let rules = Rules { ante: Chips(7), starting_stack: Chips(35), ..HOUSE };
    let mut table = Stacked { game: Bourre::new(rules, 9), events: Vec::new() };
    table.make(0, Move::Deal);
    assert_eq!((table.stacks(), table.pot()), (vec![28; 8], 56));
}

#[test]
fn paying_to_stay_costs_a_second_ante_or_all_that_is_left() {
    let table = Stacked::under(Rules { pay_to_stay: true, ..HOUSE }, &[100, 100, 7], 0, 0)
        .deal(&SWEEP, "")
        .decide("fss");
    assert_eq!((table.stacks(), table.pot()), (vec![90, 95, 0], 22));
}

#[test]
fn a_bourre_matches_what_was_paid_to_stay_too() {
    let rules = Rules { pay_to_stay: true, penalty: Penalty::MatchPot { cap: None }, ..HOUSE };
    let table = table(rules, 2).deal(&SWEEP[..2], "").decide("ss").play_out();
    assert_eq!((table.stacks(), table.pot()), (vec![110, 70], 20));
}

#[test]
fn declaring_at_once_keeps_each_choice_hidden_and_unpaid_until_all_are_in() {
    let dealt = || table(Rules { declare_at_once: true, pay_to_stay: true, ..HOUSE }, 3).deal(&SWEEP, "");
    let [mut stayed, folded] = [Move::Stay, Move::Fold].map(|choice| {
        let mut table = dealt();
        table.make(2, choice);
        table
    });
    assert_eq!([stayed.view(0), stayed.view(1)], [folded.view(0), folded.view(1)]);
    assert_eq!(stayed.pot(), 15);
    stayed.make(0, Move::Stay);
    stayed.make(1, Move::Fold);
    assert_eq!((stayed.stacks(), stayed.pot()), (vec![90, 95, 90], 25));
}

#[test]
fn anothers_declaration_does_not_make_yours_stale() {
    let rules = Rules { declare_at_once: true, ..HOUSE };
    let mut room = Room::resume(&Bourre::new(rules, 3), Level::Regular, &[Seat(0), Seat(1)]);
    for seat in room.seats() {
        room.make(seat, Move::Deal).unwrap();
    }
    room.run();
    let seq = room.latest().seq;
    for seat in [Seat(1), Seat(0)] {
        assert_eq!(room.send(seat, Command::Move { seq, choice: Move::Stay }), Ok(()));
    }
}

#[test]
fn a_dealer_who_turns_an_ace_may_fold_or_must_stay() {
    for ace_must_stay in [false, true] {
        let hands = ["Th Kh Qh Jh Ah", SWEEP[1], SWEEP[2]];
        let mut table = table(Rules { ace_must_stay, ..HOUSE }, 3).deal(&hands, "").decide("ss");
        assert_eq!(table.game.apply(&Input::Move(YOU, Move::Fold)).is_err(), ace_must_stay);
    }
}

#[test]
fn the_most_cards_drawn_is_three_four_or_five() {
    for (most_drawn, discards) in
        Rules::DRAWS.into_iter().flat_map(|most| [3, 4, 5].map(|discards| (most, discards)))
    {
        let mut table = table(Rules { most_drawn, ..HOUSE }, 2).deal(&SWEEP[..2], "").decide("ss");
        let exchange = Move::Exchange(cards(SWEEP[1]).iter().take(discards).collect());
        assert_eq!(table.game.apply(&Input::Move(Seat(1), exchange)).is_ok(), discards <= most_drawn.into());
    }
}

#[test]
fn each_rule_of_play_adds_to_the_one_before() {
    let legal = |play, hands: [&str; 2], lead| {
        let table = table(Rules { play, ..HOUSE }, 2).deal(&hands, "").decide("ss").stand_pat().play(lead);
        let Some(Choice::Play { legal }) = table.view(table.to_act()).choice else { panic!("not in play") };
        legal.len()
    };
    let rules = [PlayRule::FollowSuit, PlayRule::TrumpAndBeat, PlayRule::Cinch];
    assert_eq!(
        rules.map(|play| legal(play, ["Kc 2c 3d 4d 2h", "9c 5d 6d 7d 8d"], "9c")),
        [2, 1, 1],
        "beating"
    );
    assert_eq!(
        rules.map(|play| legal(play, ["3d 4d 2s 3h 2h", "9c 5d 6d 7d 8d"], "9c")),
        [5, 2, 2],
        "trumping"
    );
    assert_eq!(
        rules.map(|play| legal(play, ["3d 4d 2s 3h 2h", "Ah Kh Qh 7d 8d"], "")),
        [5, 5, 3],
        "the cinch"
    );
}

#[test]
fn a_tie_splits_the_pot_or_carries_it_and_excuses_the_tied() {
    let tied = |ties_carry| {
        Stacked::under(Rules { ties_carry, ..HOUSE }, &[100; 3], 0, 1)
            .deal(&TIED, "")
            .decide("sss")
            .stand_pat()
            .play(TIED_PLAY)
    };
    assert_eq!((tied(false).stacks(), tied(false).pot()), (vec![103, 103, 95], 0));
    let mut carried = tied(true);
    carried.make(0, Move::Again);
    let carried = carried.deal(&TIED, "");
    assert_eq!((carried.stacks(), carried.pot()), (vec![95, 95, 90], 21));
}

#[test]
fn a_bourre_costs_an_ante_for_each_seat_or_the_pot_up_to_its_cap() {
    let cost = |penalty| {
        let table = Stacked::under(Rules { penalty, ..HOUSE }, &[100; 3], 0, 25)
            .deal(&SWEEP, "")
            .decide("sfs")
            .play_out();
        95 - table.stacks()[1]
    };
    let capped = Penalty::MatchPot { cap: Some(Chips(22)) };
    assert_eq!([Penalty::AnteTimesSeats, Penalty::MatchPot { cap: None }, capped].map(cost), [15, 40, 22]);
}

#[test]
fn the_last_hand_shares_a_pot_left_over_with_odd_chips_from_the_dealers_left() {
    let rules = Rules { hands: Some(10), penalty: Penalty::MatchPot { cap: Some(Chips(11)) }, ..HOUSE };
    let purses = vec![Purse::new(Chips(100)); 3];
    let match_state = MatchState {
        rules,
        purses,
        dealer: YOU,
        pot: Chips::ZERO,
        hands_dealt: 9,
        excused: Vec::new(),
        absences: Default::default(),
        is_last_hand: false,
    };
    let table = Stacked { game: Bourre::resume(match_state).unwrap(), events: Vec::new() };
    let mut table = table.deal(&SWEEP, "").decide("sfs").play_out();
    assert_eq!((table.stacks(), table.pot()), (vec![110 + 3, 84 + 4, 95 + 4], 0));
    assert_eq!(table.refusal(0, Move::Again), Refusal::GameOver);
}

#[test]
fn a_game_ends_after_ten_twenty_or_thirty_hands() {
    for length in Rules::LENGTHS {
        let mut room =
            Room::<Bourre>::open(&format!("house={}", Rules { hands: Some(length), ..HOUSE }.to_code()));
        for _ in 0..length {
            assert!(!room.is_over());
            room.finish_a_hand(&mut stream("moves"));
        }
        assert_eq!(
            room.latest().status.final_winnings.as_ref().map(|winnings| winnings.iter().sum()),
            Some(0)
        );
    }
}

#[test]
fn a_named_set_is_kept_once_under_its_name() {
    let mut store = crate::support::Memory::with_room(usize::MAX);
    for (name, rules) in [("Pawpaw’s", HOUSE), ("Camp", HOUSE), ("Pawpaw’s", Rules::TRADITIONAL.as_house())]
    {
        bayou_club::internal::house_rules::add(&mut store, GameId::Bourre, name, &rules.to_code(), 8)
            .unwrap();
    }
    let expected = [("Camp", HOUSE), ("Pawpaw’s", Rules::TRADITIONAL.as_house())];
    let kept = bayou_club::internal::house_rules::all(&store, GameId::Bourre);
    assert_eq!(
        kept,
        expected.map(|(name, rules)| bayou_club::internal::house_rules::KeptRules {
            house: HouseRules::new(rules.to_code(), name),
            players: Some(8)
        })
    );
}

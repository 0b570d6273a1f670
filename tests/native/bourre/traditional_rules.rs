use super::*;

fn table(seats: usize) -> Stacked {
    Stacked::under(Rules::TRADITIONAL, &vec![500; seats], 0, 0)
}

/// Everyone stays and keeps their cards. Seat 0's last card names trump, and seat 1 leads.
fn in_play(hands: &[&str]) -> Stacked {
    table(hands.len()).deal(hands, "").decide(&"s".repeat(hands.len())).stand_pat()
}

fn legal(table: &Stacked) -> CardSet {
    let Some(Choice::Play { legal }) = table.view(table.to_act()).choice else { panic!("not in play") };
    legal
}

fn why_not(table: &mut Stacked, refused: &str) -> String {
    let (seat, refused) = (table.to_act(), card(refused));
    let refusal = table.refusal(seat, Move::Play(refused));
    assert_eq!(table.view(seat).check_play(refused), Err(refusal));
    say(refusal)
}

/// Hearts are trump, and seat 0 cannot lose a trick.
const SEVEN: [&str; 7] = [
    "Ah Kh Qh Jh Th",
    "2c 3c 4c 5c 6c",
    "2d 3d 4d 5d 6d",
    "2s 3s 4s 5s 6s",
    "7c 8c 9c Tc Jc",
    "7d 8d 9d Td Jd",
    "7s 8s 9s Ts Js",
];

#[test]
fn two_to_seven_seats_start_with_500() {
    let stacks =
        |seats| Stacked { game: Bourre::new(Rules::TRADITIONAL, seats), events: Vec::new() }.stacks();
    assert_eq!([stacks(2), stacks(7), stacks(8)], [vec![500; 2], vec![500; 7], vec![500; 7]]);
}

#[test]
fn a_dealer_who_turns_an_ace_must_stay() {
    let hands = ["2c 3c 4c 5c Ah", "2d 3d 4d 5d As"];
    let mut dealer = table(2).deal(&hands, "").decide("s");
    assert_eq!(dealer.view(0).choice, Some(Choice::StayOrFold { unopposed: false, must_stay: true }));
    assert_eq!(dealer.refusal(0, Move::Fold), Refusal::DealerMustStay);
    let stand_in = Bourre::stand_in_move(dealer.view(0), &Roster::default(), FastRng::FIXED);
    assert_eq!(block_on(stand_in), Some(Move::Stay));
    // Nobody else is bound, nor is the dealer under Club rules.
    assert_eq!(table(2).deal(&hands, "").decide("fs").outcome().winners, [YOU]);
    assert_eq!(Stacked::new(2).deal(&hands, "").decide("sf").outcome().winners, [Seat(1)]);
}

#[test]
fn all_five_cards_may_be_exchanged() {
    let table = table(2).deal(&SEVEN[..2], "7d 8d 9d Td Jd").decide("ss").exchange(SEVEN[1]);
    assert_eq!(table.view(1).hand, cards("7d 8d 9d Td Jd"));
}

#[test]
fn when_the_stock_runs_out_earlier_discards_and_folded_hands_are_shuffled_but_not_the_drawers_own() {
    let mut table = table(7).deal(&SEVEN, "").decide("sssfsss");
    for seat in [1, 2, 3, 5] {
        table = table.exchange(SEVEN[seat]);
    }
    assert_eq!(table.events.last(), Some(&Event::StockRanOut(Seat(5))));
    let dead = cards(&SEVEN[1..=4].join(" "));
    assert_eq!(table.game.turn(), Turn::Shuffle(dead));
    let with_own = (dead | cards(SEVEN[5])).iter().collect();
    assert_eq!(table.game.apply(&Input::Shuffled(with_own)), Err(Refusal::NotThePack));

    table.apply(Input::Shuffled(dead.iter().collect()));
    // The stock's last two cards, then the top of the new one.
    assert_eq!((table.view(5).hand, table.to_act()), (cards("Ks As 2c 3c 4c"), 6));
    assert_eq!((table.view(4).hand, table.view(1).discards), (CardSet::EMPTY, CardSet::EMPTY));
}

#[test]
fn following_suit_you_must_beat_the_winning_card_if_you_can() {
    let mut table = in_play(&["Kh 4h Jh 2c 2s", "9h Ah 2d 3d 4d"]).play("9h");
    assert_eq!(legal(&table), cards("Kh Jh"));
    assert_eq!(why_not(&mut table, "4h"), "You must beat the 9♥");
    assert_eq!(why_not(&mut table, "2s"), "You must follow suit: play hearts");
    assert_eq!(legal(&in_play(&["Kh 4h Jh 2c 2s", "9h Ah 2d 3d 4d"]).play("Ah")), cards("Kh Jh 4h"));
}

#[test]
fn once_a_trick_is_trumped_any_card_of_the_suit_led_will_do() {
    let table = in_play(&["Ah 4h 2c 3c 2s", "9h 2d 3d 4d 5d", "5s 4c 5c 6c 7c"]).play("9h 5s");
    assert_eq!(legal(&table), cards("Ah 4h"));
}

#[test]
fn void_in_the_suit_led_you_must_trump_and_overtrump_if_you_can() {
    let hands = ["Ac 2c Js 7s 2s", "9h 2d 3d 4d 5d", "Ks 9s 5c 6c 7c"];
    let mut table = in_play(&hands).play("9h");
    assert_eq!(why_not(&mut table, "5c"), "You must trump");
    let mut table = table.play("9s");
    assert_eq!((legal(&table), why_not(&mut table, "7s")), (cards("Js"), "You must beat the 9♠".into()));
    // Even when no trump of yours can win.
    assert_eq!(legal(&in_play(&hands).play("9h Ks")), cards("Js 7s 2s"));
}

#[test]
fn with_neither_the_suit_led_nor_a_trump_anything_goes() {
    assert_eq!(legal(&in_play(&["3h 4h 5h 6h 2s", "9h 2d 3d 4d 5d", SEVEN[1]]).play("9h")), cards(SEVEN[1]));
}

#[test]
fn the_examples_of_a_cinch() {
    let sure = |held| sure_tricks(cards(held), CardSet::PACK.of_suit(Suit::Spades) - cards(held));
    assert_eq!(
        ["As Ks Qs", "Ks Qs Js Ts", "As Ks Js Ts", "Qs Js Ts 9s 8s", "As Ks Js"].map(sure),
        [3, 3, 3, 3, 2]
    );
}

/// The most of `held` that `outstanding` can beat, one each, by trying every pairing.
fn most_beaten(held: &[Card], outstanding: CardSet) -> usize {
    let Some((&first, rest)) = held.split_first() else { return 0 };
    let beaten = outstanding
        .iter()
        .filter(|&card| card > first)
        .map(|card| 1 + most_beaten(rest, outstanding - card.into()));
    beaten.max().unwrap_or(0).max(most_beaten(rest, outstanding))
}

#[test]
fn the_count_of_sure_tricks_agrees_with_a_search_in_every_position() {
    let suit: Vec<Card> = CardSet::PACK.of_suit(Suit::Spades).iter().collect();
    // Each trump is held, outstanding or gone.
    for position in 0..3usize.pow(13) {
        let those =
            |place| (0..).zip(&suit).filter(move |(digit, _)| position / 3usize.pow(*digit) % 3 == place);
        let held: Vec<Card> = those(0).map(|(_, &card)| card).collect();
        if held.len() <= HAND_SIZE {
            let outstanding = those(1).map(|(_, &card)| card).collect();
            let searched = held.len() - most_beaten(&held, outstanding);
            assert_eq!(
                sure_tricks(held.iter().copied().collect(), outstanding),
                searched,
                "{held:?} v {outstanding:?}"
            );
        }
    }
}

#[test]
fn with_a_cinch_you_lead_your_highest_trump_or_its_equal() {
    let mut table = in_play(&["2c 3c 4c 5c 2s", "As Ks Js Ts 9d"]);
    assert_eq!(legal(&table), cards("As Ks"));
    for refused in ["9d", "Js"] {
        assert_eq!(why_not(&mut table, refused), "You have a cinch: lead your highest trump");
    }
    assert_eq!(legal(&in_play(&["2c 3c 4c 5c 2s", "As Ks Js 8d 9d"])).len(), 5);
}

#[test]
fn with_a_cinch_you_play_your_highest_trump_whenever_a_trump_is_legal() {
    let hands = ["2c 3c 4c 5c 2s", "9h 3s 2d 3d 4d", "As Ks Qs 5s 9d"];
    for lead in ["9h", "3s"] {
        let mut table = in_play(&hands).play(lead);
        assert_eq!(legal(&table), cards("As Ks Qs"));
        assert_eq!(why_not(&mut table, "5s"), "You have a cinch: play your highest trump");
    }
    assert_eq!(legal(&in_play(&hands).play("2d")), cards("9d"));
}

#[test]
fn last_to_the_trick_a_cinch_does_not_bind() {
    assert_eq!(legal(&in_play(&["As Ks Qs 9d 5s", "9h 2d 3d 4d 5d"]).play("9h")), cards("As Ks Qs 5s"));
}

#[test]
fn tricks_won_count_towards_a_cinch() {
    let table = in_play(&["2c 3c 4c 5c 2s", "Ac Kc As 3s 9d"]).play("Ac 2c");
    assert_eq!(legal(&table).len(), 4);
    assert_eq!(legal(&table.play("Kc 3c")), cards("As"));
}

#[test]
fn only_cards_in_finished_tricks_count_as_gone() {
    let hands = ["2c 3c 4c 5c 2s", "As 9h 2d 3d 4d", "Ks Qs Js 5s 4s"];
    // With the ace on the table, K Q J is not yet a cinch.
    let table = in_play(&hands).play("As");
    assert_eq!(legal(&table).len(), 5);
    assert_eq!(legal(&table.play("4s 2s 9h")), cards("Ks Qs Js"));
}

/// Hearts are trump. Seats 1 and 2 take two tricks each, seat 0 one and seat 3 none; the rest fold.
fn two_two_one_none(table: Stacked) -> Stacked {
    let hands = [
        "2c 3c 2d 3d 2h",
        "Ac Kc 4d 5d 2s",
        "4c 5c Ad Kd 3s",
        "6c 7c 6d 7d 4s",
        "8c 9c Tc Jc Qc",
        "8d 9d Td Jd Qd",
    ];
    let plays = "Ac 4c 6c 2c  Kc 5c 7c 3c  4d Ad 6d 2d  Kd 7d 3d 5d  3s 4s 2h 2s";
    table.deal(&hands, "").decide("sssffs").stand_pat().play(plays)
}

#[test]
fn the_worked_example_gives_a_next_pot_of_15() {
    let rules = Rules { ante: Chips(1), ..Rules::traditional(None) };
    let mut table = two_two_one_none(Stacked::under(rules, &[500; 6], 0, 0));
    let outcome = table.outcome();
    assert_eq!([outcome.carried, outcome.penalties(), outcome.next_antes], [6, 6, 3].map(Chips));
    table.make(0, Move::Again);
    table.make(0, Move::Deal);
    assert_eq!((table.pot(), table.stacks()), (15, vec![498, 499, 499, 493, 498, 498]));
}

#[test]
fn a_tie_pays_nobody_and_the_tied_skip_one_ante_only() {
    let mut table = two_two_one_none(table(6));
    assert_eq!((table.outcome().winners, table.outcome().tied), (vec![], vec![Seat(1), Seat(2)]));
    table.make(0, Move::Again);
    let mut table = table.deal(&SEVEN[..6], "").decide("ffffff");
    assert_eq!(table.stacks(), [490, 495, 495, 465, 490, 490]);
    table.make(0, Move::Again);
    table.make(0, Move::Deal);
    assert_eq!(table.stacks(), [485, 490, 490, 460, 485, 485]);
}

#[test]
fn a_bourre_matches_the_pot_up_to_the_cap() {
    let paid = |rules, pot| {
        Stacked::under(rules, &[500; 2], 0, pot)
            .deal(&SEVEN[..2], "")
            .decide("ss")
            .play_out()
            .outcome()
            .penalties()
            .0
    };
    assert_eq!(
        [paid(Rules::TRADITIONAL, 30), paid(Rules::TRADITIONAL, 90), paid(Rules::traditional(None), 90)],
        [40, 50, 100]
    );
}

#[test]
fn a_player_cleaned_out_by_a_bourre_is_still_dealt_the_hand_whose_ante_they_skip() {
    let mut table =
        Stacked::under(Rules::TRADITIONAL, &[500, 8], 0, 0).deal(&SEVEN[..2], "").decide("ss").play_out();
    table.make(0, Move::Again);
    let mut table = table.deal(&SEVEN[..2], "").decide("sf");
    assert_eq!(table.stacks()[1], 0);
    table.make(0, Move::Again);
    table.make(1, Move::Rebuy);
    assert_eq!(table.stacks()[1], 500);
}

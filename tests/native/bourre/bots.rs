use super::*;
use crate::stream;

fn choice(table: &Stacked) -> Move {
    bot::choose(&table.view(table.to_act()), &mut stream("bot")).unwrap()
}

/// Spades are trump. Seat 1, which speaks and leads first, has `hand`.
fn first_to_speak(hand: &str, seats: usize, pot: u64) -> Stacked {
    let hands = ["Tc Td Th 9c 9s", hand, "8c 8d 8h 9d 9h", "7c 7d 7h 6c 6d", "Jc Jd Jh 6h 5h"];
    Stacked::with(&vec![100; seats], 0, pot).deal(&hands[..seats], "")
}

fn stay_rate(table: &Stacked) -> usize {
    let (view, mut chance) = (table.view(table.to_act()), stream("rate"));
    (0..100).filter(|_| bot::choose(&view, &mut chance) == Some(Move::Stay)).count()
}

/// With the computer in every seat: the percentages of seats that stay, and of hands that are no contest.
fn rates(rules: Rules, seats: u8) -> (u32, u32) {
    const HANDS: u32 = 4000;
    let options = TableOptions { players: Some(seats), rules: Some(rules.slug()), seed: None };
    let mut table = Table::<Bourre>::open(options, Secret::from_seed("no contest"), &[]);
    let (mut uncontested, mut stays) = (0, 0);
    for _ in 0..HANDS {
        table.new_deal(Seat(0));
        table.run();
        let view = table.game().view(Seat(0));
        uncontested += u32::from(!view.outcome().unwrap().contested);
        stays += view.seats.iter().filter(|seat| seat.stance == Stance::Staying).count() as u32;
    }
    (100 * stays / HANDS / u32::from(seats), 100 * uncontested / HANDS)
}

#[test]
fn they_stay_near_the_best_rates_and_at_most_one_hand_in_five_is_no_contest() {
    let best: [(Rules, &[u32]); 2] =
        [(Rules::CLUB, &[100, 82, 61, 49]), (Rules::TRADITIONAL, &[100, 82, 61, 47, 39, 34])];
    for (rules, best) in best {
        for (seats, &best) in rules.seats().zip(best) {
            let (stays, uncontested) = rates(rules, seats);
            println!("{} rules, {seats} players: stay {stays}%, no contest {uncontested}%", rules.slug());
            assert!(uncontested < 20 && stays.abs_diff(best) <= 7);
        }
    }
}

#[test]
fn under_traditional_rules_they_fear_a_pot_that_they_would_have_to_match() {
    let rate = |rules, pot| {
        let hands =
            ["Tc Td Th 9c 9s", "Ks 4s Kc 3d 4h", "8c 8d 8h 9d 9h", "7c 7d 7h 6c 6d", "Jc Jd Jh 6h 5h"];
        stay_rate(&Stacked::under(rules, &[500; 5], 0, pot).deal(&hands, ""))
    };
    assert!(rate(Rules::traditional(None), 0) > 50);
    assert_eq!(rate(Rules::traditional(None), 200), 0);
    assert!(rate(Rules::TRADITIONAL, 25) < rate(Rules::TRADITIONAL, 0));
}

#[test]
fn they_stay_on_trumps_and_high_cards() {
    assert_eq!(stay_rate(&first_to_speak("As Ks 2c 3d 4h", 5, 0)), 100);
    assert_eq!(stay_rate(&first_to_speak("Ac Ad Ah Kc Kd", 4, 0)), 100);
    assert_eq!(stay_rate(&first_to_speak("2c 3c 2d 3d 4h", 5, 0)), 0);
}

#[test]
fn they_stay_more_against_fewer_players_and_for_a_bigger_pot() {
    let middling = "Qs 3c 2d 3d 4h";
    assert_eq!(stay_rate(&first_to_speak(middling, 5, 0)), 0);
    assert_eq!(stay_rate(&first_to_speak(middling, 2, 0)), 100);
    assert!(stay_rate(&first_to_speak(middling, 5, 200)) > 50);
}

#[test]
fn a_close_decision_goes_either_way() {
    let rate = stay_rate(&first_to_speak("Ks Ac Qd 3d 4h", 5, 0));
    assert!((5..95).contains(&rate), "{rate}");
}

#[test]
fn they_never_fold_a_pot_that_is_theirs_for_staying() {
    assert_eq!(stay_rate(&first_to_speak("2c 3c 2d 3d 4h", 5, 0).decide("ffff")), 100);
}

#[test]
fn they_keep_trumps_and_high_cards() {
    let exchange = |hand| choice(&first_to_speak(hand, 2, 0).decide("ss"));
    assert_eq!(exchange("2s Ac Kd 5c 4h"), Move::Exchange(cards("5c 4h")));
    assert_eq!(exchange("2c 3c Qd 5c 4h"), Move::Exchange(cards("2c 3c 5c 4h")));
}

#[test]
fn they_win_tricks_cheaply_and_throw_low_when_they_cannot() {
    let answer = |lead| {
        let hands = ["Ac Jc 3c Ks 2s", "Tc Ah As 2d 3d"];
        choice(&Stacked::new(2).deal(&hands, "").decide("ss").stand_pat().play(lead))
    };
    assert_eq!(answer("Tc"), Move::Play(card("Jc")));
    assert_eq!(answer("Ah"), Move::Play(card("2s")));
    assert_eq!(answer("As"), Move::Play(card("2s")));
    let void = Stacked::new(2).deal(&["Ac 9h 3c Kd 2s", "Tc Ah As Ks 3d"], "").decide("ss").stand_pat();
    assert_eq!(choice(&void.play("As 2s Ks")), Move::Play(card("3c")));
}

use super::*;

fn choice(table: &Stacked) -> Move {
    bot::choose(&table.game.view(Seat(table.to_act())), &mut stream("bot")).unwrap()
}

/// Heads-up, with the computer in the big blind.
fn holding(hole: &str, board: &str) -> Stacked {
    stacks(&[1000; 2]).deal(&[hole, "Jd Jh"], board)
}

#[test]
fn a_regular_calls_an_all_in_only_with_a_strong_hand() {
    assert_eq!(choice(&holding("Ks Kh", DRY).play("1000")), Move::CheckOrCall);
    assert_eq!(choice(&holding("Ks 9h", DRY).play("1000")), Move::Fold);
}

#[test]
fn a_regular_weighs_a_draw_against_the_price() {
    let facing = |bet: &str| choice(&holding("6s 5s", "Ks Qs 2d 9h 3c").play("50 c  c c  c").play(bet));
    assert_eq!((facing("10"), facing("300")), (Move::CheckOrCall, Move::Fold));
}

#[test]
fn a_regular_raises_the_nuts() {
    let table = holding("As Ts", "Ks Qs 2s 9h 3c").play("c c  c 20");
    assert!(matches!(choice(&table), Move::RaiseTo(_)));
}

#[test]
fn a_beginner_takes_every_valid_action_and_no_other() {
    let config = Config { opponents: Level::Beginner, ..Config::default() };
    let view = Stacked::with(config, &[25; 3]).deal(&HOLES[..3], DRY).game.view(Seat(2));
    let chance = &mut stream("beginner");
    let mut seen: Vec<String> =
        (0..300).map(|_| Holdem::write_move(&bot::choose(&view, chance).unwrap())).collect();
    seen.sort();
    seen.dedup();
    assert_eq!(seen.join(","), "call,fold,raise 20,raise 21,raise 22,raise 23,raise 24,raise 25");
}

#[test]
fn regulars_play_a_fair_share_of_hands_and_seldom_go_all_in() {
    const HANDS: usize = 1000;
    let (mut entered, mut all_ins, mut flops) = (0, 0, 0);
    for seed in 0..HANDS {
        let mut table =
            Table::<Holdem>::open(TableOptions::default(), Secret::from_seed(&seed.to_string()), &[]);
        table.submit(YOU, 0, Move::Deal).unwrap();
        table.run();
        let events = || table.history().current.iter().map(|entry| &entry.event);
        let paid = |seat| {
            events().any(|event| matches!(*event, Event::Acted { seat: by, bet: Bet::Call(_) | Bet::RaiseTo(_), .. } if by == seat))
        };
        entered += Seat::all(6).filter(|&seat| paid(seat)).count();
        all_ins += usize::from(events().any(|event| matches!(event, Event::Acted { all_in: true, .. })));
        flops += usize::from(events().any(|event| matches!(event, Event::Board(_))));
    }
    let [entered, all_ins, flops] = [entered / 6, all_ins, flops].map(|count| 100 * count / HANDS);
    println!("a seat pays to play {entered}% of hands; {flops}% see a flop; {all_ins}% have an all-in");
    assert!((20..45).contains(&entered) && all_ins < 8 && flops > 50);
}

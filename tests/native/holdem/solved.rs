//! What the Expert does where it solves: short stacks, huge bets and prizes.

use bayou_club_solver::KINDS;
use bot::{Advice, Budget, Kind};

use super::*;

fn view_to_act(table: &Stacked) -> View {
    table.game.view(Seat(table.to_act()))
}

fn advice(view: &View) -> Advice {
    block_on(bot::advise(view, Opponent::COACH, &[], &mut FastRng::FIXED.clone())).unwrap()
}

fn holding(mut view: View, hole: [Card; 2]) -> View {
    view.seats[view.seat.index()].holding = Holding::Own(hole);
    view
}

/// How often each kind of hand plays on.
fn plays_on(view: &View) -> [f32; KINDS] {
    let mut chances = [0.0; KINDS];
    for &hole in bot::pairs() {
        let moves = block_on(bot::strategy(
            &holding(view.clone(), hole),
            Opponent::COACH,
            &[],
            &mut FastRng::FIXED.clone(),
        ));
        chances[Kind::of(hole).index()] = moves.iter().filter(|it| it.0 != Move::Fold).map(|it| it.1).sum();
    }
    chances
}

fn share(chances: &[f32; KINDS]) -> f32 {
    bot::pairs().iter().map(|&hole| chances[Kind::of(hole).index()]).sum::<f32>() / 1326.0
}

/// One kind's equity against another, as the solver's table has it.
fn tabled(own: Kind, other: Kind) -> f32 {
    let (table, own, other) = (include_bytes!("../../../solver/equities.bin"), own.index(), other.index());
    let stored = |later: usize, earlier: usize| f32::from(table[later * (later - 1) / 2 + earlier]) / 255.0;
    match own.cmp(&other) {
        std::cmp::Ordering::Greater => stored(own, other),
        std::cmp::Ordering::Less => 1.0 - stored(other, own),
        std::cmp::Ordering::Equal => 0.5,
    }
}

#[test]
fn the_table_of_equities_has_the_published_ones() {
    let kind = |cards| Kind::of(parse_cards(cards).unwrap().try_into().unwrap());
    for (own, other, known) in
        [("As Ah", "Ks Kh", 0.8195), ("As Ks", "Qs Qh", 0.4605), ("7s 2h", "As Ah", 0.118)]
    {
        assert!((tabled(kind(own), kind(other)) - known).abs() < 0.003, "{own} against {other}");
    }
}

#[test]
fn no_push_or_call_loses_a_twentieth_of_a_big_blind() {
    let hands: Vec<(CardSet, Kind)> =
        bot::pairs().iter().map(|&hole| (hole.into_iter().collect(), Kind::of(hole))).collect();
    let mut kinds = hands.clone();
    kinds.sort_by_key(|hand| hand.1.index());
    kinds.dedup_by_key(|hand| hand.1.index());
    let mut worst: f32 = 0.0;
    for depth in 5..=15 {
        let table = dealt(&[10 * depth; 2]);
        let pushes = plays_on(&view_to_act(&table));
        let (calls, depth) = (plays_on(&view_to_act(&table.play(&(10 * depth).to_string()))), depth as f32);
        for &(cards, own) in &kinds {
            let rivals = || hands.iter().filter(|other| (other.0 & cards).is_empty()).map(|other| other.1);
            let showdown = |other: Kind| depth * (2.0 * tabled(own, other) - 1.0);
            let pushing =
                rivals().map(|it| 1.0 + calls[it.index()] * (showdown(it) - 1.0)).sum::<f32>() / 1225.0;
            let pushed = rivals().map(|it| pushes[it.index()]).sum::<f32>();
            let calling = rivals().map(|it| pushes[it.index()] * showdown(it)).sum::<f32>() / pushed;
            for (gain, chance) in [(pushing + 0.5, pushes[own.index()]), (calling + 1.0, calls[own.index()])]
            {
                let loss = if gain > 0.0 {
                    gain * f32::from(chance < 0.99)
                } else {
                    -gain * f32::from(chance > 0.01)
                };
                assert!(loss < 0.05, "{own:?} at {depth} plays on {chance} of the time, for {gain}");
                worst = worst.max(loss);
            }
        }
    }
    println!("the worst move loses {worst:.3} big blinds");
}

#[test]
fn small_pairs_and_good_aces_re_shove_over_a_min_raise() {
    for (stack, hole) in
        [120, 150, 200].into_iter().flat_map(|stack| ["4s 4h", "As Jh"].map(|hole| (stack, hole)))
    {
        let view = view_to_act(&stacks(&[stack; 2]).deal(&[hole, "Kd 9d"], DRY).play("20"));
        assert_eq!(advice(&view).choice, Move::RaiseTo(Chips(stack)), "{hole} with {stack}");
    }
    let view = view_to_act(&stacks(&[150; 2]).deal(&["8s 7h", "Kd 9d"], DRY).play("20"));
    assert_eq!(advice(&view).choice, Move::CheckOrCall);
}

#[test]
fn on_the_bubble_a_middling_stack_calls_less_and_the_big_stack_pushes_more() {
    let table = dealt(&[400, 150, 30, 150]).play("f f");
    let shares = |view: View| {
        [vec![], vec![50, 30, 20]].map(|prizes| share(&plays_on(&View { prizes, ..view.clone() })))
    };
    let ([for_chips, for_prizes], calls) =
        (shares(view_to_act(&table)), shares(view_to_act(&table.play("400"))));
    assert!(for_prizes > for_chips + 0.3 && calls[1] < calls[0] / 2.0, "{for_chips} {for_prizes} {calls:?}");
}

#[test]
fn a_huge_all_in_on_a_board_that_can_only_be_tied_is_a_plain_fold() {
    for board in ["9s Th Jd Qc Kh", "5s 6h 7d 8c 9h", "Ah Kh 9h 6h 3h"] {
        for betting in ["c c  c c  c c  c 990", "25 c  c c  c c  c 975"] {
            let advice =
                advice(&view_to_act(&stacks(&[1000; 2]).deal(&["4c 2d", "3s 2s"], board).play(betting)));
            assert_eq!((advice.choice, advice.alternative()), (Move::Fold, None), "{board}: {advice:?}");
            assert!(
                advice.equity < 0.47 && !advice.approves(Move::CheckOrCall),
                "{board}: {}",
                advice.equity
            );
        }
    }
}

#[test]
fn a_huge_all_in_is_called_by_a_very_good_hand_and_not_by_a_fair_one() {
    let (flop, river) = ("25 c  975", "25 c  c c  c c  975");
    for (betting, hole, choice) in [
        (river, "Kh Kd", Move::CheckOrCall),
        (river, "9h 9d", Move::CheckOrCall),
        (river, "Kh Jd", Move::Fold),
        (flop, "Ah Ad", Move::CheckOrCall),
        (flop, "Qh Qd", Move::Fold),
    ] {
        let advice =
            advice(&view_to_act(&stacks(&[1000; 2]).deal(&["8c 7d", hole], "Ks 9s 2d 4h 3c").play(betting)));
        assert_eq!(advice.choice, choice, "{hole} wins {} after {betting}", advice.equity);
        assert_eq!(advice.equity > advice.price, choice != Move::Fold, "{hole} wins {}", advice.equity);
    }
}

#[test]
fn a_reading_on_one_budget_is_not_used_for_another() {
    let view = view_to_act(&dealt(&[1000; 2]).play("25 c  c"));
    let [full, small, again] = [Budget::Full, Budget::Small, Budget::Full].map(|budget| {
        budget.use_on_this_thread();
        advice(&view)
    });
    assert!(full == again && full != small);
}

/// `tests/e2e/solver.spec.js` expects the same words of the browser.
#[test]
fn a_solved_hint_is_the_same_on_every_device() {
    let view =
        view_to_act(&stacks(&[1000; 2]).deal(&["8h 7h", "Qs Js"], "Ks 9s 2d 4h 3c").play("25 c  c 20 c  c"));
    assert_eq!(
        say(Holdem::hint(&view, &advice(&view))),
        "Bet 50: semi-bluff a combo draw; they fold 33%, and you win 39% if called."
    );
}

#[test]
fn an_all_in_is_the_same_move_as_a_bet_of_all_that_the_rival_has() {
    let turn = stacks(&[1000, 200]).deal(&["Ks Kh", "8h 7h"], "Kd 9s 2d 4h 3c").play("20 120 c");
    let unopened = stacks(&[100, 1000]).deal(&["8h 7h", "As 9h"], DRY);
    for (table, amounts) in [(turn, [80, 880]), (unopened, [100, 1000])] {
        let advice = advice(&view_to_act(&table));
        let [covering, all_in] = amounts.map(|amount| advice.cost_of(Move::RaiseTo(Chips(amount))));
        assert!(covering.is_some() && covering == all_in, "{advice:?}");
    }
}

#[test]
fn a_tiny_all_in_is_no_reason_to_shove_into_a_full_table() {
    let holes = ["2c 3d", "3c 6d", "6c 7d", "Qh 4h", "8c 9d", "9c Td"];
    let table = stacks(&[240, 240, 20, 240, 240, 240]).deal(&holes, "Jc Jd 3h 6h 8h").play("20");
    assert_ne!(advice(&view_to_act(&table)).choice, Move::RaiseTo(Chips(240)));
}

#[test]
fn a_deep_shove_over_a_short_one_is_read_as_strong() {
    let holes = ["2c 3d", "Kh 9h", "6c 7d", "7c 8d", "8c 9d", "9c Td"];
    let table =
        stacks(&[1000, 1000, 80, 1000, 1000, 1000]).deal(&holes, "Jc Jd 3h 6h 8h").play("80 f 1000 f f");
    let advice = advice(&view_to_act(&table));
    assert!(advice.choice == Move::Fold && advice.equity < 0.35, "{advice:?}");
}

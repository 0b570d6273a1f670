use super::*;
use bot::{Advice, Reason};

const REGULAR: Opponent = Opponent { level: Level::Regular, style: Style::Steady };
const STYLES: [Style; 5] = [Style::Steady, Style::Tight, Style::Loose, Style::Bluffer, Style::Caller];

fn view_to_act(table: &Stacked) -> View {
    table.game.view(Seat(table.to_act()))
}

fn advice(view: &View, who: Opponent) -> Advice {
    advice_with_notes(view, who, &[])
}

fn advice_with_notes(view: &View, who: Opponent, notes: &[Notes]) -> Advice {
    block_on(bot::advise(view, who, notes, &mut stream("bot").fast_rng())).unwrap()
}

/// What Regulars and Experts of every style do, several times each.
fn choices(table: &Stacked) -> Vec<Move> {
    let (view, rng) = (view_to_act(table), &mut stream("bot").fast_rng());
    let everyone = [Level::Regular, Level::Expert]
        .into_iter()
        .flat_map(|level| STYLES.map(|style| Opponent { level, style }));
    everyone.cycle().take(50).map(|who| block_on(bot::choose(&view, who, &[], rng)).unwrap()).collect()
}

fn all_fold(table: &Stacked) -> bool {
    choices(table).iter().all(|&choice| choice == Move::Fold)
}

fn none_folds(table: &Stacked) -> bool {
    !choices(table).contains(&Move::Fold)
}

/// Heads-up, with the computer in the big blind.
fn holding(hole: &str, board: &str) -> Stacked {
    stacks(&[1000; 2]).deal(&[hole, "Jd Jh"], board)
}

#[test]
fn they_call_an_all_in_only_with_a_strong_hand() {
    assert!(none_folds(&holding("Ks Kh", DRY).play("1000")));
    assert!(all_fold(&holding("Ks 9h", DRY).play("1000")));
    assert!(all_fold(&holding("6s 5s", "Ks Qs 2d 9h 3c").play("50 c  c c  c c  c 950")));
}

#[test]
fn they_never_fold_the_nuts() {
    for betting in ["c c  c 20", "c c  c 990", "c c  c c  c c  20 60 200 990"] {
        assert!(none_folds(&holding("As Ts", "Ks Qs Js 9h 3c").play(betting)), "{betting}");
    }
    assert!(none_folds(&holding("2d 3h", "As Ks Qs Js Ts").play("c c  c c  c c  c 990")));
}

#[test]
fn one_check_raise_does_not_turn_top_pair_top_kicker_into_nothing() {
    let view =
        view_to_act(&stacks(&[1000; 2]).deal(&["Jd Jh", "Ad Kh"], "Kd 8s 9c 2h 3c").play("25 c  c 50 210"));
    assert!(advice(&view, Opponent::COACH).equity > 0.25);
}

#[test]
fn they_raise_the_nuts_on_the_river() {
    let table = holding("As Ts", "Ks Qs 2s 9h 3c").play("c c  c c  c c  c 20");
    assert!(choices(&table).iter().all(|choice| matches!(choice, Move::RaiseTo(_))));
}

#[test]
fn they_weigh_a_draw_against_the_price() {
    let facing = |bet: &str| holding("6s 5s", "Ks Qs 2d 9h 3c").play("50 c  c c  c").play(bet);
    assert!(none_folds(&facing("10")));
    assert!(!choices(&facing("300")).contains(&Move::CheckOrCall));
    assert_eq!(advice(&view_to_act(&facing("50")), Opponent::COACH).price, 0.25);
}

#[test]
fn they_bet_a_draw_more_often_than_nothing_and_nothing_now_and_then() {
    let bets = |hole| {
        choices(&stacks(&[1000; 2]).deal(&["Jd Jh", hole], "Ks 9s 2d 4h 3c").play("25 c  c"))
            .iter()
            .filter(|choice| matches!(choice, Move::RaiseTo(_)))
            .count()
    };
    let (draw, nothing) = (bets("7s 6s"), bets("7h 6c"));
    assert!(draw > nothing && nothing > 0 && nothing < 40, "{draw} and {nothing} of 50");
}

#[test]
fn they_open_more_hands_from_later_seats() {
    let opening = |folds: &str| {
        let holes = ["2c 3d", "2d 3h", "Kd 9c", "2h 3s", "2s 4d", "Kh 9d"];
        advice(&view_to_act(&stacks(&[1000; 6]).deal(&holes, "As Ah Ad Ac Qs").play(folds)), REGULAR).choice
    };
    assert_eq!((opening(""), opening("f f f")), (Move::Fold, Move::RaiseTo(Chips(25))));
}

#[test]
fn a_short_stack_pushes_or_folds() {
    let on_the_button = |hole| {
        advice(
            &view_to_act(&stacks(&[1000, 1000, 90]).deal(&["2c 3d", "2d 3h", hole], "As Ah Ks Kc Qs")),
            REGULAR,
        )
        .choice
    };
    assert_eq!((on_the_button("Ad 7d"), on_the_button("7d 2h")), (Move::RaiseTo(Chips(90)), Move::Fold));
}

#[test]
fn each_bet_narrows_the_range_that_equity_is_reckoned_against() {
    let equity =
        |betting| advice(&view_to_act(&holding("9s 8s", "Kd 9h 2c 4s 3c").play(betting)), REGULAR).equity;
    let [checked, bet, bet_thrice] =
        ["c c  c c  c c", "c c  c c  c c  c 15", "25 c  c 35 c  c 80 c  c 190"].map(equity);
    assert!(checked > bet + 0.05 && bet > bet_thrice + 0.1, "{checked} {bet} {bet_thrice}");
}

/// The notes on each seat after forty hands of this betting. Commas part hands that take turns.
fn notes_after(betting: &str) -> [Notes; 2] {
    let hands: Vec<Stacked> =
        betting.split(", ").map(|hand| dealt(&[1000; 2]).play(hand).call_down()).collect();
    let mut notes = [Notes::default(); 2];
    for decision in hands.iter().cycle().take(40).flat_map(|table| table.game.decisions()) {
        notes[decision.seat.index()].add(decision);
    }
    notes
}

/// The part of all hands with which an Expert makes such a move.
fn share_making(view: &View, notes: &[Notes], is_such: fn(Move) -> bool) -> f32 {
    let strategies = block_on(bot::strategies(view, Opponent::COACH, notes)).unwrap();
    let moves = bot::pairs().iter().flat_map(|&hole| strategies(hole));
    moves.filter(|it| is_such(it.0)).map(|it| it.1).sum::<f32>() / 1326.0
}

#[test]
fn an_expert_re_raises_more_against_a_player_who_gives_up_to_that() {
    let view = view_to_act(&dealt(&[1000; 2]).play("25"));
    let raises = |notes: &[Notes]| share_making(&view, notes, |choice| matches!(choice, Move::RaiseTo(_)));
    let [timid, stubborn] =
        ["25 100 f, 25 100 f, f", "25 100 c  50 c, 25 c  30 f, f"].map(|it| raises(&notes_after(it)));
    assert!(timid > 2.0 * raises(&[]) && stubborn < 1.2 * raises(&[]), "{timid} {stubborn} {}", raises(&[]));
}

#[test]
fn an_expert_believes_a_passive_players_bet_until_they_start_raising() {
    let view = view_to_act(&dealt(&[1000; 2]).play("25 c  c c  c c  c 40"));
    let folds = |notes: &[Notes]| share_making(&view, notes, |choice| choice == Move::Fold);
    let passive = "25 c  c 30 c  c c  20 c, 25 c  c c  30 f";
    let [believed, doubted] =
        [passive, &format!("{passive}, 25 c  c 30 c  c 70 c  80 250 f")].map(|it| folds(&notes_after(it)));
    assert!(
        believed > folds(&[]) + 0.05 && doubted < folds(&[]) + 0.02,
        "{believed} {doubted} {}",
        folds(&[])
    );
}

#[test]
fn an_expert_calls_down_a_player_who_always_bets_and_a_regular_does_not_notice() {
    let view = view_to_act(&holding("As 8h", DRY).play("1000"));
    let maniac = notes_after("1000 f");
    assert_eq!(advice(&view, Opponent::COACH).choice, Move::Fold);
    assert_eq!(advice_with_notes(&view, Opponent::COACH, &maniac).choice, Move::CheckOrCall);
    assert_eq!(advice_with_notes(&view, REGULAR, &maniac), advice(&view, REGULAR));
}

#[test]
fn an_expert_bluffs_a_player_who_always_folds_and_never_one_who_always_calls() {
    let view = view_to_act(&holding("5s 4h", "Kd 9h Qc 2s 8c").play("c c  c c  c c"));
    let against = |betting| advice_with_notes(&view, Opponent::COACH, &notes_after(betting));
    assert!(matches!(against("c c  20 f").reason, Reason::Bluff { folds, .. } if folds > 0.8));
    assert_eq!(against("c c  20 c  20 c  20 c").choice, Move::CheckOrCall);
}

#[test]
fn outs_are_the_cards_that_help_this_hand_and_not_everyone() {
    let outs = |hole, board| {
        bot::outs(parse_cards(hole).unwrap().try_into().unwrap(), &parse_cards(board).unwrap()).len()
    };
    assert_eq!(outs("6s 5s", "Ks Qs 9d"), 9);
    assert_eq!(outs("8s 7d", "9h Tc 2c"), 8);
    assert_eq!(outs("As Kd", "9h 5c 2c"), 6);
    assert_eq!(outs("Ks Qd", "Kh 8c 3d"), 5);
    assert_eq!(outs("9s 8s", "Ts Js 2d"), 15);
    assert_eq!(outs("7s 2d", "Ah Kc 9d"), 0);
}

#[test]
fn a_beginner_takes_every_valid_action_and_no_other() {
    let view = stacks(&[25; 3]).deal(&HOLES[..3], DRY).game.view(Seat(2));
    for style in STYLES {
        let (who, rng) = (Opponent { level: Level::Beginner, style }, &mut stream("beginner").fast_rng());
        let mut seen: Vec<String> = (0..500)
            .map(|_| Holdem::write_move(&block_on(bot::choose(&view, who, &[], rng)).unwrap()))
            .collect();
        seen.sort();
        seen.dedup();
        assert_eq!(seen.join(","), "call,fold,raise 20,raise 21,raise 22,raise 23,raise 24,raise 25");
    }
}

#[test]
fn each_style_shows_and_all_ins_are_rare() {
    const HANDS: usize = 600;
    for opponents in [Level::Regular, Level::Expert] {
        let (mut entered, mut raises, mut calls, mut all_ins) = ([0; 6], [0; 6], [0; 6], 0);
        for seed in 0..HANDS {
            let mut room = Room::<Holdem>::open(&format!("seed={seed}"));
            room.send(YOU, Command::NewTable { settings: Config::default(), level: opponents }).unwrap();
            room.finish_a_hand_as(opponents, &mut stream(&format!("moves {seed}")));
            let view = room.game().view(YOU);
            for seat in Seat::all(6) {
                let count = |test: fn(&Decision) -> bool| {
                    view.decisions.iter().filter(|decision| decision.seat == seat && test(decision)).count()
                };
                entered[seat.index()] += count(|decision| {
                    decision.spot.board == 0 && !matches!(decision.bet, Bet::Fold | Bet::Check)
                })
                .min(1);
                raises[seat.index()] += count(|decision| decision.raised_to().is_some());
                calls[seat.index()] += count(|decision| matches!(decision.bet, Bet::Call(_)));
            }
            all_ins += usize::from(view.seats.iter().any(|at| at.staked == Chips(1000)));
        }
        let plays = entered.map(|count| 100 * count / HANDS);
        let raising = [0, 1, 2, 3, 4].map(|seat| 100 * raises[seat] / (raises[seat] + calls[seat]));
        println!(
            "{opponents:?}, as steady, loose, bluffer, caller, tight: play {plays:?}%, raise not call {raising:?}%; all-ins {}%",
            100 * all_ins / HANDS
        );
        let ([_, loose, _, _, tight, _], [_, _, bluffer, caller, _]) = (plays, raising);
        assert!(loose > 2 * tight && bluffer > caller + 30 && all_ins < HANDS / 10);
    }
}

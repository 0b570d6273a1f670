//! What the coach advises, what it says that other moves cost, and how it puts it.

use super::*;
use bot::{Advice, Budget};

fn view_to_act(table: &Stacked) -> View {
    table.game.view(Seat(table.to_act()))
}

fn advice(table: &Stacked) -> Advice {
    advice_on(&view_to_act(table))
}

fn advice_on(view: &View) -> Advice {
    block_on(bot::advise(view, Opponent::COACH, &[], &mut FastRng::FIXED.clone())).unwrap()
}

fn hint(table: &Stacked) -> String {
    say(Holdem::hint(&view_to_act(table), &advice(table)))
}

fn cost(table: &Stacked, made: Move) -> f32 {
    block_on(bot::review(&view_to_act(table), made)).unwrap().1
}

fn in_the_big_blind(hole: &str, board: &str) -> Stacked {
    stacks(&[1000; 2]).deal(&[hole, "Jd Jh"], board)
}

fn on_the_button(hole: &str, board: &str) -> Stacked {
    stacks(&[1000; 2]).deal(&["Jd Jh", hole], board)
}

/// Six-handed, with this hand in this seat. Player 2 acts first, and seat 5 has the button.
fn at_a_full_table(seat: usize, hole: &str) -> Stacked {
    let mut holes = ["2c 3d", "3c 6d", "6c 7d", "7c 8d", "8c 9d", "9c Td"];
    holes[seat] = hole;
    stacks(&[1000; 6]).deal(&holes, "Jc Jd 3h 6h 8h")
}

#[test]
fn the_nut_flush_draw_with_two_overcards_does_not_fold_in_position() {
    let table = on_the_button("As Ks", "3h 3c 9s 4s 2d").play("25 c  c 17 c  75");
    assert!(advice(&table).chance_of(Move::Fold) < 0.001);
    assert!(hint(&table).contains("a flush draw"), "{}", hint(&table));
    assert!(cost(&table, Move::Fold) > 2.0);
}

#[test]
fn a_suited_connector_opens_the_button_and_queen_two_offsuit_does_not() {
    let [connector, junk] = ["5s 4s", "Qs 2d"].map(|hole| hint(&at_a_full_table(5, hole).play("f f f")));
    assert!(connector.starts_with("Raise to 25: five-four suited is "), "{connector}");
    assert_eq!(junk, "Fold: queen-two offsuit is too weak with two players still to act.");
}

#[test]
fn an_early_raise_is_respected_more_than_the_buttons() {
    let against = |betting| advice(&at_a_full_table(1, "Ks 7h").play(betting)).choice;
    assert_eq!([against("25 f f f f"), against("f f f 25 f")], [Move::Fold, Move::CheckOrCall]);
}

#[test]
fn kings_are_not_folded_before_the_flop() {
    for betting in ["25 80 f f f f 200", "25 80 f f f f 1000"] {
        assert_eq!(advice(&at_a_full_table(3, "Ks Kh").play(betting)).chance_of(Move::Fold), 0.0);
    }
}

#[test]
fn top_pair_checks_to_the_raiser_and_bets_when_checked_to() {
    let first = hint(&in_the_big_blind("Ks Qh", "Kd 8s 3c 2h 4c").play("25 c"));
    assert!(first.starts_with("Check: Player 2 bet last, so let them act first; top pair"), "{first}");
    let last = hint(&on_the_button("Ks Qh", "Kd 8s 3c 2h 4c").play("25 c  c"));
    assert!(last.starts_with("Bet ") && last.contains("for value, as top pair wins"), "{last}");
}

#[test]
fn a_blunder_costs_more_than_a_slip_and_the_advised_move_nothing() {
    let table = in_the_big_blind("6h 5d", "Kd 8s 3c 2h 4c").play("25 c  c 35 c  c 90 c  c 200");
    let [folding, calling, advised] =
        [Move::Fold, Move::CheckOrCall, advice(&table).choice].map(|made| cost(&table, made));
    assert!(
        folding > 40.0 && (0.5..folding / 2.0).contains(&calling) && advised == 0.0,
        "{folding} {calling}"
    );

    let [aces, marginal] =
        ["As Ah", "Ks Th"].map(|hole| cost(&at_a_full_table(3, hole).play("f"), Move::Fold));
    assert!(aces > 3.0 && marginal < 0.1, "{aces} {marginal}");
}

#[test]
fn a_size_that_the_coach_did_not_weigh_is_priced_as_it_is() {
    let shove = Move::RaiseTo(Chips(975));
    let table = on_the_button("7h 2d", "Kd Qs 9c 3h 4c");
    assert!(cost(&table, shove) > 2.0, "{}", cost(&table, shove));
    let flop = table.play("25 c  c");
    assert!(advice(&flop).cost_of(shove).is_none() && cost(&flop, shove) > 0.5, "{}", cost(&flop, shove));
}

#[test]
fn a_hint_says_what_is_so_of_an_all_in_and_of_a_board_that_plays() {
    let short = |hole, betting| stacks(&[100; 2]).deal(&[hole, "Jd Jh"], DRY).play(betting);
    for (table, words) in [
        (short("Ah 5d", "100"), "Player 2 goes all-in with"),
        (short("7h 2s", "c"), "seven-two offsuit makes a good bluff in a pot that nobody has raised"),
        (on_the_button("7h 2d", "As Ks Qs Js Ts").play("25 c  c c  c c  50"), "more than the board 0%"),
    ] {
        assert!(hint(&table).contains(words), "{}", hint(&table));
    }
}

#[test]
fn the_label_names_a_draw_until_the_river() {
    let label = |hole, betting| {
        say(holdem::text::hand_name(&view_to_act(&in_the_big_blind(hole, "Ks 9s 8d 2c 3h").play(betting))))
    };
    assert_eq!(label("As 4s", "25 c"), "High card, ace · flush draw");
    assert_eq!(label("Ts 9h", "25 c"), "Pair of nines");
    assert_eq!(label("7s 6h", "25 c  c c"), "High card, king · straight draw");
    assert_eq!(label("As 4s", "25 c  c c  c c"), "High card, ace");
}

#[test]
fn nobody_is_given_a_range_before_they_have_acted() {
    let table = || on_the_button("As 4s", "Ks 9s 8d 2c 3h");
    assert!(!advice(&table()).has_rival_acted && advice(&table().play("25")).has_rival_acted);
}

#[test]
fn a_review_names_the_cost() {
    let table = at_a_full_table(2, "As Ah");
    let words = say(Holdem::second_opinion(&view_to_act(&table), &advice(&table), &Move::Fold));
    assert!(
        words.starts_with("You folded, which costs about 8 big blinds. The coach says, “Raise to 25"),
        "{words}"
    );
}

#[test]
fn hands_are_named_as_players_name_them() {
    for (hole, board, name) in [
        ("Ks Qh", "Kd 8s 3c", "top pair"),
        ("As Ah", "Kd 8s 3c", "an overpair"),
        ("9s 9h", "Kd 8s 3c", "a pair of nines"),
        ("8h 7h", "Kd 8s 3c", "second pair"),
        ("3s 3h", "Kd 8s 3c", "a set"),
        ("As 8h", "8d 8s 3c", "three of a kind"),
        ("As Qh", "9d 8s 3c", "ace high"),
        ("Ks 6h", "Ad 9s 3c", "your unpaired king"),
        ("As Qh", "8d 8s 3c", "your ace kicker"),
        ("Ks 3h", "Kd 8s 3c", "two pair"),
        ("7s 6s", "Ks 2s Tc", "a flush draw"),
        ("7s 6h", "8s 9d Kc", "a straight draw"),
        ("7s 6h", "Ts 9d Kc", "a gutshot"),
    ] {
        let hint = hint(&in_the_big_blind(hole, &format!("{board} 5d 5h")).play("25 c"));
        assert!(hint.contains(name), "{hole} on {board}: {hint}");
    }
}

/// Each decision of some hands that Experts play, with the table as it stood.
fn decisions(seats: usize, hands: u32) -> Vec<(Holdem, Seat)> {
    let (mut all, rng) = (Vec::new(), &mut stream("decisions").fast_rng());
    for hand in 0..hands {
        let mut table = stacks(&vec![[1000, 300, 2500][hand as usize % 3]; seats]);
        table.apply(Input::Move(YOU, Move::Deal));
        table.apply(Input::Shuffled(stream(&format!("pack {hand}")).shuffle(CardSet::PACK)));
        while let Some(Need::Bet(seat)) = table.game.need() {
            all.push((table.game.clone(), seat));
            let choice = block_on(bot::choose(&table.game.view(seat), Opponent::COACH, &[], rng));
            table.apply(Input::Move(seat, choice.unwrap()));
        }
    }
    all
}

#[test]
fn every_hint_is_short_and_agrees_with_its_figures() {
    check_hints(40);
}

#[test]
#[ignore = "half a minute; scripts/test --full runs it"]
fn thousands_of_hints_agree_with_their_figures() {
    assert!(check_hints(250) > 3000);
}

/// Checks each hint of this many hands at two tables, and gives how many there were.
fn check_hints(hands: u32) -> usize {
    Budget::Small.use_on_this_thread();
    let all = [decisions(2, hands), decisions(6, hands)].concat();
    for &(ref game, seat) in &all {
        let view = game.view(seat);
        let (advice, is_chart) = (advice_on(&view), view.board.is_empty());
        let hint = say(Holdem::hint(&view, &advice));
        assert!(hint.chars().count() <= 115, "{hint}");
        let french = Text::plain_french().say(Holdem::hint(&view, &advice));
        assert!(french.chars().count() <= 135, "{french}");
        assert!(game.clone().apply(&Input::Move(seat, advice.choice)).is_ok(), "{hint}");
        assert_eq!(advice.cost_of(advice.choice), Some(0.0), "{hint}");
        assert!((advice.moves.iter().map(|it| it.chance).sum::<f32>() - 1.0).abs() < 1e-4, "{hint}");
        assert!(advice.moves.iter().all(|it| it.cost.is_finite() && it.cost >= 0.0), "{advice:?}");
        if hint.contains("needs") {
            let edge = advice.equity - advice.price;
            assert!(if advice.choice == Move::Fold { edge < 0.0 } else { edge > -0.01 }, "{hint}");
            let lead = hint.split(':').next().unwrap().to_lowercase();
            assert!(edge.abs() <= 0.05 || !(lead.contains("fold") && lead.contains("call")), "{hint}");
            let spot = view.spot.unwrap();
            let pot = (spot.pot + spot.call).roughly() / spot.big_blind.roughly();
            let charged = advice.cost_of(Move::CheckOrCall).unwrap();
            assert!(advice.choice != Move::Fold || charged <= (0.051 - edge) * pot, "{hint}: {charged}");
        }
        if let (true, bot::Reason::Value { when_called }) = (hint.contains("for value"), advice.reason) {
            assert!(when_called >= 0.5, "{hint}");
        }
        if hint.contains("bet last") {
            let last = view.decisions.iter().rfind(|past| past.raised_to().is_some()).unwrap();
            assert!(hint.contains(&say(last.seat)), "{hint}");
        }
        let is_high_card = view.value_of(seat).is_some_and(|value| value.category() == Category::HighCard);
        assert!(is_high_card || !hint.contains(" high "), "{hint}");
        assert!(is_chart || advice.choice != Move::Fold || advice.equity < advice.price + 0.2, "{advice:?}");
    }
    all.len()
}

/// A new thread remembers no earlier reading of the hand.
#[test]
fn advice_is_the_same_whatever_was_asked_before_and_whatever_the_others_hold() {
    Budget::Least.use_on_this_thread();
    for (game, seat) in [decisions(2, 12), decisions(3, 12)].concat() {
        let (view, revealed) = (game.view(seat), View::revealed(&game, seat));
        assert_ne!(view, revealed);
        let afresh = std::thread::spawn(move || {
            Budget::Least.use_on_this_thread();
            advice_on(&revealed)
        });
        let afresh = afresh.join().unwrap();
        assert_eq!(advice_on(&view), afresh);
    }
}

//! The straddle, and running it twice.

use super::*;
use crate::support::{Stacked, say};

/// A hand in which seat 0 has the button. The pack deals in its own order.
fn table(stacks: &[u64], options: HouseOptions) -> Stacked<Holdem> {
    let game =
        Holdem::resume(MatchState { options, ..seated(Config::default(), stacks, 0).match_state().clone() });
    let mut table = Stacked { game: game.unwrap(), events: Vec::new() };
    table.apply(Input::Move(Seat(0), Move::Deal));
    table.apply(Input::Shuffled(stream("house options").shuffle(CardSet::PACK)));
    table
}

fn straddled(stacks: &[u64]) -> Stacked<Holdem> {
    table(stacks, HouseOptions { straddling: Seat::all(stacks.len()).collect(), ..HouseOptions::default() })
}

/// Makes these moves in turn, and every step and show between them.
fn play(table: &mut Stacked<Holdem>, moves: &[Move]) -> View {
    let mut moves = moves.iter();
    loop {
        let input = match (table.game.turn(), table.game.need()) {
            (Turn::Step, _) => Some(Input::Step),
            (_, Some(Need::Show(seat))) => Some(Input::Move(seat, Move::Show)),
            (Turn::Seat(seat), Some(_)) => moves.next().map(|&choice| Input::Move(seat, choice)),
            _ => None,
        };
        let Some(input) = input else { return table.game.view(Seat::ONLOOKER) };
        table.apply(input);
    }
}

const CALL: Move = Move::CheckOrCall;
const AGREE: Move = Move::RunTwice(true);

#[test]
fn a_straddle_is_live_acts_last_and_the_smallest_raise_is_to_twice_it() {
    let mut table = straddled(&[1000; 5]);
    let options = table.game.view(Seat(4)).options().unwrap();
    assert_eq!((options.call, options.raise), (Chips(20), Ok((Chips(40), Chips(1000)))));
    assert_eq!(play(&mut table, &[CALL; 4]).to_act, Some(Seat(3)));
    assert_eq!(
        table.game.view(Seat(3)).options().map(|it| (it.call, it.raise.is_ok())),
        Some((Chips(0), true))
    );
    play(&mut table, &[CALL]);
    assert_eq!(table.game.view(Seat(1)).options().unwrap().raise, Ok((Chips(10), Chips(980))));
}

#[test]
fn a_straddle_takes_three_players_and_the_chips_for_it() {
    let pot = |stacks| straddled(stacks).game.view(Seat(0)).pot.0;
    assert_eq!([pot(&[1000; 2]), pot(&[1000; 3]), pot(&[19, 1000, 1000])], [15, 35, 15]);
}

#[test]
fn running_it_twice_halves_each_pot_with_the_odd_chip_on_the_first_board() {
    let mut table = table(&[33, 100, 100], HouseOptions { may_run_twice: true, ..HouseOptions::default() });
    let view = play(
        &mut table,
        &[Move::RaiseTo(Chips(33)), CALL, CALL, Move::RaiseTo(Chips(67)), CALL, AGREE, AGREE, AGREE],
    );
    let paid =
        |award: &Award| (award.run.unwrap(), award.pot, award.shares.iter().map(|it| it.1.0).sum::<u64>());
    assert_eq!(
        view.awards.iter().map(paid).collect::<Vec<_>>(),
        [(1, 1, 67), (1, 0, 50), (2, 1, 67), (2, 0, 49)]
    );
    assert_eq!(
        view.awards_from_main_pot().map(paid).collect::<Vec<_>>(),
        [(1, 0, 50), (1, 1, 67), (2, 0, 49), (2, 1, 67)]
    );
    assert!(say(holdem::text::hand_name(&table.game.view(Seat(0)))).starts_with("Second board: "));
    let cards: CardSet = view.first_board.iter().chain(&view.board).copied().collect();
    assert_eq!((&view.first_board[..3], cards.len()), (&view.board[..3], 7));
    for (award, board) in [(&view.awards[1], &view.first_board), (&view.awards[3], &view.board)] {
        let value =
            |at: &SeatView| Value::of(board.iter().copied().chain(at.holding.cards().unwrap()).collect());
        assert_eq!(award.value, view.seats.iter().map(value).max());
    }
}

#[test]
fn it_is_run_twice_only_if_everyone_agrees_and_cards_are_still_to_come() {
    let options = HouseOptions { may_run_twice: true, ..HouseOptions::default() };
    let refused = [Move::RaiseTo(Chips(100)), CALL, AGREE, Move::RunTwice(false)];
    let on_the_river = [&[CALL; 6][..], &[Move::RaiseTo(Chips(90)), CALL]].concat();
    for moves in [&refused[..], &on_the_river] {
        let view = play(&mut table(&[100; 2], options.clone()), moves);
        assert_eq!((view.in_hand, view.awards.len(), view.first_board.len()), (false, 1, 0));
    }
}

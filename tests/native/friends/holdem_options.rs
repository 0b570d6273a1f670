//! Straddles, running it twice, showing cards and sitting out at the blind, at a table and in its history.

use bayou_club::internal::hand_files::{export_seen, play_all};
use bayou_club::internal::holdem::{Event, Holdem, Holding, Status};

use super::*;

const ALL_OPTIONS: Terms = Terms { allows_straddles: true, allows_running_twice: true, ..NO_BOTS };
const STRADDLES: Preferences =
    Preferences { straddles: true, waits_for_blind: false, sits_out_at_blind: false, buy_in: None };

fn hole(evening: &Evening<Holdem>, page: usize) -> [Card; 2] {
    evening.game().view(evening.seat(page)).at(evening.seat(page)).holding.cards().unwrap()
}

/// Has everyone fold, and stops once the pot is paid.
fn fold_round(evening: &mut Evening<Holdem>) {
    while !evening.game().is_settled() {
        match (0..3).find(|&page| evening.is_asked(page)) {
            Some(page) => evening.make(page, "fold").unwrap(),
            None => assert!(evening.tick()),
        }
    }
}

#[test]
fn straddles_and_second_boards_are_only_for_a_cash_table_that_allows_them() {
    for (query, terms, is_allowed) in
        [("", ALL_OPTIONS, true), ("", NO_BOTS, false), ("rules=sit-and-go", ALL_OPTIONS, false)]
    {
        let mut evening = Evening::<Holdem>::gather(query, terms, 3);
        (0..3).for_each(|page| evening.prefer(page, STRADDLES));
        evening.send(ANN, Request::Start);
        assert_eq!(evening.game().view(Seat::ONLOOKER).pot, Chips(if is_allowed { 35 } else { 15 }));
        evening.shove(&[ANN, BEA]);
        assert_eq!(evening.game().view(Seat::ONLOOKER).first_board.len(), if is_allowed { 5 } else { 0 });
    }
}

#[test]
fn someone_who_is_out_of_time_runs_it_once() {
    let mut evening = Evening::<Holdem>::start("players=2", ALL_OPTIONS, 2);
    for choice in ["raise 1000", "call", "run twice"] {
        let page = evening.next_asked();
        evening.make(page, choice).unwrap();
    }
    evening.play_until(&[ANN, BEA], |evening| evening.game().is_settled());
    assert_eq!(
        evening.game().view(Seat::ONLOOKER).awards.iter().map(|it| it.run).collect::<Vec<_>>(),
        [None]
    );
}

#[test]
fn a_player_can_show_one_card_or_both_once_the_pot_is_paid_and_nobody_elses() {
    let mut evening = Evening::<Holdem>::start("players=3", NO_BOTS, 3);
    evening.next_asked();
    let ([first, second], beas) = (hole(&evening, ANN), hole(&evening, BEA));
    assert!(evening.make(ANN, &format!("expose {first}")).is_err());
    fold_round(&mut evening);
    let (seq, seen) = (evening.seq(), |evening: &Evening<Holdem>, page| {
        evening.pages[CAL].frame.as_ref().unwrap().view.at(evening.seat(page))
    });
    assert!(evening.make(ANN, &format!("expose {}", beas[0])).is_err());
    evening.make(ANN, &format!("expose {first}")).unwrap();
    assert_eq!((seen(&evening, ANN).exposed, seen(&evening, ANN).holding.cards()), (Some(first), None));
    // Bea's tap answers the frame from before Ann's card.
    evening.send(
        BEA,
        Request::Play(Command::Move { seq, choice: holdem::Move::Expose(beas.into_iter().collect()) }),
    );
    assert_eq!(seen(&evening, BEA).holding, Holding::Shown(beas));
    evening.wait(3400);
    evening.make(ANN, &format!("expose {second}")).unwrap();
    evening.crash();
    assert_eq!(seen(&evening, ANN).holding, Holding::Shown([first, second]));
}

#[test]
fn sitting_out_at_the_big_blind_plays_every_hand_until_then() {
    let mut evening = Evening::<Holdem>::start("players=4", NO_BOTS, 4);
    let seat = evening.seat(BEA);
    evening.play_until(&[], |it| it.game().view(seat).blinds.is_some_and(|[_, big]| big == seat));
    let hand = evening.game().hand_number();
    evening.prefer(BEA, Preferences { sits_out_at_blind: true, ..Preferences::default() });
    let dealt_in = [1, 2, 3, 4, 5].map(|later| {
        evening.shove(&[]);
        evening.play_to_hand(hand + later);
        evening.game().view(seat).at(seat).status != Status::Out
    });
    assert_eq!(dealt_in, [true, true, true, false, false]);
    assert!(
        evening.pages[BEA].lobby.own().unwrap().sits_out
            && !evening.pages[BEA].lobby.preferences.sits_out_at_blind
    );
}

#[test]
fn these_hands_are_kept_reviewed_and_exported_like_any_others() {
    let mut evening = Evening::<Holdem>::gather("players=4", ALL_OPTIONS, 4);
    (0..4).for_each(|page| evening.prefer(page, STRADDLES));
    evening.pages[ANN].keeps_hands = false;
    evening.send(ANN, Request::Start);
    for hand in 1..=9 {
        evening.play_to_hand(hand);
        if hand % 3 == 0 {
            evening.shove(&[ANN, BEA, CAL]);
            (0..4).for_each(|page| evening.send(page, Request::BuyChips(None)));
        } else {
            evening.play_until(&[], |evening| evening.game().is_settled());
            let _ = evening.make(3, &format!("expose {}", hole(&evening, 3)[0]));
        }
    }
    evening.pages[ANN].keeps_hands = true;
    evening.connect(ANN).unwrap();
    let (mut exports, mut judged) = (String::new(), 0);
    for MissedHand { hand, seating, frames } in evening.pages[ANN].missed::<Holdem>() {
        let end = frames.last().unwrap().view.clone();
        let is_run_twice = frames.iter().any(|frame| frame.event == Some(Event::SecondRun));
        let stored =
            SeenHand { at: frames[0].at, number: hand.number, net: hand.report.net, seating, frames }.write();
        let seen = SeenHand::<Holdem>::read(&stored).unwrap();
        let text = export_seen(library::Digest::of(&stored), &seen, &|seat| seat.0.to_string()).unwrap();
        judged += seen.replay().judgements().into_iter().filter_map(|(_, task)| block_on(task)).count();
        let played = play_all(&text).next().unwrap().unwrap_or_else(|error| panic!("{error:?}\n{text}"));
        for (name, player) in played.names.iter().zip(played.hand.players()) {
            assert_eq!(
                player.stack,
                end.at(Seat(name.as_ref().unwrap().parse().unwrap())).purse.chips,
                "{text}"
            );
        }
        assert_eq!(played.other_board(), is_run_twice.then_some(&end.board[..]));
        assert!(
            played.replay(played.hero).is_ok() && played.export().contains("_second_board") == is_run_twice
        );
        exports += &text;
    }
    assert!(
        judged >= 9 && ["[5, 10, 20, 0]", "_second_board", "shows"].iter().all(|it| exports.contains(it)),
        "{exports}"
    );
}

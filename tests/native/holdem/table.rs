use super::*;

fn opened(seed: &str) -> Room<Holdem> {
    Room::open(&format!("seed={seed}"))
}

#[test]
fn the_default_table_is_a_cash_game_of_six_active_seats_with_1000_chips_and_blinds_of_5_and_10() {
    let view = opened("default").game().view(YOU);
    assert_eq!(
        (view.config.format, view.stakes.small_blind, view.stakes.big_blind),
        (Format::Cash, Chips(5), Chips(10))
    );
    assert_eq!(view.seats.len(), 6);
    for (seat, at) in Seat::all(6).zip(&view.seats) {
        assert_eq!(
            (at.seat, at.purse.chips, at.bet, at.status),
            (seat, Chips(1000), Chips::ZERO, Status::Active)
        );
    }
    assert_eq!([view.button, view.button.left(6)].map(|seat| view.at(seat).position), [0, 1]);
}

#[test]
fn the_button_starts_at_a_random_seat() {
    let buttons = (0..60).map(|seed| opened(&seed.to_string()).game().view(YOU).button);
    assert_eq!(buttons.collect::<std::collections::HashSet<_>>().len(), 6);
}

#[test]
fn the_button_moves_one_seat_clockwise_and_wraps() {
    let mut table = stacks(&[1000; 3]);
    for button in [2, 0, 1, 2] {
        table = table.deal(&HOLES[..3], DRY).play("f f");
        assert_eq!(table.view().button, Seat(button));
    }
}

#[test]
fn the_button_passes_over_a_seat_with_no_chips() {
    let holes = ["6s 6h", "As Ah", "Ks Kh", "Qs Qh"];
    let table =
        Stacked::with(sit_and_go(), &[5, 1000, 1000, 1000]).deal(&holes, DRY).call_down().deal(&holes, DRY);
    assert_eq!((table.view().button, table.view().at(YOU).status), (Seat(1), Status::Out));
}

#[test]
fn on_dropping_to_two_nobody_posts_the_big_blind_twice_running() {
    for loser in 0..3 {
        let (mut chips, mut holes) = ([1000; 3], ["As Ah", "Ks Kh", "Qs Qh"]);
        (chips[loser], holes[loser]) = (5, "6s 6h");
        let view = Stacked::with(sit_and_go(), &chips).deal(&holes, DRY).call_down().deal(&holes, DRY).view();
        let [small, big] = view.blinds.unwrap();
        assert_eq!((small, big), (view.button, Seat([2, 2, 0][loser])));
    }
}

#[test]
fn in_a_cash_game_computer_players_rebuy_and_you_choose() {
    let busted = stacks(&[10, 10, 1000]).deal(&["6s 6h", "5s 5h", "As Ah"], DRY).call_down();
    let mut room = Room::resume(&busted.game, Level::Regular, &[YOU]);
    room.run();
    let view = room.game().view(YOU);
    assert_eq!((view.choice, view.at(Seat(1)).purse.chips), (Some(Choice::Rebuy), Chips(1000)));
    assert!(room.make(YOU, Move::Deal).is_err());
    room.make(YOU, Move::Rebuy).unwrap();
    assert_eq!(room.game().view(YOU).at(YOU).purse, Purse { chips: Chips(1000), bought: Chips(1010) });
}

#[test]
fn two_out_on_one_hand_are_ranked_by_their_starting_stacks() {
    let table = Stacked::with(sit_and_go(), &[1000, 200, 300, 500])
        .deal(&HOLES[..4], DRY)
        .play("300 f c c")
        .call_down();
    let places = |table: &Stacked| table.view().seats.iter().map(|at| at.place).collect::<Vec<_>>();
    assert_eq!(places(&table), [None, Some(4), Some(3), None]);
    assert_eq!(
        [0, 1].map(|seat| table.game.view(Seat(seat)).choice),
        [Some(Choice::Deal), Some(Choice::Again)]
    );

    let mut table = table.deal(&HOLES[..4], DRY).play("500").call_down();
    assert_eq!(places(&table), [Some(1), Some(4), Some(3), Some(2)]);
    assert_eq!(table.game.apply(&Input::Move(YOU, Move::Deal)), Err(Refusal::NotNow));
    table.apply(Input::Move(YOU, Move::Again));
    assert_eq!((table.stacks(), places(&table), table.view().hand_number), (vec![1000; 4], vec![None; 4], 0));
}

#[test]
fn blinds_rise_every_eight_hands_in_a_sit_and_go_and_never_in_a_cash_game() {
    let big_blinds = |config: Config| [1, 8, 9, 17, 81].map(|hand| config.stakes_for(hand).big_blind.0);
    assert_eq!(big_blinds(sit_and_go()), [10, 10, 20, 30, 1600]);
    assert_eq!(big_blinds(Config::default()), [10; 5]);
    assert_eq!([1, 8, 9].map(|hand| sit_and_go().hands_left_in_level(hand)), [Some(7), Some(0), Some(7)]);
}

#[test]
fn the_history_records_blinds_and_bets_with_the_hosts_times_and_is_archived_between_hands() {
    let mut room = Room::resume(&stacks(&[1000; 2]).game, Level::Regular, &[YOU, Seat(1)]);
    let mut make = |seats: &[u8], choice, time| {
        room.now = Timestamp(time);
        seats.iter().for_each(|&seat| room.make(Seat(seat), choice).unwrap());
        room.run();
        // A reload brings back the hand so far, after a frame that has no event.
        let mut reloaded = Room::<Holdem>::restore(&room.table.save()).unwrap();
        let entry = |frame: &Frame<Holdem>| Some(Entry { at: frame.at, event: frame.event.clone()? });
        let history: Vec<_> = reloaded.client(YOU).frames.iter().filter_map(entry).collect();
        (history, reloaded.latest().status.record.clone())
    };
    make(&[0, 1], Move::Deal, 100);
    make(&[1], Move::RaiseTo(Chips(30)), 200);
    let (first, record) = make(&[0], Move::Fold, 300);
    let Event::Started { posts, .. } = &first[0].event else { panic!("{first:?}") };
    assert_eq!(posts.iter().map(|post| (post.seat.0, post.blind.0)).collect::<Vec<_>>(), [(1, 5), (0, 10)]);
    let raise = Event::Acted { seat: Seat(1), bet: Bet::RaiseTo(Chips(30)), all_in: false };
    assert_eq!((first[0].at, &first[2]), (Timestamp(100), &Entry { at: Timestamp(200), event: raise }));

    assert_eq!(Record::<Holdem>::read(&record.unwrap()).unwrap().entries, first);
    assert_eq!(make(&[0, 1], Move::Deal, 400).0.len(), 2);
}

#[test]
fn a_short_stack_tops_up_between_the_hands_of_a_cash_game_only() {
    let top_up =
        |mut game: Holdem| game.apply(&Input::Move(YOU, Move::TopUp)).map(|_| game.view(YOU).at(YOU).purse);
    let purse = top_up(stacks(&[400, 1000]).game).unwrap();
    assert_eq!((purse.chips, purse.net()), (Chips(1000), 0));
    assert_eq!(top_up(stacks(&[1000, 1000]).game), Err(Refusal::NoTopUp));
    assert_eq!(top_up(Stacked::with(sit_and_go(), &[400, 1000]).game), Err(Refusal::NoTopUp));
    assert!(top_up(dealt(&[400, 1000]).game).is_err());
}

//! Coming, going and coming back.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;

use super::*;

#[test]
fn a_latecomer_watches_and_then_buys_in_at_the_seat_of_a_bot_who_stays_in_the_standings() {
    let mut evening = Evening::<Holdem>::start("players=3", TERMS, 2);
    evening.play_to_hand(4);
    evening.arrive(CAL);
    assert_eq!(evening.pages[CAL].seating.viewer, None);
    evening.play_to_hand(5);
    let purse = evening.game().view(evening.seat(CAL)).at(evening.seat(CAL));
    assert_eq!((purse.all_in_amount(), purse.purse.bought), (Chips(1000), Chips(1000)));
    evening.send(ANN, Request::CallOff);
    let results = evening.results().unwrap();
    assert_eq!((results.standings.len(), results.hands, row_of(&results.standings, "Cal").score), (4, 4, 0));
    assert_eq!(results.standings.iter().map(|placing| placing.score).sum::<i64>(), 0);
}

#[test]
fn someone_who_leaves_and_comes_back_gets_the_same_chips() {
    let mut evening = Evening::<Bourre>::start("rules=traditional&players=3", TERMS, 2);
    evening.play_until(&[], |evening| evening.game().purse(evening.seat(BEA)).net() > 5);
    let (hand, seat) = (evening.game().hand_number(), evening.seat(BEA));
    evening.send(BEA, Request::Leave);
    let left_with = evening.game().purse(seat);
    evening.play_to_hand(hand + 2);
    assert!(evening.pages[ANN].seating.roster.bot(seat).is_some());
    evening.send(BEA, Request::Sit(guest(BEA)));
    evening.play_to_hand(hand + 3);
    let purse = evening.game().purse(evening.seat(BEA));
    assert_eq!((purse.chips + Chips(5), purse.bought), (left_with.chips, left_with.bought));
}

#[test]
fn nobody_joins_a_sit_and_go_or_a_war_under_way() {
    fn check<G: Hosted>(query: &str) {
        let mut evening = Evening::<G>::start(query, TERMS, 1);
        evening.connect(BEA).unwrap();
        assert_eq!(evening.ask(BEA, Request::Sit(guest(BEA))), Err(Denial::UnderWay));
        evening.end();
        assert_eq!(evening.ask(BEA, Request::Sit(guest(BEA))), Ok(()));
    }
    check::<Holdem>("rules=sit-and-go");
    check::<War>("");
}

#[test]
fn a_second_connection_takes_the_seat_and_the_hand_from_one_that_still_looks_open() {
    let mut evening = Evening::<Bourre>::start("", TERMS, 2);
    evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
    let (old, frame) = (evening.pages[BEA].visitor.unwrap(), evening.pages[BEA].frame.take());
    evening.table.connect(VisitorId(99), token_hash(BEA), Attempt { page: 0, is_retry: true }).unwrap();
    let news = evening.table.take_news(evening.now);
    assert_eq!(news[0], (old, News::Goodbye(Goodbye::SeatMoved)));
    let opened = news.into_iter().find_map(|(_, news)| {
        if let News::Update(Update::Opened { mut frames, .. }) = news { frames.pop() } else { None }
    });
    assert_eq!(opened, frame);
    let seq = evening.seq();
    evening.make(BEA, "fold").unwrap();
    assert_eq!(evening.seq(), seq, "the old connection has no say");
}

#[test]
fn a_name_must_be_there_fit_and_be_free_and_a_seat_must_be_too() {
    let mut evening = Evening::<Holdem>::gather("players=2", TERMS, 1);
    evening.connect(BEA).unwrap();
    let mut sit =
        |name: &str| evening.ask(BEA, Request::Sit(Guest { name: name.into(), ..Guest::default() }));
    assert_eq!(sit(" \u{202e}\n"), Err(Denial::NoName));
    assert_eq!(sit("Bartholomew Jr"), Err(Denial::NameTooLong { most: 12 }));
    assert_eq!(sit("aNN "), Err(Denial::NameTaken));
    assert_eq!(sit("<b>Zoé</b>"), Ok(()));
    evening.connect(CAL).unwrap();
    assert_eq!(evening.ask(CAL, Request::Sit(guest(CAL))), Err(Denial::Full));
    assert_eq!(
        (evening.connect(3), evening.connect(4), evening.connect(5)),
        (Ok(()), Ok(()), Err(Goodbye::TooManyWatchers))
    );
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let code = TableCode::read("A1B0C2D3E4").unwrap();
    assert_eq!(TableCode::read(" alboc-2d3e4\n"), Some(code.clone()));
    assert_eq!((TableCode::read("A1B0C2D3E"), TableCode::read("A1B0C2D3É")), (None, None));
    let read = |fragment| Address::read(fragment, GameId::Bourre, Default::default());
    let (address, errors) = read("#/table/a1b0c-2d3e4.?seed=x&speed=fast");
    assert_eq!((address.to_fragment(), errors), ("#/table/A1B0C2D3E4?speed=fast".into(), vec![]));
    assert_eq!(read("#/table/A1B").1, [AddressError::TableCode]);
    assert_eq!(
        read("#/friends?game=holdem&players=2&seed=x").0.to_fragment(),
        "#/friends?game=holdem&players=2"
    );
}

#[test]
fn a_page_that_retries_by_itself_takes_no_seat_from_another_and_ends_no_sitting_out() {
    let mut evening = Evening::<War>::start("", TERMS, 2);
    let retry = Attempt { page: 7, is_retry: true };
    assert_eq!(evening.table.connect(VisitorId(99), token_hash(BEA), retry), Err(Goodbye::SeatMoved));
    let sits_out = |evening: &Evening<War>| evening.pages[ANN].lobby.members[BEA].sits_out;
    evening.disconnect(BEA);
    evening.play_until(&[], sits_out);
    evening.table.connect(VisitorId(99), token_hash(BEA), retry).unwrap();
    evening.step(&[]);
    assert!(sits_out(&evening));
    evening.connect(BEA).unwrap();
    assert!(!sits_out(&evening));
}

#[test]
fn a_name_cannot_be_invisible_or_pass_for_another_players() {
    let mut evening = Evening::<Holdem>::gather("", TERMS, 1);
    let mut sit = |page: usize, name: &str| {
        evening.connect(page).unwrap();
        evening.ask(page, Request::Sit(Guest { name: name.into(), ..Guest::default() }))
    };
    assert_eq!(sit(BEA, "Zo\u{eb}"), Ok(()));
    for blank in ["\u{3164}", "\u{2800}", "\u{200b}", " \u{ffa0}\u{200d} ", "\u{301}"] {
        assert_eq!(sit(CAL, blank), Err(Denial::NoName), "{blank:?}");
    }
    for double in [
        "Zoe\u{308}",
        "ZO\u{cb}",
        "A\u{200b}nn",
        "Ann\u{2800}",
        "\u{410}nn",
        "\u{ff21}nn",
        "Boudreaux",
        "big al",
        "Big AI",
        "you",
    ] {
        assert_eq!(sit(CAL, double), Err(Denial::NameTaken), "{double:?}");
    }
    assert_eq!((sit(CAL, "Zoe"), sit(3, "\u{2764}\u{fe0f}"), sit(4, "Anne")), (Ok(()), Ok(()), Ok(())));
}

#[test]
fn a_regulars_name_is_free_at_a_table_with_no_computer_players() {
    let mut evening = Evening::<Bourre>::gather("", NO_BOTS, 1);
    evening.connect(BEA).unwrap();
    assert_eq!(
        evening.ask(BEA, Request::Sit(Guest { name: "Boudreaux".into(), ..Guest::default() })),
        Ok(())
    );
}

#[test]
fn a_newcomer_never_has_the_id_of_someone_removed_and_so_not_their_mute() {
    let mut evening = Evening::<Holdem>::gather("", TERMS, 2);
    let removed = evening.pages[BEA].lobby.you.unwrap();
    evening.send(ANN, Request::Remove(removed));
    evening.crash();
    evening.arrive(CAL);
    assert_ne!(evening.pages[CAL].lobby.you, Some(removed));
}

#[test]
fn moving_a_seat_retires_its_old_pass() {
    let mut evening = Evening::<Holdem>::start("", TERMS, 2);
    let bea = evening.pages[BEA].lobby.you;
    evening.table.replace_token(token_hash(BEA), token_hash(ANN));
    assert!(evening.table.knows(token_hash(BEA)), "it cannot take another's");
    evening.table.replace_token(token_hash(BEA), token_hash(CAL));
    evening.connect(CAL).unwrap();
    assert_eq!(evening.pages[BEA].news.last(), Some(&News::Goodbye(Goodbye::TokenRetired)));
    evening.crash();
    evening.connect(BEA).unwrap();
    assert_eq!((evening.pages[CAL].lobby.you, evening.pages[BEA].lobby.you), (bea, None));
}

#[test]
fn a_seat_can_be_added_between_hands_as_far_as_the_rules_allow() {
    fn check<G: Hosted>(query: &str, most: usize) {
        let mut evening = Evening::<G>::start(query, NO_BOTS, 2);
        evening.play_to_hand(2);
        evening.connect(CAL).unwrap();
        assert_eq!(evening.ask(CAL, Request::Sit(guest(CAL))), Err(Denial::Full));
        assert_eq!([3, 3].map(|seats| evening.ask(ANN, Request::AddSeat(seats))), [Ok(()); 2]);
        assert_eq!((evening.ask(CAL, Request::Sit(guest(CAL))), evening.game().seats()), (Ok(()), 2));
        evening.crash();
        evening.play_until(&[CAL], |evening| evening.is_asked(CAL));
        assert_eq!(evening.pages[BEA].seating.roster.seats(), 3);
        (4..=most).for_each(|seats| assert_eq!(evening.ask(ANN, Request::AddSeat(seats)), Ok(())));
        assert_eq!(evening.ask(ANN, Request::AddSeat(most + 1)), Err(Denial::NotNow));
        evening.play_to_hand(evening.game().hand_number() + 2);
        assert_eq!((evening.game().seats(), evening.pages[ANN].lobby.ledger.len()), (most, 3));
    }
    check::<Bourre>("players=2", 5);
    check::<Holdem>("players=2", 9);
}

#[test]
fn someone_who_comes_back_under_a_new_name_has_that_name_and_their_chips() {
    let mut evening = Evening::<Holdem>::start("players=3", TERMS, 2);
    evening.play_to_hand(3);
    evening.send(BEA, Request::Leave);
    evening.play_to_hand(5);
    let score = row_of(&evening.pages[ANN].lobby.ledger, "Bea").score;
    let named = |name: &str| Request::Sit(Guest { name: name.into(), ..Guest::default() });
    assert_eq!(
        (evening.ask(BEA, named("Ann")), evening.ask(BEA, named("Bébé"))),
        (Err(Denial::NameTaken), Ok(()))
    );
    assert_eq!(row_of(&evening.pages[ANN].lobby.ledger, "Bébé").score, score);
    evening.send(ANN, named("Annie"));
    evening.play_to_hand(6);
    let names: Vec<_> =
        evening.pages[BEA].seating.roster.people().filter_map(|it| it.1.name.clone()).collect();
    assert_eq!(names, ["Annie", "Bébé"]);
}

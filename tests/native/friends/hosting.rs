//! What the host may do, and chat.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;

use super::*;

#[test]
fn only_the_host_can_run_the_table_and_its_bank() {
    let mut evening = Evening::<Bourre>::start("", TERMS, 2);
    evening.connect(CAL).unwrap();
    for request in [
        Request::Start,
        Request::Pause(true),
        Request::Lock(true),
        Request::Remove(PersonId(0)),
        Request::End,
        Request::CallOff,
        Request::SetUp(GameId::War, serde_json::Value::Null),
        Request::MakeHost(PersonId(1)),
        Request::AddSeat(5),
        Request::SetBank(Bank::default()),
        Request::SetBlinds(stakes(1, 2, 0)),
        Request::AnswerRebuy(PersonId(1), true),
        Request::Correct(PersonId(1), 100),
        Request::EndBreak,
    ] {
        assert_eq!(evening.ask(BEA, request.clone()), Err(Denial::NotTheHost));
        assert_eq!(evening.ask(CAL, request), Err(Denial::NotSeated));
    }
    assert_eq!((evening.ask(ANN, Request::Start), evening.pages[ANN].lobby.games), (Ok(()), 1));
}

#[test]
fn a_pause_stops_the_clock_and_every_move() {
    let mut evening = Evening::<Bourre>::start("", TERMS, 2);
    evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
    evening.send(ANN, Request::Pause(true));
    assert_eq!((evening.table.next_due(), evening.make(BEA, "stay")), (None, Err(Rejection::Paused)));
    evening.wait(60_000);
    evening.send(ANN, Request::Pause(false));
    assert_eq!(evening.make(BEA, "stay"), Ok(()));
}

#[test]
fn a_locked_table_lets_in_only_those_who_have_a_seat_and_so_keeps_out_the_removed() {
    let mut evening = Evening::<Holdem>::start("", TERMS, 3);
    evening.send(ANN, Request::Lock(true));
    evening.send(ANN, Request::Remove(evening.pages[CAL].lobby.you.unwrap()));
    assert_eq!(evening.pages[CAL].news.last(), Some(&News::Goodbye(Goodbye::Removed)));
    let locked = Err(Goodbye::Denied(Denial::Locked));
    assert_eq!(
        [evening.connect(BEA), evening.connect(CAL), evening.connect(3)],
        [Ok(()), locked.clone(), locked]
    );
    evening.play_to_hand(3);
    evening.end();
    assert_eq!(evening.results().unwrap().standings.len(), 7);
}

#[test]
fn the_role_passes_on_when_the_host_leaves_or_stays_away_but_not_over_a_reload() {
    let mut evening = Evening::<Holdem>::start("", TERMS, 3);
    evening.disconnect(ANN);
    evening.wait(5000);
    evening.connect(ANN).unwrap();
    evening.wait(15_000);
    assert!(evening.pages[ANN].lobby.is_host());
    evening.send(ANN, Request::Leave);
    assert!(evening.pages[BEA].lobby.is_host());
    evening.send(BEA, Request::Pause(true));
    evening.disconnect(BEA);
    evening.wait(15_000);
    assert_eq!(evening.ask(CAL, Request::Pause(false)), Ok(()));
}

#[test]
fn calling_off_a_hand_gives_the_chips_back_and_another_game_deals_other_cards() {
    let mut evening = Evening::<Bourre>::start("", TERMS, 2);
    let mut hands = Vec::new();
    for _ in 0..2 {
        evening.play_until(&[ANN], |evening| evening.is_asked(ANN));
        hands.push(evening.game().view(evening.seat(ANN)).hand);
        evening.send(ANN, Request::CallOff);
        assert!(evening.results().unwrap().is_called_off);
        assert!(
            evening
                .results()
                .unwrap()
                .standings
                .iter()
                .all(|placing| (placing.place, placing.score) == (1, 0))
        );
        evening.send(ANN, Request::Start);
    }
    assert_ne!(hands[0], hands[1]);
}

#[test]
fn a_game_of_a_set_length_ends_by_itself() {
    let code =
        bourre::Rules { hands: Some(10), declare_at_once: true, ..bourre::Rules::CLUB.as_house() }.to_code();
    let mut evening = Evening::<Bourre>::start(&format!("house={code}"), TERMS, 3);
    evening.play_until(&[], |evening| evening.results().is_some());
    let results = evening.results().unwrap();
    assert_eq!((results.hands, results.standings.iter().map(|placing| placing.score).sum::<i64>()), (10, 0));
}

#[test]
fn chat_is_short_slow_and_for_those_who_sit() {
    let mut evening = Evening::<Bourre>::gather("", TERMS, 2);
    evening.connect(CAL).unwrap();
    let say = |words: &str| Request::Say(Said::Text(words.into()));
    assert_eq!(evening.ask(CAL, say("psst")), Err(Denial::NotSeated));
    assert_eq!(evening.ask(BEA, say(&"é".repeat(121))), Err(Denial::ChatTooLong));
    let answers: Vec<_> = (0..6).map(|_| evening.ask(BEA, say(" <i>hi</i>\n"))).collect();
    assert_eq!(answers[4..], [Ok(()), Err(Denial::ChatTooFast)]);
    assert!(
        matches!(evening.pages[CAL].log().last(), Some(Happening::Said(_, Said::Text(words))) if words == "<i>hi</i>")
    );
}

#[test]
fn a_locked_table_that_everyone_has_left_is_open_again() {
    let mut evening = Evening::<Bourre>::gather("", TERMS, 1);
    evening.send(ANN, Request::Lock(true));
    evening.send(ANN, Request::Leave);
    evening.arrive(BEA);
    assert!(evening.pages[BEA].lobby.is_host());
}

#[test]
fn ending_the_game_lets_an_all_in_be_paid_which_cannot_be_called_off() {
    let mut evening = Evening::<Holdem>::start("players=2", NO_BOTS, 2);
    for choice in ["raise 1000", "call"] {
        evening.play_until(&[ANN, BEA], |evening| evening.is_asked(ANN) || evening.is_asked(BEA));
        evening.make(usize::from(evening.is_asked(BEA)), choice).unwrap();
    }
    evening.send(ANN, Request::Pause(true));
    evening.send(ANN, Request::End);
    while evening.game().need().is_some() {
        assert!(evening.pages[BEA].lobby.is_last_hand && !evening.pages[ANN].lobby.may_call_off);
        assert_eq!(evening.ask(ANN, Request::CallOff), Err(Denial::TooLateToCallOff));
        evening.tick();
        evening.crash();
        if evening.results().is_some() {
            break;
        }
    }
    evening.play_until(&[], |evening| evening.results().is_some());
    let Results { standings, hands, is_called_off, .. } = evening.results().unwrap();
    assert_eq!((standings[0].score, standings[1].score, hands, is_called_off), (1000, -1000, 1, false));
}

#[test]
fn a_hand_of_bourre_cannot_be_called_off_once_its_cards_are_being_played() {
    let mut evening = Evening::<Bourre>::start("", TERMS, 2);
    evening.play_until(&[], |evening| {
        evening.pages[ANN]
            .frame
            .as_ref()
            .is_some_and(|frame| matches!(frame.event, Some(bourre::Event::Played(..))))
    });
    let hand = evening.game().hand_number();
    assert_eq!(evening.ask(ANN, Request::CallOff), Err(Denial::TooLateToCallOff));
    evening.end();
    assert_eq!(evening.results().unwrap().hands, hand);
}

#[test]
fn the_host_gets_the_role_back_on_returning_unless_they_have_handed_it_on() {
    let mut evening = Evening::<Holdem>::start("", TERMS, 3);
    let host = |evening: &Evening<Holdem>| evening.pages[CAL].lobby.host;
    evening.disconnect(ANN);
    evening.wait(15_000);
    assert_eq!(evening.ask(BEA, Request::MakeHost(evening.id(CAL))), Ok(()));
    assert_eq!(host(&evening), evening.id(CAL));
    evening.crash();
    evening.connect(ANN).unwrap();
    assert_eq!(host(&evening), evening.id(ANN));
    evening.send(ANN, Request::Leave);
    evening.send(ANN, Request::Sit(guest(ANN)));
    assert_eq!(host(&evening), evening.id(ANN));
    evening.send(ANN, Request::MakeHost(evening.id(BEA)));
    evening.crash();
    assert_eq!(host(&evening), evening.id(BEA));
    assert!(evening.pages[CAL].log().contains(&Happening::NewHost("Bea".into())));
}

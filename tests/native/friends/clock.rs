//! Nobody can hold up the table.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;

use super::*;

fn timeouts<G: Hosted>(evening: &Evening<G>) -> usize {
    let is_timeout = |entry: &LogEntry| matches!(entry.what, Happening::TimedOut(_));
    let is_news = |news: &&News<G>| matches!(news, News::Log { entries, is_fresh: true } if entries.iter().any(is_timeout));
    evening.pages[ANN].news.iter().filter(is_news).count()
}

#[test]
fn out_of_time_at_holdem_checks_if_that_is_free_and_otherwise_folds() {
    for (opens, after) in [(false, holdem::Status::Folded), (true, holdem::Status::Active)] {
        let mut evening = Evening::<Holdem>::start("players=2", TERMS, 2);
        evening.play_until(&[ANN, BEA], |evening| evening.is_asked(ANN) || evening.is_asked(BEA));
        let mut slow = if evening.is_asked(ANN) { ANN } else { BEA };
        if opens {
            evening.make(slow, "call").unwrap();
            slow = 1 - slow;
        }
        evening.play_until(&[ANN, BEA], |evening| timeouts(evening) == 1);
        assert_eq!(evening.game().view(Seat::ONLOOKER).at(evening.seat(slow)).status, after);
    }
}

#[test]
fn a_turn_has_its_whole_time_after_the_last_move_has_been_shown() {
    let mut evening = Evening::<Bourre>::start("players=2", TERMS, 2);
    evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
    // The turned card is on show for 0.8 s.
    assert_eq!(evening.pages[ANN].clock.as_ref().unwrap().millis_gone, -800);
    // The turn has 20 s, the time bank as many, and there is a second of grace.
    evening.wait(41_700);
    assert_eq!(timeouts(&evening), 0);
    evening.wait(200);
    assert_eq!(timeouts(&evening), 1);
    assert_eq!(evening.game().view(Seat::ONLOOKER).at(evening.seat(BEA)).stance, bourre::Stance::Folded);
}

#[test]
fn out_of_time_in_a_trick_the_computer_plays_the_card() {
    let mut evening = Evening::<Bourre>::start("players=2", TERMS, 2);
    evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
    for (page, choice) in [(BEA, "stay"), (ANN, "stay"), (BEA, "exchange"), (ANN, "exchange")] {
        evening.make(page, choice).unwrap();
    }
    evening.play_until(&[BEA], |evening| timeouts(evening) == 1);
    assert_eq!(evening.game().view(Seat::ONLOOKER).trick.plays[0].0, evening.seat(BEA));
}

#[test]
fn two_timeouts_running_sit_a_player_out_until_they_come_back() {
    let mut evening = Evening::<Holdem>::start("players=3", TERMS, 2);
    evening.play_until(&[BEA], |evening| evening.pages[BEA].lobby.own().unwrap().sits_out);
    assert_eq!(timeouts(&evening), 2);
    let (hand, seat) = (evening.game().hand_number(), evening.seat(BEA));
    evening.play_to_hand(hand + 1);
    let chips = evening.game().purse(seat);
    evening.play_to_hand(hand + 6);
    assert_eq!((evening.game().purse(seat), timeouts(&evening)), (chips, 2));
    evening.send(BEA, Request::ComeBack);
    evening.play_until(&[], |evening| evening.is_asked(BEA));
}

#[test]
fn a_move_between_two_timeouts_keeps_a_player_in() {
    let mut evening = Evening::<War>::start("", TERMS, 2);
    evening.play_until(&[BEA], |evening| timeouts(evening) == 1);
    evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
    evening.make(BEA, "flip").unwrap();
    evening.play_until(&[BEA], |evening| timeouts(evening) == 2);
    assert!(!evening.pages[BEA].lobby.own().unwrap().sits_out);
}

#[test]
fn sitting_out_and_coming_back_does_not_start_the_clock_again() {
    let mut evening = Evening::<Bourre>::start("players=2", TERMS, 2);
    evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
    evening.wait(500);
    evening.send(BEA, Request::SitOut);
    evening.send(BEA, Request::ComeBack);
    assert!(evening.is_asked(BEA));
    assert_eq!(evening.pages[BEA].clock.as_ref().unwrap().millis_gone, -300);
}

#[test]
fn at_war_a_round_is_played_once_both_have_flipped() {
    let mut evening = Evening::<War>::start("", TERMS, 2);
    evening.play_until(&[ANN, BEA], |evening| evening.is_asked(ANN));
    evening.make(ANN, "flip").unwrap();
    evening.crash();
    assert_eq!(evening.make(ANN, "flip"), Err(Rejection::NotAsked));
    assert_eq!(evening.make(BEA, "restart quick"), Err(Rejection::NotAsked));
    assert_eq!(evening.game().view(Seat(0)).round, 0);
    evening.make(BEA, "flip").unwrap();
    assert_eq!(evening.game().view(Seat(0)).round, 1);
}

#[test]
fn with_nobody_connected_the_table_waits_and_a_watcher_does_not_wake_it() {
    let mut evening = Evening::<Bourre>::start("", TERMS, 2);
    evening.play_until(&[ANN], |evening| evening.is_asked(ANN));
    evening.connect(CAL).unwrap();
    evening.disconnect(BEA);
    evening.disconnect(ANN);
    assert_eq!(evening.table.next_due(), None);
    evening.wait(3_600_000);
    evening.connect(ANN).unwrap();
    assert!(evening.is_asked(ANN));
    assert_eq!(evening.pages[ANN].clock.as_ref().unwrap().millis_gone, 0);
}

#[test]
fn a_step_comes_early_only_when_every_player_has_seen_the_frame() {
    let mut evening = Evening::<Bourre>::start("players=2", TERMS, 2);
    let seen = Request::Play(Command::Seen { seq: evening.seq() });
    evening.send(ANN, seen.clone());
    assert_eq!(evening.table.next_due(), Some(Timestamp(520)));
    evening.send(BEA, seen);
    assert_eq!(evening.table.next_due(), Some(Timestamp(30)));
}

#[test]
fn a_whole_game_is_played_although_one_player_never_answers() {
    let mut war = Evening::<War>::start("rules=quick", TERMS, 2);
    war.play_until(&[BEA], |evening| evening.results().is_some());
    assert_eq!(war.results().unwrap().standings.iter().map(|placing| placing.score).sum::<i64>(), 52);

    let mut poker = Evening::<Holdem>::start("rules=sit-and-go&players=6", NO_BOTS, 3);
    assert_eq!(poker.game().seats(), 3);
    poker.play_until(&[BEA], |evening| evening.results().is_some());
    let standings: Vec<_> =
        poker.results().unwrap().standings.iter().map(|placing| (placing.place, placing.score)).collect();
    assert_eq!(standings, [(1, 2000), (2, -1000), (3, -1000)]);
}

#[test]
fn after_everyone_has_declared_at_once_the_exchange_has_a_clock_of_its_own() {
    let code = bourre::Rules { declare_at_once: true, ..bourre::Rules::CLUB.as_house() }.to_code();
    let mut evening = Evening::<Bourre>::start(&format!("house={code}&players=2"), TERMS, 2);
    evening.play_until(&[ANN, BEA], |evening| evening.is_asked(BEA));
    evening.make(BEA, "stay").unwrap();
    evening.wait(39_000);
    evening.make(ANN, "stay").unwrap();
    evening.wait(15_000);
    assert_eq!((timeouts(&evening), evening.is_asked(BEA)), (0, true));
}

#[test]
fn a_time_bank_gives_only_what_is_left_in_it_and_a_move_in_time_puts_a_second_back() {
    let mut evening = Evening::<War>::start("", TERMS, 2);
    let mut bank_after = |millis: u64| {
        evening.play_until(&[BEA], |evening| evening.is_asked(BEA) && !evening.is_asked(ANN));
        let Clock { seats, millis_gone } = evening.pages[BEA].clock.clone().unwrap();
        evening.wait(millis.saturating_add_signed(-millis_gone));
        let _ = evening.make(BEA, "flip");
        seats[0].1
    };
    assert_eq!([36_000, 1000, 26_900, 21_200, 0].map(&mut bank_after), [20_000, 5000, 6000, 100, 0]);
    assert_eq!(timeouts(&evening), 1);
}

const NO_CLOCK: Terms = Terms { turn_seconds: None, ..NO_BOTS };

#[test]
fn bourre_and_war_start_from_no_clock_and_then_wait_for_ever() {
    assert_eq!(GameId::ALL.map(|game| Terms::usual(game).turn_seconds), [None, None, Some(30)]);
    let mut evening = Evening::<Bourre>::start("players=2", NO_CLOCK, 2);
    evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
    assert_eq!(evening.table.next_due(), None);
}

#[test]
fn with_no_clock_the_host_can_call_for_the_move_of_someone_who_has_had_a_fair_time() {
    let mut evening = Evening::<Bourre>::start("players=3", NO_CLOCK, 3);
    evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
    let call = Request::CallTime(evening.seat(BEA));
    evening.wait(10_000);
    assert_eq!(evening.ask(ANN, call.clone()), Err(Denial::TooSoon));
    evening.wait(11_000);
    assert_eq!(evening.ask(CAL, call.clone()), Err(Denial::NotTheHost));
    assert_eq!([(); 2].map(|()| evening.ask(ANN, call.clone())), [Ok(()); 2]);
    assert_eq!(evening.game().view(Seat::ONLOOKER).at(evening.seat(BEA)).stance, bourre::Stance::Folded);
    let called = Happening::TimeCalled { who: "Bea".into(), by: "Ann".into() };
    assert_eq!(evening.pages[CAL].log().iter().filter(|&it| *it == called).count(), 1);
    assert!(!evening.pages[BEA].lobby.own().unwrap().sits_out);
}

#[test]
fn one_call_sits_out_someone_who_has_gone_and_anyone_can_call_for_the_hosts_move() {
    let mut evening = Evening::<War>::start("", NO_CLOCK, 2);
    evening.play_until(&[ANN], |evening| evening.is_asked(ANN) && !evening.is_asked(BEA));
    evening.wait(25_000);
    assert_eq!(evening.ask(BEA, Request::CallTime(evening.seat(ANN))), Ok(()));
    evening.disconnect(BEA);
    evening.play_until(&[ANN], |evening| evening.is_asked(ANN));
    evening.wait(5000);
    assert_eq!(evening.ask(ANN, Request::CallTime(evening.seat(BEA))), Ok(()));
    evening.play_until(&[], |evening| evening.game().reached() == 6);
}

#[test]
fn with_a_clock_nobody_can_call_for_a_move() {
    let mut evening = Evening::<Bourre>::start("players=2", TERMS, 2);
    evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
    evening.wait(30_000);
    assert_eq!(evening.ask(ANN, Request::CallTime(evening.seat(BEA))), Err(Denial::NotNow));
}

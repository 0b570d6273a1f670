//! Levels by the clock, late entry and prizes.

use bayou_club::internal::holdem::Holdem;

use super::*;

const MINUTE: u64 = 60_000;
const BREAK: Period = Period { minutes: 2, stakes: None };

fn level(big: u64, ante: u64) -> Period {
    Period { minutes: 1, stakes: Some(stakes(big / 2, big, ante)) }
}

fn terms(late_levels: u8, prizes: &[u8]) -> Tournament {
    Tournament {
        schedule: vec![level(10, 0), level(20, 2), BREAK, level(40, 4)],
        late_levels,
        prizes: prizes.into(),
    }
}

fn setup_of(tournament: Tournament) -> Setup<Holdem> {
    Setup {
        tournament: Some(tournament),
        ..setup("rules=sit-and-go&players=5", Terms { turn_seconds: None, ..NO_BOTS })
    }
}

fn start(tournament: Tournament, people: usize) -> Evening<Holdem> {
    let mut evening = Evening::gather_for(setup_of(tournament), "tournament", people);
    evening.send(ANN, Request::Start);
    evening
}

fn period(evening: &Evening<Holdem>) -> usize {
    evening.pages[ANN].level.unwrap().period
}

fn blinds(evening: &Evening<Holdem>) -> holdem::Stakes {
    evening.game().view(Seat::ONLOOKER).stakes
}

fn scores(evening: &mut Evening<Holdem>) -> Vec<(u8, i64)> {
    evening.play_until(&[], |evening| evening.results().is_some());
    evening.results().unwrap().standings.iter().map(|placing| (placing.place, placing.score)).collect()
}

#[test]
fn a_new_level_applies_from_the_next_hand_a_break_waits_for_the_hand_and_the_last_level_doubles() {
    let mut evening = start(terms(0, &[100]), 3);
    evening.wait(MINUTE);
    assert_eq!((period(&evening), blinds(&evening)), (1, stakes(5, 10, 0)));
    evening.shove(&[]);
    evening.wait(5 * MINUTE);
    assert_eq!((period(&evening), blinds(&evening), evening.game().hand_number()), (1, stakes(10, 20, 2), 2));
    evening.shove(&[]);
    evening.wait(2 * MINUTE - 1000);
    assert_eq!((period(&evening), evening.game().hand_number()), (2, 2));
    evening.wait(1000);
    assert_eq!((period(&evening), blinds(&evening), evening.game().hand_number()), (3, stakes(20, 40, 4), 3));
    evening.wait(MINUTE);
    evening.shove(&[]);
    evening.play_to_hand(4);
    assert_eq!(blinds(&evening), stakes(40, 80, 8));
    assert!(evening.pages[BEA].log().contains(&Happening::Level { number: 4, stakes: stakes(40, 80, 8) }));
}

#[test]
fn the_clock_stops_while_the_table_is_paused_or_empty_and_across_a_restart() {
    let mut evening = start(terms(0, &[100]), 2);
    evening.wait(15_000);
    evening.send(ANN, Request::Pause(true));
    evening.wait(9 * MINUTE);
    evening.send(ANN, Request::Pause(false));
    evening.wait(8000);
    [ANN, BEA].into_iter().for_each(|page| evening.disconnect(page));
    evening.wait(9 * MINUTE);
    evening.connect(ANN).unwrap();
    assert_eq!(
        evening.pages[ANN].level,
        Some(LevelClock { period: 0, millis_gone: 23_000, is_running: true })
    );
    evening.wait(19_000);
    evening.now = Timestamp(evening.now.0 + 9 * MINUTE);
    evening.crash();
    assert_eq!(
        evening.pages[ANN].level,
        Some(LevelClock { period: 0, millis_gone: 40_000, is_running: true })
    );
}

#[test]
fn the_host_can_end_a_break_early_and_a_double_tap_skips_no_level() {
    let mut evening =
        start(Tournament { schedule: vec![level(10, 0), BREAK, level(20, 0)], ..terms(0, &[100]) }, 2);
    evening.wait(MINUTE);
    evening.shove(&[]);
    assert_eq!(period(&evening), 1);
    assert_eq!([(); 2].map(|()| evening.ask(ANN, Request::EndBreak)), [Ok(()); 2]);
    assert_eq!(period(&evening), 2);
}

#[test]
fn late_entries_and_rebuys_are_taken_only_through_the_late_levels() {
    let mut evening = start(with_a_long_first_level(), 2);
    let loser = evening.bust_one_of(&[ANN, BEA]);
    evening.wait(MINUTE);
    assert_eq!(
        (evening.results(), evening.game().view(Seat::ONLOOKER).at(evening.seat(loser)).place),
        (None, None)
    );
    assert_eq!(evening.ask(1 - loser, Request::BuyChips(None)), Err(Denial::NotNow));
    evening.send(loser, Request::BuyChips(None));
    evening.arrive(CAL);
    evening.shove(&[]);
    evening.play_until(&[CAL], |evening| evening.is_asked(CAL));
    evening.wait(30 * MINUTE);
    evening.connect(3).unwrap();
    assert_eq!(evening.ask(3, Request::Sit(guest(3))), Err(Denial::UnderWay));
    assert_eq!(evening.ask(CAL, Request::BuyChips(None)), Err(Denial::NoRebuys));
    assert!(evening.pages[CAL].log().contains(&Happening::EntryClosed));
    let places: Vec<u8> = scores(&mut evening).into_iter().map(|(place, _)| place).collect();
    let accounts: Vec<Account> =
        evening.results().unwrap().standings.iter().filter_map(|it| it.account).collect();
    assert_eq!(
        (places, accounts[0].cashed_out, accounts.iter().map(|it| it.bought).sum()),
        (vec![1, 2, 3], Chips(4000), Chips(4000))
    );
}

#[test]
fn someone_who_is_out_finishes_behind_a_later_entrant_and_a_lone_survivor_wins_when_entry_closes() {
    let mut evening =
        start(Tournament { schedule: vec![Period { minutes: 60, ..level(10, 0) }], ..terms(1, &[100]) }, 2);
    let first_out = evening.bust_one_of(&[ANN, BEA]);
    evening.arrive(CAL);
    evening.wait(1000);
    let mut second_out = CAL;
    while evening.pages[ANN].lobby.ledger.iter().filter(|it| it.account.unwrap().holding > Chips(0)).count()
        > 1
    {
        second_out = evening.bust_one_of(&[1 - first_out, CAL]);
    }
    evening.wait(60 * MINUTE);
    let standings = evening.results().unwrap().standings;
    assert_eq!([first_out, second_out].map(|page| row_of(&standings, &guest(page).name).place), [3, 2]);
}

#[test]
fn the_places_share_all_the_chips_bought_by_the_prize_shares() {
    assert_eq!(scores(&mut start(terms(0, &[50, 30, 20]), 4)), [(1, 1000), (2, 200), (3, -200), (4, -1000)]);
    // With fewer players than prizes, the shares that can be won keep their proportions.
    assert_eq!(scores(&mut start(terms(0, &[50, 30, 20]), 2)), [(1, 250), (2, -250)]);
}

#[test]
fn two_who_go_out_together_with_equal_stacks_share_their_prizes() {
    let mut evening = start(terms(0, &[70, 30]), 3);
    evening.shove(&[ANN, BEA, CAL]);
    assert_eq!(scores(&mut evening), [(1, 1100), (2, -550), (2, -550)]);
}

#[test]
fn a_tournament_that_is_ended_early_gives_each_survivor_the_lowest_prize_and_the_rest_by_chips() {
    let mut evening = start(terms(0, &[50, 30, 20]), 3);
    evening.shove(&[]);
    evening.send(ANN, Request::End);
    // The stacks are 1,005, 1,000 and 995, and each has 600 of the 3,000 for sure.
    assert_eq!(scores(&mut evening), [(1, 2), (2, 0), (3, -2)]);
}

#[test]
fn wrong_terms_are_refused_by_name_and_every_preset_is_sound_and_fits_in_a_message() {
    let fault = |tournament| setup_of(tournament).checked().err();
    let scheduled = |schedule: &[Period]| Tournament { schedule: schedule.into(), ..terms(0, &[100]) };
    for (tournament, expected) in [
        (scheduled(&[]), TournamentFault::NoLevel),
        (scheduled(&[level(10, 0), BREAK]), TournamentFault::NoLevel),
        (scheduled(&[level(10, 0); 41]), TournamentFault::TooManyRows),
        (scheduled(&[level(10, 0), Period { minutes: 0, ..level(20, 0) }]), TournamentFault::Minutes(2)),
        (scheduled(&[level(10, 0), level(1, 0)]), TournamentFault::Stakes(2)),
        (scheduled(&[level(1000, 0)]), TournamentFault::FirstLevelTakesTheStack),
        (terms(0, &[60, 30]), TournamentFault::Prizes),
        (terms(0, &[30, 70]), TournamentFault::Prizes),
        (terms(0, &[100, 0]), TournamentFault::Prizes),
    ] {
        assert_eq!(fault(tournament), Some(Denial::Tournament(expected)));
    }
    assert_eq!(Preset::ALL.map(|preset| fault(scheduled(&preset.schedule(stakes(100, 200, 25))))), [None; 3]);
    let longest = setup_of(scheduled(&[Period { minutes: 180, ..level(1_000_000, 1_000_000) }; 40]));
    assert!(encode_message(&Request::<()>::SetUp(GameId::Holdem, serde_json::json!(longest))).len() < 4096);
}

fn with_a_long_first_level() -> Tournament {
    Tournament { schedule: vec![Period { minutes: 30, ..level(10, 0) }], ..terms(1, &[100]) }
}

#[test]
fn a_rebuy_that_has_no_answer_when_entry_closes_is_refused() {
    let mut evening = start(with_a_long_first_level(), 3);
    evening.send(ANN, Request::SetBank(Bank { rebuys: Rebuys::OnApproval, buy_ins: None }));
    let loser = evening.bust_one_of(&[BEA, CAL]);
    assert_eq!(evening.ask(loser, Request::BuyChips(None)), Ok(()));
    evening.wait(30 * MINUTE);
    evening.send(ANN, Request::AnswerRebuy(evening.id(loser), true));
    evening.play_to_hand(evening.game().hand_number() + 1);
    assert_eq!(evening.game().purse(evening.seat(loser)).chips, Chips::ZERO);
}

#[test]
fn a_rebuy_makes_nobody_post_the_same_blind_twice_running() {
    for hands_out in 0..5 {
        let mut evening = start(with_a_long_first_level(), 5);
        let loser = evening.bust_one_of(&[BEA, CAL]);
        let mut before = evening.game().view(Seat::ONLOOKER).blinds.unwrap();
        for hand in 0..8 {
            evening.play_to_hand(evening.game().hand_number() + 1);
            let blinds = evening.game().view(Seat::ONLOOKER).blinds.unwrap();
            assert!(
                hand == 0 || (blinds[0] != before[0] && blinds[1] != before[1]),
                "{hands_out}: {blinds:?}"
            );
            if hand == hands_out {
                evening.send(loser, Request::BuyChips(None));
            }
            evening.shove(&[]);
            before = blinds;
        }
        assert!(evening.game().was_dealt_in(evening.seat(loser)));
    }
}

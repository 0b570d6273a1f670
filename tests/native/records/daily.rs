use bayou_club::internal::bourre::{self, Bourre};
use bayou_club::internal::*;
use chrono::NaiveDate;

use crate::properties::Exercised;
use crate::support::{Memory, Room, stream};

const GAME: GameId = GameId::Bourre;

fn december(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, day).unwrap()
}

fn finish(store: &mut Memory, day: u32, won: i64, hours_after_midnight: i64) {
    let midnight = december(day).and_hms_opt(0, 0, 0).unwrap().and_utc().timestamp_millis();
    let at = Timestamp((midnight + hours_after_midnight * 3_600_000) as u64);
    daily::add_result(store, GAME, december(day), vec![won, -won], at).unwrap();
}

fn winnings(store: &Memory, day: u32) -> Option<Vec<i64>> {
    daily::result(store, GAME, december(day)).map(|result| result.winnings)
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut store = Memory::with_room(usize::MAX);
    [1, 2, 3, 5, 6].into_iter().for_each(|day| finish(&mut store, day, 0, 12));
    let streaks = [6, 7, 8].map(|today| daily::streak(&store, &[GAME], december(today)));
    assert_eq!(streaks.map(|streak| (streak.current, streak.longest)), [(2, 3), (2, 3), (0, 3)]);
}

#[test]
fn a_table_finished_just_after_its_midnight_counts_but_an_old_one_mends_no_streak() {
    let mut store = Memory::with_room(usize::MAX);
    [(1, 12), (2, 26), (3, 24), (4, 12)]
        .into_iter()
        .for_each(|(day, hours)| finish(&mut store, day, 0, hours));
    assert_eq!(daily::streak(&store, &[GAME], december(4)).current, 2);
}

#[test]
fn each_date_keeps_its_first_result() {
    let mut store = Memory::with_room(usize::MAX);
    for (day, won) in [(25, 35), (24, -10), (25, 99)] {
        finish(&mut store, day, won, 12);
    }
    let results = [23, 24, 25].map(|day| winnings(&store, day));
    assert_eq!(results, [None, Some(vec![-10, 10]), Some(vec![35, -35])]);
    assert_eq!(daily::finished_dates(&store, GameId::Holdem), []);
}

#[test]
fn a_finished_tables_save_goes_after_a_week_but_an_unfinished_one_stays() {
    let mut store = Memory::with_room(usize::MAX);
    for day in 1..=20 {
        store.write(&daily::slot(GAME, december(day)), "a save").unwrap();
        if day != 2 {
            finish(&mut store, day, 0, 12);
        }
    }
    let saved = (1..=20).filter(|&day| store.read(&daily::slot(GAME, december(day))).is_some());
    assert_eq!(saved.collect::<Vec<_>>(), [2, 13, 14, 15, 16, 17, 18, 19, 20]);
    assert_eq!(daily::finished_dates(&store, GAME).len(), 19);
}

#[test]
fn a_result_of_format_1_opens() {
    let mut store = Memory::with_room(usize::MAX);
    store
        .write("bourre:daily-result:2026-12-25", include_str!("../../fixtures/daily-result-1.json"))
        .unwrap();
    assert_eq!(winnings(&store, 25), Some(vec![35, -20, -5, -10]));
}

#[test]
fn the_one_daily_save_of_the_first_release_moves_to_its_date_or_else_stays_whole() {
    let mut room = Room::<Bourre>::open("daily=2026-12-20");
    room.finish_a_hand(&mut stream("moves"));
    let save = room.table.save();
    for (text, room, key) in [
        (save.as_str(), usize::MAX, "bourre:daily:2026-12-20"),
        (&save, save.len(), "bourre:daily"),
        ("{damaged", usize::MAX, "bourre:set-aside:1"),
    ] {
        let mut store = Memory::with_room(room);
        store.write("bourre:daily", text).unwrap();
        assert_eq!(daily::migrate(&mut store, GAME).is_ok(), room == usize::MAX);
        assert_eq!((store.keys(), store.read(key).as_deref()), (vec![key.into()], Some(text)));
    }
}

#[test]
fn the_daily_tables_last_pot_is_shared_out_and_its_record_replays_so() {
    let mut pots_left = 0;
    for day in 20..=30 {
        let mut room = Room::<Bourre>::open(&format!("daily=2026-12-{day}"));
        let chance = &mut stream("daily");
        let last = (0..10).map(|_| room.finish_a_hand(chance)).last().unwrap();
        let winnings = room.latest().status.final_winnings.clone().unwrap();
        let view = Record::<Bourre>::read(&last.record.unwrap()).unwrap().final_view();
        assert_eq!(
            (winnings.iter().sum::<i64>(), view.pot, view.at(view.seat).purse.net()),
            (0, Chips::ZERO, winnings[0])
        );
        assert!(view.outcome().unwrap().ends_game);
        pots_left += usize::from(!view.outcome().unwrap().left_in_pot().is_zero());
    }
    assert!(pots_left > 1);
}

#[test]
fn a_daily_table_that_ended_with_its_pot_left_reopens_with_the_standings_that_were_stored() {
    let (mut room, chance) = (Room::<Bourre>::open("daily=2026-12-30"), &mut stream("daily"));
    let mut choose = |view: &bourre::View| match view.choice.unwrap() {
        bourre::Choice::StayOrFold { .. } => bourre::Move::Stay,
        bourre::Choice::Exchange => bourre::Move::Exchange(CardSet::default()),
        bourre::Choice::Play { legal } => bourre::Move::Play(legal.iter().next().unwrap()),
        _ => Bourre::legal_move(view, chance),
    };
    (0..10).for_each(|_| drop(room.finish_a_hand_with(&mut choose)));
    let total = |save: &str| {
        Room::<Bourre>::restore(save).unwrap().latest().status.final_winnings.iter().flatten().sum::<i64>()
    };
    let save = room.table.save();
    assert_eq!(total(&save), 0);
    assert!(total(&save.replace(r#","last_hand":true"#, "")) < 0);
}

#[test]
fn a_night_that_was_left_before_it_was_counted_still_opens() {
    let (mut store, slot) = (Memory::with_room(usize::MAX), daily::slot(GAME, december(30)));
    store.write(&format!("{slot}:night"), include_str!("../../fixtures/night-1-uncounted.json")).unwrap();
    let night = Night::read(&store, &slot);
    assert_eq!(night.uncounted, Some((10, vec![-130, 55, 55, 20])));
    assert_eq!(night.records::<Bourre>(10).unwrap()[9].final_view().pot, Chips::ZERO);
}

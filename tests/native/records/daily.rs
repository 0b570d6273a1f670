use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::*;
use chrono::NaiveDate;

use crate::support::{Memory, Room, stream};

const GAME: GameId = GameId::Bourre;

fn december(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, day).unwrap()
}

#[test]
fn each_date_keeps_its_first_result() {
    let mut store = Memory::with_room(usize::MAX);
    for (day, won) in [(25, 35), (24, -10), (25, 99)] {
        daily::add_result(&mut store, GAME, december(day), vec![won, -won]).unwrap();
    }
    let results = [23, 24, 25].map(|day| daily::result(&store, GAME, december(day)));
    assert_eq!(results, [None, Some(vec![-10, 10]), Some(vec![35, -35])]);
    assert_eq!(daily::finished_dates(&store, GameId::Holdem), []);
}

#[test]
fn a_finished_tables_save_goes_after_a_week_but_an_unfinished_one_stays() {
    let mut store = Memory::with_room(usize::MAX);
    for day in 1..=20 {
        store.write(&daily::slot(GAME, december(day)), "a save").unwrap();
        if day != 2 {
            daily::add_result(&mut store, GAME, december(day), vec![0, 0]).unwrap();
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
    assert_eq!(daily::result(&store, GAME, december(25)), Some(vec![35, -20, -5, -10]));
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

//! Which drill comes next, and how accuracy is followed from week to week.

use bayou_club::internal::drills::{Due, Source, Training};
use bayou_club::internal::holdem::table::drills::{OPENING, RIVER};
use bayou_club::internal::holdem::table::habits;
use bayou_club::internal::review::Verdict;
use chrono::{Days, NaiveDate};

use super::*;
use crate::support::for_all_damage;

const GAME: GameId = GameId::Holdem;

fn day(number: u64) -> NaiveDate {
    "2026-03-02".parse::<NaiveDate>().unwrap() + Days::new(number)
}

impl Tab {
    fn due(&self, on: u64) -> Option<Due> {
        Training::read(&self.store, GAME, day(on))
            .unwrap()
            .next(self.select(&Filter::default()).iter(), Holdem::THEMES)
    }

    fn train(&mut self, on: u64, change: impl FnOnce(&mut Training)) {
        Training::change(&mut self.store, GAME, day(on), change).unwrap();
    }

    fn answer(&mut self, on: u64, verdict: Verdict) -> Due {
        let due = self.due(on).unwrap();
        let source = match due.clone() {
            Due::Miss(miss) => miss.source,
            Due::Mistake(source) => source,
            Due::Fresh { run, theme } => Source::Fresh { seed: run, theme },
        };
        self.train(on, |training| training.answer(source, Some(OPENING), "fold".into(), verdict));
        due
    }
}

#[test]
fn a_newcomer_has_five_drills_a_day_on_five_themes_and_can_ask_for_more_on_one() {
    let mut tab = Tab::new::<Holdem>();
    let theme = |due| if let Due::Fresh { theme, .. } = due { theme } else { panic!("{due:?}") };
    assert_eq!([(); 5].map(|()| theme(tab.answer(0, Verdict::Best))), Holdem::THEMES);
    assert_eq!(tab.due(0), None);
    tab.train(0, |training| training.start_a_set(Some(RIVER)));
    assert_eq!([(); 5].map(|()| theme(tab.answer(0, Verdict::Close))), [RIVER; 5]);
    assert_eq!((tab.due(0), tab.due(1).map(theme)), (None, Some(OPENING)));
}

#[test]
fn a_miss_comes_back_after_a_day_and_then_at_growing_gaps_which_start_again_if_it_is_missed() {
    let mut tab = Tab::new::<Holdem>();
    tab.answer(0, Verdict::Mistake);
    let mut returns = Vec::new();
    for on in 0..120 {
        if matches!(tab.due(on), Some(Due::Miss(_))) {
            tab.answer(on, if on == 4 { Verdict::Mistake } else { Verdict::Best });
            returns.push(on);
        }
    }
    assert_eq!(returns, [1, 4, 5, 8, 15, 36]);
}

#[test]
fn ones_own_costliest_mistake_comes_first_and_each_hand_gives_one_drill() {
    let mut tab = Tab::new::<Holdem>();
    tab.import(STARS);
    tab.review(&Filter::default());
    let selection = tab.select(&Filter::default());
    let (hand, mistake) = Totals::of(&selection, &tab.indexer).costliest[0];
    let source =
        Source::Own { hand: selection.get(hand).unwrap().entry.id, seat: Seat(0), place: mistake.place };
    tab.train(0, |training| training.start_a_set(Some(RIVER)));
    assert!(matches!(tab.due(0), Some(Due::Fresh { theme: RIVER, .. })), "no mistake was made on a river");
    assert_eq!(tab.answer(1, Verdict::Best), Due::Mistake(source));
    assert!(matches!(tab.due(1), Some(Due::Fresh { .. })));
}

const STORED: &str = include_str!("../../fixtures/drills-1.json");

#[test]
fn drills_of_format_1_open() {
    let mut tab = Tab::new::<Holdem>();
    tab.store.write("holdem:drills", STORED).unwrap();
    let training = Training::read(&tab.store, GAME, day(0)).unwrap();
    assert_eq!(
        (training.set(), training.due_tomorrow()),
        (&[Verdict::Mistake, Verdict::Close, Verdict::Mistake][..], 2)
    );
    assert!(
        matches!(tab.answer(1, Verdict::Best), Due::Miss(miss) if matches!(miss.source, Source::Own { .. }))
    );
    assert!(matches!(tab.due(1), Some(Due::Miss(miss)) if miss.answer == "raise 25"));
}

#[test]
fn damaged_drills_are_set_aside_and_newer_ones_are_left_alone() {
    let mut tab = Tab::new::<Holdem>();
    let newer = STORED.replace(r#""format":1"#, r#""format":2"#);
    tab.store.write("holdem:drills", &newer).unwrap();
    tab.train(0, |training| training.start_a_set(None));
    assert_eq!(tab.store.read("holdem:drills"), Some(newer));

    tab.store.write("holdem:drills", &STORED[..40]).unwrap();
    tab.answer(0, Verdict::Best);
    assert_eq!(tab.store.read("holdem:set-aside:1").as_deref(), Some(&STORED[..40]));
    for_all_damage(STORED, 300, |text| {
        let mut tab = Tab::new::<Holdem>();
        tab.store.write("holdem:drills", text).unwrap();
        if Training::read(&tab.store, GAME, day(1)).is_ok() && tab.due(1).is_some() {
            tab.answer(1, Verdict::Best);
            assert!(Training::read(&tab.store, GAME, day(1)).unwrap().done_today() > 0);
        }
    });
}

/// Heron has seven-two on the button, and either folds or limps.
fn hands(on: u64, count: usize, limps: bool) -> String {
    let (date, action) = (day(on), if limps { "cc" } else { "f" });
    let hand = |number: usize| {
        format!(
            "[{on}{number}]\nvariant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 0]\nmin_bet = 2\n\
            starting_stacks = [200, 200, {}]\nactions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 7c2d', 'p3 {action}']\n\
            players = ['Egret', 'Crane', 'Heron']\n_owner = 3\ntime = 12:00:00\n{}\n",
            200 + 100 * on as usize + number,
            date.format("year = %Y\nmonth = %-m\nday = %-d")
        )
    };
    (0..count).map(hand).collect()
}

#[test]
fn the_trend_gives_today_each_week_and_the_habits_that_have_changed() {
    let mut tab = Tab::new::<Holdem>();
    let mut trend_after = |text: String| {
        tab.import(&text);
        tab.review(&Filter::default());
        Trend::of(&tab.select(&Filter::default()), TimeZone::UTC, day(15))
    };
    let first = trend_after(hands(0, 6, true) + &hands(6, 6, false));
    assert_eq!(
        (first.weeks.len(), first.weeks[7].0, first.today.decisions, first.changes.len()),
        (8, day(0), 0, 0)
    );

    let trend = trend_after(hands(14, 5, false) + &hands(15, 7, false) + &hands(400, 1, true));
    let decisions: Vec<usize> = trend.weeks.iter().map(|week| week.1.decisions).collect();
    assert_eq!(decisions, [0, 0, 0, 0, 0, 12, 0, 12]);
    assert!(trend.weeks[5].1.score() < 50);
    assert_eq!((trend.today.decisions, trend.today.score()), (7, 100));
    let changes: Vec<_> = trend.changes.iter().map(|change| (change.habit, change.rates)).collect();
    assert_eq!(changes, [(habits::PLAYS_WEAK_HANDS, [0.5, 0.0])]);
}

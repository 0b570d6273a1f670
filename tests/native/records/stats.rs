use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::{Config, Holdem};
use bayou_club::internal::war::War;
use bayou_club::internal::*;

use crate::properties::Exercised;
use crate::support::{Room, YOU, for_all_damage, stream};

fn stats_after<G: Exercised>(room: &mut Room<G>, hands: usize) -> Stats {
    let (mut stats, chance) = (Stats::default(), &mut stream("stats"));
    (0..hands).for_each(|_| stats.add(&room.finish_a_hand(chance).report.tally));
    stats
}

#[test]
fn statistics_agree_with_the_table_and_their_chart_stays_small() {
    let mut room = Room::<Bourre>::open("players=4&seed=gumbo");
    let stats = stats_after(&mut room, 1001);
    assert_eq!((stats.get(Count::PLAYED), stats.get(Count::NET)), (1001, room.game().purse(YOU).net()));
    assert!(
        (0.6..0.73).contains(&stats.tally().rate(holdem::table::counts::ENTERED, Count::PLAYED).unwrap()),
        "you stay two times in three"
    );
    assert!(
        stats.get(Count::WON) + stats.get(bourre::table::BOURRED) < stats.get(holdem::table::counts::ENTERED)
    );
    let chart = stats.chart();
    assert_eq!((chart.len(), chart[0], chart[chart.len() - 1]), (1 + 125 + 1, 0, stats.get(Count::NET)));

    let mut room = Room::<Holdem>::open("players=2&seed=gumbo");
    let stats = stats_after(&mut room, 40);
    assert_eq!(stats.get(holdem::table::counts::HUNDREDTHS_OF_BIG_BLINDS), 10 * room.game().purse(YOU).net());
}

#[test]
fn holdem_statistics_count_what_their_names_say() {
    let tally = |moves: &[&str]| {
        let game = Holdem::new(Config { seats: 2, ..Config::default() }, Seat(1)).unwrap();
        let mut room = Room::resume(&game, Level::Regular, &[YOU, Seat(1)]);
        let mut moves = ["deal"; 2].iter().chain(moves);
        let finished = room.finish_a_hand_with(|_| Holdem::read_move(moves.next().unwrap()).unwrap());
        let mut stats = Stats::default();
        stats.add(&finished.report.tally);
        [
            holdem::table::counts::ENTERED,
            holdem::table::counts::RAISED_BEFORE_THE_FLOP,
            holdem::table::counts::SHOWDOWNS,
        ]
        .map(|count| stats.get(count))
    };
    assert_eq!(tally(&["fold"]), [0, 0, 0]);
    assert_eq!(tally(&["call"; 8]), [0, 0, 1], "the big blind's check is no choice to pay");
    assert_eq!(tally(&["call", "call", "raise 20", "fold"]), [0, 0, 0]);
    assert_eq!(tally(&["raise 30", "call", "fold"]), [1, 0, 0]);
    assert_eq!(tally(&["call", "raise 1000", "call"]), [1, 1, 1]);
}

#[test]
fn war_counts_whole_games_and_its_longest_war() {
    let (mut room, mut stats, mut longest) =
        (Room::<War>::open("rules=quick&seed=wars"), Stats::default(), 0);
    while !room.latest().view.is_over() {
        stats.add(&room.finish_a_hand_with(|_| war::Move::Flip).report.tally);
        longest = longest.max(room.latest().view.wars as i64);
    }
    let won = i64::from(room.latest().view.decks[0] >= 35);
    assert_eq!(
        [Count::PLAYED, Count::WON, war::table::LONGEST_WAR].map(|count| stats.get(count)),
        [1, won, longest]
    );
    assert!(longest > 0);
}

#[test]
fn statistics_of_format_1_open_and_survive_damage() {
    let text = include_str!("../../fixtures/stats-1.json").trim_end();
    let stats = Stats::read(text).unwrap();
    assert_eq!(
        (stats.get(Count::PLAYED), stats.get(bourre::table::BOURRED), stats.chart()),
        (3, 1, vec![0, 15, -10, -15])
    );
    let later = [
        holdem::table::counts::RAISED_BEFORE_THE_FLOP,
        holdem::table::counts::SHOWDOWNS,
        holdem::table::counts::SHOWDOWNS_WON,
        holdem::table::counts::HUNDREDTHS_OF_BIG_BLINDS,
        war::table::LONGEST_WAR,
    ];
    assert_eq!(later.map(|count| stats.get(count)), [0, 4, 5, -250, 7]);
    assert_eq!(
        [Count::WON, Count::NET, holdem::table::counts::ENTERED].map(|count| stats.get(count)),
        [1, -15, 2]
    );
    for_all_damage(text, 3000, |text| {
        let Ok(mut stats) = Stats::read(text) else { return };
        let net = stats.get(Count::NET);
        stats.add(&[(Count::PLAYED, 1), (Count::NET, i64::MAX)]);
        assert!(stats.get(Count::NET) >= net, "a sum that overflows does not wrap");
        assert_eq!(stats.chart().last(), Some(&stats.get(Count::NET)));
    });
}

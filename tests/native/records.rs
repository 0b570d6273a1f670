use bayou_club::internal::bourre::{Bourre, Rules};
use bayou_club::internal::holdem::{Config, Format, Holdem, Holding, Stakes};
use bayou_club::internal::war::War;
use bayou_club::internal::*;

use crate::properties::Exercised;
use crate::{Memory, YOU, damaged_copies, finish_a_hand, saves, seeded_table, stream};

fn each_record_holds_its_whole_hand<G: Exercised + Recorded>(mut table: Table<G>) {
    let chance = &mut stream("records");
    let mut fingerprints = Vec::new();
    for _ in 0..30 {
        let mut frames = Vec::new();
        let finished = loop {
            saves::step(&mut table, chance);
            frames.extend(table.take_frames(YOU));
            if let Some(finished) = table.take_finished(YOU).pop() {
                break finished;
            }
            if table.history().len() == 1 && table.record().is_none() {
                fingerprints.push(table.fingerprint().unwrap());
            }
        };
        let record = Record::<G>::read(finished.record.as_ref().unwrap()).unwrap();
        assert_eq!(&record.end, table.game());
        assert_eq!(Some(&record.key.fingerprint()), fingerprints.last());
        assert_eq!(record.key.shuffles().shuffle(CardSet::PACK), record.deck());
        let (reel, secret) = (record.reel(YOU), Secret::from_seed(table.options().seed.as_ref().unwrap()));
        let seen = |frames: &[Frame<G>]| {
            frames.iter().map(|frame| (frame.event.clone(), frame.view.clone())).collect::<Vec<_>>()
        };
        assert!(seen(&frames).ends_with(&seen(&reel.frames[1..])));
        assert!(
            finished.record.is_some_and(|text| !text.contains(&secret.to_hex()) && !text.contains("seed"))
        );
    }
    fingerprints.sort();
    fingerprints.dedup();
    assert_eq!(fingerprints.len(), 30);
}

#[test]
fn a_record_replays_the_frames_that_were_seen_and_its_key_has_the_fingerprint_shown_before() {
    each_record_holds_its_whole_hand(seeded_table::<Bourre>(5, "gumbo"));
    each_record_holds_its_whole_hand(seeded_table::<Holdem>(6, "gumbo"));
}

#[test]
fn there_is_no_record_of_a_hand_in_play() {
    let mut table = seeded_table::<Bourre>(4, "gumbo");
    finish_a_hand(&mut table, &mut stream("moves"));
    table.new_deal(YOU);
    table.run();
    assert_eq!(table.record(), None);
    assert_eq!(
        Record::<Bourre>::read(&table.save()).err().unwrap().to_string(),
        "It is damaged: its hand is unfinished."
    );
}

#[test]
fn a_hand_is_not_counted_again_after_a_reload() {
    let mut table = seeded_table::<Holdem>(3, "gumbo");
    let finished = finish_a_hand(&mut table, &mut stream("moves"));
    let mut reloaded = Table::<Holdem>::restore(&table.save(), &[YOU]).unwrap();
    assert!(reloaded.take_finished(YOU).is_empty());
    assert_eq!(reloaded.record(), finished.record);
}

#[test]
fn a_replay_can_show_every_card() {
    let record = finish_a_hand(&mut seeded_table::<Holdem>(6, "gumbo"), &mut stream("moves")).record.unwrap();
    let reel = Record::<Holdem>::read(&record).unwrap().reel(YOU);
    assert_eq!(reel.frames[2].view.at(Seat(3)).holding, Holding::FaceDown);
    assert!(reel.revealed[2..].iter().all(|view| view.seats.iter().all(|at| at.holding.cards().is_some())));

    let record = finish_a_hand(&mut seeded_table::<Bourre>(4, "gumbo"), &mut stream("moves")).record.unwrap();
    let reel = Record::<Bourre>::read(&record).unwrap().reel(YOU);
    assert_eq!([&reel.frames[2].view, &reel.revealed[2]].map(|view| view.face_up_at(Seat(2)).len()), [0, 5]);
}

fn no_damaged_record_causes_a_panic<G: Recorded>(text: &str) {
    for record in damaged_copies(text.trim_end(), 3000).filter_map(|text| Record::<G>::read(&text).ok()) {
        assert_eq!(record.reel(YOU).frames.len(), record.inputs.len() + 1);
        record.end.report(&record.start, YOU);
        record.link();
    }
}

#[test]
fn records_of_format_1_open_and_survive_damage() {
    let (bourre, holdem) =
        (include_str!("../fixtures/bourre-hand-1.json"), include_str!("../fixtures/holdem-hand-1.json"));
    let (bourre_hand, holdem_hand) =
        (Record::<Bourre>::read(bourre).unwrap(), Record::<Holdem>::read(holdem).unwrap());
    assert_eq!(bourre_hand.end.report(&bourre_hand.start, YOU).net, 25);
    assert_eq!(holdem_hand.end.report(&holdem_hand.start, YOU).net, 30);
    no_damaged_record_causes_a_panic::<Bourre>(bourre);
    no_damaged_record_causes_a_panic::<Holdem>(holdem);
}

#[test]
fn the_last_200_hands_of_each_game_are_kept() {
    let store = &mut Memory::with_room(usize::MAX);
    archive::add(store, GameId::Holdem, "poker").unwrap();
    (0..205).for_each(|hand| archive::add(store, GameId::Bourre, &hand.to_string()).unwrap());
    let hands: Vec<String> =
        archive::hands(store, GameId::Bourre).iter().map(|key| store.read(key).unwrap()).collect();
    assert_eq!((hands.len(), &*hands[0], &*hands[199]), (200, "204", "5"));
    assert_eq!(archive::hands(store, GameId::Holdem).len(), 1);
}

#[test]
fn when_storage_is_full_the_oldest_hands_go_first_and_nothing_else_does() {
    let store = &mut Memory::with_room(20);
    store.write("war:stats", "stats").unwrap();
    for (game, hand) in [(GameId::Holdem, "first"), (GameId::Bourre, "secnd"), (GameId::Holdem, "third")] {
        archive::add(store, game, hand).unwrap();
    }
    assert_eq!(archive::write_making_room(store, "bourre", "a table"), Ok(()));
    assert_eq!(store.entries.values().collect::<Vec<_>>(), ["a table", "third", "stats"]);
    assert_eq!(archive::write_making_room(store, "bourre", "a table far too large"), Err(NotKept::Full));
    assert_eq!(
        store.entries.values().collect::<Vec<_>>(),
        ["a table", "third", "stats"],
        "no hand goes in vain"
    );

    store.entries.insert("@other:hand:bourre:1".into(), "old".into());
    archive::write_making_room(store, "bourre", "a big table").unwrap();
    assert_eq!(store.entries.values().collect::<Vec<_>>(), ["old", "a big table", "stats"]);
    archive::write_making_room(store, "bourre", "a bigger table").unwrap();
    assert_eq!(store.entries.len(), 2, "another embed's hands yield too");
}

fn stats_after<G: Exercised>(table: &mut Table<G>, hands: usize) -> Stats {
    let (mut stats, chance) = (Stats::default(), &mut stream("stats"));
    (0..hands).for_each(|_| stats.add(&finish_a_hand(table, chance).report.tally));
    stats
}

#[test]
fn statistics_agree_with_the_table_and_their_chart_stays_small() {
    let mut table = seeded_table::<Bourre>(4, "gumbo");
    let stats = stats_after(&mut table, 1001);
    assert_eq!((stats.get(Count::Played), stats.get(Count::Net)), (1001, table.game().purse(YOU).net()));
    assert!(
        (0.6..0.73).contains(&stats.rate(Count::Entered, Count::Played).unwrap()),
        "you stay two times in three"
    );
    assert!(stats.get(Count::Won) + stats.get(Count::Bourred) < stats.get(Count::Entered));
    let chart = stats.chart();
    assert_eq!((chart.len(), chart[0], chart[chart.len() - 1]), (1 + 125 + 1, 0, stats.get(Count::Net)));

    let mut table = seeded_table::<Holdem>(2, "gumbo");
    let stats = stats_after(&mut table, 40);
    assert_eq!(stats.get(Count::HundredthsOfBigBlinds), 10 * table.game().purse(YOU).net());
}

#[test]
fn holdem_statistics_count_what_their_names_say() {
    let tally = |moves: &[&str]| {
        let mut table = Table::<Holdem>::open(TableOptions::default(), Secret([1; 32]), &[YOU, Seat(1)]);
        table.replace(
            Holdem::new(Config { seats: 2, ..Config::default() }, Seat(1)).unwrap(),
            Secret([1; 32]),
        );
        for choice in ["deal"].iter().chain(moves) {
            let seat = if let Turn::Seat(seat) = table.game().turn() { seat } else { YOU };
            table.submit(seat, table.seq(), Holdem::read_move(choice).unwrap()).unwrap();
            table.run();
        }
        let mut stats = Stats::default();
        stats.add(&table.take_finished(YOU)[0].report.tally);
        [Count::Entered, Count::RaisedBeforeTheFlop, Count::Showdowns].map(|count| stats.get(count))
    };
    assert_eq!(tally(&["fold"]), [0, 0, 0]);
    assert_eq!(tally(&["call"; 8]), [0, 0, 1], "the big blind's check is no choice to pay");
    assert_eq!(tally(&["call", "call", "raise 20", "fold"]), [0, 0, 0]);
    assert_eq!(tally(&["raise 30", "call", "fold"]), [1, 0, 0]);
    assert_eq!(tally(&["call", "raise 1000", "call"]), [1, 1, 1]);
}

#[test]
fn war_counts_whole_games_and_its_longest_war() {
    let options = TableOptions { rules: Some("quick"), seed: Some("wars".into()), ..Default::default() };
    let (mut table, mut stats, mut longest) =
        (Table::<War>::open(options, Secret([0; 32]), &[YOU]), Stats::default(), 0);
    while table.advance() || table.move_for(YOU) {
        longest = longest.max(table.game().view(YOU).wars as i64);
        table.take_finished(YOU).iter().for_each(|finished| stats.add(&finished.report.tally));
    }
    let won = i64::from(table.game().view(YOU).decks[0] >= 35);
    assert_eq!(
        [Count::Played, Count::Won, Count::LongestWar].map(|count| stats.get(count)),
        [1, won, longest]
    );
    assert!(longest > 0);
}

#[test]
fn statistics_of_format_1_open_and_survive_damage() {
    let text = include_str!("../fixtures/stats-1.json").trim_end();
    let stats = Stats::read(text).unwrap();
    assert_eq!(
        (stats.get(Count::Played), stats.get(Count::Bourred), stats.chart()),
        (3, 1, vec![0, 15, -10, -15])
    );
    let later = [
        Count::RaisedBeforeTheFlop,
        Count::Showdowns,
        Count::ShowdownsWon,
        Count::HundredthsOfBigBlinds,
        Count::LongestWar,
    ];
    assert_eq!(later.map(|count| stats.get(count)), [0, 4, 5, -250, 7]);
    assert_eq!([Count::Won, Count::Net, Count::Entered].map(|count| stats.get(count)), [1, -15, 2]);
    for mut stats in damaged_copies(text, 3000).filter_map(|text| Stats::read(&text).ok()) {
        stats.add(&[(Count::Played, 1), (Count::Net, i64::MAX)]);
        assert!(!stats.chart().is_empty());
    }
}

/// Hands at every table size, with antes, short stacks and empty seats.
fn exported_hands() -> Vec<(Record<Holdem>, String)> {
    let (chance, mut hands) = (&mut stream("export"), Vec::new());
    for (seats, ante) in (2..=9).flat_map(|seats| [(seats, 0), (seats, 2)]) {
        let stakes = Stakes { ante: Chips(ante), ..Config::default().stakes };
        let mut table = seeded_table::<Holdem>(seats, &format!("export {seats} {ante}"));
        let opponents = if seats % 2 == 0 { Level::Beginner } else { Level::Regular };
        table
            .set_up(
                Config { format: Format::SitAndGo, seats, starting_stack: Chips(300), stakes, opponents },
                Secret([0; 32]),
            )
            .unwrap();
        for _ in 0..40 {
            let record = Record::<Holdem>::read(&finish_a_hand(&mut table, chance).record.unwrap()).unwrap();
            let text = phh::export(&record, &|seat| format!("Seat {}", seat.0));
            hands.push((record, text));
        }
    }
    hands
}

#[test]
fn exported_hands_read_back_to_the_same_stacks() {
    let hands = exported_hands();
    let bundle: String =
        (1..).zip(&hands).map(|(number, (_, text))| format!("[{number}]\n{text}\n")).collect();
    // For checking against another reader.
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/exported.phhs"), &bundle).unwrap();
    let (mut side_pots, mut heads_up) = (0, 0);
    for ((record, text), replay) in hands.iter().zip(phh::replay(&bundle)) {
        let replay = replay.unwrap_or_else(|error| panic!("{error}\n{text}"));
        for (name, player) in replay.names.iter().zip(replay.hand.players()) {
            assert_eq!(player.stack, record.end.purse(Seat(name[5..].parse().unwrap())).chips, "{text}");
        }
        let on_the_felt = replay.reel().unwrap().frames.pop().unwrap().view;
        assert!(
            on_the_felt.seats.iter().map(|at| at.purse.chips).eq(replay
                .hand
                .players()
                .iter()
                .map(|player| player.stack))
        );
        side_pots += usize::from(replay.hand.awards().len() > 1);
        heads_up += usize::from(replay.names.len() == 2);
    }
    assert!(side_pots > 40 && heads_up > 40, "{side_pots} {heads_up}");
}

#[test]
fn a_traditional_hand_that_reshuffles_draws_on_from_the_same_key() {
    let people: Vec<Seat> = Seat::all(7).collect();
    let mut table = Table::<Bourre>::open(TableOptions::default(), Secret([7; 32]), &people);
    table.replace(Bourre::new(Rules::TRADITIONAL, 7, Level::Regular), Secret([7; 32]));
    table.new_deal(YOU);
    while table.record().is_none() {
        if let (false, Turn::Seat(seat)) = (table.advance(), table.game().turn()) {
            let greedy = [bourre::Move::Stay, bourre::Move::Exchange(table.game().view(seat).hand)];
            assert!(
                greedy.into_iter().any(|choice| table.submit(seat, table.seq(), choice).is_ok())
                    || table.move_for(seat)
            );
        }
    }
    let record = Record::<Bourre>::read(&table.record().unwrap()).unwrap();
    let shuffles: Vec<_> = record
        .inputs
        .iter()
        .filter_map(|input| if let Input::Shuffled(order) = input { Some(order) } else { None })
        .collect();
    let stream = &mut record.key.shuffles();
    assert!(
        shuffles.len() == 3
            && shuffles.iter().all(|&order| stream.shuffle(order.iter().copied().collect()) == *order)
    );
}

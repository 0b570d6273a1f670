use bayou_club::internal::hand_files::{export, play_all, unpack};
use serde_json::{Value, json};

use super::*;
use crate::support::say;

const PHH: &str = include_str!("../../fixtures/side-pot.phh");

/// Poker Now's log over and over, with ids of its own for each hand.
fn long_log(times: usize) -> String {
    let (header, rows) = POKER_NOW.split_once('\n').unwrap();
    format!(
        "{header}\n{}",
        (0..times).map(|time| rows.replace("(id: xy", &format!("(id: {time}"))).collect::<String>()
    )
}

#[test]
fn a_file_that_is_read_in_pieces_gives_the_hands_and_faults_of_the_whole() {
    let stars = many_hands(0..12).replacen("calls $", "calls $9", 1);
    let turned_over: String = long_log(6).lines().rev().map(|line| format!("{line}\n")).collect();
    let phh: String = (0..30).map(|hand| format!("[{hand}]\nhand = {hand}\n{PHH}\n")).collect();
    for text in [stars, long_log(6), turned_over, phh.replacen("cbr 300", "cbr 12", 1)] {
        let windows = text.replace('\n', "\r\n");
        let utf16: Vec<u8> = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let whole = unpack(None, text.as_bytes()).remove(0).text.unwrap();
        let mut expected: Vec<_> =
            play_all(&whole).map(|it| it.map(|hand| hand.digest()).map_err(|it| say(&it))).collect();
        expected.sort();
        assert!(expected.len() >= 12);
        for (bytes, piece) in
            [(text.as_bytes(), 701), (windows.as_bytes(), 333), (&utf16, 1001), (&utf16, PIECE)]
        {
            let hands =
                read(bytes, piece).into_iter().map(|it| it.map(|hand| hand.entry.id).map_err(|it| say(&it)));
            let mut found: Vec<_> = hands.collect();
            found.sort();
            assert_eq!(found, expected, "in pieces of {piece}");
        }
    }
}

#[test]
fn a_long_text_with_no_hand_is_one_fault_and_hides_no_hand_after_it() {
    let chatter = "Dear diary, nothing happened today.\n".repeat(50_000);
    let faults: Vec<String> =
        read(chatter.as_bytes(), PIECE).iter().map(|it| say(it.as_ref().err().unwrap())).collect();
    assert!(faults.len() == 1 && faults[0].contains("“Dear diary"), "{faults:?}");
    assert_eq!(Tab::new::<Holdem>().import(&(chatter + STARS)), [2, 0, 0]);
}

#[test]
fn a_hand_is_kept_once_whichever_files_bring_it() {
    let mut tab = Tab::new::<Holdem>();
    assert_eq!(tab.import(&[STARS, STARS].join("\n\n")), [2, 2, 0]);
    assert_eq!(
        tab.import(&STARS.replace("2026/03/01", "2026/03/02").replace('\n', " \r\n")),
        [0, 2, 0],
        "another time zone"
    );
    assert_eq!([tab.import(&long_log(2)), tab.import(&long_log(3))], [[4, 0, 0], [2, 4, 0]]);
    assert_eq!([tab.import(PHH), tab.import(&format!("[7]\n{PHH}"))], [[1, 0, 0], [0, 1, 0]]);
    let selection = tab.select(&Filter::default());
    let exported = selection.iter().enumerate().map(|(place, hand)| match tab.stored(hand.entry.id) {
        StoredHand::File(hand) => format!("[{place}]\n{}", hand.play().unwrap().export()),
        StoredHand::Own(_) => panic!(),
    });
    let exported: String = exported.collect();
    assert_eq!(tab.import(&exported), [0, 9, 0]);
    let mut elsewhere = Tab::new::<Holdem>();
    elsewhere.import(&exported);
    assert_eq!(elsewhere.totals(&Filter::default()).winnings, tab.totals(&Filter::default()).winnings);
}

#[test]
fn look_alike_hands_under_different_headings_are_different_hands() {
    let (mut tab, bundle) = (Tab::new::<Holdem>(), format!("[1]\n{PHH}\n[2]\n{PHH}\n"));
    assert_eq!([tab.import(&bundle.repeat(2)), tab.import(&bundle)], [[2, 2, 0], [0, 2, 0]]);
}

#[test]
fn the_export_of_ones_own_hand_is_already_there() {
    let (mut tab, hands) = with_own_hands::<Holdem>("players=3&seed=again", 1);
    tab.take_in();
    let record = Record::<Holdem>::read(hands[0].record.as_ref().unwrap()).ok().unwrap();
    assert_eq!(tab.import(&export(&record, &|seat| format!("Joueur {}", seat.0))), [0, 1, 0]);
    assert!(matches!(tab.stored(record.id), StoredHand::Own(_)));
}

#[test]
fn a_whole_copy_takes_the_place_of_one_that_was_cut_short_and_never_the_reverse() {
    let cut = &STARS[..STARS.find("*** TURN").unwrap()];
    for order in [[cut, STARS], [STARS, cut]] {
        let mut tab = Tab::new::<Holdem>();
        order.iter().for_each(|text| _ = tab.import(text));
        let totals = tab.totals(&Filter::default());
        assert_eq!((tab.hands(), totals.winnings[&Money::Currency("$".into())].net()), (2, -8100));
    }
}

#[test]
fn a_friends_history_of_the_same_hand_adds_their_cards_and_no_hand() {
    let second = STARS.split("\n\n\n").nth(1).unwrap();
    let dealt = second.lines().find(|line| line.starts_with("Dealt to Heron")).unwrap();
    let mut tab = Tab::new::<Holdem>();
    assert_eq!(
        [tab.import(&second.replace(dealt, "Dealt to Crane [2s 2h]")), tab.import(second)],
        [[1, 0, 0], [0, 1, 0]]
    );
    assert_eq!(
        tab.totals(&Filter::default()).winnings[&Money::Currency("$".into())].net(),
        150,
        "the first stays yours"
    );
    Names::set(&mut tab.store, GameId::Holdem, "Heron", true).unwrap();
    for (filter, net) in [(Filter::default(), -100), (as_player("Crane"), 150)] {
        let totals = tab.totals(&filter);
        assert_eq!((totals.reviewed, totals.winnings[&Money::Currency("$".into())].net()), (1, net));
    }
}

#[test]
fn a_verdict_on_a_copy_that_has_been_replaced_is_dropped() {
    let mut tab = Tab::new::<Holdem>();
    tab.import(&STARS[..STARS.find("*** TURN").unwrap()]);
    let before = tab.select(&Filter::default());
    tab.import(STARS);
    let stale = before.get(0).map(|hand| (hand.entry.version(), hand.summary.unwrap().clone())).unwrap();
    block_on(tab.library.set_summaries(&[stale])).unwrap();
    assert_eq!(tab.totals(&Filter::default()).winnings[&Money::Currency("$".into())].net(), -8100);
}

#[test]
fn an_exported_sit_and_go_is_still_played_for_tournament_chips_by_its_own_seat() {
    let hand = played::<Holdem>("players=3&rules=sit-and-go&seed=export", 1).remove(0);
    let (record, mut elsewhere) =
        (Record::<Holdem>::read(&hand.record.unwrap()).ok().unwrap(), Tab::new::<Holdem>());
    elsewhere.import(&export(&record, &|_| "Sam".into()));
    assert_eq!(
        elsewhere.totals(&Filter::default()).winnings[&Money::TournamentChips].net(),
        100 * hand.report.net
    );
}

#[test]
fn a_long_json_download_gives_its_hands_as_it_is_read_and_says_if_it_is_cut_short() {
    let hand = |number: usize| {
        let player = |seat: u8| json!({ "id": seat.to_string(), "seat": seat, "name": format!("Player {seat}"), "stack": 100 });
        let events = [(3, 1, 1), (2, 2, 2), (11, 1, 0), (16, 2, 1), (10, 2, 2)]
            .map(|(kind, seat, value)| json!({ "payload": { "type": kind, "seat": seat, "value": value } }));
        json!({ "number": number.to_string(), "gameType": "th", "bigBlind": 2, "dealerSeat": 1, "players": [player(1), player(2)], "events": events })
    };
    let hands = Value::from_iter((0..3000).map(hand));
    for hands in [format!("{hands}"), format!("{hands:#}")] {
        let text = format!(r#"{{"playerId": "1", "gameId": "g", "hands": {hands}}}"#);
        let mut file =
            FileImport::new(None, Import { at: Timestamp(0), name: None, files: 1 }, TimeZone::UTC);
        text.as_bytes().chunks(PIECE).for_each(|piece| file.push(piece));
        assert!(file.count() > 1500);
        assert_eq!(Tab::new::<Holdem>().import(&text), [3000, 0, 0]);
        let faults: Vec<String> = read(&text.as_bytes()[..text.len() - 99], PIECE)
            .iter()
            .filter_map(|it| it.as_ref().err().map(say))
            .collect();
        assert_eq!(faults, ["The JSON is cut short. Download it again"]);
    }
}

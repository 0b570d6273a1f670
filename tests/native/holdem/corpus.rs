//! Recorded hands with known results. They are not ours to ship, so these tests are ignored unless
//! `scripts/test` finds them.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::path::Path;

use bayou_club::internal::holdem::bot::Budget;
use bayou_club::internal::review::Judgement;
use bayou_club::internal::{Seat, block_on, hand_files};

use crate::support::say;

/// The files of one folder of the corpus.
fn files(folder: &str) -> Vec<(String, String)> {
    let hands = std::env::var_os("BAYOU_CLUB_HANDS").expect("BAYOU_CLUB_HANDS names the recorded hands");
    let folder = Path::new(&hands).join(folder);
    let entries = std::fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some());
    paths
        .map(|path| (path.file_name().unwrap().display().to_string(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

/// One field's text in each hand of a file.
fn stated<'a>(text: &'a str, field: &str) -> Vec<&'a str> {
    let values = text.lines().filter_map(|line| line.strip_prefix(field)?.strip_prefix(" = "));
    values.map(|value| value.trim_matches(['[', ']', '\''])).collect()
}

/// Half chips go to the first winner left of the button.
fn whole_chips(stacks: &str) -> Vec<String> {
    let mut first = true;
    let whole = |stack: f64| {
        if stack.fract() > 0.0 && std::mem::take(&mut first) { stack.ceil() } else { stack.floor() }
    };
    stacks.split(", ").map(|stack| stack.parse().unwrap()).map(whole).map(|stack| stack.to_string()).collect()
}

#[test]
#[ignore = "needs the recorded hands"]
fn every_legal_hand_ends_with_its_stated_stacks() {
    let files = [files("real"), files("generated")].concat();
    let mut checked = 0;
    for (name, text) in files.iter().filter(|(name, _)| !name.contains("illegal")) {
        let expected = if name.starts_with("dwan") {
            vec!["572100, 1997500, 1109500"]
        } else {
            stated(text, "finishing_stacks")
        };
        assert_eq!(hand_files::play_all(text).count(), expected.len(), "{name}");
        for (number, (hand, stacks)) in (1..).zip(hand_files::play_all(text).zip(expected)) {
            let hand = hand.unwrap_or_else(|error| panic!("{name}: {error:?}"));
            assert_eq!(hand.stacks(), whole_chips(stacks), "{name} [{number}]");
            checked += 1;
        }
    }
    assert!(checked >= 3386, "{checked}");
}

#[test]
#[ignore = "needs the recorded hands"]
fn every_illegal_hand_is_refused_for_its_stated_reason() {
    let files = files("generated");
    let mut checked = 0;
    for (name, text) in files.iter().filter(|(name, _)| name.contains("illegal")) {
        for ((hand, why), actions) in
            hand_files::play_all(text).zip(stated(text, "_why")).zip(stated(text, "actions"))
        {
            let error = hand.err().unwrap_or_else(|| panic!("{name}: accepted {actions}"));
            let reason = match why {
                _ if why.contains("reopen") => "not reopened",
                _ if why.contains("smallest raise") => "below the minimum",
                _ if why.contains("out of turn") => "out of turn",
                _ if why.contains("dealt twice") => "dealt twice",
                _ => why,
            };
            assert!(say(&error).contains(reason), "{name}: {error:?}, not {why}");
            let faulty = if reason == "dealt twice" { 2 } else { actions.split(", ").count() };
            assert_eq!(error.at.unwrap().0, hand_files::Place::Action(faulty), "{name}: {actions}");
            checked += 1;
        }
    }
    assert!(checked >= 119, "{checked}");
}

#[test]
#[ignore = "needs the recorded hands"]
fn the_coachs_likeliest_move_is_usually_pluribuss() {
    Budget::Small.use_on_this_thread();
    let mut counts = [[0.0; 2]; 2];
    for (_, text) in files("real").iter().filter(|(name, _)| name.starts_with("pluribus")) {
        for hand in hand_files::play_all(text).map(Result::unwrap) {
            let replay = hand.replay(hand.seat_of("Pluribus")).unwrap();
            for (place, judgement) in replay.judgements() {
                let Judgement { advice, made, .. } = block_on(judgement).unwrap();
                let [decisions, agreed] =
                    &mut counts[usize::from(!replay.frames[place].view.board.is_empty())];
                *decisions += 1.0;
                *agreed += f32::from(discriminant(&advice.choice) == discriminant(&made));
            }
        }
    }
    for ([decisions, agreed], least) in counts.into_iter().zip([0.9, 0.68]) {
        assert!(decisions >= 500.0 && agreed >= least * decisions, "{agreed} of {decisions}");
    }
}

fn site_file(name: &str) -> String {
    files("sites").into_iter().find(|file| file.0 == name).unwrap_or_else(|| panic!("{name} is missing")).1
}

/// Each hand's final stacks, by the players' names. An export of the hand must reach the same ones.
fn stacks_by_name(text: &str) -> Vec<BTreeMap<String, f64>> {
    let by_name = |hand: &hand_files::PlayedHand| -> BTreeMap<String, f64> {
        (0..)
            .zip(hand.stacks())
            .map(|(seat, stack)| (hand.name_of(Seat(seat)), stack.parse().unwrap()))
            .collect()
    };
    let check = |hand: hand_files::PlayedHand| {
        let exported = hand_files::play_all(&hand.export()).next().unwrap().unwrap();
        assert_eq!(by_name(&exported), by_name(&hand), "{}", hand.export());
        assert!(hand.is_finished() && hand.replay(hand.hero).is_ok(), "{:?}", hand.name);
        by_name(&hand)
    };
    hand_files::play_all(text)
        .map(|hand| check(hand.unwrap_or_else(|error| panic!("{}", say(&error)))))
        .collect()
}

#[test]
#[ignore = "needs the recorded hands"]
fn every_hand_that_a_converter_wrote_ends_with_its_stated_stacks() {
    let text = site_file("as-recorded.phhs");
    let stacks: Vec<String> =
        hand_files::play_all(&text).map(|hand| hand.unwrap().stacks().join(", ")).collect();
    assert_eq!(stacks, stated(&text, "finishing_stacks"));
    assert_eq!(stacks_by_name(&text).len(), 7);
}

#[test]
#[ignore = "needs the recorded hands"]
fn every_pokerstars_and_ggpoker_hand_ends_as_the_site_paid_it() {
    let (text, results) = (site_file("pokerstars.txt"), site_file("pokerstars.jsonl"));
    let stated = |line| {
        serde_json::from_value(serde_json::from_str::<serde_json::Value>(line).unwrap()["stacks"].take())
            .unwrap()
    };
    assert_eq!(stacks_by_name(&text), results.lines().map(stated).collect::<Vec<BTreeMap<_, _>>>());
    let paid =
        [("Hero", 13.93), ("1a2b3c4d", 8.3), ("5e6f7a8b", 9.65)].map(|(name, stack)| (name.into(), stack));
    assert_eq!(stacks_by_name(&site_file("ggpoker.txt")), [paid.into()]);
}

#[test]
#[ignore = "needs the recorded hands"]
fn every_poker_now_hand_ends_with_the_stacks_that_the_next_starts_with() {
    let logs: Vec<_> = files("sites").into_iter().filter(|(name, _)| name.starts_with("pokernow")).collect();
    assert!(!logs.is_empty());
    for (_, text) in &logs {
        let (ends, hands) = (stacks_by_name(text), hand_files::play_all(text).flatten().collect::<Vec<_>>());
        assert_eq!(hands.len(), 4);
        for (end, next) in ends.iter().zip(&hands[1..]) {
            for (seat, player) in (0..).zip(next.hand.players()) {
                assert_eq!(end[&next.name_of(Seat(seat))], player.starting_stack.0 as f64);
            }
        }
    }
}

fn fault_file(name: &str) -> String {
    let hands = std::env::var_os("BAYOU_CLUB_HANDS").expect("BAYOU_CLUB_HANDS names the recorded hands");
    let bytes = std::fs::read(Path::new(&hands).join("faults").join(name)).unwrap();
    hand_files::unpack(None, &bytes).remove(0).text.unwrap()
}

#[test]
#[ignore = "needs the recorded hands"]
fn each_hand_that_only_a_site_would_allow_ends_as_the_site_paid_it() {
    for (name, stacks) in [
        ("pokernow-heads-up-straddle.csv", "102 98"),
        ("pokernow-raise-to-cover.csv", "110 5"),
        ("gg-download.zip", "10.15 9.95 9.9"),
        ("gg-tax.txt", "19.6 9.95 0"),
        ("gg-two-cashouts.txt", "16.6 9.95 0"),
        ("stars-all-in-sitter-folds.txt", "1160 900 0"),
    ] {
        assert_eq!(super::site_files::results(&fault_file(name)), [stacks], "{name}");
    }
}

#[test]
#[ignore = "needs the recorded hands"]
fn every_hand_of_a_poker_now_download_gives_its_owner_the_stated_result() {
    let text = fault_file("pokernow-download.json");
    assert_eq!(text.lines().count(), 30);
    for (hand, line) in hand_files::play_all(&text).zip(text.lines()) {
        let (hand, record) = (hand.unwrap(), serde_json::from_str::<serde_json::Value>(line).unwrap());
        assert!(hand.is_finished());
        assert_eq!(hand.hero.map(|seat| hand.net_of(seat)), record["hand"]["playerNet"].as_i64());
    }
}

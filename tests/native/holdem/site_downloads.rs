//! Files as sites hand them out, and as they arrive by mail. Every hand here is made up.

use std::io::{Cursor, Write};

use bayou_club::internal::hand_files::{play_all, unpack};
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use super::site_files::{POKER_NOW, POKER_NOW_RESULTS, STARS, STARS_RESULTS, results};
use super::*;

const PHH: &str = include_str!("../../fixtures/side-pot.phh");

/// A line for each hand in a file, or for each of its files that cannot be opened.
fn opened(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let files = unpack(None, bytes.as_ref());
    files
        .into_iter()
        .flat_map(|file| file.text.map_or_else(|error| vec![say(error)], |text| results(&text)))
        .collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_opens_with_its_folders_and_without_its_hidden_files() {
    let bytes = zip(&[
        ("May/2/log.csv", POKER_NOW.as_bytes()),
        ("May/", b""),
        ("May/1.txt", STARS.as_bytes()),
        ("__MACOSX/May/._1.txt", b"\0\x05\x16\x07"),
    ]);
    assert_eq!(opened(bytes), [STARS_RESULTS, POKER_NOW_RESULTS].concat());
}

#[test]
fn a_zip_that_cannot_be_opened_says_why() {
    let whole = zip(&[("a.txt", STARS.as_bytes())]);
    let directory = whole.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    let with = |place: usize, bytes: &[u8]| [&whole[..place], bytes, &whole[place + bytes.len()..]].concat();
    for (bytes, error) in [
        (with(directory + 24, &(LARGEST_FILE as u32 + 1).to_le_bytes()), FileError::UnpacksTooLarge),
        (whole[..whole.len() / 2].to_vec(), FileError::DamagedZip),
        (with(60, b"damage"), FileError::DamagedZip),
        // The directory understates the file's size.
        (with(directory + 24, &[9, 0, 0, 0]), FileError::DamagedZip),
        // It says that the file is encrypted.
        (with(directory + 8, &[1]), FileError::LockedZip),
        // It says that the file is packed with bzip2.
        (with(directory + 10, &[12]), FileError::LockedZip),
        (zip(&[("inner.zip", &whole)]), FileError::ZipInAZip),
        (zip(&[]), FileError::EmptyZip),
    ] {
        assert_eq!(opened(bytes), [say(error)]);
    }
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// Breaks each line at the last space that fits.
fn wrapped(text: &str, width: usize) -> String {
    each_line(text, |line| match line.get(..width).and_then(|start| start.rfind(' ')) {
        Some(place) if line.len() > width => format!("{}\n{}", &line[..place], &line[place + 1..]),
        _ => line.into(),
    })
}

#[test]
fn text_from_a_mail_or_a_forum_gives_the_same_result_as_the_file() {
    for (file, expected) in
        [(STARS, &STARS_RESULTS[..]), (POKER_NOW, &POKER_NOW_RESULTS), (PHH, &["150 500 700"])]
    {
        for text in [
            file.replace(' ', "\u{a0}"),
            file.replace(": ", ":\u{200b} ").replace('\n', "\r\n"),
            each_line(file, |line| format!("> {line}")),
            each_line(file, |line| format!("> >\u{a0}{line}")),
            format!("[code]\n{file}[/code]"),
            format!("```text\n{file}```\n"),
            file.replace('[', "\\[").replace(']', "\\]"),
            file.replace(" \"", " “").replace('"', "”").replace('\'', "’"),
        ] {
            assert_eq!(opened(&text), expected, "{text}");
        }
    }
    let long_pot = STARS
        .replace("Total pot $160.50", "Total pot $160.50 Main pot $100.50. Side pot-1 $40. Side pot-2 $20.");
    let mangled = [
        STARS.replace("*** ", "").replace(" ***", ""),
        STARS.replace('*', "\\*"),
        each_line(STARS, |it| format!("    {it}")),
    ];
    for text in mangled.into_iter().chain((60..80).map(|width| wrapped(&long_pot, width))) {
        assert_eq!(opened(format!("Look at these:\n\n{text}\nSent from my phone")), STARS_RESULTS, "{text}");
    }
}

#[test]
fn a_name_may_start_with_the_mark_of_a_quotation() {
    let text = STARS.replace("Heron", ">Heron");
    assert_eq!(opened(&text), STARS_RESULTS);
    assert_eq!(opened(each_line(&text, |line| format!("> {line}"))), STARS_RESULTS);
}

#[test]
fn a_log_that_a_spreadsheet_has_saved_again_opens_or_says_what_was_lost() {
    let garbled =
        POKER_NOW.replace('♣', "â™£").replace('♦', "â™¦").replace('♥', "â™¥").replace('♠', "â™\u{a0}");
    assert_eq!(opened(garbled), POKER_NOW_RESULTS);
    let spoilt =
        each_line(POKER_NOW, |line| if line.starts_with("\"--") { "#NAME?,0,0" } else { line }.into());
    assert!(opened(spoilt)[0].starts_with("A spreadsheet has replaced"));
    let rows = csv::Reader::from_reader(POKER_NOW.as_bytes()).into_records().flatten();
    let copied: String = rows.map(|row| row.iter().collect::<Vec<_>>().join("\t") + "\n").collect();
    assert_eq!(opened(copied), POKER_NOW_RESULTS);
    assert_eq!(
        opened(POKER_NOW.replace("Heron", "He;ro;n").replace("Egret", "E;g;ret").replace("Ibis", "I;b;is")),
        POKER_NOW_RESULTS
    );
    assert_eq!(opened("entry,at,order\n"), ["The file holds no hand"]);
}

/// Heron raises all-in, and Egret calls with less. They run the turn and the river twice, and win one each.
fn download() -> Value {
    let bet = |kind, seat, value| json!({ "type": kind, "seat": seat, "value": value });
    let board = |run, cards: &[&str]| json!({ "type": 9, "run": run, "cards": cards });
    let events = [
        bet(3, 5, 5),
        bet(2, 9, 10),
        bet(7, 2, 10),
        json!({ "type": 11, "seat": 5 }),
        json!({ "type": 0, "seat": 9 }),
        board(1, &["2c", "3d", "7c"]),
        json!({ "type": 0, "seat": 9 }),
        bet(8, 2, 190),
        bet(7, 9, 90),
        bet(16, 2, 100),
        json!({ "type": 14, "approved": true }),
        json!({ "type": 12, "seat": 2, "cards": ["As", "Ah"] }),
        json!({ "type": 12, "seat": 9, "cards": ["Ks", "Kh"] }),
        board(1, &["8d"]),
        board(1, &["Js"]),
        board(2, &["Kd"]),
        board(2, &["4h"]),
        json!({ "type": 15 }),
        bet(10, 2, 103),
        bet(10, 9, 102),
        json!({ "type": 12, "seat": 5, "cards": ["9h", null] }),
    ];
    json!({ "playerId": "b2", "gameId": "g", "hands": [{
        "number": "4", "gameType": "th", "cents": false, "bigBlind": 10, "dealerSeat": 2, "playerNet": 2,
        "players": [
            { "id": "b2", "seat": 9, "name": "Egret", "stack": 100, "hand": ["Ks", "Kh"] },
            { "id": "a1", "seat": 2, "name": "Heron", "stack": 200 },
            { "id": "c3", "seat": 5, "name": "Ibis", "stack": 50 },
        ],
        "events": events.map(|payload| json!({ "payload": payload })),
    }] })
}

#[test]
fn poker_nows_json_gives_its_owner_its_stacks_and_both_boards() {
    let text = download().to_string();
    assert_eq!(opened(format!("{:#}", download())), ["203 45 102"]);
    assert_eq!(opened(text.replace(r#""cents":false"#, r#""cents":true"#)), ["2.03 0.45 1.02"]);
    let text = unpack(None, text.as_bytes()).remove(0).text.unwrap();
    let hand = play_all(&text).next().unwrap().unwrap();
    assert_eq!(hand.hero, hand.seat_of("Egret"));
    assert_eq!(hand.other_board(), Some(&parse_cards("2c 3d 7c Kd 4h").unwrap()[..]));
}

#[test]
fn a_fault_in_poker_nows_json_is_named() {
    let text = download().to_string();
    for (text, cause) in [
        (
            text.replace(r#""type":14"#, r#""type":6"#),
            "hand [4]: action 11 'type 6': The club does not know an event of type 6",
        ),
        (
            text.replace(r#""playerNet":2"#, r#""playerNet":3"#),
            "what Egret ends with is 103 by the site, and 102 by the rules",
        ),
        (text.replace(r#""th""#, r#""omaha""#), "This is Omaha"),
        (text.replace(r#""stack":50"#, r#""chips":50"#), "missing field `stack`"),
        (text[..text.len() - 40].into(), "The JSON is cut short"),
        (text.replace(r#""number":"#, r#""number""#), "not valid JSON, at line 1"),
    ] {
        let lines = opened(text);
        assert!(lines.len() == 1 && lines[0].contains(cause), "{lines:?}");
    }
}

#[test]
fn copies_of_a_hand_have_one_digest_and_other_hands_have_another() {
    let digests = |text: &str| play_all(text).map(|hand| hand.unwrap().digest()).collect::<Vec<_>>();
    let [first, second] = digests(STARS)[..] else { panic!() };
    assert_ne!(first, second);
    assert_eq!(digests(&STARS.replace('\n', " \n\n")), [first, second]);
    assert_ne!(digests(&STARS.replace("#1001", "#1003"))[0], first);
}

#[test]
fn a_hand_says_where_and_when_it_was_played_and_for_what_and_so_does_its_export() {
    let heading = STARS.lines().next().unwrap();
    let stars =
        |game: &str| STARS.replace(heading, &format!("PokerStars Hand #1: {game} - 2026/03/01 8:00:00 ET"));
    let phh = format!("{PHH}\nvenue = 'Mamou'\ncurrency = 'EUR'\nyear = 2026\nmonth = 3\nday = 1\n");
    for (text, expected) in [
        (stars("Hold'em No Limit ($0.50/$1.00 USD)"), "PokerStars · $0.50/$1.00"),
        (stars("Hold'em No Limit (€0.50/€1.00)"), "PokerStars · €0.50/€1.00"),
        (stars("Hold'em No Limit ($0.50/$1.00 CAD)"), "PokerStars · 0.50\u{a0}CAD/1.00\u{a0}CAD"),
        (stars("Hold'em No Limit (0.50/1.00)"), "PokerStars · 0.50/1.00 in chips"),
        (
            stars("Tournament #2, $1+$0.10 USD Hold'em No Limit - Level I (0.50/1)"),
            "PokerStars · tournament, 0.50/1.00",
        ),
        (POKER_NOW.into(), "Poker Now · 1/2 in chips"),
        (phh, "Mamou · €5/€10"),
    ] {
        let hand = play_all(&text).next().unwrap().unwrap();
        let said = Text::plain().in_units(hand.units).say(hand_files::text::place_and_stakes(&hand.source));
        assert_eq!((&*said, hand.source.date), (expected, "2026-03-01".parse().ok()));
        assert_eq!(play_all(&hand.export()).next().unwrap().unwrap().source, hand.source);
    }
}

#[test]
fn a_quoted_reply_may_have_no_break_spaces_too() {
    assert_eq!(opened(each_line(&STARS.replace(' ', "\u{a0}"), |line| format!("> {line}"))), STARS_RESULTS);
}

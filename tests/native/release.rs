//! The same address must deal the same cards, and write the same saves, as it did in release 0.1.0.
//!
//! The expected values were made by that release's code, with the moves that `play` makes. Each game is played
//! at a level whose computer players have not changed since.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;
use bayou_club::internal::*;

use crate::support::{Room, YOU, read_address, without_tallies};

const BOURRE_LINK: &str = "\
    1.ffcmdxECwghJDTi4EhotPqrsv_hAcAia_XLdu4urkLgiA-sDeyJydWxlcyI6ImNsdWIiLCJvcHBvbmVudHMiOiJyZWd1bGFyIiwi\
    YW50ZSI6NSwiY2FwIjpudWxsLCJwdXJzZXMiOltbOTAsMTAwXSxbMTAwLDEwMF1dLCJkZWFsZXIiOjAsInBvdCI6MTAsImhhbmRz\
    IjoyLCJleGN1c2VkIjpbXX0";
const HOLDEM_LINK: &str = "\
    1.pq3EsoBPkCVKSjEeBu_CU5lh2fUbaTTAUPdjlk5gefcSs9faeyJydWxlcyI6ImNhc2giLCJvcHBvbmVudHMiOiJyZWd1bGFyIiwi\
    c3RhY2siOjEwMDAsInN0YWtlcyI6WzUsMTAsMF0sInB1cnNlcyI6W1sxMDUwLDEwMDBdLFs5NTAsMTAwMF1dLCJwbGFjZXMiOlsw\
    LDBdLCJidXR0b24iOjAsImJpZ19ibGluZCI6MSwiaGFuZHMiOlszLDNdLCJub3RlcyI6W1tdLFtdXX0";

/// Plays up to this many steps with the first move that is allowed. It returns all the text that would have
/// been stored, which is the save after each step and the record of each hand, and then the last record.
fn play<G: Hosted>(query: &str, level: Level, steps: u64) -> (String, Option<String>) {
    let save = Room::<G>::open(query).table.save().replace("regular", level.slug());
    let (mut room, mut stored, mut record) = (Room::<G>::restore(&save).unwrap(), String::new(), None);
    let words = ["deal", "again", "rebuy", "stay", "exchange", "call", "flip"].map(String::from);
    let plays = CardSet::PACK.iter().map(|card| format!("play {card}"));
    let moves: Vec<G::Move> = words.into_iter().chain(plays).filter_map(|text| G::read_move(&text)).collect();
    for step in 0..steps {
        room.now = Timestamp(step);
        if !room.advance() && !moves.iter().any(|choice| room.make(YOU, choice.clone()).is_ok()) {
            break;
        }
        stored += &without_tallies(&room.table.save());
        if let Some(text) = room.client(YOU).finished.pop().and_then(|finished| finished.record) {
            // That release did not mark the kind of table in a record.
            let origin = room
                .client(YOU)
                .options
                .side_table
                .is_some()
                .then(|| text.split_once(r#""options":""#))
                .flatten();
            let mark = origin.and_then(|(_, rest)| rest.split('"').next()).unwrap_or_default();
            stored += &text.replacen(&format!(r#""options":"{mark}""#), r#""options":"""#, 1);
            record = Some(text);
        }
    }
    (stored, record)
}

/// `top` is the top of the first pack. `digest` covers every card, computer move and byte in 300 steps.
#[track_caller]
fn check<G: Hosted>(query: &str, level: Level, top: &str, digest: &str) {
    let (stored, _) = play::<G>(query, level, 300);
    assert_eq!(&stored.split_once("shuffle ").unwrap().1[..top.len()], top);
    assert_eq!(&Secret::hash(&[stored.as_bytes()]).to_hex()[..digest.len()], digest);
}

#[test]
fn a_seed_gives_the_same_cards_and_saves() {
    check::<Bourre>("seed=gumbo", Level::Regular, "Th Qh 7h 2h 3d", "e5a64c22eb5bedbc");
    check::<Holdem>("seed=gumbo", Level::Beginner, "Th Qh 7h 2h 3d", "34c803362e622306");
    check::<War>("seed=gumbo", Level::Regular, "Th Qh 7h 2h 3d", "7c470403e4104c1e");
    let (traditional, sit_and_go) =
        ("seed=caf%C3%A9&players=7&rules=traditional", "seed=roux&players=9&rules=sit-and-go");
    check::<Bourre>(traditional, Level::Expert, "Td Ac 8c 8s 3d", "dfa8e5277095dbe9");
    check::<Holdem>(sit_and_go, Level::Beginner, "6c Ts 6h 9h Qc", "f7e90095e60ea89b");
}

#[test]
fn a_secret_gives_the_same_cards_and_saves() {
    check::<Bourre>("players=2", Level::Regular, "Kc 7s 2s 9h 9c", "c3ceaac8a6c0f818");
    check::<Holdem>("players=2", Level::Beginner, "Kc 7s 2s 9h 9c", "504d1bce2f713148");
    check::<War>("rules=quick", Level::Regular, "Kc 7s 2s 9h 9c", "3dd034669b27b657");
}

#[test]
fn a_date_gives_the_same_cards_and_saves() {
    check::<Bourre>("daily=2026-12-25", Level::Regular, "Qc 4c 5c 6c 8s", "ab196c86f0fd3d23");
    check::<Holdem>("daily=2026-12-25", Level::Beginner, "Jd Kd 7d Kh 8d", "8c46b4b3f7784a41");
}

#[test]
fn a_link_gives_the_same_cards_and_saves() {
    check::<Bourre>(&format!("deal={BOURRE_LINK}"), Level::Regular, "As 2d Qs 2h Qh", "a615e2b385d647fa");
    check::<Holdem>(&format!("deal={HOLDEM_LINK}"), Level::Beginner, "2c Qd 7c 9c 6d", "dca9ebae5fb4e363");
}

#[test]
fn a_hand_gives_the_same_link() {
    fn link<G: Coach>(level: Level) -> String {
        let (_, record) = play::<G>("seed=gumbo&players=2", level, 100);
        Record::<G>::read(&record.unwrap()).unwrap().shared_deal().encode()
    }
    assert_eq!(link::<Bourre>(Level::Regular), BOURRE_LINK);
    assert_eq!(Secret::from_seed(&link::<Holdem>(Level::Beginner)).to_hex()[..16], *"5c68bd6f353a50cc");
}

#[test]
fn each_kept_address_is_read_without_a_notice_and_written_back_whole() {
    for kept in include_str!("../fixtures/addresses-1.txt").lines() {
        let (address, notices) = read_address(kept);
        assert_eq!((address.to_fragment().as_str(), notices.len()), (kept, 0));
    }
}

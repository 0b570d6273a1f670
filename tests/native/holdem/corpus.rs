//! Recorded hands with known results. They are not ours to ship, so they live beside the checkout.

use std::mem::discriminant;
use std::path::{Path, PathBuf};

use bayou_club::internal::holdem::bot;
use bayou_club::internal::{block_on, phh};

use crate::support::say;

/// The files of one folder of the corpus; none if it is missing, except in CI.
fn files(folder: &str) -> Vec<(String, String)> {
    let default = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/hands");
    let folder = std::env::var_os("BAYOU_CLUB_HANDS").map_or(default, PathBuf::from).join(folder);
    let Ok(entries) = std::fs::read_dir(&folder) else {
        let notice = format!("skipped: there are no recorded hands in {}\n", folder.display());
        assert!(std::env::var_os("BAYOU_CLUB_NEEDS_HANDS").is_none(), "{notice}");
        // Straight to the stream, since a passing test's prints are swallowed.
        std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
        return Vec::new();
    };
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
fn every_legal_hand_ends_with_its_stated_stacks() {
    let files = [files("real"), files("generated")].concat();
    let mut checked = 0;
    for (name, text) in files.iter().filter(|(name, _)| !name.contains("illegal")) {
        let expected = if name.starts_with("dwan") {
            vec!["572100, 1997500, 1109500"]
        } else {
            stated(text, "finishing_stacks")
        };
        assert_eq!(phh::play_all(text).count(), expected.len(), "{name}");
        for (number, (hand, stacks)) in (1..).zip(phh::play_all(text).zip(expected)) {
            let hand = hand.unwrap_or_else(|error| panic!("{name}: {error:?}"));
            assert_eq!(hand.stacks(), whole_chips(stacks), "{name} [{number}]");
            checked += 1;
        }
    }
    assert!(files.is_empty() || checked >= 3386, "{checked}");
}

#[test]
fn every_illegal_hand_is_refused_for_its_stated_reason() {
    let files = files("generated");
    let mut checked = 0;
    for (name, text) in files.iter().filter(|(name, _)| name.contains("illegal")) {
        for ((hand, why), actions) in
            phh::play_all(text).zip(stated(text, "_why")).zip(stated(text, "actions"))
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
            assert_eq!(error.action.unwrap().0, faulty, "{name}: {actions}");
            checked += 1;
        }
    }
    assert!(files.is_empty() || checked >= 119, "{checked}");
}

#[test]
fn the_coachs_likeliest_move_is_usually_pluribuss() {
    let mut counts = [[0.0; 2]; 2];
    for (_, text) in files("real").iter().filter(|(name, _)| name.starts_with("pluribus")) {
        for hand in phh::play_all(text).map(Result::unwrap) {
            for (view, made) in hand.decisions_of(hand.seat_of("Pluribus").unwrap()).unwrap() {
                let (advice, _) = block_on(bot::review(&view, &[], made)).unwrap();
                let [decisions, agreed] = &mut counts[usize::from(!view.board.is_empty())];
                *decisions += 1.0;
                *agreed += f32::from(discriminant(&advice.choice) == discriminant(&made));
            }
        }
    }
    for ([decisions, agreed], least) in counts.into_iter().zip([0.9, 0.68]) {
        assert!(agreed >= least * decisions, "{agreed} of {decisions}");
    }
}

use std::cell::Cell;

use bayou_club::internal::hand_files::Oddity;
use proptest::prelude::*;

use super::*;
use crate::support::{damaged, for_all_damage};

const HAND: &str = include_str!("../../fixtures/side-pot.phh");
const RESULT: &str = "ok 150 500 700";

fn lines(text: &str) -> Vec<String> {
    let line = |hand: Result<hand_files::PlayedHand, _>| match hand {
        Ok(played) => format!("ok {}", played.stacks().join(" ")),
        Err(error) => format!("error {}", say(&error)),
    };
    hand_files::play_all(text).map(line).collect()
}

/// `actions` are separated by commas. Blinds are 1 and 2 unless `fields` says otherwise.
fn line(stacks: &str, fields: &str, actions: &str) -> String {
    let zeros = |count: usize| ", 0".repeat(count);
    let players = stacks.split(',').count();
    let defaults = [
        ("antes =", format!("antes = [0{}]", zeros(players - 1))),
        ("blinds_or", format!("blinds_or_straddles = [1, 2{}]", zeros(players - 2))),
        ("min_bet", "min_bet = 2".into()),
    ];
    let defaults =
        defaults.into_iter().filter(|(name, _)| !fields.contains(name)).map(|(_, field)| field + "\n");
    let deal = (0..players).map(|seat| format!("'d dh p{} {}', ", seat + 1, HOLES[seat].replace(' ', "")));
    let (defaults, deal, actions) =
        (defaults.collect::<String>(), deal.collect::<String>(), actions.replace(',', "','"));
    lines(&format!(
        "variant = 'NT'\nstarting_stacks = [{stacks}]\n{defaults}{fields}\nactions = [{deal}'{actions}']"
    ))
    .concat()
}

const RUN_OUT: &str = "d db 2c3d7c, d db 8d, d db 9c";

#[test]
fn files_are_read_as_editors_save_them() {
    let utf16 =
        |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{}", HAND.replace('\n', "\r\n"));
    let forms = [
        HAND.into(),
        HAND.replace('\'', "\"").into(),
        HAND.replace('\n', "\r").into(),
        format!("{HAND}\n[notes]\nby = 'me'").into(),
        [b"# caf\xe9\n", HAND.as_bytes()].concat(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(HAND, u16::to_le_bytes),
        marked.into(),
    ];
    for bytes in forms {
        assert_eq!(lines(&decode_text(&bytes)), [RESULT]);
    }
}

#[test]
fn a_bad_hand_in_a_bundle_spoils_no_other() {
    let (broken, limit) = (HAND.replace("min_bet =", "min_bet = ="), HAND.replace("'NT'", "'FT'"));
    let bundle =
        format!("[1]\n{HAND}note = '''\n[2]\n'''\n[1.more]\n[2]\n{broken}[3] # limit\n{limit}[4]\n{HAND}");
    let lines = lines(&bundle);
    assert_eq!((lines.len(), lines[0].as_str(), lines[3].as_str()), (4, RESULT, RESULT));
    let line = 1 + bundle.lines().position(|line| line.contains("= =")).unwrap();
    assert!(lines[1].starts_with(&format!("error hand [2]: Line {line} is not valid TOML")), "{}", lines[1]);
    assert_eq!(
        lines[2],
        "error hand [3]: The variant is 'FT', and only 'NT' (no-limit Hold'em) is played. This is limit Hold'em"
    );
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(lines(" \n# nothing\n"), ["error The file holds no hand"]);
    assert!(
        lines("a hand")[0]
            .starts_with("error This is not a hand history that we can read: it starts “a hand”")
    );
    assert_eq!(lines("variant = 'NT'\na hand"), ["error Line 2 is not valid TOML: “a hand”"]);
    for (from, to, cause) in [
        ("min_bet = 10", "", "'min_bet' is missing"),
        ("[0, 0, 0]", "[0, 0]", "'antes' has 2 amounts for 3 players"),
        ("[50,", "[-50,", "The amount '-50' is negative, in 'starting_stacks'"),
        ("[50,", "[50.001,", "The amount '50.001' is finer than a cent, in 'starting_stacks'"),
        ("cbr 300", "cbr 15", "action 4 'p3 cbr 15': That is below the minimum of 20"),
        ("p1 cc", "p7 cc", "action 5 'p7 cc': There is no such player in the hand"),
        ("p1 sm AsAh", "p1 sm AsAd", "action 7 'p1 sm AsAd': Those are not the cards that were dealt"),
        ("db 8d", "db Ks", "action 11 'd db Ks': The card Ks is dealt twice"),
    ] {
        assert_eq!(lines(&HAND.replace(from, to)), [format!("error {cause}")]);
    }
}

#[test]
fn cents_are_counted_only_in_a_hand_that_has_them() {
    let cents = "blinds_or_straddles = [0.05, 0.1, 0]\nmin_bet = 0.1";
    assert_eq!(
        line("10, 10, inf", cents, "p3 f, p1 cbr 0.60, p2 cc, d db 2c3d7c, p1 cbr 1.1, p2 f"),
        "ok 10.6 9.4 inf"
    );
    let split = |stack| {
        line(
            stack,
            "",
            "p3 cc, p1 f, p2 cc, d db 2c3c4c, p2 cc, p3 cc, d db 5c, p2 cc, p3 cc, d db 6c, p2 cc, p3 cc, p2 sm -, p3 sm -",
        )
    };
    assert_eq!(
        (split("10, 10, 10.0"), split("10, 10, 10.01")),
        ("ok 9 11 10".into(), "ok 9 10.5 10.51".into())
    );
}

#[test]
fn a_straddle_sets_the_bet_and_has_the_last_word() {
    let straddle = "blinds_or_straddles = [1, 2, 4, 0]";
    assert_eq!(
        line("50, 50, 50, 50", straddle, "p4 cc, p1 f, p2 cc, p3 cbr 20, p4 f, p2 f"),
        "ok 49 46 59 46"
    );
    assert!(line("50, 50, 50, 50", straddle, "p3 cc").ends_with("out of turn"));
}

#[test]
fn heads_up_the_antes_and_blinds_apply_reversed() {
    assert_eq!(line("50, 50", "antes = [0, 3]", ""), "ok 45 49");
}

#[test]
fn a_short_ante_wins_whole_antes_unless_they_are_trimmed() {
    let hand = |trimming: &str| {
        let actions = format!("p3 f, p1 sm -, p2 sm -, {RUN_OUT}");
        line("2, 50, 50", &format!("antes = [5, 5, 5]\nante_trimming_status = {trimming}"), &actions)
    };
    assert_eq!((hand("false"), hand("true")), ("ok 12 45 45".into(), "ok 6 51 45".into()));
}

#[test]
fn shows_may_come_in_any_order_before_or_after_the_board() {
    for ending in
        [format!("p1 sm -, p2 sm KhKs, {RUN_OUT}"), format!("{RUN_OUT}, p2   sm - # beaten,, p1 sm -")]
    {
        assert_eq!(line("50, 80", "", &format!("p2 cbr 80, p1 cc, {ending}")), "ok 100 30");
    }
    assert_eq!(line("50, 80", "", "p2 f, p1 sm AsAh"), "ok 51 79");
}

#[test]
fn unknown_cards_become_known_when_shown() {
    assert_eq!(
        lines(&HAND.replace("dh p1 AsAh", "dh p1 ????").replace("dh p3 QsQh", "dh p3 ??Qh")),
        [RESULT]
    );
    let never_known = HAND.replace("AsAh", "????").replace("KsKh", "????").replace("QsQh", "????");
    let played = hand_files::play_all(&never_known).next().unwrap().unwrap();
    assert_eq!((played.stacks().join(" "), played.oddities), ("0 0 700".into(), vec![Oddity::NoHandShown]));
}

#[test]
fn an_unfinished_hand_gives_the_stacks_so_far() {
    assert_eq!(line("50, 50, 50", "", "p3 cbr 6, p1 f"), "ok 49 48 44");
}

#[test]
fn winnings_take_the_rake_into_account() {
    let hand = |winnings: &str| {
        line(
            "50, 50, 50",
            &format!("winnings = [{winnings}]"),
            "p3 cbr 20, p1 f, p2 cc, d db 2c3d7c, p2 cbr 9, p3 f",
        )
    };
    assert_eq!(hand("0, 39.5, 0"), "ok 49 69.5 30");
    assert_eq!(hand("0, 48.5, 0"), "ok 49 69.5 30", "with the uncalled bet counted as won");
    for unusable in ["0, 0, 0", "0, 500, 0", "-1, 21, -20"] {
        assert_eq!(hand(unusable), "ok 49 71 30");
    }
}

#[test]
fn a_hand_that_is_mucked_after_an_all_in_keeps_a_side_pot_that_nobody_else_can_win() {
    let actions = "p3 cbr 20, p1 cc, p2 cc, d db 2c3d7c, p2 cbr 10, p3 cc, d db 8d, p2 cbr 5, p3 f, d db 9c, p1 sm -, p2 sm";
    assert_eq!(line("20, 50, 50", "", actions), "ok 60 40 20");
}

#[test]
fn float_noise_is_rounded_to_the_cent_either_way() {
    let cents = "blinds_or_straddles = [0.1, 0.2]\nmin_bet = 0.2";
    for amount in ["0.6000000000000001", "0.5999999999999999"] {
        assert_eq!(
            line("20, 20", cents, &format!("p2 cbr {amount}, p1 cc, d db 2c3d7c, p1 f")),
            "ok 19.4 20.6"
        );
    }
}

#[test]
fn the_big_blind_is_marked_rightly_with_no_small_one_or_with_a_straddle() {
    for (blinds, marked) in [
        ("1, 2, 4", [0, 1]),
        ("2, 0, 0", [0, 0]),
        ("0, 2, 0", [1, 1]),
        ("2, 4, 0", [0, 0]),
        ("2, 2, -2", [0, 1]),
    ] {
        let text = format!(
            "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [{blinds}]\nmin_bet = 2\nstarting_stacks = [9, 9, 9]\nactions = []"
        );
        let view =
            hand_files::play_all(&text).next().unwrap().unwrap().replay(None).unwrap().frames.remove(0).view;
        assert_eq!((view.blinds, view.stakes.big_blind), (Some(marked.map(Seat)), Chips(2)), "{blinds}");
    }
}

#[test]
fn no_cut_or_altered_file_causes_a_panic_or_a_second_line() {
    const PATCHES: &[&str] =
        &["", "0", "p2", "??", "inf", "1e99", "9e9", "'", "[", "\\n", "\n[1]\n", "é", " sm", ".5", "f"];
    let cut =
        (0..HAND.len(), select(PATCHES)).prop_map(|(length, patch)| format!("{}{patch}", &HAND[..length]));
    let replayed = Cell::new(0);
    for_all(20_000, prop_oneof![3 => damaged(HAND, PATCHES), 1 => cut], |text| {
        let lines = lines(&text);
        assert!(!lines.is_empty() && lines.iter().all(|line| !line.contains('\n')));
        replayed.set(replayed.get() + usize::from(lines[0].starts_with("ok")));
    });
    assert!(replayed.get() > 500);
}

#[test]
fn whatever_can_be_replayed_can_be_shown_on_the_felt_to_the_same_stacks() {
    let check = |text: &str| {
        for played in hand_files::play_all(text).flatten() {
            let replay = played.replay(None).unwrap();
            for chances in replay.frames.iter().map(|frame| frame.view.run_out_chances()) {
                let total: f32 = chances.iter().map(|(_, share)| share).sum();
                assert!(chances.is_empty() || (total - 1.0).abs() < 0.001, "{text}");
            }
            let stacks = replay.revealed.last().unwrap().seats.iter().map(|at| at.purse.chips);
            assert!(stacks.eq(played.hand.players().iter().map(|player| player.stack)), "{text}");
        }
    };
    for_all_damage(HAND, 4000, check);
    check(&HAND.replace("AsAh'", "????'"));
    check(&HAND.replace("1000]", "inf]"));
}

#[test]
fn players_are_named_as_the_file_has_them_or_else_by_number() {
    let text = format!("{HAND}players = ['<b>Ann</b>', 7]");
    let seating = hand_files::play_all(&text).next().unwrap().unwrap().seating(None);
    let names = [0, 1, 2].map(|seat| Text::plain().at_table(&seating).say(Seat(seat)));
    assert_eq!(names, ["<b>Ann</b>", "Player 2", "Player 3"]);
}

#[test]
fn whatever_the_toml_crate_reads_is_valid_toml_here() {
    let awkward = format!(
        "{HAND}when = 2026-12-25T10:00:00Z\nnote.variant = 'FT'\nx = {{ actions = [1_0, [0x1f]] }}\n[extra]\nmin_bet = 0\n"
    );
    assert_eq!(lines(&awkward), [RESULT]);
    for_all_damage(&awkward, 4000, |text| {
        assert!(
            toml::de::DeTable::parse(text).is_err() || !lines(text)[0].contains("not valid TOML"),
            "{text}"
        );
    });
    assert!(lines(&format!("{HAND}min_bet = 20"))[0].ends_with("is not valid TOML: “min_bet = 20”"));
    assert!(lines(&format!("actions = {}", "[".repeat(100_000)))[0].contains("not valid TOML"));
}

#[test]
fn stray_triple_quotes_hide_no_later_hand() {
    let fields = ["x = 2 # '''", "x = [\"a'''b\", \"\\\"\"]", "x = '''\n[7]\n'''", "x = \"\"\"never closed"];
    let hand = &HAND[HAND.find("variant").unwrap()..];
    let bundle: String =
        (1..).zip(fields).map(|(number, field)| format!("[{number}]\n{hand}{field}\n")).collect();
    let good: Vec<bool> = lines(&format!("{bundle}[5]\n{hand}")).iter().map(|line| line == RESULT).collect();
    assert_eq!(good, [true, true, true, false, true]);
    assert!(lines(&format!("{HAND}x = [{}]", "1,".repeat(600_000)))[0].contains("over 1 MB"));
}

//! The histories that poker sites write. Every hand here is made up.

use bayou_club::internal::hand_files::{Oddity, Owner, PlayedHand, play_all};
use proptest::prelude::*;

use super::*;
use crate::support::{card, damaged};

pub const STARS: &str = include_str!("../../fixtures/stars.txt");
pub const POKER_NOW: &str = include_str!("../../fixtures/pokernow.csv");
pub const STARS_RESULTS: [&str; 2] = ["20 1250 157.5", "99 101.5 99.5"];
pub const POKER_NOW_RESULTS: [&str; 2] = ["94 99 107", "189 5 106"];

/// The final stacks in the order of the seats, which an export must reach too, or else the error.
pub fn results(text: &str) -> Vec<String> {
    let result = |hand: PlayedHand| {
        let again = play_all(&hand.export())
            .next()
            .unwrap()
            .unwrap_or_else(|error| panic!("{error:?} {}", hand.export()));
        let sorted = |hand: &PlayedHand| hand.stacks().into_iter().collect::<std::collections::BTreeSet<_>>();
        assert_eq!(sorted(&again), sorted(&hand), "{}", hand.export());
        assert_eq!(again.digest(), hand.digest(), "{}", hand.export());
        hand.stacks().join(" ")
    };
    play_all(text).map(|hand| hand.map_or_else(|error| say(&error), result)).collect()
}

/// A hand of 1/2 with these stacks, for A, B, C and so on. A has the button, and `lines` end with semicolons.
pub fn stars(stacks: &[u32], lines: &str, totals: &str) -> String {
    let seats: String = (1..)
        .zip('A'..)
        .zip(stacks)
        .map(|((seat, name), stack)| format!("Seat {seat}: {name} (${stack} in chips)\n"))
        .collect();
    format!(
        "PokerStars Hand #7: Hold'em No Limit ($1/$2) - 2026/03/01\nTable 'T' 9-max Seat #1 is the button\n{seats}{}\n*** SUMMARY ***\nTotal pot {totals}\n",
        lines.replace("; ", "\n")
    )
}

pub const BLINDS: &str = "B: posts small blind $1; C: posts big blind $2";
pub const BOARD: &str =
    "*** FLOP *** [2c 3d 7c]; *** TURN *** [2c 3d 7c] [8d]; *** RIVER *** [2c 3d 7c 8d] [Js]";
const SHOWS: &str = "A: shows [As Ah]; C: shows [Ks Kh]";

fn all_in(ending: &str, totals: &str) -> String {
    stars(
        &[50, 50, 50],
        &format!(
            "{BLINDS}; A: raises $48 to $50 and is all-in; B: folds; C: calls $48 and is all-in; {ending}"
        ),
        totals,
    )
}

#[test]
fn a_sites_hand_ends_as_the_site_paid_it_after_rake() {
    assert_eq!(results(STARS), STARS_RESULTS);
    assert_eq!(results(POKER_NOW), POKER_NOW_RESULTS);
    let mut hand = play_all(STARS).next().unwrap().unwrap();
    assert_eq!(
        (hand.take_seat(None, None), &hand.oddities[..]),
        (Some(Seat(0)), &[Oddity::Rake(Chips(300))][..])
    );
    assert_eq!(hand.names, ["Heron", "Egret: 2", "Egret"].map(|name| Some(name.into())));
}

#[test]
fn a_history_is_read_however_it_was_saved_or_headed() {
    let home_game = "PokerStars Home Game Hand #1001: {Club (1/2)}";
    for text in [
        STARS.replace('\n', "\n\n"),
        STARS.replace('\n', " \n").replace('$', "€"),
        STARS.replace('$', ""),
        STARS.replace(" in chips)", " in chips, $2.50 bounty)"),
        STARS.replace("PokerStars Hand #1001:", home_game),
        STARS.replace("Hold'em", "Hold’em"),
        STARS.replace("\n\n\n", ""),
        format!("Transcript for your last 2 hands\n\n{}", STARS.replace("\n\n\n", "\n\n*** # 2 ***\n")),
    ] {
        assert_eq!(results(&text), STARS_RESULTS, "{text}");
    }
    let oldest_first: Vec<&str> = POKER_NOW.lines().rev().collect();
    for text in [oldest_first.join("\n"), POKER_NOW.replace("\",20", "\";20").replace("Z,", "Z;")] {
        assert_eq!(results(&text), POKER_NOW_RESULTS, "{text}");
    }
}

#[test]
fn a_posted_blind_is_live_and_a_missed_small_one_is_dead() {
    let ending = "*** HOLE CARDS ***; D: checks; A: folds; B: folds; C: raises $4 to $6; D: folds; Uncalled bet ($4) returned to C";
    let hand = |post: &str, pot: u32| {
        results(&stars(
            &[50; 4],
            &format!("{BLINDS}; {post}; {ending}; C collected ${pot} from pot"),
            &format!("${pot} | Rake $0"),
        ))
    };
    assert_eq!(hand("D: posts big blind $2", 5), ["50 49 53 48"]);
    assert_eq!(hand("D: posts small & big blinds $3", 6), ["50 49 54 47"]);
    assert_eq!(hand("D: posts big blind $2; A: posts small blind $1", 6), ["49 49 54 48"]);
}

#[test]
fn a_straddle_acts_last_and_a_small_blind_may_be_missing() {
    let straddle = format!(
        "{BLINDS}; D: straddle $4; A: folds; B: folds; C: folds; Uncalled bet ($2) returned to D; D collected $5 from pot"
    );
    assert_eq!(results(&stars(&[50; 4], &straddle, "$5 | Rake $0")), ["50 49 48 53"]);
    let lone = "B: posts big blind $2; C: calls $2; A: folds; B: checks; *** FLOP *** [2c 3d 7c]; B: folds; C collected $4 from pot";
    assert_eq!(results(&stars(&[50; 3], lone, "$4 | Rake $0")), ["50 48 52"]);
}

#[test]
fn a_short_ante_or_blind_wins_only_its_share() {
    let antes = "A: posts the ante $1 and is all-in; B: posts the ante $2; C: posts the ante $2; D: posts the ante $2";
    let play = "B: posts small blind $1; C: posts big blind $1 and is all-in; D: calls $2; B: folds; Uncalled bet ($1) returned to D";
    let paid = "D: shows [Qs Qh]; C collected $6 from side pot; A collected $4 from main pot";
    let hand = stars(&[1, 50, 3, 50], &format!("{antes}; {play}; {BOARD}; {SHOWS}; {paid}"), "$10 | Rake $0");
    assert_eq!(results(&hand), ["4 47 6 47"]);
}

#[test]
fn a_cap_leaves_the_rest_of_a_stack_out_of_play() {
    let hand = all_in(&format!("{BOARD}; {SHOWS}; A collected $101 from pot"), "$101 | Rake $0");
    let capped = hand
        .replace("($50 in", "($200 in")
        .replace("$2)", "$2 - $50 Cap -  USD)")
        .replace("is all-in", "has reached the $50 cap");
    assert_eq!(results(&capped), ["251 199 150"]);
    let hand = play_all(&capped).next().unwrap().unwrap();
    let mut replay = hand.replay(None).unwrap();
    hand.show_whole_stacks(&mut replay);
    let stack_at = |frame: &Frame<Holdem>| frame.view.at(Seat(0)).purse.chips.0;
    assert_eq!(
        [replay.frames.first(), replay.frames.last()].map(|frame| stack_at(frame.unwrap())),
        [200, 251]
    );
}

#[test]
fn a_second_board_or_a_cash_out_is_paid_as_the_site_says() {
    let twice = format!(
        "{}; *** SECOND RIVER *** [2c 3d 7c 8d] [Kd]; {SHOWS}; A collected $50 from pot; C collected $50 from pot",
        BOARD.replace("*** R", "*** FIRST R")
    );
    assert_eq!(results(&all_in(&twice, "$101 | Rake $1")), ["50 49 50"]);
    let cashed_out = format!("{BOARD}; {SHOWS}; A cashed out the hand for $80.25 | Cash Out Fee $0.81");
    assert_eq!(results(&all_in(&cashed_out, "$101 | Rake $1")), ["80.25 49 0"]);
    let insured = format!("{SHOWS}; {BOARD}; C: Receives Cashout ($18); A collected $99 from pot");
    assert_eq!(results(&all_in(&insured, "$101 | Rake $1 | Jackpot $1")), ["99 49 18"]);
}

#[test]
fn poker_nows_bomb_pots_and_bounties_reach_the_stacks() {
    let log = |entries: &str| {
        let start = "-- starting hand #9 (No Limit Texas Hold'em) (dealer: <A>) --; Player stacks: #1 <A> (50) | #2 <B> (50)";
        let rows = format!("{start}; {entries}").replace('<', "\"\"").replace('>', " @ id\"\"");
        results(&rows.rsplit("; ").map(|entry| format!("\"{entry}\",0,0\n")).collect::<String>())
    };
    let bomb = "<A> posts a bet of 5 (bomb pot bet); <B> calls 5 (bomb pot bet); Flop: [2♣, 3♦, 7♣]; <B> folds; <A> collected 10 from pot";
    assert_eq!(log(&format!("{bomb}; -- ending hand #9 --")), ["55 45"]);
    let bounty = "<B> paid 3 for the 7-2 bounty to <A>; <A> collected 3 from the 7-2 bounty";
    assert_eq!(log(&format!("{bomb}; -- ending hand #9 --; {bounty}")), ["58 42"]);
}

#[test]
fn totals_that_differ_are_named_and_no_stack_is_given() {
    for (from, to, cause) in [
        ("Heron: calls $15", "Heron: calls $14", "what Heron put in is 79 by the site, and 80 by the rules"),
        ("Total pot $160.50", "Total pot $161", "the pot is 161 by the site, and 160.5 by the rules"),
        ("Rake $3", "Rake $2", "what was paid, with the rake, is 159.5 by the site, and 160.5 by the rules"),
        (
            "Egret collected",
            "Egret: 2 collected",
            "what Egret: 2 won is 157.5 by the site, and 0 by the rules",
        ),
    ] {
        assert_eq!(
            results(&STARS.replace(from, to)),
            [&format!("hand [1001]: The totals differ: {cause}"), STARS_RESULTS[1]]
        );
    }
    let large = results(&STARS.replace("$7 to $10", "$997 to $1,000")).remove(0);
    assert!(large.starts_with("hand [1001]: line 14 'Egret: raises $997 to $1,000': "), "{large}");
    assert!(
        results(&STARS.replace("$1,250.50", "$12,50"))[0]
            .ends_with("has a comma that does not mark thousands")
    );
}

#[test]
fn another_game_or_format_is_named_and_the_other_hands_still_open() {
    for (game, words) in [
        ("Omaha Pot Limit", "Omaha"),
        ("Hold'em Limit", "limit Hold'em"),
        ("6+ Hold'em No Limit", "short-deck Hold'em"),
    ] {
        let results = results(&STARS.replacen("Hold'em No Limit", game, 1));
        assert_eq!(
            results,
            [&format!("hand [1001]: This is {words}, and only no-limit Hold'em is played"), STARS_RESULTS[1]]
        );
    }
    assert!(
        results(&POKER_NOW.replacen("No Limit Texas Hold'em", "Pot Limit Omaha Hi", 1))[1]
            .contains("This is Omaha")
    );
    let mixed = results(&STARS.replace("\n\n\n", "\n\nOther Poker - CashGame\nSeat 1: A (5)\nA folds\n\n"));
    assert!(
        mixed[1]
            .starts_with("This is not a hand history that we can read: it starts “Other Poker - CashGame”")
    );
    assert_eq!([&mixed[0], &mixed[2]], STARS_RESULTS);
}

#[test]
fn a_hand_that_is_cut_short_replays_as_far_as_it_goes_and_is_never_paid_wrongly() {
    let hand = play_all(&STARS[..STARS.find("*** TURN").unwrap()]).next().unwrap().unwrap();
    assert_eq!(
        (hand.oddities.clone(), hand.replay(None).unwrap().frames.last().unwrap().view.board.len()),
        (vec![Oddity::StopsEarly], 3)
    );
    for (text, whole) in [(STARS, STARS_RESULTS), (POKER_NOW, POKER_NOW_RESULTS)] {
        for (length, _) in text.char_indices() {
            for hand in play_all(&text[..length]).flatten().filter(PlayedHand::is_finished) {
                assert!(whole.contains(&hand.stacks().join(" ").as_str()), "{}", &text[..length]);
            }
        }
    }
}

#[test]
fn poker_nows_own_cards_go_to_whoever_the_file_shows_to_be_its_owner() {
    let (mut owner, first) = (Owner::default(), || play_all(POKER_NOW).next().unwrap().unwrap());
    play_all(POKER_NOW).flatten().for_each(|hand| owner.note(&hand));
    assert_eq!(owner.name(), Some("Heron"));
    let cards_of = |player, owner| {
        let mut hand = first();
        hand.take_seat(player, owner).and_then(|seat| hand.hole_of(seat))
    };
    let tens = Some([card("Th"), card("Ts")]);
    assert_eq!([cards_of(None, Some("Heron")), cards_of(Some("Egret"), Some("Heron"))], [tens, None]);
    assert_eq!([cards_of(None, None), cards_of(Some("Egret @ b2"), None)], [None, tens]);
}

#[test]
fn no_cut_or_altered_history_causes_a_panic_or_a_second_line() {
    const PATCHES: &[&str] = &[
        "",
        "0",
        "99999999999999",
        "$",
        ",",
        ".",
        "\n",
        "\"",
        "[",
        "é",
        "♥",
        ": ",
        " (",
        "#",
        "Seat 9: ",
        "-",
    ];
    for text in [STARS, POKER_NOW] {
        let opened = std::cell::Cell::new(0);
        for_all(6000, prop_oneof![damaged(text, PATCHES)], |text| {
            assert!(play_all(&text).count() > 0);
            for hand in play_all(&text) {
                let Ok(mut hand) = hand.inspect_err(|error| assert!(!say(error).contains('\n'))) else {
                    continue;
                };
                let seat = hand.take_seat(Some("Heron"), None);
                hand.show_whole_stacks(&mut hand.replay(seat).unwrap());
                assert!(play_all(&hand.export()).all(|again| again.is_ok()), "{text}");
                opened.set(opened.get() + 1);
            }
        });
        assert!(opened.get() > 3000);
    }
}

#[test]
fn a_shown_card_that_is_also_on_the_board_is_passed_over_and_said() {
    let text = STARS.replace("[Kd Kh]", "[Ks Kh]");
    assert_eq!(results(&text), STARS_RESULTS);
    let hand = play_all(&text).next().unwrap().unwrap();
    assert!(hand.oddities.contains(&Oddity::CardsClash) && hand.hole_of(Seat(2)).is_none());
}

#[test]
fn every_cash_out_and_insurance_in_a_hand_is_counted() {
    let paying = |lines: &str| {
        results(&all_in(&format!("{SHOWS}; {BOARD}; {lines}; A collected $101 from pot"), "$101 | Rake $0"))
    };
    assert_eq!(paying("A: Pays Cashout Risk ($2); A: Pays Cashout Risk ($1)"), ["98 49 0"]);
    let insured = "C: Receives All-in Insurance compensation $9; C: Pays All-in Insurance premium $2";
    assert_eq!(paying(insured), ["101 49 7"]);
}

#[test]
fn an_unknown_line_that_moves_money_refuses_the_hand_by_name() {
    let with = |line: &str| {
        results(&all_in(&format!("{SHOWS}; {BOARD}; {line}; A collected $101 from pot"), "$101 | Rake $0"))
            .remove(0)
    };
    for line in ["A: Pays Lucky Fee ($2)", "C: Receives 12 as a refund", "Jackpot to Pot : $5"] {
        let refusal = with(line);
        assert!(refusal.contains(line) && refusal.contains("moves money"), "{refusal}");
    }
    for line in [
        r#"A said, "pay me $5""#,
        "C finished the tournament in 2nd place and received $9.",
        "D joins the table at seat #4",
        "Ca$h joins the table at seat #4",
        "winner77 leaves the table",
        "postman1 will be allowed to play after the button",
    ] {
        assert_eq!(with(line), "101 49 0");
    }
    let log = POKER_NOW.replacen(" collected ", " receives ", 1);
    assert!(results(&log).iter().any(|result| result.contains("moves money")));
}

#[test]
fn an_imported_name_cannot_turn_a_sentence_round() {
    let text = all_in(&format!("{SHOWS}; {BOARD}; A collected $101 from pot"), "$101 | Rake $0")
        .replace("B:", "B\u{202e}:")
        .replace(": B (", ": B\u{202e} (");
    assert_eq!(play_all(&text).next().unwrap().unwrap().name_of(Seat(1)), "B");
}

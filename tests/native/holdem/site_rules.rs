//! What a site allowed is legal, although our own tables would not allow it. Every hand here is made up.

use bayou_club::internal::hand_files::play_all;

use super::site_files::{BLINDS, BOARD, results, stars};
use super::*;

/// A Poker Now log of one hand, with these entries between semicolons. `<A>` is the player A, who deals.
fn log(stacks: &[u64], entries: &str) -> String {
    let seat = |((seat, name), stack)| format!("#{seat} <{name}> ({stack})");
    let stacks: Vec<String> = (1..).zip('A'..).zip(stacks).map(seat).collect();
    let start = "-- starting hand #9 (id: h9)  No Limit Texas Hold'em (dealer: <A>) --";
    let mut rows = format!("{start}; Player stacks: {}; {entries}; -- ending hand #9 --", stacks.join(" | "));
    for name in 'A'..='F' {
        rows = rows.replace(&format!("<{name}>"), &format!("\"{name} @ id{name}\""));
    }
    rows.rsplit("; ").map(|entry| format!("\"{}\",0,0\n", entry.replace('"', "\"\""))).collect()
}

const HEADS_UP: &str = "<A> posts a small blind of 5; <B> posts a big blind of 10";

#[test]
fn heads_up_the_big_blind_acts_first_against_a_straddle() {
    let play = "<A> posts a straddle of 20; <B> calls 20; <A> raises to 50; <B> folds";
    let ending = "Uncalled bet of 30 returned to <A>; <A> collected 40 from pot";
    let text = log(&[100, 100], &format!("{HEADS_UP}; Your hand is 2♣, 7♦; {play}; {ending}"));
    assert_eq!(results(&text), ["120 80"]);
    let mut hand = play_all(&text).next().unwrap().unwrap();
    let seat = hand.take_seat(Some("B"), None).unwrap();
    let decisions = hand.replay(Some(seat)).unwrap().judgements();
    assert_eq!(decisions.len(), 2);
    assert!(block_on(hand.retry(seat, decisions[1].0, Secret::from_seed("again"))).is_some());
}

#[test]
fn a_raise_may_be_to_just_the_opponents_stack() {
    let ending = "<B> folds; Uncalled bet of 5 returned to <A>; <A> collected 20 from pot";
    assert_eq!(results(&log(&[100, 15], &format!("{HEADS_UP}; <A> raises to 15; {ending}"))), ["110 5"]);
}

#[test]
fn someone_who_sits_out_all_in_is_folded_and_loses() {
    let blinds = "B: posts small blind $1; C: posts big blind $1 and is all-in";
    let play =
        "A: calls $2; B: calls $1; C: folds; *** FLOP *** [2c 3d 7c]; B: folds; A collected $5 from pot";
    assert_eq!(results(&stars(&[50, 50, 1], &format!("{blinds}; {play}"), "$5 | Rake $0")), ["53 48 0"]);
    // With nobody left to bet, the hand ends there and has no board.
    let play = "A: folds; C: folds; B collected $2 from pot";
    assert_eq!(results(&stars(&[50, 50, 1], &format!("{blinds}; {play}"), "$2 | Rake $0")), ["50 51 0"]);
}

#[test]
fn a_big_blind_who_is_all_in_on_the_ante_still_sets_the_bet() {
    let antes = "A: posts the ante $1; B: posts the ante $1; C: posts the ante $1 and is all-in";
    let play = "B: posts small blind $1; A: calls $2; B: folds; Uncalled bet ($1) returned to A";
    let ending =
        "A: shows [Ks Kh]; C: shows [As Ah]; A collected $2 from side pot; C collected $3 from main pot";
    let text = stars(&[50, 50, 1], &format!("{antes}; {play}; {BOARD}; {ending}"), "$5 | Rake $0");
    assert_eq!(results(&text), ["50 48 3"]);
}

#[test]
fn a_player_is_followed_when_their_id_or_their_name_changes() {
    let text =
        log(&[100, 100], &format!("{HEADS_UP}; <A> calls 10; \"B @ new\" folds; <A> collected 20 from pot"));
    assert_eq!(results(&text), ["110 90"]);
    assert_eq!(results(&text.replace("B @ new", "Bea @ idB")), ["110 90"]);
    let twins = text.replace("A @ idA", "B @ idA");
    assert!(results(&twins)[0].ends_with("'B' is not a player"), "either of them may have folded");
    let news =
        "\"The player \"\"B @ new\"\" changed the ID from idB to new because authenticated login.\",0,0\n";
    assert_eq!(results(&twins.replace("folds\",0,0\n", &format!("folds\",0,0\n{news}"))), ["110 90"]);
}

#[test]
fn a_missing_line_or_a_bet_beyond_the_stack_is_still_refused() {
    for play in
        ["A: calls $2; C: checks; *** FLOP *** [2c 3d 7c]", "A: raises $58 to $60; B: folds; C: folds"]
    {
        let text =
            stars(&[50, 50, 50], &format!("{BLINDS}; {play}; A collected $5 from pot"), "$5 | Rake $0");
        assert!(results(&text)[0].starts_with("hand [7]: line "), "{play}");
    }
}

#[test]
fn a_bomb_pot_has_no_big_blind_although_that_seat_is_all_in() {
    let antes = "A: posts the ante $10; B: posts the ante $10; C: posts the ante $6 and is all-in";
    let play =
        "*** FLOP *** [2c 3d 7c]; B: folds; *** TURN *** [2c 3d 7c] [8d]; *** RIVER *** [2c 3d 7c 8d] [Js]";
    let ending =
        "A: shows [Ks Kh]; C: shows [As Ah]; A collected $8 from side pot; C collected $18 from main pot";
    let text = stars(&[50, 50, 6], &format!("{antes}; {play}; {ending}"), "$26 | Rake $0");
    assert_eq!(results(&text), ["48 40 18"]);
    assert_eq!(results(text.trim_end()), ["48 40 18"]);
}

#[test]
fn a_second_board_pays_nobody_who_folded_and_bounties_must_balance() {
    let twice = include_str!("../../fixtures/run-twice.txt");
    assert_eq!(results(twice), ["50 49 50"]);
    let folder_is_paid = results(&twice.replace("Egret collected", "Ibis collected"));
    assert!(folder_is_paid[0].ends_with("what Ibis won is 50 by the site, and 0 by the rules"));
    let ending = "<A> folds; Uncalled bet of 5 returned to <B>; <B> collected 10 from pot";
    let unpaid =
        results(&log(&[50, 50], &format!("{HEADS_UP}; {ending}; <B> collected 3 from the 7-2 bounty")));
    assert!(unpaid[0].ends_with("what was won in bounties is 3 by the site, and 0 by the rules"));
}

/// A site with loose rules, which shares no code with ours. The player A has the button.
struct Site {
    stacks: Vec<u64>,
    bets: Vec<u64>,
    put_in: Vec<u64>,
    has_folded: Vec<bool>,
    decisions: Vec<usize>,
    entries: Vec<String>,
}

impl Site {
    fn say(&mut self, seat: usize, words: String) {
        self.entries.push(format!("<{}> {words}", name(seat)));
    }

    fn bet_to(&mut self, seat: usize, verb: &str, wanted: u64) {
        let paid = (wanted - self.bets[seat]).min(self.stacks[seat]);
        self.stacks[seat] -= paid;
        self.bets[seat] += paid;
        self.say(seat, format!("{verb} {}", self.bets[seat]));
    }

    fn fold(&mut self, seat: usize) {
        self.has_folded[seat] = true;
        self.say(seat, "folds".into());
    }

    fn still_in(&self) -> Vec<usize> {
        (0..self.stacks.len()).filter(|&seat| !self.has_folded[seat]).collect()
    }

    fn round(&mut self, first: usize, mut to_match: u64, chance: &mut impl Chance) {
        let seats = self.stacks.len();
        let mut has_acted = vec![false; seats];
        for seat in (first..first + 40 * seats).map(|seat| seat % seats) {
            let rivals: Vec<usize> = self.still_in().into_iter().filter(|&other| other != seat).collect();
            let highest = *self.bets.iter().max().unwrap();
            let is_contested = rivals.iter().any(|&other| self.stacks[other] > 0);
            let goal = if is_contested { to_match } else { highest };
            let is_due = self.bets[seat] < goal || (is_contested && !has_acted[seat]);
            if self.has_folded[seat] || rivals.is_empty() || self.stacks[seat] == 0 || !is_due {
                continue;
            }
            has_acted[seat] = true;
            self.decisions[seat] += 1;
            let reach = |seat: usize| self.bets[seat] + self.stacks[seat];
            let most = reach(seat).min(rivals.iter().map(|&other| reach(other)).max().unwrap());
            match chance.below(6) {
                0 if self.bets[seat] < goal => self.fold(seat),
                // A raise may be by as little as one chip, whoever has acted.
                1 | 2 if most > to_match && is_contested => {
                    to_match += 1 + chance.below((most - to_match) as usize) as u64;
                    self.bet_to(seat, "raises to", to_match);
                }
                _ if self.bets[seat] < goal => self.bet_to(seat, "calls", goal),
                _ => self.say(seat, "checks".into()),
            }
        }
        let top = (0..seats).max_by_key(|&seat| self.bets[seat]).unwrap();
        let called = (0..seats).filter(|&seat| seat != top).map(|seat| self.bets[seat]).max().unwrap();
        if self.bets[top] > called && !self.has_folded[top] {
            let uncalled = self.bets[top] - called;
            self.entries.push(format!("Uncalled bet of {uncalled} returned to <{}>", name(top)));
            (self.bets[top], self.stacks[top]) = (called, self.stacks[top] + uncalled);
        }
        (0..seats).for_each(|seat| self.put_in[seat] += std::mem::take(&mut self.bets[seat]));
    }
}

fn name(seat: usize) -> char {
    (b'A' + seat as u8) as char
}

/// A log, the stacks that it ends with, and how many decisions each player made.
fn loose_hand(chance: &mut impl Chance) -> (String, Vec<u64>, Vec<usize>) {
    let seats = 2 + chance.below(5);
    let stacks: Vec<u64> =
        (0..seats).map(|seat| 1 + chance.below([10, 80][(seat + seats) % 2]) as u64).collect();
    let stacks = if chance.below(2) == 0 { stacks } else { stacks.into_iter().rev().collect() };
    let mut site = Site {
        stacks: stacks.clone(),
        bets: vec![0; seats],
        put_in: vec![0; seats],
        has_folded: vec![false; seats],
        decisions: vec![0; seats],
        entries: Vec::new(),
    };
    let ante = 2 * chance.below(2) as u64;
    for seat in (0..seats).filter(|_| ante > 0) {
        site.bet_to(seat, "posts an ante of", ante);
        site.put_in[seat] = std::mem::take(&mut site.bets[seat]);
    }
    let small = usize::from(seats > 2);
    let (mut last, straddler) = ((small + 1) % seats, (small + 2) % seats);
    for (seat, words, blind) in [(small, "posts a small blind of", 3), (last, "posts a big blind of", 6)] {
        if site.stacks[seat] > 0 {
            site.bet_to(seat, words, blind);
        }
    }
    let is_straddled = chance.below(3) == 0 && site.stacks[straddler] > 12;
    if is_straddled {
        site.bet_to(straddler, "posts a straddle of", 12);
        last = straddler;
    }
    // Sites differ on whether a short blind lowers the bet, and on who follows a straddle.
    let to_match = site.bets.iter().copied().fold(6 * chance.below(2) as u64, u64::max);
    let first = if is_straddled && chance.below(4) == 0 { small } else { last + 1 };
    site.round(first, to_match, chance);
    for street in ["Flop:  [2♣, 3♦, 7♣]", "Turn: 2♣, 3♦, 7♣ [8♦]", "River: 2♣, 3♦, 7♣, 8♦ [4♠]"]
    {
        let sitter = site.still_in().into_iter().find(|&seat| site.stacks[seat] == 0);
        if let Some(seat) = sitter.filter(|_| site.still_in().len() > 1 && chance.below(12) == 0) {
            site.fold(seat);
        }
        if site.still_in().len() > 1 {
            site.entries.push(street.into());
            site.round(1, 0, chance);
        }
    }
    let mut order: Vec<usize> = (0..seats).collect();
    order.rotate_left(chance.below(seats));
    let (mut covered, still_in) = (0, site.still_in());
    for (&seat, rank) in order.iter().zip(["A", "K", "Q", "J", "10", "9"]) {
        site.say(seat, format!("shows a {rank}♥, {rank}♠."));
    }
    let largest = still_in.iter().map(|&seat| site.put_in[seat]).max().unwrap();
    for seat in order.into_iter().filter(|seat| still_in.contains(seat)) {
        let level = if site.put_in[seat] == largest { u64::MAX } else { site.put_in[seat] };
        let won: u64 = site.put_in.iter().map(|&chips| chips.min(level).saturating_sub(covered)).sum();
        if won > 0 {
            site.stacks[seat] += won;
            site.say(seat, format!("collected {won} from pot"));
        }
        covered = covered.max(level);
    }
    (log(&stacks, &site.entries.join("; ")), site.stacks, site.decisions)
}

#[test]
fn any_hand_of_a_loose_site_ends_as_it_paid_and_the_coach_sees_every_decision() {
    bot::Budget::Least.use_on_this_thread();
    let chance = &mut stream("loose site");
    for number in 0..6000 {
        let (text, stacks, decisions) = loose_hand(chance);
        let stacks: Vec<String> = stacks.iter().map(u64::to_string).collect();
        assert_eq!(results(&text), [stacks.join(" ")], "{text}");
        let (hand, seat) = (play_all(&text).next().unwrap().unwrap(), number % stacks.len());
        let replay = hand.replay(Some(Seat(seat as u8))).unwrap();
        assert_eq!(replay.judgements().len(), decisions[seat], "{seat} in {text}");
        if number % 40 == 0 {
            assert!(block_on(replay.review()).mistakes.iter().all(|mistake| mistake.cost.is_finite()));
        }
    }
}

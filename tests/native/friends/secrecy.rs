//! Seeded evenings in which everyone does everything, and every message is read.

use std::collections::HashMap;

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;

use super::*;
use crate::support::Audit;

const PAGES: usize = 5;
const MOVES: [&str; 13] = [
    "deal",
    "again",
    "rebuy",
    "stay",
    "fold",
    "exchange",
    "call",
    "top-up",
    "show",
    "muck",
    "run twice",
    "flip",
    "restart quick",
];

/// The cards in a message that this seat, or an onlooker, may not know.
fn hidden_cards<G: Audit>(text: &str, seat: Option<Seat>, game: &G) -> Vec<Card> {
    // Once a hand has been cleared away, no card is hidden anywhere.
    let seats = Seat::all(game.seats())
        .filter(|&other| seat.is_none_or(|seat| seat == other) && !game.all_cards().is_empty());
    let hidden = seats.fold(CardSet::EMPTY, |hidden, seat| hidden | game.hidden_from(seat));
    // A card that has been flipped in this round of War is public, although it is now under a deck.
    let flips = text.split(r#""Flipped":"#).skip(1).map(|rest| &rest[..r#"["Qh","Qs"]"#.len()]);
    let hidden = hidden - flips.flat_map(|cards| serde_json::from_str::<Vec<Card>>(cards).unwrap()).collect();
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter_map(|word| word.parse().ok()).filter(|&card| hidden.contains(card)).collect()
}

/// A page that is not asked tries every move and command, and none may change the game.
fn meddle<G: Hosted>(evening: &mut Evening<G>, page: usize) {
    let Some(before) = evening.table.table().map(|table| table.game().clone()) else { return };
    let others: Vec<String> =
        (0..PAGES).filter(|&other| evening.is_asked(other)).map(|other| evening.sound_move(other)).collect();
    let words = MOVES.into_iter().chain(others.iter().map(String::as_str));
    // In War, a player who is sitting out may still turn their own card.
    let own_seat = evening.pages[page].seating.viewer.filter(|_| G::IS_DEALT_BY_PLAYERS);
    let own_move = own_seat.and_then(|seat| G::dealing_move(&before.view(seat)));
    let choices = words.filter_map(G::read_move).filter(|choice| Some(choice) != own_move.as_ref());
    let moves = choices.map(|choice| Command::Move { seq: evening.seq(), choice });
    let fresh = Command::NewTable { settings: before.settings_of(), level: Level::Expert };
    let commands = [Command::Skip, Command::NewDeal, Command::Reopen(TableOptions::default()), fresh];
    for command in moves.chain(commands).collect::<Vec<_>>() {
        evening.send(page, Request::Play(command));
        assert_eq!(evening.game(), &before);
    }
}

/// Asks for the out-of-time move of whoever the table waits for.
fn call_time<G: Hosted>(page: &Page<G>) -> Request<Command<G>> {
    Request::CallTime(page.clock.iter().flat_map(|clock| &clock.seats).next().map_or(Seat(9), |it| it.0))
}

/// A request that keeps the table, its bank or its seats busy. It need not be allowed.
fn any_request<G: Hosted>(
    evening: &Evening<G>,
    page: usize,
    next_game: &Setup<G>,
    chance: &mut Stream,
) -> Request<Command<G>> {
    let lobby = &evening.pages[page].lobby;
    let mut any_of =
        |people: Vec<PersonId>| people.get(chance.below(people.len().max(1))).copied().unwrap_or_default();
    let member = any_of(lobby.members.iter().map(|member| member.person.id).collect());
    let [claimable, claimed] = [&lobby.claimable, &lobby.claims_to_answer]
        .map(|it| any_of(it.iter().map(|person| person.id).collect()));
    let (chips, flips) = (chance.below(1500) as u64, chance.below(16));
    let [often, one, other, third] = [flips > 2, flips & 1 > 0, flips & 2 > 0, flips & 12 == 0];
    let rebuys = [Rebuys::Freely, Rebuys::OnApproval, Rebuys::OnApproval, Rebuys::Never][flips % 4];
    match chance.below(36) {
        0..4 => Request::Sit(Guest { buy_in: third.then_some(Chips(chips)), ..guest(page) }),
        4 => Request::Leave,
        5 => Request::SitOut,
        6..10 => Request::ComeBack,
        10..13 => Request::BuyChips(third.then_some(Chips(chips))),
        13 => Request::Remove(member),
        14..17 => Request::Start,
        17 => {
            if one {
                Request::End
            } else {
                Request::CallOff
            }
        }
        18..21 => Request::Claim(often.then_some(claimable)),
        21..24 => Request::AnswerClaim(claimed, often),
        24 => Request::Prefer(Preferences {
            straddles: often,
            waits_for_blind: one,
            sits_out_at_blind: third,
            buy_in: other.then_some(Chips(chips)),
        }),
        25 => call_time(&evening.pages[page]),
        26 => Request::SetUp(G::ID, serde_json::json!(next_game)),
        27 => Request::MakeHost(member),
        28 => Request::AddSeat(usize::from(lobby.seats) + 1),
        29 => Request::SetBank(Bank { rebuys, buy_ins: third.then_some([Chips(chips / 4), Chips(chips)]) }),
        30 => Request::SetBlinds(stakes(chips / 40, chips / 20, chips % 3)),
        31 => Request::AnswerRebuy(member, often),
        32 => Request::Correct(member, if one { chips as i64 } else { -(chips as i64) / 9 }),
        33 => {
            if one {
                Request::EndBreak
            } else {
                Request::Season
            }
        }
        34 => Request::Lock(third),
        _ => Request::Pause(false),
    }
}

/// Has a page show one of its cards or go all-in, where the game has such moves.
fn show_off<G: Hosted>(evening: &mut Evening<G>, page: usize, chance: &mut Stream) {
    let view = serde_json::json!(evening.pages[page].frame.as_ref().map(|frame| &frame.view));
    let own = &view["seats"][view["seat"].as_u64().unwrap_or(0) as usize];
    let card = own["holding"]["Own"][chance.below(2)].as_str().unwrap_or("As");
    let all_in = own["bet"].as_u64().unwrap_or(0) + own["purse"]["chips"].as_u64().unwrap_or(0);
    for choice in
        [format!("expose {card}"), format!("raise {all_in}")].iter().filter(|it| G::read_move(it).is_some())
    {
        let _ = evening.make(page, choice);
    }
}

/// Has this page's player ask for their place from another page, and everyone try to allow that.
fn change_browsers<G: Hosted>(evening: &mut Evening<G>, page: usize) {
    let other = (0..PAGES).find(|&other| other != page && evening.pages[other].lobby.own().is_none());
    if let Some((other, id)) = other.zip(evening.pages[page].lobby.you) {
        evening.disconnect(page);
        let _ = evening.connect(other);
        evening.send(other, Request::Claim(Some(id)));
        (0..PAGES).for_each(|page| evening.send(page, Request::AnswerClaim(id, true)));
    }
}

fn play_an_evening<G: Hosted + Audit>(query: &str, seed: u32) -> Evening<G> {
    let terms = Terms {
        turn_seconds: (!seed.is_multiple_of(3)).then_some(5),
        allows_straddles: true,
        allows_running_twice: true,
        ..if seed.is_multiple_of(2) { TERMS } else { NO_BOTS }
    };
    let level = |big| Period { minutes: 1, stakes: Some(stakes(big / 2, big, big / 10)) };
    let schedule = vec![level(10), level(40), Period { minutes: 1, stakes: None }, level(100)];
    let tournament = Some(Tournament { schedule, late_levels: seed as u8 % 4, prizes: vec![50, 30, 20] });
    let setup = Setup { tournament, ..setup::<G>(query, terms) };
    let mut evening = Evening::gather_for(setup.clone(), &format!("{query}&seed={seed}"), 2);
    evening.send(ANN, Request::Start);
    let mut chance = Secret::from_seed(query).hand_stream(seed);
    for _ in 0..1100 {
        let page = chance.below(PAGES);
        let host = (0..PAGES)
            .find(|&page| evening.pages[page].visitor.is_some() && evening.pages[page].lobby.is_host());
        match chance.below(130) {
            0..5 => drop(evening.connect(page)),
            5..8 => evening.disconnect(page),
            8..30 => evening.send(page, any_request(&evening, page, &setup, &mut chance)),
            30..42 => host
                .into_iter()
                .for_each(|host| evening.send(host, any_request(&evening, host, &setup, &mut chance))),
            42..44 => evening.crash(),
            44..47 => evening.wait(chance.below(25_000) as u64),
            47..51 if !evening.is_asked(page) => meddle(&mut evening, page),
            65 => change_browsers(&mut evening, page),
            66..72 if evening.pages[page].lobby.own().is_some_and(|own| own.is_out_of_chips) => {
                evening.send(page, Request::BuyChips(None))
            }
            72 => {
                evening.wait(21_000);
                evening.send(page, call_time(&evening.pages[page]));
            }
            51..65 => show_off(&mut evening, page, &mut chance),
            _ => drop(evening.step(&[])),
        }
        // Whatever anyone has been told is on the disk.
        assert_eq!(evening.table.take_changes(), None);
        for field in ["log", "season"].into_iter().filter(|_| evening.now.0.is_multiple_of(8)) {
            assert_eq!(evening.stored.fields[field], evening.table.save().fields[field]);
        }
    }
    evening
}

/// Checks that no two browsers were ever sent the same seat's view of one hand.
fn check_one_reader_a_hand<G: Hosted>(evening: &Evening<G>) {
    let mut readers = HashMap::new();
    for (reader, page) in evening.pages.iter().enumerate() {
        let live = page.news.iter().flat_map(|news| match news {
            News::Update(Update::Frame(frame)) => vec![frame.clone()],
            News::Update(Update::Opened { frames, .. }) => frames.clone(),
            _ => Vec::new(),
        });
        for frame in live.chain(page.missed::<G>().into_iter().flat_map(|hand| hand.frames)) {
            let seat = serde_json::json!(frame.view)["seat"].as_u64().filter(|&seat| seat < 255);
            if let Some(view) = frame.status.fingerprint.zip(seat).filter(|_| frame.event.is_some()) {
                assert_eq!(*readers.entry(view).or_insert(reader), reader);
            }
        }
    }
}

fn check_ledger(ledger: &[Placing], has_chips: bool) {
    // A drawn war has no cards left.
    let sum = ledger.iter().map(|row| row.score).sum::<i64>();
    assert!(sum == 0 || (!has_chips && sum == 52), "{ledger:?}");
    assert!(
        ledger.iter().all(|row| row.account.map(Account::net) == has_chips.then_some(row.score)),
        "{ledger:?}"
    );
}

/// `expected` are words that must have been in some message, or the evenings would have shown too little.
fn check<G: Hosted + Audit>(query: &str, expected: &[&str]) {
    let (mut frames, mut unseen) =
        (0, [&["Ended", "SeatGiven", "SetUp", "NewHost", "TimedOut"], expected].concat());
    for seed in 0..8 {
        let evening = play_an_evening::<G>(query, seed);
        for (text, seat, game) in evening.pages.iter().flat_map(|page| &page.wire) {
            // A missed hand's cards are not those of the hand now in play.
            let game = game.as_ref().filter(|_| !text.contains(r#"{"Missed":"#));
            assert_eq!(game.map(|game| hidden_cards(text, *seat, game)).unwrap_or_default(), [], "{text}");
            // A key or a secret would be 64 hex digits, and only a fingerprint may be.
            let hashes = text.split('"').filter(|word| word.len() == 64 && !word.contains(',')).count();
            assert_eq!(hashes, text.matches(r#""fingerprint":""#).count(), "{text}");
            assert!(!text.contains("checkpoint"));
            frames += text.matches(r#""view":"#).count();
            unseen.retain(|word| !text.contains(word));
        }
        check_one_reader_a_hand(&evening);
        // War's one view is for everyone.
        for MissedHand { seating, frames, .. } in
            evening.pages.iter().flat_map(Page::missed::<G>).filter(|_| G::INFO.keeps_hands)
        {
            let own_seat = format!(r#""view":{{"seat":{}"#, seating.viewer.unwrap().0);
            assert_eq!(encode_message(&frames).matches(&own_seat).count(), frames.len());
        }
        for news in evening.pages.iter().flat_map(|page| &page.news) {
            match news {
                News::LobbyState(LobbyState { stage: Stage::Ended(results), .. }) => {
                    check_ledger(&results.standings, G::INFO.has_pot)
                }
                News::LobbyState(lobby) if G::INFO.has_pot => check_ledger(&lobby.ledger, true),
                _ => {}
            }
        }
    }
    assert!(frames > 1000 && unseen.is_empty(), "{frames} frames, and none of {unseen:?}");
}

#[test]
fn at_bourre_no_card_leaks_no_command_is_taken_from_the_wrong_seat_and_the_ledger_balances() {
    check::<Bourre>("players=4", &["Bought", "CashedOut", "SeatAdded", "BankSet"]);
    let rules =
        bourre::Rules { declare_at_once: true, pay_to_stay: true, ..bourre::Rules::TRADITIONAL.as_house() };
    check::<Bourre>(&format!("house={}&players=5", rules.to_code()), &["Bought"]);
}

#[test]
fn at_holdem_no_card_leaks_no_command_is_taken_from_the_wrong_seat_and_the_ledger_balances() {
    check::<Holdem>(
        "players=4",
        &["Exposed", "SecondRun", "CashedOut", "BlindsSet", "RebuyAnswered", "TimeCalled"],
    );
    check::<Holdem>("rules=sit-and-go&players=3", &["Exposed", "Bought", "EntryClosed", r#"{"Break":"#]);
}

#[test]
fn at_war_no_card_leaks_no_command_is_taken_from_the_wrong_seat_and_the_ledger_balances() {
    check::<War>("rules=quick", &["TimeCalled"]);
}

#[test]
fn the_scan_finds_cards_that_are_sent_to_another_seat() {
    let mut evening = Evening::<Holdem>::start("players=2", TERMS, 2);
    evening.play_until(&[ANN], |evening| evening.is_asked(ANN));
    let sent = &evening.pages[BEA].wire;
    for reader in [Some(evening.seat(ANN)), None] {
        assert!(sent.iter().any(|(text, _, game)| {
            game.as_ref().is_some_and(|game| !hidden_cards(text, reader, game).is_empty())
        }));
    }
}

#[test]
fn the_keys_come_after_the_game_only_if_the_host_chose_that_and_match_the_fingerprints() {
    for shows_keys in [false, true] {
        let mut evening = Evening::<Holdem>::start("", Terms { shows_keys, ..TERMS }, 2);
        evening.play_to_hand(2);
        let fingerprint = evening.pages[BEA].frame.clone().unwrap().status.fingerprint;
        evening.end();
        let key = evening.results().unwrap().key_of(2);
        assert_eq!(key.map(|key| key.fingerprint()), fingerprint.filter(|_| shows_keys));
    }
}

#[test]
fn a_table_from_a_backup_deals_other_cards_and_still_shows_each_hands_key() {
    fn check<G: Hosted>() {
        let fingerprint_of = |evening: &mut Evening<G>, hand| {
            evening.play_until(&[], |it| {
                it.game().hand_number() == hand && (it.is_asked(ANN) || it.is_asked(BEA))
            });
            evening.pages[BEA].frame.clone().unwrap().status.fingerprint
        };
        let mut evening = Evening::<G>::start("players=2", Terms { shows_keys: true, ..TERMS }, 2);
        let [first, second] = [1, 2].map(|hand| fingerprint_of(&mut evening, hand));
        let mut backup = FriendsTable::<G>::restore(&evening.save, LIMITS).unwrap();
        let third = fingerprint_of(&mut evening, 3);

        backup.rekey(Secret::from_seed("restored"));
        evening.save = backup.save().joined();
        evening.crash();
        let again = [2, 3].map(|hand| fingerprint_of(&mut evening, hand));
        assert!(again[0] != second && again[1] != third);
        evening.end();
        evening.crash();
        let keys = [1, 2, 3].map(|hand| evening.results().unwrap().key_of(hand).map(|key| key.fingerprint()));
        assert_eq!((&keys[0], &keys[1..]), (&first, &again[..]));
    }
    check::<Bourre>();
    check::<Holdem>();
}

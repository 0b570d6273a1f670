//! Seeded evenings in which everyone does everything, and every message is read.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;

use super::*;
use crate::support::Audit;

const PAGES: usize = 5;
const MOVES: [&str; 12] = [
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

fn play_an_evening<G: Hosted + Audit>(query: &str, terms: Terms, seed: u32) -> Evening<G> {
    let mut evening = Evening::<G>::start(&format!("{query}&seed={seed}"), terms, 2);
    let mut chance = Secret::from_seed(query).hand_stream(seed);
    for _ in 0..700 {
        let page = chance.below(PAGES);
        match chance.below(120) {
            0..4 => drop(evening.connect(page)),
            4 => evening.disconnect(page),
            5..10 => evening.send(page, Request::Sit(guest(page))),
            10 => evening.send(page, Request::Leave),
            11 => evening.send(page, Request::SitOut),
            12..16 => evening.send(page, Request::ComeBack),
            16..18 => evening.send(page, Request::BuyChips),
            18 => evening.send(page, Request::Remove(PersonId(chance.below(PAGES) as u32))),
            19 => evening.crash(),
            20..23 => evening.send(page, Request::Start),
            23 => evening.send(page, if chance.below(2) == 0 { Request::End } else { Request::CallOff }),
            24..27 => drop(evening.tick()),
            27..33 if !evening.is_asked(page) => meddle(&mut evening, page),
            _ => drop(evening.step(&[])),
        }
    }
    evening
}

fn check<G: Hosted + Audit>(query: &str) {
    let (mut frames, mut games) = (0, 0);
    for seed in 0..6 {
        let evening = play_an_evening::<G>(query, if seed % 2 == 0 { TERMS } else { NO_BOTS }, seed);
        for (text, seat, game) in evening.pages.iter().flat_map(|page| &page.wire) {
            // A missed hand's cards are not those of the hand now in play.
            let game = game.as_ref().filter(|_| !text.contains(r#"{"Missed":"#));
            assert_eq!(game.map(|game| hidden_cards(text, *seat, game)).unwrap_or_default(), [], "{text}");
            // A key or a secret would be 64 hex digits, and only a fingerprint may be.
            let hashes = text.split('"').filter(|word| word.len() == 64 && !word.contains(',')).count();
            assert_eq!(hashes, text.matches(r#""fingerprint":""#).count(), "{text}");
            assert!(!text.contains("checkpoint"));
            frames += text.matches(r#""view":"#).count();
        }
        for news in evening.pages.iter().flat_map(|page| &page.news) {
            // War's one view is for everyone.
            if let (News::Missed(hands), false) = (news, G::IS_DEALT_BY_PLAYERS) {
                for MissedHand { seating, frames, .. } in hands {
                    let own_seat = format!(r#""view":{{"seat":{}"#, seating.viewer.unwrap().0);
                    assert_eq!(encode_message(frames).matches(&own_seat).count(), frames.len());
                }
            }
        }
        for news in &evening.pages[ANN].news {
            if let News::LobbyState(LobbyState { stage: Stage::Ended(results), .. }) = news {
                // The chips add up whoever has come and gone. A drawn war has no cards left.
                assert!(
                    [0, 52].contains(&results.standings.iter().map(|placing| placing.score).sum::<i64>())
                );
                games += 1;
            }
        }
    }
    assert!(frames > 1000 && games > 0, "{frames} frames and {games} games are too few to tell");
}

#[test]
fn at_bourre_no_message_holds_a_hidden_card_and_no_command_is_taken_from_the_wrong_seat() {
    check::<Bourre>("players=4");
    let rules =
        bourre::Rules { declare_at_once: true, pay_to_stay: true, ..bourre::Rules::TRADITIONAL.as_house() };
    check::<Bourre>(&format!("house={}&players=5", rules.to_code()));
}

#[test]
fn at_holdem_no_message_holds_a_hidden_card_and_no_command_is_taken_from_the_wrong_seat() {
    check::<Holdem>("players=4");
    check::<Holdem>("rules=sit-and-go&players=3");
}

#[test]
fn at_war_no_message_holds_a_hidden_card_and_no_command_is_taken_from_the_wrong_seat() {
    check::<War>("rules=quick");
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
        evening.save = backup.save();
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

//! What is stored of a table for friends, on the server and in each browser.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;

use super::*;
use crate::support::Memory;

#[test]
fn a_crash_at_any_step_loses_nothing_that_anyone_was_told_of() {
    fn check<G: Hosted>(query: &str) {
        let [mut steady, mut crashing] = [(); 2].map(|()| Evening::<G>::start(query, TERMS, 2));
        for _ in 0..150 {
            let seq = crashing.seq();
            crashing.play_until(&[], |evening| evening.seq() > seq);
            let told = (crashing.seq(), crashing.game().clone());
            let stored = FriendsTable::<G>::restore(&crashing.save, LIMITS).unwrap();
            assert_eq!(stored.table().map(|table| (table.seq(), table.game().clone())), Some(told));
            crashing.crash();
            steady.play_until(&[], |evening| evening.seq() >= crashing.seq());
            assert_eq!(crashing.game(), steady.game());
        }
    }
    check::<Bourre>("players=4");
    check::<Holdem>("players=4");
    check::<War>("");
}

/// The second hand of an evening, as Bea's browser would keep it.
fn seen_hand<G: Hosted>() -> SeenHand<G> {
    let mut evening = Evening::<G>::start("players=3", TERMS, 2);
    evening.play_to_hand(2);
    let start = evening.pages[BEA].news.len();
    let mut frames = vec![evening.pages[BEA].frame.clone().unwrap()];
    evening.play_until(&[], |evening| {
        evening.pages[BEA].frame.as_ref().unwrap().event.as_ref().is_some_and(G::ends_hand)
    });
    frames.extend(evening.pages[BEA].news[start..].iter().filter_map(|news| match news {
        News::Update(Update::Frame(frame)) => Some(frame.clone()),
        _ => None,
    }));
    SeenHand { at: frames[0].at, number: 2, net: -5, seating: evening.pages[BEA].seating.clone(), frames }
}

#[test]
fn a_hand_is_kept_as_it_was_seen() {
    fn check<G: Hosted>() {
        let (hand, seen) = (seen_hand::<G>(), |hand: SeenHand<G>| {
            hand.frames.into_iter().map(|frame| (frame.event, frame.view))
        });
        let text = hand.write();
        assert!(seen(SeenHand::read(&text).unwrap()).eq(seen(hand)));
        for end in (0..text.len()).step_by(97) {
            assert!(SeenHand::<G>::read(&text[..end]).is_err());
        }
    }
    check::<Bourre>();
    check::<Holdem>();
}

#[test]
fn hands_and_seats_of_format_1_still_open() {
    let bourre = SeenHand::<Bourre>::read(include_str!("../../fixtures/bourre-seen-1.json")).unwrap();
    assert!(bourre.frames.last().unwrap().view.outcome().is_some());
    let holdem = SeenHand::<Holdem>::read(include_str!("../../fixtures/holdem-seen-1.json")).unwrap();
    assert_eq!((holdem.number, holdem.frames.last().unwrap().view.awards.len()), (2, 1));
    let mut store = Memory::with_room(1000);
    store.write("friends", include_str!("../../fixtures/seats-1.json")).unwrap();
    let token = bayou_club::internal::seats::token_for(&store, &TableCode::read("A1B0C2D3E4").unwrap());
    assert_eq!(token.as_deref(), Some("0123456789abcdef0123456789abcdef"));
}

#[test]
fn a_table_with_missed_blinds_owed_hands_and_an_earlier_secret_still_opens() {
    let save = include_str!("../../fixtures/friends-table-1-owed-hands.json");
    let mut evening = Evening::<Holdem>::around(FriendsTable::restore(save, LIMITS).unwrap());
    [ANN, BEA].into_iter().for_each(|page| evening.connect(page).unwrap());
    assert!(
        evening.pages[BEA]
            .news
            .iter()
            .any(|news| matches!(news, News::Missed(hands) if hands.of::<Holdem>().count() == 7))
    );
    evening.play_until(&[], |evening| evening.results().is_some());
    assert_eq!(evening.results().map(|results| (results.hands, results.secrets.len())), Some((8, 2)));
}

#[test]
fn a_sit_and_go_of_format_1_goes_on_from_mid_hand_with_its_blinds_rising_by_the_hand() {
    let save = include_str!("../../fixtures/friends-table-1-sit-and-go.json");
    let mut evening = Evening::<Holdem>::around(FriendsTable::restore(save, LIMITS).unwrap());
    for (page, token) in ["token 0", "token 1", "token 2"].into_iter().enumerate() {
        assert_eq!(token_hash(page), Secret::from_seed(token));
        evening.connect(page).unwrap();
    }
    let view = evening.game().view(Seat::ONLOOKER);
    assert_eq!((view.hand_number, view.board.len(), view.stakes), (8, 3, stakes(5, 10, 0)));
    evening.play_to_hand(9);
    assert_eq!(evening.game().view(Seat::ONLOOKER).stakes, stakes(10, 20, 0));
    evening.play_until(&[], |evening| evening.results().is_some());
    assert_eq!(evening.results().unwrap().standings[0].score, 2000);
}

#[test]
fn a_table_of_format_2_still_opens_with_its_season_its_log_and_its_tournament() {
    let save = include_str!("../../fixtures/friends-table-2.json");
    let mut evening = Evening::<Holdem>::around(FriendsTable::restore(save, LIMITS).unwrap());
    [ANN, BEA, CAL].into_iter().for_each(|page| evening.connect(page).unwrap());
    evening.send(ANN, Request::Season);
    let Some(News::Season(season)) = evening.pages[ANN].news.last() else { panic!("no season") };
    assert_eq!(row_of(&season.games[0].results.standings, "Bea").account.unwrap().cashed_out, Chips(200));
    assert!(evening.pages[ANN].log().contains(&Happening::Corrected("Bea".into(), -200)));
    assert_eq!(evening.pages[ANN].level.unwrap().period, 1);
    evening.play_until(&[], |evening| evening.results().is_some());
}

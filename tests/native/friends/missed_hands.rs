//! Each player gets each of their hands once, whether or not they were there when it ended.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;

use super::*;

#[test]
fn hands_that_ended_while_someone_was_away_come_once_each_when_they_return() {
    fn check<G: Hosted>(query: &str, hands: u32) {
        let mut evening = Evening::<G>::start(query, TERMS, 2);
        let seat = evening.seat(BEA);
        evening.disconnect(BEA);
        evening.play_to_hand(hands);
        evening.crash();
        evening.send(ANN, Request::End);
        let mut net = 0;
        evening.play_until(&[], |evening| {
            !evening.table.table().is_some_and(|table| table.game().turn() != Turn::Open)
        });
        evening.table.table().into_iter().for_each(|table| net = table.game().purse(seat).net());
        evening.end();
        evening.send(ANN, Request::Start);
        evening.send(ANN, Request::Pause(true));
        for _ in 0..2 {
            evening.connect(BEA).unwrap();
            evening.crash();
        }
        let hands = evening.pages[BEA].missed::<G>();
        assert_eq!(
            hands.iter().map(|it| it.hand.number).collect::<Vec<_>>(),
            (1..=hands.len() as u32).collect::<Vec<_>>()
        );
        assert!(net < 0 && hands.iter().map(|it| it.hand.report.net).sum::<i64>() == net, "{net}");
        for MissedHand { hand, seating, frames } in hands {
            let stored =
                SeenHand { at: frames[0].at, number: hand.number, net: hand.report.net, seating, frames }
                    .write();
            assert!(SeenHand::<G>::read(&stored).unwrap().fingerprint().is_some());
        }
        assert!(evening.pages[ANN].missed::<G>().is_empty());
    }
    check::<Bourre>("players=3", 4);
    check::<Holdem>("rules=sit-and-go&players=4", 13);
}

#[test]
fn a_hand_that_went_down_a_dead_line_is_sent_again_just_as_it_was_seen() {
    let mut evening = Evening::<Holdem>::start("players=3", TERMS, 2);
    evening.pages[BEA].keeps_hands = false;
    evening.play_until(&[], |evening| evening.game().hand_number() == 1 && evening.game().need().is_none());
    let seen = evening.pages[BEA].frame.clone().unwrap();
    assert!(evening.pages[BEA].missed::<Holdem>().is_empty());
    evening.play_to_hand(2);
    evening.connect(BEA).unwrap();
    let [hand] = &evening.pages[BEA].missed::<Holdem>()[..] else { panic!("not one hand") };
    assert_eq!(hand.frames.last().unwrap().view, seen.view);
}

#[test]
fn a_hand_with_friends_exports_with_the_cards_that_were_seen_and_any_posted_blind() {
    let mut evening = Evening::<Holdem>::start("players=5", TERMS, 2);
    evening.pages[ANN].keeps_hands = false;
    for hand in 1..=14 {
        evening.play_to_hand(hand);
        evening.send(BEA, if hand <= 7 { Request::SitOut } else { Request::ComeBack });
    }
    evening.pages[ANN].keeps_hands = true;
    evening.connect(ANN).unwrap();
    let mut exports = String::new();
    for MissedHand { hand, seating, frames } in evening.pages[ANN].missed::<Holdem>() {
        let end = frames.last().unwrap().view.clone();
        let seen = SeenHand { at: frames[0].at, number: hand.number, net: hand.report.net, seating, frames };
        let text = hand_files::export_seen(library::Digest::of("a hand"), &seen, &|seat| seat.0.to_string())
            .unwrap();
        let played =
            hand_files::play_all(&text).next().unwrap().unwrap_or_else(|error| panic!("{error:?}\n{text}"));
        for (name, player) in played.names.iter().zip(played.hand.players()) {
            assert_eq!(
                player.stack,
                end.at(Seat(name.as_ref().unwrap().parse().unwrap())).purse.chips,
                "{text}"
            );
        }
        exports += &text;
    }
    assert!(exports.contains("????") && exports.contains("-10"), "{exports}");
}

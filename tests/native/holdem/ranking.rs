use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::support::choices;

fn value(text: &str) -> Value {
    Value::of(cards(text))
}

#[test]
fn the_ten_ranks_are_named_and_in_order() {
    let hands = [
        ("Ac Qd 9h 7s 3c", "High card, ace"),
        ("6c 6d 9h 7s 3c", "Pair of sixes"),
        ("Jc Jd 4h 4s 3c", "Two pair, jacks and fours"),
        ("7c 7d 7h Ks 3c", "Three of a kind, sevens"),
        ("9c 8d 7h 6s 5c", "Straight, nine high"),
        ("Qc 9c 7c 4c 3c", "Flush, queen high"),
        ("Kc Kd Kh 9s 9c", "Full house, kings over nines"),
        ("2c 2d 2h 2s 3c", "Four of a kind, twos"),
        ("Ad 2d 3d 4d 5d", "Straight flush, five high"),
        ("As Ks Qs Js Ts", "Royal flush"),
    ];
    assert!(hands.windows(2).all(|pair| value(pair[0].0) < value(pair[1].0)));
    for (hand, name) in hands {
        assert_eq!(say(value(hand)), name);
    }
    assert_eq!([say(value("Kc Kd")), say(value("Kc 2d"))], ["Pair of kings", "High card, king"]);
}

#[test]
fn the_ace_is_low_only_in_the_wheel() {
    assert!(value("Ac 2d 3h 4s 5c") < value("2d 3h 4s 5c 6c"));
    assert_eq!(value("Ac 2d 3h 4s 5c").category(), Category::Straight);
    assert_eq!(value("Qc Kd Ah 2s 3c").category(), Category::HighCard);
}

#[test]
fn only_the_best_five_of_seven_count_and_suits_break_no_tie() {
    assert_eq!(value("As Ks 9s 7s 4s 3d 2d"), value("Ah Kh 9h 7h 4h 3h Qd"));
    assert_eq!(best_five(cards("Kc Kd 7h 7s 4c 4d Js")), cards("Kc Kd 7h 7s Js"));
    assert_eq!(best_five(cards("Ac 2d 3h 4s 5c Kd Kh")), cards("Ac 2d 3h 4s 5c"));
    assert_eq!(best_five(cards("5h 6h 7h 8h 9h Td Ah")), cards("5h 6h 7h 8h 9h"));
}

/// Calls `visit` with every hand of `N` cards.
fn each_hand<const N: usize>(mut visit: impl FnMut(&[Card; N])) {
    fn fill<const N: usize>(
        hand: &mut [Card; N],
        place: usize,
        rest: &[Card],
        visit: &mut impl FnMut(&[Card; N]),
    ) {
        for (next, &card) in rest.iter().enumerate() {
            hand[place] = card;
            if place + 1 == N { visit(hand) } else { fill(hand, place + 1, &rest[next + 1..], visit) }
        }
    }
    let pack: Vec<Card> = CardSet::PACK.iter().collect();
    fill(&mut [pack[0]; N], 0, &pack, &mut visit);
}

#[test]
fn five_card_hands_have_the_known_counts() {
    let (mut counts, mut distinct) = ([0; 10], HashSet::new());
    each_hand::<5>(|hand| {
        let value = Value::of(hand.iter().copied().collect());
        counts[value.category() as usize] += 1;
        distinct.insert(value);
    });
    assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]);
    assert_eq!(distinct.len(), 7462);
}

#[test]
fn a_kicker_decides_exactly_when_two_different_values_have_the_same_name() {
    let mut values = BTreeSet::new();
    each_hand::<5>(|hand| values.extend([Value::of(hand.iter().copied().collect())]));
    let named: Vec<(Value, String)> = values.into_iter().map(|value| (value, say(value))).collect();
    for (place, (value, name)) in named.iter().enumerate() {
        for (other, other_name) in &named[..=place] {
            let has_kicker = value.kicker_over(*other).is_some();
            assert_eq!(has_kicker, value != other && name == other_name, "{name} over {other_name}");
        }
    }
}

#[test]
#[ignore = "133,784,560 hands; scripts/test --full runs it"]
fn every_seven_card_hand_has_the_known_counts_and_rs_pokers_order() {
    use rs_poker::core::{Card as PeerCard, Rank as PeerRank, Rankable};

    let peer_cards: Vec<PeerCard> = (0..64)
        .map(|id| CardSet::PACK.iter().find(|card| card.id() >= id).unwrap_or(crate::support::card("As")))
        .map(|card| PeerCard::try_from(card.to_string().as_str()).unwrap())
        .collect();
    let (evaluator, mut counts) = (Evaluator::shared(), [0; 10]);
    // Our value for each of the peer's ranks.
    let mut pairs: Vec<Option<(PeerRank, Value)>> = vec![None; 1 << 16];
    each_hand::<7>(|hand| {
        let (ours, theirs) =
            (evaluator.seven(hand), hand.map(|card| peer_cards[usize::from(card.id())])[..].rank());
        counts[ours.category() as usize] += 1;
        let slot = (theirs.category() as usize) << 12 | usize::from(theirs.value_bits());
        assert_eq!(*pairs[slot].get_or_insert((theirs, ours)), (theirs, ours), "{hand:?}");
    });
    let known = [
        23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 37_260,
        4_324,
    ];
    assert_eq!(counts, known);
    let mut pairs: Vec<(PeerRank, Value)> = pairs.into_iter().flatten().collect();
    pairs.sort();
    assert_eq!(pairs.len(), 4824);
    assert!(pairs.windows(2).all(|pair| pair[0].1 < pair[1].1));
}

#[test]
fn the_fast_evaluator_agrees_with_the_plain_one() {
    for_all(50_000, choices(100), |mut chance| {
        let hand: [Card; 7] = *chance.shuffle(CardSet::PACK).first_chunk().unwrap();
        let set: CardSet = hand.into_iter().collect();
        assert_eq!([Evaluator::shared().seven(&hand), Value::of(best_five(set))], [Value::of(set); 2]);
        assert_eq!(best_five(set).len(), 5);
    });
}

#[test]
fn exact_equities_are_the_known_ones() {
    let count = |hands: &[&str], board| {
        let equity = Equity::exact(&hands.iter().map(|hand| cards(hand)).collect::<Vec<_>>(), cards(board));
        (
            equity.deals,
            (0..hands.len()).map(|hand| (equity.wins(hand), equity.ties(hand))).collect::<Vec<_>>(),
        )
    };
    assert_eq!(count(&["As Ah", "Ks Kh"], ""), (1_712_304, vec![(1_410_336, 9308), (292_660, 9308)]));
    assert_eq!(count(&["As Ks", "Qd Qc"], ""), (1_712_304, vec![(787_966, 6732), (917_606, 6732)]));
    assert_eq!(count(&["As Ks", "Ad Kh", "8c 8d"], "Qs 9s 2h"), (903, vec![(329, 140), (0, 140), (434, 0)]));
}

#[test]
fn equity_is_exact_where_that_is_cheap_and_sampled_without_bias_otherwise() {
    let (hands, chance) = ([cards("As Ks"), cards("Qd Qc")], &mut stream("equity"));
    assert_eq!(Equity::of(&hands, cards("2c 3c 4d"), 1000, chance).deals, 990);
    let sampled = Equity::of(&hands, CardSet::EMPTY, 400_000, chance);
    assert_eq!(sampled.deals, 400_000);
    // Four standard errors.
    assert!((sampled.share(0) - Equity::exact(&hands, CardSet::EMPTY).share(0)).abs() < 0.0032);
    let aces = Equity::of(&[cards("As Ah"), CardSet::EMPTY], CardSet::EMPTY, 400_000, chance);
    assert!((aces.share(0) - 0.852).abs() < 0.003);
}

use bayou_club::internal::*;

use crate::support::{cards, say, stream};

/// The expected order comes from a separate implementation of `docs/games.md`'s method.
#[test]
fn a_seed_always_gives_the_same_pack() {
    let pack = Secret::from_seed("gumbo").hand_stream(1).shuffle(CardSet::PACK);
    assert_eq!(
        write_cards(pack),
        "Th Qh 7h 2h 3d As Ts Ks Js Jc Qs 4s 7c Jd 6h 4d 2s Ac 9h 7s Kh 6s Qd 6d Ah Tc \
         8d 3s 9d 8c 5s 8s 9c 6c 5d 5c Td 2c Kd Jh 4h Kc 8h Qc 5h 3c Ad 9s 3h 2d 7d 4c"
    );
}

#[test]
fn every_order_is_as_likely_as_the_others() {
    let mut chance = stream("fair");
    let mut counts = std::collections::HashMap::new();
    for _ in 0..48_000 {
        *counts.entry(chance.shuffle(cards("2c 3c 4c 5c"))).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 2000.0).powi(2) / 2000.0).sum();
    assert_eq!(counts.len(), 24);
    // The 99.9th percentile at 23 degrees of freedom.
    assert!(chi_squared < 49.7, "{chi_squared}");
}

#[test]
fn a_stream_picks_up_from_its_position() {
    let mut chance = stream("resume");
    chance.shuffle(CardSet::PACK);
    let mut resumed = stream("resume").at(chance.position());
    assert_eq!(resumed.shuffle(CardSet::PACK), chance.shuffle(CardSet::PACK));
}

#[test]
fn every_card_reads_back_from_its_text() {
    assert_eq!(CardSet::PACK.len(), 52);
    for card in CardSet::PACK.iter() {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    for text in ["", "Q", "Qhh", "1h", "qh", "Q♥"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
}

#[test]
fn chips_are_written_with_thousands_separators() {
    assert_eq!([0, 999, 1000, 1_002_030].map(|chips| say(Chips(chips))), ["0", "999", "1,000", "1,002,030"]);
}

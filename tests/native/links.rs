use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::*;

use crate::properties::Exercised;
use crate::{YOU, damaged_copies, finish_a_hand, seeded_table, stream};

fn open<G: Hosted>(query: &str, entropy: u8) -> Table<G> {
    let (address, notices) = Address::read(&format!("#/{}?{query}", G::ID.slug()), GameId::War);
    assert_eq!(notices, [""; 0]);
    assert_eq!(Address::read(&address.to_fragment(), GameId::War).0, address);
    Table::open(address.options, Secret([entropy; 32]), &[YOU])
}

fn a_link_gives_the_same_deal<G: Exercised + Recorded>(mut table: Table<G>) {
    for hand in 0..12 {
        let moves = || stream(&format!("moves {hand}"));
        let record = Record::<G>::read(&finish_a_hand(&mut table, &mut moves()).record.unwrap()).unwrap();
        let mut friend = open::<G>(&format!("deal={}&players=2", record.link()), 9);
        friend = Table::restore(&friend.save(), &[YOU]).unwrap();
        let finished = finish_a_hand(&mut friend, &mut moves());
        let theirs = Record::<G>::read(finished.record.as_ref().unwrap()).unwrap();
        assert_eq!((theirs.deck(), theirs.link()), (record.deck(), record.link()));
        assert!(friend.is_over() && finished.report.tally.is_empty());
        assert!(matches!(
            friend.submit(YOU, friend.seq(), G::read_move("deal").unwrap()),
            Err(Rejection::Over)
        ));
    }
}

#[test]
fn a_link_gives_a_friend_the_same_cards_and_seats_for_one_hand() {
    a_link_gives_the_same_deal(seeded_table::<Bourre>(5, "link"));
    a_link_gives_the_same_deal(seeded_table::<Holdem>(9, "link"));
}

#[test]
fn a_link_of_format_1_opens_and_a_damaged_one_is_refused_with_its_cause() {
    let link = include_str!("../fixtures/bourre-link-1.txt").trim_end();
    let record = Record::<Bourre>::read(include_str!("../fixtures/bourre-hand-1.json")).unwrap();
    let played =
        finish_a_hand(&mut open::<Bourre>(&format!("deal={link}"), 0), &mut stream("moves")).record.unwrap();
    assert_eq!(Record::<Bourre>::read(&played).unwrap().deck(), record.deck());

    let read = |game: &str, link: &str| Address::read(&format!("#/{game}?deal={link}"), GameId::War);
    for altered in damaged_copies(link, 3000).filter(|altered| altered.trim_start_matches('0') != link) {
        let (address, notices) = read("bourre", &altered);
        assert!(address.options.visit.is_none() && notices.len() == 1, "{altered}");
    }
    assert_eq!(
        read("bourre", &link[..60]).1,
        ["That deal cannot be opened. It is damaged: it is cut short or mistyped."]
    );
    assert!(read("bourre", &link.replacen('1', "2", 1)).1[0].contains("newer version"));
    assert!(["holdem", "war"].iter().all(|game| read(game, link).0.options.visit.is_none()));
}

fn daily_decks<G: Exercised + Recorded>(date: &str, player: u8) -> Vec<Vec<Card>> {
    let (mut table, chance, mut decks) =
        (open::<G>(&format!("daily={date}"), player), &mut stream(&player.to_string()), Vec::new());
    while !table.is_over() {
        let finished = finish_a_hand(&mut table, chance);
        assert_eq!(finished.report.game_won.is_some(), table.is_over());
        decks.push(Record::<G>::read(finished.record.as_ref().unwrap()).unwrap().deck().to_vec());
    }
    decks
}

#[test]
fn the_daily_table_is_ten_hands_that_are_the_same_for_everyone_on_that_date() {
    for decks in [daily_decks::<Bourre>, daily_decks::<Holdem>] {
        assert_eq!(decks("2026-12-25", 1).len(), 10);
        assert_eq!(decks("2026-12-25", 1), decks("2026-12-25", 2));
        assert_ne!(decks("2026-12-25", 1), decks("2026-12-26", 1));
    }
}

/// The cards come from the script in `docs/fairness.md`.
#[test]
fn a_date_always_gives_the_same_daily_deck() {
    assert_eq!(
        daily_decks::<Bourre>("2026-12-25", 1)[0][..8],
        parse_cards("Qc 4c 5c 6c 8s Kd Jd Ks").unwrap()
    );
}

#[test]
fn a_visit_has_a_slot_of_its_own_and_a_wrong_date_gets_a_notice() {
    let read = |fragment| Address::read(fragment, GameId::Bourre);
    assert_eq!(
        [read("#/holdem?daily=2028-02-29").0.slot(), read("#/holdem").0.slot()],
        ["holdem:daily", "holdem"]
    );
    for wrong in [
        "#/bourre?daily=2026-02-29",
        "#/bourre?daily=25-12-2026",
        "#/bourre?daily=2026-13-01",
        "#/war?daily=today",
    ] {
        assert!(
            matches!(read(wrong), (address, notices) if address.options.visit.is_none() && notices.len() == 1),
            "{wrong}"
        );
    }
}

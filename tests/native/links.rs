use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::*;

use crate::properties::Exercised;
use crate::support::{Room, YOU, for_all_damage, options, read_address, stream};

fn open<G: Hosted>(query: &str, entropy: u8) -> Room<G> {
    let address = Address { game: G::ID, options: options::<G>(query), ..Address::default() };
    assert_eq!(read_address(&address.to_fragment()).0, address);
    Room::new(Table::open(address.options, &Person::alone(), Secret([entropy; 32])))
}

fn a_link_gives_the_same_deal<G: Exercised + Coach>(mut room: Room<G>) {
    for hand in 0..12 {
        let moves = || stream(&format!("moves {hand}"));
        let record = Record::<G>::read(&room.finish_a_hand(&mut moves()).record.unwrap()).unwrap();
        let mut friend = open::<G>(&format!("deal={}&players=2", record.shared_deal().encode()), 9);
        friend = Room::restore(&friend.table.save()).unwrap();
        let finished = friend.finish_a_hand(&mut moves());
        let theirs = Record::<G>::read(finished.record.as_ref().unwrap()).unwrap();
        assert_eq!((theirs.deck(), theirs.shared_deal()), (record.deck(), record.shared_deal()));
        assert_eq!((record.origin, theirs.origin), (Origin::OwnTable, Origin::Deal));
        assert!(friend.is_over() && finished.report.tally.is_empty());
        assert_eq!(friend.make(YOU, G::read_move("deal").unwrap()), Err(Rejection::Over));
    }
}

#[test]
fn a_link_gives_a_friend_the_same_cards_and_seats_for_one_hand() {
    a_link_gives_the_same_deal(Room::<Bourre>::open("players=5&seed=link"));
    a_link_gives_the_same_deal(Room::<Holdem>::open("players=9&seed=link"));
}

#[test]
fn a_link_of_format_1_opens_and_a_damaged_one_is_refused_with_its_cause() {
    let link = include_str!("../fixtures/bourre-link-1.txt").trim_end();
    let record = Record::<Bourre>::read(include_str!("../fixtures/bourre-hand-1.json")).unwrap();
    let played =
        open::<Bourre>(&format!("deal={link}"), 0).finish_a_hand(&mut stream("moves")).record.unwrap();
    assert_eq!(Record::<Bourre>::read(&played).unwrap().deck(), record.deck());

    let read = |game: &str, link: &str| read_address(&format!("#/{game}?deal={link}"));
    for_all_damage(link, 3000, |altered| {
        let (address, notices) = read("bourre", altered);
        let is_refused = address.options.side_table.is_none() && notices.len() == 1;
        assert!(is_refused || address == read("bourre", link).0, "{altered}");
    });
    assert_eq!(
        read("bourre", &link[..60]).1,
        ["That deal cannot be opened. It is damaged: it is cut short or mistyped."]
    );
    assert!(read("bourre", &link.replacen('1', "2", 1)).1[0].contains("newer version"));
    assert_eq!(read("war", link).0.options.side_table, None);
    assert_eq!(SharedDeal::decode(link).unwrap().open::<Holdem>().err(), Some(Damage::OtherGame.into()));
}

fn daily_decks<G: Exercised + Coach>(date: &str, player: u8) -> Vec<Vec<Card>> {
    let (mut room, chance, mut decks) =
        (open::<G>(&format!("daily={date}"), player), &mut stream(&player.to_string()), Vec::new());
    while !room.is_over() {
        let finished = room.finish_a_hand(chance);
        assert_eq!(finished.report.game_won.is_some(), room.is_over());
        let record = Record::<G>::read(finished.record.as_ref().unwrap()).unwrap();
        assert_eq!(record.origin, Origin::Daily(date.parse().unwrap()));
        decks.push(record.deck().to_vec());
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

/// The cards come from the script in `docs/games.md`.
#[test]
fn a_date_always_gives_the_same_daily_deck() {
    assert_eq!(
        daily_decks::<Bourre>("2026-12-25", 1)[0][..8],
        parse_cards("Qc 4c 5c 6c 8s Kd Jd Ks").unwrap()
    );
}

#[test]
fn a_side_table_has_a_slot_of_its_own_and_a_wrong_date_gets_a_notice() {
    let read = read_address;
    assert_eq!(
        [read("#/holdem?daily=2028-02-29").0.slot(), read("#/holdem").0.slot()],
        ["holdem:daily:2028-02-29", "holdem"]
    );
    for wrong in [
        "#/bourre?daily=2026-02-29",
        "#/bourre?daily=25-12-2026",
        "#/bourre?daily=2026-13-01",
        "#/war?daily=today",
    ] {
        assert!(
            matches!(read(wrong), (address, notices) if address.options.side_table.is_none() && notices.len() == 1),
            "{wrong}"
        );
    }
}

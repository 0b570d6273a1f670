use bayou_club::internal::*;

use crate::support::Memory;

#[test]
fn the_last_200_hands_of_each_game_are_kept() {
    let store = &mut Memory::with_room(usize::MAX);
    archive::add(store, GameId::Holdem, "poker").unwrap();
    (0..205).for_each(|hand| archive::add(store, GameId::Bourre, &hand.to_string()).unwrap());
    let hands: Vec<String> =
        archive::hands(store, GameId::Bourre).iter().map(|key| store.read(key).unwrap()).collect();
    assert_eq!((hands.len(), &*hands[0], &*hands[199]), (200, "204", "5"));
    assert_eq!(archive::hands(store, GameId::Holdem).len(), 1);
}

#[test]
fn when_storage_is_full_the_oldest_hands_go_first_and_nothing_else_does() {
    let store = &mut Memory::with_room(20);
    store.write("war:stats", "stats").unwrap();
    for (game, hand) in [(GameId::Holdem, "first"), (GameId::Bourre, "secnd"), (GameId::Holdem, "third")] {
        archive::add(store, game, hand).unwrap();
    }
    assert_eq!(archive::write_making_room(store, "bourre", "a table"), Ok(()));
    assert_eq!(store.entries.values().collect::<Vec<_>>(), ["a table", "third", "stats"]);
    assert_eq!(archive::write_making_room(store, "bourre", "a table far too large"), Err(StorageError::Full));
    assert_eq!(
        store.entries.values().collect::<Vec<_>>(),
        ["a table", "third", "stats"],
        "no hand goes in vain"
    );

    store.entries.insert("@other:hand:bourre:1".into(), "old".into());
    archive::write_making_room(store, "bourre", "a big table").unwrap();
    assert_eq!(store.entries.values().collect::<Vec<_>>(), ["old", "a big table", "stats"]);
    archive::write_making_room(store, "bourre", "a bigger table").unwrap();
    assert_eq!(store.entries.len(), 2, "another embed's hands yield too");
}

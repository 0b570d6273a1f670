use bayou_club::internal::*;

use crate::support::Memory;

#[test]
fn without_a_library_the_last_200_hands_of_each_game_are_kept() {
    let store = &mut Memory::with_room(usize::MAX);
    inbox::add(store, GameId::Holdem, "poker").unwrap();
    (0..205).for_each(|hand| inbox::add(store, GameId::Bourre, &hand.to_string()).unwrap());
    assert_eq!(inbox::hands(store, GameId::Bourre).len(), 205);
    inbox::trim(store, GameId::Bourre);
    let hands: Vec<String> =
        inbox::hands(store, GameId::Bourre).iter().map(|key| store.read(key).unwrap()).collect();
    assert_eq!((hands.len(), &*hands[0], &*hands[199]), (200, "5", "204"));
    assert_eq!(inbox::hands(store, GameId::Holdem).len(), 1);
}

#[test]
fn without_a_library_when_storage_is_full_the_oldest_hands_go_first_and_nothing_else_does() {
    let store = &mut Memory::with_room(20);
    store.write("war:stats", "stats").unwrap();
    for (game, hand) in [(GameId::Holdem, "first"), (GameId::Bourre, "secnd"), (GameId::Holdem, "third")] {
        inbox::add(store, game, hand).unwrap();
    }
    assert_eq!(inbox::write_making_room(store, "bourre", "a table"), Ok(()));
    assert_eq!(store.entries.values().collect::<Vec<_>>(), ["a table", "third", "stats"]);
    assert_eq!(inbox::write_making_room(store, "bourre", "a table far too large"), Err(StorageError::Full));
    assert_eq!(
        store.entries.values().collect::<Vec<_>>(),
        ["a table", "third", "stats"],
        "no hand goes in vain"
    );

    store.entries.insert("@other:hand:bourre:1".into(), "old".into());
    inbox::write_making_room(store, "bourre", "a big table").unwrap();
    assert_eq!(store.entries.values().collect::<Vec<_>>(), ["old", "a big table", "stats"]);
    inbox::write_making_room(store, "bourre", "a bigger table").unwrap();
    assert_eq!(store.entries.len(), 2, "another embed's hands yield too");
}

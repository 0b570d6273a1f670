use std::pin::pin;

use bayou_club::internal::bourre::Bourre;

use super::*;
use crate::support::for_all_damage;

fn texts(tab: &Tab) -> Vec<String> {
    tab.select(&Filter::default()).iter().rev().map(|hand| tab.stored(hand.entry.id).write()).collect()
}

fn backup_of(tab: &Tab) -> String {
    let (mut writer, mut text) = BackupWriter::start(&Backup::of(&tab.store));
    let keys = block_on(tab.disk.keys(String::new())).unwrap();
    for (key, value) in keys.iter().zip(block_on(tab.disk.get(keys.clone())).unwrap()) {
        text.extend(writer.add(key, &value.unwrap()));
    }
    text + &writer.finish()
}

fn restore(text: &str, onto: &Tab) -> Tab {
    let (mut backup, mut store) = (block_on(Backup::read(text.into())).unwrap(), onto.store.clone());
    block_on(onto.disk.commit(None, backup.take_library())).unwrap();
    backup.restore(&mut store).unwrap();
    Tab::open(onto.disk.clone(), onto.indexer, store)
}

#[test]
fn the_201st_hand_deletes_no_other() {
    let (mut tab, hands) = with_own_hands::<Bourre>("players=3&seed=many", 520);
    tab.take_in();
    assert!(tab.store.entries.is_empty());
    assert_eq!(texts(&tab.reloaded()), hands.into_iter().filter_map(|hand| hand.record).collect::<Vec<_>>());
}

#[test]
fn the_hands_that_releases_stored_move_over_whole_even_if_unreadable() {
    let mut tab = Tab::new::<Holdem>();
    let old = [
        "{",
        include_str!("../../fixtures/holdem-hand-1.json"),
        include_str!("../../fixtures/holdem-seen-1.json"),
    ];
    old.iter().for_each(|hand| inbox::add(&mut tab.store, GameId::Holdem, hand).unwrap());
    tab.take_in();
    let (mut kept, mut old) = (texts(&tab.reloaded()), old);
    kept.sort();
    old.sort();
    assert_eq!((kept, tab.totals(&Filter::default()).hands()), (old.map(String::from).into(), 2));
}

#[test]
fn a_move_that_is_cut_short_or_refused_at_any_step_loses_and_doubles_no_hand() {
    for commits in 0..6 {
        let (mut tab, hands) = with_own_hands::<Bourre>("players=3&seed=cut", 25);
        let (all, inbox): (Vec<String>, _) =
            (hands.into_iter().filter_map(|hand| hand.record).collect(), tab.store.clone());
        tab.disk.commits_left.set(Some(commits));
        tab.take_in();
        assert_eq!((&texts(&tab), tab.library.waiting()), (&all, 25_usize.saturating_sub(7 * commits)));
        tab.disk.commits_left.set(None);
        // The page may also have closed before it took the stored hands out of the inbox.
        for store in [tab.store.clone(), inbox] {
            let mut later = Tab::open(tab.disk.clone(), tab.indexer, store);
            later.take_in();
            assert_eq!((&texts(&later), later.store.entries.len()), (&all, 0));
        }
    }
}

#[test]
fn two_tabs_that_add_at_the_same_moment_keep_each_hand_once() {
    let mut one = Tab::new::<Holdem>();
    let mut other = one.reloaded();
    let [first, second] = [0..400, 300..700].map(|numbers| read(many_hands(numbers).as_bytes(), PIECE));
    let [first, second] = [first, second].map(|hands| hands.into_iter().flatten().collect::<Vec<_>>());
    one.disk.is_slow.set(true);
    let new = {
        let (mut early, mut late) = (pin!(one.library.add(&first)), pin!(other.library.add(&second)));
        assert!(run_slice(early.as_mut()).is_none() && run_slice(late.as_mut()).is_none());
        [block_on(early), block_on(late)].map(|are_new| are_new.unwrap().into_iter().filter(|&it| it).count())
    };
    assert_eq!((new, one.reloaded().hands()), ([400, 300], 700));
}

#[test]
fn only_the_hands_that_are_asked_for_are_deleted_even_with_no_room_left() {
    let mut tab = Tab::new::<Holdem>();
    tab.import(&many_hands(0..600));
    let ids: Vec<Digest> = tab.select(&Filter::default()).iter().map(|hand| hand.entry.id).collect();
    block_on(tab.library.delete(&mut tab.store, &ids[..150])).unwrap();
    tab.disk.commits_left.set(Some(0));
    block_on(tab.library.delete(&mut tab.store, &ids[150..151])).unwrap();
    assert_eq!([tab.hands(), tab.reloaded().hands()], [449; 2]);
    tab.disk.commits_left.set(None);
    assert!(
        tab.reloaded()
            .select(&Filter::default())
            .iter()
            .map(|hand| hand.entry.id)
            .eq(ids[151..].iter().copied())
    );
    assert_eq!(tab.import(&many_hands(0..600)), [151, 449, 0]);
    block_on(tab.library.delete_all(&mut tab.store)).unwrap();
    assert_eq!(block_on(tab.disk.keys(String::new())).unwrap(), ["manifest:holdem"]);
}

#[test]
fn a_deleted_hand_that_was_waiting_for_room_does_not_come_back() {
    let (mut tab, _) = with_own_hands::<Bourre>("players=3&seed=cut", 3);
    tab.disk.commits_left.set(Some(0));
    tab.take_in();
    let id = tab.select(&Filter::default()).get(0).unwrap().entry.id;
    block_on(tab.library.delete(&mut tab.store, &[id])).unwrap();
    tab.disk.commits_left.set(None);
    tab.take_in();
    assert_eq!((tab.reloaded().hands(), tab.library.waiting()), (2, 0));
}

#[test]
fn an_index_that_cannot_be_read_is_made_again_from_the_hands() {
    let mut tab = Tab::new::<Holdem>();
    tab.import(&many_hands(0..510));
    for key in ["index:holdem:0", "manifest:holdem"] {
        block_on(tab.disk.commit(None, vec![Change::Put(key.into(), b"\x07damaged".into())])).unwrap();
        let totals = Totals::of(&tab.reloaded().select(&Filter::default()), &tab.indexer);
        assert_eq!((totals.hands(), totals.winnings[&Money::Currency("$".into())].net()), (510, 255 * -8100));
    }
}

#[test]
fn verdicts_are_kept_and_are_worked_out_again_only_for_another_coach() {
    let (mut tab, all) = (Tab::new::<Holdem>(), Filter::default());
    tab.import(STARS);
    assert_eq!([tab.review(&all), tab.reloaded().review(&all)], [2, 0]);
    assert_eq!((tab.import(STARS), tab.review(&all)), ([0, 2, 0], 0));
    tab.indexer.coach += 1;
    assert_eq!(tab.review(&all), 2);
}

#[test]
fn a_coach_whose_verdicts_have_changed_has_a_new_version() {
    fn verdicts<G: Exercised + Coach>() -> (u16, String) {
        let (mut tab, _) = with_own_hands::<G>("players=3&seed=coach", 6);
        tab.take_in();
        if G::ID == GameId::Holdem {
            tab.import(STARS);
            tab.import(POKER_NOW);
        }
        tab.review(&Filter::default());
        let selection = tab.select(&Filter::default());
        let reviews: Vec<_> = selection.iter().filter_map(|hand| hand.review).collect();
        assert!(reviews.iter().any(|review| !review.mistakes.is_empty()));
        (G::VERSION, Digest::of(&format!("{reviews:?}")).to_string())
    }
    let found = [verdicts::<Bourre>(), verdicts::<Holdem>()];
    assert_eq!(
        found,
        [(1, "60e3fc325c5e04ff".into()), (2, "f7b1d2fcd61cf3ee".into())],
        "raise `Coach::VERSION` along with the digest"
    );
}

#[test]
fn a_backup_holds_the_whole_library_with_its_verdicts_and_replaces_another() {
    let (mut tab, _) = with_own_hands::<Holdem>("players=3&seed=backup", 4);
    tab.import(STARS);
    let keys = tab.library.arrivals(&tab.store);
    // One hand is both in the inbox and in the database, and the others are still waiting.
    block_on(tab.library.take_in(&mut tab.store.clone(), &keys[..1])).unwrap();
    tab.review(&Filter::default());
    let (text, mut elsewhere) = (backup_of(&tab), Tab::new::<Holdem>());
    assert_eq!(block_on(Backup::read(text.clone())).unwrap().contents().hands, 6);
    elsewhere.import(POKER_NOW);
    let mut restored = restore(&text, &elsewhere);
    assert_eq!(restored.review(&Filter::default()), 0);
    restored.take_in();
    tab.take_in();
    assert_eq!(texts(&restored), texts(&tab));
    block_on(elsewhere.library.refresh()).unwrap();
    assert_eq!(texts(&elsewhere), texts(&tab), "a tab that was open follows");
}

#[test]
fn a_backup_of_format_2_opens_and_a_damaged_one_is_refused_whole() {
    let text = include_str!("../../fixtures/backup-2.json");
    let mut tab = restore(text, &Tab::new::<Holdem>());
    assert_eq!((tab.hands(), tab.import(STARS), tab.import(POKER_NOW)), (5, [0, 2, 0], [0, 2, 0]));
    assert_eq!(tab.totals(&Filter::default()).hands(), 5);
    let backup = block_on(Backup::read(text.into())).unwrap();
    for_all_damage(text.trim_end(), 500, |altered| {
        assert!(block_on(Backup::read(altered.into())).ok().is_none_or(|read| read == backup), "{altered}");
    });
}

#[test]
fn a_waiting_hand_that_another_tab_has_dealt_with_neither_lingers_nor_takes_a_later_one_with_it() {
    let (mut tab, _) = with_own_hands::<Bourre>("players=3&seed=cut", 1);
    tab.disk.commits_left.set(Some(0));
    tab.take_in();
    let first = tab.select(&Filter::default()).get(0).unwrap().entry.id;
    let later = played::<Bourre>("players=3&seed=later", 1).remove(0).record.unwrap();
    tab.store.entries.clear();
    inbox::add(&mut tab.store, GameId::Bourre, &later).unwrap();
    block_on(tab.library.delete(&mut tab.store, &[first])).unwrap();
    tab.take_in();
    assert_eq!(texts(&tab), [later]);
    tab.store.entries.clear();
    tab.take_in();
    assert_eq!(tab.hands(), 0);
}

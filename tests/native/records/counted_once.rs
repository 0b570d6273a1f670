//! Every hand that is begun is counted, and none twice.

use std::collections::HashSet;

use bayou_club::internal::bourre::{Bourre, Move};
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;
use bayou_club::internal::*;

use crate::properties::Exercised;
use crate::support::{Room, YOU, stream};

#[test]
fn a_hand_has_one_identity_however_it_is_finished_from_its_save() {
    let mut room = Room::<Bourre>::open("");
    let before_the_deal = room.table.save();
    room.make(YOU, Move::Deal).unwrap();
    room.run();
    let mut stats = Stats::default();
    let admitted = [(before_the_deal, "one tab"), (room.table.save(), "another")].map(|(save, moves)| {
        stats.admit(&Room::<Bourre>::restore(&save).unwrap().finish_a_hand(&mut stream(moves)).id)
    });
    assert_eq!(admitted, [true, false]);
}

#[test]
fn no_two_hands_share_an_identity_even_when_a_seed_deals_them_again() {
    fn ids<G: Exercised>() -> usize {
        let (mut room, mut ids) = (Room::<G>::open("seed=gumbo"), HashSet::new());
        for _ in 0..3 {
            ids.extend((0..4).map(|_| room.finish_a_hand(&mut stream("moves")).id.0));
            let options = room.client(YOU).options.clone();
            room.send(YOU, Command::Reopen(options)).unwrap();
        }
        ids.len()
    }
    assert_eq!([ids::<Bourre>(), ids::<Holdem>(), ids::<War>()], [12; 3]);
}

#[test]
fn stored_statistics_remember_the_hands_counted() {
    let stats = Stats::read(include_str!("../../fixtures/stats-1-counted.json")).unwrap();
    let mut stats = Stats::read(&stats.write()).unwrap();
    assert_eq!(["5f6a7b8c9d", "ffffffffff"].map(|id| stats.admit(&HandId(id.into()))), [false, true]);
}

#[test]
fn a_fresh_table_counts_what_was_put_into_a_hand_in_play_and_nothing_between_hands() {
    fn check<G: Exercised>() {
        for steps in 0..60 {
            let (mut room, chance, mut stats) =
                (Room::<G>::open("seed=gumbo"), &mut stream("moves"), Stats::default());
            (0..steps).for_each(|_| room.step(chance));
            let (net, hands) = (room.game().purse(YOU).net(), room.game().hand_number());
            room.client(YOU).finished.iter().for_each(|hand| stats.add(&hand.report.tally));
            let showdowns = stats.get(holdem::table::counts::SHOWDOWNS);
            room.send(
                YOU,
                Command::NewTable { settings: G::settings(&TableOptions::default()), level: Level::Regular },
            )
            .unwrap();
            room.client(YOU).abandoned.iter().for_each(|tally| stats.add(tally));
            let counts =
                [Count::PLAYED, Count::NET, holdem::table::counts::SHOWDOWNS].map(|count| stats.get(count));
            assert_eq!(counts, [hands.into(), net, showdowns], "after {steps} steps");
        }
    }
    check::<Bourre>();
    check::<Holdem>();
}

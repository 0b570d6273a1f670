use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;
use bayou_club::internal::*;
use proptest::collection::vec;
use proptest::sample::select;

use crate::properties::Exercised;
use crate::support::{
    Room, YOU, cards, choices, for_all, for_all_damage, options, say, stream, without_tallies,
};

const BOURRE_1: &str = include_str!("../fixtures/bourre-1.json");

/// A table that is reloaded after every step must stay level with one that never is.
pub fn reloading_at_any_step_changes_nothing<G: Exercised>(queries: &'static [&str], cases: u32) {
    for_all(cases, (select(queries), 0..100, vec(choices(16), 0..600)), |(query, seed, steps)| {
        let [mut steady, mut reloaded] = [(); 2].map(|()| Room::<G>::open(&format!("seed={seed}&{query}")));
        for (time, chance) in (0..).zip(steps) {
            for room in [&mut steady, &mut reloaded] {
                room.now = Timestamp(time);
                room.step(&mut chance.clone());
            }
            reloaded = Room::restore(&reloaded.table.save()).unwrap();
            assert_eq!(reloaded.game(), steady.game());
            assert_eq!(reloaded.latest(), steady.latest());
            assert_eq!(reloaded.client(YOU).options, steady.client(YOU).options);
            assert_eq!(reloaded.client(YOU).seating, steady.client(YOU).seating);
        }
    });
}

/// A cut or altered save is refused, or else opens as a table that can be played on.
pub fn no_damage_causes_a_panic<G: Exercised>(save: &str) {
    let save = save.trim_end();
    for length in 0..save.len() {
        assert!(matches!(
            Room::<G>::restore(&save[..length]),
            Err(RestoreError::Unreadable(SaveError::Damaged(_)))
        ));
    }
    for_all_damage(save, 6000, |altered| {
        if let Ok(mut room) = Room::<G>::restore(altered) {
            let chance = &mut stream("moves");
            (0..60).for_each(|_| room.step(chance));
        }
    });
}

pub fn refusal<G: Exercised>(text: &str) -> String {
    say(Room::<G>::restore(text).err().expect("the save is refused"))
}

#[test]
fn bourre_reloads_at_any_step() {
    let queries = &[
        "players=2",
        "players=5",
        "players=3&rules=traditional",
        "players=7&rules=traditional",
        "players=8&house=3-40-pay-once-stay-5-beat-carry-pot20-never",
    ];
    reloading_at_any_step_changes_nothing::<Bourre>(queries, 20);
}

#[test]
fn bourre_survives_damage() {
    no_damage_causes_a_panic::<Bourre>(BOURRE_1);
}

fn stacks_after_opening<G: Exercised>(save: &str) -> String {
    let mut room = Room::<G>::restore(save).unwrap();
    let options = options::<G>(&field(save, "options"));
    assert_eq!(room.client(YOU).options, options);
    assert_eq!(options.side_table.is_some(), save.contains("daily=") || save.contains("deal="));
    assert_eq!(without_tallies(&room.table.save()), save, "it is written back as it was released");
    let game = room.game();
    let stacks: Vec<String> =
        Seat::all(game.seats()).map(|seat| game.purse(seat).chips.0.to_string()).collect();
    room.step(&mut stream("moves"));
    stacks.join(",")
}

fn field(save: &str, name: &str) -> String {
    serde_json::from_str::<serde_json::Value>(save).unwrap()[name].as_str().unwrap().into()
}

/// Each line is the stacks, then a save. Between them they have every rule set, kind of table and move.
#[test]
fn every_kind_of_table_in_format_1_opens() {
    for line in include_str!("../fixtures/tables-1.txt").lines() {
        let (stacks, save) = line.split_once(' ').unwrap();
        let open = match GameId::from_slug(&field(save, "game")).unwrap() {
            GameId::Bourre => stacks_after_opening::<Bourre>,
            GameId::War => stacks_after_opening::<War>,
            GameId::Holdem => stacks_after_opening::<Holdem>,
        };
        assert_eq!(open(save), stacks);
    }
}

#[test]
fn bourre_format_1_opens() {
    let mut room = Room::<Bourre>::restore(BOURRE_1).unwrap();
    let view = room.game().view(YOU);
    assert_eq!(view.seats.iter().map(|seat| seat.purse.chips.0).collect::<Vec<_>>(), [70, 115, 95]);
    assert_eq!((view.pot, view.hand_number, view.trump()), (Chips(20), 3, Some(Suit::Diamonds)));
    assert_eq!((view.hand, view.trick.cards()), (cards("5c 8c Jc 4d Ad"), CardSet::EMPTY));
    assert_eq!((room.latest().seq, room.client(YOU).options.seed.as_deref()), (70, Some("café")));
}

#[test]
fn a_refusal_names_its_cause() {
    let altered = |from, to| refusal::<Bourre>(&BOURRE_1.replace(from, to));
    assert_eq!(
        refusal::<Bourre>(r#"{"format":2,"tables":[]}"#),
        "It was saved by a newer version (format 2; this one reads up to 1)."
    );
    assert_eq!(refusal::<Bourre>("{\"format\""), "It is damaged: it stops short at line 1, column 9.");
    assert_eq!(altered("\"pot\":5", "\"pot\":6"), "It is damaged: the chips do not add up.");
    assert_eq!(altered("\"bourre\"", "\"war\""), "It is damaged: it belongs to another game.");
    assert_eq!(altered("1 stay", "1 sulk"), "It is damaged: step 5 is unreadable.");
    assert_eq!(altered("1 stay", "2 stay"), "It is damaged: step 5 breaks a rule (It is not your turn).");
}

#[test]
fn deeply_nested_json_is_refused() {
    let deep = "[".repeat(1_000_000);
    let in_a_field = |name| BOURRE_1.replacen('{', &format!("{{\"{name}\":{deep}"), 1);
    for text in [in_a_field("checkpoint"), in_a_field("unknown"), deep.clone()] {
        assert!(refusal::<Bourre>(&text).starts_with("It is damaged"));
    }
}

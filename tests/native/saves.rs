use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;
use bayou_club::internal::*;

use crate::properties::Exercised;
use crate::{YOU, cards, damaged_copies, stream};

const BOURRE_1: &str = include_str!("../fixtures/bourre-1.json");

pub fn step<G: Exercised>(table: &mut Table<G>, chance: &mut Stream) {
    if !table.advance() {
        table.submit(YOU, table.seq(), G::legal_move(&table.game().view(YOU), chance)).unwrap();
    }
}

/// A table that is reloaded after every step must stay level with one that never is.
pub fn reloading_at_any_step_changes_nothing<G: Exercised>(options: &str, steps: usize) {
    let options = Address::read(&format!("#?seed=save&{options}"), G::ID).0.options;
    let [mut steady, mut reloaded] =
        [(); 2].map(|()| Table::<G>::open(options.clone(), Secret([0; 32]), &[YOU]));
    let (mut steady_chance, mut reloaded_chance) = (stream("moves"), stream("moves"));
    for _ in 0..steps {
        step(&mut steady, &mut steady_chance);
        step(&mut reloaded, &mut reloaded_chance);
        reloaded = Table::restore(&reloaded.save(), &[YOU]).unwrap();
        assert_eq!(reloaded.game(), steady.game());
        assert_eq!(reloaded.take_frames(YOU).pop(), steady.take_frames(YOU).pop());
        assert_eq!(reloaded.options(), steady.options());
    }
}

/// A cut or altered save is refused, or else opens as a table that can be played on.
pub fn no_damage_causes_a_panic<G: Exercised>(save: &str) {
    let save = save.trim_end();
    for length in 0..save.len() {
        assert!(matches!(Table::<G>::restore(&save[..length], &[YOU]), Err(SaveError::Damaged(_))));
    }
    let chance = &mut stream("damage");
    for altered in damaged_copies(save, 6000) {
        if let Ok(mut table) = Table::<G>::restore(&altered, &[YOU]) {
            (0..60).for_each(|_| step(&mut table, chance));
        }
    }
}

pub fn refusal<G: Hosted>(text: &str) -> String {
    Table::<G>::restore(text, &[YOU]).err().expect("the save is refused").to_string()
}

#[test]
fn bourre_reloads_at_any_step() {
    for options in ["players=2", "players=5", "players=3&rules=traditional", "players=7&rules=traditional"] {
        reloading_at_any_step_changes_nothing::<Bourre>(options, 1500);
    }
}

#[test]
fn bourre_survives_damage() {
    no_damage_causes_a_panic::<Bourre>(BOURRE_1);
}

fn stacks_after_opening<G: Exercised>(save: &str) -> String {
    let mut table = Table::<G>::restore(save, &[YOU]).unwrap();
    let options = Address::read(&format!("#?{}", field(save, "options")), G::ID).0.options;
    assert_eq!(table.options(), &options);
    assert_eq!(options.visit.is_some(), save.contains("daily=") || save.contains("deal="));
    let game = table.game();
    let stacks: Vec<String> =
        Seat::all(game.seats()).map(|seat| game.purse(seat).chips.0.to_string()).collect();
    step(&mut table, &mut stream("moves"));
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
    let table = Table::<Bourre>::restore(BOURRE_1, &[YOU]).unwrap();
    let view = table.game().view(YOU);
    assert_eq!(view.seats.iter().map(|seat| seat.purse.chips.0).collect::<Vec<_>>(), [70, 115, 95]);
    assert_eq!((view.pot, view.hand_number, view.trump()), (Chips(20), 3, Some(Suit::Diamonds)));
    assert_eq!((view.hand, view.trick.cards()), (cards("5c 8c Jc 4d Ad"), CardSet::EMPTY));
    assert_eq!((table.seq(), table.options().seed.as_deref()), (70, Some("café")));
}

#[test]
fn a_refusal_names_its_cause() {
    let altered = |from, to| refusal::<Bourre>(&BOURRE_1.replace(from, to));
    assert_eq!(
        refusal::<Bourre>(r#"{"format":2,"tables":[]}"#),
        "It was saved by a newer version of Bayou Club (format 2; this one reads up to 1)."
    );
    assert_eq!(refusal::<Bourre>("{\"format\""), "It is damaged: it stops short at line 1, column 9.");
    assert_eq!(altered("\"pot\":5", "\"pot\":6"), "It is damaged: the chips do not add up.");
    assert_eq!(altered("\"bourre\"", "\"war\""), "It is damaged: it belongs to another game.");
    assert_eq!(altered("1 stay", "1 sulk"), "It is damaged: step 5 is unreadable.");
    assert_eq!(altered("1 stay", "2 stay"), "It is damaged: step 5 breaks a rule (It is not your turn).");
}

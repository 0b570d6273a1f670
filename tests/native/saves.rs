use bayou_club::internal::bourre::Bourre;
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

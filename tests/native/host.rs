use bayou_club::internal::bourre::{Bourre, Move, Refusal, Rules};
use bayou_club::internal::*;

use crate::{YOU, seeded_table};

fn dealt(mut table: Table<Bourre>) -> Table<Bourre> {
    table.new_deal(YOU);
    table.run();
    table
}

#[test]
fn a_move_that_answers_an_old_frame_is_ignored() {
    let mut table = dealt(seeded_table(4, "gumbo"));
    let before = table.save();
    assert_eq!(table.submit(YOU, table.seq() - 1, Move::Stay), Err(Rejection::Stale));
    assert_eq!(table.submit(YOU, table.seq(), Move::Deal), Err(Rejection::Refused(Refusal::NotNow)));
    assert_eq!(table.save(), before);
}

#[test]
fn each_step_is_one_numbered_frame() {
    let mut table = dealt(seeded_table(4, "gumbo"));
    let numbers: Vec<u32> = table.take_frames(YOU).iter().map(|frame| frame.seq).collect();
    // The opening, the antes, the deal, the turned card and three decisions.
    assert_eq!(numbers, [0, 1, 2, 3, 4, 5, 6]);
    assert!(table.take_frames(YOU).is_empty() && table.waits_for(YOU));
}

#[test]
fn a_seed_decides_the_game_and_entropy_decides_it_otherwise() {
    let game = |seed: Option<&str>, entropy| {
        let options = TableOptions { seed: seed.map(Into::into), ..Default::default() };
        dealt(Table::open(options, Secret([entropy; 32]), &[YOU])).game().clone()
    };
    assert_eq!(game(Some("gumbo"), 1), game(Some("gumbo"), 2));
    assert_ne!(game(Some("gumbo"), 1), game(Some("roux"), 1));
    assert_ne!(game(None, 1), game(None, 2));
}

#[test]
fn a_second_person_is_just_another_seat() {
    let mut table = dealt(Table::open(TableOptions::default(), Secret([7; 32]), &[YOU, Seat(1)]));
    assert!(table.waits_for(Seat(1)) && !table.waits_for(YOU));
    let [yours, theirs] = [YOU, Seat(1)].map(|seat| table.take_frames(seat).pop().unwrap());
    assert_eq!((yours.seq, yours.event), (theirs.seq, theirs.event));
    assert!((yours.view.hand & theirs.view.hand).is_empty() && theirs.view.hand.len() == 5);
}

#[test]
fn thinking_in_slices_gives_the_same_game_as_thinking_at_once() {
    let [mut sliced, mut at_once] = [(); 2].map(|()| {
        let mut table = seeded_table::<Bourre>(5, "slices");
        table.replace(Bourre::new(Rules::CLUB, 5, Level::Expert), Secret([0; 32]));
        table
    });
    let mut most_slices = 0;
    for _ in 0..150 {
        most_slices = most_slices.max(std::iter::from_fn(|| sliced.think().then_some(())).count());
        for table in [&mut sliced, &mut at_once] {
            assert!(table.advance() || table.move_for(YOU));
        }
        assert_eq!(sliced.save(), at_once.save());
    }
    assert!(most_slices >= 10);
}

use bayou_club::internal::bourre::{Bourre, Move, Refusal, Rules};
use bayou_club::internal::*;

use crate::support::{Room, YOU, options, stream};

fn dealt(mut room: Room<Bourre>) -> Room<Bourre> {
    room.make(YOU, Move::Deal).unwrap();
    room.run();
    room
}

#[test]
fn a_move_that_answers_an_old_frame_is_ignored() {
    let mut room = dealt(Room::open("seed=gumbo"));
    let (before, seq) = (room.table.save(), room.latest().seq - 1);
    assert_eq!(room.send(YOU, Command::Move { seq, choice: Move::Stay }), Err(Rejection::Stale));
    assert_eq!(room.make(YOU, Move::Deal), Err(Rejection::Refused(Refusal::NotNow)));
    assert_eq!(room.table.save(), before);
}

#[test]
fn each_step_is_one_numbered_frame() {
    let mut room = dealt(Room::open("seed=gumbo"));
    let numbers: Vec<u32> = room.client(YOU).frames.iter().map(|frame| frame.seq).collect();
    // The opening, the antes, the deal, the turned card and three decisions.
    assert_eq!(numbers, [0, 1, 2, 3, 4, 5, 6]);
    assert!(room.table.take_updates(PersonId(0)).is_empty() && room.asked() == [YOU]);
}

#[test]
fn no_step_is_taken_until_the_latest_frame_has_been_seen() {
    let mut room = Room::<Bourre>::open("seed=gumbo");
    room.make(YOU, Move::Deal).unwrap();
    for (seen, latest) in [(0, 1), (1, 2), (1, 2)] {
        room.send(YOU, Command::Seen { seq: seen }).unwrap();
        assert_eq!(room.latest().seq, latest);
    }
}

#[test]
fn a_seed_decides_the_game_and_entropy_decides_it_otherwise() {
    let game = |query, entropy| {
        let table = Table::open(options::<Bourre>(query), &Person::alone(), Secret([entropy; 32]));
        dealt(Room::new(table)).game().clone()
    };
    assert_eq!(game("seed=gumbo", 1), game("seed=gumbo", 2));
    assert_ne!(game("seed=gumbo", 1), game("seed=roux", 1));
    assert_ne!(game("", 1), game("", 2));
}

#[test]
fn thinking_in_slices_gives_the_same_game_as_thinking_at_once() {
    let [mut sliced, mut at_once] =
        [(); 2].map(|()| Room::resume(&Bourre::new(Rules::CLUB, 5), Level::Expert, &[YOU]));
    let mut most_slices = 0;
    for step in 0..150 {
        most_slices = most_slices.max(std::iter::from_fn(|| sliced.table.think().then_some(())).count());
        for room in [&mut sliced, &mut at_once] {
            room.step(&mut stream(&step.to_string()));
        }
        assert_eq!(sliced.table.save(), at_once.table.save());
    }
    assert!(most_slices >= 10);
}

//! What the front room reads from a saved table.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::{Choice, Holdem};
use bayou_club::internal::*;

use crate::support::{Room, stream};

fn is_over<G: Hosted>(room: &Room<G>) -> bool {
    LeftOff::read::<G>(&room.table.save()).is_some_and(|left_off| left_off.is_over)
}

#[test]
fn a_sit_and_go_is_over_once_the_player_has_a_place_and_not_while_they_are_all_in() {
    let mut room = Room::<Holdem>::open("rules=sit-and-go&players=3&level=beginner&seed=over");
    let mut chance = stream("over");
    while room.latest().view.choice != Some(Choice::Again) {
        assert!(!is_over(&room));
        room.step(&mut chance);
    }
    assert!(is_over(&room));
}

#[test]
fn a_game_of_a_set_length_is_over_after_its_last_hand() {
    let (mut room, mut chance) = (Room::<Bourre>::open(""), stream("over"));
    let mut settings = room.game().settings_of();
    settings.rules = bourre::Rules { set: bourre::RuleSet::House, hands: Some(10), ..settings.rules };
    room.send(Seat(0), Command::NewTable { settings, level: Level::Beginner }).unwrap();
    while !room.is_over() {
        assert!(!is_over(&room));
        room.step(&mut chance);
    }
    assert!(is_over(&room));
}

use bayou_club::internal::holdem::{Config, Format, Holdem, Stakes};
use bayou_club::internal::*;

use crate::support::{Room, YOU, stream};

/// Hands at every table size, with antes, short stacks and empty seats.
fn exported_hands() -> Vec<(Record<Holdem>, String)> {
    let (chance, mut hands) = (&mut stream("export"), Vec::new());
    for (seats, ante) in (2..=9).flat_map(|seats| [(seats, 0), (seats, 2)]) {
        let stakes = Stakes { ante: Chips(ante), ..Config::default().stakes };
        let mut room = Room::<Holdem>::open(&format!("seed=export+{seats}+{ante}"));
        let level = if seats % 2 == 0 { Level::Beginner } else { Level::Regular };
        let settings = Config { format: Format::SitAndGo, seats, starting_stack: Chips(300), stakes };
        room.send(YOU, Command::NewTable { settings, level }).unwrap();
        for _ in 0..40 {
            let record = Record::<Holdem>::read(&room.finish_a_hand(chance).record.unwrap()).unwrap();
            let text = hand_files::export(&record, &|seat| format!("Seat {}", seat.0));
            hands.push((record, text));
        }
    }
    hands
}

#[test]
fn exported_hands_read_back_to_the_same_stacks() {
    let hands = exported_hands();
    let bundle: String =
        (1..).zip(&hands).map(|(number, (_, text))| format!("[{number}]\n{text}\n")).collect();
    // For checking against another reader.
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/exported.phhs"), &bundle).unwrap();
    let (mut side_pots, mut heads_up) = (0, 0);
    for ((record, text), played) in hands.iter().zip(hand_files::play_all(&bundle)) {
        let played = played.unwrap_or_else(|error| panic!("{error:?}\n{text}"));
        for (name, player) in played.names.iter().zip(played.hand.players()) {
            assert_eq!(
                player.stack,
                record.end.purse(Seat(name.as_ref().unwrap()[5..].parse().unwrap())).chips,
                "{text}"
            );
        }
        let on_the_felt = played.replay(None).unwrap().frames.pop().unwrap().view;
        assert!(
            on_the_felt.seats.iter().map(|at| at.purse.chips).eq(played
                .hand
                .players()
                .iter()
                .map(|player| player.stack))
        );
        side_pots += usize::from(played.hand.awards().len() > 1);
        heads_up += usize::from(played.names.len() == 2);
    }
    assert!(side_pots > 40 && heads_up > 40, "{side_pots} {heads_up}");
}

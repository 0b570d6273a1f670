//! Two people at one table, with every message passing as JSON text.

use bayou_club::internal::bourre::{self, Bourre};
use bayou_club::internal::holdem::{self, Holdem};
use bayou_club::internal::war::{self, Length, War};
use bayou_club::internal::*;

use crate::holdem::{seated, sit_and_go};
use crate::properties::Exercised;
use crate::support::{Room, YOU, options, people, say, stream};

const SEED: &str = "gumbo";
const ANN: Seat = Seat(1);
const BEA: Seat = Seat(3);

/// Calls a generic function with a room for each game.
macro_rules! at_each_game {
    ($check:ident) => {
        $check(open::<Bourre>(&[ANN, BEA]));
        $check(open::<Holdem>(&[ANN, BEA]));
        $check(open::<War>(&[YOU, ANN]));
    };
}

fn open<G: Hosted>(seats: &[Seat]) -> Room<G> {
    Room::remote(Table::open(options::<G>(&format!("seed={SEED}")), &people(seats), Secret([0; 32])))
}

/// Plays a dozen hands, and calls `check` before each step.
fn play<G: Exercised>(room: &mut Room<G>, mut check: impl FnMut(&mut Room<G>)) {
    let chance = &mut stream("moves");
    while room.clients[0].finished.len() < 12 {
        check(room);
        room.step(chance);
    }
}

/// Sends a command, and checks that it leaves the table as it was and sends nobody a frame.
fn send_in_vain<G: Hosted>(
    room: &mut Room<G>,
    seat: Seat,
    command: Command<G>,
) -> Option<Rejection<G::Refusal>> {
    let state = |room: &Room<G>| {
        (room.table.save(), room.clients.iter().map(|client| client.frames.len()).collect::<Vec<_>>())
    };
    let before = state(room);
    let rejection = room.send(seat, command).err();
    assert_eq!(state(room), before);
    rejection
}

fn move_in_vain<G: Hosted>(room: &mut Room<G>, seat: Seat, choice: G::Move) -> Option<Rejection<G::Refusal>> {
    send_in_vain(room, seat, Command::Move { seq: room.latest().seq, choice })
}

#[test]
fn a_move_out_of_turn_is_rejected_and_changes_nothing() {
    fn check<G: Exercised>(mut room: Room<G>) {
        let (chance, mut for_the_other) = (&mut stream("theirs"), 0);
        play(&mut room, |room| {
            let Turn::Seat(to_act) = room.game().turn() else { return };
            for seat in room.seats().into_iter().filter(|&seat| seat != to_act) {
                let theirs = G::legal_move(&room.game().view(to_act), chance);
                assert!(matches!(move_in_vain(room, seat, theirs), Some(Rejection::Refused(_))));
                for_the_other += usize::from(room.seats().contains(&to_act));
            }
        });
        assert!(for_the_other > 20);
    }
    check(open::<Bourre>(&[ANN, BEA]));
    check(open::<Holdem>(&[ANN, BEA]));
}

#[test]
fn a_deal_or_a_flip_needs_both_however_often_one_asks() {
    fn check<G: Exercised>(mut room: Room<G>) {
        let mut deals = 0;
        play(&mut room, |room| {
            if room.game().turn() == Turn::Open {
                assert_eq!(room.asked(), room.seats());
                // `play` then has the first person ask once more, and the second agree.
                let (seat, choice) = (room.seats()[0], G::dealing_move(&room.latest().view).unwrap());
                assert_eq!([(); 2].map(|()| move_in_vain(room, seat, choice.clone())), [None, None]);
                deals += 1;
            }
        });
        assert!(deals >= 12);
    }
    at_each_game!(check);
}

#[test]
fn a_stranger_is_ignored_and_told_nothing() {
    fn check<G: Exercised>(mut room: Room<G>) {
        // An id is not a seat, though this one has the number of a computer player's.
        let (stranger, chance) = (PersonId(2), &mut stream("stranger"));
        play(&mut room, |room| {
            let (before, seq) = (room.table.save(), room.latest().seq);
            let mut commands =
                vec![Command::Seen { seq }, Command::Skip, Command::Reopen(TableOptions::default())];
            for seat in room.asked() {
                commands.push(Command::Move { seq, choice: G::legal_move(&room.game().view(seat), chance) });
            }
            commands.into_iter().for_each(|command| room.table.receive(stranger, command, room.now));
            assert_eq!(room.table.take_updates(stranger), []);
            room.deliver();
            assert_eq!(room.table.save(), before);
            assert!(room.clients.iter().all(|client| client.rejection.is_none()));
        });
    }
    at_each_game!(check);
}

#[test]
fn neither_can_restart_or_hurry_the_table() {
    fn check<G: Exercised>(mut room: Room<G>) {
        let new_table =
            Command::NewTable { settings: G::settings(&TableOptions::default()), level: Level::Beginner };
        let commands = [new_table, Command::Reopen(TableOptions::default()), Command::NewDeal, Command::Skip];
        play(&mut room, |room| {
            for seat in room.seats() {
                for command in commands.clone() {
                    assert_eq!(send_in_vain(room, seat, command), Some(Rejection::NotAlone));
                }
            }
        });
    }
    at_each_game!(check);
}

#[test]
fn a_step_waits_until_both_have_seen_the_frame() {
    fn check<G: Exercised>(mut room: Room<G>) {
        play(&mut room, |room| {
            let (first, seq) = (room.seats()[0], room.latest().seq);
            assert_eq!(send_in_vain(room, first, Command::Seen { seq }), None);
        });
    }
    at_each_game!(check);
}

#[test]
fn war_restarts_only_when_both_ask_for_the_same_game() {
    let (mut room, restart) = (open::<War>(&[YOU, ANN]), war::Move::Restart(Length::Quick));
    room.finish_a_hand(&mut stream("moves"));
    for other in [war::Move::Flip, war::Move::Restart(Length::Classic)] {
        assert_eq!(move_in_vain(&mut room, ANN, other), None);
        room.client(YOU).rejection = None;
        assert_eq!(move_in_vain(&mut room, YOU, restart), None);
        assert_eq!(room.client(ANN).rejection.take(), Some(Rejection::NotAgreed));
    }
    room.make(ANN, restart).unwrap();
    assert_eq!(
        (room.latest().event, room.latest().view.length),
        (Some(war::Event::Restarted), Length::Quick)
    );
}

#[test]
fn war_cannot_be_restarted_in_mid_round() {
    let mut room = open::<War>(&[YOU, ANN]);
    room.run();
    room.step_with(|_| war::Move::Flip);
    assert_eq!(move_in_vain(&mut room, ANN, war::Move::Restart(Length::Quick)), Some(Rejection::NotAlone));
}

#[test]
fn someone_who_is_knocked_out_can_neither_restart_a_sit_and_go_nor_hold_it_up() {
    let table = |stacks| Room::resume(&seated(sit_and_go(), stacks, 0), Level::Regular, &[]).table.save();
    let open = |stacks| {
        Room::<Holdem>::remote(Table::restore(&table(stacks), &people(&[ANN, BEA]), Secret([0; 32])).unwrap())
    };
    let mut room = open(&[500, 0, 500, 500]);
    assert_eq!(room.asked(), [BEA]);
    for choice in [holdem::Move::Again, holdem::Move::Deal] {
        assert_eq!(move_in_vain(&mut room, ANN, choice), Some(Rejection::OutOfTheGame));
    }
    room.make(BEA, holdem::Move::Deal).unwrap();
    assert!(room.latest().view.in_hand);

    let mut room = open(&[500, 0, 500, 0]);
    assert_eq!(move_in_vain(&mut room, ANN, holdem::Move::Again), None);
    room.make(BEA, holdem::Move::Again).unwrap();
    assert_eq!(room.latest().event, Some(holdem::Event::Restarted));
}

/// The kinds of thing in these messages that `seat` must not be told.
fn leaks<G: Exercised>(wire: &[(String, G)], seat: Seat) -> Vec<&'static str> {
    let secret = Secret::from_seed(SEED);
    let has_card = |text: &str, game: &G| {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        words.filter_map(|word| word.parse().ok()).any(|card| game.hidden_from(seat).contains(card))
    };
    let has_key = |text: &str, game: &G| {
        let keys = (0..=game.hand_number() + 1).map(|hand| secret.hand_key(hand));
        keys.chain([secret]).any(|key| text.contains(&key.to_hex()))
    };
    let any = |has: &dyn Fn(&str, &G) -> bool| wire.iter().any(|(text, game)| has(text, game));
    let found = [
        ("card", any(&has_card)),
        ("seed", any(&|text, _| text.contains(SEED))),
        ("key", any(&has_key)),
        ("record", any(&|text, _| text.contains("checkpoint"))),
    ];
    found.into_iter().filter(|&(_, is_found)| is_found).map(|(kind, _)| kind).collect()
}

#[test]
fn neither_is_sent_a_hidden_card_the_seed_a_key_or_a_record() {
    fn check<G: Exercised>(mut room: Room<G>) {
        play(&mut room, |_| ());
        for seat in room.seats() {
            assert_eq!(leaks(&room.client(seat).wire, seat), [""; 0]);
        }
    }
    at_each_game!(check);
}

#[test]
fn a_table_that_is_restored_in_mid_hand_gives_away_no_more() {
    fn check<G: Exercised>(mut room: Room<G>) {
        play(&mut room, |room| {
            let table = Table::<G>::restore(&room.table.save(), &people(&[ANN, BEA]), Secret([0; 32]));
            let mut restored = Room::remote(table.unwrap());
            // Once a hand is cleared away, the cards that were seen in it count as hidden again.
            if !room.game().all_cards().is_empty() {
                assert_eq!(leaks(&restored.client(ANN).wire, ANN), [""; 0]);
            }
            assert_eq!(restored.client(BEA).latest(), room.client(BEA).latest());
        });
    }
    check(open::<Bourre>(&[ANN, BEA]));
    check(open::<Holdem>(&[ANN, BEA]));
}

#[test]
fn the_scan_finds_what_is_sent_to_the_other_person_or_to_someone_alone() {
    fn check<G: Exercised>() {
        let [mut together, mut alone] = [&[ANN, BEA][..], &[ANN]].map(open::<G>);
        play(&mut together, |_| ());
        assert_eq!(leaks(&together.client(BEA).wire, ANN), ["card"]);
        play(&mut alone, |_| ());
        assert_eq!(leaks(&alone.client(ANN).wire, ANN), ["card", "seed", "key", "record"]);
    }
    check::<Bourre>();
    check::<Holdem>();
}

#[test]
fn each_is_you_in_their_own_words_and_is_drawn_at_position_0() {
    fn check<G: Exercised>(mut room: Room<G>) {
        // Hold'em sends the seating again after a hand.
        play(&mut room, |_| ());
        let seats = room.seats();
        for (own, other) in [(seats[0], seats[1]), (seats[1], seats[0])] {
            let seating = &room.client(own).seating;
            let name = |seat| Text::plain().at_table(seating).say(seat);
            assert_eq!([name(own), name(other)], ["You".into(), format!("Guest {}", other.0)]);
            assert_eq!((seating.position(own), seating.clockwise()[0]), (0, own));
            assert_eq!(seating.clockwise()[seating.position(other)], other);
        }
    }
    at_each_game!(check);
}

#[test]
fn one_event_is_told_to_each_from_their_own_seat() {
    let mut room = open::<Bourre>(&[ANN, BEA]);
    while room.asked() != [ANN] {
        room.step(&mut stream("moves"));
    }
    room.make(ANN, bourre::Move::Fold).unwrap();
    let told = [ANN, BEA].map(|seat| {
        let client = room.client(seat);
        let text = Text::plain().at_table(&client.seating);
        text.tell(Bourre::narration(text, client.latest())).remove(0).text
    });
    assert_eq!(told, ["You fold", "Guest 1 folds"]);
}

#[test]
fn a_table_can_move_to_another_thread_while_a_bot_thinks() {
    fn check<G: Exercised>(mut room: Room<G>) {
        while room.latest().status.next != Next::Bot {
            room.step(&mut stream("moves"));
        }
        assert!(room.table.think());
        let mut table = room.table;
        room.table = std::thread::spawn(move || table.think().then_some(table)).join().unwrap().unwrap();
        assert!(room.advance());
    }
    check(open::<Bourre>(&[ANN, BEA]));
    check(open::<Holdem>(&[ANN, BEA]));
}

#[test]
fn a_damaged_or_newer_message_is_refused_with_its_cause() {
    let text = encode_message(&Command::<Bourre>::Move {
        seq: 7,
        choice: bourre::Move::Play("Qh".parse().unwrap()),
    });
    assert_eq!(text, r#"{"format":2,"message":{"Move":{"seq":7,"choice":{"Play":"Qh"}}}}"#);
    let refusal = |text: &str| say(&decode_message::<Command<Bourre>>(text).unwrap_err());
    assert_eq!(refusal(&text[..20]), "It is damaged: it stops short at line 1, column 20.");
    assert!(refusal(&text.replace(',', ";")).contains("garbled"));
    assert!(refusal(&text.replace("Qh", "Qx")).contains("invalid card `Qx`"));
    assert!(refusal(&text.replace("Move", "Peek")).contains("unknown variant `Peek`"));
    assert_eq!(
        decode_message::<Update<Bourre>>(r#"{"format":3,"news":[]}"#),
        Err(SaveError::Newer { format: 3, ours: 2 })
    );
}

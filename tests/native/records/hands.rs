use std::collections::HashSet;

use bayou_club::internal::bourre::{Bourre, Rules};
use bayou_club::internal::holdem::{Holdem, Holding};
use bayou_club::internal::*;

use crate::bourre::greedy;
use crate::properties::Exercised;
use crate::support::{Room, YOU, for_all_damage, say, stream};

fn each_record_holds_its_whole_hand<G: Exercised + Coach>(mut room: Room<G>) {
    let (chance, secret) = (&mut stream("records"), Secret::from_seed("gumbo"));
    let mut fingerprints = HashSet::new();
    for _ in 0..30 {
        let text = room.finish_a_hand(chance).record.unwrap();
        let record = Record::<G>::read(&text).unwrap();
        assert_eq!(&record.end, room.game());
        assert_eq!(record.key.shuffles().shuffle(CardSet::PACK), record.deck());
        assert!(!text.contains(&secret.to_hex()) && !text.contains("seed"));

        let frames = &room.client(YOU).frames;
        let seen = &frames[frames.len() - record.inputs.len()..];
        let story = |frame: &Frame<G>| (frame.event.clone(), frame.view.clone());
        assert!(seen.iter().map(story).eq(record.replay().frames[1..].iter().map(story)));
        assert_eq!(seen[0].status.fingerprint, Some(record.key.fingerprint()));
        assert!(fingerprints.insert(record.key.fingerprint()), "each hand has a key of its own");
    }
}

#[test]
fn a_record_replays_the_frames_that_were_seen_and_its_key_has_the_fingerprint_shown_before() {
    each_record_holds_its_whole_hand(Room::<Bourre>::open("players=5&seed=gumbo"));
    each_record_holds_its_whole_hand(Room::<Holdem>::open("players=6&seed=gumbo"));
}

#[test]
fn there_is_no_record_of_a_hand_in_play() {
    let mut room = Room::<Bourre>::open("seed=gumbo");
    room.finish_a_hand(&mut stream("moves"));
    room.send(YOU, Command::NewDeal).unwrap();
    room.run();
    assert_eq!(room.latest().status.record, None);
    assert_eq!(
        say(Record::<Bourre>::read(&room.table.save()).err().unwrap()),
        "It is damaged: its hand is unfinished."
    );
}

#[test]
fn a_hand_is_not_counted_again_after_a_reload() {
    let mut room = Room::<Holdem>::open("players=3&seed=gumbo");
    let finished = room.finish_a_hand(&mut stream("moves"));
    let mut reloaded = Room::<Holdem>::restore(&room.table.save()).unwrap();
    assert!(reloaded.client(YOU).finished.is_empty());
    assert_eq!(reloaded.latest().status.record, finished.record);
}

#[test]
fn a_replay_can_show_every_card() {
    let record =
        Room::<Holdem>::open("players=6&seed=gumbo").finish_a_hand(&mut stream("moves")).record.unwrap();
    let replay = Record::<Holdem>::read(&record).unwrap().replay();
    assert_eq!(replay.frames[2].view.at(Seat(3)).holding, Holding::FaceDown);
    assert!(replay.revealed[2..].iter().all(|view| view.seats.iter().all(|at| at.holding.cards().is_some())));

    let record =
        Room::<Bourre>::open("players=4&seed=gumbo").finish_a_hand(&mut stream("moves")).record.unwrap();
    let replay = Record::<Bourre>::read(&record).unwrap().replay();
    assert_eq!(
        [&replay.frames[2].view, &replay.revealed[2]].map(|view| view.face_up_at(Seat(2)).len()),
        [0, 5]
    );
}

/// A cut or altered record is refused, or else can be replayed, reported and shared.
fn no_damaged_record_causes_a_panic<G: Coach>(text: &str) {
    for_all_damage(text.trim_end(), 3000, |text| {
        let Ok(record) = Record::<G>::read(text) else { return };
        assert_eq!(record.replay().frames.pop().unwrap().view, record.final_view());
        assert!(record.report().tally.contains(&(Count::PLAYED, 1)));
        assert_eq!(SharedDeal::decode(&record.shared_deal().encode()), Ok(record.shared_deal()));
    });
}

#[test]
fn records_of_format_1_open_and_survive_damage() {
    let (bourre, holdem) = (
        include_str!("../../fixtures/bourre-hand-1.json"),
        include_str!("../../fixtures/holdem-hand-1.json"),
    );
    let (bourre_hand, holdem_hand) =
        (Record::<Bourre>::read(bourre).unwrap(), Record::<Holdem>::read(holdem).unwrap());
    assert_eq!(bourre_hand.report().net, 25);
    assert_eq!(holdem_hand.report().net, 30);
    no_damaged_record_causes_a_panic::<Bourre>(bourre);
    no_damaged_record_causes_a_panic::<Holdem>(holdem);
}

#[test]
fn a_traditional_hand_that_reshuffles_draws_on_from_the_same_key() {
    let everyone: Vec<Seat> = Seat::all(7).collect();
    let mut room = Room::resume(&Bourre::new(Rules::TRADITIONAL, 7), Level::Regular, &everyone);
    room.finish_a_hand_with(|view| {
        greedy(view).unwrap_or_else(|| Bourre::legal_move(view, &mut stream("moves")))
    });
    // People who play together get no record. A save reads as one, but has the table's secret for its key.
    let record = Record::<Bourre>::read(&room.table.save()).unwrap();
    let key = record.key.hand_key(1);
    assert_eq!(room.latest().status.fingerprint, Some(key.fingerprint()));
    let shuffles: Vec<_> = record
        .inputs
        .iter()
        .filter_map(|input| if let Input::Shuffled(order) = input { Some(order) } else { None })
        .collect();
    let stream = &mut key.shuffles();
    assert!(
        shuffles.len() == 3
            && shuffles.iter().all(|&order| stream.shuffle(order.iter().copied().collect()) == *order)
    );
}

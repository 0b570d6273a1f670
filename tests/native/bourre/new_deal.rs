//! The Club rules that belong to the table rather than to a hand.

use super::*;

fn make(room: &mut Room<Bourre>, choice: Move) {
    room.make(YOU, choice).unwrap();
    room.run();
}

fn events(room: &mut Room<Bourre>) -> Vec<Event> {
    room.client(YOU).frames.iter().filter_map(|frame| frame.event.clone()).collect()
}

fn settled(events: &[Event]) -> &Outcome {
    events
        .iter()
        .find_map(|event| if let Event::Settled(outcome) = event { Some(outcome) } else { None })
        .unwrap()
}

#[test]
fn between_hands_it_antes_and_deals() {
    let mut room = Room::<Bourre>::open("players=4&seed=gumbo");
    room.send(YOU, Command::NewDeal).unwrap();
    assert_eq!(events(&mut room), [Event::Anted { total: Chips(20), excused: Vec::new() }]);
    assert_eq!(room.game().view(YOU).dealer, YOU);
}

#[test]
fn undecided_you_fold_and_the_ante_is_not_refunded() {
    let mut room = Room::<Bourre>::open("players=4&seed=gumbo");
    make(&mut room, Move::Deal);
    room.send(YOU, Command::NewDeal).unwrap();
    assert!(events(&mut room).contains(&Event::Folded(YOU)));
    let view = room.game().view(YOU);
    assert_eq!((view.at(YOU).purse.chips, view.dealer, view.hand_number), (Chips(90), Seat(1), 2));
    assert_eq!(view.phase, Phase::Shuffling);
}

#[test]
fn once_in_the_computer_plays_your_cards_and_no_bourre_is_dodged() {
    let mut bourres = 0;
    for seed in 0..40 {
        let mut room = Room::<Bourre>::open(&format!("seed={seed}"));
        make(&mut room, Move::Deal);
        make(&mut room, Move::Stay);
        room.send(YOU, Command::NewDeal).unwrap();
        let events = events(&mut room);
        let outcome = settled(&events);
        let played = events.iter().filter(|event| matches!(event, Event::Played(YOU, _))).count();
        assert_eq!(played, if outcome.contested { 5 } else { 0 });
        assert_eq!(room.game().hand_number(), 2);
        if outcome.bourred.iter().any(|&(seat, _)| seat == YOU) {
            bourres += 1;
            assert_eq!(room.game().view(YOU).at(YOU).purse.chips, Chips(100 - 5 - 20 - 5));
        }
    }
    assert!(bourres > 0);
}

#[test]
fn computer_players_rebuy_by_themselves_but_you_are_asked() {
    let mut room = Room::resume(&Stacked::with(&[4, 0, 100], 0, 0).game, Level::Regular, &[YOU]);
    room.send(YOU, Command::NewDeal).unwrap();
    assert_eq!(events(&mut room), [Event::Rebought { seat: Seat(1), stack: Chips(100) }]);
    assert_eq!(room.game().view(YOU).choice, Some(Choice::Rebuy));
}

#[test]
fn changing_the_players_makes_a_fresh_table_that_keeps_its_address() {
    let mut room = Room::<Bourre>::open("players=4&seed=gumbo");
    assert!(!room.latest().status.has_play);
    make(&mut room, Move::Deal);
    assert!(room.latest().status.has_play);
    let (options, seq) = (room.client(YOU).options.clone(), room.latest().seq);
    let settings = BourreSettings { rules: Rules::CLUB, players: 2 };
    room.send(YOU, Command::NewTable { settings, level: Level::Regular }).unwrap();
    assert_eq!(room.game(), &Bourre::new(Rules::CLUB, 2));
    assert_eq!(room.client(YOU).options, options);
    assert_eq!(room.send(YOU, Command::Move { seq, choice: Move::Deal }), Err(Rejection::Stale));
}

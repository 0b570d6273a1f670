//! The Club rules that belong to the table rather than to a hand.

use super::*;
use crate::{YOU, seeded_table};

fn make(table: &mut Table<Bourre>, choice: Move) {
    table.submit(YOU, table.seq(), choice).unwrap();
    table.run();
}

fn events(table: &mut Table<Bourre>) -> Vec<Event> {
    table.take_frames(YOU).into_iter().filter_map(|frame| frame.event).collect()
}

fn settled(events: &[Event]) -> &Outcome {
    events
        .iter()
        .find_map(|event| if let Event::Settled(outcome) = event { Some(outcome) } else { None })
        .unwrap()
}

#[test]
fn between_hands_it_antes_and_deals() {
    let mut table = seeded_table::<Bourre>(4, "gumbo");
    table.new_deal(YOU);
    assert_eq!(events(&mut table), [Event::Anted { total: Chips(20), excused: Vec::new() }]);
    assert_eq!(table.game().view(YOU).dealer, YOU);
}

#[test]
fn undecided_you_fold_and_the_ante_is_not_refunded() {
    let mut table = seeded_table::<Bourre>(4, "gumbo");
    make(&mut table, Move::Deal);
    table.new_deal(YOU);
    assert!(events(&mut table).contains(&Event::Folded(YOU)));
    let view = table.game().view(YOU);
    assert_eq!((view.at(YOU).purse.chips, view.dealer, view.hand_number), (Chips(90), Seat(1), 2));
    assert_eq!(view.phase, Phase::Shuffling);
}

#[test]
fn once_in_the_computer_plays_your_cards_and_no_bourre_is_dodged() {
    let mut bourres = 0;
    for seed in 0..40 {
        let mut table = seeded_table::<Bourre>(4, &seed.to_string());
        make(&mut table, Move::Deal);
        make(&mut table, Move::Stay);
        table.new_deal(YOU);
        let events = events(&mut table);
        let outcome = settled(&events);
        let played = events.iter().filter(|event| matches!(event, Event::Played(YOU, _))).count();
        assert_eq!(played, if outcome.contested { 5 } else { 0 });
        assert_eq!(table.game().hand_number(), 2);
        if outcome.bourred.iter().any(|&(seat, _)| seat == YOU) {
            bourres += 1;
            assert_eq!(table.game().view(YOU).at(YOU).purse.chips, Chips(100 - 5 - 20 - 5));
        }
    }
    assert!(bourres > 0);
}

#[test]
fn computer_players_rebuy_by_themselves_but_you_are_asked() {
    let mut table = seeded_table::<Bourre>(3, "gumbo");
    table.replace(Stacked::with(&[4, 0, 100], 0, 0).game, Secret([0; 32]));
    table.new_deal(YOU);
    assert_eq!(events(&mut table), [Event::Rebought { seat: Seat(1), stack: Chips(100) }]);
    assert_eq!(table.game().view(YOU).choice, Some(Choice::Rebuy));
}

#[test]
fn changing_the_players_makes_a_fresh_table_that_keeps_its_address() {
    let mut table = seeded_table::<Bourre>(4, "gumbo");
    assert!(!table.game().has_play());
    make(&mut table, Move::Deal);
    assert!(table.game().has_play());
    let (options, seq) = (table.options().clone(), table.seq());
    table.replace(Bourre::new(Rules::CLUB, 2, Level::Regular), Secret([0; 32]));
    assert_eq!((table.game(), table.options()), (&Bourre::new(Rules::CLUB, 2, Level::Regular), &options));
    assert_eq!(table.submit(YOU, seq, Move::Deal), Err(Rejection::Stale));
}

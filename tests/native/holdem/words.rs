//! A result is explained, and what the table says is what it then does.

use super::*;
use crate::support::{say, say_at};

fn tell(view: &View, phrase: impl Into<Phrase>) -> String {
    say_at(GameId::Holdem, view.seats.len(), phrase)
}

/// Boudreaux bets the river and shows first, and the others call and then make `showdown`.
fn river(holes: &[&str], showdown: &str) -> Stacked {
    let seats = holes.len();
    let to_the_river = "c ".repeat(3 * seats + 1);
    let table = stacks(&vec![1000; seats]).deal(holes, "Ac 7h 4s 2d Jc");
    table.play(&format!("{to_the_river} 20 {} s {showdown}", "c ".repeat(seats - 1)))
}

#[test]
fn a_kicker_that_beat_a_mucked_hand_is_named_to_its_owner_alone() {
    let table = river(&["Ah 9d", "As Qd"], "m");
    let view = table.view();
    assert_eq!(
        tell(&view, text::award(&view, &view.awards[0])),
        "Boudreaux wins the pot (60): Pair of aces, queen kicker"
    );
    assert_eq!(tell(&view, text::hand_name(&view)), "You: Pair of aces, jack kicker");
    assert_eq!(tell(&view, Holdem::summary(&view)), "Lost: Pair of aces, jack kicker");
    let winners_view = table.game.view(Seat(1));
    assert_eq!(
        winners_view.winning_kicker(&winners_view.awards[0]),
        None,
        "it would give the mucked hand away"
    );
}

#[test]
fn the_kicker_named_is_the_one_that_beat_the_closest_known_hand() {
    let kicker = |holes: [&str; 3], showdown| {
        let view = river(&holes, showdown).view();
        view.winning_kicker(&view.awards[0]).map(Rank::index)
    };
    let [king, queen] = [Rank::KING, Rank::QUEEN].map(|rank| Some(rank.index()));
    assert_eq!(kicker(["Ah 9d", "As Kd", "Ad Qd"], "s m"), king);
    assert_eq!(kicker(["Kh 9d", "Ks Qd", "Qh 9h"], "s m"), queen);
    assert_eq!(kicker(["Kh Kd", "As Qd", "7d 3h"], "m m"), None);
}

#[test]
fn the_log_tells_you_your_own_cards_and_nobody_elses() {
    let view = dealt(&[1000; 2]).view();
    let frame =
        Frame::<Holdem> { event: Some(Event::Dealt), view: view.clone(), ..Room::open("").latest().clone() };
    let seating = Seating { viewer: Some(view.seat), ..Seating::default() };
    let text = Text::plain().at_table(&seating);
    let lines: Vec<String> =
        text.tell(Holdem::narration(text, &frame)).into_iter().map(|line| line.text).collect();
    assert_eq!(lines, ["You are dealt A♠ A♥"]);
}

#[test]
fn a_hint_names_an_all_in_as_its_button_does() {
    let view = dealt(&[25, 1000]).play("c").view();
    let advice = block_on(bot::advise(&view, Opponent::COACH, &[], &mut stream("hint").fast_rng())).unwrap();
    assert_eq!(tell(&view, text::raise(&view, Some(Chips(25)))), "All-in 25");
    assert!(tell(&view, Holdem::hint(&view, &advice)).starts_with("All-in 25: "));
}

#[test]
fn a_new_table_must_leave_chips_to_bet_but_a_saved_one_need_not() {
    for (stack, ante, is_allowed) in [(100, 0, false), (200, 0, false), (201, 0, true), (225, 25, false)] {
        let stakes = Stakes { small_blind: Chips(100), big_blind: Chips(200), ante: Chips(ante) };
        let settings = Config { starting_stack: Chips(stack), stakes, ..Config::default() };
        let outcome =
            Room::<Holdem>::open("").send(YOU, Command::NewTable { settings, level: Level::Regular });
        assert_eq!(
            outcome.err(),
            (!is_allowed).then_some(Rejection::InvalidTable(InvalidTable::BlindsTakeTheStack))
        );
        assert!(Holdem::new(settings, YOU).is_ok());
    }
}

#[test]
fn an_amount_in_big_blinds_is_read_as_people_type_it() {
    for typed in ["2.5", "2,5", " 2.50 BB", "2,5\u{a0}GB", "２.５bb"] {
        assert_eq!(read_big_blinds(typed, Chips(10)), Ok(Chips(25)), "{typed}");
    }
    for typed in ["", "bb", "2g", "-2", "2..5", "99999999999999999999"] {
        assert!(read_big_blinds(typed, Chips(10)).is_err(), "{typed}");
    }
}

#[test]
fn an_amount_written_in_big_blinds_reads_back_to_the_chip() {
    for_all(2000, (0..1_000_000u64, 1..5000u64), |(amount, big_blind)| {
        let written = write_big_blinds(Chips(amount), Chips(big_blind));
        assert_eq!(read_big_blinds(&written, Chips(big_blind)), Ok(Chips(amount)), "{written}");
    });
}

#[test]
fn big_blinds_per_hundred_hands_are_rounded_to_the_nearest() {
    let mut tally = Tally::default();
    tally.add(&[
        (Count::PLAYED, 3),
        (bayou_club::internal::holdem::table::counts::HUNDREDTHS_OF_BIG_BLINDS, 1850),
    ]);
    let mut rows = Holdem::statistics(&tally).into_iter().map(|(name, value)| (say(name), say(value)));
    assert_eq!(rows.find(|(name, _)| name.contains("bb/100")).unwrap().1, "+617");
}

#[test]
fn the_kicker_named_to_a_loser_is_the_one_that_beat_them() {
    let table = stacks(&[1000; 3]).deal(&["Kd Qc", "Ac 9d", "As 8d"], "Jh Jd 6c 4s 2h");
    let view = table.play(&format!("{} s s m", "c ".repeat(12))).view();
    assert_eq!(
        tell(&view, text::award(&view, &view.awards[0])),
        "Boudreaux wins the pot (30): Pair of jacks, ace kicker"
    );
    assert_eq!(tell(&view, text::hand_name(&view)), "You: Pair of jacks, king kicker");
}

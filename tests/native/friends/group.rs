//! The group outlasts the game.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;
use serde_json::json;

use super::*;
use crate::support::{Memory, Room, options};

const HOUR: u64 = 3_600_000;

fn season<G: Hosted>(evening: &mut Evening<G>) -> Season {
    evening.send(ANN, Request::Season);
    let told = evening.pages[ANN].news.iter().rev();
    told.into_iter()
        .find_map(|news| if let News::Season(season) = news { Some(season.clone()) } else { None })
        .unwrap()
}

fn names<G: Hosted>(evening: &Evening<G>, page: usize) -> Vec<String> {
    evening.pages[page].lobby.members.iter().filter_map(|member| member.person.name.clone()).collect()
}

#[test]
fn the_same_people_go_on_to_another_game_and_each_games_standings_are_kept() {
    let mut evening = Evening::<Bourre>::start("", TERMS, 3);
    let mut played = Vec::new();
    for _ in 0..2 {
        evening.play_to_hand(3);
        evening.end();
        played.push(evening.results().unwrap());
        evening.send(ANN, Request::Start);
    }
    assert_eq!(
        evening.ask(ANN, Request::SetUp(GameId::Bourre, json!(setup::<Bourre>("", TERMS)))),
        Err(Denial::NotNow)
    );
    evening.send(ANN, Request::CallOff);
    let mut evening = evening.change_to(setup::<Holdem>("players=5", NO_BOTS));
    evening.crash();
    assert_eq!(
        (names(&evening, CAL), evening.pages[CAL].lobby.seats),
        (["Ann", "Bea", "Cal"].map(String::from).into(), 5)
    );
    evening.send(ANN, Request::Start);
    evening.play_to_hand(2);
    evening.end();
    played.push(evening.results().unwrap());
    evening.crash();
    let Season { games, totals } = season(&mut evening);
    assert_eq!(games.iter().map(|past| past.number).collect::<Vec<_>>(), [1, 2, 4]);
    let scores = |results: &Results| {
        results.standings.iter().map(|it| (it.place, it.score, it.account)).collect::<Vec<_>>()
    };
    assert!(games.iter().map(|past| scores(&past.results)).eq(played.iter().map(scores)));
    let beas = totals.iter().filter(|total| total.occupant.person_id() == Some(evening.id(BEA)));
    let [first, second, third] = [0, 1, 2].map(|game| row_of(&played[game].standings, "Bea").score);
    assert!(
        beas.map(|it| (it.game, it.played, it.score))
            .eq([(GameId::Bourre, 2, first + second), (GameId::Holdem, 1, third)])
    );
}

#[test]
fn a_wrong_setup_is_refused_by_name_and_changes_nothing() {
    let mut evening = Evening::<War>::gather("", TERMS, 1);
    let before = evening.table.save();
    let mut set_up = |setup| evening.ask(ANN, Request::SetUp(GameId::Holdem, setup));
    assert_eq!(set_up(json!(setup::<War>("", TERMS))), Err(Denial::UnreadableSetup));
    assert_eq!(
        set_up(json!(setup::<Holdem>("", Terms { turn_seconds: Some(1), ..TERMS }))),
        Err(Denial::TurnClock)
    );
    assert_eq!(
        set_up(json!(setup::<Holdem>("", with_bank(Rebuys::Freely, Some([900, 800]))))),
        Err(Denial::BuyInRange)
    );
    assert_eq!(
        set_up(json!(setup::<Holdem>("", with_bank(Rebuys::Freely, Some([10, 800]))))),
        Err(Denial::BuyInTooSmall)
    );
    assert_eq!(evening.table.save(), before);
}

#[test]
fn those_whom_a_smaller_game_has_no_seat_for_watch_and_are_seated_again_at_a_larger() {
    let evening = Evening::<Bourre>::gather("", TERMS, 4).change_to(setup::<War>("", TERMS));
    assert_eq!(names(&evening, 3), ["Ann", "Bea"]);
    let evening = evening.change_to(setup::<Holdem>("", TERMS));
    assert_eq!(names(&evening, 3), ["Ann", "Bea", "Cal", "Dot"]);
}

#[test]
fn a_hand_that_is_owed_from_one_game_still_comes_at_the_next() {
    let mut evening = Evening::<Holdem>::start("players=3", TERMS, 2);
    evening.disconnect(BEA);
    evening.play_to_hand(1);
    evening.end();
    let mut evening = evening.change_to(setup::<War>("", TERMS));
    evening.connect(BEA).unwrap();
    assert_eq!(evening.pages[BEA].missed::<Holdem>().len(), 1);
}

#[test]
fn a_week_later_only_those_who_come_have_seats_even_at_a_locked_table() {
    let mut evening = Evening::<Bourre>::start("players=3", TERMS, 3);
    evening.send(ANN, Request::Lock(true));
    evening.end();
    [ANN, BEA, CAL].into_iter().for_each(|page| evening.disconnect(page));
    evening.now = Timestamp(evening.now.0 + 168 * HOUR);
    evening.crash();
    evening.connect(CAL).unwrap();
    assert!(
        names(&evening, CAL) == ["Cal"]
            && evening.pages[CAL].lobby.is_host()
            && evening.pages[CAL].lobby.is_locked
    );
    evening.connect(ANN).unwrap();
    assert!(names(&evening, CAL) == ["Ann", "Cal"] && evening.pages[ANN].lobby.is_host());
    evening.send(ANN, Request::Start);
    assert_eq!(evening.pages[ANN].seating.roster.people().count(), 2);
}

#[test]
fn a_table_goes_on_seating_newcomers_however_many_have_played_there() {
    let mut evening = Evening::<Holdem>::gather("players=2", NO_BOTS, 1);
    let letters =
        |number: usize| [number / 15, number % 15].map(|it| b"abcdefghjkpqstu"[it] as char).iter().collect();
    for number in 0..210 {
        let visitor = VisitorId(1000 + number as u64);
        evening.table.connect(visitor, token_hash(100 + number), Attempt::default()).unwrap();
        evening.table.receive(
            visitor,
            Request::Sit(Guest { name: letters(number), ..Guest::default() }),
            evening.now,
        );
        assert_eq!(evening.ask(ANN, Request::Start), Ok(()), "guest {number}");
        evening.table.receive(visitor, Request::Leave, evening.now);
        evening.table.disconnect(visitor);
        evening.end();
    }
    assert_eq!(season(&mut evening).games.len(), 210);
}

#[test]
fn the_log_and_recent_chat_come_again_on_a_new_connection_and_only_the_log_is_stored() {
    let mut evening = Evening::<Holdem>::start("", TERMS, 2);
    evening.arrive(CAL);
    for request in [
        Request::Say(Said::Text("gumbo".into())),
        Request::SitOut,
        Request::SitOut,
        Request::ComeBack,
        Request::Leave,
    ] {
        evening.send(CAL, request);
    }
    let live = evening.pages[BEA].log();
    let cal = || "Cal".to_owned();
    assert!(matches!(&live[live.len() - 5..], [Happening::Arrived(_), Happening::Said(..), ..]));
    assert!(live.ends_with(&[Happening::SatOut(cal()), Happening::CameBack(cal()), Happening::Left(cal())]));
    evening.pages[BEA].news.clear();
    evening.connect(BEA).unwrap();
    assert_eq!(evening.pages[BEA].log(), live);
    evening.pages[BEA].news.clear();
    evening.crash();
    assert!(evening.pages[BEA].log().len() == live.len() - 1 && !evening.save.contains("gumbo"));
}

#[test]
fn the_form_starts_from_the_address_or_else_the_rules_played_by_since_or_else_its_last_choices() {
    let mut store = Memory::with_room(100_000);
    let first = |store: &Memory, query| table_form::first_setup::<Bourre>(store, &options::<Bourre>(query));
    let play =
        |store: &mut Memory, query| store.write("bourre", &Room::<Bourre>::open(query).table.save()).unwrap();
    assert_eq!(first(&store, ""), setup("", Terms::usual(GameId::Bourre)));
    play(&mut store, "rules=traditional&players=6");
    assert_eq!(first(&store, ""), setup("rules=traditional&players=6", Terms::usual(GameId::Bourre)));
    table_form::remember::<Bourre>(&mut store, json!(setup::<Bourre>("players=5", NO_BOTS))).unwrap();
    assert_eq!(
        (first(&store, ""), first(&store, "players=2")),
        (setup("players=5", NO_BOTS), setup("players=2", NO_BOTS))
    );
    play(&mut store, "rules=traditional&players=7");
    assert_eq!(first(&store, ""), setup("rules=traditional&players=7", NO_BOTS));
}

#[test]
fn the_form_keeps_a_cash_games_terms_through_a_tournament() {
    let mut store = Memory::with_room(100_000);
    let bank = Bank { buy_ins: Some([Chips(500), Chips(2000)]), ..NO_BOTS.bank };
    let cash = Terms { bank, allows_straddles: true, allows_running_twice: true, ..NO_BOTS };
    table_form::remember::<Holdem>(&mut store, json!(setup::<Holdem>("", cash))).unwrap();
    let shown = |query| table_form::as_shown::<Holdem>(&store, &json!(setup::<Holdem>(query, NO_BOTS)));
    assert_eq!(["rules=sit-and-go", ""].map(|query| shown(query).unwrap().terms), [cash, NO_BOTS]);
}

use bayou_club::internal::*;

use crate::support::read_address as read;

#[test]
fn options_are_read_and_written_back() {
    let (address, notices) =
        read("#/bourre?players=5&seed=caf%C3%A9+%26+roux&speed=instant&rules=club&utm=x");
    let options = TableOptions {
        players: Some(5),
        seed: Some("café & roux".into()),
        rules: Some("club".into()),
        ..TableOptions::default()
    };
    assert_eq!((&address.options, address.speed, notices), (&options, Some(Speed::Instant), vec![]));
    assert_eq!(read(&address.to_fragment()).0, address);
}

#[test]
fn no_route_is_no_fault() {
    for fragment in ["", "#", "#/", "#/bourre/", "#/Bourre?"] {
        assert_eq!(read(fragment), (Address::default(), vec![]));
    }
}

#[test]
fn a_wrong_value_gets_a_notice_and_the_default() {
    for players in ["1", "6", "-3", "4.5", "many", "", "99999999999999999999"] {
        let (address, notices) = read(&format!("#/bourre?players={players}"));
        assert_eq!(address.options.players, Some(4));
        assert_eq!(notices, ["“players” must be 2 to 5: using 4."]);
    }
    let (address, notices) = read("#/bourre?speed=warp&rules=cajun");
    assert_eq!((address.speed, address.options.rules.as_deref(), notices.len()), (None, Some("club"), 2));
}

#[test]
fn the_rules_decide_how_many_may_play_whichever_comes_first() {
    for query in ["players=7&rules=traditional", "rules=traditional&players=7"] {
        assert_eq!(read(&format!("#/bourre?{query}")).0.options.players, Some(7));
    }
    assert_eq!(read("#/bourre?players=8&rules=traditional").1, ["“players” must be 2 to 7: using 4."]);
}

#[test]
fn an_unknown_game_is_named_briefly() {
    assert_eq!(read("#/ééééééééééééééééééééé").1, ["There is no game called “éééééééééééééééé…”."]);
}

#[test]
fn an_unknown_games_options_touch_no_table() {
    assert_eq!(read("#/poker?seed=x").0, Address::default());
}

#[test]
fn a_huge_address_is_refused() {
    let (address, notices) = read(&format!("#/bourre?seed={}", "x".repeat(9000)));
    assert_eq!(
        (address, notices),
        (Address::default(), vec!["The address is over 8 kB, so it was ignored.".into()])
    );
}

#[test]
fn the_same_options_or_none_resume_a_table() {
    let options = |fragment| read(fragment).0.options;
    let opened = options("#/bourre?seed=a&players=3");
    for same in ["#/bourre", "#/bourre?speed=fast", "#/bourre?players=3&seed=a&speed=slow"] {
        assert!(options(same).resumes(&opened), "{same}");
    }
    for other in ["#/bourre?seed=a", "#/bourre?seed=b&players=3"] {
        assert!(!options(other).resumes(&opened), "{other}");
    }
}

#[test]
fn embedding_options_survive_a_switch_of_game_and_make_no_new_table() {
    let (address, notices) = read("#/war?games=war,holdem&sound=off&store=kids-room:1&speed=fast");
    assert_eq!((&address.options, notices.len()), (&TableOptions::default(), 0));
    assert_eq!(
        address.to(GameId::Holdem, None).to_fragment(),
        "#/holdem?speed=fast&games=war,holdem&sound=off&store=kids-room%3A1"
    );
}

#[test]
fn no_address_gets_past_the_games_on_offer() {
    let long = format!("#/holdem?games=war&seed={}", "x".repeat(9000));
    for fragment in [
        "#?games=war",
        "#/holdem?games=war",
        "#/poker?games=war",
        "#/bourre?games=war,snap",
        "#/war?games=wra",
        &long,
    ] {
        let address = read(fragment).0;
        assert_eq!((address.game, address.embedding.games), (GameId::War, vec![GameId::War]));
    }
}

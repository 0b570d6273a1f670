//! French grammar, and what is read out to someone who plays by ear.

use bayou_club::internal::hand_files::play_all;
use bayou_club::internal::*;

use crate::support::{YOU, cards, read_address};

/// Words a phrase for the player at `viewer`, with ordinary spaces.
fn say_to(viewer: Seat, phrase: impl Into<Phrase>) -> String {
    let roster = Roster::new(GameId::Bourre.info(), 6, &[(viewer, Person::default())], &Opponents::default());
    Text::plain_french()
        .at_table(&Seating { roster, viewer: Some(viewer) })
        .say(phrase)
        .replace('\u{a0}', " ")
}

#[test]
fn nought_and_one_are_singular() {
    let cards = [0, 1, 2, 101].map(|cards| say_to(YOU, war::War::score(cards)));
    assert_eq!(cards, ["0 carte", "1 carte", "2 cartes", "101 cartes"]);
}

#[test]
fn a_verb_agrees_with_vous_or_with_a_name() {
    let winners = [&[YOU][..], &[Seat(3)], &[Seat(3), YOU], &[Seat(1), Seat(3)]];
    assert_eq!(
        winners.map(|winners| say_to(YOU, hand_files::text::hand_summary(None, winners))),
        ["Vous gagnez", "Big Al gagne", "Vous et Big Al partagez", "Boudreaux et Big Al partagent"]
    );
}

#[test]
fn a_card_takes_its_own_article_and_a_french_index() {
    let beat = |card: &str| say_to(YOU, bourre::Refusal::MustBeat(card.parse().unwrap()));
    assert_eq!(
        ["Kh", "Qh", "Ah"].map(beat),
        ["Il faut battre le R♥", "Il faut battre la D♥", "Il faut battre l’A♥"]
    );
}

#[test]
fn a_poker_hand_elides_and_takes_the_right_plural() {
    for (hand, name) in [
        ("As Ah 9d 5c 2s", "Paire d’as"),
        ("Ks Kh Kd 9c 9s", "Full aux rois par les neuf"),
        ("Qs Qh Qd 7c 2s", "Brelan de dames"),
    ] {
        assert_eq!(say_to(YOU, holdem::Value::of(cards(hand))), name);
    }
}

#[test]
fn money_follows_its_figure_and_has_a_decimal_comma() {
    assert_eq!(say_to(YOU, figures::net(GameId::Bourre, -35)), "−35 $");
    assert_eq!(Text::plain_french().in_big_blinds(Some(Chips(10))).say(Chips(25)), "2,5\u{a0}GB");
}

#[test]
fn the_language_and_the_embedding_are_kept_across_a_switch_of_game() {
    let (address, notices) =
        read_address("#/war?lang=fr-CA&name=%20Zo%C3%A9&share=https://example.com/p?id=1%23top");
    assert_eq!((address.language, notices.len()), (Some(Language::French), 0));
    let again = read_address(&address.to(GameId::Holdem, None).to_fragment()).0;
    assert_eq!((again.language, again.embedding.name.as_deref()), (Some(Language::French), Some("Zoé")));
    assert_eq!(again.embedding.share.as_deref(), Some("https://example.com/p?id=1"));
    let (address, notices) = read_address("#/war?lang=de&share=javascript:alert(1)");
    assert_eq!((address.language, address.embedding.share), (None, None));
    assert_eq!(notices, ["“share” must start with https:// or http://.", "“lang” must be en or fr."]);
}

#[test]
fn a_holdem_table_is_read_out_from_the_players_own_view() {
    let replay =
        play_all(include_str!("../fixtures/stars.txt")).next().unwrap().unwrap().replay(Some(YOU)).unwrap();
    let (place, _) = replay.judgements().remove(2);
    let read = |text: Text<'static>| {
        [Subject::Hand, Subject::Table, Subject::Pot, Subject::Stacks].map(|subject| {
            let text = text.at_table(&replay.seating).spoken();
            text.say(holdem::Holdem::read_out(text, &replay.frames[place].view, subject))
                .replace('\u{a0}', " ")
        })
    };
    assert_eq!(
        read(Text::plain()),
        [
            "You hold Seven of clubs and Two of diamonds. High card, king.",
            "The board: King of spades, Queen of hearts and Nine of hearts.",
            "The pot is 3,550. The bet is 1,500, with 1,500 to call. Blinds 50/100.",
            "You: 9,000, on the button. Egret: 2: 125,000, folded. Egret: 5,500, betting 1,500.",
        ]
    );
    assert_eq!(read(Text::plain_french())[0], "Vous avez sept de trèfle, deux de carreau. Hauteur roi.");
}

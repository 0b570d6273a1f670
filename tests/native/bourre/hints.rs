//! The coach gives its reason first and its odds second, and the Beginner's mistakes are a beginner's.

use super::*;
use crate::support::say_at;

fn advice(view: &View) -> bot::Advice {
    block_on(bot::advise(view, Style::Steady, &mut stream("hint").fast_rng())).unwrap()
}

fn hint(table: &Stacked) -> String {
    let view = table.view(0);
    say_at(GameId::Bourre, view.seats.len(), Bourre::hint(&view, &advice(&view)))
}

/// Hearts are trump, and you decide after three others who have all stayed.
fn deciding(hand: &str) -> Stacked {
    let hands = [hand, "Qh 3h Qc 9c 8c", "Th 4h Qd 9d 8d", "9h 5h Qs 9s 8s"];
    Stacked::new(4).deal(&hands, "").decide("sss")
}

#[test]
fn a_hint_to_stay_names_the_cards_and_their_tricks_before_the_odds() {
    let hint = hint(&deciding("Kh 4c 3d 2s Jh"));
    assert!(
        hint.starts_with(
            "Stay in: with the king and jack of trumps, plus a draw, expect two tricks. You win "
        ),
        "{hint}"
    );
}

#[test]
fn a_reason_agrees_with_its_figures_over_thousands_of_hints() {
    let (mut hints, mut kings_thrown) = (0, 0);
    for query in ["seed=reasons&players=5", "seed=reasons&players=7&rules=traditional"] {
        let (mut room, chance) = (Room::<Bourre>::open(query), &mut stream("moves"));
        for _ in 0..2500 {
            if let Turn::Seat(seat) = room.game().turn()
                && Bourre::can_advise(&room.game().view(seat))
            {
                let view = room.game().view(seat);
                let (advice, trump) = (advice(&view), view.trump().unwrap());
                let (best, hint) =
                    (advice.best(), say_at(GameId::Bourre, view.seats.len(), Bourre::hint(&view, &advice)));
                let promised =
                    hint.split_once("expect ").or(hint.split_once("should take ")).map(|(_, rest)| rest);
                if let Some(promise) = promised.and_then(|rest| rest.split_once(" trick")) {
                    let number = |word| {
                        ["one", "two", "three", "four", "five"].iter().position(|it| *it == word).unwrap() + 1
                    };
                    let named: Vec<usize> = promise.0.split(" or ").map(number).collect();
                    let middle = named.iter().sum::<usize>() as f32 / named.len() as f32;
                    assert!((middle - best.tricks).abs() <= 0.3, "{}: {hint}", best.tricks);
                    let has_weak_card =
                        !(view.hand - view.hand.of_suit(trump) - view.hand.at_least(Rank::KING)).is_empty();
                    assert!(!has_weak_card || hint.contains("draw"), "{hint}");
                }
                if matches!(best.choice, Move::Exchange(thrown) if !thrown.at_least(Rank::KING).is_empty()) {
                    assert!(hint.contains("may be trumped"), "{hint}");
                    kings_thrown += 1;
                }
                hints += 1;
            }
            room.step(chance);
        }
    }
    assert!(hints > 2000 && kings_thrown > 0, "{hints} and {kings_thrown}");
}

#[test]
fn a_hint_to_fold_says_what_the_hand_lacks_before_the_risk() {
    let hint = hint(&deciding("5c 4c 3d 2s 2h"));
    assert!(hint.contains(": the two of trumps may take no trick. You would be bourréd "), "{hint}");
}

#[test]
fn a_hint_to_exchange_says_what_is_kept() {
    let table = deciding("Ac 4c 3d Kh Jh").decide("s").exchange("").exchange("").exchange("");
    let hint = hint(&table);
    assert!(hint.contains(": keep two trumps and an ace, and draw for trumps. "), "{hint}");
}

#[test]
fn each_card_is_explained_by_what_it_does_in_the_trick() {
    use bot::PlayReason::*;
    let hands = ["Ac 9c 4s Kh 2h", "Kc Ad As 5h 3c", "2d 3d 4d 5d 6d"];
    let after = |plays| Stacked::new(3).deal(&hands, "").decide("sss").stand_pat().play(plays).view(0);
    for (plays, advised, reason) in [
        ("Kc 2d", "Ac", Sure { cheapest: false }),
        ("3c 2d", "9c", Sure { cheapest: true }),
        ("Kc 2d", "9c", Saves(card("Ac"))),
        ("As 2d", "4s", OnlyCard),
        ("Ad 2d", "2h", Sure { cheapest: true }),
        ("Kc 2d Ac", "Kh", DrawsTrumps),
        ("Kc 2d Ac", "4s", SparesTrumps),
        ("3c 2d 9c", "Ac", TopOfSuit(Suit::Clubs)),
    ] {
        assert_eq!(bot::explain_play(&after(plays), card(advised), None), Some(reason), "{plays}: {advised}");
    }
}

#[test]
fn a_review_says_why_the_advised_card_is_better_than_the_one_played() {
    let (mut room, chance) = (Room::<Bourre>::open("seed=review"), &mut stream("moves"));
    let (mut reviews, mut overspent) = (0, 0);
    for _ in 0..4000 {
        let view = room.game().view(YOU);
        if let Some(Choice::Play { legal }) = view.choice {
            let advice = advice(&view);
            let Move::Play(best) = advice.best().choice else { panic!("a card is due") };
            for made in legal.iter().filter(|&made| !advice.approves(Move::Play(made), &view)) {
                let review =
                    say_at(GameId::Bourre, 4, Bourre::second_opinion(&view, &advice, &Move::Play(made)));
                let name = format!("{}{}", made.rank().letter(), made.suit().symbol()).replace('T', "10");
                let is_higher = made.suit() == best.suit() && made.rank() > best.rank();
                let saves_it = [format!("saves the {name}"), format!("keep the {name}")];
                assert!(!is_higher || saves_it.iter().any(|words| review.contains(words)), "{review}");
                let [for_best, for_made] = [(best, Some(made)), (made, None)]
                    .map(|(card, instead)| bot::explain_play(&view, card, instead));
                assert_ne!(for_best, for_made, "{review}");
                (reviews, overspent) = (reviews + 1, overspent + usize::from(is_higher));
            }
        }
        room.step(chance);
    }
    assert!(reviews > 50 && overspent > 10, "{reviews} and {overspent}");
}

#[test]
fn every_hint_fits_two_lines_on_a_phone() {
    for query in ["seed=short", "seed=short&players=7&rules=traditional"] {
        let (mut room, chance) = (Room::<Bourre>::open(query), &mut stream("moves"));
        for _ in 0..2500 {
            let view = room.game().view(YOU);
            if let Some(advice) = block_on(bot::advise(&view, Style::Steady, &mut chance.fast_rng())) {
                let hint = say_at(GameId::Bourre, view.seats.len(), Bourre::hint(&view, &advice));
                assert!(hint.chars().count() <= 108, "{hint}");
                let french = Text::plain_french().say(Bourre::hint(&view, &advice));
                assert!(french.chars().count() <= 108, "{french}");
            }
            room.step(chance);
        }
    }
}

#[test]
fn a_beginner_overspends_on_a_trick_but_never_throws_an_ace_away() {
    let beginner = Opponent { level: Level::Beginner, style: Style::Steady };
    let hands = ["Ac 9c As 4s 2h", "Kd 3c 5s 6s 7s"];
    let choices = |lead| {
        let view = Stacked::new(2).deal(&hands, "").decide("ss").stand_pat().play(lead).view(0);
        let choose =
            |seed: u32| block_on(bot::choose(&view, beginner, &mut stream(&seed.to_string()).fast_rng()));
        let cards =
            (0..40).map(|seed| if let Some(Move::Play(card)) = choose(seed) { card } else { panic!() });
        cards.collect::<CardSet>()
    };
    assert_eq!(choices("3c"), cards("Ac"), "the nine would have done");
    assert_eq!(choices("Kd"), cards("2h 4s"), "it trumps, or else throws its lowest card");

    let view =
        Stacked::new(2).deal(&["Ac 5h 4h 3h 2h", hands[1]], "").decide("ss").stand_pat().play("Kd").view(0);
    for seed in ["a", "b", "c", "d", "e", "f", "g", "h"] {
        assert_eq!(
            block_on(bot::choose(&view, beginner, &mut stream(seed).fast_rng())),
            Some(Move::Play(card("5h")))
        );
    }
}

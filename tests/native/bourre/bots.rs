use super::*;

fn choice(table: &Stacked) -> Move {
    choice_of(table, REGULAR)
}

const REGULAR: Opponent = Opponent { level: Level::Regular, style: Style::Steady };

fn choice_of(table: &Stacked, who: Opponent) -> Move {
    block_on(bot::choose(&table.view(table.to_act()), who, &mut stream("bot").fast_rng())).unwrap()
}

/// Spades are trump. Seat 1, which speaks and leads first, has `hand`.
fn first_to_speak(hand: &str, seats: usize, pot: u64) -> Stacked {
    let hands = ["Tc Td Th 9c 9s", hand, "8c 8d 8h 9d 9h", "7c 7d 7h 6c 6d", "Jc Jd Jh 6h 5h"];
    Stacked::with(&vec![100; seats], 0, pot).deal(&hands[..seats], "")
}

fn stay_rate(table: &Stacked) -> usize {
    let (view, mut chance) = (table.view(table.to_act()), stream("rate").fast_rng());
    (0..100).filter(|_| block_on(bot::choose(&view, REGULAR, &mut chance)) == Some(Move::Stay)).count()
}

/// With the computer in every seat: the percentages of seats that stay, and of hands that are no contest.
fn rates(rules: Rules, seats: u8) -> (u32, u32) {
    const HANDS: u32 = 4000;
    let (mut room, chance) =
        (Room::resume(&Bourre::new(rules, seats), Level::Regular, &[YOU]), &mut stream("rates"));
    let (mut uncontested, mut stays) = (0, 0);
    for _ in 0..HANDS {
        room.finish_a_hand_as(Level::Regular, chance);
        let view = room.game().view(YOU);
        uncontested += u32::from(!view.outcome().unwrap().contested);
        stays += view.seats.iter().filter(|seat| seat.stance == Stance::Staying).count() as u32;
    }
    (100 * stays / HANDS / u32::from(seats), 100 * uncontested / HANDS)
}

#[test]
fn they_stay_near_the_best_rates_and_at_most_one_hand_in_five_is_no_contest() {
    let best: [(Rules, &[u32]); 2] =
        [(Rules::CLUB, &[100, 82, 61, 49]), (Rules::TRADITIONAL, &[100, 82, 61, 47, 39, 34])];
    for (rules, best) in best {
        for (seats, &best) in rules.seats().zip(best) {
            let (stays, uncontested) = rates(rules, seats);
            println!("{} rules, {seats} players: stay {stays}%, no contest {uncontested}%", rules.slug());
            assert!(uncontested < 20 && stays.abs_diff(best) <= 7);
        }
    }
}

#[test]
fn under_traditional_rules_they_fear_a_pot_that_they_would_have_to_match() {
    let rate = |rules, pot| {
        let hands =
            ["Tc Td Th 9c 9s", "Ks 4s Kc 3d 4h", "8c 8d 8h 9d 9h", "7c 7d 7h 6c 6d", "Jc Jd Jh 6h 5h"];
        stay_rate(&Stacked::under(rules, &[500; 5], 0, pot).deal(&hands, ""))
    };
    assert!(rate(Rules::traditional(None), 0) > 50);
    assert_eq!(rate(Rules::traditional(None), 200), 0);
    assert!(rate(Rules::TRADITIONAL, 25) < rate(Rules::TRADITIONAL, 0));
}

#[test]
fn they_stay_on_trumps_and_high_cards() {
    assert_eq!(stay_rate(&first_to_speak("As Ks 2c 3d 4h", 5, 0)), 100);
    assert_eq!(stay_rate(&first_to_speak("Ac Ad Ah Kc Kd", 4, 0)), 100);
    assert_eq!(stay_rate(&first_to_speak("2c 3c 2d 3d 4h", 5, 0)), 0);
}

#[test]
fn they_stay_more_against_fewer_players_and_for_a_bigger_pot() {
    let middling = "Qs 3c 2d 3d 4h";
    assert_eq!(stay_rate(&first_to_speak(middling, 5, 0)), 0);
    assert_eq!(stay_rate(&first_to_speak(middling, 2, 0)), 100);
    assert!(stay_rate(&first_to_speak(middling, 5, 200)) > 50);
}

#[test]
fn a_close_decision_goes_either_way() {
    let rate = stay_rate(&first_to_speak("Ks Ac Qd 3d 4h", 5, 0));
    assert!((5..95).contains(&rate), "{rate}");
}

#[test]
fn they_never_fold_a_pot_that_is_theirs_for_staying() {
    assert_eq!(stay_rate(&first_to_speak("2c 3c 2d 3d 4h", 5, 0).decide("ffff")), 100);
}

#[test]
fn they_keep_trumps_and_high_cards() {
    let exchange = |hand| choice(&first_to_speak(hand, 2, 0).decide("ss"));
    assert_eq!(exchange("2s Ac Kd 5c 4h"), Move::Exchange(cards("5c 4h")));
    assert_eq!(exchange("2c 3c Qd 5c 4h"), Move::Exchange(cards("2c 3c 5c 4h")));
}

#[test]
fn they_win_tricks_cheaply_and_throw_low_when_they_cannot() {
    let answer = |lead| {
        let hands = ["Ac Jc 3c Ks 2s", "Tc Ah As 2d 3d"];
        choice(&Stacked::new(2).deal(&hands, "").decide("ss").stand_pat().play(lead))
    };
    assert_eq!(answer("Tc"), Move::Play(card("Jc")));
    assert_eq!(answer("Ah"), Move::Play(card("2s")));
    assert_eq!(answer("As"), Move::Play(card("2s")));
    let void = Stacked::new(2).deal(&["Ac 9h 3c Kd 2s", "Tc Ah As Ks 3d"], "").decide("ss").stand_pat();
    assert_eq!(choice(&void.play("As 2s Ks")), Move::Play(card("3c")));
}

#[test]
fn each_style_shows_at_every_level() {
    for level in Level::ALL {
        let styles = [Style::Tight, Style::Steady, Style::Loose, Style::Bluffer, Style::Caller];
        // Percentages: of all hands, of hopeless ones, and of hands where two are in already.
        let mut stays = [[0; 3]; 5];
        let (chance, mut seen) = (&mut stream("styles"), [0; 3]);
        for _ in 0..400 {
            let mut table = Stacked::new(4);
            table.make(0, Move::Deal);
            table.apply(Input::Shuffled(chance.shuffle(CardSet::PACK)));
            let table = table.decide(chance.pick(&["", "s", "f", "ss", "sf"]));
            let view = table.view(table.to_act());
            let hopeless = view.hand.of_suit(view.trump().unwrap()).is_empty();
            for kind in (0..3).filter(|&kind| [true, hopeless, view.rivals_in() == 2][kind]) {
                seen[kind] += 1;
                let rng = chance.fast_rng();
                for (stays, style) in stays.iter_mut().zip(styles) {
                    let choice = block_on(bot::choose(&view, Opponent { level, style }, &mut rng.clone()));
                    stays[kind] += 100 * usize::from(choice == Some(Move::Stay));
                }
            }
        }
        let [tight, steady, loose, bluffer, caller] =
            stays.map(|stays| [0, 1, 2].map(|kind| stays[kind] / seen[kind]));
        println!(
            "{level:?}: tight {tight:?}, steady {steady:?}, loose {loose:?}, bluffer {bluffer:?}, caller {caller:?}"
        );
        assert!(tight[0] + 12 < steady[0] && steady[0] + 7 < loose[0]);
        assert!(bluffer[1] > tight[1] + 10 && caller[2] > steady[2] + 7);
    }
}

#[test]
fn an_expert_stays_on_a_strong_hand_and_folds_a_hopeless_one() {
    let advice = |hand| {
        block_on(bot::advise(
            &first_to_speak(hand, 5, 0).view(1),
            Style::Steady,
            &mut stream("bot").fast_rng(),
        ))
        .unwrap()
    };
    let strong = advice("As Ks Qs 3d 4h").best();
    assert_eq!((strong.choice, strong.bourred), (Move::Stay, 0.0));
    assert!(strong.share > 0.999);
    let hopeless = advice("2c 3c 2d 3d 4h");
    assert_eq!(hopeless.best().choice, Move::Fold);
    assert!(hopeless.of(Move::Stay).unwrap().bourred > 0.3);
}

#[test]
fn an_expert_takes_the_trick_that_saves_it_from_a_bourre() {
    let table = Stacked::new(2).deal(&["3c 4c 2d 3d 2s", "Ac Kc Ad Ah Kh"], "").decide("ss").stand_pat();
    assert_eq!(choice_of(&table.play("Ac 3c Kc 4c Ad 2d Ah"), Opponent::COACH), Move::Play(card("2s")));
}

#[test]
fn an_expert_does_not_keep_rubbish_on_a_lucky_sample() {
    let hands = ["7c 3h 9h As 4d", "3c Kc Kh 6s Js", "2d 5d Ad 2s 9s", "Ac 9d 6h Qh Ts", "2c Jd 4h Jh Ah"];
    let view = Stacked::under(Rules::TRADITIONAL, &[500; 5], 0, 0).deal(&hands, "").decide("fsffs").view(2);
    let rng = &mut stream("exchange").fast_rng();
    let draws_two =
        |_: &u32| block_on(bot::choose(&view, Opponent::COACH, rng)) == Some(Move::Exchange(cards("2s 9s")));
    let times = (0..100).filter(draws_two).count();
    assert!(times >= 95, "{times}");
}

/// Whether the hand so far could have been played with these cards in the live hands.
fn could_have_been(view: &View, hands: &[CardSet]) -> bool {
    let plays: Vec<(Seat, Card)> =
        view.gathered.iter().chain([&view.trick]).flat_map(|trick| trick.plays.clone()).collect();
    let stayed = |seat: Seat| view.at(seat).stance == Stance::Staying;
    let whole = |seat: Seat| {
        hands[seat.index()] | plays.iter().filter(|play| play.0 == seat).map(|play| play.1).collect()
    };
    let live = Seat::all(view.seats.len()).filter(|&seat| stayed(seat));
    let mut spare = live.clone().fold(CardSet::PACK, |spare, seat| spare - whole(seat));
    if live.clone().any(|seat| whole(seat).len() != 5) || spare.len() != 52 - 5 * live.count() {
        return false;
    }
    // The dealer turns a spare trump, and at the exchange swaps it for their fifth card.
    let Some(turned) = spare.of_suit(view.trump().unwrap()).lowest().filter(|card| card.rank() != Rank::ACE)
    else {
        return true;
    };
    spare.remove(turned);
    let mut spare = spare.iter();
    let mut dealt: Vec<Vec<Card>> = Seat::all(view.seats.len())
        .map(
            |seat| if stayed(seat) { whole(seat).iter().collect() } else { spare.by_ref().take(5).collect() },
        )
        .collect();
    let fifth = std::mem::replace(&mut dealt[view.dealer.index()][4], turned);
    let dealt: Vec<String> = dealt.into_iter().map(write_cards).collect();
    let mut table = Stacked::under(view.rules, &vec![500; dealt.len()], view.dealer.0, 0)
        .deal(&dealt.iter().map(String::as_str).collect::<Vec<_>>(), &fifth.to_string());
    for seat in view.dealer.clockwise(dealt.len()) {
        table.make(seat.0, if stayed(seat) { Move::Stay } else { Move::Fold });
    }
    for seat in view.dealer.clockwise(dealt.len()).filter(|&seat| stayed(seat)) {
        table.make(seat.0, Move::Exchange(if seat == view.dealer { turned.into() } else { CardSet::EMPTY }));
    }
    plays.iter().all(|&(seat, card)| {
        let legal = table.view(seat.0).check_play(card).is_ok();
        legal.then(|| table.make(seat.0, Move::Play(card))).is_some()
    })
}

#[test]
fn every_deal_that_an_expert_imagines_fits_what_it_has_seen() {
    let (chance, mut checked) = (&mut stream("deals"), 0);
    for (rules, seats) in
        [(Rules::CLUB, 2), (Rules::CLUB, 5), (Rules::TRADITIONAL, 4), (Rules::TRADITIONAL, 7)]
    {
        let mut game = Bourre::new(rules, seats);
        let roster = properties::bots(&game, &Opponents::default());
        while game.hand_number() < 60 {
            game.apply(&properties::legal_input(&game, &roster, chance)).unwrap();
            let Turn::Seat(seat) = game.turn() else { continue };
            let (view, rng) = (game.view(seat), &mut chance.fast_rng());
            if !matches!(view.choice, Some(Choice::Play { .. })) {
                continue;
            }
            let mut deals = bot::Deals::fitting(&view, rng).unwrap();
            for _ in 0..3 {
                let hands = deals.next(rng);
                assert_eq!(hands[seat.index()], view.hand);
                assert!(view.rivals().all(|rival| (hands[rival.index()] & view.discards).is_empty()));
                assert!(could_have_been(&view, &hands), "{hands:?} in {view:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 5000);
}

#[test]
fn an_expert_reads_the_draw_and_the_turned_card() {
    let trumps_after = |discards: &str| {
        let table = Stacked::new(3)
            .deal(&["2c 3c 4c 5c 9s", "6c 7c 8c 9c Tc", "2d 3d 4d 5d 6d"], "")
            .decide("sss")
            .exchange(discards);
        let rng = &mut stream("draw").fast_rng();
        let mut deals = bot::Deals::fitting(&table.view(2), rng).unwrap();
        let hands: Vec<_> = (0..400).map(|_| deals.next(rng)).collect();
        assert!(hands.iter().all(|hands| hands[0].contains(card("9s"))));
        hands.iter().map(|hands| hands[1].of_suit(Suit::Spades).len()).sum::<usize>() as f32 / 400.0
    };
    assert!(trumps_after("") > trumps_after("6c 7c 8c 9c") + 0.7);
}

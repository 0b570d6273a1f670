use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Position;
use bayou_club::internal::holdem::table::{counts, habits};

use super::*;

fn pattern(text: &str) -> Result<CardPattern, String> {
    CardPattern::read(text, &|letter| Rank::try_from(letter).ok())
}

fn mixed() -> Tab {
    let (mut tab, _) = with_own_hands::<Holdem>("players=3&seed=mixed", 3);
    tab.take_in();
    tab.import(STARS);
    tab.import(POKER_NOW);
    tab
}

#[test]
fn the_report_puts_the_costliest_mistake_first_and_names_the_habits() {
    let mut tab = Tab::new::<Holdem>();
    tab.import(STARS);
    let totals = tab.totals(&Filter::default());
    assert_eq!((totals.hands(), totals.accuracy.decisions, totals.accuracy.mistakes), (2, 5, 4));
    let (place, worst) = totals.costliest[0];
    assert_eq!((place, worst.habit, worst.decision), (1, habits::CALLS_TOO_MUCH, 4));
    assert!(
        (40.0..=55.0).contains(&worst.cost),
        "calling 55 with no chance costs nearly all of it: {}",
        worst.cost
    );
    assert!(totals.costliest.is_sorted_by(|one, other| one.1.cost >= other.1.cost));
    let habits: Vec<_> = totals.worst_habits().iter().map(|habit| (habit.0, habit.1)).collect();
    assert_eq!(habits, [(habits::CALLS_TOO_MUCH, 2), (habits::PLAYS_WEAK_HANDS, 2)]);
    let costs: f32 = totals.costliest.iter().map(|mistake| mistake.1.cost).sum();
    assert!((totals.cost_per_100().unwrap() - 50.0 * costs).abs() < 0.01);

    let shares = |position: Option<Position>, rate| {
        totals.frequency(position.map(|it| it as u8), rate).map(|it| (it.share(), it.coachs_share()))
    };
    assert_eq!(shares(Some(Position::SmallBlind), habits::VPIP_RATE), None);
    assert_eq!(shares(Some(Position::Button), habits::PFR_RATE), Some((1.0, Some(0.0))));
    assert_eq!(shares(None, habits::VPIP_RATE), Some((0.5, Some(0.0))));
}

#[test]
fn the_report_the_statistics_and_the_clubs_own_count_agree() {
    fn check<G: Exercised + Coach>(query: &str, hands: u64) {
        let ((mut tab, hands), mut counted) = (with_own_hands::<G>(query, hands), Tally::default());
        tab.take_in();
        hands.iter().for_each(|hand| counted.add(&hand.report.tally));
        let totals = tab.totals(&Filter::default());
        assert_eq!(totals.winnings[&Money::Club].net(), 100 * counted.get(Count::NET));
        assert_eq!(totals.tally.get(Count::WON), counted.get(Count::WON));
        for &(rate, count) in G::COUNTED_RATES {
            assert_eq!(totals.tally.rate(count, Count::PLAYED), counted.rate(count, Count::PLAYED));
            assert_eq!(totals.frequency(None, rate).map(|it| it.share()), counted.rate(count, Count::PLAYED));
        }
    }
    check::<Holdem>("players=3&seed=agree", 40);
    check::<Bourre>("players=4&seed=agree", 20);
}

#[test]
fn a_bourre_hand_is_found_by_the_five_cards_that_were_dealt() {
    let (mut tab, hands) = with_own_hands::<Bourre>("players=4&seed=cards", 12);
    tab.take_in();
    for (listed, hand) in tab.select(&Filter::default()).iter().rev().zip(hands) {
        let record = Record::<Bourre>::read(&hand.record.unwrap()).ok().unwrap();
        let cards = listed.summary.unwrap().cards;
        assert!(
            cards.len() == 5 && cards.iter().all(|card| record.deck()[..20].contains(&card)),
            "{cards:?}"
        );
    }
}

#[test]
fn each_choice_narrows_the_list() {
    let (mut tab, all) = (mixed(), Filter::default);
    tab.review(&all());
    let (march, dollars) =
        ("2026-03-01".parse().ok(), Stakes { money: Money::Currency("$".into()), amounts: [50, 100] });
    let stars = Some(SourceChoice::One(HandSource::Site(Some("PokerStars".into()))));
    for (filter, hands) in [
        (all(), 7),
        (Filter { source: Some(SourceChoice::Club), ..all() }, 3),
        (Filter { source: Some(SourceChoice::Imported), ..all() }, 4),
        (Filter { source: stars.clone(), ..all() }, 2),
        (Filter { days: [march, march], ..all() }, 4),
        (Filter { days: [None, "2026-02-28".parse().ok()], ..all() }, 3),
        (Filter { days: ["2026-03-02".parse().ok(), None], ..all() }, 0),
        (Filter { stakes: Some(dollars), ..all() }, 2),
        (Filter { source: stars.clone(), position: Some(Position::Button as u8), ..all() }, 1),
        (Filter { cards: pattern("72o").unwrap(), days: [march, None], ..all() }, 1),
        (Filter { source: stars.clone(), pot: Some(100), ..all() }, 1),
        (Filter { source: stars.clone(), only: Only::BigPots, ..all() }, 1),
        (Filter { source: stars, only: Only::Mistakes, ..all() }, 1),
    ] {
        assert_eq!((tab.select(&filter).len(), tab.totals(&filter).hands()), (hands, hands), "{filter:?}");
    }
}

#[test]
fn a_day_is_the_players_own() {
    let mut tab = mixed();
    tab.indexer.zone = TimeZone(|_| 9 * 3_600_000);
    let source = Some(SourceChoice::One(HandSource::Site(Some("Poker Now".into()))));
    let on = |day: &str| {
        tab.select(&Filter { source: source.clone(), days: [day.parse().ok(); 2], ..Filter::default() }).len()
    };
    assert_eq!([on("2026-03-01"), on("2026-03-02")], [0, 2]);
}

#[test]
fn cards_are_typed_as_players_write_them() {
    for (typed, matching, others) in [
        ("AK", "Ah Kd, As Ks", "Ah Qd"),
        ("aks", "Ah Kh", "Ah Ks"),
        ("AKo", "Ah Ks", "As Ks"),
        ("AsKs", "As Ks", "Ah Kh"),
        ("A 10♥", "Ac Th", "Ac Td"),
        ("AA", "Ac Ad", "Ac Kd"),
        ("QQ+, 72", "Qc Qd, Ac Ad, 7c 2d", "Jc Jd, Ac Kd"),
        ("ATs+", "Ac Tc, Ah Kh", "Ac 9c, Ac Kd, Ac Ad"),
        ("A Ah", "Ah As 2c 3c 4c", "Ah Ks 2c 3c 4c"),
    ] {
        let matches = |hand: &str| pattern(typed).unwrap().matches(parse_cards(hand).unwrap().into());
        assert!(matching.split(", ").all(matches) && !others.split(", ").any(matches), "{typed}");
    }
    assert_eq!([pattern("AK, big"), pattern("A+")], [Err("big".into()), Err("A+".into())]);
}

#[test]
fn money_play_chips_and_tournament_chips_are_not_added_together() {
    let mut tab = mixed();
    let tournament = "Tournament #2, $1+$0.10 USD Hold'em No Limit - Level I (0.50/1)";
    tab.import(&many_hands(0..1).replace("Hold'em No Limit ($0.50/$1.00 USD)", tournament));
    tab.import(&many_hands(1..2).replace('$', "€").replace("USD", "EUR"));
    let totals = tab.totals(&Filter { source: Some(SourceChoice::Imported), ..Filter::default() });
    let sums: Vec<_> =
        totals.winnings.iter().map(|(money, won)| (money.clone(), won.hands, won.net())).collect();
    let [dollars, euros] = ["$", "€"].map(|sign| Money::Currency(sign.into()));
    assert_eq!(
        sums,
        [(Money::Chips, 2, 8900), (Money::TournamentChips, 1, -8000), (dollars, 2, -8100), (euros, 1, -100)]
    );
}

#[test]
fn review_as_counts_that_players_hands_and_no_others() {
    let mut tab = mixed();
    tab.import(&many_hands(0..4).replace("Egret", "Ibis"));
    let totals = tab.totals(&as_player("Ibis"));
    assert_eq!((tab.select(&as_player("Ibis")).len(), totals.hands(), totals.with_unknown_cards), (4, 4, 2));
    assert_eq!(totals.winnings[&Money::Currency("$".into())].net(), 2 * (7750 - 50));
    assert_eq!((totals.tally.get(counts::ENTERED), totals.cost_per_100()), (2, None));
    assert_eq!(
        totals.frequency(None, habits::VPIP_RATE).unwrap().coachs_share(),
        None,
        "showdowns are no fair sample"
    );
}

#[test]
fn a_history_is_the_players_own_until_they_say_otherwise() {
    let mut tab = Tab::new::<Holdem>();
    tab.import(STARS);
    let mut net_after = |name: &str, is_mine: bool| {
        Names::set(&mut tab.store, GameId::Holdem, name, is_mine).unwrap();
        let totals = tab.totals(&Filter::default());
        (totals.winnings.values().map(|won| won.net()).sum::<i64>(), totals.of_strangers)
    };
    assert_eq!(net_after("Ibis", true), (-8100, 0));
    assert_eq!(net_after("Heron", false), (0, 2));
    assert_eq!(net_after("Egret", true), (7700, 0));
    let listed = players(&tab.library.catalogue(), "", 2).into_iter().map(|it| (it.name, it.is_owner));
    assert_eq!(listed.collect::<Vec<_>>(), [("Heron".into(), true), ("Egret".into(), false)]);
}

#[test]
fn a_named_player_is_not_you_merely_because_only_their_cards_are_known() {
    let hand = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [99, 99]\n\
                actions = ['d dh p1 ????', 'd dh p2 AsAd', 'p2 cbr 6', 'p1 f']\n";
    for (names, own_hands) in [("", 1), ("players = ['Egret', 'Ibis']", 0)] {
        let mut tab = Tab::new::<Holdem>();
        Names::set(&mut tab.store, GameId::Holdem, "p2", false).unwrap();
        tab.import(&format!("{hand}{names}"));
        assert_eq!(tab.totals(&Filter::default()).hands(), own_hands);
    }
}

#[test]
fn a_repeated_daily_table_is_listed_and_counts_for_nothing() {
    let mut tab = Tab::new::<Bourre>();
    let record = played::<Bourre>("seed=again", 1).remove(0).record.unwrap();
    inbox::add(&mut tab.store, GameId::Bourre, &inbox::as_practice(&record)).unwrap();
    tab.take_in();
    let totals = tab.totals(&Filter::default());
    assert_eq!((tab.select(&Filter::default()).reviewed, totals.hands(), totals.of_practice), (1, 0, 1));
}

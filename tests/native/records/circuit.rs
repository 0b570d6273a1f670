use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::circuit::{NightResult, Star};
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::*;

use super::accuracy::review;
use crate::support::{Memory, Room, YOU, say};

/// One mistake in twenty decisions scores 85, and two score 72.
fn night(winnings: &[i64], mistakes: usize) -> NightResult {
    let accuracy = Some(Accuracy::of(&review(20, &vec![1.0; mistakes])));
    let scorecard = Scorecard { hands: Vec::new(), took_hints: false, accuracy, costliest: Vec::new() };
    NightResult::new(winnings.into(), Some(scorecard), 5)
}

fn open_venues(store: &Memory) -> usize {
    VenueId::all().filter(|&venue| circuit::is_open(store, venue)).count()
}

#[test]
fn a_star_each_is_for_accuracy_reaching_the_goal_and_finishing_first() {
    assert_eq!(night(&[-5, 5], 2).stars, []);
    assert_eq!(night(&[0, 0], 1).stars, [Star::Accuracy]);
    assert_eq!(night(&[5, 10, -15], 6).stars, [Star::Goal]);
    assert_eq!(night(&[4, -4], 6).stars, [Star::First]);
    assert_eq!(night(&[5, 5, -10], 0).stars, Star::ALL);
}

#[test]
fn either_game_alone_opens_every_venue_in_turn() {
    for game in [GameId::Bourre, GameId::Holdem] {
        let mut store = Memory::with_room(usize::MAX);
        for venue in VenueId::all() {
            circuit::add_night(&mut store, game, venue, &night(&[-5, 5], 0)).unwrap();
            assert_eq!(open_venues(&store), venue.index() + 1);
            circuit::add_night(&mut store, game, venue, &night(&[5, 10, -15], 0)).unwrap();
        }
    }
}

#[test]
fn a_worse_night_takes_no_star_away() {
    let (mut store, porch) = (Memory::with_room(usize::MAX), VenueId::all().next().unwrap());
    for night in [night(&[5, -5], 0), night(&[50, -50], 2), night(&[-5, 5], 2)] {
        circuit::add_night(&mut store, GameId::Bourre, porch, &night).unwrap();
    }
    assert_eq!(circuit::stars_at(&store, porch), 3);
}

#[test]
fn every_venue_seats_its_own_regulars_in_both_games_and_again_after_a_reload() {
    fn check<G: Hosted>(venue: VenueId) {
        let save = Room::<G>::open(&format!("venue={}", venue.slug())).table.save();
        let roster = Room::<G>::restore(&save).unwrap().client(YOU).seating.roster.clone();
        let regular = |seat| Some((roster.character(seat)?, roster.bot(seat)?.level));
        assert_eq!(
            Seat::all(venue.get().seats().into()).filter_map(regular).collect::<Vec<_>>(),
            venue.get().cast
        );
    }
    for venue in VenueId::all() {
        assert_eq!(bourre::table::rules_at(venue).check(), Ok(()));
        check::<Bourre>(venue);
        check::<Holdem>(venue);
    }
}

#[test]
fn progress_of_format_1_opens() {
    let mut store = Memory::with_room(usize::MAX);
    block_on(Backup::read(include_str!("../../fixtures/progress-1.json").into()))
        .unwrap()
        .restore(&mut store)
        .unwrap();
    let (game, porch, date) = (GameId::Bourre, VenueId::all().next().unwrap(), "2026-01-02".parse().unwrap());

    let best = circuit::best_night(&store, game, porch).unwrap();
    let night = Night::read(&store, &Origin::Venue(porch).slot(game));
    assert!(night.records::<Bourre>(10).is_some() && night.is_counted() && night.took_hints);
    let scorecard = best.scorecard.unwrap();
    assert_eq!(say(scores::score_and_hints(game, &scorecard)), "Level with par, with hints");
    assert_eq!((best.stars, open_venues(&store)), (Star::ALL.into(), 2));
    assert!(
        Room::<Bourre>::restore(&store.read(&Origin::Venue(porch).slot(game)).unwrap()).unwrap().is_over()
    );
    assert_eq!(daily::result(&store, game, date).unwrap().scorecard.unwrap().hands.len(), 10);

    let code = "5-100-pay-turn-fold-4-follow-split-seats-never";
    assert_eq!(
        house_rules::all(&store, game),
        [house_rules::KeptRules { house: HouseRules::new(code.into(), "Camp"), players: None }]
    );
    assert_eq!(
        Room::<Bourre>::restore(&store.read("bourre").unwrap()).unwrap().game().view(YOU).rules.to_code(),
        code
    );
    let holdem = Room::<Holdem>::restore(&store.read("holdem").unwrap()).unwrap();
    assert_eq!(holdem.table.roster().tally(Seat(1)).get(Count::PLAYED), 2);
}

#[test]
fn progress_of_format_2_opens() {
    let mut store = Memory::with_room(usize::MAX);
    block_on(Backup::read(include_str!("../../fixtures/progress-2.json").into()))
        .unwrap()
        .restore(&mut store)
        .unwrap();
    let (game, porch, date) = (GameId::Bourre, VenueId::all().next().unwrap(), "2026-01-02".parse().unwrap());

    let (best, night) = (
        circuit::best_night(&store, game, porch).unwrap(),
        Night::read(&store, &Origin::Venue(porch).slot(game)),
    );
    assert!(best.stars.contains(&Star::Accuracy));
    assert_eq!(best.scorecard, night.scorecard());
    assert_eq!(say(scores::score_and_hints(game, &best.scorecard.unwrap())), "Accuracy 100, with hints");
    let first_hand = night.records::<Bourre>(10).unwrap().remove(0);
    assert!(!first_hand.replay().hints.is_empty());
    assert_eq!(daily::result(&store, game, date).unwrap().scorecard.unwrap().costliest.len(), 2);
}

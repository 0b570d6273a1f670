//! A friend who opens the link in another browser gets their seat back, and nobody gets to look.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;

use super::*;

/// The page of the other browser.
const OTHER: usize = 4;

fn claim_beas_place<G: Hosted>(evening: &mut Evening<G>) -> PersonId {
    let bea = evening.id(BEA);
    evening.disconnect(BEA);
    evening.connect(OTHER).unwrap();
    assert_eq!(evening.ask(OTHER, Request::Sit(guest(BEA))), Ok(()));
    assert_eq!(evening.pages[ANN].lobby.claims_to_answer.iter().map(|it| it.id).collect::<Vec<_>>(), [bea]);
    bea
}

#[test]
fn an_allowed_claim_starts_with_the_next_hand_and_shows_no_earlier_cards() {
    fn check<G: Hosted>(query: &str) {
        let mut evening = Evening::<G>::start(query, Terms { turn_seconds: None, ..NO_BOTS }, 3);
        evening.pages[BEA].keeps_hands = false;
        evening.play_to_hand(2);
        evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
        let (seat, hand) = (evening.seat(BEA), evening.game().hand_number());
        let bea = claim_beas_place(&mut evening);
        assert_eq!(evening.ask(CAL, Request::AnswerClaim(bea, true)), Err(Denial::NotTheHost));
        evening.send(ANN, Request::AnswerClaim(bea, true));
        evening.crash();
        evening.play_until(&[OTHER], |evening| evening.is_asked(OTHER));
        assert_eq!((evening.id(OTHER), evening.seat(OTHER)), (bea, seat));
        for (text, viewer, game) in &evening.pages[OTHER].wire {
            let is_earlier =
                game.as_ref().is_some_and(|game| game.hand_number() <= hand && !game.may_reseat());
            assert!(!(is_earlier && viewer.is_some()), "{text}");
        }
        assert!(evening.pages[OTHER].missed::<G>().is_empty() && !evening.table.knows(token_hash(BEA)));
        assert!(
            evening.pages[CAL].log().contains(&Happening::SeatGiven { who: "Bea".into(), by: "Ann".into() })
        );
    }
    check::<Bourre>("players=3");
    check::<Holdem>("players=3");
    check::<Holdem>("rules=sit-and-go&players=3");
}

#[test]
fn a_place_can_be_claimed_only_while_its_player_is_away() {
    let mut evening = Evening::<Holdem>::start("players=3", NO_BOTS, 3);
    evening.connect(OTHER).unwrap();
    assert_eq!(evening.ask(OTHER, Request::Claim(Some(evening.id(BEA)))), Err(Denial::NotAway));
    for is_answered_first in [false, true] {
        evening.play_until(&[ANN], |evening| evening.is_asked(ANN));
        let bea = claim_beas_place(&mut evening);
        evening.connect(3).unwrap();
        assert_eq!(evening.ask(3, Request::Claim(Some(bea))), Err(Denial::AlreadyClaimed));
        if is_answered_first {
            evening.send(ANN, Request::AnswerClaim(bea, true));
        }
        evening.connect(BEA).unwrap();
        evening.send(ANN, Request::AnswerClaim(bea, true));
        evening.play_to_hand(evening.game().hand_number() + 1);
        assert_eq!(
            (evening.id(BEA), evening.pages[OTHER].lobby.you, &evening.pages[OTHER].lobby.claim),
            (bea, None, &None)
        );
    }
}

#[test]
fn a_refused_claim_changes_nothing_and_says_so() {
    let mut evening = Evening::<War>::start("", TERMS, 2);
    let bea = claim_beas_place(&mut evening);
    evening.send(ANN, Request::AnswerClaim(bea, false));
    assert_eq!(evening.pages[OTHER].news.last(), Some(&News::Denied(Denial::ClaimRefused)));
    assert!(evening.table.knows(token_hash(BEA)) && !evening.table.knows(token_hash(OTHER)));
}

#[test]
fn any_player_lets_the_host_back_in_who_is_then_the_host_again() {
    let mut evening = Evening::<War>::start("", TERMS, 2);
    let ann = evening.id(ANN);
    evening.disconnect(ANN);
    evening.connect(OTHER).unwrap();
    evening.send(OTHER, Request::Claim(Some(ann)));
    assert_eq!(evening.ask(OTHER, Request::AnswerClaim(ann, true)), Err(Denial::NotSeated));
    evening.wait(20_000);
    evening.send(BEA, Request::AnswerClaim(ann, true));
    assert!(evening.pages[OTHER].lobby.is_host());
    evening.play_until(&[OTHER], |evening| evening.is_asked(OTHER));
}

#[test]
fn someone_who_was_removed_gets_their_chips_back_in_another_browser() {
    let mut evening = Evening::<Holdem>::start("players=3", TERMS, 2);
    evening.play_to_hand(4);
    let bea = evening.id(BEA);
    evening.send(ANN, Request::Remove(bea));
    evening.play_to_hand(6);
    let score = row_of(&evening.pages[ANN].lobby.ledger, "Bea").score;
    evening.pages[BEA].lobby.you = Some(bea);
    claim_beas_place(&mut evening);
    evening.send(ANN, Request::AnswerClaim(bea, true));
    evening.play_to_hand(7);
    let row = row_of(&evening.pages[ANN].lobby.ledger, "Bea");
    assert_eq!((row.score, row.account.unwrap().cashed_out, evening.id(OTHER)), (score, Chips(0), bea));
}

#[test]
fn a_locked_table_tells_a_claimant_only_who_is_away() {
    let mut evening = Evening::<Holdem>::start("players=3", NO_BOTS, 3);
    evening.send(ANN, Request::Lock(true));
    let bea = claim_beas_place(&mut evening);
    evening.send(ANN, Request::Say(Said::Emote(Emote::Hello)));
    evening.send(OTHER, Request::Season);
    assert_eq!(evening.ask(OTHER, Request::Sit(guest(OTHER))), Err(Denial::Locked));
    evening.play_to_hand(2);
    for (text, ..) in &evening.pages[OTHER].wire {
        assert!((text.contains("LobbyState") || text.contains("Denied")) && !text.contains("Cal"), "{text}");
    }
    evening.send(OTHER, Request::Claim(Some(bea)));
    evening.send(ANN, Request::AnswerClaim(bea, true));
    evening.play_until(&[OTHER], |evening| evening.is_asked(OTHER));
}

#[test]
fn nobody_can_give_away_the_place_of_a_host_who_has_lost_their_signal_for_a_moment() {
    let mut evening = Evening::<Holdem>::gather("players=3", NO_BOTS, 3);
    let ann = evening.id(ANN);
    evening.disconnect(ANN);
    evening.connect(OTHER).unwrap();
    evening.send(OTHER, Request::Claim(Some(ann)));
    evening.wait(14_000);
    assert_eq!(evening.ask(BEA, Request::AnswerClaim(ann, true)), Err(Denial::NotTheHost));
    assert!(evening.tick());
    assert_eq!((evening.now, evening.pages[BEA].lobby.claims_to_answer.len()), (Timestamp(15_000), 1));
}

#[test]
fn only_the_host_gives_away_the_place_of_an_owner_who_has_left() {
    let mut evening = Evening::<Holdem>::gather("players=3", NO_BOTS, 3);
    let ann = evening.id(ANN);
    evening.send(ANN, Request::Leave);
    evening.disconnect(ANN);
    evening.connect(OTHER).unwrap();
    evening.send(OTHER, Request::Claim(Some(ann)));
    assert_eq!(evening.ask(CAL, Request::AnswerClaim(ann, true)), Err(Denial::NotTheHost));
    assert_eq!(evening.ask(BEA, Request::AnswerClaim(ann, true)), Ok(()));
}

#[test]
fn a_claim_outlasts_its_connection() {
    let mut evening = Evening::<War>::start("", TERMS, 2);
    let bea = claim_beas_place(&mut evening);
    assert!(evening.table.knows(token_hash(OTHER)));
    evening.connect(OTHER).unwrap();
    evening.send(ANN, Request::AnswerClaim(bea, true));
    assert_eq!(evening.id(OTHER), bea);
}

const DAY: u64 = 24 * 60 * 60 * 1000;

/// A table with no clock that two people have left in mid-hand, after the host asked for this.
fn left_in_mid_hand<G: Hosted>(last_request: Request<Command<G>>) -> (Evening<G>, [PersonId; 2]) {
    let mut evening = Evening::<G>::start("players=2", Terms { turn_seconds: None, ..NO_BOTS }, 2);
    evening.play_until(&[BEA], |evening| evening.is_asked(BEA));
    evening.send(ANN, last_request);
    let ids = [ANN, BEA].map(|page| evening.id(page));
    [ANN, BEA].into_iter().for_each(|page| evening.disconnect(page));
    evening.crash();
    (evening, ids)
}

fn is_given_unasked<G: Hosted>(evening: &mut Evening<G>, page: usize, id: PersonId) -> bool {
    evening.connect(page).unwrap();
    evening.send(page, Request::Claim(Some(id)));
    evening.pages[page].lobby.claim.as_ref().is_none_or(|claim| claim.is_allowed)
}

#[test]
fn after_a_week_with_no_visit_the_first_claim_needs_no_answer_and_the_game_goes_on() {
    fn check<G: Hosted>(is_paused: bool) {
        let (mut evening, [ann, bea]) = left_in_mid_hand::<G>(Request::Pause(is_paused));
        evening.wait(7 * DAY);
        assert!(is_given_unasked(&mut evening, OTHER, ann) && !is_given_unasked(&mut evening, 3, bea));
        evening.play_until(&[], |evening| evening.pages[OTHER].lobby.is_host());
        assert_eq!(evening.ask(OTHER, Request::AnswerClaim(bea, true)), Ok(()));
        evening.play_until(&[3], |evening| evening.is_asked(3));
    }
    for is_paused in [false, true] {
        check::<Bourre>(is_paused);
        check::<Holdem>(is_paused);
    }
}

#[test]
fn a_claim_still_needs_its_answer_at_a_table_that_is_locked_or_that_someone_has_looked_in_on() {
    let (mut locked, [ann, _]) = left_in_mid_hand::<Holdem>(Request::Lock(true));
    locked.wait(7 * DAY);
    assert!(!is_given_unasked(&mut locked, OTHER, ann));
    let (mut visited, [ann, _]) = left_in_mid_hand::<Holdem>(Request::Pause(true));
    visited.wait(DAY);
    visited.connect(BEA).unwrap();
    visited.disconnect(BEA);
    visited.crash();
    visited.wait(6 * DAY);
    assert!(!is_given_unasked(&mut visited, OTHER, ann));
}

//! A hand that is raised again and again costs no more than its length, and has a limit.

use bayou_club::internal::holdem::{Config, Holdem};

use super::*;

fn deep_stacks() -> Evening<Holdem> {
    let settings = Config { seats: 2, starting_stack: Chips(100_000), ..Config::default() };
    let mut evening = Evening::gather_for(Setup { terms: NO_BOTS, ..Setup::usual(settings) }, "deep", 2);
    evening.send(ANN, Request::Start);
    evening
}

fn raise_the_least(evening: &mut Evening<Holdem>) -> Result<(), Rejection<holdem::Refusal>> {
    let page = evening.next_asked();
    let (least, _) = evening.game().view(evening.seat(page)).options().unwrap().raise.unwrap();
    evening.make(page, &format!("raise {}", least.0))
}

#[test]
fn what_a_joiner_is_sent_grows_in_step_with_the_hand_and_a_frame_does_not_grow() {
    let mut evening = deep_stacks();
    let longest = |evening: &mut Evening<Holdem>, page: usize| {
        evening.pages[page].wire.drain(..).map(|sent| sent.0.len()).max().unwrap()
    };
    let [(joiner, frame), (later_joiner, later_frame)] = [(); 2].map(|()| {
        evening.pages[ANN].wire.clear();
        (0..100).for_each(|_| raise_the_least(&mut evening).unwrap());
        evening.connect(CAL).unwrap();
        assert_eq!(evening.pages[CAL].frame.as_ref().unwrap().view, evening.game().view(Seat::ONLOOKER));
        assert_eq!(evening.pages[ANN].frame.as_ref().unwrap().view.decisions, evening.game().decisions());
        (longest(&mut evening, CAL), longest(&mut evening, ANN))
    });
    assert!(later_joiner < 2 * joiner + 2000 && later_joiner < 350_000, "{joiner}, then {later_joiner}");
    assert!(later_frame < frame + 50, "{frame}, then {later_frame}");
}

#[test]
fn after_200_decisions_the_only_raise_is_all_in() {
    let mut evening = deep_stacks();
    (0..200).for_each(|_| raise_the_least(&mut evening).unwrap());
    assert_eq!(raise_the_least(&mut evening), Err(Rejection::HandTooLong));
    for choice in ["raise 100000", "call"] {
        let page = evening.next_asked();
        assert_eq!(evening.make(page, choice), Ok(()));
    }
}

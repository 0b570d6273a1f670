//! What the table says is what it then does.

use super::*;
use crate::support::say_at;

const HOPELESS: [&str; 2] = ["2c 3c 4d 5s 2h", "Ah Kh Qh Jh Th"];

fn tell(view: &View, phrase: impl Into<Phrase>) -> String {
    say_at(GameId::Bourre, view.seats.len(), phrase)
}

fn warning(table: &Stacked) -> String {
    let view = table.view(0);
    tell(&view, text::new_deal_warning(&view))
}

#[test]
fn new_deal_does_not_promise_a_fold_to_a_dealer_who_may_turn_an_ace() {
    for (rules, dealer, may_have_to_stay) in
        [(Rules::TRADITIONAL, 0, true), (Rules::TRADITIONAL, 1, false), (Rules::CLUB, 0, false)]
    {
        let mut table = Stacked::under(rules, &[100, 100], dealer, 0);
        table.make(0, Move::Deal);
        assert_eq!(warning(&table).contains("If you turn an ace, you must stay"), may_have_to_stay);
    }
}

#[test]
fn new_deal_names_a_sure_pot_that_it_gives_up() {
    let table = Stacked::new(2).deal(&HOPELESS, "").decide("f");
    assert!(
        warning(&table)
            .ends_with("give up the $10 pot, which is yours if you stay: everyone else has folded.")
    );
}

#[test]
fn a_short_stack_is_told_what_it_would_really_pay_and_what_it_has_left() {
    for (stack, risk, change, centre) in [
        (5, "You have no chips left to lose to a bourré.", "−$5", "You are out of chips"),
        (8, "you pay your last $3.", "−$8", "You are out of chips"),
        (18, "you pay $10.", "−$15", "$3 is short of the ante"),
    ] {
        let table = Stacked::with(&[stack, 100], 0, 0).deal(&HOPELESS, "").decide("s");
        let view = table.view(0);
        assert!(tell(&view, text::prompt(&view, 0)).ends_with(risk), "{stack}");
        let mut table = table.decide("s").play_out();
        assert_eq!(tell(&view, text::change(&table.view(0), YOU)), change);
        table.make(0, Move::Again);
        assert_eq!(tell(&view, text::centre(&table.view(0))), centre);
    }
}

#[test]
fn a_trick_is_sure_when_nobody_still_to_play_can_beat_the_card() {
    let hands = ["Ac Kh 9h 3d 2h", "Kc 4c 5s 6s 7s"];
    let table = Stacked::new(2).deal(&hands, "").decide("ss").stand_pat().play("Kc");
    let view = table.view(0);
    assert!(view.is_sure_to_win(card("Ac")), "it is the last card of the trick");
    let advice = block_on(bot::advise(&view, Style::Steady, &mut stream("hint").fast_rng())).unwrap();
    assert!(!tell(&view, Bourre::hint(&view, &advice)).contains("almost always"));

    let table = table.play("Ac");
    assert!(!table.view(0).is_sure_to_win(card("Kh")), "the ace of trumps may be out");
    let view = table.play("Kh 5s").view(0);
    assert!(view.is_sure_to_win(card("2h")), "the one rival has shown that they hold no trump");
    assert!(!view.is_sure_to_win(card("3d")));
}

#[test]
fn a_hint_calls_a_trick_sure_exactly_when_it_is_and_such_a_trick_is_always_won() {
    let (mut room, chance, mut sure_hints) = (Room::<Bourre>::open("seed=sure"), &mut stream("moves"), 0);
    for _ in 0..1500 {
        let view = room.game().view(YOU);
        if let Some(Choice::Play { .. }) = view.choice {
            let advice = block_on(bot::advise(&view, Style::Steady, &mut chance.fast_rng())).unwrap();
            let (hint, best) = (tell(&view, Bourre::hint(&view, &advice)), advice.best());
            let is_sure = matches!(best.choice, Move::Play(card) if view.is_sure_to_win(card));
            assert!(!hint.contains(if is_sure { "takes this trick" } else { "sure to take" }), "{hint}");
            assert!(!is_sure || best.takes_this_trick > 0.999, "{hint}");
            sure_hints += usize::from(hint.contains("sure to take"));
        }
        room.step(chance);
    }
    assert!(sure_hints > 0);
}

//! What moves and sounds while each War frame is on show.

use crate::engine::Seat;
use crate::engine::war::{self, Event, War};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::platform::page::find_all;
use crate::table::{Frame, NewControls};
use crate::ui::components::Moment;

const BUGLE: Sound = Sound::Tune(&[(0, 7), (2, 7), (4, 12), (7, 16)]);

const PILE: &str = ".pile-cards";
const SHAKE: &str = r#"{"transform":["none","translateX(-9%) rotate(-3deg)","translateX(9%) rotate(3deg)",
    "translateX(-7%) rotate(-2deg)","translateX(7%) rotate(2deg)","translateX(-4%)","translateX(4%)","none"]}"#;

/// "Play again" takes the place of the button that the player has been pressing all game.
pub fn new_controls(frame: &Frame<War>) -> NewControls {
    if frame.view.is_over() { NewControls::AtOnce { guard: 1000 } } else { NewControls::None }
}

pub fn moment(frame: &Frame<War>, own: Seat) -> Option<Moment> {
    let view = &frame.view;
    match frame.event? {
        Event::Collected(_) if view.stage == war::Stage::Won(own) => Some(Moment::won_game()),
        Event::Collected(spoils) if spoils.winner == own && view.wars > 0 => {
            Some(Moment::with_banner("war", (2, "sabre"), msg!(war::war_won, cards = spoils.cards), BUGLE))
        }
        _ => None,
    }
}

pub fn animate(frame: &Frame<War>, animator: &Animator) {
    let at_seat = |seat: Seat, selector: &str| animator.at_seat(seat, selector);
    match frame.event {
        Some(Event::Dealt) => {
            Seat::all(2).for_each(|seat| animator.toss("card-back", 6, PILE, &at_seat(seat, ".deck"), 0))
        }
        Some(Event::Flipped(_)) => {
            for seat in Seat::all(2) {
                for card in find_all(&at_seat(seat, "[data-card]")) {
                    animator.fly_in(&card, &at_seat(seat, ".deck"), 0);
                    animator.flip(&card, 0);
                }
            }
        }
        Some(Event::Tied) => {
            find_all(".lane [data-card]").iter().for_each(|card| animator.play(card, SHAKE, 0, 800))
        }
        Some(Event::Burned(sides)) => {
            for seat in Seat::all(2).filter(|seat| sides[seat.index()]) {
                if let Some(card) = find_all(&at_seat(seat, ".stake .card")).last() {
                    animator.fly_in(card, &at_seat(seat, ".deck"), 0);
                }
            }
        }
        Some(Event::Collected(spoils)) => {
            animator.pulse(&at_seat(spoils.winner, "[data-card]"), 0);
            animator.toss("card-back", spoils.cards.min(10), PILE, &at_seat(spoils.winner, ".deck"), 0);
        }
        _ => {}
    }
}

pub fn sound(frame: &Frame<War>) -> Option<Sound> {
    match frame.event? {
        Event::Dealt => Some(Sound::Deal(6)),
        Event::Flipped(_) => Some(Sound::Play),
        Event::Tied => Some(Sound::Drum),
        Event::Burned(_) => Some(Sound::Deal(1)),

        Event::Collected(spoils) if frame.view.wars > 0 => Some(Sound::Deal(spoils.cards.min(8))),
        _ => None,
    }
}

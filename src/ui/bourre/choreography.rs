//! What moves and sounds while each Bourré frame is on show.

use crate::engine::Seat;
use crate::engine::bourre::{Bourre, Choice, Event, HAND_SIZE};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::platform::page::find_all;
use crate::table::bourre::pace::{DEALING, READING};
use crate::table::{DOUBLE_TAP_GUARD, Frame, NewControls, Seating};
use crate::ui::components::{Moment, pile_size};

/// A step up for each trick.
const SWEEP: Sound = Sound::Tune(&[(0, 12), (2, 14), (4, 16), (6, 19), (8, 24), (8, 16)]);

const DECK: &str = ".felt .deck";
const POT: &str = ".felt .pot-chips";
const STAMP: &str =
    r#"[{"transform":"scale(3.2)","opacity":0},{"transform":"scale(.92)","opacity":1,"offset":0.85},{}]"#;

pub fn new_controls(frame: &Frame<Bourre>) -> NewControls {
    match frame.view.choice {
        // The cards were there all along.
        None | Some(Choice::Play { .. }) => NewControls::None,
        Some(Choice::Again) => NewControls::AfterHold { guard: DOUBLE_TAP_GUARD },
        Some(_) => NewControls::AtOnce { guard: DOUBLE_TAP_GUARD },
    }
}

pub fn moment(frame: &Frame<Bourre>) -> Option<Moment> {
    let Some(Event::Settled(outcome)) = &frame.event else { return None };
    Some(match outcome.bourred[..] {
        _ if frame.view.at(frame.view.seat).tricks == HAND_SIZE => {
            Moment::with_banner("sweep", (5, "card-back"), msg!(bourre::clean_sweep), SWEEP)
        }
        [] => Moment::default(),
        _ => Moment {
            banner: None,
            sound: Some(Sound::Stamp { is_win: outcome.winners.contains(&frame.view.seat) }),
        },
    })
}

pub fn before_change(frame: &Frame<Bourre>, animator: &mut Animator) {
    let seat = match frame.event {
        // Naming trumps sorts the viewer's hand afresh.
        Some(Event::Turned(_)) => frame.view.seat,
        Some(Event::Exchanged { seat, .. } | Event::Played(seat, _)) => seat,
        _ => return,
    };
    animator.watch(&animator.at_seat(seat, "[data-card]"));
}

pub fn animate(frame: &Frame<Bourre>, animator: &Animator) {
    let at_seat = |seat: Seat, selector: &str| animator.at_seat(seat, selector);
    let marker = |seat: Seat| at_seat(seat, ".seat-anchor");
    let view = &frame.view;
    let drawn = animator.glide(".hand [data-card]");
    match &frame.event {
        Some(Event::Anted { excused, .. }) => {
            let paying = Seat::all(view.seats.len()).filter(|seat| !excused.contains(seat));
            paying.for_each(|seat| animator.toss("chip", 1, &marker(seat), POT, 0));
        }
        &Some(Event::Stayed(seat, paid)) if !paid.is_zero() => animator.toss_chips(&marker(seat), POT, 0),
        Some(Event::Revealed(stayers)) => {
            for &(seat, paid) in stayers {
                animator.pulse(&at_seat(seat, ".seat-status"), 0);
                if !paid.is_zero() {
                    animator.toss_chips(&marker(seat), POT, 200);
                }
            }
        }
        Some(Event::StockRanOut(_)) => animator.pulse(DECK, 0),
        Some(Event::Dealt) => animator.deal(view.dealer.clockwise(view.seats.len()), DECK, DEALING),
        Some(Event::Turned(_)) => {
            find_all(".opponent [data-card]").iter().for_each(|card| animator.flip(card, 0));
            animator.pulse(".trump-marker", 200);
        }
        &Some(Event::Exchanged { seat, count }) => {
            animator.toss("card-back", count, &marker(seat), DECK, 0);
            let drawn = if seat == view.seat { drawn } else { find_all(&at_seat(seat, ".fan .card")) };
            for (delay, card) in (200..).step_by(60).zip(drawn.iter().rev().take(count).rev()) {
                animator.fly_in(card, DECK, delay);
                if seat == view.seat {
                    animator.flip(card, delay + 120);
                }
            }
        }
        Some(Event::Played(seat, _)) => {
            for card in animator.glide(".trick li:last-child [data-card]") {
                animator.fly_in(&card, &marker(*seat), 0);
                animator.flip(&card, 0);
            }
        }
        Some(Event::TrickWon { seat, .. }) => {
            animator.pulse(".trick .won .card", 0);
            find_all(".trick li")
                .iter()
                .for_each(|play| animator.fly_out(play, &at_seat(*seat, ".won-tricks"), READING));
        }
        Some(Event::Settled(outcome)) => {
            let chips = 3 + pile_size(outcome.share, view.rules.ante) / 4;
            outcome.winners.iter().for_each(|&seat| animator.toss("chip", chips, POT, &marker(seat), 0));
            find_all(".stamp:not([hidden])").iter().for_each(|stamp| animator.play(stamp, STAMP, 0, 420));
            outcome.bourred.iter().for_each(|&(seat, _)| animator.toss_chips(&marker(seat), POT, 650));
        }
        _ => {}
    }
}

pub fn sound(frame: &Frame<Bourre>, seating: &Seating) -> Option<Sound> {
    match frame.event.as_ref()? {
        Event::Settled(outcome) if outcome.winners.iter().any(|&seat| seating.is_viewer(seat)) => {
            Some(Sound::Win)
        }
        Event::Anted { .. } | Event::Settled(_) | Event::Rebought { .. } => Some(Sound::Chips),
        Event::Stayed(_, paid) if !paid.is_zero() => Some(Sound::Chips),
        Event::Revealed(_) => Some(Sound::Play),
        Event::Dealt | Event::StockRanOut(_) => Some(Sound::Deal(10)),
        Event::Exchanged { count, .. } => Some(Sound::Deal(*count)),
        Event::Turned(_) | Event::Played(..) => Some(Sound::Play),
        _ => None,
    }
}

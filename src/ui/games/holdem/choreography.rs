//! How long each Hold'em frame stays, and what moves and sounds meanwhile.

use crate::engine::Seat;
use crate::engine::holdem::{Bet, Choice, Event, Holdem};
use crate::platform::animation::{Animator, FLIGHT};
use crate::platform::audio::Sound;
use crate::platform::page::find_all;
use crate::table::{DOUBLE_TAP_GUARD, Frame, NewControls, Seating};

/// Cards come from here, and chips gather here.
const CENTRE: &str = ".centre .seat-anchor";
const DEALING: u32 = 520;

pub fn hold(frame: &Frame<Holdem>) -> u32 {
    // Long enough to read each hand's chances before the next card changes them.
    let suspense = if frame.view.betting_over { 900 } else { 0 };
    match &frame.event {
        None | Some(Event::Finished { .. } | Event::Restarted) => 0,
        Some(Event::Started { .. }) => FLIGHT,
        Some(Event::Dealt) => DEALING + FLIGHT,
        Some(Event::Acted { .. }) if frame.view.to_act.is_some() => 200,
        Some(Event::Acted { .. } | Event::Mucked(_) | Event::Rebought { .. }) => 520,
        Some(Event::Gathered { from, .. }) => 520 * u32::from(!from.is_empty()),
        Some(Event::Board(_)) => 650 + suspense,
        Some(Event::Showed(..)) if frame.view.has_run_out_chances() => 700 + suspense,
        Some(Event::Showed(..)) => 700,
        Some(Event::Awarded(award)) => {
            if award.pot > 0 {
                1800
            } else {
                700
            }
        }
    }
}

pub fn new_controls(frame: &Frame<Holdem>) -> NewControls {
    let view = &frame.view;
    let has_acted = view.decisions.iter().any(|decision| decision.seat == view.seat);
    let guard = match view.choice {
        None | Some(Choice::Show { .. }) => return NewControls::None,
        // A call that costs chips stands where the player has just pressed one that cost less, or nothing.
        Some(Choice::Bet(_)) if has_acted && !view.may_check() => 650,
        // A new Sit & Go wipes the finishing place, so that gets time to be read.
        Some(Choice::Again) => 1200,
        Some(_) => DOUBLE_TAP_GUARD,
    };
    NewControls::AtOnce { guard }
}

pub fn animate(frame: &Frame<Holdem>, animator: &Animator) {
    let at_seat = |seat: Seat, selector: &str| animator.at_seat(seat, selector);
    let push_bet = |seat: Seat| {
        find_all(&at_seat(seat, ".bet"))
            .iter()
            .for_each(|bet| animator.fly_in(bet, &at_seat(seat, ".plate"), 0));
    };
    match frame.event {
        Some(Event::Started { ref posts, .. }) => {
            for post in posts {
                push_bet(post.seat);
                animator.toss(
                    "chip",
                    usize::from(!post.ante.is_zero()),
                    &at_seat(post.seat, ".plate"),
                    CENTRE,
                    0,
                );
            }
        }
        Some(Event::Dealt) => {
            animator.deal(frame.view.button.clockwise(frame.view.seats.len()), CENTRE, DEALING)
        }
        Some(Event::Acted { seat, bet: Bet::Fold, .. } | Event::Mucked(seat)) if seat != frame.view.seat => {
            animator.toss("card-back", 2, &at_seat(seat, ".hole"), CENTRE, 0);
        }
        Some(Event::Acted { seat, bet: Bet::Call(_) | Bet::Open(_) | Bet::RaiseTo(_), .. }) => push_bet(seat),
        Some(Event::Gathered { ref from, .. }) => {
            from.iter().for_each(|&seat| animator.toss("chip", 2, &at_seat(seat, ".bet"), CENTRE, 0));
        }
        Some(Event::Board(_)) => {
            for (delay, card) in (0..).step_by(110).zip(animator.glide(".board [data-card]")) {
                animator.fly_in(&card, CENTRE, delay);
                animator.flip(&card, delay + 80);
            }
        }
        Some(Event::Showed(seat, _)) => {
            animator.glide(&at_seat(seat, "[data-card]")).iter().for_each(|card| animator.flip(card, 0))
        }
        Some(Event::Awarded(ref award)) => {
            award
                .shares
                .iter()
                .for_each(|&(seat, _)| animator.toss("chip", 6, CENTRE, &at_seat(seat, ".plate"), 0));
        }
        _ => {}
    }
}

pub fn sound(frame: &Frame<Holdem>, seating: &Seating) -> Option<Sound> {
    match frame.event.as_ref()? {
        Event::Awarded(award) if award.shares.iter().any(|&(seat, _)| seating.is_viewer(seat)) => {
            Some(Sound::Win)
        }
        Event::Acted { bet: Bet::Fold, .. } | Event::Mucked(_) => Some(Sound::Deal(1)),
        Event::Acted { bet: Bet::Check, .. } | Event::Board(_) | Event::Showed(..) => Some(Sound::Play),
        Event::Started { .. } | Event::Acted { .. } | Event::Awarded(_) | Event::Rebought { .. } => {
            Some(Sound::Chips)
        }
        Event::Dealt => Some(Sound::Deal(8)),
        Event::Gathered { .. } | Event::Finished { .. } | Event::Restarted => None,
    }
}

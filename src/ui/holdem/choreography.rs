//! What moves and sounds while each Hold'em frame is on show.

use crate::engine::Seat;
use crate::engine::holdem::{Award, Bet, Category, Choice, Event, Holdem, Status, Value, View};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::platform::page::find_all;
use crate::table::holdem::pace::{DEALING, PLAIN_POT};
use crate::table::{DOUBLE_TAP_GUARD, Frame, Hosted, NewControls, Seating};
use crate::ui::components::{Moment, pile_size};

/// A shower of coins.
const ALL_IN_WON: Sound =
    Sound::Tune(&[(0, 19), (1, 24), (2, 28), (3, 31), (5, 28), (6, 31), (7, 36), (7, 12)]);
/// Two heavy chords.
const MONSTER_HAND: Sound = Sound::Tune(&[(0, 0), (0, 7), (0, 10), (6, 5), (6, 12), (6, 21), (6, 24)]);

/// Cards come from here, and chips gather here.
const CENTRE: &str = ".centre .seat-anchor";
const BOARD: &str = ".board [data-card]";

/// A showdown's main pot has time for a high point, which only a viewer who has one needs.
pub fn hold(frame: &Frame<Holdem>) -> u32 {
    match &frame.event {
        Some(Event::Awarded(award)) if award.pot == 0 && great_win(&frame.view, award).is_none() => PLAIN_POT,
        _ => Holdem::pace(frame),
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

pub fn moment(frame: &Frame<Holdem>) -> Option<Moment> {
    match frame.event.as_ref()? {
        Event::Finished { places } => places.contains(&(frame.view.seat, 1)).then(Moment::won_game),
        Event::Awarded(award) => Some(great_win(&frame.view, award).unwrap_or_default()),
        _ => None,
    }
}

/// What is remarkable about this pot, if it is the main one and the viewer has won it outright at a showdown.
fn great_win(view: &View, award: &Award) -> Option<Moment> {
    let is_viewers = matches!(award.shares[..], [(winner, _)] if winner == view.seat);
    let category = award.value.filter(|_| award.pot == 0 && award.run.is_none() && is_viewers)?.category();
    let is_all_in = view.seats.iter().any(|at| at.status == Status::AllIn);
    let least_monster = if is_all_in { Category::FourOfAKind } else { Category::FullHouse };
    // A hand that lies on the board is everyone's.
    if category >= least_monster && category > Value::of(view.board.iter().copied().collect()).category() {
        Some(Moment::with_banner(
            "monster",
            (12, "spark"),
            msg!(holdem::monster_hand, category),
            MONSTER_HAND,
        ))
    } else {
        is_all_in.then(|| Moment::with_banner("all-in", (18, "chip"), msg!(holdem::all_in_won), ALL_IN_WON))
    }
}

pub fn before_change(frame: &Frame<Holdem>, animator: &mut Animator) {
    match frame.event {
        Some(Event::Board(_)) => animator.watch(BOARD),
        Some(Event::Showed(seat, _) | Event::Exposed(seat, _)) => {
            animator.watch(&animator.at_seat(seat, "[data-card]"))
        }
        _ => {}
    }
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
            from.iter().for_each(|&seat| animator.toss("chip", 1, &at_seat(seat, ".bet"), CENTRE, 0));
        }
        Some(Event::Board(_)) => {
            for (delay, card) in (0..).step_by(110).zip(animator.glide(BOARD)) {
                animator.fly_in(&card, CENTRE, delay);
                animator.flip(&card, delay + 80);
            }
        }
        Some(Event::Showed(seat, _) | Event::Exposed(seat, _)) => {
            animator.glide(&at_seat(seat, "[data-card]")).iter().for_each(|card| animator.flip(card, 0))
        }
        Some(Event::Awarded(ref award)) => {
            for &(seat, share) in &award.shares {
                let chips = 3 + pile_size(share, frame.view.stakes.big_blind) / 4;
                animator.toss("chip", chips, CENTRE, &at_seat(seat, ".plate"), 0);
            }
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
        Event::Acted { bet: Bet::Check, .. } | Event::Board(_) | Event::Showed(..) | Event::Exposed(..) => {
            Some(Sound::Play)
        }
        Event::Started { .. }
        | Event::Acted { .. }
        | Event::Awarded(_)
        | Event::Rebought { .. }
        | Event::ToppedUp { .. } => Some(Sound::Chips),
        Event::Dealt => Some(Sound::Deal(8)),
        Event::Gathered { .. }
        | Event::Answered(..)
        | Event::SecondRun
        | Event::Finished { .. }
        | Event::Restarted => None,
    }
}

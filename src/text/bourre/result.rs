//! How a hand of Bourré ended.

use super::dollars;
use crate::engine::bourre::{Outcome, Stance, View};
use crate::engine::{Chips, Seat};
use crate::text::Phrase;
use crate::text::figures::signed;
use crate::text::players::players;

pub fn result_title(outcome: &Outcome) -> Phrase {
    match outcome.winners[..] {
        [who] if outcome.contested => msg!(bourre::takes_the_pot, who),
        [] if outcome.contested && outcome.ends_game => msg!(bourre::result_tied),
        [] if outcome.contested => msg!(bourre::result_tie_carries),
        [] | [_] => msg!(bourre::result_no_contest),
        _ => msg!(bourre::result_split),
    }
}

pub(super) fn payout(outcome: &Outcome) -> Phrase {
    let pot = dollars(outcome.pot);
    match outcome.winners[..] {
        [] if outcome.ends_game => msg!(bourre::payout_nobody, pot),
        [] if outcome.contested => msg!(bourre::payout_tie, pot),
        [] => msg!(bourre::payout_carried, pot),
        [who] if outcome.contested => msg!(bourre::payout_won, who, pot),
        [who] => msg!(bourre::payout_unopposed, who, pot),
        _ => msg!(bourre::payout_split, who = players(&outcome.winners), share = dollars(outcome.share)),
    }
}

pub fn result_summary(view: &View, outcome: &Outcome) -> Phrase {
    let [pot, share, carried] = [outcome.pot, outcome.share, outcome.carried].map(dollars);
    match outcome.winners[..] {
        [] if outcome.ends_game && outcome.contested => {
            msg!(bourre::summary_last_tie, who = players(&outcome.tied))
        }
        [] if outcome.ends_game => msg!(bourre::summary_last_unplayed),
        [] if outcome.contested => msg!(bourre::summary_tie, who = players(&outcome.tied)),
        [] => msg!(bourre::summary_unplayed, pot),
        [winner] if outcome.contested => msg!(bourre::summary_won, pot, tricks = view.at(winner).tricks),
        [who] => Phrase::sentences([msg!(bourre::summary_others_folded), msg!(bourre::payout_won, who, pot)]),
        [first, ..] => {
            let has_odd_chips = !outcome.carried.is_zero() && !outcome.ends_game;
            Phrase::sentences([
                msg!(
                    bourre::summary_split,
                    who = players(&outcome.winners),
                    tricks = view.at(first).tricks,
                    share
                ),
                has_odd_chips.then(|| msg!(bourre::summary_odd_chips, carried)).into(),
            ])
        }
    }
}

fn dealt_in(view: &View) -> usize {
    view.seats.iter().filter(|at| at.stance != Stance::Out).count()
}

/// Who was bourréd, and what that costs. It is empty if nobody was.
pub fn penalty(view: &View, outcome: &Outcome) -> Phrase {
    let bourred: Vec<Seat> = outcome.bourred.iter().map(|&(seat, _)| seat).collect();
    if bourred.is_empty() {
        return Phrase::default();
    }
    let reckoning = match view.rules.matches_pot() {
        false => msg!(bourre::penalty_by_seats, ante = dollars(view.rules.ante), players = dealt_in(view)),
        true if outcome.penalty < outcome.pot => msg!(bourre::penalty_capped),
        true => msg!(bourre::penalty_whole_pot),
    };
    let has_next_pot = !view.rules.matches_pot() && !outcome.ends_game;
    msg!(
        bourre::penalty,
        who = players(&bourred),
        count = bourred.len(),
        penalty = dollars(outcome.penalty),
        reckoning,
        is_short = outcome.bourred.iter().any(|&(_, paid)| paid < outcome.penalty),
        next_pot =
            has_next_pot.then(|| msg!(bourre::penalty_starts_next_pot, pot = dollars(outcome.left_in_pot()))),
    )
}

/// What becomes of a pot that the game's last hand leaves behind.
pub(super) fn shared_out(outcome: &Outcome) -> Option<Phrase> {
    let left = outcome.left_in_pot();
    (outcome.ends_game && !left.is_zero()).then(|| msg!(bourre::shared_out, pot = dollars(left)))
}

/// How the next pot adds up. It is empty under rules that make that plain.
pub fn next_pot(view: &View, outcome: &Outcome) -> Phrase {
    if outcome.ends_game || !(view.rules.ties_carry || view.rules.matches_pot()) {
        return shared_out(outcome).into();
    }
    let part = |amount: Chips| (!amount.is_zero()).then(|| dollars(amount));
    let antes = dealt_in(view).saturating_sub(outcome.excused.len());
    let parts = [
        part(outcome.carried).map(|amount| msg!(bourre::next_pot_carried, amount)),
        part(outcome.penalties())
            .map(|amount| msg!(bourre::next_pot_penalties, amount, count = outcome.bourred.len())),
        part(outcome.next_antes).map(|amount| msg!(bourre::next_pot_antes, amount, antes)),
    ];
    let total =
        (parts.iter().flatten().count() > 1).then(|| dollars(outcome.left_in_pot() + outcome.next_antes));
    msg!(bourre::next_pot, sum = Phrase::joined(" = ", [Phrase::joined(" + ", parts), total.into()]))
}

pub fn tricks_taken(view: &View, outcome: &Outcome, seat: Seat) -> Phrase {
    let tricks = msg!(bourre::trick_count, tricks = view.at(seat).tricks);
    match view.at(seat).stance {
        _ if outcome.tied.contains(&seat) => Phrase::joined(" · ", [tricks, msg!(bourre::tied)]),
        Stance::Staying if outcome.contested => tricks,
        Stance::Staying => msg!(bourre::stayed),
        Stance::Out => msg!(bourre::seat_sitting_out),
        _ => msg!(bourre::folded),
    }
}

/// What the hand did to a seat's chips, as History gives it.
pub fn change(view: &View, seat: Seat) -> Phrase {
    let net = view.nets.get(seat.index()).filter(|_| view.at(seat).stance != Stance::Out);
    net.map(|&net| signed(net, dollars(Chips(net.unsigned_abs())))).into()
}

/// A hand's line in the history, from the view at its end.
pub fn summary(view: &View) -> Phrase {
    let Some(outcome) = view.outcome() else { return Phrase::default() };
    let own = match view.at(view.seat).stance {
        _ if outcome.paid_by(view.seat).is_some() => msg!(bourre::history_bourred),
        Stance::Staying if outcome.contested => msg!(bourre::trick_count, tricks = view.at(view.seat).tricks),
        Stance::Staying => msg!(bourre::history_stayed),
        _ => msg!(bourre::history_folded),
    };
    let others_split = outcome.winners.len() > 1 && !outcome.winners.contains(&view.seat);
    Phrase::joined(
        " · ",
        [own, if others_split { msg!(bourre::history_others_split) } else { result_title(outcome) }],
    )
}

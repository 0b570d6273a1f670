//! The Hold'em table's labels, prompts and questions.

use super::hands::own_hand;
use crate::engine::holdem::{Bet, Choice, Config, Format, Holdem, Holding, Move, Stakes, Status, View};
use crate::engine::{Chips, Seat};
use crate::table::Origin;
use crate::table::friends::Bank;
use crate::text::cards::row;
use crate::text::club::with_bets_lost;
use crate::text::figures::{abridged, in_chips, percent};
use crate::text::{GameText, Phrase};

#[derive(Clone, Copy, PartialEq)]
pub enum Blind {
    Small,
    Big,
}

impl From<Blind> for Phrase {
    fn from(blind: Blind) -> Phrase {
        if blind == Blind::Small { msg!(holdem::small_blind) } else { msg!(holdem::big_blind) }
    }
}

pub fn blind_mark(blind: Blind) -> Phrase {
    if blind == Blind::Small { msg!(holdem::small_blind_mark) } else { msg!(holdem::big_blind_mark) }
}

/// A size of bet that is one tap away.
#[derive(Clone, Copy)]
pub enum Preset {
    Minimum,
    HalfPot,
    ThreeQuartersPot,
    Pot,
    AllIn,
}

impl From<Preset> for Phrase {
    fn from(preset: Preset) -> Phrase {
        match preset {
            Preset::Minimum => msg!(holdem::preset_minimum),
            Preset::HalfPot => msg!(holdem::preset_half),
            Preset::ThreeQuartersPot => msg!(holdem::preset_three_quarters),
            Preset::Pot => msg!(holdem::preset_pot),
            Preset::AllIn => msg!(holdem::all_in),
        }
    }
}

impl From<Format> for Phrase {
    fn from(format: Format) -> Phrase {
        if format == Format::Cash { msg!(holdem::cash_game) } else { msg!(holdem::sit_and_go) }
    }
}

pub fn eyebrow(view: &View, origin: Origin) -> Phrase {
    let table = match (origin, view.config.format) {
        (Origin::Deal, _) => msg!(club::eyebrow_deal),
        (_, Format::Cash) => msg!(holdem::eyebrow_cash),
        (_, Format::SitAndGo) => msg!(holdem::eyebrow_sit_and_go),
    };
    let Stakes { small_blind, big_blind, ante } = view.stakes;
    let blinds = msg!(holdem::blind_sizes, small = abridged(small_blind, 4), big = abridged(big_blind, 4));
    let ante = (!ante.is_zero()).then(|| msg!(holdem::eyebrow_ante, ante = abridged(ante, 4)));
    in_chips(Phrase::joined(" · ", [table, blinds, ante.into()]))
}

/// The heading of a run of hands from one table in the hand log.
pub fn table_heading(view: &View, origin: Origin, is_current: bool) -> Phrase {
    let table = match origin {
        Origin::OwnTable => msg!(holdem::own_table, format = view.config.format, players = view.seats.len()),
        _ => origin.into(),
    };
    msg!(holdem::table_heading, is_current, table)
}

/// What kind of table this is, before its first hand.
pub fn introduction(view: &View) -> Phrase {
    let (stack, stakes) = (in_chips(Holdem::amount_in_full(view.config.starting_stack)), view.stakes);
    match view.config.hands_left_in_level(1) {
        None => msg!(holdem::cash_introduction, stack, stakes),
        Some(left) => msg!(holdem::sit_and_go_introduction, stakes, hands = left + 1),
    }
}

/// The settings of a table for friends, for the guests to read.
pub fn describe(Config { format, starting_stack, stakes, .. }: Config, bank: Bank) -> Phrase {
    let stack = Holdem::amount_in_full(starting_stack);
    match format {
        Format::Cash if bank.buy_ins.is_some() => msg!(holdem::described_with_range, format, stakes),
        Format::Cash => msg!(holdem::described, format, stack, stakes),
        Format::SitAndGo => msg!(holdem::described_sit_and_go, format, stack),
    }
}

/// The pots, or the `total` while there is only one.
pub fn pot_sizes(view: &View, total: Chips) -> Phrase {
    match view.pots[..] {
        [main, ref sides @ ..] if !sides.is_empty() => {
            msg!(holdem::main_and_side_pots, main, sides = Phrase::joined(" · ", sides.iter().copied()))
        }
        _ => (!view.pot.is_zero()).then(|| msg!(holdem::pot_size, pot = total)).into(),
    }
}

pub fn ante_size(ante: Chips) -> Phrase {
    if ante.is_zero() { msg!(holdem::no_ante) } else { ante.into() }
}

pub fn blinds_too_high(Stakes { big_blind, ante, .. }: Stakes) -> Phrase {
    msg!(holdem::blinds_too_high, has_ante = !ante.is_zero(), cost = big_blind + ante)
}

pub fn new_table_warning(view: &View) -> Phrase {
    with_bets_lost(msg!(holdem::new_table_warning), view.in_hand)
}

/// Whether the next bet would be the street's first.
pub(super) fn is_unopened(view: &View) -> bool {
    view.spot.is_some_and(|spot| spot.to_match.is_zero())
}

/// The label of the button that bets or raises, to this `amount` if a valid one has been chosen.
pub fn raise(view: &View, amount: Option<Chips>) -> Phrase {
    match amount {
        Some(amount) if amount == view.at(view.seat).all_in_amount() => msg!(holdem::all_in_for, amount),
        Some(amount) if is_unopened(view) => msg!(holdem::bet_so_much, amount),
        Some(amount) => msg!(holdem::raise_to, amount),
        None if is_unopened(view) => msg!(holdem::bet),
        None => msg!(holdem::raise),
    }
}

/// The name of a move that the player is asked to confirm.
pub fn big_bet(view: &View, choice: Move) -> Phrase {
    match choice {
        Move::RaiseTo(amount) => raise(view, Some(amount)),
        _ => msg!(holdem::call, amount = view.cost_of(choice)),
    }
}

pub fn big_bet_warning(cost: Chips, stack: Chips) -> Phrase {
    msg!(
        holdem::big_bet_warning,
        cost,
        stack = Holdem::amount_in_full(stack),
        left = stack.saturating_sub(cost)
    )
}

pub fn all_in_warning(stack: Chips) -> Phrase {
    msg!(holdem::all_in_warning, stack = Holdem::amount_in_full(stack))
}

pub fn prompt(view: &View) -> Phrase {
    let (own, hand) = (view.at(view.seat), view.hand_number);
    let finish = |place: u8| msg!(holdem::prompt_finished, place, players = view.seats.len());
    match (view.choice, own.place) {
        (Some(Choice::Again) | None, Some(1)) => msg!(holdem::prompt_won),
        (Some(Choice::Again), Some(place)) => finish(place),
        (Some(Choice::Rebuy), _) => msg!(holdem::prompt_out_of_chips),
        (Some(Choice::Deal), _) => match view.config.hands_left_in_level(hand) {
            _ if view.awaits_first_hand() => msg!(holdem::prompt_deal),
            Some(0) => {
                msg!(holdem::prompt_blinds_rise, stakes = view.config.stakes_for(hand.saturating_add(1)))
            }
            Some(hands) => msg!(holdem::prompt_blinds_rise_after, hands),
            None => msg!(holdem::prompt_hand_over, hand),
        },
        (Some(Choice::Bet(options)), _) if options.call.is_zero() => msg!(holdem::prompt_your_turn),
        (Some(Choice::Bet(options)), _) => msg!(holdem::prompt_to_call, call = options.call, pot = view.pot),
        (Some(Choice::RunTwice), _) => msg!(holdem::prompt_run_twice),
        (None, Some(place)) if !view.in_hand => finish(place),
        _ if view.is_settled() || (!view.in_hand && !view.awaits_first_hand()) => {
            msg!(holdem::prompt_hand_over, hand)
        }
        _ if view.in_hand && own.status == Status::Folded => msg!(holdem::prompt_folded),
        _ if view.betting_over && view.to_act.is_some() => {
            msg!(holdem::prompt_asks_run_twice, who = view.to_act)
        }
        _ if view.has_run_out_chances() => msg!(holdem::prompt_run_out),
        _ if view.seats.iter().any(|at| matches!(at.holding, Holding::Shown(_))) => {
            msg!(holdem::prompt_showdown)
        }
        _ => view.to_act.map(|who| msg!(holdem::prompt_to_act, who)).into(),
    }
}

/// The prompt with the viewer's cards, which a sighted player has in front of them.
pub fn spoken_prompt(view: &View) -> Phrase {
    let hole = view.at(view.seat).holding.cards().filter(|_| matches!(view.choice, Some(Choice::Bet(_))));
    let held = hole.map(|hole| msg!(holdem::you_hold, cards = row(hole), hand = own_hand(view)));
    Phrase::sentences([prompt(view), held.into()])
}

/// The word beside a seat's stack, or its `chance` of winning during a run-out.
pub fn seat_action(view: &View, seat: Seat, chance: Option<f32>) -> Phrase {
    let at = view.at(seat);
    if let Some(chance) = chance.map(percent) {
        return msg!(holdem::seat_chance, is_all_in = at.status == Status::AllIn, chance);
    }
    match (at.place, at.status, at.last_bet) {
        (Some(place), ..) => msg!(holdem::seat_place, place),
        (_, Status::Folded, _) => msg!(holdem::seat_fold),
        _ if at.mucked => msg!(holdem::seat_muck),
        _ if !view.in_hand || !view.awards.is_empty() => Phrase::default(),
        (_, Status::AllIn, _) => msg!(holdem::all_in),
        (.., Some(Bet::Check)) => msg!(holdem::check),
        (.., Some(Bet::Call(_))) => msg!(holdem::seat_call),
        (.., Some(Bet::Open(_))) => msg!(holdem::seat_bet),
        (.., Some(Bet::RaiseTo(_))) => msg!(holdem::seat_raise),
        _ => Phrase::default(),
    }
}

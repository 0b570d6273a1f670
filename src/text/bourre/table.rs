//! The Bourré table's labels, prompts and questions.

use super::dollars;
use super::result::{payout, result_title};
use crate::engine::bourre::{Bourre, Choice, Event, HAND_SIZE, Phase, Refusal, Stage, Stance, View};
use crate::engine::{Card, Chips, Level, Seat};
use crate::table::Frame;
use crate::table::bourre::BourreSettings;
use crate::text::club::with_bets_lost;
use crate::text::{Phrase, cards};

pub fn trump_suit(view: &View) -> Phrase {
    view.trump()
        .map_or("—".into(), |suit| msg!(bourre::trump_suit, symbol = suit.symbol().to_string(), suit))
}

pub fn trick_number(view: &View) -> Phrase {
    msg!(bourre::trick_number, number = view.trick_number(), tricks = HAND_SIZE)
}

/// A card's name, which says whether it is a trump.
pub fn card_name(card: Card, is_trump: bool) -> Phrase {
    let name = cards::name(card);
    if is_trump { msg!(bourre::trump_card, name) } else { name }
}

pub fn stay_in(view: &View) -> Phrase {
    match view.rules.price_of_staying().min(view.at(view.seat).purse.chips) {
        Chips::ZERO => msg!(bourre::stay_in),
        price => msg!(bourre::stay_in_for, price = dollars(price)),
    }
}

/// After "New deal", the player has not seen how the last hand ended, or why there is no new one.
pub(super) fn remark_on_skipped(frames: &[Frame<Bourre>]) -> Option<Phrase> {
    let (shown, unseen) = frames.split_last()?;
    let result = unseen.iter().find_map(|frame| {
        let Some(Event::Settled(outcome)) = &frame.event else { return None };
        Some(match outcome.paid_by(frame.view.seat) {
            Some(Chips::ZERO) => msg!(bourre::you_were_bourred_and_broke),
            Some(paid) => msg!(bourre::you_were_bourred, amount = dollars(paid)),
            None => payout(outcome),
        })
    });
    result.or((shown.view.choice == Some(Choice::Rebuy)).then(|| msg!(bourre::need_chips_to_ante)))
}

pub fn fresh_table_warning(
    view: &View,
    BourreSettings { rules, players }: BourreSettings,
    level: Level,
) -> Phrase {
    let warning = msg!(
        bourre::fresh_table_warning,
        players,
        stack = dollars(rules.starting_stack),
        rules = rules.set,
        level
    );
    with_bets_lost(warning, matches!(view.phase, Phase::Shuffling | Phase::InHand(_)))
}

/// What becomes of the viewer's hand if they ask for a new deal.
pub fn new_deal_warning(view: &View) -> Phrase {
    let pot = dollars(view.pot);
    let may_turn_an_ace = view.turned.is_none() && view.dealer == view.seat && view.rules.ace_must_stay;
    let is_unopposed = view.rivals().count() == 0;
    let fate = match view.own_stance() {
        Stance::Undecided if view.must_stay(view.seat) => msg!(bourre::fate_turned_ace),
        Stance::Undecided if may_turn_an_ace => msg!(bourre::fate_may_turn_ace, pot),
        Stance::Undecided if is_unopposed => msg!(bourre::fate_fold_unopposed, pot),
        Stance::Undecided => msg!(bourre::fate_fold, pot),
        Stance::Staying if is_unopposed => msg!(bourre::fate_take_pot, pot),
        Stance::Staying => msg!(bourre::fate_played_for_you),
        Stance::Folded | Stance::Out => msg!(bourre::fate_others_play),
    };
    Phrase::sentences([msg!(bourre::new_deal_warning), fate])
}

/// What a bourré would cost the viewer, who pays no more than they have.
fn risk(view: &View) -> Phrase {
    let chips = view.at(view.seat).purse.chips;
    match chips - view.rules.price_of_staying().min(chips) {
        Chips::ZERO => msg!(bourre::risk_nothing),
        left if left < view.penalty => msg!(bourre::risk_last_chips, amount = dollars(left)),
        _ if view.rules.pay_to_stay && view.rules.matches_pot() => view
            .rules
            .cap()
            .map_or(msg!(bourre::risk_pot), |cap| msg!(bourre::risk_pot_up_to, cap = dollars(cap))),
        _ => msg!(bourre::risk_amount, amount = dollars(view.penalty)),
    }
}

/// The instructions under "Your move", with so many cards `selected`.
pub fn prompt(view: &View, selected: usize) -> Phrase {
    let (ante, pot, own) = (dollars(view.rules.ante), dollars(view.pot), view.at(view.seat));
    match view.choice {
        Some(Choice::Deal) if own.skips_next_ante => msg!(bourre::prompt_skip_ante, pot),
        Some(Choice::Deal) if view.pot.is_zero() => msg!(bourre::prompt_ante, ante),
        Some(Choice::Deal) => msg!(bourre::prompt_ante_for_pot, pot, ante),
        Some(Choice::Rebuy) => msg!(bourre::prompt_rebuy, stack = dollars(view.rules.starting_stack)),
        Some(Choice::StayOrFold { unopposed: true, .. }) => msg!(bourre::prompt_unopposed, pot),
        Some(Choice::StayOrFold { must_stay: true, .. }) => {
            msg!(bourre::prompt_rule, rule = Refusal::DealerMustStay)
        }
        Some(Choice::StayOrFold { .. }) => msg!(bourre::prompt_stay_or_fold, pot, risk = risk(view)),
        Some(Choice::Exchange) => msg!(bourre::prompt_exchange, most = view.rules.max_exchange(), selected),
        Some(Choice::Play { .. }) => match (view.binding_rule(), view.trick.led()) {
            (Some(Refusal::MustFollow(suit)), _) => msg!(bourre::prompt_follow, suit),
            (Some(rule), _) => msg!(bourre::prompt_rule, rule),
            (None, None) => msg!(bourre::prompt_lead),
            (None, Some(suit)) if view.hand.of_suit(suit).is_empty() => msg!(bourre::prompt_void, suit),
            (None, Some(_)) => msg!(bourre::prompt_play),
        },
        Some(Choice::Again) | None => match view.outcome() {
            Some(outcome) => payout(outcome),
            None if own.stance == Stance::Folded => msg!(bourre::prompt_folded),
            None => what_others_are_doing(view),
        },
    }
}

fn what_others_are_doing(view: &View) -> Phrase {
    match view.phase {
        Phase::InHand(Stage::Deciding(who)) => msg!(bourre::is_deciding, who),
        Phase::InHand(Stage::Declaring) => msg!(bourre::all_are_choosing),
        Phase::InHand(Stage::Reshuffling(_)) => msg!(bourre::reshuffling),
        Phase::InHand(Stage::Exchanging(who)) => msg!(bourre::is_exchanging, who),
        Phase::InHand(Stage::Playing(who)) => msg!(bourre::is_playing, who),
        Phase::InHand(Stage::TrickFull) => msg!(bourre::cards_are_down),
        Phase::InHand(Stage::TrickWon(who)) => msg!(bourre::takes_the_trick, who),
        Phase::InHand(Stage::Over) | Phase::Complete(_) => msg!(bourre::settling_up),
        Phase::InHand(Stage::Dealt) | Phase::Shuffling => msg!(bourre::is_dealing, who = view.dealer),
        Phase::Ready if view.to_act.is_some() => msg!(bourre::waiting_for_rebuy),
        Phase::Ready => msg!(bourre::next_hand_is_coming),
    }
}

/// What the middle of the felt says while no trick lies there.
pub fn centre(view: &View) -> Phrase {
    match (&view.phase, view.choice) {
        (_, Some(Choice::Rebuy)) => match view.at(view.seat).purse.chips {
            Chips::ZERO => msg!(bourre::centre_out_of_chips),
            chips => msg!(bourre::centre_short, chips = dollars(chips)),
        },
        (Phase::Ready, None) => Phrase::default(),
        (Phase::Ready, _) if view.at(view.seat).skips_next_ante => msg!(bourre::centre_no_ante),
        (Phase::Ready, _) => msg!(bourre::centre_ante),
        (_, Some(Choice::StayOrFold { must_stay: true, .. })) => msg!(bourre::centre_ace),
        (_, Some(Choice::StayOrFold { .. })) => msg!(bourre::centre_stay_or_fold),
        (_, Some(Choice::Exchange)) => msg!(bourre::centre_discards),
        (Phase::InHand(Stage::Deciding(_) | Stage::Declaring), _) => msg!(bourre::centre_who_stays),
        (Phase::InHand(Stage::Exchanging(_) | Stage::Reshuffling(_)), _) => msg!(bourre::centre_exchange),
        (&Phase::InHand(Stage::Playing(who)), _) if view.trick.plays.is_empty() => {
            msg!(bourre::centre_leads, who)
        }
        (Phase::Complete(outcome), _) => result_title(outcome),
        _ => Phrase::default(),
    }
}

pub fn phase(view: &View) -> Phrase {
    match view.phase {
        Phase::Ready => msg!(bourre::phase_ready),
        Phase::Shuffling | Phase::InHand(Stage::Dealt) => msg!(bourre::phase_dealing),
        Phase::InHand(Stage::Deciding(_) | Stage::Declaring) => msg!(bourre::phase_declaring),
        Phase::InHand(Stage::Exchanging(_) | Stage::Reshuffling(_)) => msg!(bourre::phase_exchange),
        Phase::InHand(Stage::Playing(_) | Stage::TrickFull | Stage::TrickWon(_)) => {
            msg!(bourre::phase_playing)
        }
        Phase::InHand(Stage::Over) | Phase::Complete(_) => msg!(bourre::phase_complete),
    }
}

pub fn seat_status(view: &View, who: Seat, is_viewer: bool) -> Phrase {
    let at = view.at(who);
    match at.stance {
        _ if view.outcome().is_some_and(|outcome| outcome.paid_by(who).is_some()) => {
            msg!(bourre::seat_bourred, who)
        }
        _ if is_viewer && view.seat == who && view.to_act == Some(who) => msg!(bourre::seat_your_turn),
        Stance::Folded => msg!(bourre::folded),
        Stance::Out => msg!(bourre::seat_sitting_out),
        Stance::Undecided if at.has_declared => msg!(bourre::seat_decided),
        Stance::Undecided if is_viewer => "—".into(),
        Stance::Undecided => msg!(bourre::seat_waiting),
        Stance::Staying if is_viewer && view.outcome().is_some() => "—".into(),
        Stance::Staying if is_viewer => msg!(bourre::seat_you_stay),
        Stance::Staying if view.trick_number() > 0 => msg!(bourre::trick_count, tricks = at.tricks),
        Stance::Staying => at.drew.map_or(msg!(bourre::seat_staying), |cards| msg!(bourre::seat_drew, cards)),
    }
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Phrase {
        match refusal {
            Refusal::NotYourTurn => msg!(bourre::refused_not_your_turn),
            Refusal::NotNow => msg!(bourre::refused_not_now),
            Refusal::GameOver => msg!(bourre::refused_game_over),
            Refusal::NotThePack => msg!(bourre::refused_not_the_pack),
            Refusal::DealerMustStay => msg!(bourre::refused_dealer_must_stay),
            Refusal::MustTrump => msg!(bourre::refused_must_trump),
            Refusal::NotInHand(card) => msg!(bourre::refused_not_in_hand, card),
            Refusal::TooManyDiscards(most) => msg!(bourre::refused_too_many_discards, most),
            Refusal::MustFollow(suit) => msg!(bourre::refused_must_follow, suit),
            Refusal::MustBeat(card) => msg!(bourre::refused_must_beat, card),
            Refusal::Cinch { leading } => msg!(bourre::refused_cinch, leading),
        }
    }
}

//! The rules of a table, as a list and as the switches of house rules.

use super::dollars;
use crate::engine::InvalidTable;
use crate::engine::bourre::{Penalty, PlayRule, RuleSet, Rules};
use crate::table::bourre::{HouseRuleError, RuleSwitch};
use crate::text::Phrase;

impl From<RuleSet> for Phrase {
    fn from(set: RuleSet) -> Phrase {
        match set {
            RuleSet::Club => msg!(bourre::rule_set_club),
            RuleSet::Traditional => msg!(bourre::rule_set_traditional),
            RuleSet::House => msg!(bourre::rule_set_house),
        }
    }
}

/// The lines of the "Table rules" panel.
pub fn rule_list(rules: Rules) -> Vec<Phrase> {
    let (ante, most) = (dollars(rules.ante), rules.max_exchange());
    let stay = if rules.pay_to_stay {
        msg!(bourre::rule_pay_to_stay, ante = ante.clone())
    } else {
        msg!(bourre::rule_stay)
    };
    let mut lines =
        vec![msg!(bourre::rule_ante, ante), msg!(bourre::rule_trump, ace_must_stay = rules.ace_must_stay)];
    // The plainest rules have room to spell this out.
    if rules.play == PlayRule::FollowSuit && !rules.declare_at_once {
        lines.extend([msg!(bourre::rule_stay_first, stay), msg!(bourre::rule_exchange, most)]);
    } else {
        lines.push(msg!(bourre::rule_stay_then_exchange, stay, at_once = rules.declare_at_once, most));
    }
    lines.push(if rules.play == PlayRule::FollowSuit {
        msg!(bourre::rule_follow_suit)
    } else {
        msg!(bourre::rule_trump_and_beat)
    });
    lines.extend((rules.play == PlayRule::Cinch).then(|| msg!(bourre::rule_cinch)));
    lines.extend(match (rules.ties_carry, rules.matches_pot()) {
        (true, true) => Some(msg!(bourre::rule_tie_or_bourre_skips)),
        (true, false) => Some(msg!(bourre::rule_tie_skips)),
        (false, true) => Some(msg!(bourre::rule_bourre_skips)),
        (false, false) => None,
    });
    lines.push(match rules.penalty {
        Penalty::AnteTimesSeats => msg!(bourre::rule_bourre),
        Penalty::MatchPot { cap: None } => msg!(bourre::rule_match_pot),
        Penalty::MatchPot { cap: Some(cap) } => msg!(bourre::rule_match_pot_up_to, cap = dollars(cap)),
    });
    lines.extend(rules.hands.map(|hands| msg!(bourre::rule_length, hands)));
    lines
}

impl From<RuleSwitch> for Phrase {
    fn from(switch: RuleSwitch) -> Phrase {
        match switch {
            RuleSwitch::ToStay => msg!(bourre::switch_to_stay),
            RuleSwitch::Declaring => msg!(bourre::switch_declaring),
            RuleSwitch::TurnedAce => msg!(bourre::switch_turned_ace),
            RuleSwitch::MostDrawn => msg!(bourre::switch_most_drawn),
            RuleSwitch::Play => msg!(bourre::switch_play),
            RuleSwitch::Tie => msg!(bourre::switch_tie),
            RuleSwitch::Bourre => msg!(bourre::switch_bourre),
            RuleSwitch::Length => msg!(bourre::switch_length),
        }
    }
}

/// What a switch decides, in a line.
pub fn switch_explained(switch: RuleSwitch) -> Phrase {
    match switch {
        RuleSwitch::ToStay => msg!(bourre::to_stay_explained),
        RuleSwitch::Declaring => msg!(bourre::declaring_explained),
        RuleSwitch::TurnedAce => msg!(bourre::turned_ace_explained),
        RuleSwitch::MostDrawn => msg!(bourre::most_drawn_explained),
        RuleSwitch::Play => msg!(bourre::play_explained),
        RuleSwitch::Tie => msg!(bourre::tie_explained),
        RuleSwitch::Bourre => msg!(bourre::bourre_explained),
        RuleSwitch::Length => msg!(bourre::length_explained),
    }
}

pub fn switch_choices(switch: RuleSwitch) -> Vec<Phrase> {
    let figures = |first: usize| switch.words()[first..].iter().map(|&figure| Phrase::from(figure));
    match switch {
        RuleSwitch::ToStay => vec![msg!(bourre::choice_free), msg!(bourre::choice_second_ante)],
        RuleSwitch::Declaring => vec![msg!(bourre::choice_in_turn), msg!(bourre::choice_at_once)],
        RuleSwitch::TurnedAce => vec![msg!(bourre::choice_may_fold), msg!(bourre::choice_must_stay)],
        RuleSwitch::MostDrawn => figures(0).collect(),
        RuleSwitch::Play => {
            vec![
                msg!(bourre::choice_follow_suit),
                msg!(bourre::choice_trump_and_beat),
                msg!(bourre::choice_cinch),
            ]
        }
        RuleSwitch::Tie => vec![msg!(bourre::choice_split), msg!(bourre::choice_carry)],
        RuleSwitch::Bourre => vec![msg!(bourre::choice_by_seats), msg!(bourre::choice_pot)],
        RuleSwitch::Length => [msg!(bourre::choice_no_end)].into_iter().chain(figures(1)).collect(),
    }
}

impl From<HouseRuleError> for Phrase {
    fn from(error: HouseRuleError) -> Phrase {
        match error {
            HouseRuleError::WrongLength => msg!(bourre::code_wrong_length),
            HouseRuleError::NotAnAmount => msg!(bourre::code_not_an_amount),
            HouseRuleError::Switch(switch) => {
                msg!(bourre::code_switch, switch, choices = Phrase::one_of(switch.words().iter().copied()))
            }
            HouseRuleError::Invalid(InvalidTable::Ante) => msg!(bourre::code_too_few_chips),
            HouseRuleError::Invalid(cause) => msg!(bourre::code_invalid, cause),
        }
    }
}

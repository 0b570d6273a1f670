//! Bourré's house rules as a row of switches, and as the code that stands for them in a link or a save.

use crate::engine::bourre::{Penalty, PlayRule, Rules};
use crate::engine::{Chips, InvalidTable};

/// The switches that offer a few choices, in the order in which a code names them after its two amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSwitch {
    ToStay,
    Declaring,
    TurnedAce,
    MostDrawn,
    Play,
    Tie,
    Bourre,
    Length,
}

/// Why a code stands for no house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRuleError {
    WrongLength,
    NotAnAmount,
    Switch(RuleSwitch),
    Invalid(InvalidTable),
}

const PLAY_RULES: [PlayRule; 3] = [PlayRule::FollowSuit, PlayRule::TrumpAndBeat, PlayRule::Cinch];

impl RuleSwitch {
    pub const ALL: [RuleSwitch; 8] = {
        use RuleSwitch::*;
        [ToStay, Declaring, TurnedAce, MostDrawn, Play, Tie, Bourre, Length]
    };

    /// Each choice's word in a code. Any cap follows `pot`, as in `pot50`.
    pub fn words(self) -> &'static [&'static str] {
        match self {
            RuleSwitch::ToStay => &["free", "pay"],
            RuleSwitch::Declaring => &["turn", "once"],
            RuleSwitch::TurnedAce => &["fold", "stay"],
            RuleSwitch::MostDrawn => &["3", "4", "5"],
            RuleSwitch::Play => &["follow", "beat", "cinch"],
            RuleSwitch::Tie => &["split", "carry"],
            RuleSwitch::Bourre => &["seats", "pot"],
            RuleSwitch::Length => &["never", "10", "20", "30"],
        }
    }

    /// The place, among its words, of the choice that these rules make.
    pub fn choice(self, rules: Rules) -> usize {
        let choices = 0..self.words().len();
        choices.into_iter().find(|&choice| self.set(rules, choice) == rules).unwrap_or(0)
    }

    pub fn set(self, mut rules: Rules, choice: usize) -> Rules {
        let (choice, is_on) = (choice.min(self.words().len() - 1), choice > 0);
        match self {
            RuleSwitch::ToStay => rules.pay_to_stay = is_on,
            RuleSwitch::Declaring => rules.declare_at_once = is_on,
            RuleSwitch::TurnedAce => rules.ace_must_stay = is_on,
            RuleSwitch::MostDrawn => rules.most_drawn = Rules::DRAWS[choice],
            RuleSwitch::Play => rules.play = PLAY_RULES[choice],
            RuleSwitch::Tie => rules.ties_carry = is_on,
            RuleSwitch::Bourre if is_on => rules.penalty = Penalty::MatchPot { cap: rules.cap() },
            RuleSwitch::Bourre => rules.penalty = Penalty::AnteTimesSeats,
            RuleSwitch::Length => rules.hands = is_on.then(|| Rules::LENGTHS[choice - 1]),
        }
        rules
    }
}

impl Rules {
    /// The ante, the starting chips and each switch, as in `5-100-free-turn-fold-4-follow-split-seats-never`.
    /// Every one is named, so that a link that is cut short cannot pass for other rules.
    pub fn to_code(self) -> String {
        let mut code = format!("{}-{}", self.ante.0, self.starting_stack.0);
        for switch in RuleSwitch::ALL {
            code = code + "-" + switch.words()[switch.choice(self)];
            if let (RuleSwitch::Bourre, Some(cap)) = (switch, self.cap()) {
                code += &cap.0.to_string();
            }
        }
        code
    }

    pub fn from_code(code: &str) -> Result<Rules, HouseRuleError> {
        let code = code.to_ascii_lowercase();
        let words: Vec<&str> = code.split('-').collect();
        let ([ante, stack], choices) = words
            .split_first_chunk()
            .filter(|(_, choices)| choices.len() == RuleSwitch::ALL.len())
            .ok_or(HouseRuleError::WrongLength)?;
        let amount = |word: &str| word.parse().map(Chips).map_err(|_| HouseRuleError::NotAnAmount);
        let mut rules =
            Rules { ante: amount(ante)?, starting_stack: amount(stack)?, ..Rules::CLUB.as_house() };
        for (switch, word) in RuleSwitch::ALL.into_iter().zip(choices) {
            match (switch.words().iter().position(|known| known == word), word.strip_prefix("pot")) {
                (Some(choice), _) => rules = switch.set(rules, choice),
                (None, Some(cap)) if switch == RuleSwitch::Bourre => {
                    rules.penalty = Penalty::MatchPot { cap: Some(amount(cap)?) };
                }
                _ => return Err(HouseRuleError::Switch(switch)),
            }
        }
        rules.check().map(|()| rules).map_err(HouseRuleError::Invalid)
    }
}

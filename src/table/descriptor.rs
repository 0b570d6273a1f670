//! What a game offers, as data, so that shared code need name no game.

use std::ops::RangeInclusive;

use super::HouseRuleError;

/// Vets the code of a set of house rules.
pub type HouseRuleCheck = fn(&str) -> Result<(), HouseRuleError>;

pub struct Descriptor {
    /// The game's name in addresses, storage keys and page hooks.
    pub slug: &'static str,
    /// The first rule set is the default.
    pub rule_sets: &'static [RuleSet],
    /// A game that has house rules also has a rule set called `house`.
    pub house_rules: Option<HouseRuleCheck>,
    pub default_players: u8,
    /// Whether its hands go into the history, and can be shared, and played as a daily table and on the Circuit.
    pub keeps_hands: bool,
    /// Whether its computer players are the club's regulars, with their names and portraits.
    pub seats_regulars: bool,
    /// Whether its chips are shown as dollars.
    pub plays_for_dollars: bool,
    /// Whether players bet, so that the settings for bets apply, and each opponent's figures are kept.
    pub has_betting: bool,
    /// Whether its table opens files of hands that were recorded elsewhere.
    pub opens_hand_files: bool,
    /// Whether it has a hand that teaches it.
    pub has_lesson: bool,
    /// Whether it is played with the Classic deck until the player chooses.
    pub prefers_classic_deck: bool,
}

pub struct RuleSet {
    /// The value of the `rules` option.
    pub slug: &'static str,
    pub players: RangeInclusive<u8>,
}

impl Descriptor {
    /// The rule set with this name, or else the default one.
    pub fn rule_set(&self, slug: Option<&str>) -> &RuleSet {
        self.rule_sets.iter().find(|rules| Some(rules.slug) == slug).unwrap_or(&self.rule_sets[0])
    }
}

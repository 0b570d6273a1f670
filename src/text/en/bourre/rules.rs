//! The rules of a table, as a list and as the switches of house rules.

use crate::engine::bourre::{Penalty, PlayRule, RuleSet, Rules};
use crate::table::{HouseRuleError, RuleSwitch};
use crate::text::bourre::{HouseRulesText, RuleList};
use crate::text::en::errors::invalid_table;
use crate::text::en::figures::dollars;
use crate::text::en::grammar::{count_in_words, join};
use crate::text::{English, Text, Wording};

pub fn rule_set(rules: Rules) -> &'static str {
    match rules.set {
        RuleSet::Club => "Club",
        RuleSet::Traditional => "Traditional",
        RuleSet::House => "House",
    }
}

impl Wording<English> for RuleList {
    fn word(self, text: Text) -> Vec<String> {
        let RuleList(rules) = self;
        let (ante, most) = (dollars(text, rules.ante), count_in_words(rules.max_exchange(), "card"));
        let ace = if rules.ace_must_stay { "; on an ace the dealer stays" } else { "" };
        let mut lines =
            vec![format!("Ante {ante} before every deal"), format!("Dealer’s last card turns up trump{ace}")];

        let stay = if rules.pay_to_stay {
            format!("Pay {ante} to stay in, or fold")
        } else {
            "Stay in or fold".into()
        };
        let at_once = if rules.declare_at_once { ", all at once" } else { "" };
        // The plainest rules have room to spell this out.
        if rules.play == PlayRule::FollowSuit && !rules.declare_at_once {
            lines.extend([format!("{stay} before the exchange"), format!("Exchange up to {most}")]);
        } else {
            lines.push(format!("{stay}{at_once}, then exchange up to {most}"));
        }

        let play: &[&str] = match rules.play {
            PlayRule::FollowSuit => &["Follow suit when able"],
            PlayRule::TrumpAndBeat => &[TRUMP_AND_BEAT],
            PlayRule::Cinch => &[TRUMP_AND_BEAT, "With a cinch, play your top trump"],
        };
        let skipping = match (rules.ties_carry, rules.matches_pot()) {
            (true, true) => Some("A tie carries the pot; a tie or a bourré skips the next ante"),
            (true, false) => Some("A tie carries the pot, and skips the next ante"),
            (false, true) => Some("A bourré skips the next ante"),
            (false, false) => None,
        };
        lines.extend(play.iter().copied().chain(skipping).map(String::from));
        lines.push(match rules.penalty {
            Penalty::AnteTimesSeats => "Zero tricks = Bourré".into(),
            Penalty::MatchPot { cap: None } => "Zero tricks = Bourré: match the pot".into(),
            Penalty::MatchPot { cap: Some(cap) } => {
                format!("Zero tricks = Bourré: match the pot, up to {}", dollars(text, cap))
            }
        });
        lines.extend(rules.hands.map(|hands| format!("The game ends after {hands} hands")));
        lines
    }
}

const TRUMP_AND_BEAT: &str = "Follow suit, else trump; beat the winning card if able";

/// A switch's name, and its choices.
fn switch(switch: RuleSwitch) -> (&'static str, &'static [&'static str]) {
    match switch {
        RuleSwitch::ToStay => ("To stay", &["Free", "A second ante"]),
        RuleSwitch::Declaring => ("Declaring", &["In turn", "All at once"]),
        RuleSwitch::TurnedAce => ("A dealer who turns an ace", &["May fold", "Must stay"]),
        RuleSwitch::MostDrawn => ("Most cards drawn", &["3", "4", "5"]),
        RuleSwitch::Play => ("Play", &["Follow suit", "Trump and beat", "And the cinch"]),
        RuleSwitch::Tie => ("A tie", &["Splits the pot", "Carries it"]),
        RuleSwitch::Bourre => ("A bourré pays", &["Ante × seats", "The pot"]),
        RuleSwitch::Length => ("Hands in a game", &["No end", "10", "20", "30"]),
    }
}

impl Wording<English> for HouseRulesText<'_> {
    fn word(self, _: Text) -> String {
        use HouseRulesText::*;
        match self {
            Introduction => "Every family plays its own way. Set the table as yours does.",
            StartFrom => "Start from",
            Name => "Name",
            NameExample => "Mawmaw’s rules",
            Ante => "Ante",
            StartingChips => "Starting chips",
            Switch(which) => switch(which).0,
            Choice(which, place) => switch(which).1.get(place).unwrap_or(&""),
            NotAnAmount(field) => {
                return format!("{field} must be a whole number of dollars, from 1 to a million.");
            }
            Keep => "Keep",
            Kept(name) => return format!("“{name}” is kept, under Rule set."),
            Replace => "Replace",
            ReplaceTitle(name) => return format!("Replace “{name}”?"),
            ForgetTitle(name) => return format!("Forget “{name}”?"),
            KeptSetIsLost => "The rules that you kept under this name will be lost.",
            NameThemFirst => "Give these rules a name, to keep them by.",
            Forget => "Forget",
            Share => "Share",
            LinkToShare => "These rules, to share",
            Play => "Play by these rules",
        }
        .into()
    }
}

impl Wording<English> for HouseRuleError {
    fn word(self, _: Text) -> String {
        use crate::engine::InvalidTable::Ante;
        match self {
            HouseRuleError::WrongLength => "They are cut short or mistyped.".into(),
            HouseRuleError::NotAnAmount => "An amount in them is not a whole number.".into(),
            HouseRuleError::Switch(which) => {
                let words: Vec<String> = which.words().iter().map(|&word| word.into()).collect();
                format!("“{}” must be {}.", switch(which).0, join(&words, "or"))
            }
            HouseRuleError::Invalid(Ante) => "The starting chips must cover at least five antes.".into(),
            HouseRuleError::Invalid(cause) => format!("No table can have them: {}.", invalid_table(cause)),
        }
    }
}

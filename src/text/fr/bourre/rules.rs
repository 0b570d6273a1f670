//! The rules of a table, as a list and as the switches of house rules.

use crate::engine::InvalidTable;
use crate::engine::bourre::{Penalty, PlayRule, RuleSet, Rules};
use crate::table::{HouseRuleError, RuleSwitch};
use crate::text::bourre::{HouseRulesText, RuleList};
use crate::text::fr::errors::invalid_table;
use crate::text::fr::figures::dollars;
use crate::text::fr::grammar::{count_in_words, join};
use crate::text::{French, Text, Wording};

pub fn rule_set(rules: Rules) -> &'static str {
    match rules.set {
        RuleSet::Club => "Club",
        RuleSet::Traditional => "Tradition",
        RuleSet::House => "Maison",
    }
}

impl Wording<French> for RuleList {
    fn word(self, text: Text) -> Vec<String> {
        let RuleList(rules) = self;
        let (ante, most) = (dollars(text, rules.ante), count_in_words(rules.max_exchange(), "une carte"));
        let ace = if rules.ace_must_stay { " ; sur un as, le donneur reste" } else { "" };
        let mut lines =
            vec![format!("Mise de {ante} à chaque donne"), format!("La retourne fixe l’atout{ace}")];

        let stay = if rules.pay_to_stay {
            format!("Rester pour {ante} ou passer")
        } else {
            "Rester ou passer".into()
        };
        let at_once = if rules.declare_at_once { ", tous ensemble" } else { "" };
        // The plainest rules have room to spell this out.
        if rules.play == PlayRule::FollowSuit && !rules.declare_at_once {
            lines.extend([format!("{stay} avant l’échange"), format!("Changer jusqu’à {most}")]);
        } else {
            lines.push(format!("{stay}{at_once}, puis changer jusqu’à {most}"));
        }

        let play: &[&str] = match rules.play {
            PlayRule::FollowSuit => &["Fournir si possible"],
            PlayRule::TrumpAndBeat => &[TRUMP_AND_BEAT],
            PlayRule::Cinch => &[TRUMP_AND_BEAT, "Coup sûr : jouer son meilleur atout"],
        };
        let skipping = match (rules.ties_carry, rules.matches_pot()) {
            (true, true) => Some("Égalité : pot reporté ; égalité ou bourré : pas de mise ensuite"),
            (true, false) => Some("Égalité : pot reporté, et pas de mise ensuite"),
            (false, true) => Some("Après un bourré, pas de mise"),
            (false, false) => None,
        };
        lines.extend(play.iter().copied().chain(skipping).map(String::from));
        lines.push(match rules.penalty {
            Penalty::AnteTimesSeats => "Zéro levée = Bourré".into(),
            Penalty::MatchPot { cap: None } => "Zéro levée = Bourré : payer le pot".into(),
            Penalty::MatchPot { cap: Some(cap) } => {
                format!("Zéro levée = Bourré : payer le pot, jusqu’à {}", dollars(text, cap))
            }
        });
        lines.extend(rules.hands.map(|hands| format!("La partie dure {hands} mains")));
        lines
    }
}

const TRUMP_AND_BEAT: &str = "Fournir, sinon couper ; monter si possible";

/// A switch's name, and its choices.
fn switch(switch: RuleSwitch) -> (&'static str, &'static [&'static str]) {
    match switch {
        RuleSwitch::ToStay => ("Pour rester", &["Rien à payer", "Une seconde mise"]),
        RuleSwitch::Declaring => ("Annonce", &["À tour de rôle", "Tous ensemble"]),
        RuleSwitch::TurnedAce => ("Le donneur qui retourne un as", &["Peut passer", "Doit rester"]),
        RuleSwitch::MostDrawn => ("Cartes changées au plus", &["3", "4", "5"]),
        RuleSwitch::Play => ("Jeu", &["Fournir", "Couper, monter", "Et coup sûr"]),
        RuleSwitch::Tie => ("À égalité", &["Pot partagé", "Pot reporté"]),
        RuleSwitch::Bourre => ("Un bourré paie", &["Mise × joueurs", "Le pot"]),
        RuleSwitch::Length => ("Mains par partie", &["Sans fin", "10", "20", "30"]),
    }
}

impl Wording<French> for HouseRulesText<'_> {
    fn word(self, _: Text) -> String {
        use HouseRulesText::*;
        match self {
            Introduction => "Chaque famille joue à sa façon. Réglez la table comme chez vous.",
            StartFrom => "Partir de",
            Name => "Nom",
            NameExample => "Les règles de Mawmaw",
            Ante => "Mise",
            StartingChips => "Cave de départ",
            Switch(which) => switch(which).0,
            Choice(which, place) => switch(which).1.get(place).unwrap_or(&""),
            NotAnAmount(field) => {
                return format!("{field} : il faut un nombre entier de dollars, de 1 à un million.");
            }
            Keep => "Garder",
            Kept(name) => return format!("« {name} » est gardé, sous Règles."),
            Replace => "Remplacer",
            ReplaceTitle(name) => return format!("Remplacer « {name} » ?"),
            ForgetTitle(name) => return format!("Oublier « {name} » ?"),
            KeptSetIsLost => "Les règles gardées sous ce nom seront perdues.",
            NameThemFirst => "Donnez un nom à ces règles pour les garder.",
            Forget => "Oublier",
            Share => "Partager",
            LinkToShare => "Ces règles, à partager",
            Play => "Jouer avec ces règles",
        }
        .into()
    }
}

impl Wording<French> for HouseRuleError {
    fn word(self, _: Text) -> String {
        match self {
            HouseRuleError::WrongLength => "Elles sont tronquées ou mal recopiées.".into(),
            HouseRuleError::NotAnAmount => "Un de leurs montants n’est pas un nombre entier.".into(),
            HouseRuleError::Switch(which) => {
                let words: Vec<String> = which.words().iter().map(|&word| word.into()).collect();
                format!("« {} » vaut {}.", switch(which).0, join(&words, "ou"))
            }
            HouseRuleError::Invalid(InvalidTable::Ante) => {
                "La cave de départ doit couvrir au moins cinq mises.".into()
            }
            HouseRuleError::Invalid(cause) => {
                format!("Aucune table ne peut les avoir : {}.", invalid_table(cause))
            }
        }
    }
}

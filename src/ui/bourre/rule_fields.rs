//! The fields in which house rules are set.

use leptos::prelude::*;

use crate::engine::Chips;
use crate::engine::bourre::{Penalty, Rules};
use crate::table::bourre::{BourreSettings, HouseRuleError, RuleSwitch};
use crate::text::{self, Text, read_amount};
use crate::ui::components::{Choices, TextField, say};

/// The rules as they stand in the form, where an amount need not be a number yet.
#[derive(Clone, Copy)]
pub struct Draft {
    switches: RwSignal<Rules>,
    pub name: RwSignal<String>,
    pub players: RwSignal<u8>,
    ante: RwSignal<String>,
    stack: RwSignal<String>,
    /// The cap as typed, or nothing for no cap.
    cap: RwSignal<String>,
}

impl Draft {
    pub fn new(BourreSettings { rules, players }: BourreSettings, name: String) -> Draft {
        let [name, ante, stack, cap] = [name, String::new(), String::new(), String::new()].map(RwSignal::new);
        let draft =
            Draft { switches: RwSignal::new(rules), players: RwSignal::new(players), name, ante, stack, cap };
        draft.start_from(rules);
        draft
    }

    pub fn start_from(self, rules: Rules) {
        self.switches.set(rules.as_house());
        self.ante.set(rules.ante.0.to_string());
        self.stack.set(rules.starting_stack.0.to_string());
        self.cap.set(rules.cap().map(|cap| cap.0.to_string()).unwrap_or_default());
    }

    /// Every field as it stands, a line each.
    pub fn write(self) -> String {
        let typed = [self.name, self.ante, self.stack, self.cap].map(|field| field.get());
        format!("{}\n{}\n{}", self.switches.get().to_code(), self.players.get(), typed.join("\n"))
    }

    /// Fills the fields from what [`write`](Draft::write) gave.
    pub fn read(self, written: &str) -> Option<()> {
        let mut lines = written.split('\n');
        let (switches, players) = (Rules::from_code(lines.next()?).ok()?, lines.next()?.parse().ok()?);
        self.switches.set(switches);
        self.players.set(switches.nearest_seats(players));
        [self.name, self.ante, self.stack, self.cap]
            .into_iter()
            .zip(lines)
            .for_each(|(field, typed)| field.set(typed.into()));
        Some(())
    }

    /// The rules, or what is wrong with them.
    pub fn rules(self, text: Text) -> Result<Rules, String> {
        let amount = |typed: RwSignal<String>, field: String| {
            let amount = read_amount(&typed.read())
                .ok()
                .filter(|amount| (Chips(1)..=Rules::MOST_CHIPS).contains(amount));
            amount.ok_or_else(|| text.say(msg!(bourre::house_not_an_amount, field = &field)))
        };
        let mut rules = Rules {
            ante: amount(self.ante, text.say(msg!(bourre::house_ante)))?,
            starting_stack: amount(self.stack, text.say(msg!(bourre::house_starting_chips)))?,
            ..self.switches.get()
        };
        if rules.matches_pot() {
            let has_cap = !self.cap.read().trim().is_empty();
            let cap = has_cap.then(|| amount(self.cap, text.say(msg!(bourre::penalty_cap)))).transpose()?;
            rules.penalty = Penalty::MatchPot { cap };
        }
        rules.check().map(|()| rules).map_err(|cause| text.say(HouseRuleError::Invalid(cause)))
    }
}

#[component]
pub fn RuleFields(draft: Draft) -> impl IntoView {
    let switch = move |switch: RuleSwitch| {
        let has_cap = move || switch == RuleSwitch::Bourre && draft.switches.get().matches_pot();
        view! {
            <Choices
                legend=say(switch)
                labels=text::bourre::switch_choices(switch).into_iter().map(say).collect()
                chosen=Signal::derive(move || switch.choice(draft.switches.get()))
                on_choose=move |place: usize| draft.switches.update(|rules| *rules = switch.set(*rules, place))
            />
            <p class="rule-explained">{say(text::bourre::switch_explained(switch))}</p>
            <Show when=has_cap>
                <TextField label=t!(bourre::penalty_cap) typed=draft.cap placeholder=t!(bourre::no_cap) />
            </Show>
        }
    };
    view! {
        <TextField label=t!(bourre::house_ante) typed=draft.ante />
        <TextField label=t!(bourre::house_starting_chips) typed=draft.stack />
        {RuleSwitch::ALL.into_iter().map(switch).collect_view()}
    }
}

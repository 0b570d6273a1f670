//! What the host of a table for friends chooses for Bourré.

use leptos::prelude::*;

use super::rule_fields::{Draft, RuleFields};
use super::state::kept_rules;
use crate::engine::bourre::{RuleSet, Rules};
use crate::table::bourre::BourreSettings;
use crate::ui::components::{Dropdown, say, use_text};
use crate::ui::session::SettingsFields;

pub fn host_fields(first: BourreSettings) -> SettingsFields<BourreSettings> {
    let (text, draft) = (use_text(), Draft::new(first, String::new()));
    // A preset is known by its slug, and a kept set by its id.
    let all_kept = kept_rules(expect_context());
    let first_kept = all_kept
        .iter()
        .find(|kept| first.rules.set == RuleSet::House && kept.house.code == first.rules.to_code());
    let chosen = RwSignal::new(first_kept.map_or(first.rules.slug().to_owned(), |kept| kept.id()));
    let players = RwSignal::new(first.players);
    // Traditional rules keep the cap that they were being played with.
    let preset = move || {
        let rules = Rules::from_slug(&chosen.read()).filter(|rules| rules.set != RuleSet::House)?;
        Some(if rules.set == first.rules.set { first.rules } else { rules })
    };
    let seats = move || preset().unwrap_or(Rules::CLUB.as_house());
    let presets = [Rules::CLUB, Rules::TRADITIONAL, Rules::CLUB.as_house()]
        .map(|rules| (rules.slug().to_owned(), say(rules.set)));
    let kept = all_kept.clone().into_iter().filter_map(|kept| Some((kept.id(), kept.house.name?)));
    let choose = move |value: String| {
        let kept = all_kept.iter().find(|kept| kept.id() == value);
        if let Some(seats) = kept.and_then(|kept| kept.players) {
            players.set(seats);
        }
        kept.and_then(|kept| Rules::from_code(&kept.house.code).ok())
            .or(preset())
            .into_iter()
            .for_each(|rules| draft.start_from(rules));
        chosen.set(value);
    };
    let sizes = move || seats().seats().map(|size| (size.to_string(), size.to_string())).collect::<Vec<_>>();
    let size = move || seats().nearest_seats(players.get());
    let fields = view! {
        <Dropdown label=t!(bourre::rule_set) options={presets.into_iter().chain(kept).collect::<Vec<_>>()} value=chosen on_change=choose />
        <Dropdown
            label=t!(club::players)
            options=Signal::derive(sizes)
            value=Signal::derive(move || size().to_string())
            on_change=move |size: String| players.set(size.parse().unwrap_or(first.players))
        />
    };
    let more = view! {
        <Show when=move || preset().is_none()>
            <div class="house-rules"><RuleFields draft /></div>
        </Show>
    };
    let settings = move || {
        Ok(BourreSettings { rules: preset().map_or_else(|| draft.rules(text), Ok)?, players: size() })
    };
    SettingsFields { main: fields.into_any(), more: more.into_any(), settings: Signal::derive(settings) }
}

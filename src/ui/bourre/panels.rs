//! The sidebars' rules and scoreboard.

use leptos::prelude::*;

use super::state::use_table;
use crate::engine::bourre::{Bourre, RuleSet, Rules};
use crate::engine::{Chips, Level};
use crate::table::bourre::BourreSettings;
use crate::text::{self, GameText};
use crate::ui::components::{Button, Dropdown, Explained, Player, PlayerList, say};
use crate::ui::session::use_scene;
use crate::ui::state::{Overlays, SheetName};

#[component]
pub fn RulesPanel() -> impl IntoView {
    let session = use_table().session;
    let rules = Memo::new(move |_| session.scene.with_view(|view| view.rules));
    view! {
        <section class="panel">
            <h2>{t!(bourre::table_rules)}</h2>
            <ul class="rules">
                {move || text::bourre::rule_list(rules.get()).into_iter().map(|rule| view! { <li><Explained text=say(rule) terms=Bourre::glossary() /></li> }).collect_view()}
            </ul>
            {(session.side_table().is_none() && session.shared.is_none()).then(|| view! { <RuleOptions rules /> })}
        </section>
    }
}

#[component]
fn RuleOptions(rules: Memo<Rules>) -> impl IntoView {
    let table = use_table();
    let overlays = expect_context::<Overlays>();
    let chosen = move || table.setup.get().settings.rules;
    // House rules that are in play are listed whether or not they have been kept.
    let value = move |rules: Rules| match table.kept_set(rules) {
        Some(kept) => kept.id(),
        None if rules.set == RuleSet::House => rules.to_code(),
        None => rules.slug().into(),
    };
    let rule_sets = move || {
        let entry = |rules| (value(rules), table.name_of(rules).unwrap_or_else(|| say(rules.set)));
        let readable = table.kept.get().into_iter().filter(|kept| Rules::from_code(&kept.house.code).is_ok());
        let kept = readable.filter_map(|kept| Some((kept.id(), kept.house.name?)));
        let unkept =
            Some(chosen()).filter(|&rules| rules.set == RuleSet::House && table.kept_set(rules).is_none());
        [Rules::CLUB, Rules::TRADITIONAL]
            .map(entry)
            .into_iter()
            .chain(kept)
            .chain(unkept.map(entry))
            .collect::<Vec<_>>()
    };
    let edit = move || {
        table.rules_open.set(false);
        overlays.open(SheetName::HouseRules);
    };
    let caps = || {
        let usual = Rules::USUAL_CAP;
        vec![(usual.0.to_string(), say(text::bourre::dollars(usual))), ("none".into(), t!(bourre::no_cap))]
    };
    let levels = Level::ALL.map(|level| (level.slug().into(), say(level)));
    let choose_rules = move |rules: Rules| table.change_setup(|setup| setup.settings.rules = rules);
    let choose_set = move |value: String| {
        let kept = table.kept.get().into_iter().find(|kept| kept.id() == value);
        let code = kept.as_ref().map_or(&value, |kept| &kept.house.code);
        let rules = Rules::from_slug(code).or(Rules::from_code(code).ok()).unwrap_or(Rules::CLUB);
        let players = kept.and_then(|kept| kept.players);
        table.change_setup(|setup| {
            setup.settings = BourreSettings { rules, players: players.unwrap_or(setup.settings.players) }
        });
    };
    view! {
        <div class="rule-options">
            <Dropdown
                label=t!(bourre::rule_set)
                options=Signal::derive(rule_sets)
                value=Signal::derive(move || value(chosen()))
                on_change=choose_set
            />
            <Show when=move || rules.get().set == RuleSet::Traditional>
                <Dropdown
                    label=t!(bourre::penalty_cap)
                    options=caps()
                    value=Signal::derive(move || table.setup.get().settings.rules.cap().map_or("none".into(), |cap| cap.0.to_string()))
                    on_change=move |cap: String| choose_rules(Rules::traditional(cap.parse().ok().map(Chips)))
                />
            </Show>
            <Dropdown
                label=t!(club::opponents)
                options=levels.to_vec()
                value=Signal::derive(move || table.setup.get().level.slug().to_owned())
                on_change=move |slug: String| table.change_setup(|setup| setup.level = Level::from_slug(&slug).unwrap_or_default())
            />
            <Button label=t!(bourre::edit_house_rules) class="look-back" on_press=edit />
        </div>
    }
}

#[component]
pub fn Scoreboard() -> impl IntoView {
    let scene = use_scene::<Bourre>();
    view! {
        <section class="panel scoreboard">
            <h2>{t!(club::players)}</h2>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!(bourre::seat_column)}</th>
                        <th scope="col">{t!(bourre::tricks_column)}</th>
                        <th scope="col">{t!(bourre::chips_column)}</th>
                    </tr>
                </thead>
                <tbody>
                    <PlayerList players=Signal::derive(move || scene.seated()) draw=|player: Player| view! { <ScoreRow player /> }.into_any() />
                </tbody>
            </table>
        </section>
    }
}

#[component]
fn ScoreRow(player: Player) -> impl IntoView {
    let (scene, seat) = (use_scene::<Bourre>(), player.seat);
    let at = Memo::new(move |_| scene.with_view(|view| view.at(seat)));
    view! {
        <tr
            class:active=move || scene.with_view(|view| view.to_act == Some(seat))
            class:folded=move || at.get().stance.is_out()
        >
            <th scope="row"><span class="seat-dot" />{player.name}</th>
            <td>{move || at.get().tricks.to_string()}</td>
            <td>{move || say(text::bourre::abridged_dollars(at.get().purse.chips, 5))}</td>
        </tr>
    }
}

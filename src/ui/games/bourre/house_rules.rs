//! The sheet in which a family sets its own rules, and keeps, shares or plays by them.

use leptos::prelude::*;
use web_sys::Element;

use super::rule_fields::{Draft, RuleFields};
use super::state::{kept_rules, use_table};
use crate::engine::bourre::Rules;
use crate::platform::page;
use crate::records::house_rules;
use crate::table::{GameId, HouseRules, TableOptions};
use crate::text::bourre::{BourreText, HouseRulesText};
use crate::ui::components::{Button, Shareable, say, use_text};
use crate::ui::route::{Invitation, invitation_to};
use crate::ui::state::{ClubStorage, Overlays};

#[component]
pub fn HouseRulesForm() -> impl IntoView {
    let (table, overlays, text) = (use_table(), expect_context::<Overlays>(), use_text());
    let in_play = table.setup().settings.rules;
    let draft = Draft::new(in_play, table.name_of(in_play).unwrap_or_default());
    let rules = Memo::new(move |_| draft.rules(text));
    let preset = move |rules: Rules| {
        view! { <Button label=say(BourreText::RuleSetName(rules)) on_press=move || draft.start_from(rules) /> }
    };
    let play = move || {
        if let Ok(rules) = rules.get() {
            overlays.close_all();
            if rules != in_play {
                table.change_setup(|setup| setup.settings.rules = rules);
            }
        }
    };
    view! {
        <div class="house-rules">
            <p class="dialog-text">{say(HouseRulesText::Introduction)}</p>
            <div class="start-from" role="group" aria-label=say(HouseRulesText::StartFrom)>
                <span aria-hidden="true">{say(HouseRulesText::StartFrom)}</span>
                {[Rules::CLUB, Rules::TRADITIONAL].map(preset)}
            </div>
            <RuleFields draft />
            <KeepAndShare name=draft.name rules=Signal::derive(move || rules.get().ok()) />
        </div>
        <div class="house-rules-foot">
            <p class="problem" role="alert">{move || rules.get().err()}</p>
            <Button label=say(HouseRulesText::Play) class="primary" disabled=Signal::derive(move || rules.read().is_err()) on_press=play />
        </div>
    }
}

#[component]
fn KeepAndShare(name: RwSignal<String>, rules: Signal<Option<Rules>>) -> impl IntoView {
    let (table, storage, text) = (use_table(), expect_context::<ClubStorage>(), use_text());
    let house = Memo::new(move |_| rules.get().map(|rules| HouseRules::new(rules.to_code(), &name.read())));
    let is_kept = move || house.get().is_some_and(|house| table.kept.read().contains(&house));
    let (status, is_sharing) = (RwSignal::new(String::new()), RwSignal::new(false));
    let keep_or_forget = move || {
        let Some(HouseRules { code, name }) = house.get() else { return };
        status.set(match name {
            None => text.say(HouseRulesText::NameThemFirst),
            Some(name) if is_kept() => {
                house_rules::remove(&mut storage.get(), GameId::Bourre, &name);
                String::new()
            }
            Some(name) => {
                storage.warn_if_failed(house_rules::add(&mut storage.get(), GameId::Bourre, &name, &code));
                text.say(HouseRulesText::Kept(&name))
            }
        });
        table.kept.set(kept_rules(storage));
    };
    let invitation = move || {
        let options =
            TableOptions::under(house.get().filter(|_| is_sharing.get())?, table.setup().settings.players);
        let (Invitation::Link(text) | Invitation::Code(text)) = invitation_to(GameId::Bourre, options);
        request_animation_frame(|| {
            page::find(".house-rules .shareable").iter().for_each(Element::scroll_into_view)
        });
        Some(view! { <Shareable label=say(HouseRulesText::LinkToShare) text /> })
    };
    let disabled = Signal::derive(move || house.read().is_none());
    let keep_label = move || say(if is_kept() { HouseRulesText::Forget } else { HouseRulesText::Keep });
    view! {
        <label class="text-field wide">
            {say(HouseRulesText::Name)}
            <input
                type="text"
                autocomplete="off"
                maxlength=HouseRules::LONGEST_NAME.to_string()
                placeholder=say(HouseRulesText::NameExample)
                bind:value=name
            />
        </label>
        <div class="actions">
            <Button label=Signal::derive(keep_label) disabled on_press=keep_or_forget />
            <Button label=say(HouseRulesText::Share) disabled on_press=move || is_sharing.set(true) />
        </div>
        <p class="dialog-text" role="status">{move || status.get()}</p>
        {invitation}
    }
}

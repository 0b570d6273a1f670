//! The sheet in which a family sets its own rules, and keeps, shares or plays by them.

use leptos::prelude::*;

use super::rule_fields::{Draft, RuleFields};
use super::state::{TableState, kept_rules, use_table};
use crate::engine::bourre::Rules;
use crate::platform::{focus, page};
use crate::records::Store;
use crate::records::house_rules::{self, KeptRules};
use crate::table::bourre::BourreSettings;
use crate::table::{GameId, HouseRules, TableOptions};
use crate::ui::components::{Answer, Button, Choices, Question, Shareable, say, use_text};
use crate::ui::route::{Invitation, invitation_to};
use crate::ui::state::{ClubStorage, Overlays};

/// The key ends in `:tab`, which keeps it out of backups.
const DRAFT_KEY: &str = "bourre:house-rules-draft:tab";

#[component]
pub fn HouseRulesForm() -> impl IntoView {
    let (table, overlays, text) = (use_table(), expect_context::<Overlays>(), use_text());
    let (storage, in_play) = (expect_context::<ClubStorage>(), table.setup.get().settings);
    let draft = Draft::new(in_play, table.name_of(in_play.rules).unwrap_or_default());
    // The edits outlast the sheet, for as long as the table has the rules that they started from.
    let started_from = format!("{} {}\n", in_play.rules.to_code(), in_play.players);
    let (unedited, stored) = (untrack(|| draft.write()), storage.get().read(DRAFT_KEY).unwrap_or_default());
    stored.strip_prefix(&started_from).and_then(|edits| draft.read(edits));
    Effect::new(move || match draft.write() {
        edits if edits == unedited => storage.get().remove(DRAFT_KEY),
        edits => storage.warn_if_failed(storage.get().write(DRAFT_KEY, &format!("{started_from}{edits}"))),
    });
    let rules = Memo::new(move |_| draft.rules(text));
    let preset = move |rules: Rules| {
        view! { <Button label=say(rules.set) on_press=move || draft.start_from(rules) /> }
    };
    let play = move || {
        if let Ok(rules) = rules.get() {
            let settings = BourreSettings { rules, players: draft.players.get() };
            // A name is known only by being kept, so a new one is kept here.
            if let Some(name) = HouseRules::new(String::new(), &draft.name.read()).name
                && kept_as(table, &name).is_none()
                && table.name_of(rules).as_ref() != Some(&name)
            {
                keep(table, storage, &name, settings);
            }
            overlays.close_all();
            if settings != in_play {
                table.change_setup(|setup| setup.settings = settings);
            }
        }
    };
    let seats = Rules::CLUB.as_house().seats();
    let (fewest, labels) = (*seats.start(), seats.map(|seats| seats.to_string()).collect());
    view! {
        <div class="house-rules">
            <p class="dialog-text">{t!(bourre::house_introduction)}</p>
            <div class="start-from" role="group" aria-label=t!(bourre::house_start_from)>
                <span aria-hidden="true">{t!(bourre::house_start_from)}</span>
                {[Rules::CLUB, Rules::TRADITIONAL].map(preset)}
            </div>
            <Choices
                legend=t!(club::players)
                labels
                chosen=Signal::derive(move || usize::from(draft.players.get() - fewest))
                on_choose=move |place: usize| draft.players.set(fewest + place as u8)
            />
            <RuleFields draft />
            <KeepAndShare
                name=draft.name
                settings=Signal::derive(move || rules.get().ok().map(|rules| BourreSettings { rules, players: draft.players.get() }))
            />
        </div>
        <div class="house-rules-foot">
            <p class="problem" role="alert">{move || rules.get().err()}</p>
            <Button label=t!(bourre::house_play) class="primary" disabled=Signal::derive(move || rules.read().is_err()) on_press=play />
        </div>
    }
}

fn kept_as(table: TableState, name: &str) -> Option<KeptRules> {
    table.kept.get().into_iter().find(|kept| kept.house.name.as_deref() == Some(name))
}

fn keep(
    table: TableState,
    storage: ClubStorage,
    name: &str,
    BourreSettings { rules, players }: BourreSettings,
) {
    storage.warn_if_failed(house_rules::add(
        &mut storage.get(),
        GameId::Bourre,
        name,
        &rules.to_code(),
        players,
    ));
    table.kept.set(kept_rules(storage));
}

/// Something that would lose a kept set, and so is asked about first.
#[derive(Clone, Copy)]
enum Loss {
    Replace,
    Forget,
}

#[component]
fn KeepAndShare(name: RwSignal<String>, settings: Signal<Option<BourreSettings>>) -> impl IntoView {
    let (table, storage, text) = (use_table(), expect_context::<ClubStorage>(), use_text());
    let house =
        Memo::new(move |_| settings.get().map(|it| HouseRules::new(it.rules.to_code(), &name.read())));
    let tidy_name = move || HouseRules::new(String::new(), &name.read()).name;
    let namesake = move || kept_as(table, &tidy_name()?);
    let is_kept = move || {
        namesake().is_some_and(|kept| {
            Some(kept.house) == house.get() && kept.players == settings.get().map(|it| it.players)
        })
    };
    let (status, is_sharing, asking) =
        (RwSignal::new(String::new()), RwSignal::new(false), RwSignal::new(None));
    let keep_now = move || {
        asking.set(None);
        status.set(match tidy_name().zip(settings.get()) {
            None => text.say(msg!(bourre::house_name_them_first)),
            Some((name, settings)) => {
                keep(table, storage, &name, settings);
                text.say(msg!(bourre::house_kept, name = &name))
            }
        });
    };
    let forget = move || {
        asking.set(None);
        tidy_name().iter().for_each(|name| house_rules::remove(&mut storage.get(), GameId::Bourre, name));
        table.kept.set(kept_rules(storage));
        status.set(String::new());
    };
    let keep_or_ask =
        move || if namesake().is_some() && !is_kept() { asking.set(Some(Loss::Replace)) } else { keep_now() };
    let question = move |loss| {
        let name = tidy_name().unwrap_or_default();
        let (title, other) = match loss {
            Loss::Replace => (
                msg!(bourre::house_replace_title, name = &name),
                Answer::new(t!(bourre::house_replace), keep_now),
            ),
            Loss::Forget => (
                msg!(bourre::house_forget_title, name = &name),
                Answer::new(t!(bourre::house_forget), forget),
            ),
        };
        let safe = Answer::new(t!(club::go_back), move || asking.set(None));
        view! { <Question title=say(title) text=t!(bourre::house_kept_set_is_lost) safe other /> }
    };
    let invitation = move || {
        let options = TableOptions::under(house.get().filter(|_| is_sharing.get())?, settings.get()?.players);
        let (explanation, text) = match invitation_to(GameId::Bourre, options) {
            Invitation::Link(link) => (None, link),
            Invitation::Code(code) => {
                (Some(view! { <p class="dialog-text">{t!(bourre::house_code_explained)}</p> }), code)
            }
        };
        request_animation_frame(|| {
            page::find(".house-rules .shareable")
                .iter()
                .for_each(|it| focus::scroll_into_view(it, ".sheet-body"))
        });
        Some(view! { {explanation} <Shareable label=t!(bourre::house_link_to_share) text /> })
    };
    let disabled = Signal::derive(move || house.read().is_none());
    view! {
        <label class="text-field wide">
            {t!(bourre::house_name)}
            <input
                type="text"
                autocomplete="off"
                maxlength=HouseRules::LONGEST_NAME.to_string()
                placeholder=t!(bourre::house_name_example)
                bind:value=name
            />
        </label>
        <div class="actions">
            <Button label=t!(bourre::house_keep) disabled on_press=keep_or_ask />
            <Button label=t!(bourre::house_share) disabled on_press=move || is_sharing.set(true) />
            <Show when=move || namesake().is_some()>
                <Button label=t!(bourre::house_forget) on_press=move || asking.set(Some(Loss::Forget)) />
            </Show>
        </div>
        {move || asking.get().map(|loss| untrack(|| question(loss)))}
        <p class="dialog-text" role="status">{move || status.get()}</p>
        {invitation}
    }
}

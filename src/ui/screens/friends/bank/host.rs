//! What the host may do about chips while a game is on.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::engine::{Chips, Stakes};
use crate::table::PersonId;
use crate::table::friends::{Denial, MemberView, Request};
use crate::text::figures::signed;
use crate::ui::components::{Button, Dropdown, TextField, say};
use crate::ui::screens::friends::setup::{BankDraft, BankFields, amount_in};
use crate::ui::screens::friends::state::{Friends, use_friends};

#[component]
pub fn HostBank() -> impl IntoView {
    let friends = use_friends();
    let (is_cash_game, stakes) = friends.lobby.with_untracked(|lobby| (lobby.is_cash_game, lobby.stakes));
    let latest = RwSignal::new(None);
    let [corrections, blinds, buying] = [0, 1, 2].map(|form| Sender { friends, form, latest });
    let on_input = move |_| latest.set(None);
    view! {
        {is_cash_game.then(|| view! { <Corrections sender=corrections on:input=on_input /> })}
        {stakes.filter(|_| is_cash_game).map(|stakes| view! { <Blinds sender=blinds stakes on:input=on_input /> })}
        <Buying sender=buying has_range=is_cash_game on:input=on_input />
    }
}

/// One of the bank's forms, which says why if what it sent was wrong or has been turned down.
#[derive(Clone, Copy)]
struct Sender {
    friends: Friends,
    form: u8,
    /// The form that was sent last, and what was wrong with its fields.
    latest: RwSignal<Option<(u8, Option<String>)>>,
}

impl Sender {
    fn send(self, request: Result<Request<()>, String>) {
        self.latest.set(Some((self.form, request.map(|request| self.friends.ask(request)).err())));
    }

    /// What was wrong with this form's fields, or why the table turned them down.
    fn refusal(self) -> Option<String> {
        let (_, wrong) = self.latest.get().filter(|&(form, _)| form == self.form)?;
        // The news that the host's own top-up was trimmed answers none of these forms.
        wrong.or_else(|| {
            self.friends
                .denial
                .get()
                .filter(|it| !matches!(it, Denial::StackAtLimit(_) | Denial::TopUpTrimmed { .. }))
                .map(say)
        })
    }

    fn problem(self) -> impl IntoView {
        let is_latest = move || self.latest.get().is_some_and(|(form, _)| form == self.form);
        let words = move || self.refusal().or_else(|| self.friends.trouble(say).filter(|_| is_latest()));
        view! { <p class="problem" role="alert">{words}</p> }
    }
}

#[component]
fn Corrections(sender: Sender) -> impl IntoView {
    let (friends, typed) = (use_friends(), RwSignal::new(String::new()));
    let seated = move || friends.lobby.get().members.into_iter().filter(|member| member.seat.is_some());
    let option =
        |member: MemberView| (member.person.id.0.to_string(), member.person.name.unwrap_or_default());
    let options = Memo::new(move |_| seated().map(option).collect::<Vec<_>>());
    let picked = RwSignal::new(String::new());
    let chosen = Memo::new(move |_| {
        let ids = || options.get().into_iter().map(|(id, _)| id);
        ids().find(|id| *id == *picked.read()).or_else(|| ids().next()).unwrap_or_default()
    });
    let sent = StoredValue::new(String::new());
    let correct = move |sign: i64| {
        // The field is emptied, so that a double tap corrects nothing twice.
        let amount = std::mem::take(&mut *typed.write());
        if let Some(id) = chosen.read().parse().ok().filter(|_| !amount.trim().is_empty()) {
            let chips =
                amount_in(&amount, t!(bank::chips_column)).map(|chips| chips.min(Chips::LIMIT).0 as i64);
            sent.set_value(amount);
            sender.send(chips.map(|chips| Request::Correct(PersonId(id), sign * chips)));
        }
    };
    // An amount that was refused comes back to be put right. One that was taken must not, whatever goes wrong later.
    Effect::new(move || {
        let is_about_amount = matches!(friends.denial.get(), None | Some(Denial::Amount(_)));
        if sender.refusal().is_some() && is_about_amount {
            typed.set(sent.get_value());
        }
    });
    let pending = |member: MemberView| {
        let chips = signed(member.correction, Chips(member.correction.unsigned_abs()));
        (member.correction != 0)
            .then(|| view! { <li>{t!(bank::pending, name = member.person.name, chips)}</li> })
    };
    view! {
        <section>
            <h3>{t!(bank::correct_a_stack)}</h3>
            <div class="table-setup">
                <Dropdown label=t!(bank::player) options value=chosen on_change=move |id: String| picked.set(id) />
                <TextField label=t!(bank::chips_column) typed />
                <Button label=t!(bank::take_chips) on_press=move || correct(-1) />
                <Button label=t!(bank::add_chips) on_press=move || correct(1) />
            </div>
            {sender.problem()}
            <ul class="pending" aria-live="polite">{move || seated().map(pending).collect_view()}</ul>
            <p class="aside">{t!(bank::correction_explained)}</p>
        </section>
    }
}

#[component]
fn Blinds(sender: Sender, stakes: Stakes) -> impl IntoView {
    let friends = use_friends();
    let [small, big, ante] =
        [stakes.small_blind, stakes.big_blind, stakes.ante].map(|it| RwSignal::new(it.0.to_string()));
    let stakes = move || {
        Ok(Stakes {
            small_blind: amount_in(&small.read(), t!(bank::small_blind))?,
            big_blind: amount_in(&big.read(), t!(bank::big_blind))?,
            ante: if ante.read().trim().is_empty() {
                Chips::ZERO
            } else {
                amount_in(&ante.read(), t!(bank::ante))?
            },
        })
    };
    let submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        sender.send(stakes().map(Request::SetBlinds));
    };
    view! {
        <form on:submit=submit>
            <h3>{t!(bank::blinds)}</h3>
            <div class="three-fields">
                <TextField label=t!(bank::small_blind) typed=small />
                <TextField label=t!(bank::big_blind) typed=big />
                <TextField label=t!(bank::ante) typed=ante />
            </div>
            {sender.problem()}
            <button type="submit" class="button">{t!(bank::change_blinds)}</button>
            <p class="aside" role="status">{move || t!(bank::blinds_now, stakes = friends.lobby.read().stakes)}</p>
        </form>
    }
}

#[component]
fn Buying(sender: Sender, has_range: bool) -> impl IntoView {
    let friends = use_friends();
    let draft = BankDraft::new(untrack(|| friends.terms().bank));
    let submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        sender.send(draft.bank(has_range).map(Request::SetBank));
    };
    view! {
        <form on:submit=submit>
            <h3>{t!(bank::buying)}</h3>
            <div class="table-setup"><BankFields draft has_range /></div>
            {sender.problem()}
            <button type="submit" class="button">{t!(bank::change_terms)}</button>
            <p class="aside" role="status">{move || say(friends.terms().bank)}</p>
        </form>
    }
}

//! The fields that say how chips are bought.

use leptos::prelude::*;

use super::amount_in;
use crate::table::friends::{Bank, Rebuys};
use crate::ui::components::{Dropdown, TextField, say};

const REBUYS: [Rebuys; 3] = [Rebuys::Freely, Rebuys::OnApproval, Rebuys::Never];

#[derive(Clone, Copy)]
pub struct BankDraft {
    rebuys: RwSignal<Rebuys>,
    /// The smallest and the largest buy-in, as typed. Both are blank for no range.
    range: [RwSignal<String>; 2],
}

impl BankDraft {
    pub fn new(Bank { rebuys, buy_ins }: Bank) -> BankDraft {
        let range = buy_ins.map(|range| range.map(|chips| chips.0.to_string())).unwrap_or_default();
        BankDraft { rebuys: RwSignal::new(rebuys), range: range.map(RwSignal::new) }
    }

    pub fn bank(self, has_range: bool) -> Result<Bank, String> {
        let [least, most] = self.range.map(|typed| typed.get());
        let buy_ins = match has_range && !(least.trim().is_empty() && most.trim().is_empty()) {
            true => {
                Some([amount_in(&least, t!(bank::least_buy_in))?, amount_in(&most, t!(bank::most_buy_in))?])
            }
            false => None,
        };
        Ok(Bank { rebuys: self.rebuys.get(), buy_ins })
    }
}

#[component]
pub fn BankFields(draft: BankDraft, #[prop(into)] has_range: Signal<bool>) -> impl IntoView {
    let value = |rebuys: Rebuys| (rebuys as usize).to_string();
    view! {
        <div class="wide">
            <Dropdown
                label=t!(bank::rebuys)
                options=REBUYS.map(|rebuys| (value(rebuys), say(rebuys))).to_vec()
                value=Signal::derive(move || value(draft.rebuys.get()))
                on_change=move |chosen: String| draft.rebuys.set(REBUYS.into_iter().find(|&it| value(it) == chosen).unwrap_or_default())
            />
        </div>
        <Show when=move || has_range.get()>
            <TextField label=t!(bank::least_buy_in) typed=draft.range[0] />
            <TextField label=t!(bank::most_buy_in) typed=draft.range[1] />
        </Show>
    }
}

//! A tournament's fields: its levels, its late entry and its prizes.

use leptos::prelude::*;

use super::amount_in;
use super::game::Kind;
use crate::engine::{Chips, Stakes};
use crate::table::friends::{Period, Preset, Tournament, TournamentFault};
use crate::ui::components::{Button, Dropdown, TextField, say};

const LATE_LEVELS: u8 = 12;
const BREAK: Period = Period { minutes: 5, stakes: None };

/// A period as it stands in the form, where an amount need not be a number yet.
#[derive(Clone)]
struct Row {
    /// It tells this row from every other that the form has had.
    id: u32,
    is_break: bool,
    /// The small blind, the big blind, the ante and the minutes.
    cells: [String; 4],
}

fn columns() -> [String; 4] {
    [t!(bank::small_blind), t!(bank::big_blind), t!(bank::ante), t!(tournament::minutes)]
}

impl Row {
    fn period(&self, level: usize) -> Result<Period, String> {
        let read = |cell: usize| amount_in(&self.cells[cell], cell_label(self.is_break, cell, level));
        let stakes = || {
            let ante = if self.cells[2].trim().is_empty() { Chips::ZERO } else { read(2)? };
            Ok::<_, String>(Stakes { small_blind: read(0)?, big_blind: read(1)?, ante })
        };
        let stakes = (!self.is_break).then(stakes).transpose()?;
        Ok(Period { minutes: read(3)?.0.try_into().unwrap_or(u16::MAX), stakes })
    }
}

#[derive(Clone, Copy)]
pub struct TournamentDraft {
    /// The schedule follows this and the opening stakes, until it is edited.
    preset: RwSignal<Option<Preset>>,
    rows: RwSignal<Vec<Row>>,
    next_id: StoredValue<u32>,
    late_levels: RwSignal<u8>,
    prizes: RwSignal<String>,
}

impl TournamentDraft {
    pub fn new(first: Option<Tournament>, kind: Memo<Kind>) -> TournamentDraft {
        let stakes = Memo::new(move |_| kind.get().stakes);
        let is_used = |preset: &Preset| {
            first.as_ref().map(|it| it.schedule.clone())
                == stakes.get_untracked().map(|it| preset.schedule(it))
        };
        let prizes = first.as_ref().map_or(&[100][..], |terms| &terms.prizes);
        let draft = TournamentDraft {
            preset: RwSignal::new(if first.is_some() {
                Preset::ALL.into_iter().find(is_used)
            } else {
                Some(Preset::Standard)
            }),
            rows: RwSignal::default(),
            next_id: StoredValue::default(),
            late_levels: RwSignal::new(first.as_ref().map_or(0, |terms| terms.late_levels)),
            prizes: RwSignal::new(prizes.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")),
        };
        let fill = move |schedule: Vec<Period>| {
            draft.rows.set(schedule.into_iter().map(|period| draft.row(period)).collect())
        };
        first.into_iter().for_each(|terms| fill(terms.schedule));
        Effect::new(move || {
            draft
                .preset
                .get()
                .zip(stakes.get())
                .into_iter()
                .for_each(|(it, stakes)| fill(it.schedule(stakes)))
        });
        draft
    }

    /// The number of the level in this row, or of the one before a break.
    fn level_at(self, place: usize) -> usize {
        self.rows.read().iter().take(place + 1).filter(|row| !row.is_break).count()
    }

    fn row(self, Period { minutes, stakes }: Period) -> Row {
        self.next_id.update_value(|id| *id += 1);
        let amounts =
            stakes.map(|it| [it.small_blind, it.big_blind, it.ante].map(|chips| chips.0.to_string()));
        let [small, big, ante] = amounts.unwrap_or_default();
        Row {
            id: self.next_id.get_value(),
            is_break: stakes.is_none(),
            cells: [small, big, ante, minutes.to_string()],
        }
    }

    fn edit(self, change: impl FnOnce(&mut Vec<Row>)) {
        self.preset.set(None);
        self.rows.update(change);
    }

    pub fn has_late_entry(self) -> bool {
        self.late_levels.get() > 0
    }

    pub fn terms(self) -> Result<Tournament, String> {
        let schedule = self
            .rows
            .get()
            .iter()
            .enumerate()
            .map(|(place, row)| row.period(self.level_at(place)))
            .collect::<Result<_, _>>()?;
        let typed = self.prizes.get();
        let shares = typed.split(|letter: char| letter.is_whitespace() || ",;/%-".contains(letter));
        let prizes = shares.filter(|share| !share.is_empty()).map(str::parse).collect::<Result<_, _>>();
        Ok(Tournament {
            schedule,
            late_levels: self.late_levels.get(),
            prizes: prizes.map_err(|_| say(TournamentFault::Prizes))?,
        })
    }
}

#[component]
pub fn LevelsField(draft: TournamentDraft) -> impl IntoView {
    let value =
        |preset: Option<Preset>| preset.map(|preset| preset.minutes().to_string()).unwrap_or_default();
    let options = move || {
        let edited = draft.preset.get().is_none().then(|| (String::new(), t!(tournament::edited)));
        Preset::ALL
            .map(|preset| (value(Some(preset)), say(preset)))
            .into_iter()
            .chain(edited)
            .collect::<Vec<_>>()
    };
    view! {
        <Dropdown
            label=t!(tournament::levels)
            options=Signal::derive(options)
            value=Signal::derive(move || value(draft.preset.get()))
            on_change=move |chosen: String| draft.preset.set(Preset::ALL.into_iter().find(|&it| value(Some(it)) == chosen))
        />
    }
}

#[component]
pub fn LateEntryField(draft: TournamentDraft) -> impl IntoView {
    let label =
        |level| if level == 0 { t!(tournament::no_late_entry) } else { t!(tournament::through_level, level) };
    view! {
        <Dropdown
            label=t!(tournament::late_entry)
            options={(0..=LATE_LEVELS).map(|level| (level.to_string(), label(level))).collect::<Vec<_>>()}
            value=Signal::derive(move || draft.late_levels.get().to_string())
            on_change=move |level: String| draft.late_levels.set(level.parse().unwrap_or(0))
        />
    }
}

#[component]
pub fn TournamentFields(draft: TournamentDraft) -> impl IntoView {
    let add_level = move || {
        let last =
            draft.rows.read().iter().rev().find_map(|row| row.period(0).ok().filter(|_| !row.is_break));
        let first = Stakes { small_blind: Chips(5), big_blind: Chips(10), ante: Chips::ZERO };
        let stakes = last
            .and_then(|last| last.stakes)
            .filter(|it| it.are_sound(Chips::MOST_SET))
            .map_or(first, |it| it.times(2));
        draft.edit(|rows| {
            rows.push(
                draft.row(Period { minutes: last.map_or(10, |last| last.minutes), stakes: Some(stakes) }),
            )
        });
    };
    view! {
        <div class="wide"><TextField label=t!(tournament::prizes) typed=draft.prizes longest=40 placeholder="50, 30, 20".into() /></div>
        <details class="wide">
            <summary tabindex="0">{t!(tournament::edit_schedule)}</summary>
            <table class="schedule">
                <thead><tr><td />{columns().map(|column| view! { <th scope="col">{column}</th> })}<td /><td /></tr></thead>
                <tbody><For each=move || draft.rows.get() key=|row| row.id let:row><ScheduleRow draft row /></For></tbody>
            </table>
            <Button label=t!(tournament::add_level) on_press=add_level />
            <p class="aside">{t!(tournament::schedule_explained)}</p>
        </details>
    }
}

#[component]
fn ScheduleRow(draft: TournamentDraft, row: Row) -> impl IntoView {
    let Row { id, is_break, cells } = row;
    let place = Memo::new(move |_| draft.rows.read().iter().position(|row| row.id == id));
    let number = move || place.get().map_or(0, |place| draft.level_at(place));
    let edit = move |change: &dyn Fn(&mut Vec<Row>, usize)| {
        place.get().into_iter().for_each(|place| draft.edit(|rows| change(rows, place)))
    };
    let cell = |(cell, typed): (usize, String)| {
        view! {
            <td>
                <input
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    maxlength="9"
                    aria-label=move || cell_label(is_break, cell, number())
                    value=typed
                    on:input:target=move |input| edit(&|rows, place| rows[place].cells[cell] = input.target().value())
                />
            </td>
        }
    };
    view! {
        <tr>
            <th scope="row" colspan=is_break.then_some("4")>{move || if is_break { t!(tournament::r#break) } else { number().to_string() }}</th>
            {cells.into_iter().enumerate().skip(if is_break { 3 } else { 0 }).map(cell).collect_view()}
            <td>
                <button type="button" class="icon-button" hidden=is_break aria-label=move || t!(tournament::add_break, level = number()) on:click=move |_| edit(&|rows, place| rows.insert(place + 1, draft.row(BREAK)))>"+"</button>
            </td>
            <td>
                <button type="button" class="icon-button" aria-label=move || if is_break { t!(tournament::remove_break, level = number()) } else { t!(tournament::remove_row, level = number()) } on:click=move |_| edit(&|rows, place| drop(rows.remove(place)))>"×"</button>
            </td>
        </tr>
    }
}

fn cell_label(is_break: bool, cell: usize, level: usize) -> String {
    match is_break {
        true => t!(tournament::break_minutes, level),
        false => t!(tournament::cell, column = &columns()[cell], level),
    }
}

//! A table that lives in this page, and is saved in its storage unless it is only for practice.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::ev;

use super::connection::{Connection, ConnectionEvent, Listener};
use crate::platform::clock::{self, PAINT_MILLIS};
use crate::platform::entropy;
use crate::platform::save_slot::SaveSlot;
use crate::table::{Command, Hosted, Person, PersonId, Table, TableOptions};
use crate::ui::components::on_window;

pub struct LocalConnection<G: Hosted>(Rc<Shared<G>>);

/// Timers hold this only weakly, so dropping the connection stops everything.
struct Shared<G: Hosted> {
    saved: RefCell<SavedTable<G>>,
    inbox: RefCell<VecDeque<Command<G>>>,
    listener: OnceCell<Listener<G>>,
    /// While this is set, a command that the listener sends waits in the inbox.
    is_running: Cell<bool>,
    timer: RefCell<Option<Timeout>>,
}

struct SavedTable<G: Hosted> {
    table: Table<G>,
    slot: Option<SaveSlot>,
    options: TableOptions,
}

impl<G: Hosted> SavedTable<G> {
    /// Resumes the slot's table, or else opens a fresh one with these options.
    fn load(mut slot: SaveSlot, options: TableOptions) -> (SavedTable<G>, Vec<ConnectionEvent<G>>) {
        let mut unreadable = None;
        let restored =
            slot.read().and_then(|save| match Table::restore(&save, &Person::alone(), entropy()) {
                Ok(table) => Some(table),
                Err(error) => {
                    slot.set_aside(&save);
                    unreadable = Some(ConnectionEvent::UnreadableSave { error, save });
                    None
                }
            });
        let table = restored.unwrap_or_else(|| Table::open(options.clone(), &Person::alone(), entropy()));
        let mut saved = SavedTable { table, slot: Some(slot), options };
        let mut events = saved.take_events();
        events.extend(unreadable);
        (saved, events)
    }

    /// The table's news. It is saved before they are handed over, so the screen is never ahead of the save.
    fn take_events(&mut self) -> Vec<ConnectionEvent<G>> {
        let updates = self.table.take_updates(PersonId::default());
        let store = |slot: &mut SaveSlot| {
            let kept = updates.iter().try_for_each(|update| slot.keep_night(update));
            let saved = if updates.is_empty() { Ok(()) } else { slot.write(self.table.save()) };
            saved.and(kept)
        };
        self.slot
            .as_mut()
            .map_or(Ok(()), store)
            .err()
            .map(ConnectionEvent::NotStored)
            .into_iter()
            .chain(updates.into_iter().map(ConnectionEvent::Update))
            .collect()
    }
}

impl<G: Hosted> LocalConnection<G> {
    /// Opens the slot's table, and returns the events that describe it.
    pub fn open(slot: SaveSlot, options: TableOptions) -> (LocalConnection<G>, Vec<ConnectionEvent<G>>) {
        let (saved, events) = SavedTable::load(slot, options);
        (LocalConnection::to(saved), events)
    }

    /// Connects to a table that is stored nowhere.
    pub fn unsaved(table: Table<G>) -> (LocalConnection<G>, Vec<ConnectionEvent<G>>) {
        let mut saved = SavedTable { table, slot: None, options: TableOptions::default() };
        let events = saved.take_events();
        (LocalConnection::to(saved), events)
    }

    fn to(saved: SavedTable<G>) -> LocalConnection<G> {
        let shared = Rc::new(Shared {
            saved: RefCell::new(saved),
            inbox: RefCell::default(),
            listener: OnceCell::new(),
            is_running: Cell::new(false),
            timer: RefCell::default(),
        });
        let weak = Rc::downgrade(&shared);
        on_window(ev::storage, move |_| {
            weak.upgrade().map(|shared| shared.stop_if_taken_over());
        });
        LocalConnection(shared)
    }
}

impl<G: Hosted> Connection<G> for LocalConnection<G> {
    fn send(&self, command: Command<G>) {
        self.0.inbox.borrow_mut().push_back(command);
        self.0.run(false);
    }

    fn listen(&self, on_event: Listener<G>) {
        let _ = self.0.listener.set(on_event);
    }

    fn reconnect(&self) {
        let (slot, options) = {
            let saved = self.0.saved.borrow();
            (saved.slot.as_ref().map(SaveSlot::reclaim), saved.options.clone())
        };
        let Some(slot) = slot else { return };
        let (saved, events) = SavedTable::load(slot, options);
        self.0.saved.replace(saved);
        self.0.deliver(events);
    }
}

impl<G: Hosted> Shared<G> {
    /// Passes on the commands and works the table, until it is idle or the browser needs a turn.
    /// With `thinks_ahead`, the computer also starts on a decision that is not yet due.
    fn run(self: &Rc<Self>, thinks_ahead: bool) {
        if self.is_running.get() || self.stop_if_taken_over() {
            return;
        }
        self.is_running.set(true);
        let started = clock::now();
        loop {
            let (has_worked, events) = self.step(thinks_ahead);
            // A step that gives news is quick. Thinking, and playing out of sight, can go on for long.
            let is_busy = events.is_empty();
            self.deliver(events);
            if !has_worked {
                // The computer thinks during the pause that the player sees anyway.
                if !thinks_ahead {
                    self.run_later(PAINT_MILLIS, true);
                }
                break;
            }
            clock::note_activity();
            if is_busy && clock::has_had_its_turn(started) {
                self.run_later(0, thinks_ahead);
                break;
            }
        }
        self.is_running.set(false);
    }

    fn step(&self, thinks_ahead: bool) -> (bool, Vec<ConnectionEvent<G>>) {
        let (mut saved, command) = (self.saved.borrow_mut(), self.inbox.borrow_mut().pop_front());
        let has_command = command.is_some();
        if let Some(command) = command {
            saved.table.receive(PersonId::default(), command, clock::now());
        }
        let has_worked =
            saved.table.work(clock::now()) || has_command || (thinks_ahead && saved.table.think());
        (has_worked, saved.take_events())
    }

    fn run_later(self: &Rc<Self>, millis: u32, thinks_ahead: bool) {
        let weak = Rc::downgrade(self);
        let run = move || weak.upgrade().iter().for_each(|shared| shared.run(thinks_ahead));
        self.timer.replace(Some(Timeout::new(millis, run)));
    }

    fn deliver(&self, events: Vec<ConnectionEvent<G>>) {
        if let Some(listener) = self.listener.get() {
            events.into_iter().for_each(listener);
        }
    }

    /// This is checked before all work, so a `storage` event that is missed does no harm.
    fn stop_if_taken_over(&self) -> bool {
        let takeover = self.saved.borrow().slot.as_ref().and_then(SaveSlot::takeover);
        if let Some(takeover) = takeover {
            self.inbox.take();
            self.deliver(vec![ConnectionEvent::TakenOver(takeover)]);
        }
        takeover.is_some()
    }
}

//! Plays a table's frames into signals, one at a time, and passes the player's moves back.

mod pacing;
mod session;

use std::ops::Deref;

use leptos::prelude::*;

use super::club::Club;
use super::dom::{effect, handle, listen};
use super::interruption::Interruption;
use super::names::YOU;
use super::scene::{Presented, Scene};
use crate::platform::page;
use crate::platform::save_slot::SaveSlot;
use crate::table::{Frame, Table};
use session::Session;

pub struct Driver<G: Presented> {
    pub scene: &'static Scene<G>,
    /// True while a press would be the tail of a double tap.
    pub locked: RwSignal<bool>,
    /// The computer makes the player's moves too, for as long as it has one to make.
    pub autoplay: RwSignal<bool>,
    waiting: RwSignal<bool>,
    pub interruption: RwSignal<Option<Interruption>>,
    session: StoredValue<Session<G>, LocalStorage>,
}

impl<G: Presented> Deref for Driver<G> {
    type Target = Scene<G>;

    fn deref(&self) -> &Scene<G> {
        self.scene
    }
}

impl<G: Presented> Driver<G> {
    /// Resumes this game's saved table, or opens a fresh one. It runs while the part being drawn is in the page.
    pub fn open(club: &'static Club) -> &'static Driver<G> {
        let options = club.address.read().options.clone();
        let (session, interruption) =
            Session::<G>::load(SaveSlot::claim(G::ID, club.address.read().slot()), options);
        let opening = Frame { seq: session.table.seq(), event: None, view: session.table.game().view(YOU) };
        let driver = handle(Driver {
            scene: Scene::new(club, opening),
            locked: RwSignal::new(false),
            autoplay: RwSignal::new(false),
            waiting: RwSignal::new(false),
            interruption: RwSignal::new(interruption),
            session: StoredValue::new_local(session),
        });
        driver.start();
        effect(move || {
            club.address.track();
            untrack(|| driver.follow_address());
        });
        effect(move || driver.resume_if_stalled());
        listen("storage", move |_| {
            driver.stop_if_taken_over();
        });
        driver
    }

    /// True once the frame has had its time and the table waits for the player.
    pub fn your_turn(&'static self) -> bool {
        self.waiting.get() && !self.locked.get() && !self.club.paused_by_host.get()
    }

    /// Reads what the frames do not hold. Whoever reads it is woken by each new frame.
    pub fn table<T>(&'static self, read: impl FnOnce(&Table<G>) -> T) -> T {
        self.frame.track();
        read(&self.session.read_value().table)
    }

    /// Whether this is a daily table or a shared deal whose last hand has been played.
    pub fn is_over(&'static self) -> bool {
        self.table(Table::is_over)
    }

    pub fn has_play(&'static self) -> bool {
        self.table(|table| table.game().has_play() && !table.is_over())
    }

    /// The player's answer to the frame on show.
    pub fn submit(&'static self, choice: G::Move) {
        if self.your_turn() && self.is_over() {
            self.interruption.set(Some(Interruption::Over));
        } else if self.your_turn() {
            let seq = self.seq();
            let submit = |table: &mut Table<G>| {
                if let Err(rejection) = table.submit(YOU, seq, choice) {
                    self.story.remark(rejection.to_string());
                }
            };
            if self.change(submit) {
                self.acknowledge_then_show();
            }
        }
    }

    /// Does something to the table on the player's behalf, and shows where that leaves it.
    pub fn act(&'static self, action: impl FnOnce(&mut Table<G>)) {
        if self.change(action) {
            self.carry_on_after(self.save_and_show());
        }
    }

    /// False if the table is another tab's now.
    fn change(&'static self, action: impl FnOnce(&mut Table<G>)) -> bool {
        let is_ours = !self.stop_if_taken_over();
        if is_ours {
            self.session.write_value().table.set_time(page::now());
            action(&mut self.session.write_value().table);
            self.lock();
        }
        is_ours
    }
}

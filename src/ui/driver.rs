//! Plays a table's frames into signals, one at a time, and passes the player's moves back.

use std::ops::Deref;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::club::Club;
use super::dom::{effect, handle, listen};
use super::errand::{Errand, after, has_had_its_turn};
use super::interruption::Interruption;
use super::names::YOU;
use super::records;
use super::scene::{Presented, Scene};
use crate::engine::breathe;
use crate::platform::save_slot::SaveSlot;
use crate::platform::{entropy, page};
use crate::table::{Frame, Hosted, Speed, Table, TableOptions, Visit};

/// Whatever replaces a pressed control is deaf for this long.
const DOUBLE_TAP_MILLIS: u32 = 350;
/// A breath before play goes on after a reload or a pause.
const RESUME_MILLIS: u32 = 500;
/// Time to read a result before Autoplay goes on.
const AUTOPLAY_MILLIS: u32 = 750;

struct Session<G: Hosted> {
    table: Table<G>,
    slot: SaveSlot,
    /// Dropping it cancels it, so a closed table leaves nothing running.
    timer: Option<Timeout>,
    errand: Option<Errand>,
    /// Play stopped for a pause, and goes on when that ends.
    stalled: bool,
    unlock_timer: Option<Timeout>,
}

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
        effect(move || {
            if !driver.is_paused() && driver.session.read_value().stalled {
                untrack(|| driver.carry_on_after(RESUME_MILLIS));
            }
        });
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
            self.act(|table| {
                if let Err(rejection) = table.submit(YOU, seq, choice) {
                    self.story.remark(rejection.to_string());
                }
            });
        }
    }

    /// Does something to the table on the player's behalf, and shows where that leaves it.
    pub fn act(&'static self, action: impl FnOnce(&mut Table<G>)) {
        if self.stop_if_taken_over() {
            return;
        }
        self.session.write_value().table.set_time(page::now());
        action(&mut self.session.write_value().table);
        self.lock();
        let hold = self.save_and_show();
        self.carry_on_after(hold);
    }

    /// Plays on, unseen, until the player is needed.
    pub fn skip(&'static self) {
        self.hurry(false, &|driver| driver.act(|_| {}));
    }

    /// As `skip`, perhaps standing in for the player too, and `then` shows where that has led.
    pub fn hurry(&'static self, stand_in: bool, then: &'static dyn Fn(&'static Self)) {
        self.waiting.set(false);
        self.lock();
        self.session.write_value().timer = None;
        let errand = Errand::now(async move {
            let step = |table: &mut Table<G>| {
                table.set_time(page::now());
                table.think() || table.advance() || (stand_in && table.stand_in())
            };
            while step(&mut self.session.write_value().table) {
                breathe().await;
            }
            then(self);
        });
        // If it is done already, this replaces the thinking for the next move, which is then done when due.
        self.session.write_value().errand = Some(errand);
    }

    pub fn set_autoplay(&'static self, on: bool) {
        self.autoplay.set(on);
        if on && self.waiting.get() {
            self.carry_on_after(0);
        }
    }

    pub fn replace(&'static self, game: G) {
        self.story.clear();
        self.act(|table| table.replace(game, entropy()));
    }

    pub fn open_fresh(&'static self, options: TableOptions) {
        self.interruption.set(None);
        self.story.clear();
        self.act(|table| table.reopen(options, entropy()));
    }

    pub fn keep_table(&'static self) {
        self.interruption.set(None);
        self.club.show_options(self.table(|table| table.options().clone()));
    }

    /// Takes the table back from another tab, as that tab left it.
    pub fn play_here(&'static self) {
        let options = self.club.address.read().options.clone();
        let slot = self.session.read_value().slot.reclaim();
        let (session, interruption) = Session::load(slot, options);
        self.club.show_options(session.table.options().clone());
        self.session.set_value(session);
        self.locked.set(false);
        self.interruption.set(interruption);
        self.story.clear();
        self.start();
    }

    fn follow_address(&'static self) {
        let address = self.club.address.get();
        let asking = matches!(*self.interruption.read(), Some(Interruption::OtherOptions(_)));
        let options = self.session.read_value().table.options().clone();
        // A finished daily table gives way to a later one, but its result is not lost to an old link.
        let goes_back = matches!((&address.options.visit, &options.visit), (Some(Visit::Daily(asked)), Some(Visit::Daily(played))) if asked < played);
        // A table in another slot is about to take this one's place.
        let is_leaving = address.slot() != self.session.read_value().slot.key();
        if is_leaving || address.options.resumes(&options) {
            if asking {
                self.interruption.set(None);
            }
        } else if self.has_play() || (goes_back && self.is_over()) {
            if !self.stop_if_taken_over() {
                self.interruption.set(Some(Interruption::OtherOptions(address.options)));
            }
        } else {
            self.story.clear();
            self.act(|table| table.reopen(address.options, entropy()));
        }
    }

    /// Shows the table as it stands, with its story so far and no animation.
    fn start(&'static self) {
        self.save();
        if let Some(frame) = self.catch_up() {
            self.record(&frame);
            self.frame.set(frame);
        }
        let waiting = self.session.read_value().table.waits_for(YOU);
        self.carry_on_after(if waiting { 0 } else { RESUME_MILLIS });
    }

    fn save(&'static self) {
        let Session { table, slot, .. } = &mut *self.session.write_value();
        self.club.say_once_if_not_kept(slot.write(table.save()));
        table.take_finished().into_iter().for_each(|finished| records::keep(self.club, G::ID, finished));
    }

    /// Logs all the waiting frames but the last, and returns that.
    fn catch_up(&'static self) -> Option<Frame<G>> {
        let mut frames = self.session.write_value().table.take_frames(YOU);
        let last = frames.pop();
        frames.iter().for_each(|frame| self.record(frame));
        last
    }

    /// Returns how long the new frame should stay, at normal speed.
    fn save_and_show(&'static self) -> u32 {
        self.save();
        let Some(frame) = self.catch_up() else { return 0 };
        let thinking =
            self.session.read_value().table.bot_to_move().map_or(0, |_| thinking_millis(frame.seq));
        let hold = G::hold(&frame).max(thinking);
        self.show(frame);
        hold
    }

    fn carry_on_after(&'static self, millis: u32) {
        if !self.wait(millis) {
            self.carry_on();
        }
    }

    /// Sets the timer to carry on, unless there is no time to wait.
    fn wait(&'static self, millis: u32) -> bool {
        self.waiting.set(false);
        let mut session = self.session.write_value();
        let millis = if self.autoplay.get() && session.table.waits_for(YOU) {
            // Even at instant speed, a whole game must not hold up the page.
            self.speed().scale(millis.max(AUTOPLAY_MILLIS)).max(1)
        } else {
            self.speed().scale(millis)
        };
        (session.stalled, session.timer, session.errand) = (false, None, None);
        if millis > 0 {
            // The computer thinks during the pause that the player sees anyway.
            session.errand = Some(Errand::soon(async move {
                while self.session.write_value().table.think() {
                    breathe().await;
                }
            }));
            drop(session);
            self.set_timer(millis);
        }
        millis > 0
    }

    fn carry_on(&'static self) {
        let started = page::now();
        while self.autoplay.get() || !self.session.read_value().table.waits_for(YOU) {
            if self.stop_if_taken_over() || self.is_paused() {
                self.session.write_value().stalled = true;
                return;
            }
            if has_had_its_turn(started) {
                return self.set_timer(0);
            }
            if self.session.write_value().table.think() {
                continue;
            }
            if !self.step() {
                self.autoplay.set(false);
                break;
            }
            if self.wait(self.save_and_show()) {
                return;
            }
        }
        self.waiting.set(true);
        self.story.speak(&self.view(G::prompt));
    }

    fn set_timer(&'static self, millis: u32) {
        self.session.write_value().timer = Some(after(millis, Box::new(move || self.carry_on())));
    }

    fn step(&'static self) -> bool {
        let table = &mut self.session.write_value().table;
        table.set_time(page::now());
        table.advance() || table.move_for(YOU)
    }

    fn lock(&'static self) {
        if self.speed() != Speed::Instant {
            self.locked.set(true);
            let unlock = after(DOUBLE_TAP_MILLIS, Box::new(move || self.locked.set(false)));
            self.session.write_value().unlock_timer = Some(unlock);
        }
    }

    fn stop_if_taken_over(&'static self) -> bool {
        let taken_over = self.session.read_value().slot.is_taken_over();
        if taken_over && self.interruption.get() != Some(Interruption::OtherTab) {
            self.interruption.set(Some(Interruption::OtherTab));
        }
        taken_over
    }

    fn is_paused(&'static self) -> bool {
        self.interruption.read().is_some() || self.club.is_paused()
    }

    fn speed(&'static self) -> Speed {
        self.club.speed()
    }
}

impl<G: Hosted> Session<G> {
    fn load(mut slot: SaveSlot, options: TableOptions) -> (Session<G>, Option<Interruption>) {
        let mut interruption = None;
        let restored = slot.read().and_then(|save| match Table::restore(&save, &[YOU]) {
            Ok(table) => Some(table),
            Err(error) => {
                slot.set_aside(&save);
                interruption = Some(Interruption::UnreadableSave { error, save });
                None
            }
        });
        let table = restored.unwrap_or_else(|| Table::open(options, entropy(), &[YOU]));
        (Session { table, slot, timer: None, errand: None, stalled: false, unlock_timer: None }, interruption)
    }
}

/// 0.5 to 0.8 s, uneven like a person. It follows the frame's number, so it is no tell.
fn thinking_millis(seq: u32) -> u32 {
    520 + seq.wrapping_mul(149) % 240
}

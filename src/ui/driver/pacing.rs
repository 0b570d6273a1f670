//! When the next frame comes on.

use leptos::prelude::*;

use super::Driver;
use crate::engine::breathe;
use crate::platform::page;
use crate::table::{Frame, Speed, Table};
use crate::ui::errand::{Errand, after, has_had_its_turn};
use crate::ui::names::YOU;
use crate::ui::scene::Presented;

/// Whatever replaces a pressed control is deaf for this long.
const DOUBLE_TAP_MILLIS: u32 = 350;
/// A breath before play goes on after a reload or a pause.
const RESUME_MILLIS: u32 = 500;
/// Time to read a result before Autoplay goes on.
const AUTOPLAY_MILLIS: u32 = 750;

impl<G: Presented> Driver<G> {
    /// Shows the table as it stands, with its story so far and no animation.
    pub(super) fn start(&'static self) {
        self.save();
        if let Some(frame) = self.catch_up() {
            self.record(&frame);
            self.frame.set(frame);
        }
        let waiting = self.session.read_value().table.waits_for(YOU);
        self.carry_on_after(if waiting { 0 } else { RESUME_MILLIS });
    }

    /// Goes on from where a pause stopped play.
    pub(super) fn resume_if_stalled(&'static self) {
        if !self.is_paused() && self.session.read_value().stalled {
            untrack(|| self.carry_on_after(RESUME_MILLIS));
        }
    }

    /// Plays on, unseen, until the player is needed.
    pub fn skip(&'static self) {
        self.hurry(false, &|driver| driver.act(|_| {}));
    }

    /// As `skip`, perhaps standing in for the player too, and `then` shows where that has led.
    pub fn hurry(&'static self, stand_in: bool, then: &'static dyn Fn(&'static Self)) {
        self.waiting.set(false);
        self.lock();
        self.session.write_value().stop();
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

    /// Logs all the waiting frames but the last, and returns that.
    fn catch_up(&'static self) -> Option<Frame<G>> {
        let mut frames = self.session.write_value().table.take_frames(YOU);
        let last = frames.pop();
        frames.iter().for_each(|frame| self.record(frame));
        last
    }

    /// Lets the pressed control be painted first: on a slow phone, the move's own frame takes twice as long.
    pub(super) fn acknowledge_then_show(&'static self) {
        self.save();
        let show = move || self.carry_on_after(self.show_latest());
        if self.speed() == Speed::Instant {
            return show();
        }
        self.waiting.set(false);
        self.session.write_value().timer = Some(after(0, Box::new(show)));
    }

    pub(super) fn save_and_show(&'static self) -> u32 {
        self.save();
        self.show_latest()
    }

    /// Returns how long the new frame should stay, at normal speed.
    fn show_latest(&'static self) -> u32 {
        let Some(frame) = self.catch_up() else { return 0 };
        let thinking =
            self.session.read_value().table.bot_to_move().map_or(0, |_| thinking_millis(frame.seq));
        let hold = G::hold(&frame).max(thinking);
        self.show(frame);
        hold
    }

    pub(super) fn carry_on_after(&'static self, millis: u32) {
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
        session.stop();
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

    pub(super) fn lock(&'static self) {
        if self.speed() != Speed::Instant {
            self.locked.set(true);
            let unlock = after(DOUBLE_TAP_MILLIS, Box::new(move || self.locked.set(false)));
            self.session.write_value().unlock_timer = Some(unlock);
        }
    }

    fn is_paused(&'static self) -> bool {
        self.interruption.read().is_some() || self.club.is_paused()
    }

    fn speed(&'static self) -> Speed {
        self.club.speed()
    }
}

/// 0.5 to 0.8 s, uneven like a person. It follows the frame's number, so it is no tell.
fn thinking_millis(seq: u32) -> u32 {
    520 + seq.wrapping_mul(149) % 240
}

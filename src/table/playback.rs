//! Paces a table's frames for one person's screen.
//!
//! This is a pure state machine. Updates, ticks and pauses go in, and frames to show, timers to set and
//! commands to send come out. Times are in milliseconds.
//!
//! This is in `table`, and not with the session, because it needs no browser. The native tests can then reach
//! it without compiling Leptos.

use std::collections::VecDeque;
use std::mem;

use super::pace::thinking_time;
use super::{Command, Frame, Hosted, Next, Speed, Update};
use crate::engine::Game;

/// Whatever replaces a pressed control ignores presses for this long, at every speed but instant.
pub const DOUBLE_TAP_GUARD: u32 = 350;
/// The wait before play goes on after a reload or a pause.
const RESUME_DELAY: u32 = 500;
/// The time to read a result before autoplay goes on.
const AUTOPLAY_DELAY: u32 = 750;

/// Chooses the player's move for them. Autoplay ends when it has none.
pub type AutoMove<G> = fn(&<G as Game>::View) -> Option<<G as Game>::Move>;

/// The controls that a frame brings, and how long they ignore a press that was meant for what stood there
/// before. That time is the same at every speed but instant, since a finger is no quicker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewControls {
    None,
    /// They appear with the frame.
    AtOnce {
        guard: u32,
    },
    /// They appear once the frame has had its time, as a result dialog does.
    AfterHold {
        guard: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// Ends the time for which a frame stays on show.
    Hold,
    /// Ends the guard against a double tap.
    Guard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pause {
    #[default]
    None,
    /// The table takes no step, but the player may still move, as from a dialog.
    Table,
    /// The player may not move either.
    Everything,
}

pub enum PlaybackInput<G: Hosted> {
    Update(Update<G>),
    Tick(Timer),
    Pause(Pause),
    Speed(Speed),
    Autoplay(Option<AutoMove<G>>),
    /// The player's answer to the frame on show. It is ignored unless they may act.
    Move(G::Move),
    /// Something that the player may ask for at any time, such as a fresh table.
    Command(Command<G>),
}

/// What the screen is to do. Any `Send` comes last, so a table may answer it at once.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect<G: Hosted> {
    /// Adds a frame to the log without showing it.
    Log(Frame<G>),
    /// Shows a frame as it stands, with no animation or sound.
    Restore(Frame<G>),
    /// Brings a frame on: tells, animates and sounds it.
    Show(Frame<G>),
    /// Tells the player that the table is waiting for them.
    Prompt,
    /// Starts a timer, in place of any that is running under the same name.
    SetTimer(Timer, u32),
    Send(Command<G>),
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The frame on show is having its time.
    Holding,
    /// The frame has had its time, but play is paused.
    Stalled,
    AwaitingTable,
    AwaitingPlayer,
}

pub struct Playback<G: Hosted> {
    /// How long a frame needs on show, at normal speed.
    hold_for: fn(&Frame<G>) -> u32,
    controls_for: fn(&Frame<G>) -> NewControls,
    shown: Option<Frame<G>>,
    queue: VecDeque<Frame<G>>,
    phase: Phase,
    /// Whether a command of the player's has yet to be answered.
    awaits_answer: bool,
    guarded: bool,
    /// The guard that is to start when the frame on show has had its time.
    guard_after_hold: Option<u32>,
    pause: Pause,
    speed: Speed,
    /// Whether the table goes on at its own pace, so that the screen must keep up.
    keeps_up: bool,
    autoplay: Option<AutoMove<G>>,
    effects: Vec<Effect<G>>,
}

impl<G: Hosted> Playback<G> {
    pub fn new(
        hold_for: fn(&Frame<G>) -> u32,
        controls_for: fn(&Frame<G>) -> NewControls,
        speed: Speed,
    ) -> Playback<G> {
        Playback {
            hold_for,
            controls_for,
            shown: None,
            queue: VecDeque::new(),
            phase: Phase::AwaitingTable,
            awaits_answer: false,
            guarded: false,
            guard_after_hold: None,
            pause: Pause::None,
            speed,
            keeps_up: false,
            autoplay: None,
            effects: Vec::new(),
        }
    }

    /// Follows a table that waits for no screen. Each frame is shown as it arrives, and none for longer than
    /// at normal speed, so a turn's clock never runs behind an animation.
    pub fn keeping_up(self) -> Playback<G> {
        Playback { keeps_up: true, ..self }
    }

    /// Whether a move would be taken now. The prompt, the controls and `data-turn` all read this.
    pub fn may_act(&self) -> bool {
        self.phase == Phase::AwaitingPlayer && !self.guarded && self.pause != Pause::Everything
    }

    /// Whether the frame on show has had its time and waits for the player, who may still be under a guard.
    pub fn awaits_player(&self) -> bool {
        self.phase == Phase::AwaitingPlayer
    }

    /// Whether a press now would be the tail of a double tap, or meant for a control that has just gone.
    pub fn is_guarded(&self) -> bool {
        self.guarded
    }

    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.is_some()
    }

    pub fn handle(&mut self, input: PlaybackInput<G>) -> Vec<Effect<G>> {
        match input {
            PlaybackInput::Update(update) => self.receive(update),
            PlaybackInput::Tick(Timer::Guard) => self.guarded = false,
            PlaybackInput::Tick(Timer::Hold) if self.phase == Phase::Holding => self.carry_on(),
            PlaybackInput::Tick(Timer::Hold) => {}
            PlaybackInput::Pause(pause) => {
                // At a table for friends, the moves come back where Resume has just been pressed.
                if self.keeps_up && self.pause == Pause::Everything && pause != Pause::Everything {
                    self.guard(DOUBLE_TAP_GUARD);
                }
                self.pause = pause;
                if pause == Pause::None && self.phase == Phase::Stalled {
                    self.hold(RESUME_DELAY);
                }
            }
            PlaybackInput::Speed(speed) => self.speed = speed,
            PlaybackInput::Autoplay(autoplay) => {
                self.autoplay = autoplay;
                if autoplay.is_some() && self.phase == Phase::AwaitingPlayer {
                    self.hold(0);
                }
            }
            PlaybackInput::Move(choice) if self.may_act() => self.make_move(choice),
            PlaybackInput::Move(_) => {}
            PlaybackInput::Command(command) => {
                self.guard(DOUBLE_TAP_GUARD);
                self.ask(command);
            }
        }
        mem::take(&mut self.effects)
    }

    fn receive(&mut self, update: Update<G>) {
        match update {
            Update::Opened { frames, .. } => {
                self.queue.clear();
                self.guard_after_hold = None;
                if let Some(latest) = self.log_all_but_latest(frames) {
                    let waits = latest.status.next == Next::You;
                    self.effects.push(Effect::Restore(latest.clone()));
                    self.shown = Some(latest);
                    self.hold(if waits { 0 } else { RESUME_DELAY });
                }
            }
            Update::Frame(frame) => {
                self.awaits_answer = false;
                self.queue.push_back(frame);
                if self.phase != Phase::Holding || self.keeps_up {
                    self.carry_on();
                }
            }
            Update::Skipped(frames) => {
                self.guard(DOUBLE_TAP_GUARD);
                match self.log_all_but_latest(frames) {
                    Some(latest) => self.show(latest),
                    None => self.carry_on(),
                }
            }
            Update::Rejected(_) => {
                self.awaits_answer = false;
                if self.phase == Phase::AwaitingTable {
                    self.carry_on();
                }
            }
            Update::Seating(_)
            | Update::HintNoted
            | Update::HandFinished(_)
            | Update::HandAbandoned { .. } => {}
        }
    }

    fn log_all_but_latest(&mut self, frames: Vec<Frame<G>>) -> Option<Frame<G>> {
        self.awaits_answer = false;
        self.queue.extend(frames);
        let latest = self.queue.pop_back();
        self.effects.extend(self.queue.drain(..).map(Effect::Log));
        latest
    }

    fn make_move(&mut self, choice: G::Move) {
        self.guard(DOUBLE_TAP_GUARD);
        self.ask(Command::Move { seq: self.seq(), choice });
    }

    fn ask(&mut self, command: Command<G>) {
        (self.phase, self.awaits_answer) = (Phase::AwaitingTable, true);
        self.effects.push(Effect::Send(command));
    }

    fn guard(&mut self, millis: u32) {
        if self.speed != Speed::Instant {
            self.guarded = true;
            self.effects.push(Effect::SetTimer(Timer::Guard, millis));
        }
    }

    fn show(&mut self, frame: Frame<G>) {
        let hold = (self.hold_for)(&frame).max(thinking_time(&frame));
        self.effects.push(Effect::Show(frame.clone()));
        self.guard_after_hold = None;
        match (self.controls_for)(&frame) {
            NewControls::None => {}
            NewControls::AtOnce { guard } => self.guard(guard),
            NewControls::AfterHold { guard } => self.guard_after_hold = Some(guard),
        }
        self.shown = Some(frame);
        self.hold(hold);
    }

    /// Carries on after this long at normal speed.
    fn hold(&mut self, millis: u32) {
        let speed = if self.keeps_up && self.speed == Speed::Slow { Speed::Normal } else { self.speed };
        let millis = if self.autoplay.is_some() && self.next() == Next::You {
            // Even at instant speed, a whole game must not hold up the page.
            speed.scale(millis.max(AUTOPLAY_DELAY)).max(1)
        } else {
            speed.scale(millis)
        };
        if millis == 0 {
            return self.carry_on();
        }
        self.phase = Phase::Holding;
        self.effects.push(Effect::SetTimer(Timer::Hold, millis));
    }

    fn carry_on(&mut self) {
        if let Some(frame) = self.queue.pop_front() {
            return self.show(frame);
        }
        let auto_move =
            self.autoplay.zip(self.shown.as_ref()).and_then(|(choose, frame)| choose(&frame.view));
        self.phase = Phase::AwaitingTable;
        match (self.next(), auto_move) {
            _ if self.awaits_answer => {}
            (Next::OtherPerson, _) => {}
            (Next::You, None) => {
                (self.phase, self.autoplay) = (Phase::AwaitingPlayer, None);
                if let Some(millis) = self.guard_after_hold.take() {
                    self.guard(millis);
                }
                self.effects.push(Effect::Prompt);
            }
            _ if self.pause != Pause::None => self.phase = Phase::Stalled,
            (Next::You, Some(choice)) => self.ask(Command::Move { seq: self.seq(), choice }),
            (Next::Bot | Next::Step, _) => self.effects.push(Effect::Send(Command::Seen { seq: self.seq() })),
        }
    }

    fn seq(&self) -> u32 {
        self.shown.as_ref().map_or(0, |frame| frame.seq)
    }

    fn next(&self) -> Next {
        self.shown.as_ref().map_or(Next::OtherPerson, |frame| frame.status.next)
    }
}

//! One person's place at a live table. It feeds a [`Playback`], and carries out what that asks for.

mod updates;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;

use super::GameUi;
use super::connection::{Connection, ConnectionEvent};
use super::play_notices::tell_host_of_play;
use super::results::Results;
use super::scene::Scene;
use super::shared::{SharedTable, use_shared_table};
use super::tutor::Tutor;
use crate::platform::page::is_within;
use crate::platform::save_slot::Takeover;
use crate::records::hand_files::Units;
use crate::table::{
    self, AutoMove, Command, Entry, Frame, Pause, Playback, PlaybackInput, Seating, SideTable, TableOptions,
    Timer, Update,
};
use crate::ui::components::{Focus, Notices, Publish, on_window};
use crate::ui::settings::Settings;
use crate::ui::state::{ClubStorage, Pauses};

/// What stops a table until the player has answered.
#[derive(Clone, PartialEq)]
pub enum Interruption {
    UnreadableSave {
        reason: String,
        save: String,
    },
    /// The address asks for a table other than the one in play.
    OtherOptions(TableOptions),
    TakenOver(Takeover),
    /// The table has had its last hand.
    Over,
}

/// What the playback says of the controls.
#[derive(Clone, Copy, Default, PartialEq)]
struct Controls {
    awaits_player: bool,
    is_guarded: bool,
    is_autoplaying: bool,
}

struct Inner<G: GameUi> {
    connection: Rc<dyn Connection<G>>,
    playback: Playback<G>,
    /// Dropping a timer cancels it, so a table that has been closed leaves nothing running.
    hold_timer: Option<Timeout>,
    guard_timer: Option<Timeout>,
    options: TableOptions,
    /// Whether the players keep the names that they had in a file, whoever the table has playing for them.
    keeps_seating: bool,
    /// The frame at which the table's result was last shown.
    result_seen_at: Option<u32>,
    /// The events of the hand on show, so far.
    hand: Vec<Entry<G::Event>>,
    /// The notice about play that was skipped. It stands until the player's next move.
    skip_notice: String,
    storage: ClubStorage,
    notices: Notices,
}

pub struct Session<G: GameUi> {
    pub scene: Scene<G>,
    pub interruption: RwSignal<Option<Interruption>>,
    /// What a table for friends adds, if this is one.
    pub shared: Option<SharedTable>,
    controls: RwSignal<Controls>,
    inner: StoredValue<Inner<G>, LocalStorage>,
}

impl<G: GameUi> Clone for Session<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: GameUi> Copy for Session<G> {}

impl<G: GameUi> Session<G> {
    /// Starts to play, given the events that the connection opened with, and provides its scene to the
    /// components below. It runs for as long as the calling component is in the page.
    pub fn start(connection: impl Connection<G> + 'static, opening: Vec<ConnectionEvent<G>>) -> Session<G> {
        Session::start_as(connection, opening, Units::Whole, None)
    }

    /// Starts to play a hand from a file, in its own money and with its own players.
    pub fn start_as(
        connection: impl Connection<G> + 'static,
        opening: Vec<ConnectionEvent<G>>,
        units: Units,
        players: Option<Seating>,
    ) -> Session<G> {
        let keeps_seating = players.is_some();
        let first = opening.iter().find_map(|event| match event {
            ConnectionEvent::Update(Update::Opened { seating, frames, .. }) => {
                Some((frames.last()?, seating))
            }
            _ => None,
        });
        let (frame, seating) = first.expect("a connection opens with its table's frames");
        let (settings, pauses) = (expect_context::<Settings>(), expect_context::<Pauses>());
        let (connection, shared) = (Rc::new(connection), use_shared_table());
        let playback = Playback::new(G::hold, G::new_controls, settings.speed());
        // A dialog or a hidden tab must not slow down other people's game.
        let pause = move || match (shared, pauses.pause.get()) {
            (Some(table), _) if table.is_stopped.get() => Pause::Everything,
            (Some(_), Pause::Table) => Pause::None,
            (_, pause) => pause,
        };
        let session = Session {
            scene: Scene::provide(frame.clone(), players.unwrap_or_else(|| seating.clone()), units),
            interruption: RwSignal::new(None),
            shared,
            controls: RwSignal::default(),
            inner: StoredValue::new_local(Inner {
                connection: connection.clone(),
                playback: if shared.is_some() { playback.keeping_up() } else { playback },
                hold_timer: None,
                guard_timer: None,
                options: TableOptions::default(),
                keeps_seating,
                result_seen_at: None,
                hand: Vec::new(),
                skip_notice: String::new(),
                storage: expect_context(),
                notices: expect_context(),
            }),
        };
        connection.listen(Box::new(move |event| untrack(|| session.receive(event))));
        session.feed(PlaybackInput::Pause(pause()));
        opening.into_iter().for_each(|event| session.receive(event));
        Effect::new(move || session.feed(PlaybackInput::Pause(pause())));
        Effect::new(move || session.feed(PlaybackInput::Speed(settings.speed())));
        let is_playing = move || pause() == Pause::None && session.scene.with_view(G::is_in_play);
        tell_host_of_play(G::ID, Signal::derive(is_playing));
        // These come before a click, so the click that brings on a high point cannot skip it too.
        on_window(ev::pointerup, move |tap| {
            // A tap on the header is meant for its button, which a result's dialog would cover.
            if !is_within(&tap, "header, dialog") {
                session.skip_moment();
            }
        });
        on_window(ev::keydown, move |press| {
            if matches!(&*press.key(), "Escape" | "Enter" | " ") && !press.default_prevented() {
                session.skip_moment();
            }
        });
        // `first-table.js` sends this after a press that has waited for the program, and so has had its pause.
        on_window(ev::Custom::<web_sys::Event>::new("catch-up"), move |_| {
            session.feed(PlaybackInput::Tick(Timer::Hold));
        });
        session
    }

    fn skip_moment(self) {
        if self.scene.skip_moment() {
            self.feed(PlaybackInput::Tick(Timer::Hold));
        }
    }

    /// Whether a move would be taken now.
    pub fn may_act(self) -> bool {
        self.scene.may_act()
    }

    /// Whether the frame on show has had its time, so that the player will be able to act once any guard ends.
    pub fn awaits_player(self) -> bool {
        self.controls.get().awaits_player
    }

    /// Whether a press now would be the tail of a double tap, or meant for a control that has just gone.
    pub fn is_guarded(self) -> bool {
        self.controls.get().is_guarded
    }

    pub fn is_autoplaying(self) -> bool {
        self.controls.get().is_autoplaying
    }

    /// Whether a fresh table would throw away play.
    pub fn has_play(self) -> bool {
        self.scene.with_status(|status| status.has_play)
    }

    /// Whether this is a table that ends, and its last hand has been played.
    pub fn is_over(self) -> bool {
        self.scene.with_status(|status| status.final_winnings.is_some())
    }

    /// Brings up the result of a table that has ended.
    pub fn show_result(self) {
        self.inner.write_value().result_seen_at = Some(untrack(|| self.scene.seq()));
        self.interruption.set(Some(Interruption::Over));
    }

    pub fn has_unseen_result(self) -> bool {
        self.is_over() && self.inner.read_value().result_seen_at != Some(self.scene.seq())
    }

    /// The options of the address that opened this table.
    pub fn options(self) -> TableOptions {
        self.scene.with_frame(|_| self.inner.read_value().options.clone())
    }

    pub fn side_table(self) -> Option<SideTable> {
        self.options().side_table
    }

    /// The events of the hand on show, or of the last one.
    pub fn hand_so_far(self) -> Vec<Entry<G::Event>> {
        self.scene.with_frame(|_| self.inner.read_value().hand.clone())
    }

    /// The words that ask the player for a move, or that say what is happening meanwhile.
    pub fn prompt(self, word: impl Fn() -> String + Send + Sync + 'static) -> Signal<String> {
        let prompt = self.scene.once_ready(word, self.scene.say(|_| msg!(club::one_moment)));
        let notice =
            self.shared.map(|table| table.notice).or(use_context().map(|tutor: Tutor<G>| tutor.notice));
        Signal::derive(move || notice.and_then(|notice| notice.get()).unwrap_or_else(|| prompt.get()))
    }

    /// Answers the frame on show. After the table's last hand, any answer brings up its result.
    pub fn make_move(self, choice: G::Move) {
        if untrack(|| self.may_act() && self.is_over()) {
            self.show_result();
        } else if untrack(|| self.may_act()) {
            Focus::leave_move();
            self.inner.with_value(|inner| inner.notices.withdraw(&inner.skip_notice));
            self.feed(PlaybackInput::Move(choice));
        }
    }

    /// Asks the table for something that may be asked for at any time.
    pub fn send(self, command: Command<G>) {
        self.feed(PlaybackInput::Command(command));
    }

    /// Has the hand's record mark the decision now due as hinted. A hand with friends has no such record.
    pub fn note_hint(self) {
        if self.shared.is_none() {
            self.connection().send(Command::NoteHint);
        }
    }

    pub fn set_autoplay(self, choose: Option<AutoMove<G>>) {
        self.feed(PlaybackInput::Autoplay(choose));
    }

    /// Takes the table back from another tab.
    pub fn reconnect(self) {
        self.interruption.set(None);
        self.connection().reconnect();
    }

    pub fn results(self) -> Results {
        let inner = self.inner.read_value();
        Results { storage: inner.storage, game: G::ID, origin: inner.options.origin() }
    }

    fn connection(self) -> Rc<dyn Connection<G>> {
        self.inner.read_value().connection.clone()
    }

    fn feed(self, input: PlaybackInput<G>) {
        let effects = self.inner.write_value().playback.handle(input);
        untrack(|| effects.into_iter().for_each(|effect| self.carry_out(effect)));
        let playback = &self.inner.read_value().playback;
        let controls = Controls {
            awaits_player: playback.awaits_player(),
            is_guarded: playback.is_guarded(),
            is_autoplaying: playback.is_autoplaying(),
        };
        self.scene.set_may_act(playback.may_act());
        if controls != self.controls.get_untracked() {
            self.controls.publish(controls);
        }
    }

    fn carry_out(self, effect: table::Effect<G>) {
        match effect {
            table::Effect::Log(frame) => {
                self.note_event(&frame);
                self.scene.log(&frame);
            }
            table::Effect::Restore(frame) => {
                self.note_event(&frame);
                self.scene.log(&frame);
                self.scene.set_frame(frame);
            }
            table::Effect::Show(frame) => {
                self.note_event(&frame);
                self.scene.show(frame);
            }
            table::Effect::Prompt => self.scene.speak(|_, view| G::spoken_prompt(view)),
            table::Effect::SetTimer(timer, millis) => {
                let timeout = Some(Timeout::new(millis, move || self.feed(PlaybackInput::Tick(timer))));
                match timer {
                    Timer::Hold => self.inner.write_value().hold_timer = timeout,
                    Timer::Guard => self.inner.write_value().guard_timer = timeout,
                }
            }
            table::Effect::Send(command) => self.connection().send(command),
        }
    }

    fn note_event(self, frame: &Frame<G>) {
        let hand = &mut self.inner.write_value().hand;
        if frame.status.step <= 1 {
            hand.clear();
        }
        hand.extend(frame.event.clone().map(|event| Entry { at: frame.at, event }));
    }
}

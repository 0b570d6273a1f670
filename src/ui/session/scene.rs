//! The frame on show, and how a new one is brought on. A live table and a replay each have a scene.

use std::mem;

use leptos::prelude::*;

use super::GameUi;
use crate::engine::{Chips, Seat};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::platform::clock;
use crate::records::hand_files::Units;
use crate::table::pace::MOMENT;
use crate::table::{Face, Frame, Next, Person, Seating, Status};
use crate::text::{GameText, Line, LineKind, Phrase, Text};
use crate::ui::components::{Announcements, Moment, Player, Publish, use_text};
use crate::ui::settings::{Preference, Settings};
use crate::ui::state::Sounds;

/// The part of a scene that does not depend on its game.
struct Stage {
    seating: Seating,
    /// Whether the seating has changed since the frame on show came on.
    is_reseated: bool,
    units: Units,
    text: Text<'static>,
    announcements: Announcements,
    settings: Settings,
    sounds: Sounds,
    /// Each of these empties a signal that belongs to one frame.
    resets: Vec<Box<dyn Fn()>>,
    /// The animation that waits for the next paint.
    animation: Option<Box<dyn FnOnce()>>,
}

impl Stage {
    fn text(&self) -> Text<'_> {
        self.text.at_table(&self.seating).in_units(self.units)
    }

    /// The text for a view with this big blind.
    fn text_at(&self, big_blind: Option<Chips>) -> Text<'_> {
        self.text().in_big_blinds(self.unit(big_blind))
    }

    /// A setting seldom changes, and would remember every button that had read it. Readers follow the frame
    /// instead, which wakes them when this one changes.
    fn unit(&self, big_blind: Option<Chips>) -> Option<Chips> {
        big_blind.filter(|_| untrack(|| self.settings.is_on(Preference::BIG_BLINDS)))
    }

    fn tell(&self, big_blind: Option<Chips>, narrate: &dyn Fn(Text) -> Vec<Line>) {
        let text = self.text_at(big_blind);
        for line in narrate(text) {
            if line.kind.is_toasted() {
                self.announcements.toast(line.text.clone());
            } else if let LineKind::Speech(seat) = line.kind {
                self.announcements.say_at(seat, line.text.clone());
            }
            self.announcements.log(line);
        }
        let spoken = narrate(text.spoken()).into_iter().filter(|line| line.kind.is_logged());
        spoken.for_each(|line| self.announcements.speak(line.text));
    }

    fn player(&self, seat: Seat) -> Player {
        let (position, portrait) = (self.seating.position(seat), self.seating.roster.portrait(seat));
        let chosen =
            if self.seating.is_viewer(seat) { self.settings.person.get() } else { Person::default() };
        let own_name =
            self.seating.roster.people().find(|person| person.0 == seat).and_then(|it| it.1.name.clone());
        let name = own_name.or(chosen.name).unwrap_or_else(|| self.text().say(seat));
        let portrait = chosen.portrait.map(Face::Mascot).or(portrait);
        Player { seat, position, name, portrait, is_empty: self.seating.roster.is_empty(seat) }
    }

    /// Starts a frame's high point, if it has one, and its sound.
    fn present(&self, moment: Option<Moment>, sound: Option<Sound>) {
        let millis = self.settings.speed().scale(MOMENT).min(MOMENT);
        let sound = moment.as_ref().and_then(|moment| moment.sound).or(sound);
        if let Some(moment) = moment.filter(|_| millis > 0) {
            self.announcements.moment.show(moment, millis);
        }
        if let Some(sound) = sound.filter(|_| self.settings.is_on(Preference::SOUND)) {
            self.sounds.play(sound);
        }
    }
}

/// Everything on the felt is drawn from this, so nothing there can give a result away early.
pub struct Scene<G: GameUi> {
    frame: RwSignal<Frame<G>>,
    /// The seating seldom changes, so its readers follow this and not the frame.
    reseated: Trigger,
    may_act: RwSignal<bool>,
    last_move: StoredValue<Option<Frame<G>>>,
    stage: StoredValue<Stage, LocalStorage>,
}

impl<G: GameUi> Clone for Scene<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: GameUi> Copy for Scene<G> {}

pub fn use_scene<G: GameUi>() -> Scene<G> {
    expect_context()
}

impl<G: GameUi> Scene<G> {
    /// Makes a scene, and provides it and its announcements to the components below.
    pub fn provide(frame: Frame<G>, seating: Seating, units: Units) -> Scene<G> {
        let (announcements, settings) = (Announcements::default(), expect_context::<Settings>());
        let stage = Stage {
            seating,
            is_reseated: false,
            units,
            text: use_text(),
            announcements,
            settings,
            sounds: expect_context(),
            resets: Vec::new(),
            animation: None,
        };
        let scene = Scene {
            frame: RwSignal::new(frame),
            reseated: Trigger::new(),
            may_act: RwSignal::new(false),
            last_move: StoredValue::new(None),
            stage: StoredValue::new_local(stage),
        };
        settings.on_switch(Preference::BIG_BLINDS, move || scene.frame.notify());
        provide_context(announcements);
        provide_context(scene);
        scene
    }

    /// Reads the frame on show, and so subscribes to the next, as the readers of its view and status do.
    pub fn with_frame<T>(self, read: impl FnOnce(&Frame<G>) -> T) -> T {
        read(&self.frame.read())
    }

    pub fn with_view<T>(self, read: impl FnOnce(&G::View) -> T) -> T {
        self.with_frame(|frame| read(&frame.view))
    }

    pub fn with_status<T>(self, read: impl FnOnce(&Status) -> T) -> T {
        self.with_frame(|frame| read(&frame.status))
    }

    pub fn with_seating<T>(self, read: impl FnOnce(&Seating) -> T) -> T {
        self.reseated.track();
        read(&self.stage.read_value().seating)
    }

    pub fn seq(self) -> u32 {
        self.with_frame(|frame| frame.seq)
    }

    /// Words something about the view on show, as in `scene.say(text::war::message)`.
    pub fn say<P: Into<Phrase>>(self, phrase: impl FnOnce(&G::View) -> P) -> String {
        self.with_text(|text, view| text.say(phrase(view)))
    }

    /// Lends the language as it speaks of this table, with the view on show.
    pub fn with_text<T>(self, word: impl FnOnce(Text, &G::View) -> T) -> T {
        self.with_view(|view| word(self.stage.read_value().text_at(G::big_blind(view)), view))
    }

    /// The size of the big blind, if amounts are given in those.
    pub fn unit(self) -> Option<Chips> {
        self.with_view(|view| self.stage.read_value().unit(G::big_blind(view)))
    }

    /// Whether a move would be taken now. In a replay it never would.
    pub fn may_act(self) -> bool {
        self.may_act.get()
    }

    pub(super) fn set_may_act(self, may_act: bool) {
        if may_act != self.may_act.get_untracked() {
            self.may_act.publish(may_act);
        }
    }

    /// Follows `word`, but never asks the player for a move before it would be taken. Until then it keeps
    /// to whatever it said last or, if that asked for an earlier move, says `meanwhile`.
    pub fn once_ready(
        self,
        word: impl Fn() -> String + Send + Sync + 'static,
        meanwhile: String,
    ) -> Signal<String> {
        let asks_about = move || {
            self.with_frame(|frame| {
                (frame.status.next == Next::You && !G::is_result(&frame.view)).then_some(frame.seq)
            })
        };
        hold_back(Box::new(word), meanwhile, Signal::derive(asks_about), self.may_act)
    }

    pub fn player(self, seat: Seat) -> Player {
        self.with_seating(|_| self.stage.read_value().player(seat))
    }

    /// Ends the high point on show, and says whether there was one.
    pub fn skip_moment(self) -> bool {
        self.stage.read_value().announcements.moment.clear()
    }

    /// Every player, clockwise from the viewer.
    pub fn players(self) -> Vec<Player> {
        let stage = self.stage.read_value();
        self.with_seating(Seating::clockwise).into_iter().map(|seat| stage.player(seat)).collect()
    }

    /// The players, without the empty seats.
    pub fn seated(self) -> Vec<Player> {
        let mut players = self.players();
        players.retain(|player| !player.is_empty);
        players
    }

    /// Tells the player something that is no part of the play, such as why a card was refused.
    pub fn remark(self, phrase: impl Into<Phrase>) {
        let phrase = phrase.into();
        self.stage.read_value().announcements.toast(self.say(|_| phrase.clone()));
        self.speak(|_, _| phrase);
    }

    /// Tells something to a screen reader alone.
    pub fn speak(self, phrase: impl FnOnce(Text, &G::View) -> Phrase) {
        let words = self.with_text(|text, view| text.spoken().say(phrase(text.spoken(), view)));
        self.stage.read_value().announcements.speak(words);
    }

    /// The latest move on show or before it, in words.
    pub fn tell_last_move(self, text: Text) -> Option<String> {
        let lines = narrate::<G>(text, self.last_move.read_value().as_ref()?);
        lines.into_iter().next().map(|line| line.text)
    }

    fn note_any_move(self, frame: &Frame<G>) {
        if frame.event.as_ref().is_some_and(G::is_move) {
            self.last_move.set_value(Some(frame.clone()));
        }
    }

    /// A signal for what the player has done with one frame, such as picking cards. The next frame empties it.
    pub fn per_frame<T: Default + Send + Sync + 'static>(self) -> RwSignal<T> {
        let signal = RwSignal::default();
        self.stage.write_value().resets.push(Box::new(move || signal.publish(T::default())));
        signal
    }

    /// The seating takes effect with the next frame.
    pub fn set_seating(self, seating: Seating) {
        let mut stage = self.stage.write_value();
        (stage.seating, stage.is_reseated) = (seating, true);
    }

    pub fn clear_announcements(self) {
        self.last_move.set_value(None);
        self.stage.read_value().announcements.clear();
    }

    /// Adds a frame to the log, without telling or showing it.
    pub fn log(self, frame: &Frame<G>) {
        self.note_any_move(frame);
        let stage = self.stage.read_value();
        narrate::<G>(stage.text_at(G::big_blind(&frame.view)), frame)
            .into_iter()
            .for_each(|line| stage.announcements.log(line));
    }

    /// Puts a frame on show, and does nothing else.
    pub fn set_frame(self, frame: Frame<G>) {
        self.stage.read_value().resets.iter().for_each(|reset| reset());
        self.frame.publish(frame);
        if mem::take(&mut self.stage.write_value().is_reseated) {
            self.reseated.notify();
        }
    }

    /// Tells, animates and sounds a frame, and puts it on show.
    pub fn show(self, frame: Frame<G>) {
        clock::note_activity();
        self.note_any_move(&frame);
        let mut stage = self.stage.write_value();
        stage.tell(G::big_blind(&frame.view), &|text| narrate::<G>(text, &frame));
        stage.announcements.moment.clear();
        let moment = stage.seating.viewer.and_then(|viewer| G::moment(&frame, viewer));
        stage.present(moment, G::sound(&frame, &stage.seating));
        if !stage.settings.is_still() {
            let (mut animator, frame) =
                (Animator::new(stage.settings.speed(), stage.seating.clone()), frame.clone());
            G::before_change(&frame, &mut animator);
            // It replaces any that is still waiting: where paints are slow, that frame has already left the page.
            stage.animation = Some(Box::new(move || G::animate(&frame, &animator)));
            request_animation_frame(move || {
                let animation = self.stage.try_update_value(|stage| stage.animation.take());
                animation.flatten().into_iter().for_each(|animate| animate());
            });
        }
        drop(stage);
        self.set_frame(frame);
    }
}

/// `asks_about` is the number of the frame on show, if that asks the player for a move.
fn hold_back(
    word: Box<dyn Fn() -> String + Send + Sync>,
    meanwhile: String,
    asks_about: Signal<Option<u32>>,
    may_act: RwSignal<bool>,
) -> Signal<String> {
    let said = Memo::new(move |last: Option<&(String, Option<u32>)>| match (asks_about.get(), last) {
        (None, _) => (word(), None),
        (asked, _) if may_act.get() => (word(), asked),
        (asked, Some(last)) if last.1.is_none() || last.1 == asked => last.clone(),
        _ => (meanwhile.clone(), None),
    });
    Signal::derive(move || said.read().0.clone())
}

pub fn narrate<G: GameText>(text: Text, frame: &Frame<G>) -> Vec<Line> {
    text.tell(G::narration(text, frame))
}

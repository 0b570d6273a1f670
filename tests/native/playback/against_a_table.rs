//! Playback joined to a real table, with a fake clock and messages that take their time.

use std::collections::VecDeque;

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::war::War;
use bayou_club::internal::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::Exercised;
use crate::support::{Choices, choices, for_all, options, people};

#[derive(Clone, Debug)]
enum Action {
    /// Every message arrives, and the table does all that is due.
    Deliver,
    Wait(u32),
    /// The table takes one command from this page, and works for one slice.
    Upload,
    /// This page takes one update.
    Download,
    Move(Choices),
    WildMove(Choices),
    /// A move that is sent as a command, whatever is on show, as War's restart is.
    Interrupt(Choices),
    Pause(Pause),
    Speed(Speed),
    Autoplay(bool),
    Skip,
    NewDeal,
    Reopen,
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        12 => Just(Action::Deliver),
        12 => (0..2000u32).prop_map(Action::Wait),
        8 => select(vec![Action::Upload, Action::Download]),
        10 => choices(16).prop_map(Action::Move),
        1 => choices(8).prop_map(Action::WildMove),
        1 => choices(8).prop_map(Action::Interrupt),
        2 => select(vec![Pause::None, Pause::None, Pause::Table, Pause::Everything]).prop_map(Action::Pause),
        1 => select(Speed::ALL.to_vec()).prop_map(Action::Speed),
        1 => any::<bool>().prop_map(Action::Autoplay),
        2 => select(vec![Action::Skip, Action::Skip, Action::NewDeal, Action::Reopen]),
    ]
}

struct Page<G: Hosted> {
    id: PersonId,
    playback: Playback<G>,
    /// The time left on each running timer.
    timers: Vec<(Timer, u32)>,
    shown: Option<Frame<G>>,
    is_paused: bool,
    outbox: VecDeque<Command<G>>,
    inbox: VecDeque<Update<G>>,
}

impl<G: Hosted> Page<G> {
    fn new(id: PersonId) -> Page<G> {
        Page {
            id,
            playback: Playback::new(|frame| frame.seq % 3 * 200, new_controls, Speed::Normal),
            timers: Vec::new(),
            shown: None,
            is_paused: false,
            outbox: VecDeque::new(),
            inbox: VecDeque::new(),
        }
    }

    /// Gives the playback an input, and checks its effects as it carries them out.
    fn handle(&mut self, input: PlaybackInput<G>) {
        if let PlaybackInput::Pause(pause) = input {
            self.is_paused = pause != Pause::None;
        }
        let may_drop_frames = matches!(input, PlaybackInput::Update(Update::Opened { .. }));
        let may_move = match input {
            PlaybackInput::Move(_) => self.playback.may_act(),
            PlaybackInput::Command(_) => true,
            _ => self.playback.is_autoplaying() && !self.is_paused,
        };
        let mut effects = self.playback.handle(input).into_iter();
        while let Some(effect) = effects.next() {
            let seq = self.shown.as_ref().map(|frame| frame.seq);
            match effect {
                Effect::Log(frame) | Effect::Restore(frame) | Effect::Show(frame) => {
                    let due = seq.map_or(0, |seq| seq + 1);
                    assert!(
                        frame.seq == due || may_drop_frames && frame.seq > due,
                        "{} for {due}",
                        frame.seq
                    );
                    self.shown = Some(frame);
                }
                Effect::Prompt => assert_eq!(self.shown.as_ref().unwrap().status.next, Next::You),
                Effect::SetTimer(timer, millis) => {
                    self.timers.retain(|&(running, _)| running != timer);
                    self.timers.push((timer, millis));
                }
                Effect::Send(command) => {
                    match command {
                        Command::Move { seq: named, .. } => assert!(may_move && Some(named) == seq),
                        Command::Seen { seq: named } => assert!(!self.is_paused && Some(named) == seq),
                        _ => {}
                    }
                    assert_eq!(effects.next(), None, "a command is the last effect");
                    self.outbox.push_back(command);
                }
            }
        }
    }

    fn wait(&mut self, mut millis: u32) {
        while let Some(&(timer, left)) =
            self.timers.iter().filter(|timer| timer.1 <= millis).min_by_key(|timer| timer.1)
        {
            self.timers.retain(|&(running, _)| running != timer);
            self.timers.iter_mut().for_each(|timer| timer.1 -= left);
            millis -= left;
            self.handle(PlaybackInput::Tick(timer));
        }
        self.timers.iter_mut().for_each(|timer| timer.1 -= millis);
    }
}

struct World<G: Hosted> {
    table: Table<G>,
    pages: Vec<Page<G>>,
}

impl<G: Exercised> World<G> {
    fn act(&mut self, who: usize, action: Action) {
        const NOW: Timestamp = Timestamp(0);
        let page = &mut self.pages[who];
        let shown = page.shown.clone();
        match (action, shown) {
            (Action::Deliver, _) => {
                for page in &mut self.pages {
                    page.outbox.drain(..).for_each(|command| self.table.receive(page.id, command, NOW));
                }
                while self.table.work(NOW) {}
                for page in &mut self.pages {
                    page.inbox.extend(self.table.take_updates(page.id));
                    while let Some(update) = page.inbox.pop_front() {
                        page.handle(PlaybackInput::Update(update));
                    }
                }
            }
            (Action::Wait(millis), _) => self.pages.iter_mut().for_each(|page| page.wait(millis)),
            (Action::Upload, _) => {
                if let Some(command) = page.outbox.pop_front() {
                    self.table.receive(page.id, command, NOW);
                }
                self.table.work(NOW);
            }
            (Action::Download, _) => {
                page.inbox.extend(self.table.take_updates(page.id));
                if let Some(update) = page.inbox.pop_front() {
                    page.handle(PlaybackInput::Update(update));
                }
            }
            (Action::Move(mut chance), Some(frame)) if frame.status.next == Next::You => {
                page.handle(PlaybackInput::Move(G::legal_move(&frame.view, &mut chance)));
            }
            (Action::Move(mut chance) | Action::WildMove(mut chance), Some(frame)) => {
                page.handle(PlaybackInput::Move(G::wild_move(&frame.view, &mut chance)));
            }
            (Action::Interrupt(mut chance), Some(Frame { seq, view, .. })) => {
                page.handle(PlaybackInput::Command(Command::Move {
                    seq,
                    choice: G::wild_move(&view, &mut chance),
                }));
            }
            (Action::Move(_) | Action::WildMove(_) | Action::Interrupt(_), None) => {}
            (Action::Pause(pause), _) => page.handle(PlaybackInput::Pause(pause)),
            (Action::Speed(speed), _) => page.handle(PlaybackInput::Speed(speed)),
            (Action::Autoplay(on), _) => page.handle(PlaybackInput::Autoplay(on.then_some(G::dealing_move))),
            (Action::Skip, _) => page.handle(PlaybackInput::Command(Command::Skip)),
            (Action::NewDeal, _) => page.handle(PlaybackInput::Command(Command::NewDeal)),
            (Action::Reopen, _) => {
                page.handle(PlaybackInput::Command(Command::Reopen(TableOptions::default())))
            }
        }
    }

    /// Lifts every pause, and then needs only time and the moves that are asked for to take ten more steps.
    fn play_goes_on(&mut self) {
        let everyone = 0..self.pages.len();
        for who in everyone.clone() {
            self.act(who, Action::Pause(Pause::None));
            self.act(who, Action::Autoplay(false));
        }
        self.act(0, Action::Deliver);
        let goal = self.table.seq() + 10;
        for _ in 0..100 {
            self.act(0, Action::Wait(2000));
            everyone.clone().for_each(|who| self.act(who, Action::Move(Choices::default())));
            self.act(0, Action::Deliver);
            if self.pages.iter().all(|page| page.shown.as_ref().is_some_and(|frame| frame.seq >= goal)) {
                return;
            }
        }
        panic!("play is stuck at {:?}", self.table.game());
    }
}

fn check<G: Exercised>() {
    for_all(300, (1..=2usize, 0..100, vec((0..2usize, action()), 0..300)), |(count, seed, actions)| {
        let people = people(&[Seat(0), Seat(1)][..count]);
        let mut world = World::<G> {
            table: Table::open(options::<G>(&format!("seed={seed}")), &people, Secret([0; 32])),
            pages: people.iter().map(|(_, person)| Page::new(person.id)).collect(),
        };
        actions.into_iter().for_each(|(who, action)| world.act(who % count, action));
        world.play_goes_on();
    });
}

#[test]
fn frames_come_in_order_moves_go_only_when_allowed_and_play_can_always_go_on() {
    check::<War>();
    check::<Bourre>();
    check::<Holdem>();
}

/// Each kind of guard comes up in turn.
fn new_controls<G: Hosted>(frame: &Frame<G>) -> NewControls {
    [NewControls::None, NewControls::AtOnce { guard: 650 }, NewControls::AfterHold { guard: 350 }]
        [frame.seq as usize % 3]
}

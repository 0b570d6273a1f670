//! A stacked hand that teaches a game. It answers commands as a table does, but saves and counts nothing.

use super::{
    Command, Frame, Hosted, Next, Opponents, Person, Rejection, Roster, Seating, Status, TableOptions,
    Timestamp, Update, read_input,
};
use crate::engine::{CardSet, Input, Seat, Turn, parse_cards};

const LEARNER: Seat = Seat(0);

/// The hand that a lesson plays. Its tips are words, so the game's `text` module lists them.
pub struct Script<G: Hosted> {
    pub game: G,
    /// The top of the pack. The other cards lie under it, in order.
    pub pack: &'static str,
    pub beats: &'static [Beat<G>],
}

/// One line of a script. Moves are written as in a save, and steps with no choice are left out.
pub enum Beat<G: Hosted> {
    /// Shows the next tip, and waits for the learner to make this move.
    Ask(&'static str),
    /// Shows the next tip, and waits until it has been read.
    Read,
    /// Does the same straight after the move just made, before any step that follows it.
    Remark,
    /// Changes what the latest frame shows, so that two things which happen at once can be told in turn.
    Retouch(fn(&mut Frame<G>)),
    /// The others make these moves, which are separated by commas.
    Play(&'static str),
    /// Names what the style sheet lights up with the next tip.
    Spotlight(&'static str),
}

/// What the lesson says and asks while one frame is on show.
#[derive(Clone, PartialEq)]
pub struct Cue<G: Hosted> {
    /// The tip's place among the lesson's. Each tip is a step, at which the lesson waits.
    pub tip: usize,
    pub spotlight: Option<&'static str>,
    pub asked_move: Option<G::Move>,
    /// Whether it waits for a [`Command::Skip`], which says that the tip has been read.
    pub waits_to_be_read: bool,
}

#[derive(Clone)]
pub struct Lesson<G: Hosted> {
    /// The whole hand, played in advance. A frame's number is its place here.
    frames: Vec<Frame<G>>,
    cues: Vec<Cue<G>>,
    shown: usize,
    seats: usize,
    pack: &'static str,
}

impl<G: Hosted> Lesson<G> {
    pub fn new(Script { mut game, pack, beats }: Script<G>) -> Lesson<G> {
        let mut lesson = Lesson { frames: vec![], cues: vec![], shown: 0, seats: game.seats(), pack };
        let (mut tips, mut spotlight) = (0.., None);
        let mut next_tip = |spotlight| (tips.next().unwrap_or_default(), spotlight);
        lesson.push_frame(&game, None);
        for beat in beats {
            if !matches!(beat, Beat::Remark | Beat::Spotlight(_)) {
                lesson.take_steps(&mut game);
            }
            match *beat {
                Beat::Spotlight(name) => spotlight = Some(name),
                Beat::Retouch(change) => lesson.frames.last_mut().into_iter().for_each(change),
                Beat::Read | Beat::Remark => lesson.wait(&game, next_tip(spotlight.take()), None),
                Beat::Ask(choice) => {
                    let choice = G::read_move(choice).expect("a script names real moves");
                    lesson.wait(&game, next_tip(spotlight.take()), Some(choice.clone()));
                    lesson.apply(&mut game, Input::Move(LEARNER, choice));
                }
                Beat::Play(moves) => moves.split(", ").for_each(|text| {
                    lesson.take_steps(&mut game);
                    lesson.apply(&mut game, read_input::<G>(text).expect("a script names real moves"));
                }),
            }
        }
        lesson
    }

    /// The cue for each frame, in order.
    pub fn cues(&self) -> &[Cue<G>] {
        &self.cues
    }

    pub fn opening(&self) -> Update<G> {
        let roster = Roster::new(G::INFO, self.seats, &Person::alone(), &Opponents::default());
        Update::Opened {
            seating: Seating { roster, viewer: Some(LEARNER) },
            options: TableOptions::default(),
            frames: self.frames[..=self.shown].to_vec(),
        }
    }

    pub fn receive(&mut self, command: Command<G>) -> Update<G> {
        let cue = &self.cues[self.shown];
        let goes_on = match command {
            Command::Move { choice, .. } => cue.asked_move == Some(choice),
            Command::Seen { .. } => !self.waits_at(self.shown),
            Command::Skip => cue.waits_to_be_read,
            _ => false,
        };
        let Some(frame) = self.frames.get(self.shown + 1).filter(|_| goes_on) else {
            return Update::Rejected(Rejection::OffScript);
        };
        self.shown += 1;
        Update::Frame(frame.clone())
    }

    /// Goes back to where the lesson last waited, and opens the table afresh there.
    pub fn go_back(&mut self) -> Update<G> {
        self.shown = (0..self.shown).rfind(|&frame| self.waits_at(frame)).unwrap_or(0);
        self.opening()
    }

    fn waits_at(&self, frame: usize) -> bool {
        self.frames[frame].status.next == Next::You
    }

    /// Has the latest frame wait for this move, or else to be read. If it waits already, it is shown again.
    fn wait(
        &mut self,
        game: &G,
        (tip, spotlight): (usize, Option<&'static str>),
        asked_move: Option<G::Move>,
    ) {
        if self.waits_at(self.frames.len() - 1) {
            self.push_frame(game, None);
        }
        let latest = self.frames.len() - 1;
        self.cues.truncate(latest);
        self.cues.push(Cue { tip, spotlight, waits_to_be_read: asked_move.is_none(), asked_move });
        self.frames[latest].status.next = Next::You;
    }

    fn take_steps(&mut self, game: &mut G) {
        loop {
            match game.turn() {
                Turn::Step => self.apply(game, Input::Step),
                Turn::Shuffle(_) => {
                    let mut pack = parse_cards(self.pack).expect("a lesson's pack holds real cards");
                    pack.extend((CardSet::PACK - pack.iter().copied().collect()).iter());
                    self.apply(game, Input::Shuffled(pack));
                }
                Turn::Seat(_) | Turn::Open => return,
            }
        }
    }

    fn apply(&mut self, game: &mut G, input: Input<G::Move>) {
        let event = game.apply(&input).ok();
        assert!(event.is_some(), "a script keeps to the rules");
        self.push_frame(game, event);
    }

    /// The last tip stays on show until there is another.
    fn push_frame(&mut self, game: &G, event: Option<G::Event>) {
        let is_thinking = matches!(game.turn(), Turn::Seat(_)) && !game.is_routine();
        let (step, next) = (self.frames.len(), if is_thinking { Next::Bot } else { Next::Step });
        let (view, status) = (game.view(LEARNER), Status { next, step, ..Status::default() });
        self.frames.push(Frame { seq: step as u32, at: Timestamp::default(), event, view, status });
        let cue = self.cues.last().map(|last| Cue { asked_move: None, waits_to_be_read: false, ..*last });
        self.cues.extend(cue);
    }
}

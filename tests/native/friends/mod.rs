//! Tables for friends, driven through their messages as the server drives them.

mod blinds;
mod clock;
mod dealt_in;
mod hosting;
mod long_hands;
mod missed_hands;
mod saves;
mod seats;
mod secrecy;

use bayou_club::internal::friends::*;
use bayou_club::internal::*;

pub const LIMITS: TableLimits = TableLimits { most_watchers: 3, longest_name: 12 };
pub const NO_BOTS: Terms = Terms { bots: None, ..TERMS };
pub const TERMS: Terms = Terms {
    bots: Some(Level::Beginner),
    turn_seconds: 20,
    allows_rebuys: true,
    allows_hints: false,
    shows_keys: false,
};
pub const ANN: usize = 0;
pub const BEA: usize = 1;
pub const CAL: usize = 2;

/// What one browser has been told.
pub struct Page<G: Hosted> {
    pub visitor: Option<VisitorId>,
    pub lobby: LobbyState,
    pub seating: Seating,
    pub frame: Option<Frame<G>>,
    pub clock: Option<Clock>,
    pub news: Vec<News<G>>,
    /// Whether it tells the table of each finished hand that it gets, as a page does unless its line is dead.
    pub keeps_hands: bool,
    unabridger: Unabridger<G>,
    /// Each message as it was sent, with the seat that it was for and the game as it then stood.
    pub wire: Vec<(String, Option<Seat>, Option<G>)>,
}

pub struct Evening<G: Hosted> {
    pub table: FriendsTable<G>,
    pub pages: Vec<Page<G>>,
    pub now: Timestamp,
    /// What would be on the server's disk.
    pub save: String,
    visits: u64,
}

pub fn guest(page: usize) -> Guest {
    Guest { name: ["Ann", "Bea", "Cal", "Dot", "Eli", "Fay"][page].into(), portrait: None }
}

pub fn token_hash(page: usize) -> Secret {
    Secret::from_seed(&format!("token {page}"))
}

impl<G: Hosted> Evening<G> {
    /// A table that `people` have sat down at. `query` is its options, as in an address.
    pub fn gather(query: &str, terms: Terms, people: usize) -> Evening<G> {
        let settings = G::settings(&TableOptions::from_query(G::ID, query, Default::default()).0);
        let table = FriendsTable::open(
            Setup { settings, terms },
            guest(ANN),
            token_hash(ANN),
            Secret::from_seed(query),
            LIMITS,
        );
        let mut evening = Evening::around(table.unwrap());
        evening.connect(ANN).unwrap();
        (1..people).for_each(|page| evening.arrive(page));
        evening
    }

    pub fn start(query: &str, terms: Terms, people: usize) -> Evening<G> {
        let mut evening = Evening::gather(query, terms, people);
        evening.send(ANN, Request::Start);
        evening
    }

    pub fn around(table: FriendsTable<G>) -> Evening<G> {
        let page = |_| Page {
            visitor: None,
            lobby: LobbyState::default(),
            seating: Seating::default(),
            frame: None,
            clock: None,
            news: Vec::new(),
            keeps_hands: true,
            unabridger: Unabridger::default(),
            wire: Vec::new(),
        };
        Evening {
            save: table.save(),
            table,
            pages: (0..12).map(page).collect(),
            now: Timestamp(0),
            visits: 0,
        }
    }

    pub fn connect(&mut self, page: usize) -> Result<(), Goodbye> {
        self.visits += 1;
        self.table.connect(VisitorId(self.visits), token_hash(page), Attempt::default())?;
        self.pages[page].visitor = Some(VisitorId(self.visits));
        self.pump();
        Ok(())
    }

    pub fn disconnect(&mut self, page: usize) {
        self.pages[page].visitor.take().into_iter().for_each(|visitor| self.table.disconnect(visitor));
        self.pump();
    }

    pub fn arrive(&mut self, page: usize) {
        self.connect(page).unwrap();
        assert_eq!(self.ask(page, Request::Sit(guest(page))), Ok(()));
    }

    /// Drops all that is not on the disk, and has everyone connect again.
    pub fn crash(&mut self) {
        self.table = FriendsTable::restore(&self.save, LIMITS).unwrap();
        for page in 0..self.pages.len() {
            if self.pages[page].visitor.take().is_some() {
                let _ = self.connect(page);
            }
        }
    }

    pub fn send(&mut self, page: usize, request: Request<Command<G>>) {
        if let Some(visitor) = self.pages[page].visitor {
            self.table.receive(visitor, decode_message(&encode_message(&request)).unwrap(), self.now);
        }
        self.pump();
    }

    /// Sends a request, and returns any denial.
    pub fn ask(&mut self, page: usize, request: Request<Command<G>>) -> Result<(), Denial> {
        let told = self.pages[page].news.len();
        self.send(page, request);
        self.pages[page].news[told..]
            .iter()
            .try_for_each(|news| if let News::Denied(why) = news { Err(*why) } else { Ok(()) })
    }

    /// Makes a move, as it is written in a save, and returns any rejection.
    pub fn make(&mut self, page: usize, choice: &str) -> Result<(), Rejection<G::Refusal>> {
        let (told, seq, choice) = (self.pages[page].news.len(), self.seq(), G::read_move(choice).unwrap());
        self.send(page, Request::Play(Command::Move { seq, choice }));
        self.pages[page].news[told..].iter().try_for_each(|news| match news {
            News::Update(Update::Rejected(why)) => Err(why.clone()),
            _ => Ok(()),
        })
    }

    fn pump(&mut self) {
        while let Some(thinking) = self.table.work(self.now) {
            self.table.decide(thinking.finish(), self.now);
        }
        self.save = self.table.take_save().unwrap_or(std::mem::take(&mut self.save));
        let mut kept = Vec::new();
        for (visitor, news) in self.table.take_news(self.now) {
            let Some(page) = self.pages.iter_mut().find(|page| page.visitor == Some(visitor)) else {
                continue;
            };
            let text = encode_message(&news);
            let news: News<G> = page.unabridger.complete(decode_message(&text).unwrap());
            match news.clone() {
                News::LobbyState(lobby) => page.lobby = lobby,
                News::Clock(clock) => page.clock = clock,
                News::Update(Update::Opened { seating, mut frames, .. }) => {
                    (page.seating, page.frame) = (seating, frames.pop())
                }
                News::Update(Update::Seating(seating)) => page.seating = seating,
                News::Update(Update::Frame(frame)) => page.frame = Some(frame),
                News::Update(Update::HandFinished(hand)) if page.keeps_hands => {
                    kept.push((visitor, vec![hand.id]))
                }
                News::Missed(hands) if page.keeps_hands => {
                    kept.push((visitor, hands.into_iter().map(|it| it.hand.id).collect()))
                }
                News::Goodbye(_) => page.visitor = None,
                _ => {}
            }
            page.wire.push((text, page.seating.viewer, self.table.table().map(|table| table.game().clone())));
            page.news.push(news);
        }
        if !kept.is_empty() {
            kept.into_iter()
                .for_each(|(visitor, hands)| self.table.receive(visitor, Request::Kept(hands), self.now));
            self.pump();
        }
    }

    /// Moves on to whatever is next due, and returns false if nothing is.
    pub fn tick(&mut self) -> bool {
        let Some(due) = self.table.next_due() else { return false };
        self.now = Timestamp(due.0.max(self.now.0));
        self.pump();
        true
    }

    pub fn wait(&mut self, millis: u64) {
        let until = self.now.0 + millis;
        while self.table.next_due().is_some_and(|due| due.0 <= until) {
            self.tick();
        }
        self.now = Timestamp(until);
    }

    pub fn is_asked(&self, page: usize) -> bool {
        let Page { visitor, seating, clock, frame, .. } = &self.pages[page];
        let is_on_the_clock =
            clock.as_ref().zip(seating.viewer).is_some_and(|(clock, seat)| clock.seats.contains(&seat));
        visitor.is_some()
            && is_on_the_clock
            && frame.as_ref().is_some_and(|frame| frame.status.next == Next::You)
    }

    /// The move that a Regular would make for this page.
    pub fn sound_move(&self, page: usize) -> String {
        let Page { frame, seating, .. } = &self.pages[page];
        let who = Opponent { level: Level::Regular, style: Style::Steady };
        let task = G::bot_move(frame.clone().unwrap().view, who, &seating.roster, FastRng::FIXED);
        G::write_move(&block_on(task).unwrap())
    }

    /// Has one person answer if any is asked, and otherwise lets time pass. Those in `idle` never answer.
    pub fn step(&mut self, idle: &[usize]) -> bool {
        match (0..self.pages.len()).find(|page| self.is_asked(*page) && !idle.contains(page)) {
            Some(page) => self.make(page, &self.sound_move(page)).is_ok(),
            None => self.tick(),
        }
    }

    #[track_caller]
    pub fn play_until(&mut self, idle: &[usize], is_reached: impl Fn(&Evening<G>) -> bool) {
        for _ in 0..100_000 {
            if is_reached(self) {
                return;
            }
            assert!(self.step(idle), "the table is stuck");
        }
        panic!("it never came to that");
    }

    #[track_caller]
    pub fn play_to_hand(&mut self, hand: u32) {
        self.play_until(&[], |evening| evening.game().hand_number() >= hand);
    }

    /// Has Ann end the game, and plays out its last hand.
    pub fn end(&mut self) {
        self.send(ANN, Request::End);
        self.play_until(&[], |evening| evening.results().is_some());
    }

    pub fn game(&self) -> &G {
        self.table.table().unwrap().game()
    }

    pub fn seq(&self) -> u32 {
        self.table.table().map_or(0, Table::seq)
    }

    pub fn seat(&self, page: usize) -> Seat {
        self.pages[page].seating.viewer.unwrap()
    }

    pub fn results(&self) -> Option<Results> {
        let connected = self.pages.iter().find(|page| page.visitor.is_some())?;
        if let Stage::Ended(results) = &connected.lobby.stage { Some(results.clone()) } else { None }
    }
}

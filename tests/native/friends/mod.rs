//! Tables for friends, driven through their messages as the server drives them.

mod bank;
mod blinds;
mod claims;
mod clock;
mod dealt_in;
mod group;
mod holdem_options;
mod hosting;
mod long_hands;
mod missed_hands;
mod saves;
mod seats;
mod secrecy;
mod tournaments;

use bayou_club::internal::friends::*;
use bayou_club::internal::*;

pub const LIMITS: TableLimits = TableLimits { most_watchers: 3, longest_name: 12 };
pub const NO_BOTS: Terms = Terms { bots: None, ..TERMS };
pub const TERMS: Terms = Terms {
    bots: Some(Level::Beginner),
    turn_seconds: Some(20),
    bank: Bank { rebuys: Rebuys::Freely, buy_ins: None },
    allows_straddles: false,
    allows_running_twice: false,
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
    pub level: Option<LevelClock>,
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
    stored: Changes,
    visits: u64,
}

pub fn guest(page: usize) -> Guest {
    Guest { name: ["Ann", "Bea", "Cal", "Dot", "Eli", "Fay"][page].into(), ..Guest::default() }
}

pub fn token_hash(page: usize) -> Secret {
    Secret::from_seed(&format!("token {page}"))
}

/// `query` is the game's options, as in an address.
pub fn setup<G: Hosted>(query: &str, terms: Terms) -> Setup<G> {
    Setup {
        terms,
        ..Setup::usual(G::settings(&TableOptions::from_query(G::ID, query, Default::default()).0))
    }
}

pub fn with_bank(rebuys: Rebuys, buy_ins: Option<[u64; 2]>) -> Terms {
    Terms { bank: Bank { rebuys, buy_ins: buy_ins.map(|range| range.map(Chips)) }, ..NO_BOTS }
}

pub fn stakes(small: u64, big: u64, ante: u64) -> holdem::Stakes {
    holdem::Stakes { small_blind: Chips(small), big_blind: Chips(big), ante: Chips(ante) }
}

pub fn row_of<'a>(standings: &'a [Placing], name: &str) -> &'a Placing {
    let is_theirs = |it: &&Placing| matches!(&it.occupant, Occupant::Person(person) if person.name.as_deref() == Some(name));
    standings.iter().find(is_theirs).unwrap()
}

impl<G: Hosted> Page<G> {
    /// All that it has been told of the log, as often as it was told.
    pub fn log(&self) -> Vec<Happening> {
        let lots = self
            .news
            .iter()
            .filter_map(|news| if let News::Log { entries, .. } = news { Some(entries) } else { None });
        lots.flatten().map(|entry| entry.what.clone()).collect()
    }

    pub fn missed<H: Hosted>(&self) -> Vec<MissedHand<H>> {
        let lots = self
            .news
            .iter()
            .filter_map(|news| if let News::Missed(hands) = news { Some(hands) } else { None });
        lots.flat_map(|hands| hands.of::<H>()).collect()
    }
}

impl Evening<holdem::Holdem> {
    pub fn next_asked(&mut self) -> usize {
        let everyone = [0, 1, 2, 3, 4];
        self.play_until(&everyone, |evening| everyone.iter().any(|&page| evening.is_asked(page)));
        everyone.into_iter().find(|&page| self.is_asked(page)).unwrap()
    }

    /// Plays a hand, or the rest of one, in which these pages go all-in and the others fold.
    pub fn shove(&mut self, pages: &[usize]) {
        self.play_until(&[0, 1, 2, 3, 4], |evening| evening.game().need().is_some());
        while self.table.table().is_some_and(|table| table.game().need().is_some()) {
            let Some(page) = (0..5).find(|&page| self.is_asked(page)) else {
                assert!(self.tick());
                continue;
            };
            let all_in =
                format!("raise {}", self.game().view(self.seat(page)).at(self.seat(page)).all_in_amount().0);
            let choices =
                if pages.contains(&page) { vec![&*all_in, "call", "run twice"] } else { vec!["fold"] };
            assert!(choices.into_iter().any(|choice| self.make(page, choice).is_ok()));
        }
    }

    /// Has these pages go all-in until one of them has no chips, and returns that one.
    pub fn bust_one_of(&mut self, pages: &[usize]) -> usize {
        loop {
            self.shove(pages);
            if let Some(&page) =
                pages.iter().find(|&&page| self.game().purse(self.seat(page)).chips.is_zero())
            {
                return page;
            }
        }
    }
}

impl<G: Hosted> Evening<G> {
    /// A table that `people` have sat down at. `query` is its options, as in an address.
    pub fn gather(query: &str, terms: Terms, people: usize) -> Evening<G> {
        Evening::gather_for(setup(query, terms), query, people)
    }

    pub fn gather_for(setup: Setup<G>, seed: &str, people: usize) -> Evening<G> {
        let entropy = Secret::from_seed(seed);
        let table = FriendsTable::open(setup, guest(ANN), token_hash(ANN), entropy, LIMITS, Timestamp(0));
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
            level: None,
            news: Vec::new(),
            keeps_hands: true,
            unabridger: Unabridger::default(),
            wire: Vec::new(),
        };
        Evening {
            save: table.save().joined(),
            stored: table.save(),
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

    /// Has Ann set up another kind of game, and goes on with the same pages.
    pub fn change_to<H: Hosted>(mut self, setup: Setup<H>) -> Evening<H> {
        self.table.receive(
            self.pages[ANN].visitor.unwrap(),
            Request::SetUp(H::ID, serde_json::json!(setup)),
            self.now,
        );
        let mut next = Evening::around(FriendsTable::take_over(self.table.take_handover().unwrap()).unwrap());
        next.pages.iter_mut().zip(&self.pages).for_each(|(page, before)| page.visitor = before.visitor);
        (next.now, next.visits) = (self.now, self.visits);
        next.pump();
        next
    }

    pub fn id(&self, page: usize) -> PersonId {
        self.pages[page].lobby.you.unwrap()
    }

    pub fn prefer(&mut self, page: usize, preferences: Preferences) {
        self.send(page, Request::Prefer(preferences));
    }

    fn pump(&mut self) {
        if let Some(handover) = self.table.take_handover() {
            self.table = FriendsTable::take_over(handover).unwrap();
        }
        while let Some(thinking) = self.table.work(self.now) {
            self.table.decide(thinking.finish(), self.now);
        }
        if let Some(Changes { core, fields }) = self.table.take_changes() {
            self.stored.core = core;
            self.stored.fields.extend(fields);
            self.save = self.stored.joined();
        }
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
                News::Level(level) => page.level = Some(level),
                News::Update(Update::Opened { seating, mut frames, .. }) => {
                    (page.seating, page.frame) = (seating, frames.pop())
                }
                News::Update(Update::Seating(seating)) => page.seating = seating,
                News::Update(Update::Frame(frame)) => page.frame = Some(frame),
                News::Update(Update::HandFinished(hand)) if page.keeps_hands => {
                    kept.push((visitor, vec![hand.id]))
                }
                News::Missed(hands) if page.keeps_hands => kept.push((visitor, hands.ids)),
                News::Goodbye(_) => page.visitor = None,
                _ => {}
            }
            page.wire.push((text, page.seating.viewer, self.table.table().map(|table| table.game().clone())));
            page.news.push(news);
        }
        if !kept.is_empty() {
            kept.into_iter()
                .for_each(|(visitor, hands)| _ = self.table.receive(visitor, Request::Kept(hands), self.now));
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
        self.pump();
    }

    pub fn is_asked(&self, page: usize) -> bool {
        let Page { visitor, seating, clock, frame, .. } = &self.pages[page];
        let is_on_the_clock = clock
            .as_ref()
            .zip(seating.viewer)
            .is_some_and(|(clock, seat)| clock.seats.iter().any(|it| it.0 == seat));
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

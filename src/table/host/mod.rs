//! A game in progress, and what each person at it is told.

mod commands;
mod computer;
mod friends;
mod results;
mod retry;
mod save;
mod schedule;

use std::mem;

use self::computer::{BotTurn, FastForward, Shuffler};
pub use self::computer::{Decision, Thinking};
pub use self::retry::Retry;
pub use self::save::{RestoreError, Save, origin_of_save};
use self::schedule::Schedule;
pub use self::schedule::{Attendance, Presence, Step};
use crate::engine::{Input, Seat, Secret, Turn};
use crate::table::{
    Frame, Hosted, Next, Opponents, Person, PersonId, Roster, Seating, SideTable, Status, TableOptions,
    Timestamp, Update,
};

pub const DAILY_HANDS: u32 = 10;

/// The table's end of one person's connection.
struct Client<G: Hosted> {
    pub seat: Seat,
    pub outbox: Vec<Update<G>>,
    /// Frames that are being played out of sight, and will be sent together.
    pub unseen: Vec<Frame<G>>,
    pub has_seen_frame: bool,
    /// The move that they have asked for, while it waits for everyone else's agreement.
    pub asked_for: Option<G::Move>,
}

impl<G: Hosted> Client<G> {
    pub fn at(seat: Seat) -> Client<G> {
        Client { seat, outbox: Vec::new(), unseen: Vec::new(), has_seen_frame: false, asked_for: None }
    }
}

/// A game in progress. It does nothing by itself: its owner passes on commands with
/// [`receive`](Table::receive), lets it [`work`](Table::work), and delivers its updates.
///
/// ```
/// use bayou_club::internal::war::{Move, War};
/// use bayou_club::internal::{Command, Person, PersonId, Secret, Table, TableOptions, Timestamp, Update};
///
/// let (you, now) = (PersonId::default(), Timestamp(0));
/// let mut table = Table::<War>::open(TableOptions::default(), &Person::alone(), Secret::from_seed("roux"));
/// // The table shuffles only once its first frame has been seen.
/// assert!(!table.work(now));
/// table.receive(you, Command::Seen { seq: table.seq() }, now);
/// assert!(table.work(now));
///
/// table.receive(you, Command::Move { seq: table.seq(), choice: Move::Flip }, now);
/// let Some(Update::Frame(frame)) = table.take_updates(you).pop() else { panic!("the move was refused") };
/// assert_eq!(frame.view.round, 1);
/// ```
pub struct Table<G: Hosted> {
    game: G,
    roster: Roster,
    options: TableOptions,
    secret: Secret,
    /// The source of the next fresh table's secret.
    entropy: Secret,
    shuffler: Shuffler,
    seq: u32,
    /// The first frame that asked for the decision now due. It is the latest, unless players decide at once.
    asked_at: u32,
    /// The game and its opponents before this hand.
    start: (G, Opponents),
    /// Every input since then, with its time.
    inputs: Vec<(Input<G::Move>, Timestamp)>,
    /// The places among those inputs of the moves that the coach gave a hint for.
    hints: Vec<u32>,
    hand_is_over: bool,
    /// Whether this is a past hand that is being tried again.
    is_retry: bool,
    now: Timestamp,
    clients: Vec<Client<G>>,
    schedule: Schedule,
    bot_turn: BotTurn<G::Move>,
    fast_forward: Option<FastForward>,
}

impl<G: Hosted> Table<G> {
    /// A fresh table, with computer players in the seats that `people` leave free. `entropy` is its secret
    /// unless the options fix the cards.
    pub fn open(options: TableOptions, people: &[(Seat, Person)], entropy: Secret) -> Table<G> {
        let (secret, start) = opening(&options, entropy);
        let mut table = Table::new(start, options, secret, people, entropy);
        table.announce(|_| ());
        table
    }

    fn new(
        start: (G, Opponents),
        options: TableOptions,
        secret: Secret,
        people: &[(Seat, Person)],
        entropy: Secret,
    ) -> Table<G> {
        let roster = Roster::new(G::INFO, start.0.seats(), people, &start.1);
        Table {
            game: start.0.clone(),
            clients: roster.people().map(|(seat, _)| Client::at(seat)).collect(),
            roster,
            options,
            secret,
            entropy: Secret::hash(&[&entropy.0, b"next table"]),
            shuffler: Shuffler::default(),
            seq: 0,
            asked_at: 0,
            start,
            inputs: Vec::new(),
            hints: Vec::new(),
            hand_is_over: false,
            is_retry: false,
            now: Timestamp::default(),
            schedule: Schedule::default(),
            bot_turn: BotTurn::NotBegun,
            fast_forward: None,
        }
    }

    /// Tells everyone of the table, with its first frame and those of the steps that `replay` takes.
    fn announce<T>(&mut self, replay: impl FnOnce(&mut Self) -> T) -> T {
        self.fast_forward = Some(FastForward::ToDecision);
        self.publish(None);
        let replayed = replay(self);
        self.fast_forward = None;
        // A seed or a shared deal would give away everyone's cards.
        let options = if self.is_solo() { self.options.clone() } else { TableOptions::default() };
        for Client { seat, outbox, unseen, .. } in &mut self.clients {
            let seating = Seating { roster: self.roster.clone(), viewer: Some(*seat) };
            // This drops the news of any hand that was replayed, which was counted when it was played.
            *outbox = vec![Update::Opened { seating, options: options.clone(), frames: mem::take(unseen) }];
        }
        replayed
    }

    /// Starts afresh from another address.
    fn reopen(&mut self, options: TableOptions) {
        let (secret, start) = opening(&options, self.entropy);
        self.start_afresh(start, options, secret);
    }

    /// The secret for a fresh table that answers to the same address.
    fn next_secret(&self) -> Secret {
        self.options.secret_or(self.entropy)
    }

    fn start_afresh(&mut self, start: (G, Opponents), options: TableOptions, secret: Secret) {
        self.abandon_hand();
        let people: Vec<_> = self.roster.people().map(|(seat, person)| (seat, person.clone())).collect();
        let old = mem::replace(self, Table::new(start, options, secret, &people, self.entropy));
        // Numbering carries on, so that no move meant for the old table can land on the new one.
        (self.seq, self.now) = (old.seq.wrapping_add(1), old.now);
        self.announce(|_| ());
        for (client, old) in self.clients.iter_mut().zip(old.clients) {
            client.outbox.splice(..0, old.outbox);
        }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The number of the latest frame.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// The updates that this person has not yet been given, oldest first.
    pub fn take_updates(&mut self, person: PersonId) -> Vec<Update<G>> {
        self.roster.seat_of(person).map(|seat| self.take_updates_at(seat)).unwrap_or_default()
    }

    /// The updates for this seat, or for `Seat::ONLOOKER`, that have not yet been taken.
    pub fn take_updates_at(&mut self, seat: Seat) -> Vec<Update<G>> {
        let client = self.clients.iter_mut().find(|client| client.seat == seat);
        client.map(|client| mem::take(&mut client.outbox)).unwrap_or_default()
    }

    fn seating_for(&self, seat: Seat) -> Seating {
        Seating { roster: self.roster.clone(), viewer: (seat != Seat::ONLOOKER).then_some(seat) }
    }

    /// Whether one person plays here, and nobody else can see the table.
    fn is_solo(&self) -> bool {
        matches!(&self.clients[..], [only] if only.seat != Seat::ONLOOKER)
    }

    /// The key that shuffles the hand being played, or the last one.
    fn key(&self) -> Secret {
        match self.options.side_table {
            Some(SideTable::Deal(_)) => self.secret,
            _ => self.secret.hand_key(self.game.hand_number()),
        }
    }

    /// How many hands the table lasts. A shared deal has one hand, whatever its number, and no length.
    fn length(&self) -> Option<u32> {
        match self.options.side_table {
            _ if self.is_retry => None,
            Some(SideTable::Deal(_)) => None,
            Some(SideTable::Daily(_)) => Some(DAILY_HANDS),
            _ => self.game.length(&self.options),
        }
    }

    /// Whether the table's last hand is over.
    fn is_over(&self) -> bool {
        let is_last = self.length().is_some_and(|length| self.game.hand_number() >= length);
        self.hand_is_over
            && (is_last || self.is_retry || matches!(self.options.side_table, Some(SideTable::Deal(_))))
    }

    /// Whether a hand has been started since the checkpoint.
    fn has_hand(&self) -> bool {
        self.game.hand_number() != self.start.0.hand_number()
    }

    /// Gives the rules an input, and tells everyone what came of it.
    fn apply(&mut self, input: Input<G::Move>) -> Result<(), G::Refusal> {
        if self.starts_hand(&input) && self.length() == Some(self.game.hand_number().wrapping_add(1)) {
            self.game.announce_last_hand();
        }
        self.apply_as_played(input)
    }

    fn starts_hand(&self, input: &Input<G::Move>) -> bool {
        self.game.is_at_rest() && !matches!(input, Input::Move(_, choice) if G::is_private(choice))
    }

    /// Applies an input to the game as it stands. A stored hand that has ended must keep the result that it
    /// had, even if it was not announced as the last.
    fn apply_as_played(&mut self, input: Input<G::Move>) -> Result<(), G::Refusal> {
        // The checkpoint is taken as a hand starts, so that a reload still has the last hand's story.
        let start = self.starts_hand(&input).then(|| (self.game.clone(), self.roster.opponents()));
        let was_simultaneous = self.game.is_simultaneous();
        let event = self.game.apply(&input)?;
        if let Some(start) = start {
            (self.start, self.hand_is_over) = (start, false);
            self.inputs.clear();
            self.hints.clear();
        }
        self.bot_turn = BotTurn::NotBegun;
        self.inputs.push((input, self.now));
        self.seq = self.seq.wrapping_add(1);
        if !(was_simultaneous && self.game.is_simultaneous()) {
            self.asked_at = self.seq;
        }
        if G::ends_hand(&event) {
            self.finish_hand();
        }
        self.publish(Some(event));
        Ok(())
    }

    fn next_for(&self, seat: Seat) -> Next {
        match self.game.turn() {
            _ if self.game.is_routine() => Next::Step,
            Turn::Step | Turn::Shuffle(_) => Next::Step,
            Turn::Seat(_) if self.game.awaits(seat) => Next::You,
            Turn::Seat(to_act) if self.roster.bot(to_act).is_some() => Next::Bot,
            Turn::Open if self.has_a_say(seat) => Next::You,
            Turn::Seat(_) | Turn::Open => Next::OtherPerson,
        }
    }

    /// What every seat is told of the table, but for what it waits for.
    fn status(&self) -> Status {
        let all_winnings = || Seat::all(self.game.seats()).map(|seat| self.winnings(seat)).collect();
        Status {
            next: Next::Step,
            step: self.inputs.len(),
            has_play: self.game.has_play() && !self.is_over(),
            fingerprint: self.has_hand().then(|| self.key().fingerprint()),
            record: self.record_to_share(),
            length: self.length(),
            final_winnings: self.is_over().then(all_winnings),
            carried_off: self.game.absences().map_or(0, |absences| absences.carried_off),
            decisions_omitted: 0,
        }
    }

    /// The table as this seat sees it now.
    fn frame_for(&self, seat: Seat, event: Option<G::Event>, status: Status) -> Frame<G> {
        let (mut view, mut next) = (self.game.view(seat), self.next_for(seat));
        // Among friends, a frame offers only a move that the table will wait for.
        if self.is_with_friends() && !self.asks(seat) {
            G::withdraw_choice(&mut view);
            if next != Next::Bot {
                next = if self.seats_asked().is_empty() { Next::Step } else { Next::OtherPerson };
            }
        }
        Frame { seq: self.seq, at: self.now, event, view, status: Status { next, ..status } }
    }

    fn publish(&mut self, event: Option<G::Event>) {
        let status = self.status();
        for client in &mut self.clients {
            (client.has_seen_frame, client.asked_for) = (false, None);
        }
        for index in 0..self.clients.len() {
            let frame = self.frame_for(self.clients[index].seat, event.clone(), status.clone());
            if self.clients[index].seat == Seat::ONLOOKER {
                self.schedule.allow_time_for(&frame);
            }
            let client = &mut self.clients[index];
            if self.fast_forward.is_some() {
                client.unseen.push(frame)
            } else {
                client.outbox.push(Update::Frame(frame))
            }
        }
    }
}

/// The secret, the game and the opponents that these options start with.
fn opening<G: Hosted>(options: &TableOptions, entropy: Secret) -> (Secret, (G, Opponents)) {
    let secret = match &options.side_table {
        Some(SideTable::Deal(deal)) => match deal.open() {
            Ok(start) => return (deal.key, start),
            // Whoever reads an address checks its deal first, and tells the player.
            Err(_) => entropy,
        },
        Some(SideTable::Daily(date)) => Secret::from_seed(&format!("daily {} {date}", G::ID.slug())),
        Some(SideTable::Venue(_)) | None => options.secret_or(entropy),
    };
    let game = G::open(&G::settings(options), &mut secret.hand_stream(0));
    (
        secret,
        (
            game.expect("a game's settings for any options are valid"),
            Opponents::default().for_table(options.origin()),
        ),
    )
}

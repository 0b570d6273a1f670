//! Nights on the Circuit, played at a real table by a player with one habit.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use bayou_club::internal::bourre::{self, Bourre};
use bayou_club::internal::circuit::NightResult;
use bayou_club::internal::holdem::{self, Holdem};
use bayou_club::internal::review::HandReview;
use bayou_club::internal::*;

const REGULAR: Opponent = Opponent { level: Level::Regular, style: Style::Steady };

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Coach,
    Random,
    Regular,
    AlwaysFolds,
    /// At Bourré this player always stays, draws nothing, and plays the lowest card that may be played.
    AlwaysCalls,
}

pub trait Simulated: Coach {
    /// The move that gives up, or that goes on with the least thought. There is none between hands.
    fn habitual_move(view: &Self::View, folds: bool) -> Option<Self::Move>;

    /// Any decision that the rules allow in a hand. There is none between hands.
    fn random_move(view: &Self::View, rng: &mut FastRng) -> Option<Self::Move>;

    /// The move that gets the next hand going.
    fn carry_on(view: &Self::View) -> Self::Move;
}

impl Simulated for Bourre {
    fn habitual_move(view: &bourre::View, folds: bool) -> Option<bourre::Move> {
        use bourre::{Choice, Move};
        match view.choice? {
            Choice::StayOrFold { must_stay, .. } => {
                Some(if folds && !must_stay { Move::Fold } else { Move::Stay })
            }
            Choice::Exchange => Some(Move::Exchange(CardSet::EMPTY)),
            Choice::Play { legal } => legal.lowest().map(Move::Play),
            Choice::Deal | Choice::Again | Choice::Rebuy => None,
        }
    }

    fn random_move(view: &bourre::View, rng: &mut FastRng) -> Option<bourre::Move> {
        use bourre::{Choice, Move};
        match view.choice? {
            Choice::StayOrFold { must_stay, .. } => {
                Some(if must_stay || rng.below(2) == 0 { Move::Stay } else { Move::Fold })
            }
            Choice::Exchange => {
                let discards = view.hand.iter().filter(|_| rng.below(2) == 0);
                Some(Move::Exchange(discards.take(view.rules.max_exchange()).collect()))
            }
            Choice::Play { legal } => legal.iter().nth(rng.below(legal.len())).map(Move::Play),
            Choice::Deal | Choice::Again | Choice::Rebuy => None,
        }
    }

    fn carry_on(view: &bourre::View) -> bourre::Move {
        match view.choice {
            Some(bourre::Choice::Rebuy) => bourre::Move::Rebuy,
            Some(bourre::Choice::Again) => bourre::Move::Again,
            _ => bourre::Move::Deal,
        }
    }
}

impl Simulated for Holdem {
    fn habitual_move(view: &holdem::View, folds: bool) -> Option<holdem::Move> {
        view.options()
            .map(|_| if folds && !view.may_check() { holdem::Move::Fold } else { holdem::Move::CheckOrCall })
    }

    fn random_move(view: &holdem::View, rng: &mut FastRng) -> Option<holdem::Move> {
        use holdem::{Choice, Move};
        match view.choice? {
            Choice::RunTwice => None,
            Choice::Bet(options) => {
                Some(match (rng.below(if options.call.is_zero() { 2 } else { 3 }), options.raise) {
                    (2, _) => Move::Fold,
                    (1, Ok((least, most))) => {
                        Move::RaiseTo(least + Chips(rng.below((most - least).0 as usize + 1) as u64))
                    }
                    _ => Move::CheckOrCall,
                })
            }
            Choice::Show { .. } => Some(Move::Show),
            Choice::Deal | Choice::Again | Choice::Rebuy => None,
        }
    }

    fn carry_on(view: &holdem::View) -> holdem::Move {
        match view.choice {
            Some(holdem::Choice::Rebuy) => holdem::Move::Rebuy,
            Some(holdem::Choice::Again) => holdem::Move::Again,
            _ => holdem::Move::Deal,
        }
    }
}

/// Plays a night at a real table, and scores it. The number picks the cards.
pub fn night<G: Simulated>(venue: VenueId, player: Player, number: usize) -> NightResult {
    let (people, secret) =
        (Person::alone(), Secret::from_seed(&format!("circuit/{}/{number}", venue.slug())));
    let mut table = Table::<G>::open(TableOptions::beside(Some(SideTable::Venue(venue))), &people, secret);
    let (you, now, mut rng) = (people[0].1.id, Timestamp(0), secret.hand_stream(0).fast_rng());
    let mut records: Vec<Record<G>> = Vec::new();
    let winnings = loop {
        while table.work(now) {}
        let mut latest = None;
        for update in table.take_updates(you) {
            match update {
                Update::Opened { mut frames, .. } | Update::Skipped(mut frames) => latest = frames.pop(),
                Update::Frame(frame) => latest = Some(frame),
                Update::HandFinished(hand) => {
                    records.extend(hand.record.and_then(|text| Record::read(&text).ok()))
                }
                Update::Rejected(why) => panic!("a move was refused: {why:?}"),
                _ => {}
            }
        }
        let Frame { seq, view, status, .. } = latest.expect("every command moves the table on");
        let command = match (status.final_winnings, status.next) {
            (Some(winnings), _) => break winnings,
            (None, Next::You) => {
                let decision = match player {
                    Player::Coach => block_on(coach_move::<G>(view.clone(), table.roster())),
                    Player::Random => G::random_move(&view, &mut rng),
                    Player::Regular => None,
                    habit => G::habitual_move(&view, habit == Player::AlwaysFolds),
                };
                let luck = secret.bot_stream(Seat(0), 0, seq).fast_rng();
                let as_a_regular = || {
                    G::can_advise(&view)
                        .then(|| block_on(G::bot_move(view.clone(), REGULAR, table.roster(), luck)))?
                };
                Command::Move {
                    seq,
                    choice: decision.or_else(as_a_regular).unwrap_or_else(|| G::carry_on(&view)),
                }
            }
            _ => Command::Seen { seq },
        };
        table.receive(you, command, now);
    };
    let reviews: Vec<HandReview> = records.iter().map(|record| block_on(record.replay().review())).collect();
    NightResult::new(winnings, Some(Scorecard::new(&records, &reviews)), venue.goal(G::ID))
}

/// What `play` gives for each number below `count`, in no order. It runs on every core.
pub fn each<T: Send>(count: usize, play: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let next = AtomicUsize::new(0);
    let share = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < count).map(&play).collect::<Vec<T>>()
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(share)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a night ends")).collect()
    })
}

//! Starts a server on loopback, plays many tables of four people at it over real sockets, and stops.
//! See `docs/hosting.md`.

#[path = "../tests/server/support.rs"]
mod support;

use bayou_club::internal::Hosted;
use std::process::{Command as Program, ExitCode};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bayou_club::internal::bourre::{self, Bourre};
use bayou_club::internal::friends::{News, Request, ServerMessage, Setup, Terms};
use bayou_club::internal::holdem::{self, Holdem};
use bayou_club::internal::{Command, Frame, Level, Next, TableOptions, Update};
use clap::Parser;
use tokio::time::{Instant, sleep, sleep_until};

use crate::support::{Client, Server, guest};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SECOND: Duration = Duration::from_secs(1);
/// The tables are opened over this long, and as long again passes before anything is measured.
const RAMP: Duration = Duration::from_secs(10);
const SLOWEST: Duration = Duration::from_millis(100);
const MOST_MEGABYTES: u64 = 300;

/// Measures the time from a move to its frame. It exits with 1 if the 99th percentile is over 100 ms, the
/// server takes over 300 MB, a socket is lost, or the tables fall behind a move a second.
#[derive(Parser)]
struct Options {
    /// Half play Bourré, and half Hold'em.
    #[arg(long, default_value_t = 3000)]
    tables: u32,
    /// How many more tables have one person and five Hold'em Experts. Their moves are not timed.
    #[arg(long, default_value_t = 0)]
    experts: u32,
    /// How long to measure for.
    #[arg(long, default_value_t = 60)]
    seconds: u32,
}

trait Scripted: Hosted {
    /// A move that keeps everyone in the hand.
    fn choose(view: &Self::View) -> Self::Move;
}

impl Scripted for Bourre {
    fn choose(view: &bourre::View) -> bourre::Move {
        match view.choice {
            Some(bourre::Choice::Play { legal }) => {
                bourre::Move::Play(legal.iter().next().expect("a card is legal"))
            }
            Some(bourre::Choice::Exchange) => bourre::Move::Exchange(view.hand.iter().take(2).collect()),
            _ => bourre::Move::Stay,
        }
    }
}

impl Scripted for Holdem {
    fn choose(_: &holdem::View) -> holdem::Move {
        holdem::Move::CheckOrCall
    }
}

/// A page reads each message twice, to check its format first. Here that would take time from the server.
#[derive(serde::Deserialize)]
struct Envelope<T> {
    message: T,
}

#[derive(Default)]
struct Tally {
    /// When each move was sent, and how long its frame took.
    moves: Vec<(Instant, Duration)>,
    lost_sockets: u32,
}

/// One person's evening. A host `starts_with` this many people. `next_move` is when their table may next move: the pause after a hand is made up
/// for, so that it averages a move a second.
async fn play<G: Scripted>(
    mut client: Client,
    starts_with: Option<usize>,
    next_move: Arc<Mutex<Instant>>,
    tally: Arc<Mutex<Tally>>,
) {
    let mut sent = None;
    while let Some(text) = client.receive_text().await {
        let Envelope { message } = serde_json::from_str(&text).expect("the server's messages can be read");
        let frame: Frame<G> = match message {
            ServerMessage::News(News::Update(Update::Frame(frame))) => frame,
            ServerMessage::News(News::LobbyState(lobby)) => {
                if lobby.games == 0 && starts_with == Some(lobby.members.len()) {
                    client.send(&Request::<()>::Start).await;
                } else if lobby.own().is_some_and(|own| own.is_out_of_chips && own.purchase.is_none()) {
                    client.send(&Request::<()>::BuyChips(None)).await;
                }
                continue;
            }
            ServerMessage::News(News::Update(Update::HandFinished(hand))) => {
                client.send(&Request::<()>::Kept(vec![hand.id])).await;
                continue;
            }
            _ => continue,
        };
        if let Some(at) = sent.take() {
            tally.lock().unwrap().moves.push((at, Instant::now() - at));
        }
        let command = match frame.status.next {
            Next::You => {
                let due = *next_move.lock().unwrap();
                *next_move.lock().unwrap() = due + SECOND;
                sleep_until(due).await;
                sent = Some(Instant::now());
                Command::<G>::Move { seq: frame.seq, choice: G::choose(&frame.view) }
            }
            Next::Bot | Next::Step => Command::Seen { seq: frame.seq },
            Next::OtherPerson => continue,
        };
        client.send(&Request::Play(command)).await;
    }
    tally.lock().unwrap().lost_sockets += 1;
}

async fn open_table<G: Scripted>(address: String, bots: Option<Level>, tally: Arc<Mutex<Tally>>) {
    let (seats, people) = if bots.is_some() { (6, 1) } else { (4, 4) };
    let settings = G::settings(&TableOptions { players: Some(seats), ..TableOptions::default() });
    let terms = Terms { bots, turn_seconds: Some(30), ..Terms::usual(G::ID) };
    let setup = Setup::<G> { terms, ..Setup::usual(settings) };
    let answer = Client::connect(&address, "new", &[]).await.expect("the server is up").open(setup).await;
    let Some(ServerMessage::Welcome { code, token, .. }) = answer else {
        panic!("no table was opened: {answer:?}")
    };
    let next_move = Arc::new(Mutex::new(Instant::now()));
    for name in ["Ann", "Bea", "Cal", "Dot"].into_iter().take(people) {
        let is_host = name == "Ann";
        let mut client = Client::join(&address, &code, is_host.then_some(&token)).await;
        client.send(&Request::<()>::Sit(guest(name))).await;
        tokio::spawn(play::<G>(client, is_host.then_some(people), next_move.clone(), tally.clone()));
    }
}

/// The most memory that a process has held, where the system says.
fn peak_megabytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? * 1024 / 1_000_000)
}

/// The processor time that a process has had, in the kernel too, where the system says.
fn processor_time(process: u32) -> Option<Duration> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let ticks = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2).map(|it| it.parse::<u64>().ok());
    Some(Duration::from_millis(10 * ticks.sum::<Option<u64>>()?))
}

// One thread leaves the server as much of the machine as it can.
#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<ExitCode> {
    let Options { tables, experts, seconds } = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    // Cargo puts examples in a folder beside the server. That is on a real disk, which /tmp may not be.
    let built = std::env::current_exe()?.with_file_name("..");
    let (folder, most) = (tempfile::tempdir_in(&built)?, (5 * (tables + experts)).to_string());
    let flags =
        ["--max-tables-per-address", &most, "--max-sockets-per-address", &most, "--max-connections", &most];
    let server = Server::start(Program::new(built.join("bayou-club-server")), folder.path(), &flags);
    let (tally, start) = (Arc::new(Mutex::new(Tally::default())), Instant::now());
    for table in 0..tables {
        sleep_until(start + RAMP * table / tables).await;
        let (address, tally) = (server.address.clone(), tally.clone());
        match table % 2 {
            0 => tokio::spawn(open_table::<Bourre>(address, None, tally)),
            _ => tokio::spawn(open_table::<Holdem>(address, None, tally)),
        };
    }
    for _ in 0..experts {
        tokio::spawn(open_table::<Holdem>(server.address.clone(), Some(Level::Expert), Arc::default()));
    }
    sleep(RAMP).await;
    let (measured, spent_before) = (Instant::now(), processor_time(server.process.id()));
    sleep(SECOND * seconds).await;
    let spent = processor_time(server.process.id()).zip(spent_before).map(|(now, before)| now - before);

    let Tally { moves, lost_sockets } = std::mem::take(&mut *tally.lock().unwrap());
    let mut times: Vec<Duration> =
        moves.into_iter().filter(|&(at, _)| at >= measured).map(|(_, time)| time).collect();
    times.sort();
    let percentile = |share: usize| {
        times.get((times.len() * share / 100).min(times.len().max(1) - 1)).copied().unwrap_or(Duration::MAX)
    };
    let (rate, megabytes) = (times.len() as f64 / f64::from(seconds), peak_megabytes(server.process.id()));
    println!("{tables} tables made {rate:.0} moves a second, and lost {lost_sockets} sockets");
    println!(
        "move to frame: median {:.1?}, 99th percentile {:.1?}, longest {:.1?}",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    let per_move = spent.and_then(|spent| spent.checked_div(times.len() as u32));
    per_move.into_iter().for_each(|time| println!("the server took {time:.0?} of processor time a move"));
    megabytes.into_iter().for_each(|megabytes| println!("the server's memory peaked at {megabytes} MB"));
    let keeps_up = rate >= 0.97 * f64::from(tables) && lost_sockets == 0;
    let holds = keeps_up && percentile(99) <= SLOWEST && megabytes.is_none_or(|peak| peak < MOST_MEGABYTES);
    Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

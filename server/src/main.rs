//! The optional server. It serves the site, and gives each table for friends its sockets, timers and disk.
//! The rules of such a table are all in the main crate. See `docs/hosting.md`.

mod database;
mod limits;
mod options;
mod origin;
mod protocol;
mod site;
mod socket;
mod store;
mod table_task;
mod tables;

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use axum::serve::ListenerExt;
use bayou_club::internal::{Secret, Timestamp};
use clap::Parser;
use tokio::net::TcpListener;

use crate::database::DataFolder;
use crate::limits::Addresses;
use crate::options::{Chore, Options};
use crate::site::Site;
use crate::store::Store;
use crate::tables::Tables;

const SWEEP_EVERY: Duration = Duration::from_secs(60);

pub struct Server {
    options: Options,
    site: Site,
    store: Store,
    tables: Tables,
    addresses: Addresses,
}

fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(chore) = &options.chore {
        return do_chore(chore, &options.data);
    }
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    // Every visitor is an open file, and the usual allowance is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files could not be raised");
    }
    // The blocking threads do nothing but think for the bots, so more than one a core would gain nothing.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(cores)
        .enable_all()
        .build()?
        .block_on(run(options))
}

fn do_chore(chore: &Chore, data: &Path) -> Result<()> {
    match chore {
        Chore::Backup { file } => {
            database::back_up(data, file)?;
            println!(
                "The backup is in {}. It holds every game's secret, so keep it private.",
                file.display()
            );
        }
        Chore::Restore { file } => {
            let replaced = DataFolder::lock(data)?.restore(file)?;
            println!("{} is restored.", file.display());
            replaced
                .iter()
                .for_each(|old| println!("The database that it replaced is now {}.", old.display()));
        }
    }
    Ok(())
}

async fn run(options: Options) -> Result<()> {
    // A write past a limit on file size is then an error like a full disk, and not the end of the process.
    #[cfg(unix)]
    let _ = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::from_raw(25))?;
    let address = SocketAddr::new(options.bind, options.port);
    let server = Arc::new(Server {
        site: Site::load(&options.site)?,
        store: Store::open(&options.data)?,
        tables: Tables::default(),
        addresses: Addresses::new(options.limits),
        options,
    });
    let listener = TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    let stop = stop_signal()?;
    print_addresses(listener.local_addr()?);
    tokio::spawn(sweep(server.clone()));
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/tables/{code}", get(socket::upgrade))
        .fallback(get(site::serve))
        .with_state(server.clone());
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    // Whatever has been acknowledged is already on the disk, so no socket is waited for.
    tokio::select! {
        served = axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>()) => served?,
        () = stop => {}
    }
    server.store.close().await
}

/// Starts to listen for Ctrl+C, and for the signal that a service manager stops with.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

async fn health(State(server): State<Arc<Server>>) -> (StatusCode, &'static str) {
    match server.store.is_healthy() {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "The database is failing. The log has the cause.\n"),
    }
}

async fn sweep(server: Arc<Server>) {
    let mut timer = tokio::time::interval(SWEEP_EVERY);
    loop {
        timer.tick().await;
        server.store.sweep();
        server.addresses.forget_old();
    }
}

fn print_addresses(listening: SocketAddr) {
    if !listening.ip().is_unspecified() {
        return println!("Bayou Club is at http://{listening}/");
    }
    println!("Bayou Club is at http://{}:{}/", Ipv4Addr::LOCALHOST, listening.port());
    match address_on_the_network() {
        Some(ip) => println!(
            "On your network it is at http://{ip}:{}/, which is where to invite from",
            listening.port()
        ),
        None => println!("This machine seems to be on no network"),
    }
}

/// Asks the system which address it would send from. Connecting a UDP socket sends nothing.
fn address_on_the_network() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    // This address is set aside for examples, and belongs to no machine.
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn now() -> Timestamp {
    Timestamp(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}

fn random() -> Secret {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    Secret(bytes)
}

//! The optional server. It serves the site, and gives each table for friends its sockets, timers and disk.
//! The rules of such a table are all in the main crate. See `docs/hosting.md`.

mod banner;
mod database;
#[cfg(feature = "https")]
mod https;
mod limits;
mod listener;
mod options;
mod origin;
mod protocol;
mod rows;
mod site;
mod socket;
mod store;
mod table_task;
mod tables;
mod tunnel;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use bayou_club::internal::holdem::bot::Budget;
use bayou_club::internal::{Secret, Timestamp};
use clap::Parser;
use thread_priority::ThreadPriority;
use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};
use tokio::sync::Semaphore;

use crate::database::DataFolder;
use crate::limits::Addresses;
use crate::options::{Chore, Options};
use crate::site::Site;
use crate::store::Store;
use crate::tables::Tables;
use crate::tunnel::Tunnel;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// Of 99. On Linux it is a niceness of 13, so that Experts still move on a server that is full.
const EXPERTS_PRIORITY: u8 = 15;

pub struct Server {
    options: Options,
    site: Site,
    store: Store,
    tables: Tables,
    addresses: Arc<Addresses>,
    connections: Arc<Semaphore>,
    /// The threads on which Experts think.
    experts: runtime::Handle,
    /// Where others reach a server that its owner opens at localhost.
    public_origin: OnceLock<String>,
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
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let experts = experts_threads(cores)?;
    // The blocking threads do nothing but think for the other bots, so more than one a core would gain nothing.
    runtime::Builder::new_multi_thread()
        .max_blocking_threads(cores)
        .enable_all()
        .build()?
        .block_on(run(options, experts.handle().clone()))
}

/// The Experts think on half the cores at most, and give way to everything else that the server does.
fn experts_threads(cores: usize) -> Result<Runtime> {
    let priority = ThreadPriority::Crossplatform(EXPERTS_PRIORITY.try_into().map_err(anyhow::Error::msg)?);
    let start = move || {
        Budget::Small.use_on_this_thread();
        if let Err(error) = priority.set_for_current() {
            tracing::warn!(%error, "the Experts' priority could not be lowered");
        }
    };
    Ok(runtime::Builder::new_current_thread()
        .max_blocking_threads((cores / 2).max(1))
        .on_thread_start(start)
        .build()?)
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

async fn run(mut options: Options, experts: runtime::Handle) -> Result<()> {
    // A write past a limit on file size is then an error like a full disk, and not the end of the process.
    #[cfg(unix)]
    let _ = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::from_raw(25))?;
    if options.share {
        options.trust_proxy.push(Ipv4Addr::LOCALHOST.into());
    }
    let server = Arc::new(Server {
        site: Site::load(options.site.as_deref())?,
        store: Store::open(&options.data)?,
        tables: Tables::default(),
        addresses: Arc::new(Addresses::new(options.limits)),
        connections: Arc::new(Semaphore::new(options.limits.max_connections as usize)),
        experts,
        public_origin: OnceLock::new(),
        options,
    });
    let stop = stop_signal()?;
    tokio::spawn(sweep(server.clone()));
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/tables/{code}", get(socket::upgrade).post(socket::check))
        .fallback(get(site::serve))
        .with_state(server.clone());
    let serve = async {
        match &server.options.domain {
            Some(domain) => serve_https(&server, domain, routes).await,
            None => serve_http(&server, routes).await,
        }
    };
    // Whatever has been acknowledged is already on the disk, so no socket is waited for.
    let served = tokio::select! {
        biased;
        () = stop => Ok(()),
        served = serve => served,
    };
    served.and(server.store.close().await)
}

async fn serve_http(server: &Arc<Server>, routes: Router) -> Result<()> {
    let Options { bind, port, share, data, .. } = &server.options;
    let address = SocketAddr::new(bind.unwrap_or(Ipv4Addr::LOCALHOST.into()), port.unwrap_or(8080));
    let listener = TcpListener::bind(address).await.with_context(|| {
        format!("cannot listen on {address}; if that port is taken, name another with --port")
    })?;
    let address = listener.local_addr()?;
    let tunnel = if *share { Some(Tunnel::open(address).await?) } else { None };
    let public =
        tunnel.as_ref().map(|tunnel| tunnel.origin.clone()).or_else(|| banner::network_origin(address));
    banner::print(&banner::own_origin(address), public.as_deref(), data);
    public.into_iter().for_each(|origin| drop(server.public_origin.set(origin)));
    let serve = move |stream, peer| listener::serve(stream, peer, routes.clone());
    let accepting = tokio::spawn(listener::accept(server.clone(), listener, serve));
    match tunnel {
        Some(mut tunnel) => Err(tunnel.failure().await),
        None => Ok(accepting.await?),
    }
}

#[cfg(feature = "https")]
async fn serve_https(server: &Arc<Server>, domain: &str, routes: Router) -> Result<()> {
    let https = https::Https::listen(&server.options, domain)?;
    banner::print(&https.origin, None, &server.options.data);
    https.serve(server.clone(), routes).await;
    Ok(())
}

#[cfg(not(feature = "https"))]
async fn serve_https(_: &Arc<Server>, _: &str, _: Router) -> Result<()> {
    anyhow::bail!("this build has no HTTPS: use the one that scripts/build --server writes")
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

fn now() -> Timestamp {
    Timestamp(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}

fn random() -> Secret {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    Secret(bytes)
}
